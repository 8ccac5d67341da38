"""Where a table's card leads: the table screen, or a page that waits for a game."""

import time
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import parse_match, score
from scorekeeper.scoring.rulebook.card import rule_card
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.sharing import load_shared
from scorekeeper.services.events.table import admission, opening, places, retired
from scorekeeper.services.events.table.admission import Link, MovedOnError
from scorekeeper.services.matches import MatchDeletedError
from scorekeeper.web.core.access import Access, needs, visitor
from scorekeeper.web.core.assets import asset, chunks_of
from scorekeeper.web.core.errors import gone
from scorekeeper.web.events.table import wording
from scorekeeper.web.events.table.answers import AtTable
from scorekeeper.web.events.table.link_api import MATCH, scorer, view_for
from scorekeeper.web.events.table.member_api import at_table

blueprint = Blueprint("event_table", __name__)


@blueprint.get("/t/<table_token>")
@needs(Access.TABLE)
def show(link: Link) -> ResponseReturnValue:
    if match_id := opening.open_table(link.event, link.table, scorer(link)):
        return redirect(_address(link, match_id), 303)
    event = load_shared(link.event)[0].event
    last = places.last_game_at(event, link.table)
    previous = last.match if last and places.is_open(event, last.match or "", link.table) else None
    heading, sentence, due = wording.idle_table(event, link.table)
    return render_template(
        "events/table/idle.html",
        name=event.name,
        table=link.table,
        heading=heading,
        sentence=sentence,
        due=due,
        previous=previous and _address(link, previous),
        page_data=_card(link),
    )


@blueprint.get(MATCH)
@needs(Access.TABLE)
def match(link: Link, match_id: str) -> ResponseReturnValue:
    event = load_shared(link.event)[0].event
    if not places.was_at(event, match_id, link.table):
        raise NotFoundError
    if _is_member(link) and places.is_open(event, match_id, link.table):
        return redirect(_address(link, match_id), 303)
    page_data = _card(link) | {"time": time.time()}
    drawn: dict[str, Any] = {}
    try:
        page_data["view"] = view = view_for(admission.find_link(link.token), match_id)
        drawn["match"] = parse_match(view.match)
        drawn["sheet"] = score(drawn["match"])
    except MovedOnError:
        pass  # the phone draws its own copy
    page = render_template(
        "matches/table.html",
        page_data=page_data,
        event=AtTable.for_link(event, match_id, link.table),
        home=url_for(".show", table_token=link.token),
        **drawn,
    )
    return page, {"Link": f"<{asset(chunks_of('js/table/main.js')[0])}>; rel=modulepreload"}


@blueprint.get(f"{MATCH}/rules")
@needs(Access.TABLE)
def rules(link: Link, match_id: str) -> ResponseReturnValue:
    played = parse_match(view_for(link, match_id).match).rules
    return render_template(
        "events/table/rules.html",
        rules=played,
        card=rule_card(played),
        way_back=_address(link, match_id),
    )


@blueprint.app_errorhandler(MatchDeletedError)
def redrawn(error: MatchDeletedError) -> ResponseReturnValue:
    """No person deleted a blank sheet that an event took back, so its page says what happened."""
    is_table = request.endpoint == "table.show"
    found = retired.event_that_had(error.club_id, error.public_id) if is_table else None
    event = at_table(found, error.public_id) if found else None
    if event is None or not event.closed:
        return gone(error)
    return render_template("matches/table.html", page_data={}, event=event), 404


def _card(link: Link) -> dict[str, Any]:
    """A phone files the table's matches under ``club``, and sends them with the latest token."""
    return {"club": admission.table_key(link), "link": f"~{link.token}"}


def _is_member(link: Link) -> bool:
    return any(each.id == link.event.club_id for each in visitor().clubs)


def _address(link: Link, match_id: str) -> str:
    if _is_member(link):
        return url_for("table.show", match_id=match_id)
    return url_for(".match", match_id=match_id, table_token=link.token)
