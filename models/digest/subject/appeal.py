"""A case of the EuGH, whose opening names the appellant or the suit that is referred."""

from models.digest.case import Case
from models.digest.edits import edited, without_eu_titles
from models.digest.statement import Statement
from models.digest.subject.forms import REFERRED
from models.digest.subject.rewording import statement
from models.digest.thing_in_dispute import wanted
from models.summarizer import Passage
from rulings.german.rules import Rule

_APPEALS = Rule(
    r"^Mit (?:ihre|seine)[mn] Rechtsmitteln? (?:beantrag|begehr)",
    r"Rechtsmittel gegen das Urteil des Gerichts .* eingelegt",
    matches=["Mit ihrem Rechtsmittel beantragt die Kommission die Aufhebung des Urteils."],
    rejects=["Das Rechtsmittel wird zurückgewiesen."],
)
_OPENING = 8  # sentences
_LONGEST = 85  # words


def appeal(case: Case) -> Statement | None:
    for sentence in case.sentences[:1]:
        if _APPEALS.search(sentence.text):
            text, thing = edited(without_eu_titles(sentence.text)), wanted(case)
            if text.count(" ") < _LONGEST and text.endswith("."):
                return Statement(Passage(text, (sentence,)), thing[0] if thing else ())
    for place, sentence in enumerate(case.sentences[1:_OPENING], 1):
        if REFERRED.rule.search(sentence.text):  # it says more than the norms to be interpreted
            return statement(case, place, REFERRED)
    return None
