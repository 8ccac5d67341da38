"""Taking events along when a club is moved.

An event reads its matches through ``event_matches``, whichever club they are in, and takes one
that it cannot find for deleted. So it learns a match's new id in the transaction that gives it.
It crosses with the last of its matches, since in the other club an old id may be another match's.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress

from sqlalchemy import delete, select
from sqlalchemy.orm import aliased

from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.references import drop_matches, named_matches, rename_matches
from scorekeeper.services import events
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.transfer.archived_events import spare_id, spell_as_in_club
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, EventRecord, MatchRecord, now


def copies(source: int, target: int) -> Iterator[int]:
    """The events that the receiving club has too, with the same games and scores."""
    own, other = aliased(EventRecord), aliased(EventRecord)
    twins = (
        select(own.id, other.id, own.public_id)
        .join(other, (other.public_id == own.public_id) & (other.created_at == own.created_at))
        .where(own.club_id == source, other.club_id == target, own.deleted_at.is_(None))
    )
    for own_id, other_id, public_id in db.session.execute(twins).all():
        with suppress(NotFoundError):
            # Loading also stores its latest results, which must outlast any match that it gives up.
            mine = _standing(events.EventRef(own_id, source, public_id))
            if mine == _standing(events.EventRef(other_id, target, public_id)):
                yield own_id


def _standing(ref: events.EventRef) -> object:
    stored = events.load_event(ref)
    # Each copy notes for itself when it gave a game its table.
    facts = stored.event.model_dump(exclude={"games": {"__all__": {"seated_at"}}})
    return facts, {game: live.totals for game, live in stored.live.items()}


def delete_copy(event_id: int) -> None:
    if record := db.session.get(EventRecord, event_id):
        record.deleted_at = now()


def follow_matches(
    target: int,
    moved: Sequence[int],
    new_ids: Mapping[int, tuple[str, str]],
    spare: Collection[int],
) -> None:
    """After these matches have crossed. ``new_ids`` has the old and the new id of any that changed.

    Of those, ``spare`` arrived as deleted, because the receiving club has them already.
    """
    links = select(EventMatch.match_id, EventMatch.event_id).where(EventMatch.match_id.in_(moved))
    owners = dict(db.session.execute(links).all())
    for event_id in sorted(set(owners.values())):
        changed = {row: ids for row, ids in new_ids.items() if owners.get(row) == event_id}
        if changed:
            record = db.session.get_one(EventRecord, event_id)
            event = Event.model_validate(record.document)
            rename_matches(event, dict(ids for row, ids in changed.items() if row not in spare))
            for row in changed.keys() & spare:
                _exchange(target, record, event, row, changed[row][0])
            _store(record, event)
        if not _has_matches_outside(event_id, target):
            move_event(target, event_id)


def _exchange(target: int, record: EventRecord, event: Event, spare: int, public_id: str) -> None:
    """For the receiving club's own copy. If another event has that, only the result is kept."""
    db.session.execute(delete(EventMatch).filter_by(match_id=spare))
    held = select(MatchRecord.id).filter_by(club_id=target, public_id=public_id)
    match_id = db.session.scalars(held).one()
    if db.session.scalar(select(EventMatch.event_id).filter_by(match_id=match_id)):
        drop_matches(event, {public_id})
    else:
        db.session.add(EventMatch(match_id=match_id, event_id=record.id))


def _has_matches_outside(event_id: int, club_id: int) -> bool:
    theirs = select(MatchRecord.id).join(EventMatch, EventMatch.match_id == MatchRecord.id)
    left = theirs.where(EventMatch.event_id == event_id, MatchRecord.club_id != club_id)
    return db.session.scalar(left.limit(1)) is not None


def move_event(target: int, event_id: int) -> None:
    """Unless a match of its own has yet to cross. Its links go on working."""
    record = db.session.get(EventRecord, event_id)
    if record is None or record.club_id == target or _has_matches_outside(event_id, target):
        return
    event, held = Event.model_validate(record.document), select(EventRecord.id)
    while db.session.scalar(held.filter_by(club_id=target, public_id=event.id)):
        event.id = spare_id(event.id, record.created_at)
    linked = select(EventMatch.match_id).filter_by(event_id=event_id)
    # The id of a match that was erased may be a stranger's here.
    strangers = select(MatchRecord.public_id).where(
        MatchRecord.club_id == target,
        MatchRecord.public_id.in_(named_matches(event)),
        MatchRecord.id.not_in(linked),
    )
    drop_matches(event, set(db.session.scalars(strangers)))
    spell_as_in_club(target, event)
    record.club_id, record.public_id = target, event.id
    _store(record, event)


def _store(record: EventRecord, event: Event) -> None:
    if (document := event.to_json()) != record.document:
        record.document, record.revision = document, record.revision + 1
