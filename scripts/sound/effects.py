"""Sound effects. The tuned ones keep to the white notes, as the music does, so they never clash with it."""

import numpy as np

from .instruments import glide, lyre, music_box, pad, puff, run, woodblock
from .studio import RATE, Wave, at_level, faded, hiss, mix, reverb, timeline, trimmed


def _footfall(pitch: float) -> Wave:
    return mix((0, glide(pitch, pitch * 0.6, 0.07)), (0, 0.5 * puff(pitch * 2, pitch * 9, 0.055)))


def _door() -> Wave:
    latch = run(woodblock, "A5 D5", 0.06, 0.06)
    return mix(
        (0, 0.6 * latch),
        (0.1, 0.7 * puff(110, 650, 0.5, 0.15)),
        (0.14, 0.5 * run(lyre, "G3 D4 G4", 0.08, 0.5)),
        (0.38, glide(170, 80, 0.2)),
    )


def _portal() -> Wave:
    shimmer = run(music_box, "C5 E5 G5 A5 D6 E6", 0.045, 0.35)
    return mix((0, 0.5 * glide(200, 1050, 0.42, 0.8)), (0, 0.4 * puff(600, 2600, 0.5, 0.2)), (0.1, 0.4 * shimmer))


def _splash() -> Wave:
    bubbles = ((0.02, 320), (0.09, 540), (0.15, 430), (0.22, 720))
    return mix((0, puff(600, 3800, 0.32, 0.02)), *((at, (0.45 - at) * glide(f, f * 1.9, 0.07)) for at, f in bubbles))


def _trap() -> Wave:
    return mix(
        (0, puff(1600, 5200, 0.13, 0.015)),
        (0.03, 0.7 * glide(260, 110, 0.1)),
        (0.04, 0.22 * run(woodblock, "B5 F6", 0.01, 0.25)),
    )


def _caught() -> Wave:
    return mix(
        (0, glide(220, 65, 0.3)),
        (0.08, 0.7 * run(lyre, "E4 D4 B3", 0.15, 0.6)),
        (0.55, 0.5 * run(lyre, "A2 A3 C4", 0.015, 1.1)),
    )


def _win() -> Wave:
    return mix(
        (0, run(lyre, "G4 C5 E5 G5", 0.11, 0.7)),
        (0.5, 0.8 * run(music_box, "A5 B5", 0.12, 0.5)),
        (0.76, music_box("C6", 1.5) + 0.5 * music_box("E5", 1.5)),
        (0.74, 0.45 * run(lyre, "C3 G3 E4 G4", 0.025, 1.5)),
        (0.4, 0.16 * run(pad, "C4 E4 G4", 0, 1.6)),
    )


def _tapestry_complete() -> Wave:
    return mix(
        (0, run(lyre, "C4 E4 G4 A4 C5 E5 G5 A5", 0.07, 0.9)),
        (0.6, run(music_box, "C6 G5 C6 E6", 0.16, 1.4)),
        (0.3, 0.2 * run(pad, "C4 G4 E5", 0, 2.2)),
    )


def _lever() -> Wave:
    ratchet = run(woodblock, "E5 G5 A5", 0.035, 0.04)
    return mix((0, 0.45 * ratchet), (0.13, woodblock("C4", 0.14)), (0.13, 0.7 * glide(180, 90, 0.12)))


def _gate() -> Wave:
    hinge = glide(620, 880, 0.24, 1) + 0.4 * glide(1250, 1770, 0.24, 1)
    clang = run(woodblock, "A4 E5", 0.008, 0.3)
    return mix((0, 0.6 * puff(250, 1100, 0.3, 0.1)), (0.02, 0.12 * hinge), (0.25, 0.5 * clang))


def _snip() -> Wave:
    """Two blades slide and meet, and the parted thread twangs."""
    meeting = run(woodblock, "E7 A6", 0.012, 0.05)
    return mix((0, 0.6 * puff(3200, 8000, 0.08, 0.05)), (0.07, meeting), (0.09, 0.5 * lyre("E4", 0.3)))


def _reel() -> Wave:
    ratchet = run(woodblock, "C5 D5 E5 G5 A5 C6", 0.028, 0.035)
    return mix((0, 0.5 * ratchet), (0, 0.25 * puff(900, 3600, 0.18, 0.1)), (0.19, lyre("G4", 0.3)))


def _scrape(low: float, high: float, seconds: float, judder: float) -> Wave:
    """Noise that catches and slips, `judder` times a second."""
    catching = 0.6 + 0.4 * np.sin(2 * np.pi * judder * timeline(seconds))
    return faded(hiss(seconds, low, high) * catching, 0.02, seconds / 2)


