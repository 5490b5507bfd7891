"""Whether a collection holds a ruling already, perhaps from a file in another format."""

from itertools import islice, pairwise

from rulings.ruling import Metadata
from workers.collections.database import Database
from workers.collections.entry import Entry, unpack_ruling
from workers.collections.links import differ, key_of, may_be_same_court
from workers.collections.search import index

# Of the longer text's pairs of words. A court may issue two rulings under one docket on one day.
_SAME_UNDER_ONE_DOCKET = 0.7
_MOST_COMPARED = 10


def twin_of(db: Database, ruling: Metadata, entry: Entry) -> int | None:
    """Parallel cases may agree word for word, so another docket or date is another ruling."""
    docket = key_of(ruling.docket)
    rows = db.rows(
        "SELECT n, court, date, docket_key, fingerprint, edited "
        "FROM identities JOIN rulings USING (n) "
        "WHERE fingerprint = ? OR docket_key = ? ORDER BY fingerprint != ?1, n",
        *(entry.fingerprint, docket),
    )
    candidates = (
        (n, fingerprint)
        for n, court, date, its_docket, fingerprint, edited in rows
        if _agrees(ruling, court, date, its_docket) or (edited and _agrees(ruling, *_read(db, n)))
    )
    for n, fingerprint in islice(candidates, _MOST_COMPARED):
        if fingerprint == entry.fingerprint:
            return int(n)
        if _shared(entry.terms.words, index.text_terms(db, n).words) >= _SAME_UNDER_ONE_DOCKET:
            return int(n)
    return None


def _agrees(ruling: Metadata, court: str | None, date: str | None, docket: str | None) -> bool:
    if differ(key_of(ruling.docket), docket) or differ(ruling.date, date):
        return False
    return may_be_same_court(ruling.court, court)


def _read(db: Database, n: int) -> tuple[str | None, str | None, str | None]:
    """The citation before an editor changed it: the same file is misread in the same way."""
    facts = unpack_ruling(db.packed_ruling(n)).metadata
    return facts.court, facts.date, key_of(facts.docket)


def _shared(one: str, other: str) -> float:
    first, second = (set(pairwise(words.split())) for words in (one, other))
    return len(first & second) / max(len(first), len(second), 1)
