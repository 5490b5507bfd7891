"""Which rulings a search finds, in which order, and how they divide."""

import calendar
import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Any, Literal

import msgspec
from pydantic import BaseModel, ConfigDict, Field, field_validator

from rulings.law.courts import court_name
from rulings.ruling import Outcome, Party
from workers.collections.database import Database
from workers.collections.search import index
from workers.collections.search.query import Query, cased_as_courts, parse
from workers.collections.search.terms import stems
from workers.collections.shapes import Count, Effect
from workers.problems import Problem

Sort = Literal[
    "relevance", "added", "date", "court", "citations", "official", "appeal", "confidence"
]

# What is unknown comes last in both directions, and the newer ruling breaks a tie.
_ORDERS = {
    "added": "-n {}",
    "date": "date {} NULLS LAST",
    "court": "level {} NULLS LAST, court, date DESC",
    "citations": "citations {}, date DESC",
    "official": "official {}, date DESC",
    "appeal": "appeal {} NULLS LAST, date DESC",
    "confidence": "confidence {} NULLS LAST, date DESC",
}
_FACETS = {
    "court": "court",
    "year": "substr(date, 1, 4)",
    "field": "field",
    "outcome": "outcome",
    "winner": "winner",
    "standing": "standing",
}
_ALL = 2**62
_DAY = re.compile(
    r"(?P<year>\d{4})(?:-(?P<month>\d\d?)(?:-(?P<day>\d\d?))?)?"
    r"|(?:(?:(?P<d>\d\d?)\. ?)?(?P<m>\d\d?)\. ?)(?P<y>\d{4})",
    re.ASCII,
)


class Search(BaseModel):
    """What a caller asks for. An empty value counts as not given."""

    model_config = ConfigDict(extra="forbid")

    q: str = Field(default="", description='Words, "phrases", norms, dates, dockets and courts')
    norm: str = Field(default="", description="A section finds all its parts")
    court: list[str] = Field(default=[], max_length=100)
    field: list[str] = Field(default=[], max_length=100)
    outcome: list[Outcome | Literal[""]] = Field(default=[], max_length=100)
    winner: list[Party | Literal["split", ""]] = Field(default=[], max_length=100)
    standing: list[Effect | Literal[""]] = Field(default=[], max_length=100)
    since: str = Field(default="", alias="from", description="2022-06-28, 28.06.2022 or 2022")
    until: str = Field(default="", alias="to")
    edited: bool | None = None
    checked: bool | None = None
    official: bool | None = Field(default=None, description="Whether it has an official Leitsatz")
    sort: Sort | None = None
    reverse: bool = False

    @field_validator("edited", "checked", "official", "sort", mode="before")
    @classmethod
    def _empty_is_not_given(cls, value: Any) -> Any:
        return None if value == "" else value


Condition = tuple[str, list[Any]]  # SQL and its parameters


