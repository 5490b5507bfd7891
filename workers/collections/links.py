"""Which rulings of a collection cite one another, and which belong to one case.

Links depend on what is kept, never on the order in which it came: whatever a ruling could be the
answer to is worked out again when it comes or goes.
"""

from collections.abc import Iterable
from functools import lru_cache

from rulings.law.courts import court_in, same_court
from rulings.law.dockets import docket_key
from workers.answers.shapes import SummaryResponse
from workers.collections.database import Database
from workers.collections.earlier_rulings import Earlier, days_told
from workers.collections.entry import unpack_ruling
from workers.collections.shapes import Instance, Reference

# A court decides many cases a day. Without a docket, the subject must tell which one is meant.
_LEAST_IN_COMMON = 0.3  # which three in a hundred of a court's other cases reach
_FEWEST_DAYS = 3  # an appeal that tells of fewer may have left out all that the other tells of
_FEWEST_TERMS = 16  # or two short rulings would be akin by one formula
_CLEAR_LEAD = 1.25
_LEAD_OVER_A_SIBLING = 2  # like cases of one day differ by little more than chance

_NAMED, _RULINGS = "id, court, kind, date, docket", "rulings JOIN identities USING (n)"
_CITING = (
    "SELECT DISTINCT citing FROM rulings JOIN identities USING (n) "
    "JOIN citations USING (docket_key, date) WHERE n = ?1 AND citing != ?1"
)
_same_court = lru_cache(maxsize=4096)(same_court)


def connect(db: Database, n: int, answer: SummaryResponse, history: list[Earlier]) -> None:
    """Once the ruling's own rows stand."""
    cited = _cited(answer)
    db.executemany("INSERT INTO citations VALUES (?, ?, ?)", [(*key, n) for key in cited])
    _count_citation(db, n, cited, +1)
    db.rows(f"UPDATE rulings SET citations = (SELECT count(*) FROM ({_CITING})) WHERE n = ?1", n)
    sql = "INSERT INTO appeals VALUES (?, ?, ?, ?, ?, ?, ?, NULL)"
    db.executemany(sql, [(n, place, *earlier) for place, earlier in enumerate(history)])
    own = ((n, place) for place in range(len(history)))
    contested = _without_docket(db, [e.date for e in history if e.effect], linked=True)
    _resolve(db, [*own, *_appeals_near(db, answer), *contested])


def disconnect(db: Database, n: int, answer: SummaryResponse) -> None:
    """Once the ruling's own rows are gone."""
    cited = _cited(answer)
    sql = "DELETE FROM citations WHERE docket_key = ? AND date = ? AND citing = ?"
    db.executemany(sql, [(*key, n) for key in cited])
    _count_citation(db, n, cited, -1)
    gone = db.rows("DELETE FROM appeals WHERE later = ? RETURNING earlier, date, effect", n)
    for earlier, _, _ in gone:
        _update_standing(db, earlier)
    freed = _without_docket(db, [date for _, date, effect in gone if effect], linked=False)
    _resolve(db, [*_appeals_near(db, answer), *freed])


def key_of(docket: str | None) -> str | None:
    return docket_key(docket) or None if docket else None


@lru_cache(maxsize=4096)
def level_of(court: str | None) -> int | None:
    known = court_in(court or "")
    return known.level if known else None


def may_be_same_court(one: str | None, other: str | None) -> bool:
    return not one or not other or _same_court(one, other)


def citing(db: Database, n: int) -> list[Reference]:
    rows = db.rows(f"SELECT {_NAMED} FROM {_RULINGS} WHERE n IN ({_CITING}) ORDER BY date DESC", n)
    return [Reference(*row) for row in rows]


def later_rulings(db: Database, n: int) -> list[Instance]:
    return _instances(db, n, "earlier", "later")


def earlier_rulings(db: Database, n: int) -> list[Instance]:
    return _instances(db, n, "later", "earlier")


