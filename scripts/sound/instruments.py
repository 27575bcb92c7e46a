"""Voices, each a sum of sine waves. Notes are named like C4, F#5 or Bb3."""

from collections.abc import Callable, Iterable

import numpy as np

from .studio import RATE, Wave, faded, hiss, mix, timeline

Voice = Callable[[str, float], Wave]
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def frequency(note: str) -> float:
    semitone = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def _struck(note: str, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Each partial is a frequency ratio, a strength and how much faster than the first it dies."""
    time, pitch = timeline(seconds), frequency(note)
    tone = sum(
        strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-4.5 * damping * time / seconds)
        for ratio, strength, damping in partials
        if pitch * ratio < RATE * 0.4
    )
    return faded(tone, 0.004, seconds / 5)


def lyre(note: str, seconds: float) -> Wave:
    # A string plucked a fifth of the way along; stiffness sharpens its upper partials a little.
    partials = ((n * (1 + 0.0002 * n * n), 1.5 * np.sin(n * np.pi * 0.21) / n**1.7, n**0.75) for n in range(1, 11))
    return _struck(note, seconds, partials)


def music_box(note: str, seconds: float) -> Wave:
    return _struck(note, seconds, ((1, 0.85, 1), (1.003, 0.15, 1), (2, 0.16, 1.8), (3, 0.05, 3), (6.27, 0.05, 9)))


def woodblock(note: str, seconds: float) -> Wave:
    return _struck(note, seconds, ((1, 1, 1), (2.76, 0.25, 2.5), (4, 0.12, 3.5)))


def pad(note: str, seconds: float) -> Wave:
    phase = 2 * np.pi * frequency(note) * timeline(seconds)
    strings = ((0.997, 0.25), (1, 1), (1.004, 0.25))
    tone = sum(gain * np.sin(n * phase * detune + n) / n**2.2 for n in range(1, 5) for detune, gain in strings)
    return faded(tone / 1.5, seconds * 0.3, seconds * 0.4)


def glide(start: float, end: float, seconds: float, damping: float = 4) -> Wave:
    """A sine sliding between two frequencies: a thud going down, a bubble going up."""
    along = timeline(seconds) / seconds
    phase = 2 * np.pi * np.cumsum(start * (end / start) ** along) / RATE
    return faded(np.sin(phase) * np.exp(-damping * along), 0.004, seconds / 4)


def puff(low: float, high: float, seconds: float, attack: float = 0.004) -> Wave:
    return faded(hiss(seconds, low, high) * np.exp(-4 * timeline(seconds) / seconds), attack, seconds / 4)


def run(voice: Voice, notes: str, gap: float, ring: float) -> Wave:
    return mix(*((index * gap, voice(note, ring)) for index, note in enumerate(notes.split())))
