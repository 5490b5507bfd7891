"""What the remedies are called, and how they rank."""

from enum import IntEnum

from rulings.german.rules import either

_FIRST_PART = r"[A-ZÄÖÜ][a-zäöüß]{2,30}?"  # of a compound, as "Anschlussrevision"

# It takes a ruling to a higher court.
KINDS_OF_APPEAL = "Revision|Berufung|Beschwerde|Rechtsbeschwerde|Rekurs"  # without compounds
NAMED_APPEAL = either(
    KINDS_OF_APPEAL,
    rf"{_FIRST_PART}(?:revision|beschwerde|rekurs)|(?:Hilfsa|A)nschlu(?:ss|ß)berufung",
)
APPEAL = either(NAMED_APPEAL, "Rechtsmittel")
# It goes back to the court that has ruled.
OBJECTION = either(f"{_FIRST_PART}rüge", "Erinnerung|Gegenvorstellung")
# An appeal or anything else that is brought before a court, also in the plural.
REMEDY = (
    either(
        APPEAL, "Klage|Rüge|Antr[aä]g|Erinnerung|Vorlage", rf"{_FIRST_PART}(?:klage|rüge|antr[aä]g)"
    )
    + "(?:e?n|e)?"
)


class Rank(IntEnum):
    """A Tenor also disposes of the remedies below its own, which do not count."""

    ACTION = 0
    SOME_APPEAL = 1  # "das Rechtsmittel", or a ruling that is changed
    ON_THE_FACTS = 2
    ON_THE_LAW = 3
    LEAVE = 4  # to appeal
    CONSTITUTIONAL = 5


# As a Tenor or a verdict names them: declined, and with the capital that OCR may lose.
_QUALIFIED = r"(?:(?:sofortige|weitere|außerordentliche)n? ){0,2}"
NAMES_BY_RANK = {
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
