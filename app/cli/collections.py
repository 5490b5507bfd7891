"""`leitsatz collection`: its commands and their options."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

commands = typer.Typer(no_args_is_help=True, help="Keep rulings and search them, with no server.")

Name = Annotated[str, Argument(metavar="COLLECTION", help="Its name or its id.")]
Choices = list[str] | None


@commands.command()
def add(
    name: Name,
    paths: Annotated[
        list[Path],
        Argument(
            metavar="PATH...",
            readable=False,  # an unreadable file fails alone
            help="Files, folders, zips, JSON Lines, or - for standard input.",
        ),
    ],
    method: Annotated[str | None, Option("--method", "-m", help="The method.")] = None,
    processes: Annotated[
        int | None, Option(min=1, show_default="one a core", help="How many work at once.")
    ] = None,
) -> None:
    """Summarize rulings into a collection, which is made if it is new."""
    from app.cli import collections_work

    raise typer.Exit(1 if collections_work.add(name, paths, method, processes) else 0)


@commands.command()
def search(
    name: Name,
    words: Annotated[Choices, Argument(help='Words, "phrases", norms, dates or courts.')] = None,
    norm: Annotated[str, Option(help="A section finds all its parts.")] = "",
    court: Annotated[Choices, Option(help="Repeatable, as are the next three.")] = None,
    field: Annotated[Choices, Option(help="A field of law.")] = None,
    outcome: Annotated[Choices, Option(help="granted, dismissed and so on.")] = None,
    winner: Annotated[Choices, Option(help="plaintiff, defendant and so on.")] = None,
    since: Annotated[str, Option("--from", help="2022-06-28, 28.06.2022 or 2022.")] = "",
    until: Annotated[str, Option("--to", help="As --from.")] = "",
    sort: Annotated[str | None, Option(help="date, court, citations, official or appeal.")] = None,
    limit: Annotated[int, Option(min=1, max=1000, help="How many hits to print.")] = 20,
    as_json: Annotated[bool, Option("--json", help="All hits, one a line.")] = False,
    output: Annotated[
        Path | None,
        Option("--output", "-o", dir_okay=False, help="All hits, as .xlsx, .docx, .jsonl or .csv."),
    ] = None,
) -> None:
    """Print the best hits, or write all of them to a file."""
    from app.cli import collections_work

    choices = {"court": court, "field": field, "outcome": outcome, "winner": winner}
    options = {"q": " ".join(words or []), "norm": norm, "from": since, "to": until, "sort": sort}
    asked = collections_work.checked(options | {key: v or [] for key, v in choices.items()})
    if output or as_json:
        collections_work.write(name, asked, output)
    else:
        collections_work.show_hits(name, asked, limit)


@commands.command("list")
def list_() -> None:
    """List the collections that have a name."""
    from app.cli import collections_work

    collections_work.show_all()


@commands.command()
def delete(
    name: Name,
    ruling: Annotated[str | None, Option(metavar="ID", help="Only this ruling.")] = None,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Erase a collection, or one of its rulings, from disk."""
    from app.cli import collections_work

    collections_work.erase(name, ruling, asking=not yes)
