"""Asking whether the server still has everything that a phone's copies of matches hold."""

from dataclasses import dataclass
from typing import Annotated

from flask import Blueprint, request
from pydantic import Field

from scorekeeper.services.errors import RefusedError
from scorekeeper.services.matches.losses import Loss, find_loss
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.answers import Answer
from scorekeeper.web.core.api import PREFIX, Call, parameter

blueprint = Blueprint("api_losses", __name__, url_prefix=PREFIX)

MOST_COPIES = 50
_COPY = parameter(list[str], "CLUB/MATCH/LAST_CHANGE, the ids of a copy that you hold.")


@dataclass
class Losses(Answer):
    losses: Annotated[
        dict[str, Loss],
        Field(description="By match: whether its later changes, it, or its whole club is gone."),
    ]


@blueprint.get("/losses")
@needs(Access.ANYONE)
@Call("Matches", "findLosses", query={"held": _COPY})
def index() -> Losses:
    """Find what a restored backup lacks of your copies of matches"""
    copies = [each.split("/", 2) for each in request.args.getlist("held")]
    is_readable = all(len(ids) == 3 and "".join(ids).isprintable() for ids in copies)
    if len(copies) > MOST_COPIES or not is_readable:
        sentence = f"“held” must be CLUB/MATCH/LAST_CHANGE, at most {MOST_COPIES} times."
        raise RefusedError("bad_query", sentence)
    found = {ids[1]: find_loss(visitor(), *ids) for ids in copies}
    return Losses({match: loss for match, loss in found.items() if loss})
