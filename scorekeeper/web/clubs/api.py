"""Making a club for a script, and the CSRF token that a browser writes with."""

from typing import Annotated

from flask import Blueprint
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from pydantic import Field

from scorekeeper.scoring import limits
from scorekeeper.scoring.model import Line, Model, validate
from scorekeeper.services.clubs import clubs
from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.core.addresses import shared_url
from scorekeeper.web.core.api import PREFIX, json_body

blueprint = Blueprint("api_clubs", __name__, url_prefix=PREFIX)


class NewClub(Model):
    name: Annotated[Line, Field(max_length=limits.NAME)] | None = None


@blueprint.post("/clubs")
@needs(Access.NOTHING)
def create() -> ResponseReturnValue:
    wanted = validate(NewClub, json_body(optional=True), "the club")
    script = clubs.create_club(clubs.Visitor("First token", is_token=True), wanted.name or "")
    invite_url = shared_url("join.by_link", code=script.clubs[0].invite)
    return {"token": script.new_secret, "invite_url": invite_url}, 201


@blueprint.get("/csrf")
@needs(Access.ANYONE)
def csrf() -> ResponseReturnValue:
    return {"token": generate_csrf()}
