"""A whole club out to an archive, and an archive into a club."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import IO

from sqlalchemy import func, select
from sqlalchemy.orm import InstrumentedAttribute, aliased

from scorekeeper.files.archive import (
    Archive,
    ArchivedEvent,
    ArchivedMatch,
    ArchivedPlayer,
    ArchivedRuleSet,
    Record,
    write_archive,
)
from scorekeeper.scoring import MalformedError, Match, parse_match
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import is_placeholder, is_unnamed, name_key, tell_apart
from scorekeeper.services import rules
from scorekeeper.services.clubs import chores_in, club_turn
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.matches import (
    STAGING,
    Staging,
    all_or_nothing,
    erase_expired,
    spell_names,
)
from scorekeeper.services.progress import report
from scorekeeper.services.transfer import restoring
from scorekeeper.services.transfer.archived_events import HeldEvents, export_events
from scorekeeper.store.database import db
from scorekeeper.store.models import (
    Chore,
    Club,
    LogEntry,
    MatchRecord,
    Player,
    RuleSet,
    now,
    seeing_staged,
)
from scorekeeper.store.short_writes import read_afresh

_BATCH = 20
# Rule sets are added in an import's last transaction. This is thrice what a club can make itself.
MOST_RULE_SETS = 300


@dataclass
class Restoration:
    """What an archive adds to a club. Whatever the club already has is left as it is."""

    club_name: str
    exported_at: datetime
    matches: int = 0
    deleted: int = 0  # of those, how many stay among the deleted
    changes: int = 0  # entries in their logs
    already_here: int = 0
    changed_here: int = 0  # of those, how many the club has in another version
    players: list[str] = field(default_factory=list)
    known_players: list[str] = field(default_factory=list)
    rule_sets: list[str] = field(default_factory=list)
    events: int = 0
    events_here: int = 0
    events_changed: int = 0  # of those, how many the club has in another version

    @property
    def adds_something(self) -> bool:
        return bool(self.matches or self.events or self.players or self.rule_sets)

    @property
    def is_repeat(self) -> bool:
        """One with no matches or events never is: it may still bring a name and default rules."""
        return bool(self.already_here or self.events_here) and not self.adds_something


def export_archive(club_id: int, target: IO[bytes]) -> None:
    erase_expired(club_id)
    # A rename or a move that is half done would stay so in the archive.
    while db.session.scalar(chores_in([club_id]).where(Chore.kind != STAGING).limit(1)):
        with club_turn(club_id):
            pass
    club = db.session.get(Club, club_id)
    if club is None:
        raise NotFoundError
    default = (
        club.default_rules if club.default_rules in rules.rule_sets_on_offer(club_id) else None
    )
    about = {"name": club.name, "default_rules": default, "exported_at": now()}
    write_archive(target, about, _records(club_id))


def _records(club_id: int) -> Iterator[tuple[str, Json]]:
    for player in db.session.scalars(select(Player).filter_by(club_id=club_id).order_by(Player.id)):
        yield "player", {"name": player.name, "retired": player.retired}
    rule_sets = select(RuleSet).filter_by(club_id=club_id, deleted_at=None)
    for each in db.session.scalars(rule_sets.order_by(RuleSet.id)):
        facts = {"preset": each.preset, "rules": each.rules, "created_at": each.created_at}
        yield "rule_set", {"id": each.public_id, **facts}
    earlier, last, done = aliased(MatchRecord), 0, 0
    total = db.session.scalar(select(func.count()).where(MatchRecord.club_id == club_id)) or 0
    batch = (
        select(MatchRecord, earlier.public_id)
        .outerjoin(earlier, earlier.id == MatchRecord.rematch_of_id)
        .where(MatchRecord.club_id == club_id)
        .order_by(MatchRecord.id)
        .limit(_BATCH)
    )
    while rows := db.session.execute(batch.where(MatchRecord.id > last)).all():
        report("Packing matches", done, total)
        done += len(rows)
        logs = _logs([record.id for record, _ in rows])
        for record, follows in rows:
            last = record.id
            times = {"updated_at": record.updated_at, "deleted_at": record.deleted_at}
            facts = {"file": record.document, "revision": record.revision, "follows": follows}
            yield "match", _said(facts | times | {"log": logs[record.id]})
    for event in export_events(club_id):
        yield "event", _said(event)


def _logs(match_ids: list[int]) -> dict[int, list[Json]]:
    logs = defaultdict(list)
    query = select(
        LogEntry.match_id,
        LogEntry.change_id.label("id"),
        LogEntry.at,
        LogEntry.device_name.label("device"),
        *(LogEntry.hand, LogEntry.field, LogEntry.before, LogEntry.after),
    )
    for row in db.session.execute(
        query.where(LogEntry.match_id.in_(match_ids)).order_by(LogEntry.id)
    ):
        entry = row._asdict()
        logs[entry.pop("match_id")].append(_said(entry))
    return logs


def _said(facts: Json) -> Json:
    return {name: value for name, value in facts.items() if value is not None}


def survey_archive(club_id: int | None, archive: Archive) -> Restoration:
    """Check every line, and say what ``restore_archive`` would add."""
    survey = _Survey(club_id, archive)
    for _ in survey.news("Checking the archive"):
        pass
    return survey.found


def restore_archive(club_id: int, archive: Archive) -> Restoration:
    def restore(staging: Staging) -> Restoration:
        found, rest = stage_archive(staging, archive)
        with staging.revealing() as club:
            rest.add_to(club)
        return found

    return all_or_nothing(club_id, restore)


def stage_archive(
    staging: Staging, archive: Archive, earlier: Sequence[restoring.Rest] = ()
) -> tuple[Restoration, restoring.Rest]:
    """``earlier`` is what the archives before it in the same import have yet to add."""
    survey = _Survey(staging.club_id, archive, sees=seeing_staged)
    survey.rule_set_ids.update(each.id for rest in earlier for each in rest.rule_sets)
    is_empty = not survey.match_ids and survey.events.is_empty
    rest = restoring.Rest(archive.club, may_name_club=is_empty)
    restoring.stage(staging, survey.news("Saving matches"), rest)
    return survey.found, rest


def repeated_name(match: Match) -> str | None:
    """A stored match cannot seat one player twice."""
    names = [name for name in match.players if not is_placeholder(name)]
    keys = [name_key(name) for name in names]
    return next((name for at, name in enumerate(names) if keys[at] in keys[:at]), None)


def is_same_match(document: Json, other: Json) -> bool:
    """One that an earlier release stored lacks the settings that were added since."""
    return document == other or parse_match(document) == parse_match(other)


def _is_a_version(document: Json, match: Match) -> bool:
    """As against a stranger with the same id. A correction seldom changes both names and time."""
    is_same_table = set(map(name_key, document["players"])) == set(map(name_key, match.players))
    has_same_sides = document["rules"]["table"]["sides"] == match.rules.table.sides
    return has_same_sides and (is_same_table or document["played_at"] == match.played_at)


def _in_stored_spellings(records: Iterator[Record]) -> Iterator[Record]:
    """An archive lists its players first, so each gets one spelling in all of its matches."""
    spellings: dict[str, str] = {}
    players: list[ArchivedPlayer] = []
    for record in chain(records, [None]):
        if isinstance(record, ArchivedPlayer):
            players.append(record)
            continue
        spellings |= tell_apart(player.name for player in players)
        for player in players:
            if not is_unnamed(name := spellings[player.name]):
                yield player.model_copy(update={"name": name})
        players.clear()
        if isinstance(record, ArchivedMatch):
            yield record.model_copy(update={"file": spell_names(record.file, spellings)})
        elif record:
            yield record


class _Survey:
    def __init__(
        self,
        club_id: int | None,
        archive: Archive,
        sees: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        def held(column: InstrumentedAttribute[str], **which: None) -> set[str]:
            with sees():
                return set(db.session.scalars(select(column).filter_by(club_id=club_id, **which)))

        self.club_id, self.archive, self.sees = club_id, archive, sees
        self.brought: dict[str, int] = {}  # a hash of each new match, should its id come again
        self.found = Restoration(archive.club.name, archive.club.exported_at)
        self.match_ids = held(MatchRecord.public_id)
        self.rule_set_ids = held(RuleSet.public_id, deleted_at=None)
        self.player_keys = held(Player.name_key)
        self.events = HeldEvents(club_id, sees)
        self.for_events: set[str] = set()  # the archive's matches that a game could be scored as
        self.waiting: dict[str, ArchivedPlayer] = {}  # new players whom no new match has seated

    def news(self, doing: str) -> Iterator[restoring.News]:
        """What the club lacks, each player before their first match."""
        for number, record in enumerate(_in_stored_spellings(self.archive.records())):
            if number % _BATCH == 0:
                report(doing, self.archive.bytes_read, self.archive.size)
                read_afresh()
            if isinstance(record, ArchivedMatch):
                yield from self._match(record)
            elif isinstance(record, ArchivedEvent):
                arrival = self.events.place(record, self.for_events)
                self.found.events += arrival.is_new
                self.found.events_here += not arrival.is_new
                self.found.events_changed += arrival.is_changed
                yield arrival
            elif isinstance(record, ArchivedRuleSet):
                if record.id not in self.rule_set_ids:
                    if len(self.rule_set_ids) >= MOST_RULE_SETS:
                        cause = f"an archive cannot take a club past {MOST_RULE_SETS} rule sets."
                        raise MalformedError(cause)
                    self.rule_set_ids.add(record.id)
                    self.found.rule_sets.append(record.rules.name)
                    yield record
            elif name_key(record.name) in self.player_keys:
                self.found.known_players.append(record.name)
            else:
                self.waiting[name_key(record.name)] = record
        # Where the club knows this archive, an unseated name is one that it has since changed.
        if not self.found.already_here:
            yield from self._players([player.name for player in self.waiting.values()])

    def _match(self, record: ArchivedMatch) -> Iterator[ArchivedPlayer | ArchivedMatch]:
        match, found = record.file, self.found
        if name := repeated_name(match):
            raise MalformedError(f"match {match.id} in the archive has two seats named {name}.")
        if match.id in self.brought:
            found.already_here += 1
            found.changed_here += self.brought[match.id] != hash(match.model_dump_json())
            return
        if match.id in self.match_ids:
            here = select(MatchRecord.document).filter_by(club_id=self.club_id, public_id=match.id)
            found.already_here += 1
            with self.sees():
                held = db.session.scalar(here)
            found.changed_here += held is None or not is_same_match(held, match.to_json())
            if held and _is_a_version(held, match):
                self._offer_to_events(match)
            return
        self._offer_to_events(match)
        self.brought[str(match.id)] = hash(match.model_dump_json())
        found.matches += 1
        found.deleted += record.deleted_at is not None
        found.changes += len(record.log)
        yield from self._players(list(match.players))
        yield record

    def _offer_to_events(self, match: Match) -> None:
        if match.rules.table.sides == 2:
            self.for_events.add(str(match.id))

    def _players(self, names: list[str]) -> Iterator[ArchivedPlayer]:
        for name in names:
            if (key := name_key(name)) not in self.player_keys and not is_placeholder(name):
                self.player_keys.add(key)
                player = self.waiting.pop(key, None) or ArchivedPlayer(name=name)
                self.found.players.append(player.name)
                yield player
