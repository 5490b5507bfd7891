"""What a reason names as known, though a reader of the digest has never met it."""

from rulings.german.rules import Rule, one_of, some_words, whole
from rulings.german.words import word_set

_NUMBER = r"(?:Nrn?\. )?(?:[IVX]+\b|[A-H]\b|\d)"
_COUNT = rf"\b(?:\w*[Ff][aä]ll(?:e[ns]?|s)?|Tat(?:en)?|\w*[Kk]omplex\w*|Anklagepunkt\w*) {_NUMBER}"
# What only the file explains: a numbered count, motion or exhibit, a witness, a shortened name.
_OF_THE_FILE = Rule(
    _COUNT,
    r"(?:[Aa]ntr[aä]g\w*|Fragen?|[Rr]ügen?) (?:zu|Nr\.|Ziff\w*\.?) \d|\bRüge \d|gemäß Ziff",
    rf"\b{one_of('erst zweit dritt viert fünft')}e[nr]? "
    r"(?:Klagegr|Rechtsmittelgr|Frage|Alternative|Ausnahme|Tat\b|Teil|Rüge|Voraussetzung)",
    rf"\b(?:Figur(?:en)?|Seite|Dokument(?:en?)?|Klausel|FlNr\.|Blatt) {_NUMBER}",
    r"\bAnl(?:\.|age) [A-Z][A-Za-z]{0,2} ?\d",
    whole(r"Zeug(?:e|en|in) (?:Dr\. )?[A-Z]\w?\.?|(?:de[mrs]|[Dd]ie|Der) Zeug(?:e|en|in)"),
    whole(r"(?:de[mnrs]|[Dd]ie|Der|Herrn?|Frau|von|Firma) (?:Dr\. )?[A-Z]\.? (?![a-zA-Z]\.)\w+"),
    r"\b[A-Z]{1,2}\.?[ -]{1,2}(?:GmbH|AG|KG|GbR|Gruppe|Fonds)\b",
    r"(?:dazu|hierzu|zutreffend) (?:\w+ )?ausgeführt",
    matches=["Im Fall II.3 fehlt der Vorsatz.", "Der Zeuge hat gelogen.", "Die X-GmbH haftet."],
    rejects=["Im Fall der Säumnis haftet er.", "Eine GmbH haftet."],
)
IN_WHICH_COUNT = Rule(
    rf" \({_COUNT}[^()]{{0,80}}\)",
    matches=["Der Betrug (Fall II. 3 der Urteilsgründe) ist verjährt."],
    rejects=["Der Betrug (§ 263 StGB) ist verjährt."],
)
_PAPER = one_of("""
    Schreiben Schriftsatz Gutachten Protokoll Bericht Brief Telefonat Vermerk Hinweis Stellungnahme
""")
# A definite article, a comparison or a link that needs an earlier sentence.
_SAID_BEFORE = Rule(
    r"\b(?:de[rmns]|[Dd]ie|Der|im|[Dd]as) (?:hier )?"
    r"(?:genannt|angeführt|angesprochen|beschrieben|benannt|bezeichnet|erwähnt|gefunden"
    r"|vorgenommen|so \w+)e[nr]? [A-Z]",
    rf"\b[Dd](?:as|em|es|er) {_PAPER}(?:e?s)?\b(?! (?:de[sr]|eine[sr]|auf|über|nach) )",
    r"\b[Dd]e[rm] (?:Rechtsf|Verfahrensf|F)ehler\b(?! de)",
    rf"^(?:[^§.]{{0,200}} )?[Dd](?:ie|er) {one_of('Vorschrift Regelung Bestimmung Norm')}\b"
    r"(?! (?:de[sr]|in|über|zu[mr]?|nach|im|von|gem\w*)\b)",
    rf"^D(?:as|ie) {one_of('Grundrecht Ausführungen Beschränkung Auslegung')} "
    r"(?:[a-zäöü]+t|stehen|sind) ",
    r"^[^,]*\b(?:de[mnrs]|die|das) (?:deshalb|daher) \w+ [A-Z]|^D\w\w (?:deshalb|daher) ",
    r"^(?:Bei|Aus|Mit|Nach) (?:ihr|ihm) |\bdem entsprechend ",
    r"^(?:Auch hier|Erst recht|Stattdessen|Zum (?:einen|anderen)|Ebenfalls|Nur so|Erst dann) ",
    r"^(?:Es (?:hat|wird|beruht|geht)|Das w[aä]re?|Dahinter) |^(?!.*andererseits).*[Ee]inerseits",
    r"keine[rn]? (?:andere|abweichende)n? (?!.* als )|nichts [Aa]nderes|Abweichendes|\bGegenteil\b",
    rf"gilt (?:dies|das) (?!{some_words(1)}[A-Z])|\b(?:[Dd]ie|de[nr]|in) beiden |dahingehende",
    r"^(?:Der Umstand,|Voraussetzung ist auch)|^Die (?:Verfahrens)?[Rr]ügen? (?!de[sr] )",
    r"[Aa]uch (?:insoweit|hier)\b|\bbeide[sr]? |bisher genannt",
    r"\b(?:[Dd]ie|der) (?:GmbH|KG|GbR|AG)\b|\binsoweit\b(?!.*\b(?:als|wie)\b)",
    r"\b(?:eine[mnr]?|die|de[rmns]) entsprechende[mnrs]? (?!Anwend)",
    matches=["Die Vorschrift gilt auch für Erben.", "Das Schreiben war keine Mahnung."],
    rejects=["Die Vorschrift des § 5 gilt auch für Erben.", "Ein Schreiben ist keine Mahnung."],
)
_SUCH_A_THING = Rule(
    r"\b(?:[Dd]iese|[Ss]olche|[Dd]erartige|[Jj]ene)[mnrs]? (?:[a-zäöü]+e[nr]? ){0,2}([A-ZÄÖÜ]\w+)",
    matches=["eine solche weitere Gefahr"],
    rejects=["soweit dieser zahlt"],
)
_SHORT_NAME = Rule(
    r"\b[Dd](?:ie|er|em|as|es|en) ([A-Z][A-Za-z]?[A-Z]{1,3})\b(?<![GOB])",  # no statute's
    matches=["die KZV"],
    rejects=["das BGB"],
)
_KNOWN = word_set("FA BFH BGH EU EuGH EMRK EGMR USA DDR HZA AEUV")
_STEM = 5  # letters


def has_stranger(text: str) -> bool:
    """Such as "Fall II.3", "der Zeuge", "die Vorschrift", "diese Gefahr" or "die KZV"."""
    if _OF_THE_FILE.search(text) or _SAID_BEFORE.search(text):
        return True
    if any(name[1] not in _KNOWN for name in _SHORT_NAME.finditer(text)):
        return True
    things = _SUCH_A_THING.finditer(text)
    return any(_is_new(thing[1].lower(), text[: thing.start()].lower()) for thing in things)


def _is_new(noun: str, before: str) -> bool:
    """Unless it is named before, or stands for a norm or a clause that is."""
    if noun[:_STEM] in before or noun[-_STEM - 2 : -1] in before:
        return False
    if noun.startswith(("vorschrift", "norm", "regelung", "bestimmung", "gesetz")):
        return "§" not in before and "art." not in before
    return ". " not in before or len(before) < 200
