"""Past matches, players and statistics."""

from scorekeeper.web.history.filter_forms import FilterForm
