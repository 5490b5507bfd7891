"""What a criminal court below decided, cut to the first offence where the list is long."""

import re

from models.digest.case import Case
from models.digest.edits import tidied
from models.digest.passages import joined
from models.digest.phrases import Link
from models.digest.statement import Statement
from models.digest.subject.offence import after_wegen, most_discussed, offence_in, only_counts_deeds
from models.digest.subject.prosecution import OPENING, acquittal_beside, aim_of_the_appeal
from models.holding.drafting.edits.citations import drop_citations
from models.summarizer import Passage
from rulings.german.rules import Rule, some_words, whole
from rulings.law.courts import COURT
from rulings.record.parties import NAMES
from rulings.ruling import Sentence

_JUDGED = Rule(
    r"\b(?:verurteilte?|freigesprochen|schuldig|verhängte?|angeordnet|eingestellt|zur Last)\b",
    r"\b(?:vorgeworfen|angeklagt)\b",
    r"\bsprach\b.* frei\b|\bGeldbuße\b.* festgesetzt",
    matches=["Das Landgericht hat den Angeklagten wegen Raubes verurteilt."],
    rejects=["Die Revision des Angeklagten hat Erfolg."],
)
_ACCUSED = rf"\b[Dd](?:e[nr]|ie) (?:\w+ )?Angeklagten?(?: {NAMES})?"
_ANYONE = re.compile(rf"\b[Dd](?:en|ie) (?:[a-z]+ ){{0,2}}Angeklagten?(?: {NAMES})?|Mitangeklagte")
_CHARGE = Rule(
    r"\b(?:wegen(?! der )|[Vv]om Vorwurf|von den Vorwürfen) (?:des (?:Vorwurfs|Verdachts) )?"
    r"(?:(?:insgesamt )?\w+ (?:Fällen?|Taten) (?=de[sr] ))?",
    r"\b(?:ist|sind) schuldig,? (?=de[sr] )|(?<=Angeklagte) ist (?=de[sr] .*schuldig)",
    rf"{_ACCUSED} (?:[-–] [^-–]{{0,80}} [-–] )?(?:jeweils )?(?=de[sr] .*schuldig)",
    matches=["Es hat den Angeklagten des Raubes schuldig gesprochen."],
    rejects=["Es hat den Angeklagten freigesprochen."],
)
_WHO = Rule(
    rf"^(?P<court>Das (?:{COURT})) (?P<has>hat(?:te)?) .{{0,120}}?(?P<accused>{_ACCUSED})",
    matches=["Das Landgericht hat den Angeklagten B. verurteilt."],
    rejects=["Es hat den Angeklagten verurteilt."],
)
_PENALTY = Rule(
    rf" zu (?:einer|der) {some_words(1)}\w*[Ss]trafe von \w+ (?:Jahr|Monat|Tagess)\w*"
    r"(?: (?:und )?\w+ Monat\w*)?",
    matches=["Es hat ihn zu einer Freiheitsstrafe von einem Jahr verurteilt."],
    rejects=["Es hat ihn verwarnt."],
)
_MORE_ON_THE_PENALTY = Rule(
    r"Bewährung|Angeklagte|[Ss]trafen? von|solchen von|[Ee]inbez|weiteren? \w*strafe",
    matches=["und ihre Vollstreckung zur Bewährung ausgesetzt"],
    rejects=["und ein Messer eingezogen"],
)
_OTHER_VERDICT = Rule(
    r"[Aa]ngeklagte|verurteilt|freigesprochen|eingestellt",
    matches=["Raubes und den Angeklagten C. wegen Betrugs"],
    rejects=["Raubes und wegen Betrugs"],
)
_BESIDE_THE_CHARGES = Rule(
    r"\([^()]{0,200}\)|wegen (?:\w+ ){0,3}(?:Verfahrens|Verjährung|Ansprüche).*",
    r"\b(?:zur? (?:\S+ ){0,6}?\w*(?:[Ss]trafe|Tagess)|(?:unter|bei) (?:Einbez|Aufl|\w*[Ff]reispr)"
    r"|verurteilt|schuldig).*?(?=wegen |Tateinheit mit |$)",
    matches=["Raubes zu einer Geldstrafe verurteilt"],
    rejects=["Beihilfe zur Untreue"],
)
_AN_OFFENCE = re.compile(r"\b(?!F[aä]ll|Einzelf|Versuch|Form|Variante|Tatv|Urteil)[A-ZÄÖÜ]\w{3}")
_MEASURE = Rule(
    r"\b(?:die|seine|ihre) (Unterbringung in (?:\w+ ){1,2}(?:Krankenhaus|Entziehungsanstalt)"
    r"|(?:Unterbringung in der )?Sicherungsverwahrung)"
    r"(?![^;]{0,200}(?:\bnicht |abge[ls]|vorbehalten|aufrecht|ausgesetzt))[^;]{0,140} angeordnet",
    matches=["Es hat seine Unterbringung in einer Entziehungsanstalt angeordnet."],
    rejects=["Es hat die Sicherungsverwahrung nicht angeordnet."],
)
_GOES_ON = Rule(
    rf"^(?:Es hat|(?:\w+ ){{1,2}}(?:hat (?:es|das)|wurden?)) .*(?:weiteren? \w*strafe|{_MEASURE})",
    matches=["Daneben hat es wegen Betrugs eine weitere Freiheitsstrafe verhängt."],
    rejects=["Den Angeklagten C. hat es zu einer weiteren Freiheitsstrafe verurteilt."],
)
_ONLY_CHARGES = Rule(
    r"^(?!.*(?:verurteil|frei)).*(?:zur Last|vorgeworfen)",
    matches=["Ihm liegt ein Raub zur Last."],
    rejects=["Vom Raub, der ihm zur Last lag, ist er freigesprochen."],
)
# For the court, which an earlier sentence names.
_SAYS_IT = Rule(
    r"^(?:Es|[^,]{0,60} hat es) ",
    matches=["Den Angeklagten B. hat es verurteilt."],
    rejects=["Das Landgericht hat ihn verurteilt."],
)
_ON_THESE_FINDINGS = Rule(
    r"^Auf(?: der Grundlage|grund) dieser \w+ (hat|wurde) d(er Angeklagte|as \w+gericht)",
    matches=["Aufgrund dieser Feststellungen hat das Landgericht ihn verurteilt."],
    rejects=["Das Landgericht hat ihn verurteilt."],
)
_ACQUITS_FIRST = Rule(
    r"^(?:(?!verurteilt|schuldig).)*(?:freigesprochen|eingestellt)",
    matches=["Es hat B. freigesprochen und C. verurteilt."],
    rejects=["Es hat C. verurteilt und B. freigesprochen."],
)
_FREES = re.compile("[Ff]rei(?:ge)?spr")
_ACQUITS_ALL = Rule(
    r"^(?!.*(?:verurteil|schuldig|verhäng|angeordnet)).*freigesprochen",
    matches=["Es hat ihn freigesprochen."],
    rejects=["Es hat B. verurteilt und C. freigesprochen."],
)
_TRIED = Rule(
    r"^(?=.*(?:gericht|kammer)\b).*\b(?:verurteilt|freigesprochen|schuldig gesprochen)\b",
    matches=["Das Landgericht hat ihn wegen Nötigung verurteilt."],
    rejects=["Er ist wegen Nötigung verurteilt."],
)
_AGAIN = Rule(
    whole("[Nn]unmehr|erneut|wiederum|zweiten Rechtsgang|[Nn]ach neuer"),
    matches=["Nunmehr hat das Landgericht ihn verurteilt."],
    rejects=["Das Landgericht hat ihn verurteilt."],
)
_WAS_QUASHED = Rule(
    r"(?:Senat|Bundesgerichtshof)\b.* aufgehoben|\bhob der (?:Senat|Bundesg)",
    matches=["Dieses Urteil hat der Senat aufgehoben."],
    rejects=["Der Haftbefehl wurde aufgehoben."],
)
_OF_A_PERSON = Rule(
    r"Ange(?:klagt|schuldigt)|Beschuldigt|Betroffen|Verurteilt|gericht hat| ihn ",
    matches=["Der Beschuldigte wurde verurteilt."],
    rejects=["Die Einziehung wurde angeordnet."],
)
_SPARE = re.compile('[„“”"]|(?<=wegen) [–-]|(?<=Unterbringung) de[sr] Angeklagten(?= in )')
_IN_PART = 0.5  # the belief in a verdict that is not all of the subject
_LONG, _TOO_LONG = 34, 70  # words


