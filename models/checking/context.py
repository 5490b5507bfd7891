"""What stands around the court's words, and keeps them from being its rule as they are."""

from collections.abc import Collection, Iterator

from models.checking.statement import Statement
from models.holding.drafting.limits import is_exception
from rulings.german.rules import Rule, either, in_clause
from rulings.ruling import Ruling, Sentence

_REACH = 3  # sentences: so far behind its rule may an exception stand, within the paragraph
_WITHHOLDING = either(
    r"\b(?:[Aa]usgeschlossen|[Uu]nzutreffend|[Uu]nrichtig|[Ff]ernliegend|[Zz]weifelhaft|[Ff]alsch)",
    r"\b(?:[Uu]nterstell|[Aa]bzulehnen|[Ii]rrig|[Ff]raglich|[Dd]ahinsteh|[Oo]ffenbleib)",
    r"\b(?:[Zz]u Unrecht|[Ff]rüher|[Ww]enig|kaum|[Rr]echtsfehlerhaft)\b",
)
_NOT_ASSERTED = Rule(
    rf"{_WITHHOLDING}{in_clause(80)}, da(?:ss|ß) ",
    rf"^Da(?:ss|ß) [^,]*, {in_clause(80)}{_WITHHOLDING}",
    matches=["Der Senat unterstellt, dass er haftet.", "Dass er haftet, ist ausgeschlossen."],
    rejects=["Daraus folgt, dass die Haftung ausgeschlossen ist."],
)


def is_only_supposed(text: str, claim: Statement, source: Sentence, said: Statement) -> bool:
    """Whether the claim asserts what its source has as a condition, assumes or denies."""
    if _NOT_ASSERTED.search(source.text) and not _NOT_ASSERTED.search(text):
        return True
    touched = [clause for clause in said.clauses if clause.keys & claim.keys]
    supposing = ("if", "unless", "although")
    return bool(touched) and (
        all(any(limit in clause.limits for limit in supposing) for clause in touched)
        and not any(limit in clause.limits for clause in claim.clauses for limit in supposing)
    )


def exceptions_to(ruling: Ruling, rule: Sentence, barred: Collection[int]) -> Iterator[int]:
    """The next sentence may also open a new paragraph."""
    for after in ruling.sentences[rule.index + 1 : rule.index + 1 + _REACH]:
        is_near = after.index == rule.index + 1 or after.paragraph == rule.paragraph
        is_own = after.voice == "court" and after.index not in barred
        if is_near and is_own and is_exception(after.text):
            yield after.index
