"""One open collection: adding, finding, editing and erasing its rulings."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, get_args

import msgspec

from rulings.ruling import Metadata, Ruling
from workers.answers.shapes import FailedResult, Failure, ParsedParagraph, SummaryResponse, encode
from workers.collections import links
from workers.collections.database import Database
from workers.collections.duplicates import twin_of
from workers.collections.earlier_rulings import history_of
from workers.collections.edits import Edit, Edits, applied, cited, shown
from workers.collections.entry import Entry, unpack_ruling
from workers.collections.search import index
from workers.collections.search.hits import Found, Search
from workers.collections.search.snippets import snippet
from workers.collections.search.terms import Terms
from workers.collections.shapes import (
    Failures,
    FullItem,
    Hit,
    Hits,
    Item,
    MachineText,
    OutlinedSource,
    Part,
)
from workers.problems import Problem

_AT_A_TIME = 50
_read_answer = msgspec.json.Decoder(SummaryResponse).decode


@dataclass
class _Row:
    n: int
    id: str
    ref: Any
    answer: SummaryResponse  # the machine's
    edits: Edits
    checked: bool
    revision: int
    added: float
    standing: Any = None

    @property
    def facts(self) -> Metadata:
        return cited(self.answer.ruling, self.edits)


class Collection:
    """For one thread at a time. Every method blocks on the disk."""

    def __init__(self, db: Database) -> None:
        self.db = db

    def add(self, ref: Any, body: bytes, entry: Entry, again: str | None) -> tuple[str, bool]:
        """The ruling's id, and whether it was there already. Call it while `writing`."""
        db, answer = self.db, _read_answer(body)
        n = self._number(again) if again else twin_of(db, answer.ruling, entry)
        db.rows("DELETE FROM failures WHERE ref = ?", encode(ref))
        if n is None:
            n = db.value("SELECT coalesce(max(n), 0) + 1 FROM rulings")
            row = _Row(n, secrets.token_hex(8), ref, answer, {}, False, 1, time.time())
            self._insert(row, entry)
            return row.id, False
        row = self._row(n)
        if self._gives_way(row, answer, entry):
            self._remove(row)
            row.answer, row.revision = answer, row.revision + 1
            self._insert(row, entry)
        return row.id, True

    def search(self, search: Search, limit: int, offset: int, *, facets: bool = False) -> Hits:
        with self.db.reading():
            found, hits = Found(self.db, search), []
            for n in found.rows(limit, offset):
                item, passage = self._item(self._row(n)), None
                if query := found.query:
                    passage = snippet(query, index.text_terms(self.db, n), self._ruling(n), item)
                hits.append(Hit(**vars(item), snippet=passage))
            return Hits(found.total(), hits, found.facets() if facets else None)

    def ids(self, search: Search) -> list[str]:
        """Of all hits, in their order."""
        with self.db.reading():
            sql = "SELECT id FROM identities WHERE n = ?"
            return [self.db.value(sql, n) for n in Found(self.db, search).rows()]

    def unchecked(self, among: list[str] | None) -> list[str]:
        """Those to summarize again."""
        ids = self.ids(Search(checked=False))
        if among is not None:
            with self.db.reading():
                asked = {ruling_id for ruling_id in among if self._number(ruling_id)}
            ids = [ruling_id for ruling_id in ids if ruling_id in asked]
        if not ids:
            raise Problem(422, "nothing_to_summarize", "There is no ruling that is not checked.")
        return ids

    def items(self, ids: list[str], *, outlined: bool = False) -> Iterator[Item]:
        """A few at a time, so that a long export blocks nothing. The erased are left out."""
        for start in range(0, len(ids), _AT_A_TIME):
            with self.db.reading():
                numbers = filter(None, map(self._number_or_none, ids[start : start + _AT_A_TIME]))
                items = {n: self._item(self._row(n)) for n in numbers}
                for n in items if outlined else ():
                    self._outline(n, items[n])
            yield from items.values()

    def get(self, ruling_id: str) -> FullItem:
        with self.db.reading():
            return self._full_item(self._number(ruling_id))

    def packed_ruling(self, ruling_id: str) -> bytes:
        with self.db.reading():
            return self.db.packed_ruling(self._number(ruling_id))

    def edit(self, ruling_id: str, edit: Edit) -> FullItem:
        def change(row: _Row) -> None:
            row.edits = applied(edit, row.edits, row.answer, self._ruling(row.n))
            row.checked = row.checked if edit.checked is None else edit.checked

        return self._change(ruling_id, edit.revision, change)

    def restore(self, ruling_id: str, parts: Iterable[Part], revision: int | None) -> FullItem:
        def change(row: _Row) -> None:
            edits = {part: value for part, value in row.edits.items() if part not in parts}
            row.edits, row.checked = edits, row.checked and edits == row.edits

        return self._change(ruling_id, revision, change)

    def erase(self, ruling_id: str) -> None:
        with self.db.writing():
            self._remove(self._row(self._number(ruling_id)))
        self.db.empty_journal()

    def failures(self, limit: int, offset: int) -> Failures:
        with self.db.reading():
            sql = "SELECT ref, code, detail FROM failures ORDER BY rowid LIMIT ? OFFSET ?"
            rows = self.db.rows(sql, limit, offset)
            total = self.db.value("SELECT count(*) FROM failures")
        items = [FailedResult(msgspec.json.decode(ref or b"null"), Failure(*e)) for ref, *e in rows]
        return Failures(total, items)

    def note_failure(self, ref: Any, problem: Problem) -> None:
        with self.db.writing():
            row = (None if ref is None else encode(ref), problem.code, problem.detail)
            self.db.rows("INSERT OR REPLACE INTO failures VALUES (?, ?, ?)", *row)

    def dismiss_failures(self) -> None:
        with self.db.writing():
            self.db.rows("DELETE FROM failures")

    def _gives_way(self, row: _Row, answer: SummaryResponse, entry: Entry) -> bool:
        """Whether a second answer to a ruling replaces the machine's first."""
        if row.checked or answer == row.answer:
            return False
        if any(warning.code == "llm_fallback" for warning in answer.warnings):
            return False
        ruling, kept = unpack_ruling(entry.ruling), self._ruling(row.n)
        if ruling == kept:
            return True
        if row.edits and ruling.sentences != kept.sentences:  # the edits' sources would go astray
            return False
        richer = _richness(ruling) - _richness(kept)
        return richer > 0 or (richer == 0 and answer.method != row.answer.method)

    def _change(
        self, ruling_id: str, revision: int | None, change: Callable[[_Row], None]
    ) -> FullItem:
        with self.db.writing():
            row = self._row(self._number(ruling_id))
            before = replace(row)
            change(row)
            if row == before:
                return self._full_item(row.n)
            if revision not in (None, row.revision):
                detail = "It was changed meanwhile. Read it again, and send its `revision`."
                raise Problem(409, "edit_conflict", detail)
            if row.facts != before.facts:
                entry = self._entry(row)
                self._remove(before)
                self._insert(row, entry)
            elif row.edits != before.edits:
                terms = index.text_terms(self.db, row.n)
                index.remove(self.db, row.n)
                self._make_findable(row, terms)
            sql = "UPDATE answers SET edits = ?, revision = revision + 1 WHERE n = ?"
            self.db.rows(sql, encode(row.edits), row.n)
            self.db.rows("UPDATE rulings SET checked = ? WHERE n = ?", row.checked, row.n)
            return self._full_item(row.n)

    def _entry(self, row: _Row) -> Entry:
        """As a worker made it, so that the ruling can be kept anew under another citation."""
        sql = "SELECT fingerprint, subject FROM identities WHERE n = ?"
        [(fingerprint, subject)] = self.db.rows(sql, row.n)
        terms = index.text_terms(self.db, row.n), index.answer_terms(row.answer)
        history = history_of(self._ruling(row.n))
        return Entry(self.db.packed_ruling(row.n), *terms, fingerprint, subject, history)

    def _insert(self, row: _Row, entry: Entry) -> None:
        db, n, ruling = self.db, row.n, row.facts
        db.rows(
            "INSERT INTO rulings (n, court, date, outcome, winner, level, official, appeal)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(n, ruling.court, ruling.date, ruling.outcome, ruling.winner),
            links.level_of(ruling.court),
            *(bool(row.answer.official_principles), ruling.further_appeal_allowed),
        )
        identity = (n, row.id, ruling.kind, ruling.docket, links.key_of(ruling.docket))
        db.rows(
            "INSERT INTO identities VALUES (?,?,?,?,?,?,?)",
            *identity,
            entry.fingerprint,
            entry.subject,
        )
        stored = map(encode, (row.ref, row.edits, row.answer))
        db.rows("INSERT INTO answers VALUES (?,?,?,?,?,?)", n, row.added, row.revision, *stored)
        db.rows("INSERT INTO texts VALUES (?, ?)", n, entry.ruling)
        links.connect(db, n, replace(row.answer, ruling=ruling), entry.history)
        self._make_findable(row, entry.terms, None if row.edits else entry.answer_terms)

    def _make_findable(
        self, row: _Row, terms: Terms, known: index.AnswerTerms | None = None
    ) -> None:
        answer = shown(row.answer, row.edits) if row.edits else row.answer
        confidences = [p.confidence for p in answer.principles if p.confidence is not None]
        self.db.rows(
            "UPDATE rulings SET field = ?, confidence = ?, edited = ? WHERE n = ?",
            *(answer.digest.field, max(confidences, default=None), bool(row.edits), row.n),
        )
        record = index.record_texts(answer.ruling, row.ref)
        index.put(self.db, row.n, record, known or index.answer_terms(answer), terms)

    def _remove(self, row: _Row) -> None:
        for table in ("rulings", "identities", "answers", "texts"):
            self.db.rows(f"DELETE FROM {table} WHERE n = ?", row.n)
        links.disconnect(self.db, row.n, replace(row.answer, ruling=row.facts))
        index.remove(self.db, row.n)

    def _number_or_none(self, ruling_id: str) -> int | None:
        n: int | None = self.db.value("SELECT n FROM identities WHERE id = ?", ruling_id)
        return n

    def _number(self, ruling_id: str) -> int:
        if (n := self._number_or_none(ruling_id)) is None:
            raise Problem(404, "ruling_not_found", "This collection holds no such ruling.")
        return n

    def _row(self, n: int) -> _Row:
        [(ruling_id, ref, answer, edits, checked, *rest)] = self.db.rows(
            "SELECT id, ref, answer, edits, checked, revision, added, standing FROM answers "
            "JOIN identities USING (n) JOIN rulings USING (n) WHERE n = ?",
            n,
        )
        ref, edits = msgspec.json.decode(ref), msgspec.json.decode(edits)
        return _Row(n, ruling_id, ref, _read_answer(answer), edits, bool(checked), *rest)

    def _ruling(self, n: int) -> Ruling:
        return unpack_ruling(self.db.packed_ruling(n))

    def _item(self, row: _Row) -> Item:
        return Item(
            **vars(shown(row.answer, row.edits)),
            ref=row.ref,
            id=row.id,
            added_at=datetime.fromtimestamp(row.added, UTC),
            revision=row.revision,
            edited=bool(row.edits),
            edited_parts=[part for part in get_args(Part) if part in row.edits],
            checked=row.checked,
            standing=row.standing,
            later_rulings=links.later_rulings(self.db, row.n),
            cited_by=[ruling.id for ruling in links.citing(self.db, row.n)],
        )

    def _outline(self, n: int, item: Item) -> None:
        digest = item.digest
        passages = filter(None, [*item.principles, digest.subject, digest.result, *digest.reasons])
        if unnumbered := [p for p in passages if any(not s.margin_number for s in p.sources)]:
            paragraph_of = [p for p in self._ruling(n).paragraphs for _ in p.sentences]
            for passage in unnumbered:
                pairs = [(source, paragraph_of[source.sentence]) for source in passage.sources]
                passage.sources = [
                    OutlinedSource(**vars(s), section=p.section, outline=p.outline)
                    for s, p in pairs
                ]

    def _full_item(self, n: int) -> FullItem:
        row, paragraphs = self._row(n), msgspec.to_builtins(self._ruling(n).paragraphs)
        return FullItem(
            **vars(self._item(row)),
            paragraphs=msgspec.convert(paragraphs, list[ParsedParagraph]),
            machine=MachineText(row.answer.principles, row.answer.digest, row.answer.ruling),
            citing=links.citing(self.db, n),
            earlier_rulings=links.earlier_rulings(self.db, n),
        )


def _richness(ruling: Ruling) -> int:
    """Of two files with one ruling, the better says more about it and has less to warn of."""
    facts = ruling.metadata
    numbered = any(paragraph.margin_number for paragraph in ruling.paragraphs)
    known = (facts.court, facts.date, facts.docket, ruling.official_principles, numbered)
    return sum(map(bool, known)) - len(ruling.warnings)