def conviction(case: Case) -> Statement | None:
    """Where the prosecution appeals, with any acquittal on other charges or what it wants."""
    subject = _latest_verdict(case)
    # Before the trial and in the enforcement of a sentence, it is only the background.
    if subject and not (subject.matter and _is_under_review(case, subject)):
        return subject._replace(belief=_IN_PART)
    if not subject or "prosecution" not in case.ruling.metadata.appellants:
        return subject
    is_told = _FREES.search(subject.passage.text)
    more = (None if is_told else acquittal_beside(case, subject)) or aim_of_the_appeal(case)
    return subject._replace(passage=joined(subject.passage, more)) if more else subject


def _is_under_review(case: Case, subject: Statement) -> bool:
    counts, source = case.counts, subject.passage.sources[0]
    is_ordered = case.ruling.paragraphs[source.paragraph].section == "tenor"
    return is_ordered or counts["Angeklagten"] + counts["Betroffenen"] > counts["Verurteilten"]


def _latest_verdict(case: Case) -> Statement | None:
    """The first that names an offence, unless it was quashed and the case tried again."""
    told = case.sentences[:OPENING]
    again = next((n for n in range(1, len(told)) if _is_retrial(told[n - 1].text, told[n].text)), 0)
    orders = [] if case.ruling.metadata.appellants else case.ruling.sentences_in("tenor")[:2]
    for sentences in (orders, told[again : again + 1] * bool(again), told):
        found = list(filter(None, (_verdict(case, sentence) for sentence in sentences)))
        charged = next((n for n, verdict in enumerate(found) if verdict.matter), None)
        if sentences is told and again and charged is not None:
            # The offence is told with the first verdict only.
            latest = Passage(tidied(drop_citations(told[again].text)[0]), (told[again],))
            return found[charged]._replace(passage=joined(found[charged].passage, latest))
        if charged is not None:
            is_only_charged = _ONLY_CHARGES.regex.match(found[charged].passage.text)
            places = {0, charged, min(charged + bool(is_only_charged), len(found) - 1)}
            both = joined(*(found[n].passage for n in sorted(places)))
            is_short = both.text.count(" ") < _TOO_LONG
            return found[charged]._replace(passage=both if is_short else found[0].passage)
    return found[0] if found else None


