"""Past matches, players and statistics."""

from scorekeeper.services.history.demo import demo_club
from scorekeeper.services.history.listing import list_matches, under_way
