"""The Leitsätze that show a language model a house's style: those of the newest examples."""

from contextlib import suppress

from workers.retraining.example_store import ExampleStore
from workers.settings import Settings


class HouseStyle:
    def __init__(self, settings: Settings) -> None:
        self._count, self._store = settings.llm_examples, ExampleStore(settings.data_dir)
        self._folder = settings.data_dir / "examples"
        self._read: tuple[int, tuple[str, ...]] = 0, ()

    def current(self) -> tuple[str, ...]:
        """Read again only when an example was added or erased."""
        if not self._count or not self._folder.exists():
            return ()
        if (changed := self._folder.stat().st_mtime_ns) != self._read[0]:
            with suppress(FileNotFoundError):  # one is being erased, so the next call reads again
                self._read = changed, self._newest()
        return self._read[1]

    def _newest(self) -> tuple[str, ...]:
        def stored_at(example: str) -> int:
            return (self._folder / f"{example}.json").stat().st_mtime_ns

        newest = sorted(self._store.ids(), key=stored_at)[-self._count :]
        return tuple("\n".join(self._store.label(example).leitsatz) for example in newest)
