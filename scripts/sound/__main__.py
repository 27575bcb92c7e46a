"""Writes the effects and the music as mono 16-bit WAV files."""

from pathlib import Path

import numpy as np
from scipy.io import wavfile

from .effects import all_effects
from .music import all_music
from .studio import RATE

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for name, wave in (all_effects() | all_music()).items():
        wavfile.write(SOUNDS / f"{name}.wav", RATE, np.rint(wave * 32767).astype(np.int16))


if __name__ == "__main__":
    main()
