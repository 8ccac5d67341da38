"""How long a deleted match or rule set can be restored, and how long a night lasts."""

from datetime import datetime, timedelta
from math import ceil

from scorekeeper.store.models import now

KEPT_FOR = timedelta(days=30)
# Nobody ends a night of rise and fly: they go home. It is over once it has been still this long.
A_NIGHT = timedelta(hours=12)


def days_left(deleted_at: datetime) -> int:
    return ceil((deleted_at + KEPT_FOR - now()) / timedelta(days=1))
