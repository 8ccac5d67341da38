"""What late entries would change, and applying or discarding them."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import select

from scorekeeper.insight.narration.field_changes import describe_field
from scorekeeper.insight.narration.hand_changes import HandNarrator
from scorekeeper.pairing.facts import Event, FormerMatch, Game, LateEntry
from scorekeeper.pairing.running.corrections import Choice
from scorekeeper.pairing.running.games import find_game, take_back
from scorekeeper.pairing.running.rounds import match_file
from scorekeeper.scoring import (
    Change,
    ConflictError,
    Hand,
    Match,
    ScoringError,
    Sheet,
    apply_change,
    parse_change,
    parse_match,
    score,
)
from scorekeeper.services import codes, matches
from scorekeeper.services.errors import GoneError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.stored import StoredEvent, changing
from scorekeeper.services.events.table import late, places
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord

# It is still its game's sheet, it would be so again, or it would be an ordinary match.
Effect = Literal["corrects", "replaces", "apart"]


@dataclass(slots=True)
class Backlog:
    """One match's late entries. With no ``before``, that match has been erased."""

    match_id: str
    entries: list[LateEntry]
    game: Game | None = None
    effect: Effect = "apart"
    before: Match | None = None
    after: Match | None = None
    changes: list[Change] = field(default_factory=list)  # which lead from one to the other
    unfit: int = 0  # entries that the sheet cannot take

    @property
    def arrived(self) -> datetime:
        return datetime.fromtimestamp(self.entries[-1].at, UTC)

    @property
    def last_id(self) -> str:
        return str(self.entries[-1].change.get("id"))

    @property
    def sheets(self) -> list[Sheet]:
        return [score(each) for each in (self.before, self.after) if each]

    @property
    def lines(self) -> list[tuple[str, list[str]]]:
        """Under a heading for each hand. Steps on the way are left out."""
        if not (self.before and self.after):
            return []
        narrator, found = HandNarrator(self.after), []
        for at in range(max(len(self.before.hands), len(self.after.hands))):
            was, now = ((*each.hands[at:], Hand())[0] for each in (self.before, self.after))
            found.append((f"Hand {at + 1}", list(narrator.describe(at + 1, was, now))))
        ending = describe_field(self.after, "ended", self.before.ended, self.after.ended)
        found.append(("The match", list(ending)))
        return [(title, [line.text for line in lines]) for title, lines in found if lines]


def backlogs(stored: StoredEvent) -> list[Backlog]:
    """Oldest first."""
    event = stored.event
    match_ids = dict.fromkeys(each.match for each in event.late)
    return [_backlog(stored.ref, event, each, _entries(event, each)) for each in match_ids]


def apply(
    ref: EventRef, match_id: str, last_id: str, device_name: str, later: Choice | None
) -> None:
    """Those up to ``last_id``, which the organiser has seen."""
    with changing(ref, device_name, later) as draft:
        event = draft.event
        backlog = _backlog(ref, event, match_id, _take(event, match_id, last_id))
        if backlog.after is None:
            raise GoneError("That sheet has been erased, so its entries cannot be applied.")
        matches.restore_match(ref.club_id, match_id, device_name)
        match_ref = matches.find_match([ref.club_id], match_id)
        for change in backlog.changes:
            matches.change_match(match_ref, change, device_name)
        if former := places.former_of(event, match_id):
            former.struck, former.ended, former.fate = [], backlog.after.ended, "kept"
            if backlog.effect == "replaces" and backlog.game:
                _reinstate(event, backlog.game, former)


def discard(ref: EventRef, match_id: str, last_id: str, device_name: str) -> None:
    with changing(ref, device_name) as draft:
        _take(draft.event, match_id, last_id)


def _entries(event: Event, match_id: str) -> list[LateEntry]:
    return [each for each in event.late if each.match == match_id]


def _take(event: Event, match_id: str, last_id: str) -> list[LateEntry]:
    entries = _entries(event, match_id)
    ids = [each.change.get("id") for each in entries]
    if last_id not in ids:
        raise GoneError("Those entries have been applied or discarded already.", "settled")
    taken = entries[: ids.index(last_id) + 1]
    event.late = [each for each in event.late if each not in taken]
    return taken


def _reinstate(event: Event, game: Game, former: FormerMatch) -> None:
    for other in event.former:
        if other.game == game.id and other.fate == "superseded":
            other.fate = "kept"
    former.fate = "superseded"
    take_back(event, game)


def _backlog(ref: EventRef, event: Event, match_id: str, entries: list[LateEntry]) -> Backlog:
    backlog = Backlog(match_id, entries)
    named = select(MatchRecord.document).filter_by(club_id=ref.club_id, public_id=match_id)
    if (document := db.session.scalar(named)) is None:
        return backlog
    backlog.after = parse_match(document)
    if game := places.game_of(event, match_id):
        backlog.game, backlog.effect = game, "corrects"
    elif former := places.former_of(event, match_id):
        game = find_game(event, former.game)
        if game and _would_count(event, game, backlog.after):
            backlog.game, backlog.effect = game, "replaces"
        _revive(backlog, former)
    backlog.before = backlog.after
    saved = late.saved_ids(ref.club_id, match_id)
    for entry in entries:
        try:
            if (change := parse_change(entry.change)).id not in saved:
                _add(backlog, change)
        except ScoringError:
            backlog.unfit += 1
    return backlog


def _would_count(event: Event, game: Game, match: Match) -> bool:
    """The same sides are still drawn, and no other sheet has been kept for them."""
    is_free = game.result.how in ("typed", "forfeit") if game.result else not game.started
    if not is_free or game.bye or not all(game.sides):
        return False
    drawn = matches.spell_names(parse_match(match_file(event, game)))
    return _sides(drawn) == _sides(match)


def _sides(match: Match) -> list[str]:
    return sorted(name.casefold() for name in match.side_names)


def _revive(backlog: Backlog, former: FormerMatch) -> None:
    """Undo what set the sheet aside for a result from the desk."""
    assert backlog.after
    hands = backlog.after.to_json().get("hands", [])
    steps: list[dict[str, Any]] = [
        {"hand": number, "was": was, "now": was | {"void": False}}
        for number in former.struck
        for was in hands[number - 1 : number]
    ]
    if backlog.after.ended == "abandoned":
        steps.insert(0, {"field": "ended", "was": "abandoned", "now": former.ended})
    for step in steps:
        with suppress(ScoringError):
            _add(backlog, parse_change(step | {"id": codes.new_secret()}))


def _add(backlog: Backlog, change: Change) -> None:
    """In a clash the phone's version wins, since the organiser is shown what it overwrites."""
    match = backlog.after
    assert match
    try:
        backlog.after = apply_change(match, change)
    except ConflictError:
        hands = [hand.to_json() for hand in match.hands]
        was = next(iter(hands[change.hand - 1 :]), None) if change.hand else match.ended
        change = change.model_copy(update={"was": was})
        backlog.after = apply_change(match, change)
    backlog.changes.append(change)
