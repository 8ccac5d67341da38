"""What ``backup`` and ``restore`` share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from sqlalchemy.exc import DBAPIError

from scorekeeper.cli.opening import plain_failures
from scorekeeper.scoring.words import number
from scorekeeper.store.backups import contents


@contextmanager
def failing_as(data: Path | None, sentence: str) -> Iterator[None]:
    with plain_failures(data):
        try:
            yield
        except DBAPIError as error:
            raise click.ClickException(f"{sentence}: {error.orig}.") from None
        except sqlite3.Error as error:
            raise click.ClickException(f"{sentence}: {error}.") from None
        except OSError as error:
            raise click.ClickException(f"{sentence}: {error.strerror}.") from None


def describe(backup: Path) -> str:
    held = contents(backup)
    clubs = f"{number(held.clubs)} {'club' if held.clubs == 1 else 'clubs'}"
    return f"{clubs} and {number(held.matches)} {'match' if held.matches == 1 else 'matches'}"
