"""Drops connectives, asides and frames, and mends the word order. Where it cannot, they stay."""

from models.holding.drafting.edits.word_order import WordOrder
from rulings.german.asides import inner_asides, opening_aside
from rulings.german.clauses import finite_at
from rulings.german.connectives import conjunction_end, inner_connectives, opening_connective
from rulings.german.cuts import without
from rulings.german.frames import frame_end, last_verbs
from rulings.german.rules import Rule, one_of
from rulings.german.words import PREPOSITIONS, capitalized

_MAY_BE_RELATIVE = Rule(  # then its verb is not that of the dass-clause
    rf", d(?:er|ie|as) {one_of(PREPOSITIONS)} [^,]*$",
    matches=["ein Erbe, der ein Geld bezieht, das über dem Betrag "],
    rejects=["ein Erbe, der zahlt, das Geld "],
)


def drop_conjunction(text: str, word_order: WordOrder) -> str:
    end = conjunction_end(text)
    return capitalized(text[end:]) if end else text


def drop_inner_asides(text: str, word_order: WordOrder) -> str:
    return without(text, inner_asides(text))


def drop_inner_connectives(text: str, word_order: WordOrder) -> str:
    return without(text, inner_connectives(text))


def drop_opening_aside(text: str, word_order: WordOrder) -> str:
    return _drop_opening(text, opening_aside(text), word_order)


def drop_opening_connective(text: str, word_order: WordOrder) -> str:
    return _drop_opening(text, opening_connective(text), word_order)


def drop_concession(text: str, word_order: WordOrder) -> str:
    """For a rule whose turn follows in a sentence of its own: "zwar" would only announce that."""
    if " mag " in text:
        return text
    if text.startswith("Zwar "):
        return _drop_opening(text, "Zwar", word_order)
    before, found, after = text.partition(" zwar")
    is_concession = found and "," not in before and not before.endswith(" und")
    return before + after if is_concession and after[:1] in " ," else text


def strip_frame(text: str, word_order: WordOrder) -> str:
    """Turns "Daraus folgt, dass er haftet" into a main clause."""
    end = frame_end(text)
    if not end:
        return text
    rule = text[end:].removeprefix(" ")
    if text[end - 1] == ":":
        return capitalized(rule)
    verbs = last_verbs(rule)
    if not verbs or _MAY_BE_RELATIVE.search(rule[: verbs[0].start]):
        return text
    for last in reversed(verbs):
        moved = f"{last.verb.form} " if last.conjunct else ""
        own = f"{rule[last.conjunct : last.start]}{last.verb.particle}".rstrip()
        rule = f"{rule[: last.conjunct]}{moved}{own}{rule[last.end :]}"
    return word_order.main_clause(verbs[0].verb.form, rule) or text


def _drop_opening(text: str, opening: str, word_order: WordOrder) -> str:
    if not opening:
        return text
    clause = text[len(opening) :].lstrip(", ")
    words = clause.partition(",")[0].split()
    verb = finite_at([opening, *words], 1) if words else None
    if not verb or verb.tense not in ("present", "past"):
        return text
    return word_order.main_clause(words[0], clause[len(words[0]) :].removeprefix(" ")) or text
