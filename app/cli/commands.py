"""The commands and their options."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from app.cli.collections import commands as collections
from app.cli.failures import CommandError
from models.methods import DEFAULT_METHOD

# A pretty traceback would show local variables, and with them a ruling.
cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
cli.add_typer(collections, name="collection")

_USUAL = f"llm where LEITSATZ_LLM_URL is set, else {DEFAULT_METHOD}"

Method = Annotated[str, Option("--method", "-m", metavar="NAME", help="The method.")]
CorpusPaths = Annotated[
    list[Path],
    Argument(
        metavar="CORPUS...",
        help='JSON Lines of {"text", "leitsatz"}, or a folder or zip of rulings that carry theirs.',
    ),
]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"leitsatz {version('leitsatz')}")
        raise typer.Exit


@cli.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _leitsatz(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Writes the Leitsatz (headnote) of a German court ruling."""


@cli.command()
def summarize(
    paths: Annotated[
        list[Path],
        Argument(
            metavar="PATH...",
            readable=False,  # an unreadable file fails alone
            help="Files, folders, zips, JSON Lines, or - for standard input.",
        ),
    ],
    method: Annotated[
        str | None,
        Option("--method", "-m", metavar="NAME", show_default=_USUAL, help="The method."),
    ] = None,
    sentences: Annotated[int | None, Option(min=1, help="At most this many sentences.")] = None,
    alternatives: Annotated[
        bool, Option("--alternatives", "-a", help="Also show the runners-up to the Leitsatz.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="One response a line.")] = False,
    as_csv: Annotated[bool, Option("--csv", help="A table for a German Excel.")] = False,
    output: Annotated[
        Path | None,
        Option("--output", "-o", dir_okay=False, help="Write to this file; a run then resumes."),
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace the output file and start afresh.")
    ] = False,
    processes: Annotated[
        int | None, Option(min=1, show_default="one a core", help="How many work at once.")
    ] = None,
) -> None:
    """Summarize rulings, with no server."""
    from app.cli import result_formats, summarizing
    from workers.options import Options
    from workers.settings import Settings

    options = Options(Settings().default_method).updated({"method": method, "sentences": sentences})
    form = result_formats.choose(
        as_json=as_json, as_csv=as_csv, alternatives=alternatives, output=output
    )
    failed = summarizing.summarize(paths, options, form, output, overwrite, processes)
    raise typer.Exit(1 if failed else 0)


@cli.command()
def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="The port to listen on.")] = 8000,
) -> None:
    """Run the gateway: the web page and the HTTP API."""
    from app.api import server

    server.serve(host, port)


@cli.command()
def worker(
    queues: Annotated[
        list[str] | None,
        Option("--queue", "-q", show_default="all", help="interactive, batch or training."),
    ] = None,
    check: Annotated[
        bool, Option("--check", help="Only tell by the exit code whether this host's worker runs.")
    ] = False,
) -> None:
    """Run a Celery worker. It needs LEITSATZ_REDIS_URL."""
    from workers.backends import celery_worker
    from workers.backends.base import QUEUES

    if check:
        raise typer.Exit(0 if celery_worker.is_healthy() else 1)
    names = _listed(queues) or QUEUES
    if not set(names) <= set(QUEUES):
        raise CommandError(f"Unknown queue. Known are: {', '.join(QUEUES)}.")
    celery_worker.run_worker([queue for queue in QUEUES if queue in names])


@cli.command()
def train(
    corpus: CorpusPaths,
    method: Method = DEFAULT_METHOD,
    out: Annotated[
        Path | None,
        Option("--out", "-o", file_okay=False, help="A folder, in place of the data folder."),
    ] = None,
    activate: Annotated[
        bool, Option("--activate", help="Serve the new model from now on.")
    ] = False,
    unlabelled: Annotated[list[Path] | None, Option(help="Rulings without a Leitsatz.")] = None,
    leitsaetze: Annotated[list[Path] | None, Option(help="Leitsätze without rulings.")] = None,
    base: Annotated[
        str | None, Option(metavar="MODEL", help="Build on this version or folder.")
    ] = None,
    seed: Annotated[int, Option(min=0, max=2**31 - 1, help="The same seed, the same model.")] = 0,
    checkpoints: Annotated[
        Path | None,
        Option(file_okay=False, show_default="beside the model", help="Keep checkpoints here."),
    ] = None,
) -> None:
    """Train a method on a corpus. The same command resumes an interrupted run."""
    from app.cli import training

    recipe = training.Recipe(method, corpus, unlabelled or [], leitsaetze or [], base, seed)
    training.train(recipe, out, checkpoints, activate=activate)


@cli.command()
def evaluate(
    corpus: CorpusPaths,
    methods: Annotated[
        list[str] | None,
        Option(
            "--method",
            "-m",
            metavar="NAME[=MODEL]",
            show_default="the default method and lexrank",
            help="A method or an oracle. MODEL is a version or a folder. Repeatable.",
        ),
    ] = None,
    baseline: Annotated[
        str | None, Option(metavar="NAME[=MODEL]", help="Show each one's lead over this one.")
    ] = None,
    json_file: Annotated[
        Path | None,
        Option("--json", dir_okay=False, help="Also write JSON here; - prints it for the table."),
    ] = None,
) -> None:
    """Score methods against a corpus's Leitsätze, by ROUGE with bootstrap intervals."""
    from app.cli import evaluation

    evaluation.evaluate_corpus(corpus, _listed(methods), baseline, json_file)


@cli.command()
def exam(
    again: Annotated[bool, Option("--again", help="Examine it anew.")] = False,
) -> None:
    """Show how the language model did in its exam, which a new one sits now."""
    from app.cli.exam import examine

    raise typer.Exit(0 if examine(again=again) else 1)


@cli.command()
def models() -> None:
    """List the versions of the trainable methods."""
    from app.cli import versions

    versions.show()


@cli.command()
def activate(
    model: Annotated[str, Argument(help="A version, or a folder that `train --out` wrote.")],
) -> None:
    """Serve this model from now on. A running gateway follows at once."""
    from app.cli import versions

    versions.activate(model)


def _listed(values: list[str] | None) -> list[str]:
    """An option may be repeated, or hold names between commas. A path keeps its commas."""
    parts = (part for v in values or [] for part in ([v] if "=" in v else v.split(",")))
    return [part.strip() for part in parts if part.strip()]
