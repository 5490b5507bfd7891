"""Automatic numbering. DOCX and ODT store its rules, and leave the counting to the reader."""

import re
from dataclasses import dataclass, field

from rulings.formats.numerals import numeral

LEVELS = 10
_PLACEHOLDER = re.compile(r"%(\d)")
_LONGEST_TEMPLATE = 60


@dataclass(frozen=True, slots=True)
class Level:
    template: str = ""  # "%2)" stands for the second level's numeral and a bracket
    style: str = "1"  # the first numeral, or "" where the level shows none
    start: int = 1
    restarts: bool = True  # after an item of a higher level


@dataclass(slots=True)
class Counter:
    """Where one list stands, on each of its levels."""

    counts: dict[int, int] = field(default_factory=dict)

    def next_label(self, levels: dict[int, Level], depth: int, restart: int | None = None) -> str:
        """Count an item. Depths start at 0."""
        rules = [levels.get(each, Level()) for each in range(LEVELS)]
        for above in range(depth):
            self.counts.setdefault(above, rules[above].start)
        for below in range(depth + 1, LEVELS):
            if rules[below].restarts:
                self.counts.pop(below, None)
        following = self.counts.get(depth, rules[depth].start - 1) + 1
        self.counts[depth] = following if restart is None else restart

        def shown(placeholder: re.Match[str]) -> str:
            level = int(placeholder[1]) - 1
            rule = rules[level]
            return rule.style and numeral(self.counts.get(level, rule.start), rule.style)

        return _PLACEHOLDER.sub(shown, rules[depth].template[:_LONGEST_TEMPLATE]).strip()
