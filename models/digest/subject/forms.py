"""The ways in which a ruling says who wants what."""

from functools import cache
from typing import NamedTuple

from models.digest.common_words import PARTIES
from rulings.german.prefilter import Test, prefilter
from rulings.german.rules import Rule, in_clause, in_sentence, one_of, some_words


class Form(NamedTuple):
    """One way to say it. Its rule ends where the search for the thing in dispute begins."""

    rule: Rule
    name: str
    joiners: tuple[str, ...] = ("",)  # one of these opens the thing in dispute


PARTY = (
    rf"(?:{one_of(PARTIES)}|Schuldner|Gläubiger|\w*[Vv]erwalter|Treuhänder|Betriebsrat|Arbeitgeber"
    r"|klagende \w+|Mandant|Anmelder)(?:in(?:nen)?|n)?\b"
)
PROCEEDINGS = (
    r"(?:\w*[Kk]lage|\w*[Vv]erfahren|Rechtsstreit|Verfassungsbeschwerden?|\w*[Aa]ntrag|Vorlage"
    r"|\w*[Ee]rsuchen|Streit)(?:e?s)?\b"
)
REFERRED = Form(
    Rule(
        r"^(?:Es|D\w+ \w*[Ee]rsuchen) ergeht i(?:m Rahmen|n) (?:\w+ )?"
        r"(?:Rechtsstreit|Klage)\w*",
        matches=["Es ergeht in einem Rechtsstreit zwischen Anna und Bert wegen Pfandes."],
        rejects=["Es ergeht folgender Beschluss."],
    ),
    "referred",
    ("wegen", "über", "betreffend", "bezüglich", "hinsichtlich"),
)
FORMS = (
    Form(
        Rule(
            r"(?<!\bzu )\b(?:streiten|stritten)\b(?! (?:da)?für )",
            r"\bgeht es\b(?=.{0,80} um )",
            matches=["Die Parteien streiten über Urlaub."],
            rejects=["Das Bestreiten genügt nicht.", "Das vermag nicht für ihn zu streiten."],
        ),
        "quarrel",
        ("über", "um"),
    ),
    Form(
        Rule(
            r"^(?:Streitig|Strittig|Umstritten|Im Streit|Streitgegenstand) (?:ist|sind|steh\w+)\b",
            r"^Zwischen den \w+ (?:ist|sind|steht)\b(?=.*\b(?:streitig|umstritten|im Streit)\b)",
            rf"^Gegenstand de[sr] {some_words(1)}{PROCEEDINGS}{in_sentence(40)} (?:ist|sind|war)\b",
            rf"^D(?:er|ie|as) {in_clause(70)}\b{PROCEEDINGS} betr(?:ifft|effen)\b",
            r"^Die (?:Parteien|Beteiligten) führen(?= .*streit)|^Zu entscheiden ist\b",
            matches=["Streitig ist die Höhe der Rente.", "Das Verfahren betrifft eine Abgabe."],
            rejects=[
                "Der Vertrag betrifft ein Grundstück.",
                "Zwischen den Parteien ist das unstreitig.",
            ],
        ),
        "at issue",
    ),
    REFERRED,
    Form(
        Rule(
            r"\b(?:begehr(?:t|en)|verlang(?:t|en)|erstreb(?:t|en)|beanspruch(?:t|en))\b(?![.,] ?$)",
            r"\bforder[tn]\b(?!.* auf[.,])",
            r"\b(?:hat|haben)\b(?=[^,]* (?:begehrt|verlangt)[.,])",
            r"\bmach(?:t|en)\b"
            r"(?=(?>.{0,200}?(?:nspr[uü]ch|rechte?\b|Forderung|ersatz)).* geltend[.,])",
            r"\bverfolg(?:t|en)\b(?=.* weiter\.)",
            matches=["Der Kläger begehrt Urlaub.", "Sie macht Ansprüche auf Lohn geltend."],
            rejects=["Sie macht geltend, er habe gezahlt."],
        ),
        "wants",
    ),
    Form(
        Rule(
            r"\b(?:nimmt|nehmen|hat|haben)\b(?=(?>.{0,200}? (?:auf|wegen) ).{0,300} in Anspruch\b)",
            rf"^D(?:er|ie) {PROCEEDINGS} (?:ist(?= auf .* gerichtet\b)|zielt(?= auf ))",
            r"\bklag(?:t|en)\b(?=.* auf )",
            matches=["Der Kläger nimmt die Beklagte auf Zahlung in Anspruch."],
            rejects=[
                "Der Kläger nimmt den Abzug in Anspruch.",
                "Der Antrag ist auf Zahlung beschränkt.",
            ],
        ),
        "sues",
        ("auf", "wegen"),
    ),
    Form(
        Rule(
            r"\b(?:wende[tn]|wehr(?:t|en)|richte[tn]) sich\b(?=.* gegen )",
            matches=["Die Klägerin wendet sich gegen eine Gebühr."],
            rejects=["Die Frist richtet sich nach dem Gesetz."],
        ),
        "resists",
        ("gegen",),
    ),
    Form(
        Rule(
            r"\bbeantrag(?:t|en)\b(?=(?: sinngemäß| zuletzt| schriftsätzlich)?,(?:$|.* zu ver))",
            matches=["Der Kläger beantragt, die Beklagte zur Zahlung zu verurteilen."],
            rejects=["Der Kläger beantragte Einsicht."],
        ),
        "moves",
        ("", "zur"),
    ),
    Form(
        Rule(
            r"(?:^|(?:Antrag|Begehren|Klageziel)s?(?: de[sr] \w+)?, (?:sinngemäß,? )?)"
            r"(?=d(?:en|ie|as|em|er) "
            r"(?:.{0,200}?zu (?:verpflichten|verurteilen|untersagen|aufgeben),|aufschiebende ))",
            matches=[
                "den Antragsgegner zu verpflichten, ihm eine Auskunft zu erteilen,",
                "Der Antrag, die Stadt zu verpflichten, ihm Einsicht zu gewähren, hat Erfolg.",
            ],
            rejects=["den Antrag abzulehnen."],
        ),
        "request",
    ),
    Form(
        Rule(
            r"\b(?:hat|haben)\b(?= [^,]{0,80}?(?:Klage|Antrag)(?: de[sr] \w+)? "
            r"(?:auf (?!Zulassung)|gegen ))",
            matches=["Das Verwaltungsgericht hat die Klage auf Einsicht abgewiesen."],
            rejects=["Das Verwaltungsgericht hat die Klage abgewiesen."],
        ),
        "sued",
        ("auf", "gegen"),
    ),
    Form(
        Rule(
            r"\b(?:beantrag(?:t|te|ten|en)|begehrten?|verlangten?|bat|baten|ersuchten?)\b",
            r"\b(?:hat|haben|hatte)\b(?=.* beantragt[.,])",
            r"\b(?:stellten?|hat|haben)\b(?=(?>.{0,200}?ntrag auf )(?:.* gestellt|[^,]*\.$))",
            matches=[
                "Im Mai beantragte der Kläger Einsicht in die Akten.",
                "Der Kläger stellte einen Eilantrag auf Auskunft.",
            ],
            rejects=["Der Antrag blieb ohne Erfolg."],
        ),
        "asked",
        ("", "um"),
    ),
)


def form_of(text: str) -> Form | None:
    possible = (form for form, may_match in _filtered() if may_match(text))
    return next((form for form in possible if form.rule.regex.search(text)), None)


@cache
def _filtered() -> list[tuple[Form, Test]]:
    """A form's lookahead stands at its end, so the prefilter can read it as part of the match."""
    return [(form, prefilter(form.rule.pattern.replace("(?=", "(?:"))) for form in FORMS]
