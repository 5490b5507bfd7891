"""What one order of a Tenor says: which remedy it is about, and how that fares."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulings.german.rules import Rule, one_of, opening_too, some_words, whole
from rulings.law.courts import COURT_WORD
from rulings.law.remedies import APPEAL, NAMED_APPEAL, OBJECTION, Rank
from rulings.record.remedy_names import COUNTERCLAIM, REMEDY, named_by, remedies_named
from rulings.ruling import Sentence


@dataclass(frozen=True, slots=True)
class Decision:
    rank: Rank
    name: str | None  # of the remedy, as written
    whose: str | None  # "des Klägers"
    succeeds: bool
    in_part: bool  # "im Übrigen", "soweit"
    sentence: Sentence


_CONCERNING = r"(?:[^,;]{0,40} betreffenden? )?"
_UPON = Rule(
    rf"{opening_too('auf')} (?:die|das|den|seine|ihre|deren) {_CONCERNING}{some_words(4)}"
    rf"(?=(?i:{APPEAL}|{OBJECTION}|Rüge|Einspruch)(?:e?n)?\b)",
    matches=["Auf die sofortige Beschwerde wird der Beschluss geändert."],
    rejects=["Der Streitwert wird auf die Hälfte festgesetzt.", "Zinsen auf die Bezüge"],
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
_GRANTED = "stattgegeben|Folge gegeben|gutgeheissen"  # said of the remedy itself
_SUCCEEDS = Rule(
    whole(
        _ALTERED,
        _GRANTED,
        one_of("""
            verurteilt verpflichtet wiederhergestellt untersagt aufgegeben
            verboten verletzt verletzen verstoßen festgestellt bewilligt gewährt angeordnet
        """),
        r"wieder hergestellt|(?:dem Grunde nach )?gerechtfertigt",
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
    rf"\b{NAMED_APPEAL}\b(?:(?!\bnicht\b)[^;]){{0,400}}?\bzugelassen\b"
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
_GRANTS_COUNTERCLAIM = Rule(
    r"[Aa]uf die Widerklage",
    r"^D(?:er|ie) Kläger\w* (?:wird|werden) .{0,60}?verurteilt",
    matches=["Der Kläger wird verurteilt, 500 € zu zahlen."],
    rejects=["Die Beklagte wird verurteilt, an den Kläger 500 € zu zahlen."],
)
_THE_SAME = Rule(
    r"Rechtsmittel|(?:deren|dessen|ihrer|seiner) (?:\w+ )?(?:Zurückw|Verwerf)",
    matches=["unter Zurückweisung des Rechtsmittels", "unter deren Verwerfung im Übrigen"],
    rejects=["unter Zurückweisung der Anschlussberufung"],
)
_TO_A_SHARE = Rule(
    r"dem Grunde nach (?:zu|mit|in Höhe|unter Berücksichtigung eines Mitv)",
    matches=["Die Klage ist dem Grunde nach zu 60 % gerechtfertigt."],
    rejects=["Die Klage ist dem Grunde nach gerechtfertigt."],
)
_ANOTHER_REVISION = Rule(
    rf"(?:(?P<upon>auf)|(?<!verworfen),|und|sowie) die {_CONCERNING}(?=Revision)",
    matches=["und die den Angeklagten betreffende Revision der Staatsanwaltschaft"],
    rejects=["und die Kosten der Revision"],
)
_NOBODY = (None, None, False)
SUBJECT = 140  # characters in which an order names what it is about


def decides_appeal(main: str) -> bool:
    if _UPON.match(main):
        return True
    remedy = REMEDY.search(main[:30])
    is_appeal = remedy and not remedy[0].startswith(("Antr", "Gesuch", "Ablehn", "Auflösung"))
    return bool(is_appeal and _FAILS.search(main))


def decisions_of(order: str, main: str, sentence: Sentence) -> list[Decision]:
    """`main` is the order without its subordinate clauses."""
    return [
        Decision(rank, name, whose, succeeds, in_part and not is_whole, sentence)
        for passage, unnamed, succeeds, in_part in _verdicts(order, main)
        for rank, name, whose, is_whole in _all_named(passage, succeeds) or [(unnamed, *_NOBODY)]
    ]


def _all_named(passage: str, succeeds: bool) -> list[tuple[Rank, str | None, str | None, bool]]:
    """Among several accused, a list of appeals is broken by whom each of them concerns."""
    named = remedies_named(passage)
    for joint in _ANOTHER_REVISION.finditer(passage) if named else ():
        found = REMEDY.match(passage, joint.end()) if bool(joint["upon"]) == succeeds else None
        if found and found["whose"] not in (None, *(whose for _, _, whose, _ in named)):
            named.append((*named_by(found), "gehende" in passage))
    return named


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
    elif alters and not _ONLY_RESTATES.search(order[:SUBJECT]):
        yield "", Rank.SOME_APPEAL, True, False
    elif _FOUND_LAWFUL.search(order):
        yield "", Rank.ACTION, False, False
    elif _GRANTS_COUNTERCLAIM.search(main):
        yield COUNTERCLAIM, Rank.ACTION, True, False
    elif _SUCCEEDS.search(main):
        granted = main if re.search(_GRANTED, main) else ""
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
