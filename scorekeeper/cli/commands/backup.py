import os
from pathlib import Path

import click

from scorekeeper.app import BACKUPS_FOLDER, database_url
from scorekeeper.cli.backups import describe, failing_as
from scorekeeper.cli.opening import data_option
from scorekeeper.settings import data_folder
from scorekeeper.store.backups import back_up
from scorekeeper.store.copies import dated


@click.command("backup")
@click.argument("destination", required=False, type=click.Path())
@data_option
def command(destination: str | None, data: Path | None) -> None:
    """Copy the database, even while the app runs.

    DESTINATION is a new file, or a folder. Without it, the copy goes in the data folder's backups.
    """
    folder = data_folder(data)
    target = Path(destination).expanduser() if destination else folder / BACKUPS_FOLDER
    with failing_as(data, f"No backup was made at {target}"):
        if not destination or target.is_dir() or destination.endswith(("/", os.sep)):
            target = dated(target, "scorekeeper")
        elif target.exists():
            raise click.ClickException(f"{target} is already there. Name a new file, or a folder.")
        back_up(database_url(folder), target)
        click.echo(f"Backed up {describe(target)} to {target}")
