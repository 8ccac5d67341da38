"""Keeping the names in a club's events in step with its players."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Select, select

from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.references import has_all, rename_players
from scorekeeper.pairing.running.stages import is_decided
from scorekeeper.scoring.names import name_key
from scorekeeper.services import matches
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.events.finding import events_where
from scorekeeper.services.events.stored import load_event
from scorekeeper.store.database import db
from scorekeeper.store.models import EventRecord


def refuse_if_both_entered(club_id: int, one: str, other: str) -> None:
    """Before these two names become one. Outside a transaction, as it reads every event."""
    keys = {name_key(one), name_key(other)}
    if len(keys) == 1:
        return
    suspects = [row_id for row_id, theirs in _players_by_event(club_id).items() if keys <= theirs]
    for ref in events_where(EventRecord.id.in_(suspects)):
        event = load_event(ref).event
        if has_all(event, keys) and not is_decided(event):
            raise RefusedError(
                "both_entered",
                f"{one} and {other} are both in “{event.name}”, so they cannot be one person. "
                "Put in a substitute for one of them, or finish that event first.",
            )


def _events_of(club_id: int) -> Select[int]:
    return select(EventRecord.id).filter_by(club_id=club_id).order_by(EventRecord.id.desc())


def _players_by_event(club_id: int) -> dict[int, set[str]]:
    """Their keys, without reading any games."""
    parts = EventRecord.document["entrants"], EventRecord.document["singles"]
    found = db.session.execute(select(EventRecord.id, *parts).filter_by(club_id=club_id))
    return {
        row_id: {name_key(name) for each in entrants for name in each.get("players", ())}
        | set(map(name_key, singles or ()))
        for row_id, entrants, singles in found
    }


def _rename(ids: Sequence[int], names: Mapping[str, str]) -> None:
    for record in db.session.scalars(select(EventRecord).where(EventRecord.id.in_(ids))).all():
        event = Event.model_validate(record.document)
        rename_players(event, names)
        if (document := event.to_json()) != record.document:
            record.document, record.revision = document, record.revision + 1


matches.name_holders.append(matches.NameHolder(_events_of, _rename))
