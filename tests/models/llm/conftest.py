import asyncio

import pytest

from models.llm.config import Config
from models.llm.language_model import LanguageModel
from models.llm.local import Local
from models.methods import METHODS
from rulings.read import read_ruling
from tests.conftest import EXAMPLE
from tests.models.llm.fake_server import FakeServer


@pytest.fixture(scope="session")
def holding():
    return METHODS["holding"].load()


@pytest.fixture
def ruling():
    return read_ruling(EXAMPLE.read_bytes())


@pytest.fixture
def server():
    with FakeServer() as fake:
        yield fake


@pytest.fixture
def llm(server, tmp_path, holding):
    return lambda **settings: Local(Config(server.url, "invented", **settings), tmp_path, holding)


@pytest.fixture
def with_model(server, tmp_path):
    """Runs a coroutine function with a `LanguageModel`."""

    def run(use, **settings):
        async def main():
            config = Config(**{"url": server.url, "model": "invented", **settings})
            model = LanguageModel(config, tmp_path)
            try:
                return await use(model)
            finally:
                await model.close()

        return asyncio.run(main())

    return run
