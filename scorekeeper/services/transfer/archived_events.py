"""A club's events out to an archive, and an archive's events into a club."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, or_, select

from scorekeeper.files.archive import ArchivedEvent
from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.references import drop_matches, named_matches, player_keys, rename_players
from scorekeeper.scoring.model import Json
from scorekeeper.services import codes, events
from scorekeeper.services.matches import KEPT_FOR, Staging
from scorekeeper.services.progress import report
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, EventRecord, MatchRecord, Player, StagedEvent, now


def export_events(club_id: int) -> Iterator[Json]:
    deleted_at = EventRecord.deleted_at
    kept = or_(deleted_at.is_(None), deleted_at >= now() - KEPT_FOR)
    listed = select(EventRecord.id).where(EventRecord.club_id == club_id, kept)
    ids = db.session.scalars(listed.order_by(EventRecord.id)).all()
    facts = select(
        EventRecord.document.label("file"),
        *(EventRecord.revision, EventRecord.created_at, EventRecord.updated_at, deleted_at),
    )
    for done, row_id in enumerate(ids):
        report("Packing events", done, len(ids))
        for row in db.session.execute(facts.where(EventRecord.id == row_id)):
            yield row._asdict()


def spare_id(public_id: str, created_at: datetime) -> str:
    """For an event whose id is another's in this club. It is the same whenever it comes again."""
    return codes.digest(f"{public_id} {created_at.timestamp()}")[:12]


def spell_as_in_club(club_id: int, event: Event) -> None:
    known = select(Player.name_key, Player.name).filter_by(club_id=club_id)
    spellings = db.session.execute(known.where(Player.name_key.in_(player_keys(event))))
    rename_players(event, dict(spellings.all()))


@dataclass(frozen=True, slots=True)
class Arrival:
    archived: ArchivedEvent
    public_id: str  # in this club
    match_ids: set[str]  # those of its matches that the club has, or is getting
    is_new: bool
    is_changed: bool  # the club has it in another version


class HeldEvents:
    """Organisers choose ids, so it takes the moment when it began as well to know an event."""

    def __init__(
        self, club_id: int | None, sees: Callable[[], AbstractContextManager[None]]
    ) -> None:
        public_id = func.coalesce(StagedEvent.public_id, EventRecord.public_id)
        held = (
            select(public_id, EventRecord.created_at, EventRecord.revision)
            .outerjoin(StagedEvent, StagedEvent.event_id == EventRecord.id)
            .where(EventRecord.club_id == club_id)
        )
        with sees():
            self._held = {
                key: (began, revision) for key, began, revision in db.session.execute(held)
            }
        self.is_empty = not self._held

    def place(self, archived: ArchivedEvent, match_ids: Collection[str]) -> Arrival:
        key, began = archived.file.id, archived.created_at
        while key in self._held and self._held[key][0] != began:
            key = spare_id(key, began)
        is_new = key not in self._held
        _, revision = self._held.setdefault(key, (began, archived.revision))
        theirs = {each for each in named_matches(archived.file) if each in match_ids}
        return Arrival(archived, key, theirs, is_new, revision != archived.revision)


def stage_event(staging: Staging, arrival: Arrival) -> None:
    """Inside ``Staging.write``, after the matches."""
    if not arrival.is_new:
        _link_returned(staging, arrival)
        return
    archived, free = arrival.archived, _free_matches(staging.club_id, arrival.match_ids)
    event = archived.file.model_copy(update={"id": arrival.public_id})
    drop_matches(event, named_matches(event) - free)
    spell_as_in_club(staging.club_id, event)
    record = EventRecord(
        watch_token=codes.new_link_token(),
        revision=archived.revision,
        document=event.to_json(),
        created_at=archived.created_at,
        updated_at=archived.updated_at,
        deleted_at=archived.deleted_at,
    )
    staging.add_event(record, event.id)
    events.link_matches(record, event.match_ids)


def _free_matches(club_id: int, public_ids: Collection[str]) -> set[str]:
    """An import takes no match away from an event that the club has."""
    owned = select(EventMatch.match_id).where(
        EventMatch.match_id == MatchRecord.id,
        EventMatch.event_id.not_in(select(StagedEvent.event_id)),
    )
    found = select(MatchRecord.public_id).filter_by(club_id=club_id)
    return set(
        db.session.scalars(found.where(MatchRecord.public_id.in_(public_ids), ~owned.exists()))
    )


def _link_returned(staging: Staging, arrival: Arrival) -> None:
    """A match that was erased for good, and comes back, is its event's again."""
    if returned := arrival.match_ids & staging.ids.keys():
        same = select(EventRecord).filter_by(club_id=staging.club_id, public_id=arrival.public_id)
        if record := db.session.scalar(same):
            named = Event.model_validate(record.document).match_ids
            events.link_matches(record, returned.intersection(named))
