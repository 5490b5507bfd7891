"""The keys of a JSON object that belong to the ruling in it. Light: the gateway imports this."""

STATED_KEYS = ("court", "date", "docket")  # they go before what the text says
TEXT_KEYS = frozenset({"text", *STATED_KEYS})
VERDICT_KEYS = frozenset({
    "id", "date", "court", "normchain", "inst", "keywords", "title",
    "tenor", "facts", "reasoning", "guiding_principle", "norms",
})  # fmt: skip
RULING_KEYS = TEXT_KEYS | VERDICT_KEYS
# A portal's JSON is known by one of these, and has other fields of its own, which are no options.
PORTAL_KEYS = frozenset({"file_number", "slug", "documentNumber", "fileNumbers"})
