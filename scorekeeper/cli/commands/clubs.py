from pathlib import Path

import click

from scorekeeper.cli.opening import data_option, open_app
from scorekeeper.services.clubs import all_clubs


@click.command("clubs")
@data_option
def command(data: Path | None) -> None:
    """Print each club's invite, to get back in."""
    with open_app(data).app_context():
        clubs = all_clubs()
    if not clubs:
        click.echo("There are no clubs yet. `scorekeeper serve` makes the first.")
        return
    click.echo("Type a code under “Join with a code”, or add its path to the server’s address.\n")
    for club in clubs:
        click.echo(f"{club.invite}  /join/{club.invite}  {club.name}")
