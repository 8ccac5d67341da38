"""Keeping a device that is in several clubs with the one whose page it is reading.

Links name the club here. Forms name it in ``csrf()``, even on a device that has only one so far.
"""

from typing import Any

from flask import Flask, has_request_context

from scorekeeper.web.core.access import Access, access_of, visitor
from scorekeeper.web.core.api import is_api_request


def init_app(app: Flask) -> None:
    @app.url_defaults
    def stay_in_club(endpoint: str, values: dict[str, Any]) -> None:
        """A match's address finds its own club, so it stays plain. So does any with club=None."""
        if not has_request_context() or is_api_request():
            return
        if access_of(endpoint) in (Access.ANYONE, Access.CLUB) and len(visitor().clubs) > 1:
            values.setdefault("club", visitor().clubs[0].public_id)
