"""A league's fixtures as an iCalendar file."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Any

from scorekeeper.files.writing import Download, file_stem
from scorekeeper.pairing.errors import EventError
from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.running.rounds import rules_of

_UNTIMED_MINUTES = 60


@dataclass(frozen=True, slots=True)
class Edition:
    """What tells a calendar program that it has these entries already, and which is newer."""

    created_at: datetime
    updated_at: datetime
    revision: int


def export_calendar(event: Event, edition: Edition, entrant: int | None = None) -> Download:
    """Times name no zone, so they show as they were typed."""
    # Few requests need it, and it is slow to load.
    import icalendar

    fixtures = _fixtures(event, entrant)
    title = event.name if entrant is None else f"{event.name}: {event.entrants[entrant].shown}"
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Scorekeeper//Events//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", icalendar.vText(title))
    for game, when in fixtures:
        entry = icalendar.Event()
        for name, value in (_times(event, game, when) | _about(event, game, edition)).items():
            entry.add(name, value)
        calendar.add_component(entry)
    return Download(f"{file_stem('spades', title)}.ics", "text/calendar", calendar.to_ical())


def _fixtures(event: Event, entrant: int | None) -> list[tuple[Game, str]]:
    dated = [
        (game, when)
        for game in event.games
        for when in event.stages[game.stage].dates[game.round - 1 : game.round]
        if when and not game.bye
    ]
    if not dated:
        cause = "no game in this event has a date, so there is no calendar."
        raise EventError(f"{cause} The organiser can give each round one.", code="no_dates")
    if entrant is None:
        return dated
    if not 0 <= entrant < len(event.entrants):
        raise EventError("that entrant is not in the event.", code="no_entrant")
    theirs = {entrant} | {at for at, each in enumerate(event.entrants) if entrant in each.made_from}
    if own := [(game, when) for game, when in dated if theirs.intersection(game.entrants)]:
        return own
    cause = f"no game of “{event.entrants[entrant].shown}” has a date, so there is no calendar."
    raise EventError(cause, code="no_dates")


def _times(event: Event, game: Game, when: str) -> dict[str, Any]:
    if "T" not in when:
        day = date.fromisoformat(when)
        return {"dtstart": day, "dtend": day + timedelta(days=1)}
    start, minutes = datetime.fromisoformat(when), rules_of(event, game)["end"]["minutes"]
    return {"dtstart": start, "dtend": start + timedelta(minutes=minutes or _UNTIMED_MINUTES)}


def _about(event: Event, game: Game, edition: Edition) -> dict[str, Any]:
    # A digest, since whoever only watches is never told the event's id.
    identity = f"{event.id} {edition.created_at.timestamp()} {game.id}"
    sides = (event.side_name(side) or "To be decided" for side in game.sides)
    return {
        "uid": f"{sha256(identity.encode()).hexdigest()[:32]}@scorekeeper",
        "dtstamp": edition.updated_at,
        "sequence": edition.revision,
        "status": "CANCELLED" if game.result and game.result.is_forfeit else "CONFIRMED",
        "summary": " v ".join(sides),
        "description": f"{event.name}, round {game.round}",
    }
