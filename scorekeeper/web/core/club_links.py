"""Keeping a device that is in several clubs with the one whose page it is reading."""

from typing import Any

from scorekeeper.web.core.access import visitor


def stay_in_club(_endpoint: str, values: dict[str, Any]) -> None:
    """A blueprint's URL defaults. A match's address finds its own club, so it stays plain."""
    clubs = visitor().clubs
    if len(clubs) > 1 and "match_id" not in values:
        values.setdefault("club", clubs[0].public_id)
