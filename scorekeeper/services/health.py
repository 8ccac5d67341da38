from sqlalchemy import select

from scorekeeper.store.database import db
from scorekeeper.store.models import Club


def check_database() -> None:
    """Raises unless the database answers."""
    db.session.execute(select(Club.id).limit(1))
