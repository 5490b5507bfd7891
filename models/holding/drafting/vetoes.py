"""Drafts that are never offered as the court's rule, whatever the ranker makes of them."""

import re
from dataclasses import dataclass

from models.holding.drafting.drafts import LONGEST, Draft
from models.holding.drafting.edits.norms import unnamed_act
from models.holding.drafting.edits.references import points_back
from rulings.german.verbs import PAST, UNREAL
from rulings.german.words import word_set, words


@dataclass(frozen=True)
class _Veto:
    reason: str
    alone: frozenset[str]  # each of these words is enough
    hints: frozenset[str]  # only with one of these is the pattern tried
    pattern: re.Pattern[str]

    def applies(self, text: str, used: set[str]) -> bool:
        if not self.alone.isdisjoint(used):
            return True
        return not self.hints.isdisjoint(used) and self.pattern.search(text) is not None


def _declined(adjectives: str) -> frozenset[str]:
    endings = ("e", "em", "en", "er", "es")
    return frozenset(word + ending for word in adjectives.split() for ending in endings)


_VETOES = (
    _Veto(
        "open question",
        word_set("""
            dahinstehen Dahinstehen dahingestellt offenbleiben offengelassen offenlassen umstritten
            Fraglich Streitig Strittig Offen Zweifelhaft überlegen uneinheitlich
        """),
        word_set("""
            ob Ob offen dahin keiner entschieden entscheiden streitig Frage geklärt einheitlich
            beantwortet fraglich zweifelhaft Zweifel Bedenken
        """),
        re.compile(
            r"offen (?:bleiben|gelassen|lassen)|[Bb]leibt offen|dahin stehen|streitig, ob"
            r"|ist streitig|andere Frage"
            r"|stellt sich (?:\w+ )?die Frage|keiner (?:\w+ )?(?:Entscheidung|Erörterung)"
            r"|nicht (?:\w+ ){0,2}(?:entschieden|geklärt|entscheiden)[.,]|nicht einheitlich"
            r"|unterschiedlich beantwortet|erwogen(?: werden)?, ob"
            r"|(?<!Ist )(?:fraglich|zweifelhaft), ob"
            r"|könnt?en (?:\w+ )?(?:Zweifel|Bedenken) [^,]*bestehen"
            r"|^(?:Ob|Die [^,]*Fragen?, ob) (?!.*(?:anhand|richtet|hängt|beurteil|bestimm|kommt es"
            r"|unerheblich|ohne Be))"
        ),
    ),
    _Veto(
        "someone's view",
        word_set("""
            Ansicht Ansichten Auffassung Auffassungen Rechtsauffassung Schrifttum Gegenauffassung
            Gegenansicht Rechtsansicht Schrifttums Literatur Rechtsliteratur vormals
            Kommentarliteratur Reichsgericht Reichsgerichts vorlegende vorlegenden Vorinstanz OLG
            Vorinstanzen Oberlandesgerichte lautet hM Befürworter
        """),
        word_set("""
            Meinung vertreten Rechtsprechung Senatsrechtsprechung Stimmen M wird werden Verwaltung
            Finanzverwaltung
        """),
        re.compile(
            r"vertreten (?:wird|worden)|(?:bisherige|frühere)[nr]? \w*[Rr]echtsprechung|h\. ?M\."
            r"|sich Stimmen|(?<!ihre )(?<!seine )(?<!öffentliche )(?<!öffentlichen )Meinung\b"
            r"|^Die (?:\w+e )?(?:Rechtsprechung|(?:Finanzv|V)erwaltung) (?:erachtet|hält|sieht"
            r"|vertritt|bejaht|verneint|(?:nimmt|geht|stellt) .* a(?:n|b|us)[,.])"
            r"|w(?:ird|erden) (?:allgemein|überwiegend|teilweise|zum Teil|vielfach|verbreitet)"
            r" [^,]*(?:erachtet|angesehen|angenommen|befürwortet|bejaht|verneint|gehalten)"
        ),
    ),
    _Veto(
        "bound to the case",
        frozenset(),
        word_set("Kosten Kostenentscheidung vom Soweit"),
        re.compile(
            r"(?:Kläger|Beklagte)\w* (?:hat|trägt|haben|tragen) die Kosten|^Die Kostenentscheidung "
            r"|[Vv]ertrag\w* vom \d|Soweit (?:sich )?d(?:er|ie|as) (?:Kläger|Beklagte|Revision"
            r"|\w*[Bb]eschwerde)"
        ),
    ),
    _Veto(
        "bound to the case",
        word_set("""
            hier Hier vorliegend Vorliegend Streitfall Streitfalls Streitfalles Streitjahr oben
            unten Streitjahre Streitjahren Streitjahres Streitzeitraum Streitpatent Streitpatents Rn
            Klagepatent Klagepatents Streitzeitraums Klägerin Strafkammer Generalbundesanwalt
            Revisionen Klägerinnen Antragstellerin Antragsgegnerin Beschwerdeführerin Schuldnerin
            Gläubigerin Arbeitgeberin Revisionserwiderung Beschwerdeerwiderung
            Rechtsbeschwerdebegründung Generalbundesanwalts Streithelferin Zeugin Patentinhaberin
        """)
        | _declined("streitgegenständlich streitbefangen verfahrensgegenständlich klägerisch"),
        word_set("""
            vorliegende vorliegenden Beteiligte Beteiligten Beklagte Beklagten Kläger Recht FG LSG
            vorliegendem vorliegender
            wie wovon worauf Landgericht Landgerichts Landesarbeitsgericht Berufungsgerichts
            Beschwerdegerichts
        """),
        re.compile(
            r"vorliegende[mnr]? (?:Fall|Sache|Verfahren|Rechtsstreit|Art|Konstell|Gestalt"
            r"|Zusammenh)"
            r"|(?:Beklagten?|Kläger|Beteiligten?) zu \d|weiteren? Beteiligte"
            r"|^(?:Zu|Mit) Recht|(?:gericht|FG) hat [^,]*(?:zu|mit) Recht"
            r"|(?:Landgericht|Landesarbeitsgericht|FG|LSG) hat\b"
            r"|(?:Annahme|Würdigung|Erwägung|Beurteilung) des (?:FG|LSG|\w+gerichts), da"
            r"|, (?:wie|wovon|worauf) das (?:\w+gericht|FG|LSG) "
        ),
    ),
    _Veto(
        "only the wording",  # which a court mostly states in order to depart from it
        frozenset(),
        word_set("Wortlaut"),
        re.compile(
            r"^Nach (?:dem|seinem|ihrem) Wortlaut (?!und)|^(?:Dem|Seinem|Ihrem) Wortlaut nach"
        ),
    ),
    _Veto(
        "dangling",
        _declined("""
            vorgenannt vorbezeichnet vorstehend letztgenannt erstgenannt zitiert geschildert
            aufgezeigt skizziert
        """),
        word_set("""
            Senatsurteil Senatsbeschluss Senatsentscheidung Urteil genannten genannte aaO
            solchermaßen dergestalt aufgezeigt
        """),
        re.compile(
            r"(?:Senats(?:urteil|beschluss|entscheidung)|Urteil des (?:Senats|Gerichtshofs))\b"
            r"(?! vom| in)|\b[Dd](?:e[mnrs]|ie|as) genannte|aaO|wie aufgezeigt"
            r"|\bd(?:e[mnrs]|ie|as) (?:solchermaßen|dergestalt)"
        ),
    ),
)
_INITIAL = re.compile(
    r" [A-HJ-UWYZ](?<=[a-z] .)(?<!Teil .)(?<!Anlage .)\.? (?:AG|GmbH|KG|[a-zäöü]{3})"
)
_NOT_PRESENT = PAST | UNREAL
_SENTENCE = re.compile(r'[A-ZÄÖÜ§„"][^?]*\.["“]?')
# A heading without a full stop, before the first sentence under it.
_RUNS_INTO_ONE = re.compile(
    r"[a-zäöüß](?<!das)(?<!de[ms]) (?:Ob|Der|Die|Das|Eine?|Wenn|Nach|Bei|Für) [a-zA-ZÄÖÜ]"
)
_QUOTATION_MARK = re.compile('[„“”"]')
_CONCEDES = re.compile(r"(?<!und )\b[Zz]war\b|\bmag\b|^Wohl [a-z]")
_TURNS = re.compile(r"\b(?:aber|jedoch|doch|indes|indessen|allerdings|gleichwohl|dennoch)\b")


