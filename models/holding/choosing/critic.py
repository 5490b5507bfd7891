"""Reads a draft without its ruling, and says what kind of rule it is, and how clear and well put.

One dangling word spoils a sentence, however good the rest. So each token gets its own score as a
fault, and the worst of them counts against the text.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.holding.networks.convolution import TokenNetwork
from models.holding.networks.word_vectors import Text, WordVectors
from models.holding.ranking.sentence_terms import Floats

ROLES = "LBA"  # reads like a Leitsatz, is background law, is an argument
# The columns of a verdict. All are logits.
ALONE, BOUND, HOLDING, FIRST_ROLE = range(4)
WELL_WORDED = FIRST_ROLE + len(ROLES)  # an older model's critic ends before it
OUTPUTS = WELL_WORDED + 1
FAULTS_ARE_RARE = -3.0


@dataclass(frozen=True)
class Critic:
    network: TokenNetwork
    vectors: WordVectors

    def __call__(self, texts: Sequence[Text]) -> Floats:
        """For each text its verdict, and then the score of its worst token."""
        tokens = self.vectors.encode(texts)
        scores, verdicts = self.network(tokens, self.vectors)
        faults = np.exp(scores + FAULTS_ARE_RARE)
        verdicts[:, ALONE] -= np.log(np.add.reduceat(faults, tokens.starts))
        roles = verdicts[:, FIRST_ROLE:WELL_WORDED]
        roles -= np.logaddexp.reduce(roles, axis=1, keepdims=True)
        return np.column_stack((verdicts, np.maximum.reduceat(scores, tokens.starts)))