def _instances(db: Database, n: int, here: str, there: str) -> list[Instance]:
    """The whole way up or down. Only a ruling that names another has an effect on it."""
    rows = db.rows(
        f"WITH RECURSIVE way (n) AS (SELECT ?1 UNION SELECT {there} FROM way "
        f"JOIN appeals ON {here} = n WHERE {there} NOT NULL) "
        f"SELECT {_NAMED}, (SELECT max(effect) FROM appeals WHERE {here} = ?1 AND {there} = n) "
        f"FROM {_RULINGS} WHERE n IN way AND n != ?1 ORDER BY date, level, docket",
        n,
    )
    return [Instance(*row) for row in rows]


def _cited(answer: SummaryResponse) -> set[tuple[str, str]]:
    """By docket and date, since the same docket is given by many courts."""
    cases = {(case.docket, case.date) for case in answer.cited_rulings}
    return {(docket_key(docket), date) for docket, date in cases if docket and date}


def _count_citation(db: Database, n: int, cited: set[tuple[str, str]], change: int) -> None:
    db.executemany(
        "UPDATE rulings SET citations = citations + ? "
        "WHERE n IN (SELECT n FROM identities WHERE docket_key = ?) AND +date = ? AND n != ?",
        [(change, *key, n) for key in cited],
    )


def _appeals_near(db: Database, answer: SummaryResponse) -> list[tuple[int, int]]:
    """Those that may mean this ruling."""
    ruling, own = answer.ruling, key_of(answer.ruling.docket)
    sql = "SELECT later, place, court, docket_key FROM appeals WHERE date = ? OR docket_key = ?"
    return [
        (n, place)
        for n, place, court, docket in db.rows(sql, ruling.date, own)
        if may_be_same_court(court, ruling.court) and _may_be_same_docket(docket, own)
    ]


def _without_docket(db: Database, dates: list[str | None], linked: bool) -> list[tuple[int, int]]:
    """The appeals whose link another appeal against a ruling of that day may put in doubt."""
    sql = (
        "SELECT later, place FROM appeals WHERE date = ? AND +docket_key IS NULL "
        "AND effect NOT NULL AND (earlier NOT NULL) = ?"
    )
    return [(n, place) for date in dates for n, place in db.rows(sql, date, linked)]


def _resolve(db: Database, appeals: Iterable[tuple[int, int]]) -> None:
    for appeal in appeals:
        before = db.value("SELECT earlier FROM appeals WHERE later = ? AND place = ?", *appeal)
        if (earlier := _meant_by(db, *appeal)) != before:
            db.rows(
                "UPDATE appeals SET earlier = ? WHERE later = ? AND place = ?", earlier, *appeal
            )
            _update_standing(db, before)
            _update_standing(db, earlier)


def _meant_by(db: Database, later: int, place: int) -> int | None:
    [(*row, decided, level, subject)] = db.rows(
        "SELECT a.court, a.date, a.docket_key, effect, role, r.date, level, subject "
        "FROM appeals a JOIN rulings r ON r.n = later JOIN identities USING (n) "
        "WHERE later = ? AND place = ?",
        *(later, place),
    )
    wanted = Earlier(*row)
    rows = db.rows(
        "SELECT n, court, date, docket_key, level, subject FROM rulings JOIN identities USING (n) "
        "WHERE n IN (SELECT n FROM rulings WHERE date = ? "
        "UNION SELECT n FROM identities WHERE docket_key = ?) AND n != ?",
        *(wanted.date, wanted.docket_key, later),
    )
    named: dict[int, float] = {}
    likely: dict[int, float] = {}
    for n, court, date, docket, its_level, its_subject in rows:
        too_late = decided and date and date > decided
        if too_late or differ(wanted.date, date) or not may_be_same_court(wanted.court, court):
            continue
        if wanted.role == "judgment" and (its_level or 0) >= (level or 0):
            continue  # a suit has one judgment at each instance, so this was another
        if wanted.docket_key and wanted.docket_key == docket:
            named[n] = _in_common(subject, its_subject)
        elif _may_be_same_docket(wanted.docket_key, docket):
            likely[n] = _in_common(subject, its_subject)
    if named:
        return _clear_best(named, _CLEAR_LEAD)
    best = _clear_best(likely, _LEAD_OVER_A_SIBLING)
    if best is None or not tell_one_case(db, best, later):
        return None
    may_be_contested = wanted.effect and not wanted.docket_key
    return None if may_be_contested and _is_contested(db, best, later, likely[best]) else best


