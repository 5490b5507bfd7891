"""What the sentences around a reason show: that the court only concedes it, or rejects it."""

from models.digest.reasons.sides import is_for_the_loser, is_for_the_winner
from rulings.german.connectives import has_turn
from rulings.german.rules import Rule, in_clause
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
    rf"^(?:Allerdings|Jedoch|Indes(?:sen)?) {in_clause(90)}\b(?:nicht|keine?[mnrs]?)\b",
    matches=["Darauf kommt es aber nicht an.", "Gleichwohl haftet er."],
    rejects=["Darauf kommt es an."],
)
_ONLY_SUPPOSES = Rule(
    r", (?:wenn|ob) ",
    matches=["Ein Anspruch besteht, wenn er zahlt."],
    rejects=["Ein Anspruch besteht."],
)
_REACH = 8  # sentences, for which the opening of an outline item sets the side


def is_given_up(ruling: Ruling, last: Sentence) -> bool:
    """The sentence after the `last` of a reason rejects it, or says that it does not decide."""
    after = ruling.sentences[last.index + 1 : last.index + 2]
    return any(_REJECTS.match(s.text) or _MAKES_IT_MOOT.match(s.text) for s in after)


def is_conceded(ruling: Ruling, sentence: Sentence, metadata: Metadata) -> bool:
    """Its passage opens with a point for the loser, and has not turned since."""
    for opening in _openings(ruling, sentence):
        if opening.voice != "court" or _ONLY_SUPPOSES.search(opening.text):
            continue
        concedes = _CONCEDES.match(opening.text) and not has_turn(opening.text[10:])
        if concedes or (opening is not sentence and is_for_the_loser(opening.text, metadata)):
            since = ruling.sentences[opening.index + 1 : sentence.index + 1]
            if not any(has_turn(s.text) or is_for_the_winner(s.text, metadata) for s in since):
                return True
    return False


def _openings(ruling: Ruling, sentence: Sentence) -> list[Sentence]:
    """The first sentence of its paragraph, and of its outline item if that is near."""
    paragraphs, first = ruling.paragraphs, sentence.paragraph
    own, outline = paragraphs[first].sentences[0], paragraphs[first].outline
    while outline and first and paragraphs[first - 1].outline == outline:
        first -= 1
    item = paragraphs[first].sentences[0]
    return [own, item] if item is not own and sentence.index - item.index <= _REACH else [own]
