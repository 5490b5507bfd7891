"""The words that negate a rule, set its conditions or qualify it. All in lower case."""

from rulings.german.words import declined, word_set

NOT_AND_NO = word_set("nicht kein") | declined("kein")  # the plain negations
NEGATIONS = NOT_AND_NO | word_set("""
    nichts keinerlei keinesfalls keineswegs nie niemals niemand niemandem niemanden niemandes ohne
    weder mangels
""")
IF = word_set("wenn sofern soweit falls")  # these open the clause of a condition
CONDITIONS = (
    IF
    | {"es sei denn"}
    | word_set("""
    solange sobald bevor nachdem bis obwohl außer vorausgesetzt vorbehaltlich unbeschadet oder trotz
    andernfalls anderenfalls
""")
)
QUALIFIERS = {"in der regel", "im regelfall", "im allgemeinen", "im zweifel"} | word_set("""
    nur erst allein lediglich ausschließlich grundsätzlich regelmäßig ausnahmsweise jedenfalls
    zumindest mindestens höchstens spätestens frühestens allenfalls stets immer typischerweise neigt
    dürfte
""")
