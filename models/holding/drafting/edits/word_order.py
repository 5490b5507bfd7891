"""Puts the finite verb in second place, once the words before it are gone.

"[Daher] ist der Anspruch auf Zahlung verjährt" needs to know where its first phrase ends. Every
German main clause shows that, by where its verb stands, and a small model learns it from them.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from models.holding.networks.convolution import TokenNetwork
from models.holding.networks.word_vectors import WordVectors, token_end
from rulings.german.clauses import (
    COORDINATORS,
    Clause,
    clauses,
    is_infinitive_clause,
    opens_clause,
    opens_relative_clause,
)
from rulings.german.logic import IF
from rulings.german.nouns import belongs_to_noun, governs
from rulings.german.rules import Rule, either, one_of
from rulings.german.verb_lists import SEPARABLE_PREFIXES
from rulings.german.verbs import verb as known_verb
from rulings.german.words import ARTICLES, PREPOSITIONS, capitalized, word_set

SURE, LIKELY, POSSIBLE, DOUBT = 0.9, 0.55, 0.25, 0.15
LONGEST_PHRASE = 48  # words

_WHOLE_PHRASES = word_set("es er sie man dies grundsätzlich regelmäßig")
_OF_ANOTHER_PHRASE = word_set("ihm ihn ihnen hier deshalb insoweit dabei dadurch")
_PARTICLES = SEPARABLE_PREFIXES | {"über", "unter"}
_NEVER_FIRST = word_set("aber und zwar einerseits andererseits - –")
_NEVER_NEXT = word_set("des aber sondern und oder sowie bzw. eines")
_EXISTS_OR_NOT = word_set("scheidet scheiden entfällt entfallen besteht bestehen kommt kommen")
_GROUNDS = ("aufgrund ", "auf Grund ", "wegen ", "infolge ", "kraft ")
_MAY_BE_THE_VERBS = (*_GROUNDS, "nach §", "nach Art.", "gemäß ", "durch ", "mit ", "zu ", "auf ")
# Each first half needs its second before the verb.
_PAIRS = {
    "weder": ("noch",),
    "entweder": ("oder",),
    "sowohl": ("als", "wie"),
}
_GOVERNS = {
    "mit": ("vereinbar", "unvereinbar"),
    "als": ("anfechtbar", "abziehbar", "anzusehen", "statthaft"),
    "auf": ("anwendbar", "anzuwenden"),
    **dict.fromkeys(("nach", "gemäß"), ("nichtig", "anfechtbar", "abgesehen")),
    **dict.fromkeys(("zu", "zum", "zur"), ("geworden",)),
}
_SOMEONE = ("er", "erin", "klagte", "klagten", "gericht", "Revision", "eschwerde", "Senat")
_PARTICIPLE = Rule(
    r" [a-zäöüß]+(?:te|nde|ene|liche|ige|bare)[nmrs]? [A-ZÄÖÜ]",
    matches=["die im Vertrag genannte Frist"],
    rejects=["die im Vertrag"],
)
_SEVERAL_PHRASES = Rule(
    # The second noun may be the subject rather than an attribute.
    r"^(?:de[mn]|eine[mn]) [^,]*?[A-ZÄÖÜ]\w+ (?:der|die|das) (?!\w+(?:en|ung) )",
    r"^[A-ZÄÖÜ]\w+ [A-ZÄÖÜ]\w+$",
    r"^[^,]*(?:[A-ZÄÖÜ]\w+|\d) (?:k?ein(?:e[mn]?)?|die|das|de[mn]) "
    r"(?![^,]*(?:nde|te|ene)[mnrs]? [A-ZÄÖÜ]\w+,?$)",
    r"^zum (?:einen|anderen) [^A-ZÄÖÜ]|…",
    r"^(?:vo[mn]|nach|aus|bei|für|in) [^,]*[A-Z]{2} [a-zäöü]+(?<!t|d|n)e [A-ZÄÖÜ]",  # after a norm
    r"^kein[^,]*,.*,|\b[Zz]\. ?B\.$",
    matches=[
        "von § 9 BGB wichtige Schulden",
        "dem Betrag der Wert",
        "Stiefeltern Ehegatten",
        "nach dem Gesetz ein Kunde",
        "die Verordnung Nr. 9/2003 eine Frist",
    ],
    rejects=["dem Betrag der offenen Kosten"],
)
_CONDITION = Rule(
    rf"^(?:, |(?P<stress>{one_of('nur auch erst selbst jedenfalls')} dann, )|dann, )"
    f"(?={one_of(IF)} )",
    matches=[", wenn er zahlt, der Bürge frei", "nur dann, wenn er zahlt, der Bürge frei"],
    rejects=["der Bürge frei, wenn er zahlt"],
)
_INTERRUPTS = either(one_of(IF), one_of("sobald solange obwohl weil"), "wie(?= sich)")
# No part of the phrase before it, as a relative clause would be.
_INTERRUPTION = Rule(
    rf", (?:{one_of('auch selbst nur erst jedenfalls insbesondere')} )?(?:dann, )?{_INTERRUPTS} ",
    matches=["der Bürge, auch dann, wenn er zahlt,", "der Bürge, sobald er zahlt,"],
    rejects=["der Bürge, der zahlt,"],
)
_BARE_SUBJECT = Rule(
    rf"^(?:d(?:er|ie|as)|eine?) (?:[a-zäöüß]+e[rs]? )?[A-ZÄÖÜ]\w+(?={_INTERRUPTION})",
    rf"^(?:jeder|d(?:er|ie|as) (?=[A-ZÄÖÜ])\w*{one_of(_SOMEONE)}|[A-ZÄÖÜ]\w*(?<!ung)(?<!ungen))"
    r"(?= (?:am \d|nach Maßgabe |im Rahmen |durch § |mit \w+ vom ))",
    matches=["der Bürge, sobald er zahlt, frei", "R am 2. Mai Klage", "jeder nach Maßgabe des § 1"],
    rejects=["der Bürge frei, sobald er zahlt", "die Kündigung am 2. Mai wirksam"],
)
_PREDICATE = Rule(
    r"^(?!e[rs]\b|sie\b|dies\b|da|hier)(?:[a-zäöüß]+ ){0,2}(?:[a-zäöüß]+|(?:ohne|von) [A-Z]\w+)"
    r"(?=, (?:dass|daß|ob) )",
    matches=["zu prüfen, ob er zahlt", "ohne Bedeutung, dass er zahlt"],
    rejects=["es nötig, dass er zahlt", "der Bürge frei, ob er will oder nicht"],
)


@dataclass(frozen=True, eq=False)
class WordOrder:
    reader: TokenNetwork  # scores each token as the first phrase's last, the verb as "none"
    vocabulary: WordVectors

    def main_clause(self, verb: str, rest: str) -> str | None:
        """`rest` with `verb` after its first phrase, or None if that phrase is in doubt."""
        if condition := _CONDITION.match(rest):
            return _after_condition(verb, condition["stress"] or "", rest[condition.end() :])
        if verb == "ist" and (predicate := _PREDICATE.match(rest)):
            return capitalized(f"{predicate[0]} ist{rest[predicate.end() :]}")
        if (
            verb == "ist"
            and rest.startswith(("es ohne ", "es von "))
            and _PREDICATE.match(rest[3:])
        ):
            return self.main_clause(verb, rest[3:])
        if subject := _BARE_SUBJECT.match(rest):
            return capitalized(f"{subject[0]} {verb}{rest[subject.end() :]}")
        words = rest.split()
        if len(words) < 2 or rest.startswith(","):
            return None
        if words[0] == "es," or (words[0] in _WHOLE_PHRASES and words[0] != "es"):
            return capitalized(f"{words[0].rstrip(',')} {verb}{rest[len(words[0].rstrip(',')) :]}")
        clitics = next(n for n, word in enumerate([*words, ""]) if word not in ("es", "sich"))
        verb, words = " ".join([verb, *words[:clitics]]), words[clitics:]
        has_es = rest.startswith("es ")
        # "Bei der Gabe handelt es sich um ..." reads better than "Es handelt sich bei ...".
        may_open = words and (words[0] in PREPOSITIONS or not has_es)
        end = self.first_phrase(question(verb, words)) if may_open else 0
        if end and verb in _EXISTS_OR_NOT and " ".join(words[end:]).startswith(_GROUNDS):
            return None  # "scheidet eine Geltung aufgrund einer Zusage aus": there may be no Zusage
        if end and _can_open(words[:end], words[end:]):
            return capitalized(_with_verb(" ".join(words[:end]), verb, " ".join(words[end:])))
        if verb in ("besteht", "bestehen") and rest.startswith("kein"):
            return f"Es {verb} {rest}"
        return f"Es {verb.split()[0]}{rest.removeprefix('es')}" if has_es else None

    def first_phrase(self, asked: str) -> int:
        """Its length in words, or 0."""
        scores = self.reader.token_scores(self.vocabulary.encode([(asked,)]), self.vocabulary)
        chances = np.exp(scores - np.logaddexp.reduce(scores))
        words, ends = asked.split()[1:], {}
        for token in (-chances).argsort()[:3].tolist():
            end = token_end(asked, token)
            if asked[end : end + 1] == " " and (length := asked.count(" ", 0, end)):
                ends[length] = token
        for length, token in ends.items():
            phrase, rest = words[:length], words[length:]
            # A longer phrase may be clumsy, but one that is cut short can change the meaning.
            likely = chances[token] >= POSSIBLE and chances[1 : token + 1].sum() >= LIKELY
            if chances[token] >= SURE or (likely and not belongs_to_noun(phrase[-1], rest)):
                kept = phrase[: _leaving_the_complement(phrase, rest[0])]
                return _leaving_the_adverbial(kept, {n: chances[t] for n, t in ends.items()})
        return 0


def question(verb: str, words: Sequence[str]) -> str:
    """What the network sees of a clause."""
    return f"{verb.split()[0]} {capitalized(' '.join(words[:LONGEST_PHRASE]))}"


def _with_verb(phrase: str, verb: str, rest: str) -> str:
    """A condition is no part of the phrase before it: "Ein Bürge haftet, wenn ..., nur"."""
    _, *inner = clauses(phrase)
    if not inner and phrase.endswith(","):  # "Der Wortlaut ergibt, dass"
        return f"{phrase[:-1]} {verb}, {rest}"
    if inner and (
        not IF.isdisjoint(inner[0].words[:3]) or _INTERRUPTION.match(phrase, inner[0].start - 2)
    ):
        return f"{phrase[: inner[0].start - 2]} {verb}, {phrase[inner[0].start :]} {rest}"
    return f"{phrase} {verb} {rest}"


def _after_condition(verb: str, stress: str, rest: str) -> str | None:
    """ "[ist], wenn er zahlt, der Bürge frei": the condition is the first phrase."""
    condition, *others = clauses(rest)
    if not others or not known_verb(condition.words[-1]) or opens_clause(others[0].words):
        return None
    if (
        known_verb(others[0].words[-1])
        and others[0].words[0] in ("der", "die", "das")
        and others[1:]
    ):
        return None  # perhaps a relative clause of the condition
    return capitalized(f"{stress}{rest[: others[0].start]}{verb} {rest[others[0].start :]}")


def _can_open(phrase: Sequence[str], rest: Sequence[str]) -> bool:
    """A phrase needs a noun, and must leave no bracket, attribute or clause half done."""
    text = " ".join(phrase)
    head, *inner = clauses(text)
    has_clause = any(opens_clause(part.words) or known_verb(part.words[-1]) for part in inner)
    if not rest or (text.count(",") > 1 and opens_clause(rest) if text[-1] == "," else has_clause):
        return False
    if text[-1] == "," and not inner and opens_relative_clause(rest):
        return False  # it would part a noun from its clause
    return (
        not text.partition(",")[0].islower()
        and phrase[0] not in _NEVER_FIRST
        and rest[0] not in _NEVER_NEXT
        and not _may_be_genitive(phrase, rest)
        and all(any(w in phrase for w in _PAIRS[first]) for first in _PAIRS.keys() & phrase)
        and (not text.startswith("nicht nur") or "sondern" in phrase)
        and text.count("(") <= text.count(")")
        and len(re.findall(r" [-–] ", f" {text} ")) % 2 == 0
        and _OF_ANOTHER_PHRASE.isdisjoint(phrase[:2])
        and not _SEVERAL_PHRASES.match(text)
        and _ends_well(head.words, inner)
        and _closes_its_clauses(inner)
        and sum(map(text.count, '„“”"')) % 2 == 0
        and not rest[0].startswith(("„", '"', "§", "("))
        and not any(_opens_attribute(phrase, place) for place in range(len(phrase) - 1))
    )


def _may_be_genitive(phrase: Sequence[str], rest: Sequence[str]) -> bool:
    """ "die Daten [der von ihm benutzten Wagen]": after a subject, "der" opens no second one."""
    is_subject = phrase[0] in ("der", "die", "das")
    return is_subject and rest[0] == "der" and not PREPOSITIONS.isdisjoint(rest[1:2])


def _ends_well(head: Sequence[str], inner: Sequence[Clause]) -> bool:
    """Before a comma stands the noun that the clause is about, and no part of the predicate."""
    last = head[-1].rstrip(",")
    is_speaker = last.endswith(_SOMEONE) or last[-1:].isupper()  # or a statute
    if inner and inner[0].words[0] in ("dass", "daß") and is_speaker:
        return False  # "[verkennt] die Klägerin, dass": the clause is the verb's
    return not inner or not last.islower() or last.startswith("da") or last.endswith(("e", "en"))


def _closes_its_clauses(inner: Sequence[Clause]) -> bool:
    """Else the main clause has gone on between them: "die Liste, die er führt, Namen nennen,"."""
    waiting = 0  # clauses whose verb is still to come
    for part in inner if len(inner) > 1 else ():
        words = [word.rstrip(",") for word in part.words if word.strip("_,")] or [""]
        if is_infinitive_clause(words):
            continue
        waiting += opens_clause(words) or opens_relative_clause(words)
        if known_verb(words[-1]) or (words[-1].islower() and words[-1].endswith(("t", "te", "en"))):
            if not waiting and words[0] not in COORDINATORS:
                return False
            waiting = max(waiting - 1, 0)
    return not waiting


def _leaving_the_complement(phrase: Sequence[str], following: str) -> int:
    """The phrase's length, without what a lone verb needs: "Die Forderung [auf ihn] über"."""
    for place in range(1, len(phrase) - 1):
        noun, predicates = phrase[place - 1], _GOVERNS.get(phrase[place], ())
        if following.rstrip(",.") in predicates and not governs(noun, phrase[place]):
            return place
        leads_to = phrase[place] in ("in", "auf") and phrase[place + 1] in ("die", "den", "das")
        needs = leads_to or (phrase[place] in PREPOSITIONS and following[:-1] in _PARTICLES)
        is_free = noun.istitle() and not belongs_to_noun(noun, phrase[place:])
        if needs and is_free and following[-1] in ",.":
            return place
    return len(phrase)


def _leaving_the_adverbial(phrase: Sequence[str], chances: Mapping[int, float]) -> int:
    """The length without "[nach § 134 BGB] nichtig". 0 if that may be the noun's or the verb's."""
    is_subject = PREPOSITIONS.isdisjoint(map(str.lower, phrase[:2])) and phrase[-1][-1] != ","
    for place, chance in sorted(chances.items()) if is_subject else ():
        if chance < DOUBT or place >= len(phrase) or governs(phrase[place - 1], phrase[place]):
            continue
        if chance > 2 * DOUBT and phrase[place] in ("nach", "gemäß", "im"):
            return place
        if " ".join(phrase[place:]).startswith(_MAY_BE_THE_VERBS):
            return 0
    return len(phrase)


def _opens_attribute(phrase: Sequence[str], place: int) -> bool:
    """ "die im Vertrag [genannte Frist]": an article whose noun is still to come."""
    if phrase[place] not in ARTICLES or phrase[place + 1] not in PREPOSITIONS:
        return False
    is_relative = any(word.endswith(",") for word in phrase[max(0, place - 2) : place])
    return not is_relative and not _PARTICIPLE.search(" ".join(phrase[place:]))
