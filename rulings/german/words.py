"""A sentence's words, and the German word classes that tell its mood and tense."""

_SEPARATORS = bytes(
    byte if chr(byte).isalnum() or chr(byte) == "§" else ord(" ") for byte in range(256)
)


def words(text: str) -> list[str]:
    """Runs of letters and digits, in their case. Several times faster than a regex."""
    return text.encode("latin-1", "replace").translate(_SEPARATORS).decode("latin-1").split()


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the nouns their capitals."""
    return text[:1].upper() + text[1:]


def phrase_list(text: str) -> tuple[str, ...]:
    """Phrases with commas between them."""
    return tuple(" ".join(phrase.split()) for phrase in text.split(","))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def declined(stems: str) -> frozenset[str]:
    """Adjectives or determiners, with each of their endings."""
    endings = ("e", "em", "en", "er", "es")
    return frozenset(stem + ending for stem in stems.split() for ending in endings)


DEFINITE_ARTICLES = word_set("der die das des dem den")
ARTICLES = DEFINITE_ARTICLES | {"ein"} | declined("ein")
PERSONAL_PRONOUNS = word_set("er sie es ihm ihn ihnen sich man")
PREPOSITIONS = word_set("""
    ab an am ans auf aus bei beim durch für gegen gegenüber gemäß hinter im in ins mit nach neben
    ohne seit über um unter von vom vor wegen zu zum zur zwischen aufgrund trotz während innerhalb
    außerhalb hinsichtlich bezüglich infolge anhand angesichts mangels zugunsten entgegen binnen
""")

# Konjunktiv I, the mood of reported speech. Forms that are also adjectives are left out.
SUBJUNCTIVE = word_set("""
    sei seien habe könne werde müsse solle dürfe wolle möge vermöge wisse stehe liege komme
    handele handle ergebe bestehe fehle stelle gelte führe gehe folge entspreche vorliege genüge
    bleibe bedürfe enthalte begründe treffe beruhe diene betreffe reiche falle spreche hafte
    zustehe mache zeige rechtfertige darstelle scheide ankomme erfordere richte finde greife
    beziehe wirke erfasse betrage ändere befinde verfüge erhalte entstehe schließe bedeute ausgehe
    umfasse verliere feststehe beginne ausreiche scheitere ausübe erstrecke voraussetze leiste
    drohe übernehme bestimme aufweise ausscheide brauche stütze verbleibe verkenne verweise
    erkläre abhänge wende erlange betreibe erbringe abweiche gelange übersteige berufe genieße
    spiele laufe ausschließe gewähre gefährde bilde beeinträchtige begehre berücksichtige bemesse
    bringe anknüpfe kenne verursache obliege eintrete decke verhalte überwiege unterfalle besage
    heiße entfalte zutreffe zähle setze lasse gebe trage sehe nehme halte verstoße verletze
    unterliege gehöre erfülle verlange erscheine erweise hänge entfalle trete schulde regele
    erfolge eröffne benachteilige widerspreche knüpfe weise binde ende erlaube ermögliche
""")
PRESENT = word_set("""
    ist sind hat haben kann können muss muß müssen darf dürfen wird werden soll sollen will vermag
    steht stehen liegt liegen kommt kommen handelt ergibt besteht bestehen fehlt stellt gilt gelten
    führt geht folgt entspricht genügt bleibt bleiben bedarf enthält begründet trifft beruht dient
    betrifft reicht fällt spricht haftet macht zeigt rechtfertigt scheidet erfordert richtet findet
    finden greift bezieht wirkt erfasst beträgt ändert erhält entsteht schließt bedeutet umfasst
    verliert beginnt erstreckt bestimmt braucht setzt lässt läßt gibt trägt sieht nimmt hält
    verstößt verletzt unterliegt unterliegen gehört gehören erfüllt verlangt erscheint erweist
    hängt entfällt tritt schuldet regelt erfolgt bildet obliegt endet bemisst verjährt erlischt
    bindet hindert erlaubt gewährt unterfällt zählt knüpft weist beurteilt beschränkt bewirkt
    begegnet zieht versteht legt unterscheidet entzieht verweist stützt verbleibt hebt widerspricht
    eröffnet verhält geschieht spielt verbietet gebietet schützt zwingt zielt läuft befindet
    entscheidet ermöglicht heißt mangelt behält besagt berührt weicht leidet scheint bietet erhöht
    übernimmt benachteiligt erlangt bringt entfaltet überschreitet deckt ordnet bezweckt fordert
    scheitert beinhaltet kennt löst unterbricht entbindet ruht verdrängt vermittelt erwirbt hemmt
    berechtigt verwirklicht begeht bedarf
""")
# These are infinitives too, so only their place shows that they are finite.
PRESENT_PLURAL = word_set("""
    fehlen lassen tragen stellen führen ergeben fallen entfallen bedürfen dienen betreffen machen
    begründen reichen beziehen bilden verbleiben erfüllen unterfallen treffen gehen zählen beruhen
    folgen sehen nehmen brauchen genügen rechtfertigen setzen haften entstehen handeln richten
    verstoßen scheiden umfassen enthalten wirken schließen verjähren greifen entsprechen erfordern
""")
PAST = word_set("""
    war waren hatte hatten konnte konnten musste mußte mussten durfte durften wurde wurden sollte
    sollten wollte stand lag lagen kam handelte ergab bestand fehlte stellte galt führte ging
    entsprach genügte blieb bedurfte enthielt traf diente betraf reichte machte fand erfolgte
    erhielt gab sah nahm hielt ließ wusste wußte kannte zahlte erklärte beantragte teilte
""")
UNREAL = word_set(
    "läge wäre wären hätte hätten würde würden könnte könnten müsste müßte müssten käme"
)
