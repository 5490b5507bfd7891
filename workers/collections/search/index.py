"""Each ruling's row in the full-text index."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rulings.ruling import Metadata
from workers.answers.shapes import SummaryResponse
from workers.collections.database import Database
from workers.collections.search.terms import Terms, terms_of

# BM25's weights for record, head, head_parts, text and text_parts. One mention in the head is
# worth forty in the text.
WEIGHTS = "16, 16, 8, 0.4, 0.3"
HEAD = "record head head_parts"


class AnswerTerms(NamedTuple):
    """All that an edit can change."""

    head: Terms
    brief: Terms


def head_texts(answer: SummaryResponse) -> list[str]:
    """What says what a ruling is about. The digest's sentences count as its text."""
    digest = answer.digest
    principles = [principle.text for principle in answer.principles]
    return [
        *principles,
        *answer.official_principles,
        *filter(None, [digest.title, *digest.keywords, *answer.ruling.norms]),
    ]


def brief_texts(answer: SummaryResponse) -> list[str]:
    digest = answer.digest
    passages = filter(None, [digest.subject, digest.result, *digest.reasons])
    return [*(passage.text for passage in passages), *filter(None, [digest.field])]


def record_texts(ruling: Metadata, ref: Any) -> Iterator[str]:
    date = ruling.date and ".".join(reversed(ruling.date.split("-")))
    name = ref if isinstance(ref, str) else None
    return filter(None, [ruling.court, ruling.docket, date, ruling.kind, ruling.ecli, name])


def answer_terms(answer: SummaryResponse) -> AnswerTerms:
    return AnswerTerms(terms_of(head_texts(answer)), terms_of(brief_texts(answer)))


def put(db: Database, n: int, record: Iterable[str], answer: AnswerTerms, text: Terms) -> None:
    """`text` has a line for each sentence. The digest's lines follow them after a tab."""
    columns = (f"{own}\t{brief}" for own, brief in zip(text, answer.brief, strict=True))
    db.rows(
        "INSERT INTO search (rowid, record, head, head_parts, text, text_parts) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        *(n, " ".join(terms_of(record)), *answer.head, *columns),
    )


def text_terms(db: Database, n: int) -> Terms:
    [columns] = db.rows("SELECT text, text_parts FROM search WHERE rowid = ?", n)
    return Terms(*(column.partition("\t")[0] for column in columns))


def remove(db: Database, n: int) -> None:
    db.rows("DELETE FROM search WHERE rowid = ?", n)


def holds(db: Database, phrase: str) -> bool:
    return bool(db.value("SELECT 1 FROM search WHERE search MATCH ? LIMIT 1", f'"{phrase}"'))
