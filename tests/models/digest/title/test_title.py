"""The title. All rulings are invented."""

import pytest

from models.digest.case import Case
from models.digest.gist import gist_of
from models.digest.phrases import read_phrase, tokens_of
from models.digest.reasons.ranking import rank
from models.digest.statement import Statement
from models.digest.title.choice import Rated, title_of
from models.digest.title.headings import Heading, headings_of
from models.digest.title.norms import heading_of
from models.summarizer import Passage
from rulings.read import read_text
from tests.models.digest.digests import digest_of


def test_a_relative_clause_names_the_thing_in_the_title():
    opening = "Der Kläger begehrt Zugang zu Akten, die die Wartungsbücher betreffen."
    title = digest_of("VG Köln", "Die Klage wird abgewiesen.", opening).title
    assert title.startswith("Zugang zu Akten über die Wartungsbücher")


def test_a_known_issue_follows_the_thing_in_the_title():
    thing = Heading("Einsicht in die Wartungsbücher", (), {"matter": 1})
    issue = Heading("Betriebs- und Geschäftsgeheimnisse", (), {"issue": 1})
    again = Heading("Wartungsbuch", (), {"term": 1})

    def title(second, apt):
        return title_of([Rated(thing, 0.97, 0.9), Rated(second, apt, 0)])

    assert title(issue, 0.95) == f"{thing.text}: {issue.text}"
    assert title(issue, 0.6) == title(again, 0.95) == thing.text


@pytest.mark.parametrize(
    ("norm", "heading"),
    [
        ("§ 22 Abs. 1 SGB II", "Kosten der Unterkunft und Heizung"),
        ("§ 1571 BGB", "nachehelicher Unterhalt"),
        ("§ 651m BGB", "Reisevertrag"),
        ("§ 91a ZPO", "Kosten nach Erledigung der Hauptsache"),
        ("§ 6 KAG NRW", "Kommunalabgaben"),
        ("§ 242 BGB", None),
    ],
)
def test_a_norm_has_the_heading_of_its_section_range_or_statute(norm, heading):
    assert heading_of(norm) == heading
    assert heading_of(norm, criminal=True) is None


@pytest.mark.parametrize(
    ("sentence", "heading", "wrong"),
    [
        (
            "Streitig ist die Pflicht, die Jugendvertretung von Reisekosten freizustellen.",
            "Jugendvertretung",
            "Jugendvertretung von Reisekosten",
        ),
        (
            "Streitig sind die auf den Anteil bezogenen Müllgebühren.",
            "Müllgebühren",
            "Bezogene Müllgebühren",
        ),
        (
            "Streitig ist die Annahme des Berufungsgerichts zur Müllgebühr.",
            "Müllgebühr",
            "Annahme des Berufungsgerichts",
        ),
    ],
)
def test_a_heading_is_a_phrase_of_its_own_and_names_a_thing(sentence, heading, wrong):
    case = Case.of(read_text(f"Tatbestand\n{sentence}"))
    stated = Statement(
        Passage(sentence, (case.sentences[0],)), read_phrase(tokens_of(sentence), 2)[:2], 0.5
    )
    found = {one.text for one in headings_of(case, gist_of(case, rank(case)), [stated])}
    assert heading in found
    assert wrong not in found
