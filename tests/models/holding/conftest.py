import pytest

from models.methods import METHODS


@pytest.fixture(scope="session")
def holding():
    return METHODS["holding"].load()


@pytest.fixture(scope="session")
def word_order(holding):
    return holding.model.background.word_order
