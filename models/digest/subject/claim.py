"""The subject of a ruling that does not tell its facts: from the claim that its reasons examine."""

from models.digest.case import Case
from models.digest.concepts import Concept
from models.digest.parties import name_of
from models.digest.phrases import read_phrase, tokens_of
from models.digest.sentences import SETS_ASIDE, edited
from models.digest.shortening import trimmed
from models.digest.subject.forms import PARTY
from models.digest.subject.statement import Subject, matter_in
from models.summarizer import Passage
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, in_clause, some_words
from rulings.ruling import Sentence

_CLAIMANT = r"(?:Kläger|Antragsteller)(?:in|s|n|innen)?\b"
_CLAIM = Rule(
    r"\b(?P<kind>(?:[A-ZÄÖÜ]\w+a|A)nspr(?:uch|üche))(?:e?s|n)?\b"
    rf"(?: (?:de[sr]|gegen(?:über)? d\w+) {some_words(1)}{PARTY}(?: zu \d\)?)?){{0,2}}"
    r"(?: (?:aus|nach|gemäß) §[^;]{1,70}?[A-Z](?= (?:auf|wegen) ))?"
    r"(?= (?P<rest>(?:auf|wegen) .{0,200})|\W)",
    matches=["Ein Anspruch des Klägers aus § 812 BGB auf Rückzahlung besteht."],
    rejects=["Die Klage ist begründet."],
)
_IS_THE_CLAIMANTS = Rule(
    rf"nspr\w+ de[sr] {_CLAIMANT}|geltend gemachte|[Kk]lage(?:anspruch|forderung)",
    rf"\b[Dd](?:em|er|en) {_CLAIMANT} {some_words(2)}(?:steh|stünd)",
    rf"\b(?:steh|stünd)\w+ d(?:em|er|en) {_CLAIMANT}",
    rf"\b[Dd](?:er|ie) {_CLAIMANT} (?:hat|habe|haben|hätten)\b{in_clause(60)}nspr",
    matches=["Dem Kläger stehe ein Anspruch auf Zahlung zu."],
    rejects=["Der Anspruch des Schuldners auf Lohn ist pfändbar."],
)
_REQUEST = Rule(
    r"(?:^|(?:Antrag|Begehren|Klageziel)s?(?: de[sr] \w+)?, (?:sinngemäß,? )?)"
    r"(?P<request>d(?:en|ie|as|em|er) "
    r"(?:.{0,200}?zu (?:verpflichten|verurteilen|untersagen|aufgeben),|aufschiebende Wirkung)"
    r" .{10,420}? (?:zu \w+en|\w+zu\w+en|\w+ (?:ist|sind|hat|haben|wurden?)))"
    r"(?:[,.]$|, (?:hat|ist|bleibt|war|kann) (?:kein|ohne|Erfolg|nicht|un|zul|begr|nur|in der))",
    matches=[
        "den Antragsgegner zu verpflichten, ihm eine Auskunft zu erteilen,",
        "Der Antrag, die Stadt zu verpflichten, ihm Einsicht zu gewähren, hat Erfolg.",
    ],
    rejects=["den Antrag abzulehnen."],
)
_COUNTERCLAIM = ("Widerklage", "widerklagend", "aufgerechnet", "Anfechtungseinrede")
_HOW_FAR = 30  # sentences
_LONGEST_REQUEST = 70  # words


def claim(case: Case, concept: Concept | None) -> Subject | None:
    """ "Der Kläger macht einen Anspruch auf ... geltend", where a sentence names one as his."""
    for place, sentence in enumerate(case.sentences[:_HOW_FAR]):
        asked = _REQUEST.search(sentence.text) if place <= case.first_verdict else None
        if asked and asked["request"].count(" ") < _LONGEST_REQUEST:
            text = SETS_ASIDE.sub("", edited(f"Beantragt ist, {asked['request']}."))
            return Subject(Passage(text, (sentence,)), matter_in(text, ("",)))
        if "nspr" not in sentence.text or not _IS_THE_CLAIMANTS.search(sentence.text):
            continue
        # What he is granted, or a right in the proceedings, is not what he sues for.
        if " nur ein" in sentence.text or "Gehör" in sentence.text:
            continue
        text = without_parentheses(sentence.text).replace("  ", " ")
        for found in _CLAIM.finditer(text):
            links = trimmed(read_phrase(tokens_of(found["rest"] or "")), 110)
            kind = found["kind"].replace("üche", "uch")
            says_what = any(link.word in case.weights for link in links) or len(links) > 1
            if concept and concept.dispute:  # which says more than the bare kind of claim
                says_what = says_what and len(links) > 1
            elif kind not in ("Anspruch", "Anordnungsanspruch"):
                says_what = says_what or kind in case.weights
            thing = " ".join([kind, *(link.text for link in links)])
            matter = links if len(links) > 1 else read_phrase(tokens_of(thing))
            if says_what and (wording := claiming(case, f"einen {thing}")):
                return Subject(Passage(wording, (sentence,)), matter)
    return None


def claimed_in(case: Case, concept: Concept | None = None) -> Sentence | None:
    """A sentence that shows the claim, of this kind, to be the plaintiff's and nobody else's."""
    counts = case.counts
    is_resisted = (
        counts["Beigeladenen"] > counts["Kläger"] + counts["Klägerin"] + counts["Antragsteller"]
    )
    if is_resisted or any(counts[word] for word in _COUNTERCLAIM):
        return None
    with_claim = (s for s in case.sentences if "nspr" in s.text or "Klageforderung" in s.text)
    his = (s for s in with_claim if _IS_THE_CLAIMANTS.search(s.text))
    return next((s for s in his if not concept or concept.is_named_in(s.text)), None)


def claiming(case: Case, what: str) -> str | None:
    """One asserts a claim, and asks for any other thing."""
    if not (plaintiff := name_of(case, "plaintiff")):
        return None
    if "nspr" in what.partition(" auf ")[0]:
        return (
            f"{plaintiff.nominative} {'machen' if plaintiff.is_plural else 'macht'} {what} geltend."
        )
    return f"{plaintiff.nominative} {'verlangen' if plaintiff.is_plural else 'verlangt'} {what}."
