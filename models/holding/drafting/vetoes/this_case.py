"""What belongs to this case or this text: by its own words, or by where it stands."""

from models.holding.drafting.drafts import Draft
from models.holding.drafting.limits import CONCLUDES
from rulings.german.logic import IF, IF_WORD
from rulings.german.rules import Rule, either, in_clause, one_of, opening_too, whole
from rulings.german.views import COURT_BELOW, IN_VAIN, OPINION, RIGHTLY, WRONGLY
from rulings.german.words import declined
from rulings.law.courts import LOWER_COURT
from rulings.law.parties import DEFENDANT, PLAINTIFF
from rulings.ruling import Ruling

_HERE = either(
    opening_too("hier", "vorliegend"),
    "Streit(?:fall(?:e?s)?|jahr(?:e[ns]?)?|zeitraums?)",
    "vorliegende[mnr]? (?:Fall|Sache|Verfahren|Rechtsstreit|Art|Konstell|Gestalt|Zusammenh)\\w*",
    "(?:zu (?:entscheidende|beurteilende)n|gegenständlichen|gegebenen) Fall",
    opening_too("fallbezogen", "fallgegenständlich"),
    "(?:Anlass|Revisions|Beschwerde|Ausgangs)fall",
)
# A Leitsatz speaks of "der Kläger" too, but hardly of these.
_ITS_PEOPLE = one_of("""
    Klägerin Klägerinnen Antragstellerin Antragsgegnerin Beschwerdeführerin Schuldnerin Gläubigerin
    Arbeitgeberin Streithelferin Zeugin Patentinhaberin Strafkammer Generalbundesanwalt
    Generalbundesanwalts Insolvenzschuldnerin
""")
_ITS_PAPERS = one_of("""
    Streitpatent Streitpatents Klagepatent Klagepatents Revisionen Revisionserwiderung Rn oben unten
    Beschwerdeerwiderung Rechtsbeschwerdebegründung
""")
_AT_ISSUE = one_of(
    declined("streitgegenständlich streitbefangen verfahrensgegenständlich klägerisch beigeladen")
)
_BEFORE_THE_COURT = one_of(
    "begehrte planfestgestellte gegenständliche angegriffene angefochtene streitige"
)
_COURT_BELOW = either(LOWER_COURT, r"\w+gerichts?")
WORD_OF_THE_CASE = Rule(
    whole(_HERE, _ITS_PEOPLE, _ITS_PAPERS, _AT_ISSUE),
    matches=["Die Klägerin haftet."],
    rejects=["Ein Kläger haftet."],
)
NAMES_THE_CASE = Rule(
    r"\b(?:Beklagten?|Kläger|Beteiligten?|Antrag|Beigeladenen?) zu \d",
    r"\b(?:[Dd]as|de[ms]) beklagten? [A-Z]",
    r"\b[Dd]ie (?:Beklagte|Angeklagte|Beigeladene)\b|\bgegenüber der Beklagten\b",
    r"\bzwischen den Beteiligten (?:\w+ ){0,2}(?:un)?streitig\b",
    r"\bneu(?:e|en)? (?:zur Entscheidung berufenen? )?Tat(?:gericht|richter)\b",
    r"\bweiteren? Beteiligten?\b",
    r"\b(?:\w*[Vv]ertrag\w*|Schreibens?|Bescheide?s?|Antrags?) vom \d",
    r"\bSoweit (?:sich )?d(?:er|ie|as) (?:Kläger|Beklagte|Revision|\w*[Bb]eschwerde)\b",
    rf"^(?:{RIGHTLY}|{WRONGLY}|{IN_VAIN}) \w+ (?:es|das {COURT_BELOW})\b|^(?:Zu|Mit) Recht\b",
    r"^Nach dem Ergebnis der Beweisaufnahme\b",
    rf"\b{LOWER_COURT} hat\b(?![^,.]* \w*zu ?\w+en[,.])",  # but "hat … zu prüfen" is a rule
    rf"\b(?:Annahme|Würdigung|Erwägung|Beurteilung) des {_COURT_BELOW}, da",
    rf"\b(?:Auslegung durch das|mit der Auslegung des) {_COURT_BELOW}\b",
    rf", (?:wie|wovon|worauf) das {_COURT_BELOW} ",
    r"\b(?:[Bb]ei (?:der [^,]{0,40})?summarischer?n?|Eine summarische) Prüfung\b",
    rf"^(?:D(?:e[mnr]|ie|as)|Soweit es sich bei de[mnr]) {_BEFORE_THE_COURT}n? ",
    r"\b[Dd]e[rn] Beigeladenen\b|\bde[mr] begehrten \w+ (?:nicht )?entgegen\.",
    r"^Im Einklang mit Bundesrecht\b|\bFolgenabwägung ergibt\b|\bEntscheidung des Falle?s\b",
    # A name that the court has blacked out.
    r" [A-HJ-UWYZ](?<=[a-z] .)(?<!Teil .)(?<!Anlage .)\.? (?:AG|GmbH|KG|[a-zäöü]{3})",
    r"\bvom \.\.|\*\*\*|\[(?:…|\.\.\.)\]",
    r"\b(?:in dem|im) Verfahren \d+ [A-Z]\w{0,3} \d",
    r"\bwie (?:de[mnr]|die) vorliegenden?\b",
    r"^Nachdem (?:die Beteiligten|die Parteien|der Kläger|der Beklagte|der Antragsteller)\b",
    matches=[
        "Das Landgericht hat die Kosten geteilt.",
        "Das OLG hat die Kosten geteilt.",
        "Rechtsfehlerhaft ist das Beschwerdegericht von einer Frist ausgegangen.",
        "Er zahlt an B. aus.",
        "In einem Fall wie dem vorliegenden haftet er.",
        "Die begehrte Auskunft ist ein Realakt.",
    ],
    rejects=["Ein Kläger muss die Frist wahren.", "Das Finanzgericht hat die Frist zu prüfen."],
)
_PARTICIPLE = r"(?<!zu )(?!\w+zu)(?:[a-zäöü]*ge|be|er|ver|über)[a-zäöüß]{2,}(?:t|en)"
# A rule of their own, as their gaps would multiply the states of the other's prefilter.
REVIEWS_THE_CASE = Rule(
    rf"\b{_COURT_BELOW} (?:hat|ist) {in_clause(200)}\b(?:zu|mit) Recht\b",
    rf"^[^,]{{0,200}} hat das {_COURT_BELOW} {in_clause(200)} \w*ge[a-zäöüß]+t[,.]",
    # It tells what someone has done. The lawgiver's deeds may be the rule.
    rf"^(?!.*\b{IF_WORD}\b|[^,]*geber )[^,]{{3,120}}(?<! und) ha(?:t|ben) "
    rf"(?:(?!\. [A-ZÄÖÜ])[^,]){{0,250}} {_PARTICIPLE}[,.]",
    r"\bwird [^,]*\bzu \w+ haben\b",  # a direction to the court below
    r"§ \d+ [^§,]{0,20}(?:des Vergleichs|der Anleihebedingungen)\b",
    r"\bF(?:alle?|älle|ällen) [^,]{0,12}\d.{0,30} der (?:Urteilsgründe|Anklage)",
    matches=[
        "In den Fällen II. 1 und 3 der Urteilsgründe fehlt es an einer Täuschung.",
        "Bei der Frist hat das Landgericht einen strengen Maßstab angelegt.",
        "Das Gericht wird die Frist zu prüfen haben.",
        "Die Behörde hat eine kurze Frist vorgesehen.",
    ],
    rejects=[
        "Ein Gericht hat die Frist zu prüfen.",
        "Ein Gericht hat den Antrag unverzüglich weiterzugeben.",
        "Zahlt ein Erbe und hat er gebürgt, ist er frei.",
        "Ein Täter hat die Beute erst erlangt, wenn er über sie verfügt.",
    ],
)

