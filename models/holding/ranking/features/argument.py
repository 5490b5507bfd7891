"""Where a sentence stands in the argument: after the question and the turn, before its reasons."""

import numpy as np

from models.holding.ranking.features.sequences import Values, after, around, before, since, until
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import Reading

_BEHIND = (
    *("question", "answer", "disagreement", "opinions", "this_case", "senate", "concession"),
    *("reason", "interpretation", "party", "court_below", "settled"),
)
_AHEAD = ("reason", "interpretation", "this_case", "party", "question", "opinions", "answer")
_STANCE = ("disagreement", "answer", "party", "agreement")


def course(reading: Reading, styles: Styles) -> list[Values]:
    count, paragraph = len(reading.own), reading.paragraph
    general, interprets = styles.generality(reading), reading.cue("interpretation")
    in_reasons = reading.in_reasons[:, None]
    passed, general_passed = np.cumsum(reading.own), np.cumsum(general)
    in_paragraph = np.arange(count) - reading.paragraph_starts[paragraph]
    paragraph_general = reading.paragraph_mean(general)
    reported = np.column_stack((reading.reported, reading.others))
    return [
        since(before(reading.cue_columns(_BEHIND) * in_reasons)),
        until(after(reading.cue_columns(_AHEAD) * in_reasons)),
        since(reported),
        until(reported),
        np.log1p(in_paragraph),
        np.log(reading.paragraph_sizes[paragraph] - in_paragraph),
        paragraph_general[paragraph],
        before(paragraph_general)[paragraph],
        after(paragraph_general)[paragraph],
        passed / passed[-1],
        np.log1p(passed),
        np.log1p(passed[-1] - passed),
        general_passed / (general_passed[-1] + 1e-6),
        np.full((count, 2), np.log1p((passed[-1], general_passed[-1]))),
        around(interprets, 1, 12),
        around(interprets, -12, -1),
        around(general, 1, 10),
        around(general, -10, -1),
    ]


def outline(reading: Reading, styles: Styles) -> list[Values]:
    """The outline items that hold a sentence: how much is argued in them, and how they open."""
    paths = [(p.section, *p.outline) for p in reading.ruling.paragraphs]
    items: dict[tuple[str, ...], int] = {}
    holders = [
        [items.setdefault(path[: depth + 1], len(items)) for depth in range(len(path))]
        for path in paths
    ]
    depth = np.array([len(path) for path in paths])
    holder, held = np.concatenate(holders), np.repeat(np.arange(len(paths)), depth)
    first = np.empty(len(items), np.intp)
    first[holder[::-1]] = held[::-1]

    general = styles.generality(reading)
    disputed = np.maximum(reading.cue("question"), reading.cue("opinions"))
    amounts = np.column_stack(
        (np.ones(len(general)), reading.cue("interpretation") * reading.own, disputed, general)
    )
    totals = np.zeros((len(items), amounts.shape[1]))
    np.add.at(totals, holder, np.add.reduceat(amounts, reading.paragraph_starts)[held])
    totals = np.column_stack((np.log1p(totals[:, :-1]), totals[:, -1] / (general.sum() + 1e-6)))

    # Its own item, the one above, and the one at the second level.
    own, parent, major = np.array(
        [(path[-1], path[max(len(path) - 2, 0)], path[min(len(path) - 1, 2)]) for path in holders]
    ).T
    place = np.arange(len(paths))
    stance = np.column_stack((reading.cue_columns(_STANCE), styles.leitsatz))
    opens_item = first[own] == place
    by_paragraph = np.column_stack(
        (
            *(totals[item] for item in (own, parent, major)),
            *(stance[reading.paragraph_starts[at]] for at in (place, first[parent])),
            depth,
            depth / depth.max(),
            opens_item,
            first[parent] >= place - 1,
            after(depth) > depth,
            depth - after(depth),
            depth - before(depth),
        )
    )
    opens = np.zeros(len(general))
    opens[reading.paragraph_starts] = opens_item
    return [by_paragraph[reading.paragraph], opens]
