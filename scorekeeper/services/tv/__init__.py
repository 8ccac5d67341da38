"""A club's TV link, and the match that it shows."""

from scorekeeper.services.tv.links import make_link, put_on_tv, replace_link, turn_off, tv_code
from scorekeeper.services.tv.tuning import Showing, peek, tune_in
