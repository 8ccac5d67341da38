"""A whole club out to an archive, and an archive into a club."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import IO

from sqlalchemy import select, update
from sqlalchemy.orm import InstrumentedAttribute, aliased

from scorekeeper.files.archive import (
    Archive,
    ArchivedMatch,
    ArchivedPlayer,
    ArchivedRuleSet,
    Record,
    write_archive,
)
from scorekeeper.scoring import MalformedError, Match, score
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import is_placeholder, is_unnamed, name_key, tell_apart
from scorekeeper.services import codes, matches, rules
from scorekeeper.services.clubs import DEFAULT_NAME, lock_club
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.matches import (
    NewEntry,
    derive,
    erase_expired,
    seat_players,
    spell_names,
    write_log,
    write_names,
)
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import Club, LogEntry, MatchRecord, Player, RuleSet, now

_BATCH = 20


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

    @property
    def adds_something(self) -> bool:
        return bool(self.matches or self.players or self.rule_sets)

    @property
    def is_repeat(self) -> bool:
        """One with no matches never is: it may still bring a name and default rules."""
        return bool(self.already_here) and not self.adds_something


def export_archive(club_id: int, target: IO[bytes]) -> None:
    erase_expired(club_id)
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
    earlier, last = aliased(MatchRecord), 0
    batch = (
        select(MatchRecord, earlier.public_id)
        .outerjoin(earlier, earlier.id == MatchRecord.rematch_of_id)
        .where(MatchRecord.club_id == club_id)
        .order_by(MatchRecord.id)
        .limit(_BATCH)
    )
    while rows := db.session.execute(batch.where(MatchRecord.id > last)).all():
        logs = _logs([record.id for record, _ in rows])
        for record, follows in rows:
            last = record.id
            times = {"updated_at": record.updated_at, "deleted_at": record.deleted_at}
            facts = {"file": record.document, "revision": record.revision, "follows": follows}
            yield "match", _said(facts | times | {"log": logs[record.id]})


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
    for _ in survey.news():
        pass
    return survey.found


def restore_archive(club_id: int, archive: Archive) -> Restoration:
    with writing():
        club = lock_club(club_id)
        rules.erase_expired_rule_sets(club_id)
        survey, follows = _Survey(club_id, archive), {}
        if not survey.match_ids and club.name in (DEFAULT_NAME, "Home"):
            club.name = archive.club.name
        for record in survey.news():
            if isinstance(record, ArchivedMatch):
                match_id = _add_match(club_id, record)
                if record.follows:
                    follows[match_id] = record.follows
            elif isinstance(record, ArchivedRuleSet):
                _add_rule_set(club_id, record)
            else:
                key = name_key(record.name)
                db.session.add(Player(club_id=club_id, name_key=key, **record.model_dump()))
        _link_rematches(club_id, follows)
        offered = rules.rule_sets_on_offer(club_id)
        if club.default_rules not in offered and archive.club.default_rules in offered:
            club.default_rules = archive.club.default_rules
        return survey.found


def repeated_name(match: Match) -> str | None:
    """A stored match cannot seat one player twice."""
    names = [name for name in match.players if not is_placeholder(name)]
    keys = [name_key(name) for name in names]
    return next((name for at, name in enumerate(names) if keys[at] in keys[:at]), None)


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
    def __init__(self, club_id: int | None, archive: Archive) -> None:
        def held(column: InstrumentedAttribute[str], **which: None) -> set[str]:
            return set(db.session.scalars(select(column).filter_by(club_id=club_id, **which)))

        self.club_id, self.archive = club_id, archive
        self.found = Restoration(archive.club.name, archive.club.exported_at)
        self.match_ids = held(MatchRecord.public_id)
        self.rule_set_ids = held(RuleSet.public_id, deleted_at=None)
        self.player_keys = held(Player.name_key)
        self.waiting: dict[str, ArchivedPlayer] = {}  # new players whom no new match has seated

    def news(self) -> Iterator[ArchivedPlayer | ArchivedRuleSet | ArchivedMatch]:
        """What the club lacks, each player before their first match."""
        for record in _in_stored_spellings(self.archive.records()):
            if isinstance(record, ArchivedMatch):
                yield from self._match(record)
            elif isinstance(record, ArchivedRuleSet):
                if record.id not in self.rule_set_ids:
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
        if match.id in self.match_ids:
            here = select(MatchRecord.document).filter_by(club_id=self.club_id, public_id=match.id)
            found.already_here += 1
            found.changed_here += db.session.scalar(here) != match.to_json()
            return
        self.match_ids.add(str(match.id))
        found.matches += 1
        found.deleted += record.deleted_at is not None
        found.changes += len(record.log)
        yield from self._players(list(match.players))
        yield record

    def _players(self, names: list[str]) -> Iterator[ArchivedPlayer]:
        for name in names:
            if (key := name_key(name)) not in self.player_keys and not is_placeholder(name):
                self.player_keys.add(key)
                player = self.waiting.pop(key, None) or ArchivedPlayer(name=name)
                self.found.players.append(player.name)
                yield player


def _add_rule_set(club_id: int, archived: ArchivedRuleSet) -> None:
    """One that the club has since deleted comes back as the club last had it."""
    same = select(RuleSet).filter_by(club_id=club_id, public_id=archived.id)
    if deleted := db.session.scalar(same):
        rules.bring_back(deleted)
        return
    name = rules.free_name(archived.rules.name, rules.names_in_use(club_id))
    db.session.add(
        RuleSet(
            club_id=club_id,
            public_id=archived.id,
            share_token=codes.new_link_token(),
            preset=archived.preset,
            rules=archived.rules.to_json() | {"name": name},
            created_at=archived.created_at,
        )
    )


def _add_match(club_id: int, archived: ArchivedMatch) -> int:
    """Other writers wait for thousands of these, so each is scored once and written once."""
    match, sheet = archived.file, score(archived.file)
    record = MatchRecord(
        club_id=club_id,
        public_id=match.id,
        watch_token=codes.new_link_token(),
        document=match.to_json(),
        revision=archived.revision,
        updated_at=archived.updated_at,
        deleted_at=archived.deleted_at,
    )
    derive(record, match, sheet)
    db.session.add(record)
    db.session.flush()
    if (names := seat_players(club_id, record.id, match).players) != match.players:
        write_names(record, list(names))
    if record.state == "finished" and record.deleted_at is None:
        matches.count_match(record, match, sheet)
    write_log(
        NewEntry(
            match_id=record.id,
            change_id=each.id,
            at=each.at,
            device_name=each.device,
            hand=each.hand,
            field=each.field,
            before=each.before,
            after=each.after,
        )
        for each in archived.log
    )
    return record.id


def _link_rematches(club_id: int, follows: dict[int, str]) -> None:
    rows = db.session.execute(
        select(MatchRecord.public_id, MatchRecord.id, MatchRecord.rematch_of_id).filter_by(
            club_id=club_id
        )
    ).all()
    followed = {earlier for _, _, earlier in rows}
    free = {public_id: match_id for public_id, match_id, _ in rows if match_id not in followed}
    for match_id, public_id in follows.items():
        if (earlier := free.pop(public_id, None)) not in (None, match_id):
            linked = update(MatchRecord).filter_by(id=match_id).values(rematch_of_id=earlier)
            db.session.execute(linked.execution_options(synchronize_session=False))
