"""Cuts a Tenor into its orders, and leaves out those that decide no remedy."""

from collections.abc import Iterator

from rulings.german.clauses import main_verb
from rulings.german.hyphens import undivided
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, in_clause, some_words
from rulings.law.parties import DEFENDANT
from rulings.record.dispositions import SUBJECT, Decision, decides_appeal, decisions_of
from rulings.ruling import Sentence

# Orders on costs, enforcement and the value in dispute.
_NO_DECISION = Rule(
    r"gegeneinander aufgehoben|Sicherheitsleistung(?!.* ausgesetzt)|vorläufig vollstreckbar",
    r"für notwendig (?:erklärt|zu erklären)",
    r"(?:Urteil|Beschlu).{0,200}(?:wirkungslos|ist unwirksam|für unwirksam)",  # after a settlement
    rf"^{in_clause(90)}(?:Streitwert|Wertfestsetzung|Gegenstandswert|Kostenentscheidung|Kostenausspruch)",
    r"(?:Streitwert|Wert des \w+|Streitwertfestsetzung).{0,300}?(?:festgesetzt|geändert)",
    # What then becomes of the action is the decision.
    r"^D\w+ (?:Versäumnisurteil|Vollstreckungsbescheid|einstweilige Verfügung) (?!.*Senat)"
    r".{0,150}aufgehoben\.$",
    rf"^(?:Die|Von den) {some_words(2)}\w*[Kk]osten\b",
    matches=["Der Beschluss wird geändert: Der Streitwert wird auf 900 Euro festgesetzt."],
    rejects=["Die Berufung wird auf Kosten des Klägers zurückgewiesen."],
)
# After one of these, the rest of the Tenor only tidies up.
_ENDS_UNDECIDED = Rule(
    r"^Das (?:\w*[Vv]erfahren) wird eingestellt\.",
    r"^Es wird festgestellt, dass d\w+ (?:Rechtsstreit|\w*[Vv]erfahren) .{0,300}?unterbrochen ist",
    r"^Es wird festgestellt, dass d\w+ (?:Klage|Antrag|Berufung) .{0,200}?zurückgenommen",
    matches=["Das Verfahren wird eingestellt."],
    rejects=["Das Verfahren wird eingestellt, soweit die Klage zurückgenommen ist."],
)
# The court below was not the one to turn the appeal down (§ 346 StPO), which says nothing of it.
_CLEARS_THE_WAY = Rule(
    r"Der Beschlu(?:ss|ß) .{0,120}, \w+ de[mn] die Revision .{0,260}? verworfen .* aufgeh",
    matches=["Der Beschluss des LG, mit dem die Revision nun verworfen ist, wird aufgehoben."],
    rejects=["Der Beschluss vom 2. Mai wird aufgehoben."],
)
# Motions beside the case, and those of the side that only defends itself.
_SIDE_ISSUE = Rule(
    r"Wiedereinsetzung|(?:Proze(?:ss|ß)|Verfahrens)kostenhilfe|Beiordnung|unentgeltlich",
    r"auf (?:Erstattung|Auslagenerstattung)\b.{0,30}Auslagen|Räumungsfrist|Streitwertbegünstigung",
    r"Verfahrenshilfe|Ablehnungsgesuch|Notanwalt|Terminsverlegung",
    rf"^Der \w*[Aa]ntrag de[sr] (?:{DEFENDANT}|Beigeladenen)(?!.*(?:ulass|Berufung))",
    r"^Der Antrag (?:de[sr] \w+ )?auf Zulassung der (?:Sprungr|R)evision wird",
    matches=["Der Antrag auf Prozesskostenhilfe wird abgelehnt."],
    rejects=["Der Antrag wird abgelehnt."],
)
# Clauses whose verbs are not the order's: a limit, a relative clause, or what is declared.
_SUBORDINATE = Rule(
    r"(?:^|,? )(?i:soweit|sofern|insofern als|nachdem)\b[^;]*?(?:,(?= (?:wird|werden|und) )"
    r"|(?<=ist),|(?<=hat),|(?<=sind),|(?<=wurde),|(?<=haben),|(?<=betrifft)(?:,| [-–])|(?=;)|$)",
    r", (?:(?:mit|durch|in|von) )?(?:de[mnr]|die|das|welche[mnrs]?) [^,;]{0,400}"
    r" (?:wird|werden|ist|sind|hat|haben|wurden?)(?:,|\.?$)",
    r"(?:,? (?:dass|daß)|, als) (?!unz|unb|offen)[^;]*?"
    r"(?:,(?= (?:als (?:\w+ ){1,2})?(?:zurückgew|verworfen))|(?=;)|$)",
    matches=["Die Beschwerde, soweit sie dazu verpflichtet wird, wird zurückgewiesen."],
    rejects=["Die Revision wird als unbegründet verworfen."],
)
_EXCEPT_COSTS = Rule(
    r"mit Ausnahme de[rs] (?:Streitwert|Wert|Kosten)\w+",
    matches=["Das Urteil wird mit Ausnahme der Kostenentscheidung aufgehoben."],
    rejects=["Das Urteil wird mit Ausnahme der Feststellungen aufgehoben."],
)
_NEXT_ORDER = Rule(
    r"; |(?:,| und) (?=im [Üü]brigen )",
    r" [b-e]\) (?=auf die Revision)",
    r"(?:(?<=aufgehoben)|(?<=geändert)|(?<=verwiesen)) ?(?:,| und) (?=d\w+ weiter ?gehende)",
    matches=[
        "Das Urteil wird geändert, im Übrigen bleibt es bestehen.",
        "Das Urteil wird aufgehoben und die weitergehende Revision verworfen.",
    ],
    rejects=["Das Urteil wird aufgehoben und die Sache zurückverwiesen."],
)
_LONGEST_TENOR = 200  # sentences
_LONGEST_SENTENCE = 2000


def decisions_in(tenor: list[Sentence]) -> list[Decision]:
    """Those on the merits. Those on legal aid and the like count only where there are no others."""
    merits: list[Decision] = []
    aside: list[Decision] = []
    orders = [(s, s.text[:_LONGEST_SENTENCE]) for s in _before_the_story(tenor)]
    if orders and _ENDS_UNDECIDED.match(orders[0][1]):
        return []
    for (sentence, text), (_, following) in zip(orders, [*orders[1:], (None, "")], strict=False):
        if text.endswith(":") and following.startswith("Der Streitwert"):
            continue
        for order in _NEXT_ORDER.split(undivided(without_parentheses(text))):
            main = _SUBORDINATE.sub("", _EXCEPT_COSTS.sub("", order))
            if _CLEARS_THE_WAY.match(order):
                continue
            if decides_appeal(main):
                merits += decisions_of(order, main, sentence)
            elif not _NO_DECISION.search(main):
                is_aside = _SIDE_ISSUE.search(main[:SUBJECT])
                (aside if is_aside else merits).extend(decisions_of(order, main, sentence))
    return merits or aside


def _before_the_story(tenor: list[Sentence]) -> Iterator[Sentence]:
    """Facts that lack their heading may follow the order on enforcement, and decide nothing."""
    is_closed = False
    for sentence in tenor[:_LONGEST_TENOR]:
        finite = main_verb(sentence.text) if is_closed else None
        if finite and finite.verb.tense == "past":
            return
        is_closed = is_closed or "vorläufig vollstreckbar" in sentence.text
        yield sentence
