"""What each order of a Tenor says: which remedy it is about, whose it is, and how it fares."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from rulings.german.clauses import main_verb
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, in_clause, one_of, opening_too, some_words, whole
from rulings.law.courts import COURT_WORD
from rulings.record.parties import WHOSE
from rulings.ruling import Sentence


class Rank(IntEnum):
    """A Tenor also disposes of the remedies below its own, which do not count."""

    ACTION = 0
    SOME_APPEAL = 1  # "das Rechtsmittel", or a ruling that is changed
    ON_THE_FACTS = 2
    ON_THE_LAW = 3
    LEAVE = 4  # to appeal
    CONSTITUTIONAL = 5


class Named(NamedTuple):
    rank: Rank
    name: str  # as written
    whose: str | None  # "des Klägers"


@dataclass(frozen=True, slots=True)
class Decision:
    rank: Rank
    name: str | None  # of the remedy, as written
    whose: str | None  # "des Klägers"
    succeeds: bool
    in_part: bool  # "im Übrigen", "soweit"
    sentence: Sentence


COUNTERCLAIM = "Widerklage"
_QUALIFIED = r"(?:(?:sofortige|weitere|außerordentliche)n? ){0,2}"
_NAMES = {
    Rank.CONSTITUTIONAL: r"(?:Kommunal|Individual)?(?:[Vv]erfassungs|(?<=Individual))beschwerden?",
    Rank.LEAVE: r"Nichtzulassungsbeschwerden?|Zulassungsantr[aä]ge?s?"
    r"|Beschwerden?(?=[^;]{0,100}? Nichtzulassung)"
    r"|Antr[aä]ge?s?(?=[^;]{0,100}? Zulassung der"
    r"|[^;]{0,80}? die (?:Berufung|Beschwerde|\w*[Rr]evision)"
    r"[^;]{0,300} zuzulassen)",
    Rank.ON_THE_LAW: r"\w*[Rr]evision(?:en|srekurs(?:es?)?)?|\w*[Rr]echtsbeschwerden?"
    r"|Nichtigkeitsbeschwerden?",
    Rank.ON_THE_FACTS: rf"{_QUALIFIED}\w*(?:[Bb]erufung(?:en)?|[Bb]eschwerden?|Rekurs(?:es?)?)",
    Rank.SOME_APPEAL: r"Rechtsmittel[ns]?",
    Rank.ACTION: r"\w*(?:[Kk]lagen?|[Aa]ntr[aä]g(?:e[ns]?|s)?|(?:R|sr)ügen?|[Gg]esuche?|begehren)"
    r"|Erinnerung(?:en)?|Gegenvorstellung(?:en)?|Einspruch|Eingabe|Widerspruch",
}
REMEDY = Rule(
    rf"\b(?=[A-Zswa])(?:{'|'.join(f'(?P<{rank.name}>{name})' for rank, name in _NAMES.items())})\b"
    rf"(?: (?P<whose>{WHOSE}))?",
    matches=["Die sofortige Beschwerde des Schuldners", "Der Antrag auf Zulassung der Berufung"],
    rejects=["Die Kosten des Berufungsverfahrens trägt der Kläger."],
)
_JOINED = re.compile(
    r"(?:(?: wird| bleibt)? abgewiesen)?,? (?:und|sowie) (?:auf |wird )?d(?:ie|as|er) "
    r"(?:weiter ?gehenden? )?|, die | und (?=Widerklage)"
    r"| auf Wiedereinsetzung [^,;]{0,200}? (?:und|sowie) (?:\d\. )?(?:die|seine|ihre) "
)
_THE_REST = re.compile(r"[Ww]eiter ?gehenden? (?:[^,;]{0,60} betreffenden? )?$")
_UPON = Rule(
    rf"{opening_too('auf')} (?:die|das|den|seine|ihre|deren) {some_words(4)}"
    r"(?=\w*(?:evision|eschwerde|erufung|ekurs|rinnerung|üge|inspruch)(?:e?n)?\b|Rechtsmittel\b)",
    matches=["Auf die sofortige Beschwerde wird der Beschluss geändert."],
    rejects=["Der Streitwert wird auf die Hälfte festgesetzt."],
)
_FAILS = Rule(
    whole(
        r"(?:zurück|ab) ?gewiesen|verworfen|abgelehnt|versagt|abgewiesen",
        r"nicht (?:zur Entscheidung )?(?:angenommen|eingetreten)|(?:keine|nicht) Folge gegeben",
        r"(?:bleibt|bleiben) (?:ohne Erfolg|erfolglos)|(?:ist|sind) (?:unzulässig|unbegründet)",
        r"keine[n]? (?:Veranlassung|Anlass)",
        # At the EGMR. Of a part alone, the Tenor goes on to the merits of the rest.
        r"(?:(?<=eschwerde )|(?<=eschwerden ))(?:(?:wird|werden|einstimmig|mehrheitlich) ){0,2}"
        r"für unzulässig",
    )
    + r"(?! (?:worden|hat|wurde))",
    matches=["Die Klage wird abgewiesen.", "Auf die Beschwerde wird nicht eingetreten."],
    rejects=["soweit die Klage abgewiesen worden ist"],
)
_REJECTING = Rule(
    rf"(?:{opening_too('unter')}|bei(?= [^,.]{{0,30}} im [Üü]brigen)) "
    r"(?:\w+ ){0,2}(?:Zurückweisung|Verwerfung|Abweisung|Ablehnung"
    r"|(?P<action>(?:Klage?|Antrags)ab(?:weisung|lehnung)))\b(?=(?P<what>.{0,90}))",
    matches=["unter Zurückweisung der Berufung im Übrigen", "unter Klageabweisung im Übrigen"],
    rejects=["unter Aufhebung des Bescheids"],
)
_ALTERED = r"(?:aufgehoben|(?:ab)?geändert|neu ?gefa(?:ss|ß)t|ergänzt|zurückverwiesen)"
_ALTERING = r"(?:[Uu]nter|[Ii]n) (?:\w+ )?(?:Abänderung|Änderung|Aufhebung)"
_RULING = r"(?:[Uu]rteile?s?|[Bb]eschl[uü](?:ss|ß)(?:es?)?|Gerichtsbescheide?s?|Erkenntnis)\b"
_ALTERS_RULING = Rule(
    rf"{_RULING}.{{0,400}}?\b{_ALTERED}",
    rf"{_ALTERING} (?:de[sr]|von) .{{0,80}}?{_RULING}",
    rf"Entscheid(?:ung)? de[sr] {some_words(3)}{COURT_WORD}.{{0,200}}?\b{_ALTERED}",
    r"\bzurückverwiesen",
    matches=["Das Urteil des Landgerichts wird geändert.", "Unter Abänderung des Beschlusses"],
    rejects=["Der Bescheid wird aufgehoben."],
)
_OF_NO_LOWER_COURT = Rule(
    rf"^Der Beschlu(?:ss|ß) de[rs] (?!.{{0,60}}?(?:[Gg]ericht|[Kk]ammer|{COURT_WORD}))",
    r"^D\w+ (?:Versäumnisurteil|Vollstreckungsbescheid) (?!.*Senat).{0,150} und die Klage",
    r"^(?:Der|Unter \w+ des) (?:Planfeststellungs|Vergabe|Rats|Umlegungs|Gesellschafter)beschl",
    r"^Auf den Widerspruch |^Der Beschlu(?:ss|ß) (?:der Kammer vom|. einstweilige Verfügung)",
    matches=["Der Beschluss der Kommission wird aufgehoben."],
    rejects=["Der Beschluss des Amtsgerichts wird aufgehoben."],
)
_SUCCEEDS = Rule(
    whole(
        _ALTERED,
        one_of("""
            stattgegeben gutgeheissen verurteilt verpflichtet wiederhergestellt untersagt aufgegeben
            verboten verletzt verletzen verstoßen festgestellt bewilligt gewährt angeordnet
        """),
        r"Folge gegeben|wieder hergestellt|(?:dem Grunde nach )?gerechtfertigt",
        r"Vollziehung [^;]{0,200}?ausgesetzt|außer Vollzug gesetzt",
        r"für (?:\w+ )?(?:nichtig|unwirksam|ungültig|unzulässig) erklärt",
        r"(?:ist|sind|war|waren) [^;]{0,200}?(?:rechtswidrig|unwirksam|nichtig|unvereinbar)",
    ),
    _ALTERING,
    matches=["Der Beklagte wird verurteilt.", "Die Sperrerklärung ist rechtswidrig."],
    rejects=["Das Verfahren wird eingestellt."],
)
# In camera, the court declares whether files may be kept back.
_FOUND_LAWFUL = Rule(
    r"(?:Verweigerung|Weigerung|Sperrerklärung).{0,500}?\b(?:rechtmäßig|nicht rechtswidrig)\b",
    r"\b(?:nicht verletzt|keine Verletzung)\b",
    matches=["Es wird festgestellt, dass die Verweigerung der Vorlage rechtmäßig ist."],
    rejects=["Die Verweigerung der Vorlage ist rechtswidrig."],
)
LEAVE_GIVEN = Rule(
    r"\b(?:\w*[Rr]evision|Berufung|\w*[Bb]eschwerde)\b(?:(?!\bnicht\b)[^;]){0,400}?\bzugelassen\b"
    r"(?! (?:worden|hat|wurde))",
    matches=["Die Berufung gegen das Urteil wird zugelassen."],
    rejects=["Die Revision wird nicht zugelassen."],
)
IN_PART = Rule(
    r"[Ww]eiter ?gehend|[Ii]m [Üü]brigen|[Üü]brigen? |[Ww]eiteren? (?:Revision|Rechtsm|Klage)",
    r"[Ss]oweit|[Hh]insichtlich|teilweise|[Aa]nsonsten|[Dd]arüber ?hinaus",
    matches=["Die weiter gehende Revision wird verworfen."],
    rejects=["Die Revision wird verworfen."],
)
_ONLY_RESTATES = Rule(
    r"mit de[rn] (?:\w+ )?Maßgabe|(?<! und zur )[Kk]larstell|klargestellt|berichtigt",
    matches=["Die Revision wird mit der Maßgabe verworfen, dass der Zins entfällt."],
    rejects=["Das Urteil wird geändert und zur Klarstellung neu gefasst."],
)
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
_SIDE_ISSUE = Rule(
    r"Wiedereinsetzung|(?:Proze(?:ss|ß)|Verfahrens)kostenhilfe|Beiordnung|unentgeltlich",
    r"auf (?:Erstattung|Auslagenerstattung)\b.{0,30}Auslagen|Räumungsfrist|Streitwertbegünstigung",
    r"Verfahrenshilfe|Ablehnungsgesuch|Notanwalt|Terminsverlegung",
    r"^Der \w*[Aa]ntrag de[sr] (?:Beklagten|Antragsgegner|Beigeladenen)(?!.*(?:ulass|Berufung))",
    r"^Der Antrag (?:de[sr] \w+ )?auf Zulassung der (?:Sprungr|R)evision wird",
    matches=["Der Antrag auf Prozesskostenhilfe wird abgelehnt."],
    rejects=["Der Antrag wird abgelehnt."],
)
_SUBORDINATE = Rule(
    r"(?:^|,? )(?i:soweit|sofern|insofern als|nachdem)\b[^;]*?(?:,(?= (?:wird|werden|und) )"
    r"|(?<=ist),|(?<=hat),|(?<=sind),|(?<=wurde),|(?<=haben),|(?=;)|$)",
    r", (?:(?:mit|durch|in|von) )?(?:de[mnr]|die|das|welche[mnrs]?) [^,;]{0,400}"
    r" (?:wird|werden|ist|sind|hat|haben|wurden?)(?:,|\.?$)",
    r"(?:,? (?:dass|daß)|, als) (?!unz|unb|offen)[^;]*?"
    r"(?:,(?= (?:als (?:\w+ ){1,2})?(?:zurückgew|verworfen))|(?=;)|$)",
    matches=["Die Beschwerde, soweit sie dazu verpflichtet wird, wird zurückgewiesen."],
    rejects=["Die Revision wird als unbegründet verworfen."],
)
_GRANTS_COUNTERCLAIM = Rule(
    r"[Aa]uf die Widerklage",
    r"^D(?:er|ie) Kläger\w* (?:wird|werden) .{0,60}?verurteilt",
    matches=["Der Kläger wird verurteilt, 500 € zu zahlen."],
    rejects=["Die Beklagte wird verurteilt, an den Kläger 500 € zu zahlen."],
)
_THE_SAME = re.compile(r"Rechtsmittel|(?:deren|dessen|ihrer|seiner) (?:\w+ )?(?:Zurückw|Verwerf)")
_TO_A_SHARE = re.compile(r"dem Grunde nach (?:zu|mit|in Höhe|unter Berücksichtigung eines Mitv)")
_EXCEPT_COSTS = re.compile(r"mit Ausnahme de[rs] (?:Streitwert|Wert|Kosten)\w+")
_GRANTS_REMEDY = re.compile(r"stattgegeben|Folge gegeben|gutgeheissen")
_HYPHENATION = re.compile(r"-(?<=[a-zäöü]-)(?=[a-zäöü])")  # left over from a line's end
_NEXT_ORDER = re.compile(
    r"; |, (?=im [Üü]brigen )| und (?=im [Üü]brigen )| [b-e]\) (?=auf die Revision)"
    r"|(?:(?<=aufgehoben)|(?<=geändert)|(?<=verwiesen)) ?(?:,| und) (?=d\w+ weiter ?gehende)"
)
_LONGEST_TENOR = 200  # sentences
_LONGEST_SENTENCE = 2000
_SUBJECT = 140  # characters in which an order names what it is about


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
            if _UPON.match(main) or _turns_down_appeal(main):
                merits += _decisions(order, main, sentence)
            elif not _NO_DECISION.search(main):
                is_aside = _SIDE_ISSUE.search(main[:_SUBJECT])
                (aside if is_aside else merits).extend(_decisions(order, main, sentence))
    return merits or aside


def undivided(text: str) -> str:
    return _HYPHENATION.sub("", text)


def named_by(remedy: re.Match[str]) -> Named:
    """Of a match of `REMEDY`."""
    rank = next(rank for rank in Rank if remedy[rank.name])
    *qualities, noun = remedy[rank.name].split()
    name = " ".join((*qualities, noun[0].upper() + noun[1:]))  # OCR may have lost the capital
    return Named(Rank.ON_THE_LAW if "weitere" in name else rank, name, remedy["whose"])


def _before_the_story(tenor: list[Sentence]) -> Iterator[Sentence]:
    """Facts that lack their heading may follow the order on enforcement, and decide nothing."""
    is_closed = False
    for sentence in tenor[:_LONGEST_TENOR]:
        finite = main_verb(sentence.text) if is_closed else None
        if finite and finite.verb.tense == "past":
            return
        is_closed = is_closed or "vorläufig vollstreckbar" in sentence.text
        yield sentence


def _turns_down_appeal(main: str) -> bool:
    remedy = REMEDY.search(main[:30])
    is_appeal = remedy and not remedy[0].startswith(("Antr", "Gesuch", "Ablehn", "Auflösung"))
    return bool(is_appeal and _FAILS.search(main))


def _decisions(order: str, main: str, sentence: Sentence) -> list[Decision]:
    return [
        Decision(rank, name, whose, succeeds, in_part and not is_whole, sentence)
        for passage, unnamed, succeeds, in_part in _verdicts(order, main)
        for rank, name, whose, is_whole in _remedies(passage) or [(unnamed, None, None, False)]
    ]


def _verdicts(order: str, main: str) -> Iterator[tuple[str, Rank, bool, bool]]:
    """The words that name a remedy, its rank if they name none, its success, and if in part."""
    rejecting, upon, fails = _REJECTING.search(main), _UPON.search(main), _FAILS.search(main)
    fails_too = upon and rejecting and rejecting.start() < upon.start()  # named before the success
    alters = not upon and _ALTERS_RULING.search(main) and not _OF_NO_LOWER_COURT.match(main)
    if upon and not (
        fails
        and ("eingetreten" in fails[0] or (not fails_too and REMEDY.search(main[: upon.start()])))
    ):
        yield main[upon.end() :], Rank.SOME_APPEAL, True, False
    elif fails and not (alters and not _ONLY_RESTATES.search(order) and _alters_first(main)):
        rest = main.replace(rejecting[0] + rejecting["what"], " ") if rejecting else main
        yield rest, Rank.ACTION, False, bool(IN_PART.search(order))
    elif alters and not _ONLY_RESTATES.search(order[:_SUBJECT]):
        yield "", Rank.SOME_APPEAL, True, False
    elif _FOUND_LAWFUL.search(order):
        yield "", Rank.ACTION, False, False
    elif _GRANTS_COUNTERCLAIM.search(main):
        yield COUNTERCLAIM, Rank.ACTION, True, False
    elif _SUCCEEDS.search(main):
        granted = main if _GRANTS_REMEDY.search(main) else ""
        yield granted, Rank.ACTION, True, False
        if "teilweise" in granted or _TO_A_SHARE.search(main):
            yield granted, Rank.ACTION, False, True
    for rejecting in _REJECTING.finditer(main):
        # "Auf die Berufung wird das Urteil unter Zurückweisung des Rechtsmittels im Übrigen …"
        is_same = upon and _THE_SAME.search(rejecting[0] + rejecting["what"])
        rejected = main[upon.end() :] if upon and is_same else rejecting["what"]
        yield "" if rejecting["action"] else rejected, Rank.ACTION, False, True


def _alters_first(main: str) -> bool:
    """ "Das Urteil wird geändert und die Klage abgewiesen" is not about the action."""
    remedy, ruling = REMEDY.search(main), re.search(_RULING, main)
    return not remedy or bool(remedy["ACTION"]) or bool(ruling and ruling.start() < remedy.start())


def _remedies(passage: str) -> list[tuple[Rank, str | None, str | None, bool]]:
    """The first remedy that a passage names, and those that are listed with it. Each says whether
    it is meant as a whole, as B's is in "die weitergehende Revision des A und die Revision des B".
    """
    found = []
    match = REMEDY.search(passage)
    while match:
        found.append((*named_by(match), bool(_THE_REST.search(passage[: match.start()]))))
        joined = _JOINED.match(passage, match.end())
        match = REMEDY.match(passage, joined.end()) if joined else None
    names_a_rest = any(is_rest and rank > Rank.ACTION for rank, *_, is_rest in found)
    return [(rank, name, whose, names_a_rest and not rest) for rank, name, whose, rest in found]
