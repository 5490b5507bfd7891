"""Every code that the service can send has its German words."""

import ast
import re
from functools import cache
from typing import get_args

from models.methods import METHODS
from models.summarizer import Flag
from rulings.ruling import Outcome, Voice
from tests.conftest import ROOT

PACKAGES = ("app", "workers", "models", "rulings")
# The codes that the source works out, and does not write into a call.
COMPUTED = {"not_found", "method_not_allowed", "model_unavailable", "duplicate"}


@cache
def calls():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in files)
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def codes_given_to(callee):
    """The first literal of each such call, if it has a code's form and a text follows it."""
    return {
        argument.value
        for call in calls()
        if re.fullmatch(callee, getattr(call.func, "id", ""))
        for argument in call.args[:-1]
        if isinstance(argument, ast.Constant) and re.fullmatch("[a-z_]+", str(argument.value))
    }


def test_every_error_and_warning_names_its_cause_and_the_way_out(call):
    errors, warnings = codes_given_to(r"Problem|\w+Error") | COMPUTED, codes_given_to("Notice")
    assert {"scan_needs_ocr", "too_long", "no_worker", "unauthorized"} <= errors
    assert "not_the_courts_view" in warnings
    findings = codes_given_to("Finding") | {"review"}
    assert findings <= call("common/labels", "FINDINGS").keys()
    warnings.remove("review")

    for table, codes in [("ERRORS", errors), ("WARNINGS", warnings)]:
        german = call("common/messages", table)
        missing = sorted(codes - german.keys())
        assert not missing, f"add {missing} to app/page/static/common/messages.js"
        assert all(cause and way_out for cause, way_out in german.values())


def test_a_message_names_the_pages_that_the_server_names(call):
    problem = {"code": "illegible_scan", "detail": "OCR could not read pages 2, 5 well enough."}
    assert call("common/notices", "explainError", problem)[0].endswith(
        "schlecht lesbar (Seite 2, 5)."
    )


def test_every_value_of_the_api_has_a_german_label(call):
    assert call("common/labels", "FLAGS").keys() == set(get_args(Flag))
    assert call("common/labels", "VOICES").keys() == set(get_args(Voice)) - {"court"}
    assert all(
        call("common/labels", "outcomeOf", {"outcome": outcome}) for outcome in get_args(Outcome)
    )
    for method in METHODS.values():
        assert not method.shipped or call("common/labels", "methodName", method.name) != method.name
