import pytest

from tests.workers.collections.invented import Archive


@pytest.fixture
def archive(tmp_path):
    archive = Archive(tmp_path)
    yield archive
    archive.kept.close()
