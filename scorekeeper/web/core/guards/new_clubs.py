"""Whether a request may make a club, however it comes to."""

from flask import Flask, has_request_context
from werkzeug.exceptions import Forbidden

from scorekeeper.services import clubs
from scorekeeper.web.core.guards.rate_limits import NEW_CLUBS
from scorekeeper.web.core.hosting import hosting


class NoNewClubsError(Forbidden):
    description = "This server is not taking new clubs. Ask someone in yours for its link or code."


def init_app(app: Flask) -> None:
    clubs.new_club_checks.add(_check)
    app.jinja_env.globals.update(hosting=hosting)


def refuse_if_nowhere_to_save(sender: clubs.Visitor) -> None:
    """Said before a stranger fills in a form or sends a file, and not after."""
    if sender.club is None and not hosting().new_clubs:
        raise NoNewClubsError


def _check() -> None:
    if not has_request_context():
        return  # a command, which only the host can run
    if not hosting().new_clubs:
        raise NoNewClubsError
    NEW_CLUBS.spend()
