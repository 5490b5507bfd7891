"""A rule that the court states only to reject it, give it up or keep it from this case.

Whose rule it was can be told in endless ways. The sentence that turns against it has few.
"""

from models.holding.drafting.drafts import Draft
from rulings.german.connectives import has_turn
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, either, in_clause, one_of, some_words, whole
from rulings.ruling import Ruling, Sentence

_A_VIEW = one_of("""
    Ansicht Auffassung Rechtsansicht Rechtsauffassung Meinung Sichtweise Argumentation Auslegung
    Annahme Beurteilung Standpunkt Ansatz
""")
_CASE_LAW = one_of("Rechtsprechung Judikatur Praxis Linie Entscheidung Entscheidungen Urteil")
_ITS_RULES = one_of("Grundsätze Grundsatz Erwägungen Überlegungen Aussage Aussagen Ausführungen")
_THAT = rf"\b(?:[Dd]iese|[Jj]ene)[mnrs]? (?:\w+ )?{either(_A_VIEW, _CASE_LAW, _ITS_RULES)}\b"
_IT = rf"(?:^(?:Das|Dies|Dem|Daran|Hieran|Davon|Hiervon)\b(?! [A-ZÄÖÜ])|^(?:Von |An )?{_THAT})"
_NOT = r"(?<!auch )nicht(?! nur| zu beanstanden| entgegen)"
_FOLLOWS = either(
    "zu folgen|gefolgt|beizutreten|beigetreten|beizupflichten|zuzustimmen|geteilt|zu teilen",
    "überzeugend|zu überzeugen|haltbar|einschlägig|übertragbar|übertragen|fortzuführen",
    "fruchtbar",
)
_GOES_ALONG = one_of("folgt teilt überzeugt überzeugen passt passen")
_WITH_PARTICLE = either(
    *(
        rf"{verb} {in_clause(70)}\b{_NOT} {some_words(2)}{particle}"
        for verb, particle in (
            ("tritt", "bei"),
            ("schließt", "an"),
            ("führt", "fort"),
            ("h[aä]lt(?:en)?", "stand"),
            ("tr(?:ifft|effen)", "zu"),
        )
    )
)
# "Dem" or "diese Ansicht", and then a refusal to go along with it.
_REJECTS = Rule(
    rf"{_IT}{in_clause(90)}\b{_NOT} {some_words(4)}{_FOLLOWS}\b",
    rf"{_IT}{in_clause(40)}\b{_GOES_ALONG} {in_clause(70)}\b{_NOT}[.,:;]",
    rf"^[^,]*?\b{_GOES_ALONG} {some_words(2)}{_THAT}{in_clause(40)}\b{_NOT}[.,:;]",
    rf"{_IT} findet {in_clause(40)}\bkeine (?:Stütze|Grundlage)\b",
    rf"{_IT} {_WITH_PARTICLE}[.,:;]",
    rf"{_IT} (?:ist|sind) (?:(?:jedoch|aber|indes|indessen|allerdings) )?"
    + whole("abzulehnen|unzutreffend|rechtsfehlerhaft|verfehlt|aufzugeben|zu ändern"),
    rf"{_IT} (?:geht {some_words(1)}(?:zu weit|fehl)|verletzt Bundesrecht)\b",
    rf"{_IT} (?:rückt|geht|weicht) (?![^,]*\bnicht\b)(?:er|d\w\w (?:\w+ )?(?:Senat|Kammer)) "
    rf"{some_words(2)}ab\.",
    matches=[
        "Dem ist nicht zu folgen.",
        "Der Senat teilt diese Auffassung nicht.",
        "Diese Rechtsprechung führt der Senat nicht fort.",
        "Diese Praxis ist zu ändern.",
        "Hiervon rückt er ab.",
    ],
    rejects=[
        "Diese Auffassung ist nicht zu beanstanden.",
        "Diese Grundsätze hat das Landgericht nicht beachtet.",
        "Das Landgericht hat sich davon nicht zu überzeugen vermocht.",
        "Hiervon weicht der Senat nicht ab.",
    ],
)
_OF_THIS_CASE = Rule(
    r"^(?:Das|Dies) trifft [^,]*\b(?:hier|vorliegend|auf|für|bei|im) ",
    r"^(?:Daran|Diese[mn] (?:\w+ )?Grunds)\w* .*\bstand\b",
    matches=["Das trifft auf den Kläger nicht zu."],
    rejects=["Das trifft nicht zu."],
)
# The rule stands, but was made for another kind of case.
_DISTINGUISHES = Rule(
    rf"{_THAT}[^,]{{0,90}}\b(?:gilt|gelten) {in_clause(50)}\b{_NOT}[.,]",
    rf"^[^,]*\b(?:gilt|gelten) {_THAT} {some_words(2)}{_NOT}[.,]",
    r"^Der (?:dort|damals|seinerzeit) (?:entschiedene|beurteilte) (?:Fall|Sachverhalt)\b",
    rf"\bÜbertragung {_THAT}[^,]{{0,120}}\b(?:scheidet|verbietet|nicht)\b",
    r"^(?:Die Entscheidung|Das Urteil) ist [^,]*\bnicht einschlägig\b",
    r"^(?:D(?:er|ie|as) dortige|Dort (?:ging|handelte|war|lag|hatte))\b",
    r"^(?:Das dort Gesagte|Jene[rs]? \w+ (?:ist|war) zu)\b",
    r"^(?:Anders als|Im (?:Unterschied|Gegensatz) zu) (?:dort|(?:in )?jene[mr])\b",
    r"^Der (?:Streitfall|vorliegende (?:Fall|Sachverhalt)) (?:liegt|ist) (?:\w+ )?anders\b",
    matches=[
        "Für die Leihe gelten diese Erwägungen nicht.",
        "Eine Übertragung dieser Rechtsprechung auf die Leihe scheidet aus.",
        "Dort ging es um eine Leihe.",
        "Der Streitfall liegt anders.",
    ],
    rejects=["Diese Grundsätze gelten nicht nur für die Leihe.", "So liegt der Streitfall."],
)
# Whatever is denied of "diese Rechtsprechung" counts against it, unless it is known to confirm it.
_SPEAKS_OF_IT = Rule(
    r"^(?:Diese|Jene|(?:Denn|An|Aus|In|Für \w+ \w+) (?:diese|jene))[mnrs]? (?:\w+ )?"
    + "(?!Auslegung)"  # mostly the court's own, which it defends by denying objections
    + whole(_A_VIEW, _CASE_LAW, "Einwand", "Lesart", "Rechtssatz"),
    r"^Mit diese[mr] (?:Argumentation|Einwand|Vorbringen) ",
    r"^D\w\w (?:\w+ )?(?:Senat|Kammer) (?:hält das für|(?:vermag|kann) (?:sich )?dem) ",
    r"^Dem kann .*\b(?:beigepflichtet|zugestimmt|anschließen)\b",
    r"(?:^Das|^Dies|\bsich das) (?=[a-z]).*\b(?:übertragen|übertragbar|vergleichbar)\b",
    r"^Mit eine[mr] solchen .*\bvergleichbar\b",
    matches=["Diese Lesart findet keine Stütze", "Der Senat hält das für falsch"],
    rejects=["Diese Auslegung schadet nicht", "Der Senat hält das Urteil für falsch"],
)
_DENIES = Rule(
    whole(
        r"nicht(?! nur| erst| zuletzt)|nichts|kein\w*|ohne Bedeutung|unzutreffend|falsch|verfehlt"
    ),
    r"\bbetr\w+ (?:\w+ )?(?:ausschließlich|allein|nur|lediglich)\b",
    matches=["Das hilft ihm nicht", "Das Urteil betrifft nur die Leihe"],
    rejects=["Das gilt nicht nur für die Leihe"],
)
_CONFIRMS = Rule(
    "beanstand|entgegen|in (?:Frage|Zweifel)|infrage|[Bb]edenken|[Ff]ehler|widerspr|Widerspruch",
    "beachtet|berücksichtigt|verkannt|gerecht|genüg|ab(?:zu)?(?:weich|rück|geh)|änder|geändert",
    "verst[öo]ß|verletzt|Anlass|Veranlassung|irrig|hängt|überholt|angegriffen|bedarf|bedeutet|führt",
    matches=["Diese Auslegung begegnet keinen Bedenken"],
    rejects=["Diese Auslegung findet keine Stütze"],
)
_GRANTS = Rule(
    r"^(?:Richtig|Zutreffend) (?:ist|daran ist)\b|^Es (?:trifft zu|ist richtig|stimmt), dass",
    whole("Im Ausgangspunkt", "An sich"),
    matches=["Richtig ist, dass ein Bürge haftet.", "An sich haftet ein Bürge."],
    rejects=["Ein Bürge haftet."],
)
_EXPLAINS_IT = Rule(
    r"^(?:Denn|Dafür|Hierfür|Dies|Das(?! [A-ZÄÖÜ]))\b",
    r"^[^,]*\b(?:dies|das) (?=[a-z])[^,]*\bbegründet\b|^Begründet (?:wird|wurde)\b",
    matches=["Er hat dies mit dem Zweck begründet.", "Dafür spreche der Zweck."],
    rejects=["Das Landgericht sieht es anders."],
)
_BRINGS_A_VIEW = Rule(
    whole(_A_VIEW, _CASE_LAW, "[Zz]war", "[Ss]oweit", "[Aa]nders", "[Dd]agegen", "[Dd]emgegenüber"),
    r"gericht|Senat|Kammer|Kläger|Beklagte|Antrag|Revision|eschwerde|Gegen|\bkönnte",
    matches=["Das Landgericht sieht es anders."],
    rejects=["Der Gläubiger braucht Schutz."],
)
_FURTHEST = 3  # sentences from a rule to its rejection


