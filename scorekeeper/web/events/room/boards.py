"""Drawing each view of an event once, however many screens are watching."""

import time
from dataclasses import dataclass
from functools import lru_cache

from flask import render_template
from markupsafe import Markup

from scorekeeper.scoring.words import number
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.sharing import load_shared
from scorekeeper.services.events.stored import StoredEvent
from scorekeeper.services.recent import Recent
from scorekeeper.web.events.room.fixtures import fixtures_of, has_fixtures
from scorekeeper.web.events.room.scene import Scene
from scorekeeper.web.events.room.slides import slides_of

VIEWS = ("seat", "standings", "bracket", "tables", "games", "tv")
LARGE_HALL = 32  # entrants
OLDEST_S = 4


@dataclass(frozen=True, slots=True)
class Showing:
    stored: StoredEvent
    revision: str
    facts: str  # moves with all but the scores in play
    totals: dict[str, list[str]]  # those, by game


_boards = Recent[Markup](32)


def showing_of(ref: EventRef) -> Showing:
    stored, revision = load_shared(ref)
    totals = {
        game.id: list(map(number, stored.live[game.id].totals))
        for game in stored.event.games
        if game.started and game.id in stored.live
    }
    return Showing(stored, revision, f"{stored.revision}-{stored.updated_at:%f}", totals)


def showing_for_a_phone(ref: EventRef, has_facts: str) -> Showing:
    """In a large hall it may be a few seconds old, so that each view is drawn less often."""
    slot = _for_phones(ref)
    if slot:
        until, showing = slot[0]
        has, _, _ = has_facts.partition("-")
        is_older = not has.isdecimal() or len(has) > 9 or showing.stored.revision < int(has)
        if time.monotonic() < until and not is_older:
            return showing
    showing = showing_of(ref)
    entrants = len(showing.stored.event.entrants)
    if entrants >= LARGE_HALL:
        slot[:] = [(time.monotonic() + min(entrants / LARGE_HALL, OLDEST_S), showing)]
    return showing


@lru_cache(maxsize=8)
def _for_phones(_ref: EventRef) -> list[tuple[float, Showing]]:
    return []


def board_of(showing: Showing, view: str, page: int | None, *, has_totals: bool) -> Markup:
    """Without ``has_totals`` a hand does not draw it again: the page's script fills those in."""
    stored = showing.stored
    version = showing.revision if has_totals else showing.facts
    key = stored.watch_token, version, view, page
    return _boards.get(key, lambda: _draw(stored, view, page, has_totals))


def _draw(stored: StoredEvent, view: str, page: int | None, has_totals: bool) -> Markup:
    event, scene = stored.event, Scene(stored.event)
    shown = {
        "event": event,
        "scene": scene,
        "words": scene.words,
        "live": stored.live if has_totals else {},
        "token": stored.watch_token,
    }
    if view == "tv":
        slides = slides_of(scene)
        slides = slides if page is None else [slides[page % len(slides)]]
        return Markup(render_template("events/room/tv_board.html", slides=slides, **shown))
    stages = range(event.current, -1, -1)
    offered = {
        "bracket": any(event.stages[at].format == "knockout" for at in stages),
        "games": any(has_fixtures(event, at) for at in stages),
        "tables": not scene.is_decided,
    }
    views = [each for each in VIEWS if offered.get(each, each != "tv")]
    return Markup(
        render_template(
            "events/room/phone_board.html",
            view=view if view in views else "standings",
            views=views,
            stages=stages,
            fixtures=fixtures_of(event, page) if view == "games" else None,
            **shown,
        )
    )
