"""What the sentences around a reason show: that the court only concedes it, or rejects it."""

from collections.abc import Sequence

from models.digest.case import Case
from models.digest.reasons.roles import by_role
from models.digest.reasons.sides import is_for_the_loser, is_for_the_winner
from rulings.german.clauses import main_verb
from rulings.german.connectives import has_turn
from rulings.german.logic import NOT
from rulings.german.rules import Rule, in_clause, one_of, opening_too, whole
from rulings.german.views import WRONGLY
from rulings.law.remedies import APPEAL
from rulings.ruling import Metadata, Ruling, Sentence

_CONCEDES = Rule(
    rf"^(?:Zwar|Noch (?:zutreffend|richtig|rechtsfehlerfrei))\b|^{in_clause(60)} "
    r"(?<!und )(?:zwar|im (?:Ansatz|Ausgangspunkt) (?:noch )?(?:zutreffend|richtig|zu Recht))\b",
    matches=["Zwar ist die Frist gewahrt.", "Der Kläger ist zwar antragsberechtigt."],
    rejects=["Er haftet, und zwar allein."],
)
_REJECTS = Rule(
    r"^(?:Das|Dies|Dem|Diese[mnrs]? (?:Auffassung|Ansicht|Beurteilung|Würdigung|Einwand"
    rf"|Vorbringen|Argumentation|Erwägung|Begründung|Annahme)\w*) {in_clause(90)}"
    r"(?:nicht (?:zu folgen|gefolgt|stand|zu\.|durch\.)|verletzt Bundesrecht|geht fehl"
    r"|\bunzutreffend|\brechtsfehlerhaft|überzeugt nicht)",
    r"^(?:Dem folgt d\w+ \w+|Das überzeugt|Dies überzeugt) nicht",
    matches=["Dem ist nicht zu folgen.", "Diese Auffassung trifft nicht zu."],
    rejects=["Das Landgericht hat die Frist gewahrt."],
)
_MAKES_IT_MOOT = Rule(
    rf"^(?:Das|Dies|Darauf|Hierauf|Daraus|Hieraus) {in_clause(40)}\b(?:aber|jedoch|indes(?:sen)?) "
    rf"{in_clause(30)}(?:nicht|kein)",
    r"^(?:Gleichwohl|Dennoch|Trotzdem) ",
    rf"^(?:Allerdings|Jedoch|Indes(?:sen)?) {in_clause(90)}\b{NOT}\b",
    matches=["Darauf kommt es aber nicht an.", "Gleichwohl haftet er."],
    rejects=["Darauf kommt es an."],
)
_ONLY_SUPPOSES = Rule(
    r", (?:wenn|ob) ",
    matches=["Ein Anspruch besteht, wenn er zahlt."],
    rejects=["Ein Anspruch besteht."],
)
_TURNS_TO_THE_MERITS = Rule(
    rf"^(?:D(?:ie|er|as) [^,;]{{0,60}}(?:[Kk]lage|Antrag|{APPEAL})"
    r"[^,;]{0,40}|Sie|Er|Es|In der Sache) (?:ist|hat|bleibt|sind)[^,;]{0,20} "
    r"(?:auch|aber|jedoch|indes|allerdings|indessen) "
    r"(?:in der Sache |nicht |keinen |ohne |nur |teilweise ){0,3}(?:(?:un)?begründet|Erfolg)",
    matches=["Die Klage ist jedoch unbegründet.", "Sie hat auch in der Sache Erfolg."],
    rejects=["Die Klage ist auch mit dem Hilfsantrag unbegründet."],
)
_TURNS_TO_THE_RETRIAL = Rule(
    r"[Ff]ür d(?:as|ie|en) (?:weitere|neue|erneute|wiedereröffnete)n? "
    r"\w*(?:erfahren|erhandlung|ntscheidung|echtsgang|achbehandlung)",
    r"(?:[Ww]eist der Senat|Der Senat weist) .{0,60}\bhin\b|bemerkt der Senat",
    matches=["Für das weitere Verfahren gilt Folgendes."],
    rejects=["Das weitere Verfahren war fehlerhaft."],
)
_TELLS_THE_FINDINGS = Rule(
    r"^Nach den [\w ]{0,50}Feststellungen",
    r"[Ff]olgende\w* [\w ]{0,30}(?:Feststellungen|festgestellt)",
    matches=["Nach den Feststellungen des Landgerichts kaufte er Tabak."],
    rejects=["Die Feststellungen tragen den Schuldspruch nicht."],
)
_INSTRUCTS = Rule(
    r"\bwird\b[^,]{0,250} \w*zu ?\w+n haben\b",
    matches=["Das Landgericht wird zu prüfen haben, ob er zahlte."],
    rejects=["Das Landgericht hat zu prüfen, ob er zahlte."],
)
_IS_HARMLESS = Rule(
    r"ausschließen, da(?:ss|ß) [^.]{0,160}beruht|beruht [^.]{0,80}(?:jedoch|aber|indes) nicht",
    r"nicht (?:beschwert|ausgewirkt)|beschwert [^.]{0,50}nicht",
    matches=["Der Senat kann ausschließen, dass das Urteil darauf beruht."],
    rejects=["Darauf beruht das Urteil."],
)
# In a sentence `by_role`.
_TELLS_WHAT_WAS_DONE = Rule(
    r"^D(?:as|ie|er) Vorinstanz (?:hat|hatte|ist) ",
    r"^[^,]{0,120} hat(?:te)? d(?:as|ie|er) Vorinstanz ",
    r"^Nach (?:den [\w ]{0,50}\w*[Ff]eststellungen|der Überzeugung de[sr] [\w ]{0,40}Vorinstanz)",
    matches=["Die Vorinstanz hat die Strafe gemildert.", "Nach den Feststellungen floh er."],
    rejects=["Die Würdigung der Vorinstanz ist lückenhaft."],
)
_FINDS_FAULT = Rule(
    whole(NOT, WRONGLY, one_of("ohne weder nur lediglich allein statt obwohl jedoch aber indes")),
    r"fehl|verk[ae]nn|übers[ei]|verst[oö]ß|verletz|widerspr|versäum|unterlass|überspann|außer [AB]",
    r"\bun(?:berück|erört|beacht|zul|zur|zut|vollst)|Blick ver|\bzu (?:eng|hoh|hoch|weit|gering)",
    r"(?:\bzu |\wzu)[a-zäöüß]+en(?:[.,]| \()",  # what a court has to do is a rule
    matches=["Es hat die Vorstrafe nicht erörtert.", "Es hat einen zu engen Maßstab angelegt."],
    rejects=["Es hat die Strafe gemildert."],
)
_CITES_CASE_LAW = Rule(
    r"^[^,]*\b(?:[Nn]ach|[Ii]n|von) (?:der )?(?:\w+ ){0,3}\w*[Rr]echtsprechung\b",
    r"^D(?:er|ie) (?:\S+ ){0,2}(?:Bundesgerichtshof|\w*[Rr]echtsprechung|\w+senat) .{0,30}?\bhat ",
    matches=["Nach ständiger Rechtsprechung haftet er.", "Der Bundesgerichtshof hat das bejaht."],
    rejects=["Er haftet, wie es der Rechtsprechung entspricht."],
)
_THAT_LAW = opening_too(
    "rechtsprechung", "diese[mnr]? (?:Auffassung|Ansicht|Grundsätz)", "daran", "hieran"
)
_KEPT = "(?:fest(?:zu|ge)halten|zu folgen|gefolgt)"
_DOUBTS_CASE_LAW = Rule(
    rf"{_THAT_LAW}.{{0,200}}?nicht (?:mehr |länger |uneingeschränkt )?(?:{_KEPT}|fest[.,])",
    rf"\b[Oo]b (?:dem |.{{0,40}}?{_THAT_LAW}).{{0,200}}?{_KEPT}",
    r"Rechtsprechung [^,]{0,80}(?:aufzugeben|aufgegeben|abzuweichen|abweichen| auf\.)",
    r"(?:Senat (?:neigt|beabsichtigt)|(?:neigt|beabsichtigt) der Senat)\b",
    matches=[
        "An dieser Rechtsprechung hält der Senat nicht fest.",
        "Ob daran festzuhalten ist, kann offen bleiben.",
        "Der Senat neigt dazu, das anders zu sehen.",
    ],
    rejects=["An dieser Rechtsprechung hält der Senat fest."],
)
_AFTERMATH = 6  # sentences, in which an error may be called harmless
_DISCUSSION = 40  # sentences, in which case law that was stated may be doubted
_REACH = 8  # sentences, for which a concession that opens an outline item holds
_OPENING = 80  # characters of a sentence, in which it turns against the one before


