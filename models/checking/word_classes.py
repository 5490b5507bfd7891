"""The classes of words that the checker tells apart. All in lower case."""

from rulings.german import logic
from rulings.german.clauses import QUESTION_WORDS, RELATIVE_PRONOUNS
from rulings.german.connectives import CONNECTIVES
from rulings.german.verb_lists import AUXILIARIES
from rulings.german.words import (
    ARTICLES,
    FUSED,
    PERSONAL_PRONOUNS,
    PREPOSITIONS,
    declined,
    word_set,
)

# Prepositions that turn a rule round when one is put for another.
TELLING_PREPOSITIONS = word_set("vor innerhalb außerhalb zugunsten zulasten gegen trotz bis ab")
PLAIN_PREPOSITIONS = FUSED | {"ans": "an", "gemäß": "nach"}
EMPTY = (
    ARTICLES
    | PERSONAL_PRONOUNS
    | RELATIVE_PRONOUNS
    | QUESTION_WORDS
    | AUXILIARIES
    | frozenset(CONNECTIVES)
    | (PREPOSITIONS - TELLING_PREPOSITIONS)
    | declined("dies sein ihr solch jen derartig derjenig")
    | word_set("""
        sein gewesen worden
        dies ihr und oder sowie als so dann dass daß auch doch sondern denn dabei hierbei dazu
        hierzu dafür hierfür darauf daran daraus davon darin darüber ebenso insoweit insofern
        überhaupt jeweils jeweilige jeweiligen hier zwar etwa insbesondere gerade bereits schon
        noch selbst da weil zumal sinne abs satz nr ivm bzw gem s v i m
    """)
)
# What a Leitsatz leaves out of the court's sentence without changing the rule.
FRAME = word_set("""
    rechtsprechung ständiger ständigen gefestigter gefestigten senat senats bundesgerichtshof
    bundesgerichtshofs auffassung ansicht meinung entschieden anerkannt zutreffend
    übrigen streitfall vorliegend fall falle fälle fällen frage begriff vorschrift regelung
    schrifttum literatur
""")
# What a Leitsatz that only names its topic says of it: "Zu den Anforderungen an …".
OF_A_TOPIC = word_set("""
    Anforderungen Voraussetzungen Umfang Vorliegen Bedeutung Auslegung Reichweite Inhalt Grenzen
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

_ALSO_LIMITING = {
    "whether": "ob",
    "tentative": "könnte könnten",
    "can": "kann können konnte konnten darf dürfen durfte durften vermag",
    "must": "muss muß müssen musste mussten",
    "should": "soll sollen",
}
# Each word's group. A phrase is written as one word.
LIMITS = {word.replace(" ", ""): group for word, group in logic.LIMITS.items()} | {
    word: group for group, listed in _ALSO_LIMITING.items() for word in listed.split()
}
# Phrases, as the one word that does their work.
PHRASES = {phrase: phrase.replace(" ", "") for phrase in logic.LIMITS if " " in phrase} | {
    "außer wenn": "außer",
    "auch wenn": "obwohl",
    "selbst wenn": "obwohl",
    "nicht nur": "auch",
    "ohne weiteres": "ohneweiteres",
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