def is_taken_back(ruling: Ruling, draft: Draft) -> bool:
    """Whether a sentence after one of its own turns against that, with only reasons between."""
    for stated in draft.stated:
        for after in ruling.sentences[stated.index + 1 : stated.index + 1 + _FURTHEST]:
            is_next = after.index == stated.index + 1
            if is_next and _sets_aside(stated.text, after.text):
                return True
            if _rejects(after.text if is_next else without_parentheses(after.text)):
                return True
            if after.paragraph != stated.paragraph or not _keeps_to_the_view(after):
                break
    return False


def _keeps_to_the_view(sentence: Sentence) -> bool:
    if has_turn(sentence.text.partition(",")[0]):
        return False
    is_plain = sentence.voice == "court" and not _BRINGS_A_VIEW.search(sentence.text)
    return is_plain or _EXPLAINS_IT.match(sentence.text) is not None


def _sets_aside(rule: str, text: str) -> bool:
    is_turn = _GRANTS.search(rule) and has_turn(text.partition(",")[0])
    return bool(is_turn or _DISTINGUISHES.search(text))


def _rejects(text: str) -> bool:
    clause = text.partition(",")[0]
    if _DENIES.search(clause) and _SPEAKS_OF_IT.search(clause) and not _CONFIRMS.search(clause):
        return True
    return bool(_REJECTS.match(text) and not _OF_THIS_CASE.match(text))
