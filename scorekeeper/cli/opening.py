"""Opening the app for a command, with failures as plain messages."""

from pathlib import Path
from typing import Any

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from scorekeeper.app import create_app
from scorekeeper.paths import data_folder
from scorekeeper.store.migrate import DatabaseError

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder that holds the database and the secret key.",
)


def open_app(data: Path | None, **config: Any) -> Flask:
    try:
        return create_app({"DATA": data, **config})
    except DatabaseError as error:
        raise click.ClickException(str(error)) from None
    except DBAPIError as error:
        raise click.ClickException(f"The database cannot be opened: {error.orig}") from None
    except OSError as error:
        raise click.ClickException(f"Cannot use {data_folder(data)}: {error.strerror}.") from None
