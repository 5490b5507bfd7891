"""An appeal to the EuGH, whose first sentence names the appellant and the case below."""

from models.digest.case import Case
from models.digest.sentences import edited, without_eu_titles
from models.digest.subject.statement import Statement
from models.digest.things import wanted
from models.summarizer import Passage
from rulings.german.rules import Rule

_APPEALS = Rule(
    r"^Mit (?:ihre|seine)[mn] Rechtsmitteln? (?:beantrag|begehr)",
    r"Rechtsmittel gegen das Urteil des Gerichts .* eingelegt",
    matches=["Mit ihrem Rechtsmittel beantragt die Kommission die Aufhebung des Urteils."],
    rejects=["Das Rechtsmittel wird zurückgewiesen."],
)
_LONGEST = 85  # words


def appeal(case: Case) -> Statement | None:
    for sentence in case.sentences[:1]:
        if _APPEALS.search(sentence.text):
            text, thing = edited(without_eu_titles(sentence.text)), wanted(case)
            if text.count(" ") < _LONGEST and text.endswith("."):
                return Statement(Passage(text, (sentence,)), thing[0] if thing else ())
    return None
