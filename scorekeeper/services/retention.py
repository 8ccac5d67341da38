"""How long a deleted match or rule set can be restored."""

from datetime import datetime, timedelta
from math import ceil

from scorekeeper.store.models import now

KEPT_FOR = timedelta(days=30)


def days_left(deleted_at: datetime) -> int:
    return ceil((deleted_at + KEPT_FOR - now()) / timedelta(days=1))
