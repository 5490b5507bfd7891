"""Where a sentence stands in the argument: after the question and the turn, before its reasons."""

import numpy as np

from models.holding.networks.dense import Features
from models.holding.ranking.features.sequences import after, around, before, since, until
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import RulingArrays

_BEHIND = (
    *("question", "answer", "disagreement", "opinions", "this_case", "senate", "concession"),
    *("reason", "interpretation", "party", "court_below", "settled"),
)
_AHEAD = ("reason", "interpretation", "this_case", "party", "question", "opinions", "answer")
_STANCE = ("disagreement", "answer", "party", "agreement")


def course(arrays: RulingArrays, styles: Styles) -> Features:
    count, paragraph = len(arrays.own), arrays.paragraph
    general, interprets = styles.generality, arrays.cue("interpretation")
    in_reasons = arrays.in_reasons[:, None]
    passed, general_passed = arrays.own.cumsum(), general.cumsum()
    in_paragraph = np.arange(count) - arrays.paragraph_starts[paragraph]
    paragraph_general = arrays.paragraph_mean(general)
    reported = np.array([arrays.reported, arrays.others]).T
    return {
        "since cues": since(before(arrays.cue_columns(_BEHIND) * in_reasons)),
        "until cues": until(after(arrays.cue_columns(_AHEAD) * in_reasons)),
        "since a report": since(reported),
        "until a report": until(reported),
        "place in paragraph": np.log1p(in_paragraph),
        "rest of paragraph": np.log(arrays.paragraph_sizes[paragraph] - in_paragraph),
        "general paragraph": paragraph_general[paragraph],
        "general paragraph before": before(paragraph_general)[paragraph],
        "general paragraph after": after(paragraph_general)[paragraph],
        "share passed": passed / passed[-1],
        "passed": np.log1p(passed),
        "to come": np.log1p(passed[-1] - passed),
        "share of general passed": general_passed / (general_passed[-1] + 1e-6),
        "size of reasons": np.full((count, 2), np.log1p((passed[-1], general_passed[-1]))),
        "interpretation ahead": around(interprets, 1, 12),
        "interpretation behind": around(interprets, -12, -1),
        "general ahead": around(general, 1, 10),
        "general behind": around(general, -10, -1),
    }


def outline(arrays: RulingArrays, styles: Styles) -> Features:
    """The outline items that hold a sentence: how much is argued in them, and how they open."""
    paths = [(p.section, *p.outline) for p in arrays.ruling.paragraphs]
    items: dict[tuple[str, ...], int] = {}
    by_path = {
        path: [items.setdefault(path[: depth + 1], len(items)) for depth in range(len(path))]
        for path in dict.fromkeys(paths)
    }
    holder = np.array([item for path in paths for item in by_path[path]])
    place, depth = np.arange(len(paths)), np.array([len(path) for path in paths])
    held = place.repeat(depth)
    first = np.empty(len(items), np.intp)
    first[holder[::-1]] = held[::-1]

    general = styles.generality
    disputed = np.maximum(arrays.cue("question"), arrays.cue("opinions"))
    interprets = arrays.cue("interpretation") * arrays.own
    amounts = np.array([np.ones(len(general)), interprets, disputed, general]).T
    totals = np.zeros((len(items), amounts.shape[1]))
    np.add.at(totals, holder, np.add.reduceat(amounts, arrays.paragraph_starts)[held])
    totals[:, :-1] = np.log1p(totals[:, :-1])
    totals[:, -1] /= general.sum() + 1e-6

    # Its own item, the one above, and the one at the second level.
    levels = np.array([depth - 1, np.maximum(depth - 2, 0), np.minimum(depth - 1, 2)])
    own, parent, major = holder[depth.cumsum() - depth + levels]
    stance = np.column_stack((arrays.cue_columns(_STANCE), styles.leitsatz))[
        arrays.paragraph_starts
    ]
    opens_item, depth_after = first[own] == place, after(depth)
    by_paragraph = np.column_stack(
        (
            *(totals[item] for item in (own, parent, major)),
            stance,
            stance[first[parent]],
            depth,
            depth / depth.max(),
            opens_item,
            first[parent] >= place - 1,
            depth_after > depth,
            depth - depth_after,
            depth - before(depth),
        )
    )
    opens = np.zeros(len(general))
    opens[arrays.paragraph_starts] = opens_item
    return {"outline": by_paragraph[arrays.paragraph], "opens its item": opens}
