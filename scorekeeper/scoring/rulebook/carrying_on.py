"""A match that is carried on from paper has no first hand, which changes its rules.

Twin: static/js/table/model/carrying-on.js.
"""

from scorekeeper.scoring.match import Match
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import amend

_FROM_PAPER: Json = {"first_hand": "bid", "first_hand_minimum": None}


def suited_to(match: Match, rules: Rules) -> Rules:
    """Other rules as this match would play them."""
    return amend(rules, {"bidding": _FROM_PAPER}) if _is_from_paper(match) else rules


def rules_from_the_start(match: Match, swapped_to: Rules | None = None) -> Rules:
    """The match's rules had it not come from paper. What the table set since then stands."""
    if not _is_from_paper(match):
        return match.rules
    waived = {
        "first_hand": "bids_itself" if match.carried_on else "bid",
        "first_hand_minimum": match.waived_minimum,
    }
    usual = swapped_to.bidding.model_dump() if swapped_to else waived
    now = match.rules.bidding.model_dump()
    back = {name: usual[name] for name, value in _FROM_PAPER.items() if now[name] == value}
    return amend(match.rules, {"bidding": back})


def _is_from_paper(match: Match) -> bool:
    return match.carried_on or match.waived_minimum is not None
