"""Mixing, reverb and levels."""

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 22050
PEAK_LIMIT = 0.8

Wave = NDArray[np.float64]
Cue = tuple[float, Wave]  # a start time in seconds, and what plays then


def timeline(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def faded(wave: Wave, attack: float = 0.003, release: float = 0.03) -> Wave:
    """Bring both ends to zero, so that nothing clicks."""
    time = np.arange(len(wave)) / RATE
    gain = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return wave * np.sin(gain * np.pi / 2) ** 2


def hiss(seconds: float, low: float, high: float) -> Wave:
    white = np.random.default_rng(round(low + high)).standard_normal(round(seconds * RATE))
    band = signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), white)
    return band / np.abs(band).max()


def mix(*cues: Cue) -> Wave:
    track = np.zeros(max(round(start * RATE) + len(wave) for start, wave in cues))
    for start, wave in cues:
        offset = round(start * RATE)
        track[offset : offset + len(wave)] += wave
    return track


def reverb(wave: Wave, seconds: float, wet: float) -> Wave:
    room = faded(hiss(seconds, 180, 3200) * np.exp(-6 * timeline(seconds) / seconds), 0.02)
    return mix((0, wave), (0, wet * signal.fftconvolve(wave, room / np.linalg.norm(room))))


def looped(wave: Wave, seconds: float) -> Wave:
    """Fold whatever rings past the end back onto the start, so that the loop has no seam."""
    length = round(seconds * RATE)
    return np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)


def at_level(wave: Wave, decibels: float, window: float = 0.1) -> Wave:
    """Scale so that the loudest `window` seconds have this RMS level, unless that would clip."""
    span = round(window * RATE)
    loudest = np.sqrt(signal.fftconvolve(wave**2, np.ones(span) / span).max())
    return wave * min(10 ** (decibels / 20) / loudest, PEAK_LIMIT / np.abs(wave).max())


def trimmed(wave: Wave) -> Wave:
    """Drop the inaudible tail."""
    last = np.flatnonzero(np.abs(wave) > 0.004 * np.abs(wave).max())[-1]
    return faded(wave[:last], 0.001, 0.02)
