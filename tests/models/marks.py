"""For tests that a text adds nothing to its sources."""

from collections import Counter

from rulings.german.faithfulness import sorted_marks


def meaning_marks(text):
    return Counter(sorted_marks(text))