def _is_retrial(before: str, text: str) -> bool:
    return bool((_AGAIN.search(text) or _WAS_QUASHED.search(before)) and _TRIED.match(text))


def _verdict(case: Case, sentence: Sentence) -> Statement | None:
    if not (_JUDGED.search(sentence.text) and _OF_A_PERSON.regex.search(sentence.text)):
        return None
    sources = case.ruling.sentences[sentence.index :][: 1 + sentence.text.endswith(":")]
    text = tidied(drop_citations(" ".join(source.text for source in sources))[0])
    text = _ON_THESE_FINDINGS.sub(r"D\2 \1", text)
    plain, more, after = _plain(case, text), [], sources[-1].index + 1
    for following in case.ruling.sentences[after : after + 1]:
        if _GOES_ON.match(added := _plain(case, following.text)):
            plain, more = f"{plain} {added}", [following]
    charges = (c for c in _CHARGE.finditer(plain) if not only_counts_deeds(plain[c.end() :]))
    charge = next(charges, None)
    rest = plain[charge.end() :] if charge else ""
    offence, discussed = offence_in(rest), most_discussed(case, rest)
    is_long = more or text.count(" ") > _LONG or not text.endswith(".")
    if is_long and charge and offence and (short := _shortened(plain, charge, offence, discussed)):
        text, sources = short, sources + more
    who = text.count(" ") >= _TOO_LONG and _WHO.regex.match(text)
    if who and _ACQUITS_ALL.regex.match(text):
        text = f"{who['court']} {who['has']} {who['accused']} freigesprochen."
    if text.count(" ") >= _TOO_LONG or not text.endswith(".") or _SAYS_IT.regex.match(text):
        return None
    return Statement(Passage(text, tuple(sources)), discussed or offence, is_verdict=True)


def _plain(case: Case, text: str) -> str:
    """Without a Maßregel that the ruling does not go into."""
    uses = sum(case.counts[word] for word in ("Unterbringung", "Sicherungsverwahrung", "Maßregel"))
    text = _SPARE.sub("", text)
    return text if uses > 2 else _MEASURE.sub("", text)


def _shortened(
    text: str, charge: re.Match[str], offence: list[Link], discussed: list[Link]
) -> str | None:
    who, rest = _WHO.regex.match(text), text[charge.end() :]
    if not who or who.start("accused") > charge.start() or "orwurf" in charge[0]:
        return None
    skipped = text[who.end() : charge.start()].partition("wegen ")[2]  # "mehrerer Taten, darunter"
    if _ACQUITS_FIRST.regex.match(text) or _OTHER_VERDICT.regex.search(skipped):
        return None
    opening = f"{who['court']} {who['has']} {who['accused']} {'zunächst ' * (who['has'] != 'hat')}"
    others = (m.start() for m in _ANYONE.finditer(rest) if not m[0].startswith(who["accused"]))
    own = rest if who["accused"] == "die Angeklagten" else rest[: next(others, None)]
    named = " ".join(link.text for link in offence)
    further = _BESIDE_THE_CHARGES.regex.sub("", f"wegen {own}").replace(f"wegen {named}", "")
    opening += "unter anderem " * bool(skipped or _AN_OFFENCE.search(further))
    measure = "die Angeklagten" not in who["accused"] and _MEASURE.search(own)
    ordered = f" sowie die {measure[1]} angeordnet" if measure else ""
    if not charge[0].startswith("wegen"):
        return f"{opening}{named} schuldig gesprochen{ordered}."
    if "verurteilt" not in text:
        return None
    start = rest.find(" ".join(link.text for link in discussed))
    if start > 0 and not _OTHER_VERDICT.regex.search(rest, 0, start):
        named += f" und wegen {after_wegen(discussed)}"
    # The penalty only where it is this person's for these offences, and all that is said of it.
    penalty = _PENALTY.search(rest)
    beside = text[who.end() :].replace(penalty[0], "", 1) if penalty else ""
    imposed = penalty[0] if penalty and not _MORE_ON_THE_PENALTY.regex.search(beside) else ""
    is_partly = _FREES.search(text) and "ngeklagte" not in text[who.end() :]
    closing = " und im Übrigen freigesprochen" if is_partly else ""
    return f"{opening}{charge[0]}{named}{imposed} verurteilt{closing}{ordered}."
