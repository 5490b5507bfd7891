"""How well a collection finds and links the archive's rulings, against its keeper's records."""

from collections import Counter
from statistics import mean

from benchmarks.archive import Record
from workers.collections.collection import Collection
from workers.collections.links import key_of, tell_one_case
from workers.collections.search.hits import Search

_FEWEST_FOR_A_TOPIC = 5
# Topics that name a thing of which rulings speak. The others, such as "Prozessuales" and
# "Begriffsbestimmung", are the keeper's drawers, whose names no ruling uses in that sense.
THINGS = (
    "Betriebs- und Geschäftsgeheimnisse",
    "Personenbezogene Daten",
    "Urheberrecht",
    "Internationale Beziehungen",
    "Fiskalische Interessen",
)


def r_precisions(collection: Collection, records: dict[str, Record]) -> dict[str, float]:
    """Of the first R hits for a topic's name, the share among the R rulings that have it."""
    counts = Counter(topic for record in records.values() for topic in record["keywords"])
    return {
        topic: sum(topic in records[i]["keywords"] for i in collection.ids(Search(q=topic))[:r]) / r
        for topic, r in counts.most_common()
        if r >= _FEWEST_FOR_A_TOPIC or topic in THINGS
    }


def links(collection: Collection, records: dict[str, Record]) -> tuple[set[tuple[str, str]], ...]:
    """The pairs of an earlier and a later ruling: those recorded, and those linked."""

    def meant(case: Record) -> str | None:
        """The keeper's dates have slips, so they only tell rulings of one docket apart."""
        ids = [i for i, r in records.items() if r["docket"].strip() == case["docket"].strip()]
        dated = [i for i in ids if records[i]["date"] == case["date"]]
        return next(iter(ids if len(ids) == 1 else dated), None)

    recorded = {
        tuple(sorted((id_, other), key=lambda each: records[each]["date"]))
        for id_, record in records.items()
        for case in record["same_case"]
        if (other := meant(case)) and other != id_
    }
    items = collection.items(list(records))
    return recorded, {(item.id, later.id) for item in items for later in item.later_rulings}


def report(collection: Collection, records: dict[str, Record]) -> None:
    precisions = r_precisions(collection, records)
    things = {topic: precisions[topic] for topic in THINGS if topic in precisions}
    print(f"{len(records)} rulings")
    print(f"R-precision, {len(things)} topics that name a thing: {mean(things.values()):.0%}")
    print(*(f"  {topic}: {share:.0%}" for topic, share in things.items()), sep="\n")
    print(f"R-precision, all {len(precisions)} topics: {mean(precisions.values()):.0%}")
    recorded, linked = links(collection, records)
    right = len(recorded & linked)
    print(f"Recorded pairs that are linked: {right} of {len(recorded)}")
    print(f"Links that are recorded: {right} of {len(linked)}")
    named = sum(_names(collection, *pair) for pair in linked - recorded)
    print(f"Other links, where the later ruling names the earlier's date and docket: {named}")
    for name, fits in zip(
        ("the right ruling", "another case of its court"), _undocketed(collection), strict=True
    ):
        print(f"Without a docket, an appeal fits {name}: {sum(fits)} of {len(fits)}")


def _undocketed(collection: Collection) -> tuple[list[bool], list[bool]]:
    """As if each of the court's other rulings were the only one that is kept of that day."""
    db = collection.db
    appeals = db.rows(
        "SELECT earlier, later FROM appeals WHERE earlier NOT NULL AND effect NOT NULL"
    )
    others = (
        "SELECT n FROM rulings WHERE court = (SELECT court FROM rulings WHERE n = ?1) AND n != ?2 "
        "AND n NOT IN (SELECT earlier FROM appeals WHERE later = ?2 AND earlier NOT NULL)"
    )
    wrong = [(n, later) for earlier, later in appeals for n in db.column(others, earlier, later)]
    return [tell_one_case(db, *p) for p in appeals], [tell_one_case(db, *p) for p in wrong]


def _names(collection: Collection, earlier_id: str, later_id: str) -> bool:
    earlier, later = (collection.get(each).ruling for each in (earlier_id, later_id))
    named = {(lower.date, key_of(lower.docket)) for lower in later.lower_rulings if lower.docket}
    return (earlier.date, key_of(earlier.docket)) in named