_SET_OUT = one_of(
    declined("""
        vorgenannt vorbezeichnet vorstehend letztgenannt erstgenannt zitiert geschildert aufgezeigt
        skizziert
    """)
)
_MENTIONED = either("in Frage stehend", one_of("genannt beschrieben dargestellt dargelegt erwähnt"))
_THE = "[Dd](?:e[mnrs]|ie|as)"
# It refers to what was set out before, or is one half of a list.
POINTS_INTO_THE_RULING = Rule(
    whole(
        _SET_OUT,
        "aaO",
        "wie aufgezeigt",
        "^Vgl",
        "[Nn]ach dem Gesagten",
        "im erforderlichen Sinne?",
    ),
    r"\b(?:Senats(?:urteil|beschluss|entscheidung)|Urteil des (?:Senats|Gerichtshofs))\b"
    r"(?! vom| in)",
    rf"\b{_THE} {_MENTIONED}en? (?!Tatsache)[A-ZÄÖÜ]",
    rf"\b{_THE} (?:solchermaßen|dergestalt)\b",
    r"^(?:Als (?:Erstes|Zweites|Drittes)|Erstens|Zweitens|Drittens)\b",
    r"\bzum einen\b(?!.*\b[Zz]um ander)",
    r"\beinerseits\b(?!.*\b[Aa]nder(?:er)?seits)",
    r"^Für [^,]*, (?:de(?:r|ssen|ren)|die|das) [^,]*, \w+ (?:sich )?daraus (?![^,]*, da(?:ss|ß) )",
    r"^Wie [^,]*\b(?:dargestellt|dargelegt|ausgeführt),",
    matches=["Er haftet in den vorgenannten Fällen.", "Er haftet zum einen für die Kosten."],
    rejects=["Ein Bürge trägt die in § 767 BGB genannten Kosten."],
)

