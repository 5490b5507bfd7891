"""What may say what a case is about. The subject and the title are made from it."""

from collections.abc import Sequence
from typing import NamedTuple

from models.digest.phrases import Link
from models.summarizer import Passage


class Statement(NamedTuple):
    passage: Passage
    matter: Sequence[Link] = ()  # the thing in dispute, for the title
    belief: float = 1  # that it says by itself what the case is about
    is_verdict: bool = False  # of a criminal court, with the offence as its matter
    concept: str = ""  # on which alone it rests
