"""Measures collections. docs/collections.md gives the method."""

import argparse
import asyncio
import tempfile
from contextlib import aclosing, closing
from pathlib import Path
from typing import get_args

from app.cli.local_run import LocalRun
from benchmarks import archive
from benchmarks.workers.collections import nouns, quality, scale
from workers.backends.process import use_one_thread
from workers.collections.store import Collections
from workers.jobs.items import Item
from workers.jobs.store import JobStore
from workers.messages import Reply
from workers.options import Options
from workers.settings import Settings


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.workers.collections", description=__doc__
    )
    commands = parser.add_subparsers(dest="command", required=True)
    measured = commands.add_parser("archive", help="R-precision and links")
    measured.add_argument("parts", nargs="+", choices=get_args(archive.Part))
    measured.add_argument("--scans", action="store_true", help="read the scans too, by OCR")
    sized = commands.add_parser("scale", help="time and memory")
    sized.add_argument("corpus", type=Path)
    sized.add_argument("folder", type=Path, help="for the collections: 10 GB at the full size")
    sized.add_argument("--size", type=int, default=100_000)
    commands.add_parser("nouns", help=nouns.__doc__).add_argument("corpus", type=Path)
    arguments = parser.parse_args()
    use_one_thread()
    if arguments.command == "scale":
        scale.run(arguments.corpus, arguments.folder.absolute(), arguments.size)
    elif arguments.command == "nouns":
        nouns.write(arguments.corpus)
    else:
        records = [record for part in arguments.parts for record in archive.records(part)]
        asyncio.run(_measure([r for r in records if arguments.scans or not r["scan"]]))


async def _measure(records: list[archive.Record]) -> None:
    """The files' names are withheld, since they tell court and docket."""
    items = (Item(n, record["path"].read_bytes()) for n, record in enumerate(records))
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder))
        with closing(Collections(settings, JobStore(settings))) as kept:
            collection_id, known = kept.create("archive").id, {}
            async with aclosing(LocalRun(Options(), 1, keep=True).results(items)) as results:
                async for item, reply in results:
                    if isinstance(reply, Reply):
                        id_, _ = kept.keep(collection_id, None, reply.body, reply.attachment)
                        known[id_] = records[item.ref]
            print(f"{len(records)} files")
            with kept.open(collection_id) as collection:
                quality.report(collection, known)


if __name__ == "__main__":
    main()
