"""Adds the method `toy` to real processes. `tests.toy_method` puts this on the path."""

import os
from pathlib import Path

from models.methods import METHODS, Method


class Toy(Method):
    shipped_folder = Path(os.environ["TOY_HOME"]) / "shipped"


METHODS["toy"] = Toy("toy", "tests.toy_method", "For tests.", trainable=True)
