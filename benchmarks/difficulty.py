"""How well progression hits its targets, and the campaign's curve: python -m benchmarks.difficulty"""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import spearmanr

from benchmarks.measure import table
from game.formats.packs.pack import campaign
from game.making.proof import Proof
from game.making.recipes.progression import difficulty_of, endless

RUNS, DEPTHS = 20, range(1, 51)
FRESH_SEED = 77  # for the simulated player; it played no part in choosing any level
PLOT = Path(__file__).parent.parent / "docs" / "images" / "curve.png"


def plot_campaign() -> None:
    figure = Figure(figsize=(9, 4.4), layout="constrained")
    (thought, walking), chapters = figure.subplots(2, sharex=True), campaign().spec.chapters
    for chapter in range(len(chapters)):
        for place, file in enumerate(campaign().in_chapter(chapter), chapter * 14):
            proof, colour = file.stage().proof, "#8a8799" if file.spec.bonus else "#c22f35"
            if proof.is_puzzle:
                thought.bar(place, proof.setbacks, color=colour)
            else:
                walking.bar(place, difficulty_of(proof.effort()), color=colour)
    walking.set_xticks(np.arange(len(chapters)) * 14 + 5.5, [chapter.name for chapter in chapters])
    thought.set(ylabel="Puzzles: setbacks")
    walking.set(ylabel="Mazes: difficulty")
    for axes in (thought, walking):
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(PLOT, dpi=110)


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
    table(["Endless", "Median", "Worst"], rows)


if __name__ == "__main__":
    main()
