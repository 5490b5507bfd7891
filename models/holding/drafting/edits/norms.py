"""Names the norm that a sentence takes from its context, where only one can be meant."""

from collections.abc import Sequence
from re import Match

from models.holding.drafting.edits.citations import drop_citations
from rulings.german.dates import DATE
from rulings.german.faithfulness import meaning_words
from rulings.german.logic import NOT_AND_NO
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, either, in_sentence, one_of, opening_too, whole
from rulings.law.courts import LAND
from rulings.law.norms import find_norms, provisions_in
from rulings.ruling import Sentence

Named = tuple[str, Sentence]  # the edited text, and the sentence that supplied the words

_REST_OF_A_NORM = Rule(
    rf" (?:{LAND}|Bund\b|[A-Z][a-z]?[A-Z]|i\. ?V\. ?m|iVm|in Verbindung mit)|/",
    matches=[" Berlin gilt", " BZ Metall gilt", " i.V.m. Anlage 2"],
    rejects=[" gilt", " Anwendung findet"],
)
_OPENING = len("Nach ")
_LOOKBACK = 3  # sentences
_THE_PROVISION = Rule(
    rf"\b(?:(?P<preposition>{opening_too('nach', 'gemäß', 'aus', 'in', 'von', 'mit')}) )?"
    r"(?P<article>[Dd]ieser?|[Dd](?:ie|er)(?: genannten?)?) "
    r"(?P<noun>Vorschrift|Norm|Bestimmung|Regelung)\b"
    r"(?!,| (?:de[sr]|über|in|im|von|zu[mr]?|eine[rs]|nach) | §)",
    matches=["Diese Vorschrift gilt auch für Erben.", "Nach der genannten Norm haftet er."],
    rejects=["Die Vorschrift des § 1 gilt.", "Die Norm, die er meint, gilt."],
)
_NAMES_ITS_OWN = Rule(
    r"§|Art\.|Abs\.|Absatz|Satz \d|Nr\.",
    r"„[^“]*$",  # within a quotation
    matches=["Nach Satz 2", "Die Frage, ob „nach "],
    rejects=["Der Satz gilt."],
)
# After any other sentence, "danach" may as well mean "therefore" or "by that case law".
_BRINGS_IN_A_NORM = Rule(
    whole(
        r"\w*(?:[Gg]rund|[Tt]atbestand|Voraussetzungen|Vorschrift|Regelung) (?:des|von|nach|in)",
        r"entgegen(?=\.)|Rechtsgrundlage|\w*definiert|\w*[Dd]efinition|geregelt",
        r"Einschlägig|Dies (?:folgt|ergibt sich)|verstößt|verstieß|beruht auf|richtet sich nach",
    ),
    matches=["Dem steht § 9 LRG entgegen.", "Dies folgt aus § 9 LRG."],
    rejects=["Nach § 9 LRG haftet er.", "Der Senat hat die Haftung aus § 9 LRG geklärt."],
)
_AFTERWARDS = Rule(
    r"^Danach [^,]*(?:nicht mehr|nur noch|kein[^,]+ mehr)",
    matches=["Danach kann er nicht mehr zahlen."],
    rejects=["Danach haftet er."],
)
_THE_ACT = Rule(
    r"\b[Dd](?:ie|er) (?P<kind>Verordnung|Richtlinie)"
    r"(?=[,.;]| (?!über|des|der|zu|vom?n?\b|[a-zäöüß]{3,}er [A-ZÄÖÜ])[a-zäöü])",
    matches=["Art. 7 der Verordnung gilt."],
    rejects=["Die Verordnung über Lastenräder gilt.", "Die Verordnung neuer Mittel ist frei."],
)
_OF_AN_ARTICLE = Rule(r"Art\. \d[^§]{0,40}$", matches=["Art. 7 Abs. 1 "], rejects=["§ 7 "])
_NUMBERED_ACT = Rule(
    r"(?<!Aufhebung der )(?<!Änderung der )"  # another act, within the title of one
    r"(?P<kind>Verordnung|Richtlinie) (?:\(E[GUW]+\) (?:Nr\. )?\d+/\d+|\d+/\d+/E[GUW]+)",
    matches=["die Verordnung (EU) Nr. 999/2031", "die Richtlinie 2031/9/EU"],
    rejects=["zur Aufhebung der Richtlinie 1999/8/EG"],
)
_OTHER_ACT = Rule(
    r"[\w-](?:verordnung|richtlinie)|-(?:Verordnung|Richtlinie)|Verordnung (?:Nr\. )?\d",
    matches=["die Lastenradverordnung", "die Verordnung Nr. 5/2032"],
    rejects=["die Verordnung (EU) Nr. 999/2031"],
)
_SHORT_NAME = Rule(
    r"(?:[Ff]olgenden?|fortan|künftig):? (?:die )?[„\"]?(?P<name>\w+)[“\"]?\)",
    matches=["(im Folgenden: Verordnung)"],
    rejects=["Im Folgenden gilt die Verordnung."],
)
_EXPIRED = Rule(
    rf"(?:bis|vor) (?:zum |dem )?{DATE} g(?:eltenden|ültigen) Fassung",
    matches=["in der bis zum 4. April 2017 geltenden Fassung"],
    rejects=["in der Fassung vom 4. April 2017"],
)
_OLD_VERSION = Rule(
    rf"^ (?:[a-zäöü]+ ){{0,3}}?(?P<version>in (?:der|seiner|ihrer) (?:\w+ ){{0,3}}?{_EXPIRED})",
    matches=[" noch in der bis zum 4. April 2017 geltenden Fassung anzuwenden"],
    rejects=[" in der seit dem 5. April 2017 geltenden Fassung"],
)
_TELLS_VERSIONS_APART = Rule(
    either(
        r"\b[an]\. ?F\b|\b[an]F\b", one_of("Neufassung Neuregelung"), "neuen? (?:Recht|Fassung)"
    ),
    rf"\b(?:seit|ab) {in_sentence(12)}\d.{{0,30}}geltenden Fassung",
    matches=["§ 5 a.F.", "in der seit dem 5. April 2017 geltenden Fassung"],
    rejects=["in der bis zum 4. April 2017 geltenden Fassung"],
)