def veto(draft: Draft) -> str | None:
    """Why the draft is no principle, if it is none."""
    text = draft.text
    if len(text) > LONGEST or not _SENTENCE.fullmatch(text) or _RUNS_INTO_ONE.search(text):
        return "no sentence"
    if len(_QUOTATION_MARK.findall(text)) % 2:
        return "part of a quotation"
    used = set(words(text))
    for rule in _VETOES:
        if rule.applies(text, used):
            return rule.reason
    if _INITIAL.search(text):
        return "bound to the case"
    if not used.isdisjoint(("zwar", "Zwar", "mag", "Wohl")):
        conceded = _CONCEDES.search(text)
        if conceded and not _TURNS.search(text, conceded.end()):
            return "concession without its turn"
    if _is_hypothetical(draft.sentences[0]):
        return "hypothetical"
    return "dangling" if points_back(draft.sentences[0]) or unnamed_act(text) else None


def _is_hypothetical(text: str) -> bool:
    """ "Zahlt er, führte das zu ...": what would follow if the court were wrong."""
    first, *later = text.split(", ")
    verbs = {clause.removeprefix("so ").partition(" ")[0] for clause in later}
    return not UNREAL.isdisjoint(words(first.lower())) or not verbs.isdisjoint(_NOT_PRESENT)
