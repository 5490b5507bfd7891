"""What the gateway serves for the page."""

import re

import pytest

from tests.app.page.visits import RULING
from tests.conftest import ROOT

COLOUR = re.compile(r"--([\w-]+): #([0-9a-f]{6}|[0-9a-f]{3});")
ON_GROUNDS = {
    "ink": ["paper", "ground", "source", "selected", "official-wash", "bad-wash", "warn-wash"],
    "soft": ["paper", "ground", "bad-wash"],
    "faint": ["paper"],
    "accent": ["paper", "ground", "accent-wash", "on-accent"],
    **{name: [f"{name}-wash"] for name in ("official", "bad", "good", "warn")},
}


def test_the_policy_allows_nothing_but_the_pages_own_files(service):
    policy = service.client.get("/").headers["content-security-policy"]
    sources = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert sources["default-src"] == sources["frame-ancestors"] == "'none'"
    assert sources.pop("require-trusted-types-for") == "'script'"
    assert set(sources.values()) == {"'none'", "'self'"}


@pytest.mark.parametrize("name", ["missing.js", "styles", "..%2Froutes.py", "%00"])
def test_only_static_files_are_served(service, name):
    assert service.client.get(f"/page/static/{name}").json()["code"] == "not_found"


def test_one_reading_gives_the_page_both_summary_and_paragraphs(service):
    def answer(path):
        return service.client.post(path, content=RULING).json() | {"cached": None}

    both = answer("/summarize") | {"paragraphs": answer("/parse")["paragraphs"]}
    assert answer("/page/summarize") == both
    assert service.client.post("/page/summarize", content=RULING).json()["cached"]


def luminance(colour):
    parts = bytes.fromhex(colour if len(colour) == 6 else "".join(digit * 2 for digit in colour))
    linear = [p / 3294.6 if p <= 10 else ((p / 255 + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_has_the_contrast_of_wcag_aa_in_light_and_dark():
    styles = (ROOT / "app/page/static/styles/theme.css").read_text(encoding="utf-8")
    light, dark = styles.split("prefers-color-scheme: dark")
    for scheme in (light, dark):
        colours = {name: luminance(colour) + 0.05 for name, colour in COLOUR.findall(scheme)}
        for text, grounds in ON_GROUNDS.items():
            for ground in grounds:
                darker, lighter = sorted([colours[text], colours[ground]])
                assert lighter / darker >= 4.5, (text, ground)
