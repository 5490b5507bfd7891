import typer

cli = typer.Typer()
