"""Rise and fly, tournaments, leagues and parties."""

from scorekeeper.services.events.finding import EventRef, find_event, find_watched_event
from scorekeeper.services.events.stored import StoredEvent, load_event
