"""Three short pieces, each a melody over a plucked accompaniment and a pad."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .instruments import Voice, lyre, music_box, pad
from .studio import Cue, Wave, at_level, looped, mix, reverb

# Bass note first, then upward.
CHORDS = {
    "C": "C3 G3 C4 E4",
    "Dm": "D3 A3 D4 F4",
    "Em": "E3 G3 B3 E4",
    "Esus": "E2 E3 A3 B3",
    "F": "F2 F3 A3 C4",
    "G": "G2 G3 B3 D4",
    "Am": "A2 E3 A3 C4",
}


class Piece(NamedTuple):
    """Melody and picking have one sign for each eighth note. A dot lets the last note ring."""

    eighth: float  # seconds
    lead: Voice
    picking: str  # which note of the chord to pluck
    chords: str  # one a bar
    melody: str
    hall: float  # how much reverb


PIECES = {
    "music-menu": Piece(
        eighth=0.34,
        lead=music_box,
        picking="0 1 2 3 2 1",
        chords="Am F C G Am F G Em F G C Am Dm G Am Am",
        melody="""
            E5 . . . A5 B5 | C6 . . B5 A5 . | G5 . E5 . G5 . | D5 . . . . . |
            E5 . . . A5 B5 | C6 . . D6 C6 . | B5 . G5 . A5 B5 | G5 . . . . . |
            A5 . . . C6 . | D6 . . C6 B5 . | E6 . . D6 C6 . | A5 . . . E5 . |
            F5 . A5 . D6 . | B5 . . A5 G5 . | A5 . . . . . | . . . . C5 D5""",
        hall=0.5,
    ),
    "music-light": Piece(
        eighth=0.33,
        lead=lyre,
        picking="0 . 2 1 3 . 2 1",
        chords="C G Am F C F Dm G F Em G C",
        melody="""
            E5 . G5 . G5 A5 G5 E5 | D5 . . . B4 C5 D5 . | C5 . E5 . E5 G5 E5 C5 | A4 . . . . . C5 D5 |
            E5 . G5 . C6 . B5 G5 | A5 . . G5 F5 . E5 . | F5 . E5 D5 A5 . F5 . | D5 . . . . . G5 . |
            A5 . . C6 A5 . F5 . | G5 . . B5 G5 . E5 . | D5 . G5 F5 E5 . D5 . | C5 . . . . . G4 C5""",
        hall=0.35,
    ),
    "music-dark": Piece(
        eighth=0.5,
        lead=music_box,
        picking="0 . 1 . 3 2 . .",
        chords="Am F Dm Esus Am F Dm Em",
        melody="""
            A4 . . . E5 . . D5 | C5 . . . A4 . . . | D5 . . E5 F5 . A4 . | B4 . . . . . . . |
            A4 . . . E5 . A5 . | G5 . F5 . E5 . C5 . | D5 . . . F5 . E5 D5 | E5 . . . B4 . G4 .""",
        hall=0.75,
    ),
}


def _notes(score: str, eighth: float) -> Iterator[tuple[float, str]]:
    signs = score.replace("|", " ").split()
    return ((index * eighth, sign) for index, sign in enumerate(signs) if sign != ".")


def _perform(piece: Piece) -> Wave:
    touch = np.random.default_rng(3)
    bar = len(piece.picking.split()) * piece.eighth
    chords = [CHORDS[name].split() for name in piece.chords.split()]

    def played(start: float, wave: Wave, strength: float) -> Cue:
        # Slightly uneven timing and weight keep it from sounding like a sequencer.
        return start + touch.uniform(0, 0.012), wave * strength * touch.uniform(0.82, 1)

    cues = [played(at, piece.lead(note, piece.eighth * 6), 0.8) for at, note in _notes(piece.melody, piece.eighth)]
    for index, chord in enumerate(chords):
        for at, string in _notes(piece.picking, piece.eighth):
            cues.append(played(index * bar + at, lyre(chord[int(string)], bar), 0.45 if at == 0 else 0.3))
        # The pad swells slowly, so it starts early to arrive with the bar.
        swell_at = (index - 0.2) % len(chords) * bar
        cues += [(swell_at, 0.075 * pad(note, bar * 1.4)) for note in chord]
    return at_level(looped(reverb(mix(*cues), 2.6, piece.hall), bar * len(chords)), -25, window=3)


def all_music() -> dict[str, Wave]:
    return {name: _perform(piece) for name, piece in PIECES.items()}
