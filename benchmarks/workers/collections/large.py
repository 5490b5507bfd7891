"""Large collections, made from a few summarized rulings without summarizing each anew.

Each made-up ruling has a real one's answer and most of its paragraphs, a fifth of another's, a few
words of its own, and its own court, date and docket. It goes in by the code that any ruling does.
"""

import datetime
import gzip
import hashlib
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from rulings.errors import RulingError
from rulings.law.courts import COURTS
from rulings.law.dockets import docket_key
from rulings.read import read_text
from rulings.ruling import LowerRuling, Paragraph, Ruling, Sentence
from workers.answers.shapes import SummaryResponse, encode
from workers.answers.writing import summary_of
from workers.collections.earlier_rulings import Earlier
from workers.collections.entry import Entry, entry_for, pack_ruling, unpack_entry
from workers.collections.search.terms import Terms, terms_of
from workers.collections.store import Collections
from workers.model_store import ModelStore

_FILES = {"train": 469, "train-flat": 168, "unlabelled": 163}
_BORROWED = 0.2
_FIRST_DAY, _DAYS = datetime.date(2000, 1, 1), 9000
_IN_ONE_TRANSACTION = 250
_SYLLABLES = [c + v for c in "bdfgklmnprstwz" for v in ("a", "e", "i", "o", "u", "au", "ei")]


class Seed(NamedTuple):
    ruling: Ruling
    answer: SummaryResponse
    entry: Entry
    lines: list[tuple[str, str]]  # each sentence's words and parts


def texts(corpus: Path) -> Iterator[str]:
    for name, count in _FILES.items():
        with gzip.open(corpus / f"{name}.jsonl.gz") as lines:
            yield from (
                json.loads(line)["text"] for line, _ in zip(lines, range(count), strict=False)
            )


def seeds(corpus: Path, models: ModelStore) -> Iterator[Seed]:
    version = models.active("holding")
    summarizer = models.load("holding", version, "cpu")
    for text in texts(corpus):
        try:
            ruling = read_text(text)
            answer = summary_of(ruling, summarizer.summarize(ruling), "holding", version)
        except RulingError:
            continue
        entry = unpack_entry(entry_for(ruling, answer))
        lines = list(zip(*(column.split("\n") for column in entry.terms), strict=True))
        yield Seed(ruling, answer, entry, lines)


def fill(kept: Collections, collection_id: str, real: list[Seed], size: int, plain: Path) -> None:
    """Up to `size` rulings. Each one's text also goes into a file in `plain`."""
    with kept.open(collection_id) as collection:
        collection.db.execute("PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF").fetchall()
        for first in range(kept.about(collection_id).total, size, _IN_ONE_TRANSACTION):
            (folder := plain / str(first)).mkdir(parents=True, exist_ok=True)
            with collection.db.writing():
                for number in range(first, min(first + _IN_ONE_TRANSACTION, size)):
                    ruling, answer, entry = _made_up(number, real)
                    collection.add(f"{number}.txt", encode(answer), entry, None)
                    text = "\n".join(sentence.text for sentence in ruling.sentences)
                    (folder / f"{number}.txt").write_text(text, "utf-8")


def _made_up(number: int, real: list[Seed]) -> tuple[Ruling, SummaryResponse, Entry]:
    chance = random.Random(number)
    seed, lender = chance.choices(real, k=2)
    paragraphs: list[Paragraph] = []
    lines: list[tuple[str, str]] = []

    def append(paragraph: Paragraph, terms: list[tuple[str, str]]) -> None:
        texts = enumerate((sentence.text for sentence in paragraph.sentences), len(lines))
        sentences = [Sentence(index, text, len(paragraphs)) for index, text in texts]
        paragraphs.append(Paragraph(paragraph.section, sentences, paragraph.margin_number))
        lines.extend(terms)

    for source, share in ((seed, 1 - _BORROWED), (lender, _BORROWED)):
        for paragraph in source.ruling.paragraphs:
            if chance.random() < share:
                append(paragraph, [source.lines[s.index] for s in paragraph.sentences])
    own = " ".join("".join(chance.choices(_SYLLABLES, k=chance.randint(2, 4))) for _ in range(10))
    append(Paragraph("reasons", [Sentence(0, own, 0)]), [terms_of([own])])

    court, date, docket = _identity(number)
    lower = [LowerRuling(*_identity(chance.randrange(number + 1)))]
    facts = replace(seed.answer.ruling, court=court, date=date, docket=docket, lower_rulings=lower)
    ruling, terms = Ruling(paragraphs, facts), Terms(*map("\n".join, zip(*lines, strict=True)))
    fingerprint = hashlib.sha256(str(number).encode()).digest()[:16]
    history = [
        Earlier(lower[0].court, lower[0].date, docket_key(lower[0].docket), "upheld", "lower")
    ]
    own_parts = {"terms": terms, "fingerprint": fingerprint, "history": history}
    entry = msgspec.structs.replace(seed.entry, ruling=pack_ruling(ruling), **own_parts)
    return ruling, replace(seed.answer, ruling=facts), entry


def _identity(number: int) -> tuple[str, str, str]:
    chance = random.Random(-number)
    day = _FIRST_DAY + datetime.timedelta(chance.randrange(_DAYS))
    docket = f"{number % 30 + 1} K {number // 30 + 1}/{day:%y}"
    return chance.choice(list(COURTS)), day.isoformat(), docket