class Found:
    """A search in one database. Use it within one `reading`."""

    def __init__(self, db: Database, search: Search) -> None:
        self._db, self._search = db, search
        self.query = parse(search.q, search.norm, partial(index.holds, db))
        self._filters = _filters(db, search)

    def total(self) -> int:
        sql, parameters = self._source(self._filters.values(), joined=bool(self._filters))
        return int(self._db.value(f"SELECT count(*) {sql}", *parameters))

    def rows(self, limit: int = _ALL, offset: int = 0) -> list[int]:
        sort, direction = (
            self._search.sort or "relevance",
            "ASC" if self._search.reverse else "DESC",
        )
        if self.query and sort == "relevance":
            return self._by_relevance(self.query, direction, offset + limit)[offset:]
        order = _ORDERS["added" if sort == "relevance" else sort].format(direction)
        sql, parameters = self._source(self._filters.values())
        sql = f"SELECT n {sql} ORDER BY {order}, n LIMIT ? OFFSET ?"
        return self._db.column(sql, *parameters, limit, offset)

    def facets(self) -> dict[str, list[Count]]:
        """A facet's own filter is left out of its counts, so that it shows the other choices."""
        columns, parameters = [], []
        for name, column in _FACETS.items():
            others, given = _all_of(value for key, value in self._filters.items() if key != name)
            columns.append(f"json_group_array({column}) FILTER (WHERE {others})")
            parameters += given
        sql, given = self._source([])
        [arrays] = self._db.rows(f"SELECT {', '.join(columns)} {sql}", *parameters, *given)
        counts = (Counter(msgspec.json.decode(array)).most_common() for array in arrays)
        return {
            name: [Count(value, count) for value, count in pairs if value]
            for name, pairs in zip(_FACETS, counts, strict=True)
        }

    def _by_relevance(self, query: Query, direction: str, count: int) -> list[int]:
        """First those whose head meets the whole query, then the rest, each by BM25.

        The first page is mostly full before the rest, which is many times larger, is scored.
        """
        rows: list[int] = []
        tiers = ["IN", "NOT IN"] if direction == "DESC" else ["NOT IN", "IN"]
        in_the_head = f"{{{index.HEAD}}}: ({query})"
        for tier in tiers:
            if len(rows) < count:
                heads = f"+search.rowid {tier} (SELECT rowid FROM search WHERE search MATCH ?)"
                sql, parameters = self._source(
                    [(heads, [in_the_head]), *self._filters.values()], joined=bool(self._filters)
                )
                order = f"-bm25(search, {index.WEIGHTS}) {direction}, 1"
                sql = f"SELECT search.rowid {sql} ORDER BY {order} LIMIT ?"
                rows += self._db.column(sql, *parameters, count - len(rows))
        return rows

    def _source(self, conditions: Iterable[Condition], *, joined: bool = True) -> Condition:
        """FROM and WHERE. Unless `joined`, a query reads nothing but the index."""
        tables = "rulings"
        if self.query:
            tables = "search CROSS JOIN rulings ON n = search.rowid" if joined else "search"
            conditions = [*conditions, ("search MATCH ?", [str(self.query)])]
        where, parameters = _all_of(conditions)
        return f"FROM {tables} WHERE {where}", parameters


def _all_of(conditions: Iterable[Condition]) -> Condition:
    listed = list(conditions)
    where = " AND ".join(sql for sql, _ in listed) or "true"
    return where, [parameter for _, given in listed for parameter in given]


def _filters(db: Database, search: Search) -> dict[str, Condition]:
    filters: dict[str, Condition] = {}
    for name in _FACETS.keys() - {"year"}:
        if values := [value for value in getattr(search, name) if value.strip()]:
            values = _courts(db, values) if name == "court" else values
            filters[name] = (f"{name} IN ({', '.join('?' * len(values))})", values)
    if search.since.strip() or search.until.strip():
        days = [_day(search.since, "from") or "0", _day(search.until, "to") or "9"]
        filters["year"] = ("date BETWEEN ? AND ?", days)
    for name in ("edited", "checked", "official"):
        if (wanted := getattr(search, name)) is not None:
            filters[name] = (name if wanted else f"NOT {name}", [])
    return filters


def _courts(db: Database, asked: list[str]) -> list[str]:
    """The stored names. "Verwaltungsgericht" means each of them. Case and umlauts do not count."""
    spelt = [cased_as_courts(text.strip()) for text in asked]
    names = {*asked, *(court_name(text) for text in (*spelt, *map(str.title, asked)))}
    wanted = {" ".join(stems(name)) for name in names}
    stored = db.column(
        "WITH RECURSIVE each (name) AS (SELECT min(court) FROM rulings UNION ALL "
        "SELECT (SELECT min(court) FROM rulings WHERE court > name) FROM each WHERE name NOT NULL) "
        "SELECT name FROM each WHERE name NOT NULL"
    )
    return [name for name in stored if wanted & {" ".join(stems(name)), *stems(name)}]


def _day(text: str, option: Literal["from", "to"]) -> str | None:
    """A year or a month stands for its first day after `from`, and for its last after `to`."""
    if not (text := text.strip()):
        return None
    try:
        if not (match := _DAY.fullmatch(text)):
            raise ValueError
        year = int(match["year"] or match["y"])
        month = int(match["month"] or match["m"] or (1 if option == "from" else 12))
        edge = 1 if option == "from" else calendar.monthrange(year, month)[1]
        return date(year, month, int(match["day"] or match["d"] or edge)).isoformat()
    except ValueError:
        detail = f"`{option}` must be a date such as 2022-06-28, 28.06.2022 or 2022."
        raise Problem(422, "invalid_option", detail) from None
