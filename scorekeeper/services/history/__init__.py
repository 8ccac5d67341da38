"""Past matches, players and statistics."""

from scorekeeper.services.history.demo import demo_club
from scorekeeper.services.history.in_full import Extent, count_matches, every_match, extent_of
from scorekeeper.services.history.listing import (
    Filters,
    count_under_way,
    list_matches,
    under_way,
    usual_words,
)
from scorekeeper.services.history.past_events import (
    deleted_events,
    events_under_way,
    page_of_events,
)
from scorekeeper.services.history.players import all_players
from scorekeeper.services.history.ratings import ratings_now
from scorekeeper.services.history.sizes import hands_played, matches_played
