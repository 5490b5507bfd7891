"""Neighbours that limit a rule. Without them it would say more than the court did."""

from rulings.german.logic import IF, IF_WORD, NOT
from rulings.german.rules import Rule, either, one_of, opening_too, some_words, whole
from rulings.german.verbs import PAST, UNREAL
from rulings.german.words import word_set, words
from rulings.ruling import Ruling, Sentence

_TURNS = word_set("allerdings jedoch aber indes indessen freilich doch")
_BUT = one_of(_TURNS)
_NOT_OR_ONLY = r"(?:nicht|nur)\b"
_THERE_IS = either("gilt", "gelten", r"besteh\w+", "ist", "sind", r"komm\w+", r"k[aö]nn\w*")
# The opening of a sentence that makes an exception to the one before.
_EXCEPTION = Rule(
    "^(?:(?:Etwas )?[Aa]nderes|Abweichendes) (?:gilt|kann|ergibt|kommt|mag)",
    "^Anders (?:verhält|liegt|ist|kann|sieht|stellt)",
    rf"^(?:Eine )?Ausnahmen? {some_words(4)}{_THERE_IS}",
    rf"^(?:Dies|Das) gilt (?:(?:{_BUT}|dann) )*{_NOT_OR_ONLY}(?! nur)",
    rf"^(?:Allerdings|Jedoch) gilt (?:dies|das) {some_words(1)}{_NOT_OR_ONLY}",
    "^(?:(?:Nur )?[Aa]usnahmsweise|Ausgenommen) ",
    rf"^Voraussetzung {some_words(1)}ist {_BUT}",
    rf"^(?:Dies|Das|Dieser Grundsatz) findet {some_words(1)}(?:s?eine )?Grenzen?\b",
    matches=[
        "Etwas anderes gilt nur, wenn er zustimmt.",
        "Das gilt jedoch nicht für Kaufleute.",
        "Dies findet seine Grenze dort, wo er zustimmt.",
    ],
    rejects=["Das gilt nicht nur für Kaufleute."],
)
_THE_RULE = "(?:[Dd]ies|[Dd]as|[Dd]ieser Grundsatz|[Dd]iese Regel)"
_YET = either(_BUT, "hingegen", "dagegen")
_FROM_IT = opening_too("davon", "hiervon")
# These bear their "nicht" or "anders" rightly, and may open with the case that is excepted.
_EXCEPTS = Rule(
    rf"^(?:Für|Beim?|Im|In|Gegenüber) [^,]{{3,80}} gilt {_THE_RULE} "
    rf"(?:{_YET} )?nicht[.,]",
    rf"^(?:Für|Beim?|Im|In) [^,]{{3,80}} (?:liegt es|verhält es sich|ist es|gilt) "
    rf"(?:(?:{_YET}|etwas) )*[Aa]nder(?:s|es)[.,]",
    rf"^(?:Dieser Grundsatz|Diese Regel) gilt (?:{_BUT} )?nicht\b(?! nur)",
    rf"^(?![^,]*\b{NOT}\b)[^,]*\b{_FROM_IT} "
    r"[^,]*\b(?:ausgenommen|auszunehmen|abzuweichen)\b",
    r"^(?:Dies|Das) steht (?:\w+ )?unter (?:dem Vorbehalt|der Bedingung)\b",
    r"^[^,]{3,80} (?:bilde(?:t|n)|mach(?:t|en)) (?:\w+ )?eine Ausnahme\.",
    rf"^{_FROM_IT} macht [^,]{{3,80}} eine (?:Rück|Unter)?[Aa]usnahme[.,]",
    r"^Eine Ausnahme (?![^,]*\bnicht\b)[^,]{0,120}\b(?:anerkannt|zugelassen|gemacht)[.,]",
    rf"^Eine Einschränkung (?![^,]*\bnicht\b){_THERE_IS} ",
    rf"^Anders als [^,]{{3,80}} gilt {_THE_RULE} [^,]{{0,80}}\bnicht[.,]",
    rf"^(?:Dies|Das) gilt (?:{_YET} )?(?:für|beim?|gegenüber) [^,]{{3,80}} nicht[.,]",
    rf"^Nicht (?:so|gilt {_THE_RULE}) (?:{_YET} )?(?:für|beim?|gegenüber) ",
    rf"^(?:Dies|Das) ist (?:(?:{_YET}|nur|dann) )*anders(?:, {IF_WORD}| bei| für) ",
    rf"^Keine? \w+ (?:besteht|gilt) {_YET} (?:für|beim?|gegenüber) ",
    rf"^(?:Für|Beim?) [^,]{{3,60}} (?:entfällt|entfallen) (?:\w+ ){{1,2}}{_YET}\.",
    rf"^(?:D(?:er|ie|as) \w+|Er|Sie) entfällt {_YET} (?:für|beim?|gegenüber) ",
    rf"^(?:{_FROM_IT} abweichend|Abweichend {_FROM_IT}|Ausnahmen von diesem Grundsatz) ",
    rf"^Nicht erfasst (?:ist|sind|wird|werden) (?:{_FROM_IT} )?{_BUT} ",
    matches=[
        "Für Erben gilt dies nicht.",
        "Erben sind davon ausgenommen.",
        "Bei Erben ist es anders.",
        "Hiervon abweichend haften Erben nur für Vorsatz.",
        "Hiervon macht § 9 LRG eine Rückausnahme.",
    ],
    rejects=["Für Erben gilt nichts anderes.", "Erben sind davon nicht ausgenommen."],
)
_NO_EXCEPTION = Rule(
    rf"\b(?:gilt|ergibt sich|kann|ist|verhält es sich|besteht|kommt) {some_words(4)}nicht\b",
    matches=["Anderes ergibt sich auch nicht aus dem Zweck"],
    rejects=["Anderes gilt nur"],
)
_CONDITION = Rule(
    "^(?:Weitere Voraussetzung|Voraussetzung (?:hierfür |dafür )?ist|Vorausgesetzt )",
    "^(?:Dies|Das) (?:wiederum )?setzt (?:wiederum )?voraus",
    rf"^(?:Dies|Das) gilt (?:jedenfalls|zumindest|nach [^,]+ {_NOT_OR_ONLY}(?! nur))",
    matches=["Dies setzt voraus, dass er mahnt.", "Das gilt nach § 767 BGB nicht für Kaufleute."],
    rejects=["Dies gilt auch für Kaufleute."],
)
_REQUIRES = either(
    "(?<!nicht )(?:nur|erst|lediglich|voraus)",
    one_of("muss muß müssen bedarf scheidet scheiden Grenze"),
    r"[Aa]usnahm\w+",
    "(?:[Ee]rforderlich|Voraussetzung[^,]{0,200}) ist",
)
_NARROWS = Rule(
    rf"^[^,]*\b{_REQUIRES}\b",
    rf"^[^,]*, {one_of(IF)} ",
    matches=["Allerdings muss er mahnen.", "Er haftet aber, wenn er zustimmt."],
    rejects=["Er haftet aber nicht nur dafür."],
)
_A_REASON = Rule(
    r"^(?:Denn|(?:Dies|Das) (?:folgt|ergibt sich|entspricht|beruht)|(?:Da|Hier)für spr\w+) ",
    r"^[^,]* nämlich ",
    matches=["Denn er bürgt.", "Das folgt aus dem Zweck.", "Er ist nämlich Bürge."],
    rejects=["Das gilt auch für Erben."],
)
_OF_THE_CASE = word_set("""
    hier vorliegend streitfall kläger klägers klägerin beklagte beklagten angeklagte senat revision
    rüge sache urteil beschwerdeführer
""")
_NO_RULE = _OF_THE_CASE | PAST | UNREAL
_EXTENDS = Rule(
    "^(?:Nichts [Aa]nderes|Das [Gg]leiche|Gleiches|Dasselbe|Entsprechendes) (?:gilt|muss|kann)",
    matches=["Gleiches gilt für den Erben."],
    rejects=["Gleiches Recht gilt für alle."],
)
_SUCH = either("diese[mnr]", "(?:eine[mr] )?solchen")
_LIMITS = Rule(
    f"^(?:Unter|In|Bei) {_SUCH} (?:Umständen|Voraussetzung|F[aä]ll|Sachlage)",
    "^Dann ",
    matches=["In einem solchen Fall ist die Klage aussichtslos."],
    rejects=["In jedem Fall ist sie aussichtslos."],
)
# What follows it in its paragraph is the rule for these cases.
_SETS_APART = Rule(
    rf"^(?:Etwas )?[Aa]nderes (?:gilt|kann) {some_words(3)}(?:für|beim?|i[mn]|gegenüber) ",
    rf"^Anders (?:verhält es sich|liegt es|ist es) {some_words(2)}(?:für|beim?|i[mn]|gegenüber) ",
    r"^(?:(?:Etwas )?[Aa]nderes gilt|Anders (?:verhält es sich|liegt es|ist es))(?: \w+){0,3}, ",
    matches=["Anderes gilt für Erben, die bürgen.", "Anders liegt es aber, wenn er bürgt."],
    rejects=["Anderes folgt nicht aus dem Zweck."],
)
CONCLUDES = Rule(
    whole(opening_too("daher", "deshalb", "danach", "demnach", "damit", "somit", "mithin", "also")),
    whole(opening_too("folglich", "demzufolge"), "Vor diesem Hintergrund", "alledem"),
    matches=["Er haftet daher nicht."],
    rejects=["Er haftet nicht."],
)
_ACCORDING_TO_THAT = Rule(
    whole(opening_too("danach", "hiernach")), matches=["Danach haftet er."], rejects=["Demnach"]
)
_ABSOLUTE = Rule(whole("nur", "stets"), matches=["Er haftet stets."], rejects=["Er haftet."])
_BESIDE_THE_POINT = Rule(  # for this case
    "^Es kommt (?:auch )?nicht (?:mehr )?darauf an",
    matches=["Es kommt nicht darauf an, ob er zahlt."],
    rejects=["Es kommt darauf an, ob er zahlt."],
)
_NORM = Rule("§", r"Art\. ", matches=["nach § 767 BGB"], rejects=["Die Art der Schuld"])