def argument_of(case: Case) -> range:
    """The places after the facts and the admissibility, and before advice to the court below."""
    start, end = _end_of_the_facts(case), len(case.sentences)
    turns = (p for p in case.verdicts if _TURNS_TO_THE_MERITS.match(case.sentences[p].text))
    turn = next(turns, start)
    start = max(start, turn) if case.own[-3:] and turn < case.own[-3:][0] else start
    if case.ruling.metadata.remanded or case.ruling.metadata.outcome == "partly_granted":
        late = (place for place in case.own[len(case.own) // 3 :] if place > start + 3)
        end = next((p for p in late if _TURNS_TO_THE_RETRIAL.search(case.sentences[p].text)), end)
    return range(start, end)


def _end_of_the_facts(case: Case) -> int:
    """Under a lone "Gründe" the facts come first, up to the verdict or at least for a sentence."""
    if not case.own or case.own[0] > 0:
        return 0
    is_early = case.first_verdict <= len(case.sentences) // 2
    return case.first_verdict if is_early else int(len(case.own) > 1)


def is_turned_against(ruling: Ruling, sentence: Sentence) -> bool:
    """The next sentence or paragraph says "aber", so this one may only be conceded."""
    following = ruling.paragraphs[sentence.paragraph + 1 : sentence.paragraph + 2]
    after = ruling.sentences[sentence.index + 1 : sentence.index + 2]
    after += [paragraph.sentences[0] for paragraph in following]
    return any(has_turn(s.text[:_OPENING]) for s in after)


def is_beside_the_result(case: Case, place: int) -> bool:
    """It tells the findings, guides the court below, or names an error without effect."""
    ruling, sentence = case.ruling, case.sentences[place]
    first, *above = _openings(ruling, sentence)
    if _TELLS_THE_FINDINGS.search(first.text) or any(_tells_on(case, s, place) for s in above):
        return True
    if any(_INSTRUCTS.search(s.text) for s in ruling.sentences[first.index : sentence.index]):
        return True
    if ruling.metadata.outcome != "partly_granted" or not ruling.metadata.appellants:
        return False
    after = ruling.sentences[sentence.index : sentence.index + _AFTERMATH]
    return any(_IS_HARMLESS.search(s.text) for s in after)


def _tells_on(case: Case, opening: Sentence, place: int) -> bool:
    """Its outline item opens with the findings, and the court has not begun to judge them."""
    if not _TELLS_THE_FINDINGS.search(opening.text):
        return False
    finite = main_verb(case.sentences[place].text)
    is_told = opening.text.endswith(":") or bool(finite and finite.verb.tense == "past")
    verdicts = (case.sentences[p].index for p in case.verdicts if p <= place)
    return is_told and max(verdicts, default=-1) < opening.index


def tells_of_the_quashed(text: str, metadata: Metadata) -> bool:
    """What the court below did or found, with no word against it, would read as upheld."""
    is_quashed = metadata.appellants and metadata.outcome in ("granted", "partly_granted")
    is_told = is_quashed and _TELLS_WHAT_WAS_DONE.match(by_role(text))
    return bool(is_told and not _FINDS_FAULT.search(text))


def is_given_up(ruling: Ruling, stated: Sequence[Sentence]) -> bool:
    """The next sentence rejects it or says that it does not decide, or a later one doubts the
    case law that it states."""
    last = stated[-1]
    if any(_CITES_CASE_LAW.match(sentence.text) for sentence in stated):
        later = ruling.sentences[last.index + 1 : last.index + _DISCUSSION]
        if any(_DOUBTS_CASE_LAW.search(sentence.text) for sentence in later):
            return True
    after = ruling.sentences[last.index + 1 : last.index + 2]
    return any(_REJECTS.match(s.text) or _MAKES_IT_MOOT.match(s.text) for s in after)


def is_conceded(ruling: Ruling, sentence: Sentence, metadata: Metadata) -> bool:
    """Its passage opens with a point for the loser, and has not turned since."""
    for opening in _openings(ruling, sentence):
        if opening.voice != "court" or _ONLY_SUPPOSES.search(opening.text):
            continue
        is_near = (
            sentence.index - opening.index <= _REACH or opening.paragraph == sentence.paragraph
        )
        concedes = is_near and _CONCEDES.match(opening.text) and not has_turn(opening.text[10:])
        if concedes or (opening is not sentence and is_for_the_loser(opening.text, metadata)):
            since = ruling.sentences[opening.index + 1 : sentence.index + 1]
            return not any(_turns(s.text, metadata) for s in (since if is_near else since[-1:]))
    return False


def _turns(text: str, metadata: Metadata) -> bool:
    return has_turn(text) or is_for_the_winner(text, metadata)


def _openings(ruling: Ruling, sentence: Sentence) -> list[Sentence]:
    """The first sentence of its paragraph and of the two outline items above it, nearest first."""
    paragraphs, first = ruling.paragraphs, sentence.paragraph
    firsts, outline = [first], paragraphs[first].outline
    for depth in range(len(outline), max(1, len(outline) - 2), -1) or range(len(outline), 0, -1):
        while first and paragraphs[first - 1].outline[:depth] == outline[:depth]:
            first -= 1
        firsts.append(first)
    return [paragraphs[place].sentences[0] for place in dict.fromkeys(firsts)]