def tell_one_case(db: Database, earlier: int, later: int) -> bool:
    """Like cases share their subject too, but not the days on which things happened."""
    both = (earlier, later)
    subjects = (db.value("SELECT subject FROM identities WHERE n = ?", n) for n in both)
    if _in_common(*subjects) < _LEAST_IN_COMMON:
        return False
    rulings = (unpack_ruling(db.packed_ruling(n)) for n in both)
    days = [days_told(ruling) for ruling in rulings]
    decided = db.value("SELECT date FROM rulings WHERE n = ?", earlier)
    told, retold = ({day for day in each if not decided or day < decided} for each in days)
    return bool(told & retold) or min(len(told), len(retold)) < _FEWEST_DAYS


def _is_contested(db: Database, n: int, later: int, shared: float) -> bool:
    """Whether another appeal at that level names the ruling by its docket, or fits it as well."""
    rows = db.rows(
        "SELECT a.court, e.court, a.docket_key, ei.docket_key, oi.subject, ei.subject "
        "FROM rulings e JOIN identities ei ON ei.n = e.n "
        "JOIN rulings l ON l.n = ?2 JOIN identities li ON li.n = l.n "
        "CROSS JOIN appeals a ON a.date = e.date AND a.effect NOT NULL AND a.later != l.n "
        "JOIN rulings o ON o.n = a.later AND o.level = l.level JOIN identities oi ON oi.n = o.n "
        "WHERE e.n = ?1 AND oi.docket_key IS NOT li.docket_key",
        *(n, later),
    )
    return any(
        named == docket if named and docket else _in_common(*subjects) * _CLEAR_LEAD >= shared
        for its_court, court, named, docket, *subjects in rows
        if may_be_same_court(its_court, court)
    )


def _may_be_same_docket(one: str | None, other: str | None) -> bool:
    """For one court and day, register, number and year are enough. The panel is often misread."""
    return not one or not other or one.split()[-3:] == other.split()[-3:]


def differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and one != other)


def _in_common(one: bytes, other: bytes) -> float:
    first, second = (set(memoryview(subject).cast("H")) for subject in (one, other))
    return len(first & second) / max(min(len(first), len(second)), _FEWEST_TERMS)


def _clear_best(scores: dict[int, float], lead: float) -> int | None:
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    if len(ranked) > 1 and scores[ranked[0]] <= scores[ranked[1]] * lead:
        return None
    return ranked[0] if ranked else None


def _update_standing(db: Database, n: int | None) -> None:
    """Also of the rulings below it, as an upholding counts only while it stands itself."""
    if n is None:
        return
    below = db.column("SELECT earlier FROM appeals WHERE later = ? AND earlier NOT NULL", n)
    for each in (n, *below):
        db.rows(
            "UPDATE rulings SET standing = (SELECT effect FROM appeals a "
            "WHERE earlier = ?1 AND effect NOT NULL AND NOT (effect = 'upheld' AND EXISTS ("
            "SELECT 1 FROM appeals WHERE earlier = a.later AND effect IN ('quashed', 'changed'))) "
            # The highest court has the last word. Else the gravest effect counts.
            "ORDER BY place DESC, effect = 'upheld', effect = 'changed' LIMIT 1) WHERE n = ?1",
            each,
        )
