import typer

edition = typer.Typer()
