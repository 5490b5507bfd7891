"""The second paper's kinds of Leitsatz: topical or propositional, extractive or abstractive."""

import re
from typing import Literal

from models.evaluation.oracles import leitsatz_sentences, one_to_one
from models.evaluation.rouge import ngrams, plain, tokens
from models.extraction import body
from models.training.run import Example
from rulings.german.rules import Rule
from rulings.structure.outline import split_enumerators

Kind = Literal["topical", "extractive", "abstractive"]

EXTRACTIVE_SHARE = 0.7  # of the Leitsatz's bigrams, found in one sentence for each of its own

_NAMES_A_TOPIC = re.compile(r"\W*zu[rm]? ")
# "Zu den Kosten gehört …" and "Zu den Kosten, die …, gehört …" start alike, but state a rule.
_MAIN_VERB = Rule(
    r"(?:^[^,]*\s|,\s)(?:ist|sind|hat|haben|wird|werden|kann|können|muss|müssen|darf|dürfen|bedarf"
    r"|(?:gehör|zähl|genüg|reich|rechn?e?|komm|führ)(?:t|en))\b",
    matches=["zu den kosten gehört die gebühr"],
    rejects=["zur frage, ob er zu zahlen hat"],
)


def is_topical(leitsatz: list[str]) -> bool:
    """Whether it only names its topics ("Zur Frage …"), and states no rule."""
    return all(map(names_a_topic, leitsatz_sentences(leitsatz)))


def names_a_topic(sentence: str) -> bool:
    text = plain(sentence)
    return bool(_NAMES_A_TOPIC.match(text)) and not _MAIN_VERB.regex.search(text)


def sentences_of(leitsatz: list[str]) -> list[str]:
    """Without their enumerators."""
    return leitsatz_sentences([text[split_enumerators(text)[1] :] for text in leitsatz])


def kind_of(example: Example) -> Kind:
    """A propositional Leitsatz is extractive if it stands in the ruling nearly word for word."""
    if is_topical(example.leitsatz):
        return "topical"
    sentences = [tokens(sentence.text) for sentence in body(example.ruling)]
    leitsatz = [tokens(sentence) for sentence in leitsatz_sentences(example.leitsatz)]
    quoted = {gram for i in one_to_one(sentences, leitsatz) for gram in ngrams(sentences[i], 2)}
    wanted = {gram for sentence in leitsatz for gram in ngrams(sentence, 2)}
    return "extractive" if len(wanted & quoted) > EXTRACTIVE_SHARE * len(wanted) else "abstractive"
