"""Looking back and ahead along a ruling's sentences, in linear time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Values = NDArray[Any]
FAR = 60  # sentences


def before(values: Values) -> Values:
    shifted = np.zeros(values.shape, values.dtype)
    shifted[1:] = values[:-1]
    return shifted


def after(values: Values) -> Values:
    return before(values[::-1])[::-1]


def since(marks: Values) -> Values:
    """For each column of marks, the log distance back to the last one."""
    place = np.arange(len(marks), dtype=np.float32)[:, None]
    last = np.maximum.accumulate(np.where(marks > 0, place, np.float32(-FAR)))
    return np.log1p(np.minimum(place - last, FAR))


def until(marks: Values) -> Values:
    return since(marks[::-1])[::-1]


def around(values: Values, first: int, last: int) -> Values:
    """The sum of the values from `first` to `last` sentences away, at most `FAR`."""
    totals = np.concatenate((np.zeros(FAR + 1), values, np.zeros(FAR))).cumsum()
    sums: Values = totals[FAR + last + 1 :][: len(values)] - totals[FAR + first :][: len(values)]
    return sums


def standing(values: Values, among: Values) -> list[Values]:
    """For each column: the log rank among the marked sentences, and the gap to the best."""
    masked = np.where(among[:, None], values, -np.inf)
    ranks = (-masked).argsort(axis=0, kind="stable").argsort(axis=0)
    return [np.log1p(ranks), values - masked.max(axis=0)]
