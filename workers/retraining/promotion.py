"""The gate: whether a new version may replace the active one, by their scores."""

from typing import Any

from workers.retraining.enough_examples import MIN_HELD_OUT
from workers.retraining.version_scores import Scores


def objections(scores: Scores) -> list[str]:
    """Each way in which the new version is worse, or is not shown to be as good."""
    taught, held_out, built_in = scores["taught"], scores["held_out"], scores["built_in"]
    found = []
    if 2 * taught["like_a_leitsatz"] < taught["rulings"]:
        found.append(
            f"Only {taught['like_a_leitsatz']} of the {taught['rulings']} Leitsätze that it learnt "
            "from open with a general rule or a topic. Check the examples."
        )
    if held_out["rulings"] < MIN_HELD_OUT:
        found.append(
            f"Only {held_out['rulings']} of the examples kept back were left to judge it, and "
            f"{MIN_HELD_OUT} are needed. Add more, and retrain."
        )
    else:
        found += _worse(held_out, "mean", "It scores {} on the examples kept back")
    return [
        *found,
        *_worse(built_in, "found", "It finds {} holdings in the built-in rulings"),
        *_worse(built_in, "clear", "It is sure of {} holdings in the built-in rulings"),
        *_worse(built_in, "stray", "It gives {} stray principles for the built-in rulings", -1),
    ]


def _worse(scores: dict[str, Any], measure: str, finding: str, better: int = 1) -> list[str]:
    new, active = scores["new"][measure], scores["active"][measure]
    is_worse = better * (new - active) < 0
    return [f"{finding.format(new)}, and the active version {active}."] * is_worse
