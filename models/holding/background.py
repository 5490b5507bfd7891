"""What is learnt from plain text, without knowing which sentence of a ruling is its holding."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from models.holding.edits.word_order import WordOrder
from models.holding.lexicon import Floats, Lexicon


@dataclass(frozen=True)
class Background:
    lexicon: Lexicon
    word_order: WordOrder
    leitsatz_style: Floats  # for each word and pair: is it a Leitsatz's or the reasons'?
    stems: list[str]
    stem_shares: Floats  # log share of rulings and of Leitsätze with each stem; row 0: any other

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {stem: row for row, stem in enumerate(self.stems, 1)}

    def shares(self, stems: list[str]) -> Floats:
        row = self._rows.get
        return self.stem_shares[np.array([row(stem, 0) for stem in stems], np.intp)]