def _crumble() -> Wave:
    pebbles = ((0, "D5"), (0.05, "A4"), (0.12, "F5"), (0.16, "G4"), (0.25, "B4"), (0.33, "E4"))
    rattle = ((at, (0.45 - at) * woodblock(note, 0.05)) for at, note in pebbles)
    return mix((0, 0.6 * puff(1200, 4200, 0.05)), (0.02, puff(140, 1300, 0.45, 0.03)), *rattle)


def _thud() -> Wave:
    return mix((0, glide(160, 55, 0.26)), (0, 0.6 * woodblock("D3", 0.18)), (0.13, 0.25 * woodblock("A3", 0.1)))


def _fall() -> Wave:
    return mix(
        (0, 0.45 * glide(990, 260, 0.42, 1)), (0, 0.3 * puff(400, 1800, 0.42, 0.15)), (0.42, glide(170, 70, 0.16))
    )


def _roar() -> Wave:
    """A bellow that rises and sags: a stack of harmonics, roughened by a fast flutter, over breath."""
    seconds = 1.1
    time = timeline(seconds)
    pitch = 70 + 55 * np.sin(np.pi * (time / seconds) ** 0.6)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    voice = sum(np.sin(harmonic * phase) / harmonic**0.7 for harmonic in range(1, 12))
    flutter = 0.65 + 0.35 * np.sin(2 * np.pi * 31 * time)
    return faded((np.tanh(voice) + 0.8 * hiss(seconds, 250, 1400)) * flutter, 0.08, 0.5)


def _hoof(pitch: float) -> Wave:
    """The knock is there for small speakers, which can't play the thump."""
    return mix((0, glide(pitch, pitch * 0.45, 0.18)), (0, 0.5 * woodblock("A3", 0.06)), (0, 0.4 * puff(150, 900, 0.09)))


def _stomp(pitch: float) -> Wave:
    """A heavier hoof, with grit that settles after it."""
    return mix((0, _hoof(pitch)), (0, 0.8 * glide(pitch * 0.6, 40, 0.22)), (0.03, 0.12 * puff(1200, 3800, 0.14)))


def _twang(pitch: float, seconds: float) -> Wave:
    """A thick string that is pulled sharp, and wobbles as it sinks back."""
    time = timeline(seconds)
    bend = 1 + np.exp(-7 * time) * (0.25 + 0.09 * np.sin(2 * np.pi * 11 * time))
    phase = 2 * np.pi * np.cumsum(pitch * bend) / RATE
    string = sum(np.sin(n * phase) / n * np.exp(-(3 + n) * time / seconds) for n in range(1, 9))
    return mix((0, faded(string, 0.003, seconds / 4)), (0, 0.2 * puff(1200, 4000, 0.025)))


def _snort() -> Wave:
    """A sharp breath, and a grunt that rises like a question."""
    grunt = sum(glide(105 * n, 185 * n, 0.2, 1.5) / n for n in range(1, 7))
    return mix((0, 0.8 * puff(500, 2600, 0.1, 0.01)), (0.06, 0.5 * grunt))


def _gate_drop() -> Wave:
    chain = run(woodblock, "B5 A5 G5 E5", 0.025, 0.04)
    return mix((0, 0.4 * chain), (0.11, glide(170, 60, 0.22)), (0.11, 0.7 * run(woodblock, "A3 E4 B4", 0.005, 0.4)))


def _gate_crash() -> Wave:
    rattle = run(woodblock, "E4 F4 E4 F4 E4", 0.07, 0.12)
    return mix((0, _thud()), (0, 0.7 * puff(700, 4500, 0.3)), (0.03, 0.5 * rattle))


def _sizzle(seconds: float) -> Wave:
    """A hiss, with sparks that crackle in it at uneven times."""
    sparks = ((seconds * share, 0.8 * puff(1800, 7000, 0.012)) for share in (0.08, 0.3, 0.41, 0.72))
    return mix((0, 0.4 * _scrape(3500, 8500, seconds, 47)), *sparks)


def _ignite() -> Wave:
    """The soft thump of a flame that catches, and then the fuse."""
    return mix((0, puff(180, 1200, 0.28, 0.06)), (0.02, 0.25 * glide(130, 260, 0.2)), (0.12, 0.6 * _sizzle(0.4)))


def _creak() -> Wave:
    """Fibres that rub as a rope takes the weight, over its low note."""
    return mix((0, _scrape(380, 900, 0.2, 62)), (0.02, 0.5 * _twang(147, 0.28)))


