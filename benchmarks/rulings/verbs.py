"""Our finder of the main clause's verb beside the tagger HanTa: their time, and where they differ.

python -m benchmarks.rulings.verbs corpus
"""

import random
import re
import sys
import time
from pathlib import Path

from HanTa.HanoverTagger import HanoverTagger

from models.training.corpus import Corpus
from rulings.german.clauses import Finite, main_verb

SENTENCES = 400
_TOKEN = re.compile(r"\w+(?:-\w+)*|\S")


def tagged_as_finite(tagger: HanoverTagger, text: str) -> list[re.Match[str]]:
    tokens = list(_TOKEN.finditer(text))
    tags = tagger.tag_sent([token[0] for token in tokens], taglevel=0)
    return [token for token, tag in zip(tokens, tags, strict=True) if "FIN" in tag]


def agree(text: str, ours: Finite | None, theirs: list[re.Match[str]]) -> bool:
    """HanTa knows no clauses, so ours need only be the first that it tags between two commas."""
    if not ours:
        return not theirs
    start = text.rfind(",", 0, ours.start)
    return next((token.start() for token in theirs if token.start() > start), None) == ours.start


def main(corpus: Path) -> None:
    reasons = (e.ruling.sentences_in("reasons") for e in Corpus([corpus / "train-flat.jsonl.gz"]))
    fitting = [s.text for sentences in reasons for s in sentences if 40 < len(s.text) < 400]
    texts = random.Random(2).sample(fitting, SENTENCES)
    tagger = HanoverTagger("morphmodel_ger.pgz")
    started = time.process_time()
    ours = [main_verb(text) for text in texts]
    between = time.process_time()
    theirs = [tagged_as_finite(tagger, text) for text in texts]
    ratio = (time.process_time() - between) / (between - started)
    differing = [row for row in zip(texts, ours, theirs, strict=True) if not agree(*row)]
    for text, own, tagged in differing:
        print(own and text[own.start : own.end], [token[0] for token in tagged], text, sep=" | ")
    print(f"They differ on {len(differing)} of {SENTENCES}. HanTa takes {ratio:.0f} times as long.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