_STANDARDS = "(?:Maßst(?:ab|äben?)|Grundsätzen?|Maßgaben?|Vorgaben|Anforderungen|Kriterien)"
# From here on the court applies its rules: "Gemessen daran", "So liegt es hier".
_TURNS_TO_THE_CASE = Rule(
    rf"^(?:Nach(?: Maßgabe)?|Gemessen an|An|Ausgehend von|(?:Bei|In|Unter) \w+ung) "
    rf"(?:diese[mnrs]|de[mnrs] (?:{_SET_OUT}|{_MENTIONED}en)) {_STANDARDS}s?\b",
    r"^(?:Dies|Das) (?:zugrunde gelegt|vorausgeschickt)\b",
    rf"^(?:Das|Dies|Ein solcher Fall|Solche \w+|Eine? solche[rs]? \w+) \w+ {_HERE}\b[^,]*\.$",
    r"^(?:Gemessen (?:da|hier)ran|(?:Da|Hie)ran gemessen|(?:Da|Hier)von ausgehend)\b",
    r"^So (?:liegt|verhält|ist)\b.*\b(?:hier|vorliegend|Streitfall)\b",
    r"^(?:Im (?:Streitfall|vorliegenden Fall)|Vorliegend|Hier)\b",
    r"^(?:Das|Dies) ist (?:hier|vorliegend|im Streitfall) (?:\w+ )?der Fall\b",
    r"^Nach den (?:\w+ ){0,3}Feststellungen\b",
    rf"^(?:Daran|Hieran) fehlt es\b|^(?:Übertragen|Bezogen|Angewandt|Angewendet) auf den {_HERE}",
    r"^Diese (?:\w+ )?(?:Voraussetzung|Bedingung)(?:en)? (?:ist|sind|lieg(?:t|en)) "
    r"(?:\w+ ){0,4}(?:erfüllt|gegeben|vor)\.",
    rf"^Diese[mn] {_STANDARDS} (?:genüg|entspr|wird|werden|hält|halten)",
    r"^(?:In|Bei|Nach|Unter) \w+ung (?:aller|der gesamten) Umstände des Falle?s\b",
    matches=[
        "Gemessen an diesen Maßstäben haftet er.",
        "So liegt es hier.",
        "Diese Voraussetzungen sind nicht erfüllt.",
        "Diesen Anforderungen genügt die Mahnung nicht.",
    ],
    rejects=["Nach § 767 BGB haftet er."],
)
# It names the cases that it holds for, and so does not take them from this one.
_STATES_ITS_CASES = Rule(
    whole(opening_too(*sorted(IF), "solange", "wer", "es sei denn")),
    whole("grundsätzlich", "regelmäßig", "in der Regel"),
    r", (?:\w+ )?(?:der|die|das|dem|den|denen|dessen|deren) .*\w(?:t|en|ann|uss|ind)[,.]",
    r"^(?!Es |Er )[A-ZÄÖÜ][a-zäöüß]+(?:t|en|ann|uss|ind|ird) (?:d|ein|sich|es)\w* [^,]*, ",
    matches=["Ein Bürge, der mahnt, haftet nicht.", "Mahnt ein Bürge, haftet er nicht."],
    rejects=["Eine Mahnung ist entbehrlich."],
)
_IN_SIGHT = 6  # sentences
_HERE_ALONE = Rule(whole(_HERE), matches=["Er haftet hier."], rejects=["Er haftet hierfür."])
_AT_HAND = either(one_of("fraglich festgestellt gerügt aufgeworfen"), "in Rede stehend")
# A rule may say these too, but then it states its cases.
_APPLIES = Rule(
    rf"\b(?:{_THE}|vom) (?:{PLAINTIFF}|{DEFENDANT}|Beschwerdeführer)[ns]?\b",
    rf"\b{_THE} {_AT_HAND}en? |\b[Dd]ie begehrten |\b[Dd]e[rn] vorliegenden (?:Klage|Antr)",
    r"\b[Aa]usweislich de[rs] (?!Gesetz|Regelung|Wortlaut|amtlichen)",
    r"\b(?:Antrags|Beschwerde|Revisions|Zulassungs)(?:begründung|vorbringen)\b",
    r"^(?:Ein|Der) [^,]{0,30}[Aa]nspruch [^,]{0,120}(?:ergibt sich|folgt) (?:\w+ )?nicht aus\b",
    matches=[
        "Die Auskunft an den Kläger ist ein Realakt.",
        "Über die begehrten Akten verfügt das Amt nicht.",
        "Ein Anspruch auf Einsicht ergibt sich nicht aus § 9 LRG.",
    ],
    rejects=["Die Auskunft an einen Kläger ist ein Realakt."],
)
_OF_THE_PARTIES = Rule(
    whole(_HERE, _ITS_PEOPLE, "[Dd](?:e[mnrs]|ie) (?:Kläger[ns]?|Beklagten?|Angeklagten?)"),
    matches=["Der Beklagte hat die Zahlung verweigert."],
    rejects=["Ein Schuldner verweigert die Zahlung."],
)
_ONLY_ANSWERS = Rule(
    whole(OPINION, "[Ee]ntgegen", "[Aa]nders als", "meint", "Einwand", "Rüge"),
    matches=["Entgegen der Ansicht des Klägers haftet ein Bürge."],
    rejects=["Der Kläger haftet."],
)
_OF_ANY_CASE = Rule(
    r"§|\bArt\. |\(|\b(?:stets|nur|jede[mnrs]?|allgemein|Rechtsprechung)\b",
    matches=["Ein Bürge haftet (BGHZ 901, 1).", "Ein Bürge haftet nach § 767 BGB."],
    rejects=["Eine Mahnung ist entbehrlich."],
)


def concludes_from_the_case(ruling: Ruling, draft: Draft) -> bool:
    """ "So liegt es hier. [Daher] ist eine Mahnung entbehrlich." reads as a rule, and is none."""
    for text in draft.sentences:
        is_applied = _APPLIES.search(text) or _TURNS_TO_THE_CASE.match(text)
        if is_applied and not _STATES_ITS_CASES.search(text):
            return True
    if _STATES_ITS_CASES.search(draft.text):
        return False
    first = draft.stated[0]
    start = ruling.paragraphs[first.paragraph].sentences[0].index
    so_far = ruling.sentences[max(start, first.index - _IN_SIGHT) : first.index + 1]
    if any(_TURNS_TO_THE_CASE.match(sentence.text) for sentence in so_far):
        return True
    if _HERE_ALONE.search(first.text):
        return True
    before = ruling.sentences[max(0, first.index - 1)].text
    if not _OF_THE_PARTIES.search(before):
        return False
    # Within a paragraph the court stays with the parties, until a norm or an authority leads away.
    stays = first.index > start and not _ONLY_ANSWERS.search(before)
    return bool(CONCLUDES.search(first.text) or (stays and not _OF_ANY_CASE.search(first.text)))