def all_effects() -> dict[str, Wave]:
    # Sounds that come with every move are dry and far quieter than those that mark an event.
    dry = {
        "step-0": (_footfall(230), -35),
        "step-1": (_footfall(195), -35),
        "hoof-0": (_hoof(135), -19),
        "hoof-1": (_hoof(115), -19),
        "stomp-0": (_stomp(150), -23),
        "stomp-1": (_stomp(122), -22),
        "twang": (_twang(98, 0.6), -21),
        "snort": (_snort(), -25),
        "bump": (mix((0, glide(190, 90, 0.14)), (0, 0.4 * woodblock("G3", 0.09))), -24),
        "splash": (_splash(), -27),
        "trap": (_trap(), -25),
        "undo": (mix((0, glide(660, 392, 0.12, 2.5)), (0.06, 0.5 * woodblock("E4", 0.1))), -27),
        "menu-move": (woodblock("G5", 0.07), -31),
        "plate": (mix((0, 0.6 * woodblock("E5", 0.035)), (0.045, woodblock("A3", 0.1))), -26),
        "slide": (mix((0, puff(1800, 6000, 0.3, 0.09)), (0, 0.05 * glide(1320, 1760, 0.25, 2))), -30),
        "push": (mix((0, _scrape(170, 950, 0.22, 38)), (0, 0.3 * woodblock("E3", 0.1))), -27),
        "knot": (mix((0, _scrape(500, 2400, 0.12, 70)), (0.1, 0.7 * woodblock("A3", 0.1))), -26),
        "roll": (mix((0, _scrape(90, 480, 0.24, 24)), (0, 0.4 * run(woodblock, "C3 A2", 0.1, 0.1))), -27),
        "slip": (_scrape(900, 3200, 0.1, 90), -35),
        "ignite": (_ignite(), -22),
        "sizzle": (_sizzle(0.18), -35),
        "creak": (_creak(), -29),
        "crumble": (_crumble(), -27),
        "grind": (mix((0, _scrape(110, 520, 0.15, 55)), (0.12, 0.3 * woodblock("D4", 0.05))), -33),
        "clock": (mix((0, woodblock("A5", 0.09)), (0, 0.6 * glide(150, 70, 0.14))), -20),
        "clock-last": (mix((0, run(woodblock, "E6 E6", 0.5, 0.09)), (0, 0.6 * glide(190, 80, 0.14))), -17),
        "taut": (_twang(196, 0.4), -25),
        "stitch": (mix((0, puff(2200, 6500, 0.11, 0.06)), (0.09, 0.35 * woodblock("E6", 0.03))), -32),
    }
    echoing = {
        "take-hold": (run(music_box, "C4 G4 C5 E5", 0.11, 0.8), -20),
        "pickup": (run(music_box, "G5 C6 E6", 0.055, 0.45), -21),
        "key": (
            mix((0, 0.3 * run(woodblock, "E7 C7", 0.035, 0.07)), (0.05, run(music_box, "D5 A5 D6", 0.09, 0.6))),
            -20,
        ),
        "door": (_door(), -21),
        "portal": (_portal(), -21),
        "stairs": (run(woodblock, "C4 E4 G4 A4", 0.085, 0.16), -23),
        "caught": (_caught(), -18),
        "win": (_win(), -17),
        "star": (mix((0, 0.4 * glide(520, 1046, 0.06)), (0.03, run(music_box, "C6 G6", 0.03, 0.7))), -21),
        "patch": (mix((0, 0.6 * puff(150, 700, 0.1)), (0.03, run(lyre, "C4 G4 C5 E5", 0.05, 0.9))), -21),
        "tapestry-complete": (_tapestry_complete(), -17),
        "hint": (run(music_box, "E5 A5 B5 E6", 0.08, 0.6), -24),
        "menu-select": (run(lyre, "C5 G5", 0.06, 0.28), -24),
        "lever": (_lever(), -23),
        "gate": (_gate(), -25),
        "snip": (_snip(), -20),
        "reel": (_reel(), -23),
        "streak-lost": (run(lyre, "E4 B3", 0.11, 0.35), -22),
        "time-up": (mix((0, glide(200, 50, 0.5)), (0, run(music_box, "A5 E5 C5 A4", 0.14, 0.9))), -17),
        "thud": (_thud(), -21),
        "roar": (_roar(), -17),
        "gate-drop": (_gate_drop(), -20),
        "gate-crash": (_gate_crash(), -19),
        "fall": (_fall(), -22),
    }
    effects = dry | {name: (reverb(wave, 0.7, 0.25), level) for name, (wave, level) in echoing.items()}
    return {name: at_level(trimmed(wave), level) for name, (wave, level) in effects.items()}
