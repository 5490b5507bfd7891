"""The subject of a ruling that does not tell its facts: from the claim that its reasons examine."""

from models.digest.case import Case
from models.digest.concepts import Concept
from models.digest.parties import name_of
from models.digest.phrases import read_phrase, tokens_of
from models.digest.shortening import trimmed
from models.digest.statement import Statement
from models.digest.subject.forms import PARTY
from models.summarizer import Passage
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, either, in_clause, some_words
from rulings.law.parties import PLAINTIFF
from rulings.ruling import Sentence

_CLAIMANT = rf"{PLAINTIFF}(?:in|s|n|innen)?\b"
_HIS_DUE = either(
    rf"\b[Dd](?:em|er|en) {_CLAIMANT} {some_words(2)}(?:steh|stünd)",
    rf"\b(?:steh|stünd)\w+ d(?:em|er|en) {_CLAIMANT}",
    "geltend gemachte",
)
_CLAIM = Rule(
    r"\b(?P<kind>(?:[A-ZÄÖÜ]\w+a|A)nspr(?:uch|üche))(?:e?s|n)?\b"
    rf"(?: (?:de[sr]|gegen(?:über)? d\w+) {some_words(1)}{PARTY}(?: zu \d\)?)?){{0,2}}"
    r"(?: (?:aus|nach|gemäß) §[^;]{1,70}?[A-Z](?= (?:auf|wegen) ))?"
    r"(?= (?P<rest>(?:auf|wegen) .{0,200})|\W)",
    matches=["Ein Anspruch des Klägers aus § 812 BGB auf Rückzahlung besteht."],
    rejects=["Die Klage ist begründet."],
)
_IS_THE_CLAIMANTS = Rule(
    rf"nspr\w+ de[sr] {_CLAIMANT}|[Kk]lageanspruch|Klageforderung",
    rf"{_HIS_DUE}.{{0,600}}nspr|nspr.{{0,600}}{_HIS_DUE}",
    rf"\b[Dd](?:er|ie) {_CLAIMANT} (?:hat|habe|haben|hätten)\b{in_clause(60)}nspr",
    matches=["Dem Kläger stehe ein Anspruch auf Zahlung zu."],
    rejects=["Der Anspruch des Schuldners auf Lohn ist pfändbar."],
)
_COUNTERCLAIM = ("Widerklage", "widerklagend", "aufgerechnet", "Anfechtungseinrede")
_HOW_FAR = 30  # sentences
_BELIEF = 0.6  # about the share of such statements that the labels call right


def claim(case: Case) -> Statement | None:
    return next(filter(None, (claim_in(case, one) for one in case.sentences[:_HOW_FAR])), None)


def claim_in(case: Case, sentence: Sentence) -> Statement | None:
    """ "Der Kläger macht einen Anspruch auf ... geltend", if the sentence names one as his."""
    if not _IS_THE_CLAIMANTS.search(sentence.text):
        return None
    # What he is granted, or a right in the proceedings, is not what he sues for.
    if " nur ein" in sentence.text or "Gehör" in sentence.text:
        return None
    for found in _CLAIM.finditer(without_parentheses(sentence.text).replace("  ", " ")):
        links = trimmed(read_phrase(tokens_of(found["rest"] or "")), 110)
        says_what = len(links) > 1 or any(link.word in case.weights for link in links)
        thing = " ".join([found["kind"].replace("üche", "uch"), *(link.text for link in links)])
        if says_what and (wording := claiming(case, f"einen {thing}")):
            matter = links if len(links) > 1 else read_phrase(tokens_of(thing))
            return Statement(Passage(wording, (sentence,)), matter, _BELIEF)
    return None


def claimed_in(case: Case, concept: Concept | None = None) -> Sentence | None:
    """A sentence that shows the claim, of this kind, to be the plaintiff's and nobody else's."""
    counts = case.counts
    is_resisted = (
        counts["Beigeladenen"] > counts["Kläger"] + counts["Klägerin"] + counts["Antragsteller"]
    )
    if is_resisted or any(counts[word] for word in _COUNTERCLAIM):
        return None
    his = (s for s in case.sentences if _IS_THE_CLAIMANTS.search(s.text))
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