def sole_norm(text: str) -> str | None:
    """The one provision that a text cites, with its statute, as the text writes it."""
    provisions = provisions_in(text) if "§" in text or "Art" in text else []
    if not provisions or not all(p.covers(provisions[0]) for p in provisions[1:]):
        return None
    first = provisions[0]
    written = text[first.start : first.end]
    is_whole = written.count("(") == written.count(")") and written.count("§") < 2
    return written if first.statute and is_whole and not goes_on(text, first.end) else None


def goes_on(text: str, end: int) -> bool:
    """Whether a norm that was read up to `end` has a longer name, as "§ 2 TV BZ Metall" has."""
    return _REST_OF_A_NORM.match(text, end) is not None


def _norm_under_discussion(sentence: Sentence) -> str | None:
    """Not one in a citation, one that would lose its version, or one that another refers to."""
    norm = sole_norm(sentence.text) if sentence.voice == "court" else None
    if not norm or "Fassung" in (text := drop_citations(sentence.text)[0]):
        return None
    opening, found, _ = text.partition(norm)
    return norm if found and not _THE_PROVISION.search(opening) else None


def name_provision(text: str, paragraph: int, before: Sequence[Sentence]) -> Named | None:
    """For "diese Vorschrift"."""
    provision = _THE_PROVISION.search(text)
    if not provision or _NAMES_ITS_OWN.search(text[: provision.start()]):
        return None
    # "Die Regelung" may as well be a contract's.
    if provision["noun"] in ("Regelung", "Bestimmung") and len(provision["article"]) == len("die"):
        return None
    for sentence in reversed(before[-_LOOKBACK:]):
        if not find_norms(sentence.text) and _THE_PROVISION.search(sentence.text):
            continue
        norm = _norm_under_discussion(sentence)
        # A new paragraph may have returned to any earlier norm.
        if not norm or (sentence.paragraph != paragraph and provision.start() > _OPENING):
            return None
        if set(provisions_in(norm)) & set(provisions_in(without_parentheses(text, " "))):
            return None  # "Die Vorschrift knüpft an § 2 an" is about another one
        named = _in_place_of(provision, norm)
        return text[: provision.start()] + named + text[provision.end() :], sentence
    return None