def is_exception(text: str) -> bool:
    """ "Anderes gilt nur, wenn" is one. "Anderes folgt auch nicht aus" only confirms the rule."""
    if not _EXCEPTION.match(text):
        return _EXCEPTS.search(text) is not None
    denied = _NO_EXCEPTION.search(text.partition(",")[0])
    return text.startswith(("Dies", "Das", "Allerdings", "Jedoch")) or not denied


def only_gives_a_reason(text: str) -> bool:
    """An exception after it is one to the rule before it."""
    return _A_REASON.match(text) is not None


def adds_condition(text: str) -> bool:
    """To the rule before it: "Dies setzt aber voraus", "Allerdings muss"."""
    if _CONDITION.match(text):
        return True
    used = set(words(text.partition(",")[0].lower()))
    excepts = "ausnahmsweise" in used and used.isdisjoint(("denn", "nur"))
    turns = excepts or not _TURNS.isdisjoint(used)
    return turns and _NO_RULE.isdisjoint(used) and bool(_NARROWS.match(text))


def extends_a_paragraph(ruling: Ruling, sentence: Sentence) -> bool:
    """ "Gleiches gilt" in a new paragraph means the last one's thesis, not its closing reason."""
    paragraph = ruling.paragraphs[sentence.paragraph]
    if sentence is not paragraph.sentences[0] or not _EXTENDS.match(sentence.text):
        return False
    return len(ruling.paragraphs[sentence.paragraph - 1].sentences) > 1


def inherits_limit(sentence: Sentence, edited: str, before: Sentence) -> bool:
    """Whether it holds only within what the sentence before it said, though it does not say so."""
    if _LIMITS.match(before.text) and CONCLUDES.search(sentence.text):
        return True
    is_set_apart = _SETS_APART.match(before.text) and is_exception(before.text)
    if is_set_apart and before.paragraph == sentence.paragraph:
        return True

    def lost(pattern: Rule) -> bool:
        return len(pattern.findall(sentence.text)) > len(pattern.findall(edited))

    if (sentence.text.startswith("Damit ") or _BESIDE_THE_POINT.match(edited)) and lost(CONCLUDES):
        return True
    if _NORM.search(edited):
        return False
    under_a_norm = lost(_ACCORDING_TO_THAT) and _NORM.search(before.text)
    return bool(under_a_norm or (_ABSOLUTE.search(edited) and lost(CONCLUDES)))
