"""What argues for a rule and is no part of it: its grounds, its authority, a comparison, a stress.

The examples of the public rules are whole phrases: training draws on them.
"""

from collections.abc import Iterator

from rulings.german.asides import CASE_LAW
from rulings.german.clauses import clauses, main_verb, opens_clause, opens_relative_clause
from rulings.german.cuts import Cut
from rulings.german.logic import NEGATIONS
from rulings.german.rules import Rule, either, one_of, opening_too, whole
from rulings.german.verbs import verb
from rulings.german.words import word_set
from rulings.law.norms import find_norms

_CLEAR = rf"(?:{one_of('klaren eindeutigen unmissverständlichen ausdrücklichen')} )"
# Not the bare wording, which the court may go on to correct.
_GROUNDS = either(
    rf"(?:dem|seinem|ihrem) {_CLEAR}(?:Gesetzesw|W)ortlaut",
    r"(?:dem )?(?:Wortlaut(?:,| und| sowie) (?:dem )?)?Sinn und Zweck",
    r"dem (?:Gesetzes|Norm|Regelungs)zweck",
    r"der (?:Gesetzessystematik|gesetzlichen Systematik|gesetzlichen Konzeption)",
    rf"(?:dem {_CLEAR}?Willen|der Konzeption) des Gesetzgebers",
)
GROUND = Rule(
    rf"{opening_too('nach')} {_GROUNDS}"
    r"(?: (?:der (?:Vorschrift|Regelung|Norm|Bestimmung)|des Gesetzes))?"
    r"(?! (?:de[sr]|von|und)\b)(?![^,]* \w*zu ?(?:legen|bestimmen|beurteilen|verstehen|ermitteln))",
    matches=["nach dem eindeutigen Wortlaut", "nach Sinn und Zweck der Vorschrift"],
    rejects=[
        "nach dem Wortlaut",
        "nach Sinn und Zweck des Vertrags",
        "nach Sinn und Zweck auszulegen",
    ],
)
COMPARISON = Rule(
    rf"{opening_too('anders als', 'nicht anders als', 'ebenso wie', 'ähnlich wie')} [^,;–]+?",
    rf"{opening_too('im')} (?:Gegensatz|Unterschied) zu[mr]? [^,;–]+?",
    rf"{opening_too('wie')} auch sonst",
    matches=["anders als im Mietrecht", "ebenso wie ein Pächter", "im Gegensatz zur Leihe"],
    rejects=["wie ein Grundstück"],
)
EVIDENCE = Rule(
    rf"{opening_too('wie')} [^,;–]+? "
    + either(
        one_of("zeigt zeigen belegt belegen verdeutlicht folgt ergibt"),
        rf"{one_of('entschieden betont ausgeführt klargestellt')} hat",
    ),
    rf"{opening_too('im')} Einklang mit [^,;–]+?",
    matches=["wie § 9 BGB zeigt", "wie der Bundesgerichtshof mehrfach betont hat"],
    rejects=["wie es der Vertrag verlangt"],
)
STRESS = Rule(
    one_of("unzweifelhaft zweifellos fraglos selbstverständlich naturgemäß durchaus"),
    one_of("konsequenterweise folgerichtig schlechterdings gleichfalls"),
    "sehr wohl",
    matches=["unzweifelhaft", "durchaus", "konsequenterweise", "sehr wohl"],
    rejects=["eindeutig"],  # often what a rule demands
)

# Not a comparison: in first place it often names the field.
_OPENING = Rule(
    rf"^{either(GROUND, EVIDENCE, STRESS)},? $",
    rf"^Nach (?:der )?{CASE_LAW}(?:, der sich [^,]+ (?:angeschlossen hat|anschließt),)? $",
    rf"^In {CASE_LAW} $",
    matches=["Wie § 9 BGB zeigt, ", "Nach der Rechtsprechung des Senats "],
    rejects=["Anders als im Mietrecht ", "Nach der früheren Rechtsprechung "],
)
_INNER = Rule(
    rf" [-–] {either(GROUND, COMPARISON, EVIDENCE)} [-–](?=[ ,])",
    rf", {either(COMPARISON, EVIDENCE)},(?= )",
    rf" {whole(GROUND, STRESS)}(?= [^,])",
    rf"(?<=\b[Nn]ach) dem {_CLEAR}Wortlaut (?:des|von)(?= (?:§|Art\.) )",
    matches=["Er haftet - anders als ein Erbe - voll.", "Nach dem klaren Wortlaut des § 9 gilt X."],
    rejects=["Er haftet - wenn er erbt - voll.", "Er haftet durchaus."],
)
_NORM_SAYS = Rule(
    r"^Aus (?P<source>(?:§|Art\.).+?) (?:folgt|ergibt sich|ist zu entnehmen), da(?:ss|ß)(?= \w)",
    r"^(?P<subject>(?:§|Art\.).+?) "
    + either(
        "bestimmt",
        "regelt",
        "ordnet an",
        "sieht vor",
        "stellt klar",
        r"ist (?:eindeutig )?zu entnehmen",
    )
    + r", da(?:ss|ß)(?= \w)",
    matches=["§ 9 BGB bestimmt, dass er haftet.", "Aus § 9 BGB folgt, dass er haftet."],
    rejects=["§ 9 BGB setzt voraus, dass er haftet."],
)
_MAKES_IT_MATTER = NEGATIONS | word_set("nur erst schon bereits auch und oder sondern als")


def is_opening_argument(before_verb: str) -> bool:
    return _OPENING.match(before_verb) is not None


def inner_arguments(text: str) -> Iterator[Cut]:
    """Only in the main clause: in a condition, the same words may be what the rule demands."""
    for found in _INNER.finditer(text):
        before = text[: found.start()]
        main = main_verb(before + text[found.end() :])
        in_main = main and len(clauses(f"{before} x")) - 1 == main.clause
        after = clauses(text[found.end() + 1 :])[0].words
        # The second comma may also be the one that opens a clause.
        needs_comma = found[0][-1] == "," and (
            opens_clause(after) or (opens_relative_clause(after) and verb(after[-1]))
        )
        if (
            in_main
            and not needs_comma
            and before.rpartition(" ")[2].lower() not in _MAKES_IT_MATTER
        ):
            yield Cut(*found.span())


def norm_frame(text: str) -> tuple[Cut, int] | None:
    """For "§ 9 BGB bestimmt, dass": where the norm stands, and where the rule begins."""
    if not (found := _NORM_SAYS.match(text)):
        return None
    norm = Cut(*found.span(found.lastgroup or 0))
    cited = find_norms(text[: norm.end])
    is_all_norm = cited and cited[-1].statute_end == norm.end and not main_verb(text[: norm.end])
    return (norm, found.end() + 1) if is_all_norm else None
