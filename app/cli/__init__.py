"""The `leitsatz` command."""


def main() -> None:
    from app.cli.commands import cli

    cli()
