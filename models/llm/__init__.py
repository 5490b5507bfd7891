"""`llm`: the user's language model writes the Leitsatz, and the checker holds it to the ruling.

`language_model` waits for the server and needs no parser. `steps` does the work in between.
"""
