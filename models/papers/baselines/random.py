"""Three sentences at random, the same ones whenever the ruling is the same."""

from random import Random

from models.extraction import TOP_SENTENCES, Extractor, body, ranked
from rulings.ruling import Ruling, Sentence


class RandomSentences(Extractor):
    def select(self, ruling: Ruling) -> list[Sentence]:
        sentences = body(ruling)
        dice = Random("\n".join(sentence.text for sentence in sentences).encode(errors="replace"))
        return ranked(sentences, (dice.random() for _ in sentences))[:TOP_SENTENCES]


def create(method: str) -> RandomSentences:
    return RandomSentences()
