"""Opening the app for a command, with failures as plain messages."""

from pathlib import Path
from typing import Any

import click
from flask import Flask
from sqlalchemy.exc import ArgumentError, DBAPIError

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
    except ArgumentError:
        # The address itself stays out of the message, because it can hold a password.
        raise click.ClickException(
            "SCOREKEEPER_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE."
        ) from None
    except ModuleNotFoundError as error:
        if error.name != "psycopg":
            raise
        raise click.ClickException("PostgreSQL needs the extra scorekeeper[host].") from None
    except DBAPIError as error:
        raise click.ClickException(f"The database cannot be opened: {error.orig}") from None
    except OSError as error:
        raise click.ClickException(f"Cannot use {data_folder(data)}: {error.strerror}.") from None
