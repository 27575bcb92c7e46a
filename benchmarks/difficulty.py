"""How well progression hits its targets, and the campaign's curve: python -m benchmarks.difficulty"""

import time
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import spearmanr

from benchmarks.measure import table
from game.formats.packs import campaign
from game.making.progression import difficulty_of, endless
from game.making.proof import Proof

RUNS, DEPTHS = 20, range(1, 51)
FRESH_SEED = 77  # for the simulated player; it played no part in choosing any level
PLOT = Path(__file__).parent.parent / "docs" / "images" / "curve.png"


def plot_campaign() -> None:
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    axes, chapters = figure.subplots(), campaign().spec.chapters
    for chapter in range(len(chapters)):
        measured = [difficulty_of(file.stage().proof.effort()) for file in campaign().in_chapter(chapter)]
        axes.plot(chapter * 7 + np.arange(len(measured)), measured, "o-", color="#c22f35")
    axes.set_xticks(np.arange(len(chapters)) * 7 + 2.5, [chapter.name for chapter in chapters])
    axes.set(ylabel="Measured difficulty", ylim=0)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(PLOT, dpi=110)


def main() -> None:
    plot_campaign()
    efforts, seconds = np.zeros((2, RUNS, len(DEPTHS)))
    for run in range(RUNS):
        for depth in DEPTHS:
            start = time.perf_counter()
            level = endless(depth, run)[1]
            seconds[run, depth - 1] = time.perf_counter() - start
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
        ["Seconds to build a level", f"{np.median(seconds):.2f}", f"{seconds.max():.1f}"],
    ]
    table(["Endless", "Median", "Worst"], rows)


if __name__ == "__main__":
    main()
