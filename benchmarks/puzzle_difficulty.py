"""The puzzle measure against people's results: python -m benchmarks.puzzle_difficulty PACK RESULTS.csv

PACK is a folder of level files. The table has a row for each, with its file's name under `level`, and the share of
people's plays that didn't solve it under `share_unsolved`.
"""

import csv
import sys
from pathlib import Path

import numpy as np
from scipy.stats import rankdata, spearmanr

from benchmarks.measure import table
from game.api import load
from game.making.difficulty.puzzle_measure import features_of
from game.making.proof import Proof

SPLITS = 500


def logarithms(features):
    """The measure is a product of powers, so it is a weighted sum of these."""
    return [1, *np.log([1 + features.bends, 1 + features.about_turns, features.leeway, features.breadth])]


def fit(terms, failures):
    return np.linalg.lstsq(terms, rankdata(failures) / len(failures), rcond=None)[0]


def main(pack: Path, results: Path) -> None:
    rows = list(csv.DictReader(results.read_text("utf-8-sig").splitlines()))
    failures = np.array([float(row["share_unsolved"]) for row in rows])
    features, pars, setbacks = [], [], []
    for row in rows:
        proof = Proof(load(pack / f"{row['level']}.toml"))
        features.append(features_of(proof.search, proof.best))
        pars.append(proof.par)
        setbacks.append(proof.setbacks)
    terms, pars, setbacks = np.array(list(map(logarithms, features))), np.array(pars), np.array(setbacks)

    dice, held_out = np.random.default_rng(1), []
    for _ in range(SPLITS):
        fitted, unseen = np.array_split(dice.permutation(len(rows)), 2)
        measures = (terms[unseen] @ fit(terms[fitted], failures[fitted]), pars[unseen], setbacks[unseen])
        held_out.append([spearmanr(measure, failures[unseen]).statistic for measure in measures])
    low, middle, high = np.percentile(held_out, (10, 50, 90), axis=0)
    on_all = [
        spearmanr(measure, failures).statistic for measure in ([one.difficulty for one in features], pars, setbacks)
    ]
    table(
        ["Measure", "All boards", "Held-out half: median", "10th percentile", "90th"],
        zip(["Difficulty", "Par", "Setbacks"], on_all, middle, low, high, strict=True),
    )
    weights = fit(terms, failures)[1:]
    print(
        "\nThe powers that fit all the boards, with the first scaled to 0.8:", np.round(0.8 * weights / weights[0], 2)
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
