"""A figure beside its peer and its target, and how that is printed."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from workers.settings import cores

HEAD = ("What", "Figure", "Peer", "Ratio", "Target", "Met")


@dataclass(frozen=True)
class Row:
    what: str
    figure: float
    unit: str
    peer_name: str
    peer: float
    at_least: float | None = None
    at_most: float | None = None
    faster: bool = False  # the ratio is the peer's time over ours

    def cells(self) -> tuple[str, ...]:
        ratio = self.peer / self.figure if self.faster else self.figure / self.peer
        if self.at_least is not None:
            target, met = f"≥ {self.at_least:g}×", ratio >= self.at_least
        else:
            target, met = f"≤ {self.at_most:g}×", ratio <= self.at_most
        return (
            self.what,
            f"{number(self.figure)} {self.unit}",
            f"{self.peer_name}: {number(self.peer)} {self.unit}",
            f"{ratio:.2f}×{' as fast' if self.faster else ''}",
            target,
            "yes" if met else "**no**",
        )


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def show(head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n| {' | '.join(head)} |\n{'|---' * len(head)}|", flush=True)
    for cells in rows:
        print(f"| {' | '.join(cells)} |", flush=True)


def hardware() -> str:
    named = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    return (
        f"{named[1] if named else platform.machine()}, {cores()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}. Load at the start: {os.getloadavg()[0]:.1f}."
    )
