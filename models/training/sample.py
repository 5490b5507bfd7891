"""A fair sample of bounded size from a stream, so that memory does not grow with the corpus."""

import random
from collections.abc import Iterable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Sample(Generic[Item]):
    def __init__(self, size: int, chance: random.Random) -> None:
        self.items: list[Item] = []
        self._size, self._chance, self._seen = size, chance, 0

    def add(self, item: Item) -> None:
        self._seen += 1
        if len(self.items) < self._size:
            self.items.append(item)
        elif (place := self._chance.randrange(self._seen)) < self._size:
            self.items[place] = item

    def extend(self, items: Iterable[Item]) -> None:
        for item in items:
            self.add(item)
