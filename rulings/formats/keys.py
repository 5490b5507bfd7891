"""The keys of a JSON object that belong to the ruling in it. Light: the gateway imports this."""

TEXT_KEYS = frozenset({"text"})
VERDICT_KEYS = frozenset({
    "id", "date", "court", "normchain", "inst", "keywords", "title",
    "tenor", "facts", "reasoning", "guiding_principle", "norms",
})  # fmt: skip
RULING_KEYS = TEXT_KEYS | VERDICT_KEYS
