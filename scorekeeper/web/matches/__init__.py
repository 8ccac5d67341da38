"""Starting, scoring and watching a match."""

from scorekeeper.web.matches.answers import View
from scorekeeper.web.matches.chances_api import ChancesNow
from scorekeeper.web.matches.start_changes import with_changes
from scorekeeper.web.matches.stream_api import (
    EVENT_STREAM,
    POSITION,
    Position,
    Update,
    stream_revisions,
    updates_for,
)
from scorekeeper.web.matches.table_page import show as show_table
from scorekeeper.web.matches.watch_page import board_of, is_too_old_to_follow
