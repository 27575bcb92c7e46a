"""How well progression hits its targets, and the campaign's curve: python -m benchmarks.difficulty"""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from scipy.stats import spearmanr

from benchmarks.measure import table
from game.formats.packs.pack import ROADS, campaign
from game.formats.stage import Stage
from game.making.difficulty.puzzle_measure import puzzle_difficulty
from game.making.proof import Proof
from game.making.recipes.progression import difficulty_of, endless

RUNS, DEPTHS = 20, range(1, 51)
FRESH_SEED = 77  # for the simulated player; it played no part in choosing any level
PLOT = Path(__file__).parent.parent / "docs" / "images" / "curve.png"
MAZE_COLOURS = {"Chase": "#c22f35", "First person": "#d99a1c", "Woven": "#2f8f83", "Other mazes": "#8a8799"}


def kind_of(stage: Stage) -> str:
    if stage.level.is_real_time:
        return "Chase"
    if stage.view == "first-person":
        return "First person"
    return "Woven" if stage.level.maze.grid.crossings else "Other mazes"


def plot_campaign() -> None:
    figure, pack = Figure(figsize=(9, 5), layout="constrained"), campaign()
    walking, thought = figure.subplots(2, height_ratios=(2, 1))
    stages = [file.stage() for file in pack.on_road("mazes")]
    efforts = [stage.proof.effort() for stage in stages]
    colours = [MAZE_COLOURS[kind_of(stage)] for stage in stages]
    walking.bar(range(len(stages)), list(map(difficulty_of, efforts)), color=colours)
    walking.legend(handles=[Patch(color=colour, label=kind) for kind, colour in MAZE_COLOURS.items()], frameon=False)
    proofs = [file.stage().proof for file in pack.on_road("puzzles")]
    thought.bar(range(len(proofs)), [puzzle_difficulty(one.search, one.best) for one in proofs], color="#3583b8")
    for axes, road, measure in zip((walking, thought), ROADS, ("Mazes", "Puzzles"), strict=True):
        chapters = [file.chapter for file in pack.on_road(road)]
        starts = [chapters.index(chapter) for chapter in range(len(pack.spec.chapters))]
        axes.set_xticks(starts, [chapter.name for chapter in pack.spec.chapters], ha="left", fontsize=8)
        axes.set(ylabel=measure)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(PLOT, dpi=110)
    print(f"The maze road's rank correlation of place and difficulty: {spearmanr(range(len(efforts)), efforts)[0]:.3f}")


def main() -> None:
    plot_campaign()
    efforts = np.zeros((RUNS, len(DEPTHS)))
    for run in range(RUNS):
        for depth in DEPTHS:
            level = endless(depth, run)[1]
            efforts[run, depth - 1] = Proof(level).effort(FRESH_SEED)
    correlations = [spearmanr(DEPTHS, row).statistic for row in efforts]
    spreads = np.divide(*np.percentile(efforts, (90, 10), axis=0))
    rows = [
        [
            "Rank correlation of depth and effort, in one run",
            f"{np.median(correlations):.3f}",
            f"{min(correlations):.3f}",
        ],
        ["90th ÷ 10th percentile of effort, at one depth", f"{np.median(spreads):.2f}", f"{spreads.max():.2f}"],
    ]
    table(["Relaxed walk", "Median", "Worst"], rows)


if __name__ == "__main__":
    main()
