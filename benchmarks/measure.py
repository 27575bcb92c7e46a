"""Timing, and tables in Markdown."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median


def millis(work: Callable[[], object], repeats: int = 7) -> float:
    """The median, after one run to warm up."""
    times = []
    for _ in range(repeats + 1):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1000)
    return median(times[1:])


def in_fresh_process(code: str, limit: float = 120, **options: object) -> list[float] | None:
    """The numbers that some code prints, or None if it runs past the limit."""
    try:
        done = subprocess.run(
            [sys.executable, "-c", code], stdout=subprocess.PIPE, timeout=limit, check=True, **options
        )
    except subprocess.TimeoutExpired:
        return None
    return [float(word) for word in done.stdout.split()]


def peak_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def table(headings: list[str], rows: Iterable[Iterable[object]]) -> None:
    print("\n| " + " | ".join(headings) + " |\n|" + "---|" * len(headings))
    for row in rows:
        cells = (
            f"{cell:,.{0 if cell >= 100 else 1 if cell >= 2 else 2}f}" if isinstance(cell, float) else str(cell)
            for cell in row
        )
        print("| " + " | ".join(cells) + " |", flush=True)
