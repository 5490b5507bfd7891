"""Every rule of the four packages against its own examples, and the prefilter against `re`."""

import importlib
import random
import re
from pathlib import Path

import pytest

from rulings.german.prefilter import prefilter
from rulings.german.rules import RULES, Rule, in_clause, one_of, opening_too, some_words, whole

ROOT = Path(__file__).parents[3]
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("rulings", "models", "workers", "app")
    for path in sorted((ROOT / package).rglob("*.py"))
    if re.search(r"\bRule\(", path.read_text(encoding="utf-8"))
]


def faults(rule):
    if isinstance(rule.matches, str) or isinstance(rule.rejects, str):
        yield "its examples are not lists"
    if not rule.matches or not rule.rejects:
        yield "it lacks examples"
    yield from (f"misses {text!r}" for text in rule.matches if not rule.search(text))
    yield from (f"matches {text!r}" for text in rule.rejects if rule.regex.search(text))


def test_every_rule_agrees_with_its_examples():
    names = {}
    for module in map(importlib.import_module, MODULES):
        for name, value in vars(module).items():
            names.setdefault(id(value), f"{module.__name__}.{name}")
    found = [
        f"{names.get(id(rule), rule.pattern[:60])}: {fault}"
        for rule in list(RULES)
        for fault in faults(rule)
    ]
    assert not found, "\n".join(found)


def test_every_rule_is_filtered_at_a_texts_start_as_re_would():
    list(map(importlib.import_module, MODULES))
    for rule in list(RULES):
        for text in rule.matches:
            assert bool(rule.match(text)) == bool(rule.regex.match(text)), text


def test_a_wrong_example_is_found():
    rule = Rule("meint", matches=["Er rügt."], rejects=["Er meint."])
    RULES.discard(rule)
    assert list(faults(rule)) == ["misses 'Er rügt.'", "matches 'Er meint.'"]


@pytest.mark.parametrize(
    ("pattern", "passed", "stopped"),
    [
        (whole(one_of("meint rügt trägt sieht hält nimmt geht")), "Er rügt.", "Er gerügt."),
        (rf"\bhält {in_clause(40)}\bstand\b", "Das hält stand.", "Das trifft zu."),
        (rf"{opening_too('nach')} {some_words(2)}Ansicht", "Nach ihrer Ansicht", "Nach ihr"),
        (r"(?i:\w+gericht)", "LANDGERICHT", "Kammer"),
        (r"\bKlägerin\b.*\bhier\b| [A-Z]\. \w+", "an B. aus", "Die Klägerin zahlt."),
        (r"^Zu Recht \w+|\bzutreffend \w+", "Zu Recht gerügt", "Er rügt. Zu Recht also"),
        (r"\bfür\b [^\W\d]+[-\]]\d{1,9}$", "für Ölöfen]12", "dafür Öfen-12"),
        (r"(\w+ haftet|\w+ bürgt) \1", "er haftet er haftet", "er zahlt er zahlt"),
    ],
)
def test_the_prefilter_stops_what_cannot_match(pattern, passed, stopped):
    assert prefilter(pattern)(passed)
    assert not prefilter(pattern)(stopped)


def test_the_prefilter_never_stops_a_match():
    chance = random.Random(1)
    syllables = ["ab", "Ab", "bä", "c", " ", " ", ",", "§", "_", "č", "1", "٣", "\n", "\xa0"]
    atoms = [*syllables, r"\b", r"\B", r"\w", r"\w*", r"\s", "[ac]", "[^a]", "^", "$", r"(?!\w)"]
    atoms += [
        r"(?<!\w)",
        "(?= )",
        "(?<=,)",
        "(?=c| )",
        "(?!c)",
        *(r"\W", r"\S", r"\d", r"\D", r"[^\W\d]", r"[^\w,]", r"[^\s]", r"[\w§-]", "."),
        *("c{2}", "[^,]{0,5}?", r"\w{5,}", "(?>c|ab)", r"\w*+", r"\Z"),
        whole(one_of("ab c cc cab bä a b")),
    ]

    def pattern(depth):
        if not depth:
            return chance.choice(atoms)
        branches = [
            "".join(pattern(chance.randrange(depth)) for _ in range(chance.randint(1, 4)))
            for _ in range(chance.randint(1, 5))
        ]
        opening = chance.choice(["(?:", "(", "(?i:", "(?s:", "(?m:"])
        repeat = chance.choice(["", "", "?", "{1,2}"])
        return f"{opening}{'|'.join(branches)}){repeat}"

    texts = ["".join(chance.choices(syllables, k=chance.randint(1, 7))) for _ in range(300)]
    stopped = 0
    for source in (pattern(2) for _ in range(600)):
        regex, may_match = re.compile(source), prefilter(source)
        for text in texts:
            if not may_match(text):
                stopped += 1
                assert not regex.search(text), (source, text)
    assert stopped > 5000
