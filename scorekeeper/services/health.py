from sqlalchemy import select

from scorekeeper.store.database import db
from scorekeeper.store.models import Club


def check_database() -> None:
    """Raises unless the database answers."""
    db.session.execute(select(Club.id).limit(1))


def release_database() -> None:
    """Before a long wait, which would otherwise hold a connection and its snapshot."""
    db.session.close()
