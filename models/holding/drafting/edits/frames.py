"""Strips a frame such as "Daraus folgt, dass" and turns the rule into a main clause."""

import re

from models.holding.drafting.edits.word_order import WordOrder
from rulings.german.faithfulness import meaning_words
from rulings.german.words import PRESENT, capitalized, word_set

_FILLER = (
    r"(?: (?:bereits|schon|auch|zugleich|weiter|aber|jedoch|allerdings|mehrfach|allgemein|etwa"
    r"|wiederholt|ausdrücklich|insbesondere|umgekehrt|vor allem|unter anderem|zunächst))*"
)
_HIGH_COURT = (
    r"(?:(?:erkennende )?Senat|BGH|BFH|BAG|BSG|BVerwG"
    r"|Bundes(?:gerichtshof|finanzhof|(?:arbeits|sozial|verwaltungs|verfassungs)gericht))"
)
_CASE_LAW = (
    rf"Rechtsprechung(?: des (?:{_HIGH_COURT}|erkennenden Senat)e?s?)?"
    r"(?: und (?:im )?(?:Literatur|Schrifttum|Lehre))?"
)
_COURT_BELOW = r"(?:gerichts?|FG|LSG|LAG|kammer)\b"
_CONCLUSION = (
    r"(?:Daraus|Hieraus) (?:folgt|ergibt sich)|(?:Das|Dies) (?:bedeutet|heißt|hat zur Folge)"
    r"|(?:Hierdurch|Daran|Daraus|Damit) wird deutlich|Grund (?:da|hier)für ist"
    rf"|(?:Dabei|Hierbei|Es) ist{_FILLER} zu (?:beachten|berücksichtigen)"
)
_SETTLED = (
    rf"(?:Es|(?:In|Durch) (?:der |die )?{_CASE_LAW}) ist{_FILLER} (?:anerkannt|geklärt)"
    rf"|(?:Anerkannt|Geklärt) ist(?: (?:in der|durch die) {_CASE_LAW})?"
    rf"|Es entspricht (?:der )?(?:ständige|gefestigte)[nr] {_CASE_LAW}"
    rf"|D(?:er|as) {_HIGH_COURT} hat{_FILLER} (?:entschieden|klargestellt|geklärt|ausgesprochen)"
    rf"|D(?:er|as) {_HIGH_COURT} geht in ständiger Rechtsprechung davon aus"
)
_OWN_VIEW = (
    r"Der Senat (?:ist der (?:Auffassung|Ansicht)|entscheidet(?: die \w*[Ff]rage)? dahin(?:gehend)?"
    r"|(?:folgt|schließt sich) der (?:Auffassung|Ansicht)(?: an)?|stellt klar|weist darauf hin"
    r"|geht (?:(?:entgegen|mit) (?:de[mr] \w+|[^,]+ vertretenen Auffassung) )?davon aus"
    r"|hält daran fest)"
    r"|(?:Ergänzend|Für (?:die|das) (?:neue|weitere) \w+) weist der Senat darauf hin"
    rf"|(?:Die (?:Rechts|Vorlegungs|Streit)?[Ff]rage|Sie) ist{_FILLER} dahin(?:gehend)? zu "
    r"(?:entscheiden|beantworten)"
    r"|(?:Vorzugswürdig|Zutreffend|Richtig) ist(?: \w+)?(?: die (?:Auffassung|Ansicht|Annahme)"
    r"(?: des \w+)?)?"
)
_AGREES = (
    r"(?<!nicht )(?<!wenig )\b"
    r"(?:[Zz]utreffend|[Zz]u Recht|[Mm]it Recht|[Rr]ichtig|[Rr]echtsfehlerfrei)"
)
_ON_THE_COURT_BELOW = (
    r"Dem \w+gericht ist (?:auch )?darin (?:beizutreten|zuzustimmen|beizupflichten|zu folgen)"
    rf"|D(?:as|ie) \w*{_COURT_BELOW} hat{_FILLER} (?:übersehen|verkannt|außer Acht gelassen)"
    rf"|(?=[^,]*{_AGREES})(?![^,]*(?:[Zz]war|Ausgangspunkt|Ansatz|Noch|Zunächst))"
    rf"[^,]{{0,40}}{_COURT_BELOW}[^,]{{0,40}}(?:angenommen|ausgegangen|entschieden|erkannt|gesehen"
    r"|ausgeführt|Ergebnis gelangt|darauf hin|davon aus| an)"
)
_FRAME = re.compile(
    rf"(?:{_CONCLUSION}|{_SETTLED}|{_OWN_VIEW}|{_ON_THE_COURT_BELOW}){_FILLER}"
    r"(?:, (?:dass|daß) |: (?=\w))"
)
_SUBORDINATE = word_set("""
    der die das dem den dessen deren denen welche welcher welches welchem welchen wenn soweit sofern
    weil ob dass daß obwohl solange nachdem bevor um ohne indem falls wer was wie da auch selbst
    sobald wo
""")
_PREFIXES = (
    "entgegen|voraus|zurück|gleich|nach|dar|aus|vor|ein|auf|mit|an|ab|zu|fort|fest|statt|weiter"
)
_SEPARABLE = re.compile(rf"({_PREFIXES})(\w+)")
_VERB_AND = re.compile(r" (?!nicht|ge)[a-zäöüß]+(?:t|e[lr]?n) (?:und|oder|noch|sowie)\b")
_RELATIVE = re.compile(r"\w+ (?:de[mnr]|die|das|denen|deren|dessen|welche[mnrs]?) ")


def strip_frame(text: str, word_order: WordOrder) -> str:
    frame = _FRAME.match(text)
    if not frame or meaning_words(frame[0]):
        return text
    rule = text[frame.end() :]
    if frame[0].endswith(": "):
        return capitalized(rule)
    return _as_main_clause(rule, word_order) or f"Es gilt, dass {rule}"


def _as_main_clause(clause: str, word_order: WordOrder) -> str | None:
    """Moves the verb of a dass-clause forward, unless a second clause shares the "dass"."""
    parts = clause.rstrip(".").split(", ")
    for number, part in enumerate(parts):
        *before, last = part.split() or [""]
        if number and (part.partition(" ")[0] in _SUBORDINATE or _RELATIVE.match(part)):
            continue
        verb, prefix = _finite(last)
        if not verb:
            continue
        tail = parts[number + 1 :]
        if not before or _has_another_verb(before) or not _only_subordinate(tail):
            return None
        rest = ", ".join([*parts[:number], " ".join([*before, *prefix]), *tail])
        return word_order.main_clause(verb, f"{rest}.")
    return None


def _finite(word: str) -> tuple[str | None, list[str]]:
    """A finite verb, and the prefix that stays behind."""
    separable = _SEPARABLE.fullmatch(word)
    if separable and separable[2] in PRESENT:
        return separable[2], [separable[1]]
    return (word if word in PRESENT else None), []


def _has_another_verb(words: list[str]) -> bool:
    return any(_finite(word)[0] for word in words) or bool(_VERB_AND.search(" ".join(words)))


def _only_subordinate(parts: list[str]) -> bool:
    opens_clauses = all(part.partition(" ")[0] in _SUBORDINATE for part in parts)
    return opens_clauses and not any(
        re.search(r"(?:und|oder) da(?:ss|ß) |;", part) for part in parts
    )
