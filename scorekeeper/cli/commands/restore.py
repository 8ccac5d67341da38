from pathlib import Path

import click

from scorekeeper.app import BACKUPS_FOLDER, database_url
from scorekeeper.cli.backups import describe, failing_as
from scorekeeper.cli.opening import data_option
from scorekeeper.settings import data_folder
from scorekeeper.store.backups import prepare, restore
from scorekeeper.store.copies import draft_in


@click.command("restore")
@click.argument("backup", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@data_option
def command(backup: Path, yes: bool, data: Path | None) -> None:
    """Put a backup in the database's place, even while the app runs."""
    folder = data_folder(data)
    with failing_as(data, "Nothing was restored"):
        url = database_url(folder)
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with draft_in(folder / BACKUPS_FOLDER) as ready:
            prepare(backup, ready)
            held = describe(ready)
            if not yes:
                click.confirm(f"Replace every club here with the backup’s {held}?", abort=True)
            replaced = restore(url, ready, folder / BACKUPS_FOLDER)
    click.echo(f"Restored {held}. Invites, links and devices are also as they were then.")
    if replaced.was_damaged:
        click.echo(f"The database that was here is damaged. It was moved to {replaced.kept_as}")
        click.echo("If Scorekeeper is running, stop it and start it again now.")
    elif replaced.kept_as:
        click.echo(f"To undo this, restore {replaced.kept_as}")
    else:
        click.echo("There was no database here. If Scorekeeper is running, start it again now.")
