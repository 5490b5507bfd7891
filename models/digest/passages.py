"""Makes one passage of several."""

from models.summarizer import Passage


def joined(*passages: Passage) -> Passage:
    sources = {source.index: source for passage in passages for source in passage.sources}
    text = " ".join(passage.text for passage in passages)
    return Passage(text, tuple(sources[index] for index in sorted(sources)))
