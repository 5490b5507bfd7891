"""Which examples are kept back, and whether there are too few of either kind to retrain."""

from collections.abc import Iterable

from workers.problems import Problem

MIN_EXAMPLES = 20
MIN_TO_LEARN_FROM = 10
MIN_HELD_OUT = 3

_ONE_HELD_OUT_IN = 4


def is_held_out(example_id: str) -> bool:
    """Decided by the ruling alone, so that no version ever learns from what judges it."""
    return int(example_id, 16) % _ONE_HELD_OUT_IN == 0


def split(ids: Iterable[str]) -> tuple[list[str], list[str]]:
    """The examples to learn from and those kept back, provided that there are enough of each."""
    learn: list[str] = []
    held_out: list[str] = []
    for example_id in ids:
        (held_out if is_held_out(example_id) else learn).append(example_id)
    total = len(learn) + len(held_out)
    if total < MIN_EXAMPLES or len(learn) < MIN_TO_LEARN_FROM or len(held_out) < MIN_HELD_OUT:
        raise Problem(
            422,
            "too_few_examples",
            f"Retraining needs at least {MIN_EXAMPLES} examples, with {MIN_TO_LEARN_FROM} to learn "
            f"from and {MIN_HELD_OUT} kept back to judge the result. There are {total}, of which "
            f"{len(held_out)} are kept back. Add more with POST /admin/examples.",
        )
    return learn, held_out
