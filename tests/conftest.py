import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "urteil.txt"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def lacking(what):
    """Skip a test that lacks something, except in CI, which must have everything."""
    if os.environ.get("CI"):
        pytest.fail(f"CI lacks {what}")
    pytest.skip(f"needs {what}")


def program(name):
    return shutil.which(name) or lacking(f"the program {name}")


@pytest.fixture(scope="session")
def shared():
    """The folder of real rulings beside the checkout."""
    folder = ROOT.parent / "shared"
    return folder if (folder / "corpus").is_dir() else lacking("the real rulings in ../shared")
