"""Writes the mazes that `clew generate` was asked for as a data set, in NumPy's .npz format."""

import io
import sys
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.typing import NDArray

from game.cli.output import check_destination, showing_progress
from game.errors import ClewError, about
from game.formats.files import write_atomically
from game.language import tr
from game.making.recipes.silhouettes import Silhouette
from game.maze.datasets import dataset
from game.maze.ends import Ends
from game.maze.grid import check_size
from game.maze.shapes import make_shape
from game.printing.jobs.maze_request import MazeRequest
from game.printing.jobs.maze_series import MazeSeries


def _npz(arrays: dict[str, NDArray[Any]]) -> bytes:
    """As `np.savez_compressed` writes, but that squeezes so hard that it takes far longer than making the mazes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
    return buffer.getvalue()


class DatasetOutput:
    """The constructor refuses bad options and destinations before any maze is made."""

    def __init__(self, path: Path, force: bool, *, with_seeds: bool, wants_pages: bool) -> None:
        if wants_pages:
            raise ClewError(tr("--book, --key and --pages are for mazes that share one PDF. Add -o mazes.pdf."))
        if "{n}" in str(path):
            raise ClewError(tr("A data set is one file. Leave {{n}} out of its name, {name}.", name=path.name))
        check_destination(path, force)
        self._path, self._force, self._with_seeds = path, force, with_seeds

    def write_mazes(self, request: MazeRequest) -> None:
        if request.mechanics:
            raise ClewError(tr("A data set's arrays can't hold mechanics."))
        if request.difficulty or request.fit_to_paper or request.kinds > 1:
            raise ClewError(
                tr("A data set's mazes are square, with one size and one mask. Give no --difficulty, --age or lists.")
            )
        choices = MazeSeries(request).sized_choices(0)
        assert choices.size
        assert choices.algorithm
        lattice = make_shape(choices.shape, choices.size)
        check_size(lattice, choices.floors)
        mask = choices.mask.fitted(lattice) if isinstance(choices.mask, Silhouette) else choices.mask
        is_whole_rim = choices.ends is Ends.OUTSIDE and mask is None
        with showing_progress(tr("Making mazes")) as progress:
            arrays = dataset(
                request.count,
                shape=choices.shape,
                size=choices.size,
                algorithm=choices.carve or choices.algorithm,
                seed=request.seed,
                bias=(choices.bias or 0) / 100,
                braid=(choices.braid or 0) / 100,
                floors=choices.floors,
                mask=mask,
                ends=Ends.RIM if is_whole_rim else choices.ends,
                weave=choices.weave / 100,
                with_seeds=self._with_seeds,
                progress=progress,
            )
            data = _npz(arrays)
        check_destination(self._path, self._force)  # Another program may have written it in the meantime.
        with about(self._path):
            write_atomically(self._path, data)
        words = tr("Wrote {file}, from seed {seed}.", file=self._path, seed=request.seed)
        print(words, file=sys.stderr)
