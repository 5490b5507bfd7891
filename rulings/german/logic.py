"""The words that negate a rule, set its conditions or qualify it. All in lower case."""

from rulings.german.rules import one_of
from rulings.german.words import declined, phrase_list, word_set

NOT_AND_NO = word_set("nicht kein") | declined("kein")  # the plain negations
NEGATIONS = NOT_AND_NO | word_set("""
    nichts keinerlei keinesfalls keineswegs nie niemals niemand niemandem niemanden niemandes ohne
    weder mangels
""")
IF = word_set("wenn sofern soweit falls")  # these open the clause of a condition
# The same as parts of rules.
NOT, IF_WORD = one_of(NOT_AND_NO), one_of(IF)
IF_AT_ALL = one_of(IF - {"soweit"})  # "soweit" may only mark out a part

# By what they do to a rule. Those of one group may stand for each other.
_LISTED = {
    "if": f"{', '.join(sorted(IF))}, solange, sobald, vorausgesetzt, vorbehaltlich",
    "unless": "außer, es sei denn",
    "although": "obwohl, obgleich, wenngleich, unbeschadet",
    "otherwise": "andernfalls, anderenfalls",
    "before": "bevor",
    "after": "nachdem",
    "only": "nur, erst, allein, lediglich, ausschließlich, allenfalls",
    "usually": """grundsätzlich, regelmäßig, typischerweise, in der regel, im regelfall,
        im allgemeinen, im grundsatz, im zweifel""",
    "exceptionally": "ausnahmsweise",
    "at any rate": "jedenfalls",
    "at least": "mindestens, zumindest, wenigstens",
    "at most": "höchstens",
    "at the latest": "spätestens",
    "at the earliest": "frühestens",
    "always": "stets, immer, ausnahmslos",
    "tentative": "neigt, dürfte, dürften",
}
LIMITS = {word: group for group, listed in _LISTED.items() for word in phrase_list(listed)}
