"""Drafts that are never offered as the court's rule, whatever the ranker makes of them."""

import re

from models.holding.drafts import Draft
from models.holding.edits.references import points_back

_BOUND_TO_THE_CASE = re.compile(
    r"\b(?:[Hh]ier|[Vv]orliegend|vorliegenden (?:Fall\w*|Sache|Verfahren\w*|Rechtsstreit\w*)"
    r"|Streit(?:fall|jahr|patent|zeitraum)\w*|Klagepatent\w*|streitgegenständlich\w*"
    r"|Kläger(?:in|innen)|Antrag(?:steller|sgegner)in|Beschwerdeführerin|Schuldnerin"
    r"|(?:Beklagten?|Klägers?|Beteiligten?) zu \d|weiteren? Beteiligten?|Urteilsgründe\b.{0,3}$"
    r"|angefochtenen? (?:Urteil|Beschluss|Entscheidung|Bescheid)\w* (?:hält|ist|kann)|oben|unten)\b"
)
_LEAVES_OPEN = re.compile(
    r"dahinstehen|dahingestellt|offen ?(?:bleiben|gelassen|lassen)|dahin stehen|[Bb]leibt offen|umstritten|streitig, ob|Frage(?: \w+){0,2}, ob"
    r"|nicht (?:zu )?entscheiden|nicht einheitlich|(?:erwogen|erörtert|überlegen)\b|\?"
    r"|keiner (?:\w+ )?Entscheidung|nicht (?:\w+ ){0,2}(?:entschieden|geklärt|zu entscheiden)[.,]"
    r"|unterschiedlich (?:beurteilt|beantwortet)|^(?:Fraglich|Streitig|Strittig|Offen|Zweifelhaft)"
)
_ASKS = re.compile(
    r"Ob (?!.*(?:richtet|hängt|beurteil|bestimm|kommt es|unerheblich|ohne Be|entscheidet))"
)
_NAMES_A_VIEW = re.compile(
    r"(?:Meinung|Ansicht|[Aa]uffassung)(?:en)?\b|Schrifttum|[Ll]iteratur\b|\bStimmen, |h\. ?M\."
    r"|vertreten (?:wird|worden)|(?:bisherige|frühere)[nr]? \w*[Rr]echtsprechung|vormals"
    r"|Reichsgericht|vorlegende[nr]? |Vorinstanz|\bOLG\b|Oberlandesgerichte\b|\blautet\b"
)
_CONCEDES = re.compile(r"(?<!und )\b[Zz]war\b|\bmag\b")
_STARTS = re.compile(r'[A-ZÄÖÜ§„"]')
_TURNS = re.compile(r"\b(?:aber|jedoch|doch|indes|indessen|allerdings|gleichwohl|dennoch)\b")


def veto(draft: Draft) -> str | None:
    """Why the draft is no principle, if it is none."""
    text = draft.text
    if not text.endswith((".", '."', ".“")) or not _STARTS.match(text):
        return "fragment"
    if _LEAVES_OPEN.search(text) or _ASKS.match(text):
        return "open question"
    if _NAMES_A_VIEW.search(text):
        return "someone's view"
    conceded = _CONCEDES.search(draft.sentences[-1])
    if conceded and not _TURNS.search(draft.sentences[-1], conceded.end()):
        return "concession without its turn"
    if _BOUND_TO_THE_CASE.search(text):
        return "bound to the case"
    if points_back(draft.sentences[0]):
        return "dangling"
    return None
