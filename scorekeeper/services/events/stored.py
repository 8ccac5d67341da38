"""Reading a stored event, and the one place that writes one.

A save at a table never touches its event. Whoever next reads the event finds what its matches now
say, and stores what follows under the club's lock, so two results cannot both draw one game.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, delete, insert, literal, select

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.pairing.facts import Event, FormerMatch, Game
from scorekeeper.pairing.running.advancing import advance, observe
from scorekeeper.pairing.running.corrections import Choice, Question, answer, questions
from scorekeeper.pairing.running.games import find_game
from scorekeeper.services.clubs import lock_club
from scorekeeper.services.errors import GoneError, NotFoundError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.reports import Live, read_matches
from scorekeeper.services.events.sheets import Sheets
from scorekeeper.store.database import db, rows, writing
from scorekeeper.store.models import EventMatch, EventRecord, MatchRecord, now

DRAW = "The draw"  # in a match's log, for what no person asked for
_IN_PLAY = (
    select(MatchRecord.id)
    .where(
        MatchRecord.id.in_(select(EventMatch.match_id).filter_by(event_id=bindparam("event"))),
        MatchRecord.state == "playing",
    )
    .order_by(MatchRecord.id)
    .with_for_update(key_share=True)
)


@dataclass(frozen=True, slots=True)
class StoredEvent:
    ref: EventRef
    revision: int  # moves with its facts, which do not include a score in play
    watch_token: str
    created_at: datetime
    updated_at: datetime
    event: Event
    live: dict[str, Live]  # by game


class Draft:
    """An event inside the transaction that changes it."""

    def __init__(self, record: EventRecord, device_name: str) -> None:
        self.record, self.event = record, Event.model_validate(record.document)
        self.sheets = Sheets(record.club_id, self.event, device_name)
        self.now = int(now().timestamp())
        self.live: dict[str, Live] = {}
        self._former: list[FormerMatch] = list(self.event.former)
        self._linked = set(self.event.match_ids)

    def game(self, game_id: str) -> Game:
        if game := find_game(self.event, game_id):
            return game
        raise GoneError("That game is not in the event. It may have been drawn again.", "no_game")

    def catch_up(self, *, is_changed: bool = True) -> None:
        """Let the event and its matches follow each other, until neither moves."""
        while True:
            self.sheets.follow_former(self._former)
            self._former = list(self.event.former)
            link_matches(self.record, set(self.event.match_ids) - self._linked)
            self._linked = set(self.event.match_ids)
            reports, self.live = read_matches(self.record.id, self.event)
            if observe(self.event, reports) or is_changed:
                advance(self.event, self.now)
            if self.event.former == self._former:
                return
            is_changed = False

    def store(self) -> None:
        if (document := self.event.to_json()) != self.record.document:
            self.record.document = document
            self.record.revision += 1
            self.record.updated_at = now()


def load_event(ref: EventRef) -> StoredEvent:
    """Up to date with its matches, which may take a write."""
    stored, is_behind = _read(ref)
    if not is_behind:
        return stored
    # A whole room hears of a result at once. The first to get the lock does the work.
    with writing():
        lock_club(ref.club_id)
        revision = db.session.scalar(select(EventRecord.revision).filter_by(id=ref.id))
        if revision == stored.revision:
            return catch_up(ref)
    stored, is_behind = _read(ref)
    return catch_up(ref) if is_behind else stored


@contextmanager
def changing(ref: EventRef, device_name: str, later: Choice | None = None) -> Iterator[Draft]:
    """One transaction. ``later`` is for games that have started and that the change would alter.

    Without it, such a change is refused and names them.
    """
    with writing():
        draft = _open(ref, device_name)
        asked = set(map(_subject, questions(draft.event)))
        yield draft
        draft.catch_up()
        while new := [each for each in questions(draft.event) if _subject(each) not in asked]:
            if later is None:
                raise _started_meanwhile(draft.event, new)
            answer(draft.event, new[0], later)
            asked.add(_subject(new[0]))
            draft.catch_up()
        draft.store()


def catch_up(ref: EventRef) -> StoredEvent:
    """Store what follows from its matches."""
    with writing():
        draft = _open(ref, DRAW)
        draft.store()
        return _stored(draft.record, draft.event, draft.live)


def link_matches(record: EventRecord, public_ids: Collection[str]) -> None:
    """Under the club's lock: these matches of the event's club are now the event's."""
    if public_ids:
        named = MatchRecord.club_id == record.club_id, MatchRecord.public_id.in_(public_ids)
        db.session.execute(
            delete(EventMatch).where(EventMatch.match_id.in_(select(MatchRecord.id).where(*named)))
        )
        found = select(MatchRecord.id, literal(record.id)).where(*named)
        db.session.execute(insert(EventMatch).from_select(["match_id", "event_id"], found))


def _read(ref: EventRef) -> tuple[StoredEvent, bool]:
    """With whether its matches have news, in which case it is not fit to show."""
    record = _record(ref)
    event = Event.model_validate(record.document)
    reports, live = read_matches(record.id, event)
    return _stored(record, event, live), observe(event, reports)


def _open(ref: EventRef, device_name: str) -> Draft:
    lock_club(ref.club_id)
    draft = Draft(_record(ref), device_name)
    # So that a first bid cannot land in a match which is being deleted as blank.
    rows(_IN_PLAY, event=ref.id).all()
    draft.catch_up(is_changed=False)
    return draft


def _record(ref: EventRef) -> EventRecord:
    record = db.session.get(EventRecord, ref.id)
    if not record or record.deleted_at or _ref(record) != ref:
        raise NotFoundError
    return record


def _ref(record: EventRecord) -> EventRef:
    return EventRef(record.id, record.club_id, record.public_id)


def _stored(record: EventRecord, event: Event, live: dict[str, Live]) -> StoredEvent:
    facts = record.revision, record.watch_token, record.created_at, record.updated_at
    return StoredEvent(_ref(record), *facts, event, live)


def _subject(question: Question) -> tuple[str, object]:
    """A question that is open already is asked again if the change gives it another result."""
    return question.id, question.about


def _started_meanwhile(event: Event, asked: list[Question]) -> EventConflictError:
    games = {game.id: game for each in asked for game in each.started}
    named = [" against ".join(map(event.side_name, game.sides)) for game in games.values()]
    listed = "; ".join(named[:5]) + (f"; and {len(named) - 5} more" if len(named) > 5 else "")
    cause = f"that changes games which have started: {listed}. Nothing was changed."
    return EventConflictError(cause, "later_games_started", games=list(games))