def _in_place_of(provision: Match[str], norm: str) -> str:
    if provision["preposition"]:
        return f"{provision['preposition']} {norm}"
    if not provision.start() and not provision["article"].startswith(("Der", "Dieser")):
        return norm
    if provision.string.endswith("im Sinne ", 0, provision.start()):
        return f"des {norm}"
    article = provision["article"].split()[0].replace("ieser", "er").replace("iese", "ie")
    return f"{article} {provision['noun']} des {norm}"


def name_norm_before(text: str, paragraph: int, before: Sequence[Sentence]) -> Named | None:
    """For an opening "Danach", right after a sentence that brings in one norm."""
    link, _, rest = text.partition(" ")
    if link not in ("Danach", "Hiernach") or not before or before[-1].paragraph != paragraph:
        return None
    previous, norm = before[-1].text, _norm_under_discussion(before[-1])
    if not norm or _NAMES_ITS_OWN.search(text) or _AFTERWARDS.search(text):
        return None
    # After "§ 5 gilt nicht", it means "therefore".
    denies = not NOT_AND_NO.isdisjoint(meaning_words(previous))
    if denies and f"Voraussetzungen des {norm}" not in previous:
        return None
    return (f"Nach {norm} {rest}", before[-1]) if _BRINGS_IN_A_NORM.search(previous) else None


def name_version(text: str, paragraph: int, before: Sequence[Sentence]) -> Named | None:
    """Where the court said further up that it applies an earlier version, and names no other."""
    if "Fassung" in text or ("§" not in text and "Art" not in text):
        return None
    stating = [s for s in before if "Fassung" in s.text and s.voice == "court"]
    stating = [s for s in stating if _EXPIRED.search(s.text)]
    cited = provisions_in(text) if stating else []
    for sentence in reversed(stating):
        for named in provisions_in(sentence.text) if cited else ():
            version = _OLD_VERSION.match(sentence.text[named.end :])
            same = next((p for p in cited if p.statute and named.covers(p)), None)
            if version and same:
                since = [s.text for s in before[sentence.index :]]
                if any(map(_TELLS_VERSIONS_APART.search, [*since, text])):
                    return None
                return f"{text[: same.end]} {version['version']}{text[same.end :]}", sentence
    return None


def unnamed_act(text: str) -> Match[str] | None:
    act = _THE_ACT.search(text)
    return act if act and act["kind"].lower() not in text[: act.start()].lower() else None


def name_act(text: str, paragraph: int, before: Sequence[Sentence]) -> Named | None:
    """For "die Verordnung": the act of the EU that the ruling calls so, or else its only one."""
    act = unnamed_act(text)
    if not act:
        return None
    kind = act["kind"]
    named = [
        (found[0], sentence)
        for sentence in before
        for found in _NUMBERED_ACT.finditer(sentence.text)
        if found["kind"] == kind
    ]
    meant = [
        (name, s)
        for name, s in named
        if any(short["name"] == kind for short in _SHORT_NAME.finditer(s.text))
    ]
    defined = bool(meant)
    if not defined and _OF_AN_ARTICLE.search(text, 0, act.start()):
        meant = named
    rivals = [s for _, s in meant] if defined else before
    if any(_OTHER_ACT.search(s.text) for s in rivals if kind[1:] in s.text):
        return None
    if len({name for name, _ in meant}) != 1:
        return None
    name = meant[0][0]
    source = next((s for other, s in named if other == name and s.voice == "court"), None)
    return (text[: act.start("kind")] + name + text[act.end() :], source) if source else None
