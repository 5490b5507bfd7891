"""The classes of words that the checker tells apart. All in lower case."""

from rulings.german.clauses import QUESTION_WORDS, RELATIVE_PRONOUNS
from rulings.german.logic import IF
from rulings.german.words import ARTICLES, PERSONAL_PRONOUNS, PREPOSITIONS, declined, word_set

# Prepositions that turn a rule round when one is put for another.
TELLING_PREPOSITIONS = word_set("vor innerhalb außerhalb zugunsten zulasten gegen trotz bis ab")
EMPTY = (
    ARTICLES
    | PERSONAL_PRONOUNS
    | RELATIVE_PRONOUNS
    | QUESTION_WORDS
    | (PREPOSITIONS - TELLING_PREPOSITIONS)
    | declined("dies sein ihr solch jen derartig derjenig")
    | word_set("""
        ist sind war waren sein gewesen hat haben hatte hatten wird werden wurde wurden worden
        dies ihr und oder sowie als so dann dass daß auch aber jedoch doch indes indessen allerdings
        freilich hingegen dagegen demgegenüber vielmehr sondern denn nämlich also daher deshalb
        deswegen somit mithin folglich demnach danach hiernach damit dabei hierbei dazu hierzu
        dafür hierfür darauf daran daraus davon darin darüber zudem ferner außerdem überdies
        ebenfalls ebenso insoweit insofern überhaupt jeweils jeweilige jeweiligen
        hier zwar etwa insbesondere gerade bereits schon noch
        jedenfalls zumindest selbst da weil zumal sinne abs satz nr ivm bzw gem s v i m
    """)
)
# What a Leitsatz leaves out of the court's sentence without changing the rule.
FRAME = word_set("""
    rechtsprechung ständiger ständigen gefestigter gefestigten senat senats bundesgerichtshof
    bundesgerichtshofs auffassung ansicht meinung entschieden anerkannt zutreffend
    übrigen streitfall vorliegend fall falle fälle fällen frage begriff
""")

# Verbs that only carry their noun or adjective, so one may stand for another.
LIGHT_VERBS = word_set("""
    liegt liegen vorliegen vorliegt stellt stellen dar darstellt handelt besteht bestehen gegeben
    gilt gelten kommt kommen führt führen erfolgt erfolgen ergibt ergeben bildet erweist anzusehen
    anzunehmen auszugehen steht stehen zusteht findet finden macht machen lässt lassen
    darstellen darzustellen richtet richten tritt treten eintritt nimmt nehmen bietet bieten
""")
# What follows one of these explains the rule, or goes on to something else.
ASIDES = word_set("weil da denn zumal wie weshalb sodass")

# Words of one group may stand for each other.
_LIMITS = {
    "if": IF | word_set("solange sobald vorausgesetzt vorbehaltlich"),
    "unless": word_set("außer"),
    "although": word_set("obwohl obgleich wenngleich"),
    "whether": word_set("ob"),
    "only": word_set("nur erst allein lediglich ausschließlich allenfalls"),
    "usually": word_set("grundsätzlich regelmäßig typischerweise"),
    "exceptionally": word_set("ausnahmsweise"),
    "at least": word_set("mindestens"),
    "at most": word_set("höchstens"),
    "always": word_set("stets immer ausnahmslos"),
    "tentative": word_set("neigt dürfte dürften könnte könnten"),
    "can": word_set("kann können konnte konnten darf dürfen durfte durften vermag"),
    "must": word_set("muss muß müssen musste mussten"),
    "should": word_set("soll sollen"),
}
LIMITS = {word: group for group, members in _LIMITS.items() for word in members}
# Phrases, as the one word that does their work.
PHRASES = {
    "außer wenn": "außer",
    "es sei denn": "außer",
    "in der Regel": "regelmäßig",
    "In der Regel": "regelmäßig",
    "im Regelfall": "regelmäßig",
    "im Allgemeinen": "regelmäßig",
    "im Grundsatz": "grundsätzlich",
    "auch wenn": "obwohl",
    "Auch wenn": "obwohl",
    "selbst wenn": "obwohl",
    "nicht nur": "auch",
    "ohne weiteres": "ohneweiteres",
    "ohne Weiteres": "ohneweiteres",
}
UNITS = word_set("""
    stunde stunden tag tage tagen woche wochen monat monate monaten jahr jahre jahren
""")
NUMBERS = dict(
    pair.split("/")
    for pair in word_set("""
        zwei/2 drei/3 vier/4 fünf/5 sechs/6 sieben/7 acht/8 neun/9 zehn/10 elf/11 zwölf/12
        vierzehn/14 fünfzehn/15 zwanzig/20 dreißig/30 fünfzig/50 hundert/100
    """)
)

# The last part of a noun that names a party: "Insolvenzverwalter" is a "verwalter".
OPPOSED_ROLES = [
    set(pair.split("/"))
    for pair in word_set("""
        kläger/beklagte antragsteller/antragsgegner gläubiger/schuldner geber/nehmer
        vermieter/mieter verpächter/pächter verkäufer/käufer veräußerer/erwerber zedent/zessionar
        besteller/unternehmer verbraucher/unternehmer versicherer/nehmer schädiger/geschädigte
        berechtigte/verpflichtete erblasser/erbe schenker/beschenkte anwalt/mandant arzt/patient
        täter/opfer absender/empfänger dienstherr/beamte veranstalter/reisende ehemann/ehefrau
        vater/mutter finanzamt/steuerpflichtige staatsanwaltschaft/angeklagte
    """)
]
ROLES = word_set("""
    beschwerdeführer beteiligte beschuldigte betroffene verurteilte verletzte versicherte dritte
    gehilfe anstifter zeuge verteidiger verwalter treuhänder bürge hersteller händler lieferant
    kunde makler eigentümer besitzer inhaber berater notar gesellschafter gesellschaft
    geschäftsführer vorstand aktionär betriebsrat behörde betreiber halter fahrer vertreter bank
    gegner
""").union(*OPPOSED_ROLES)
