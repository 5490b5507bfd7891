"""What is learnt from plain text, without knowing which sentence of a ruling is its holding."""

from dataclasses import dataclass

from models.holding.drafting.edits.word_order import WordOrder
from models.holding.ranking.sentence_terms import Floats, Ints, TermEncoder


@dataclass(frozen=True)
class Background:
    encoder: TermEncoder
    word_order: WordOrder
    leitsatz_style: Floats  # for each word and pair: is it a Leitsatz's or the reasons'?
    stem_shares: Floats  # log share of rulings and of Leitsätze with each stem; row 0: any other

    def shares(self, stems: Ints) -> Floats:
        return self.stem_shares.take(stems * (stems < len(self.stem_shares)), axis=0)
