"""The wording of reasons that a Leitsatz does without.

Training puts these phrases into Leitsätze, and the verifier lets no others be dropped. They were
chosen among those that general statements in reasons use far more often than Leitsätze do.
"""

from models.abstractive.wording import Phrases
from rulings.german.words import word_set

_COURT = (
    "{des Senats|des erkennenden Senats|des Bundesgerichtshofs|des Bundesgerichtshofes"
    "|des Bundesfinanzhofs|des Bundesarbeitsgerichts|des Bundessozialgerichts"
    "|des Bundesverwaltungsgerichts|des Bundesverfassungsgerichts}"
)
_OPPONENT = (
    "{der Revision|der Rechtsbeschwerde|der Beschwerde|des Berufungsgerichts|des Beschwerdegerichts"
    "|des Landgerichts|der Vorinstanz|der Vorinstanzen|des Klägers|der Klägerin|der Kläger"
    "|des Beklagten|der Beklagten|des Landesarbeitsgerichts|der Verteidigung"
    "|des Generalbundesanwalts|des Oberlandesgerichts|des Beschwerdeführers}"
)
_SHOWN = "{bereits|oben|schon|vorstehend|} {ausgeführt|dargelegt|dargestellt|gezeigt|erwähnt}"

_INFERENCES = """
    {daher|deshalb|deswegen}
    {mithin|somit|folglich|also|nämlich}
    {demnach|demgemäß|demzufolge|dementsprechend|infolgedessen|sonach|hiernach}"""
# A Leitsatz states its rules side by side, and does not derive one from the other.
INFERENCES = Phrases(_INFERENCES)
# These point back to a sentence that the reader of a Leitsatz does not have.
CONNECTIVES = Phrases(
    _INFERENCES
    + """
    {jedoch|allerdings|freilich}
    {indes|indessen|gleichwohl|dennoch}
    {hingegen|demgegenüber|andererseits|umgekehrt|wiederum}
    vielmehr
    {zudem|ferner|außerdem|überdies|des Weiteren|im Übrigen}
    {letztlich|im Ergebnis|ohnehin|nach alledem|nach allem|richtigerweise}
"""
)
# Inside a sentence these mean something. In first place they only tie it to the one before.
OPENERS = Phrases("""
    {schließlich|weiter|weiterhin|darüber hinaus|doch}
    {vor diesem Hintergrund|aus diesem Grund|aus diesem Grunde}
    {nach|gemessen an|ausgehend von} diesen {Grundsätzen|Maßstäben}
    {in Anwendung|unter Berücksichtigung|unter Zugrundelegung} dieser {Grundsätze|Maßstäbe}
""")
# These say who holds the view that the court goes on to state as its own.
ATTRIBUTIONS = Phrases(f"""
    nach {{ständiger|gefestigter|der ständigen|der gefestigten|der}} Rechtsprechung {_COURT}
    nach {{ständiger|gefestigter}} {{höchstrichterlicher|}} Rechtsprechung
    nach {{der|}} {{Auffassung|Ansicht|Überzeugung}} des {{erkennenden|}} Senats
    nach {{allgemeiner|einhelliger|zutreffender|richtiger}} {{Auffassung|Ansicht|Meinung}}
    entgegen der {{Auffassung|Ansicht|Annahme|Meinung|Rechtsauffassung}} {_OPPONENT}
    anerkanntermaßen
""")
# These stand between dashes or commas.
ASIDES = Phrases(f"""
    wie {{auch|}} {{hier|vorliegend|im Streitfall|im vorliegenden Fall}} {{geschehen|}}
    wie {_SHOWN}
    wie der Senat {{bereits|wiederholt|mehrfach|}} entschieden hat
    anders als {{die Revision|die Rechtsbeschwerde|das Berufungsgericht|das Landgericht}} meint
""")
# These are followed by ", dass" and assert what follows, no more and no less.
FRAMES = Phrases(f"""
    {{daraus|hieraus}} {{folgt|ergibt sich}} {{zugleich|ferner|weiter|auch|}}
    {{das|dies}} {{bedeutet|hat zur Folge|führt dazu}}
    es ist {{allgemein|seit langem|höchstrichterlich|}} {{anerkannt|geklärt}}
    in der {{höchstrichterlichen|}} Rechtsprechung ist {{anerkannt|geklärt}}
    in der Rechtsprechung {_COURT} ist {{anerkannt|geklärt}}
    {{der Senat|der Bundesgerichtshof}} hat {{bereits|wiederholt|}} {{entschieden|klargestellt}}
    es gilt
    der Senat ist der {{Auffassung|Ansicht}}
    {{hinzu kommt|es kommt hinzu|anerkannt ist|geklärt ist}}
""")
# "Zahlt er, so haftet er": courts drop this word from half of the sentences that they take over.
RESUMPTIVES = word_set("so dann")
# Emphasis, and the words that it can stand before.
EMPHASIS = word_set("gerade gar überhaupt")
NEGATIONS = word_set("nicht kein keine keinen keinem keiner")
# "der beklagte Vermieter" is named by his role already.
PARTY_ADJECTIVES = word_set("beklagte beklagten klagende klagenden")

RELATIVE_OF = {
    "welcher": "der",
    "welche": "die",
    "welches": "das",
    "welchem": "dem",
    "welchen": "den",
}
# What a definite article can become. A plural has no counterpart.
INDEFINITE = {
    "der": ("ein", "einer"),
    "die": ("eine",),
    "das": ("ein",),
    "des": ("eines",),
    "dem": ("einem",),
    "den": ("einen",),
}
ADJECTIVE_ENDING = {"der": "r", "das": "s"}  # "der neue" becomes "ein neuer"
PRESENT_OF = {
    "war": "ist",
    "waren": "sind",
    "hatte": "hat",
    "hatten": "haben",
    "wurde": "wird",
    "wurden": "werden",
    "konnte": "kann",
    "konnten": "können",
    "musste": "muss",
    "mussten": "müssen",
    "durfte": "darf",
    "durften": "dürfen",
}
