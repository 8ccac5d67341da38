"""What is going on in the room now: its tables, its queue, its clock and its champion."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.running.queue import line_of
from scorekeeper.pairing.running.rounds import round_of, rules_of
from scorekeeper.pairing.running.stages import is_decided
from scorekeeper.pairing.standings import standings
from scorekeeper.pairing.words import Wording
from scorekeeper.scoring import parse_rules
from scorekeeper.scoring.match import Clock


@dataclass(frozen=True, slots=True)
class Table:
    number: int
    game: Game | None
    holder: str = ""  # with no game: winners who are waiting for challengers


@dataclass(frozen=True, slots=True)
class RoundClock:
    name: str
    minutes: int
    clock: Clock | None


class Scene:
    def __init__(self, event: Event) -> None:
        self.event, self.words = event, Wording(event)
        self.stage = event.stages[event.current]
        self.is_decided = is_decided(event)
        self.has_queue = self.stage.format == "rise_and_fly" and not event.ended
        self._unplayed = [game for game in event.games if not game.is_over]

    @cached_property
    def tables(self) -> list[Table]:
        tables = [Table(game.table, game) for game in self._unplayed if game.table]
        if self.has_queue:
            holders = line_of(self.event, self.event.current).holders.items()
            tables += [Table(at, None, self.event.entrants[each].shown) for at, each in holders]
        return sorted(tables, key=lambda table: table.number)

    @cached_property
    def queue(self) -> list[str]:
        """In rise and fly the pairs in line, and otherwise the games that lack only a table."""
        event = self.event
        if self.has_queue:
            pairs = [event.entrants[each].shown for each in line_of(event, event.current).queue]
            return pairs + [f"{name} needs a partner" for name in event.singles]
        busy = {each for game in self._unplayed if game.table for each in game.entrants}
        due = []
        for game in self._unplayed:
            if all(game.sides) and busy.isdisjoint(game.entrants):
                due.append(" v ".join(map(event.side_name, game.sides)))
            busy.update(game.entrants)
        return due

    @cached_property
    def clock(self) -> RoundClock | None:
        """Of the earliest round in play whose clock has started, or else of the earliest."""
        seated = {table.game.round: table.game for table in self.tables if table.game}
        clocks = [
            RoundClock(
                self.words.round_name(game), minutes, round_of(self.event, game.stage, at).clock
            )
            for at, game in sorted(seated.items())
            if (minutes := parse_rules(rules_of(self.event, game)).end.minutes)
        ]
        if self.has_queue:  # it has no rounds to start together
            clocks = [each for each in clocks if each.clock]
        return min(clocks, key=lambda each: each.clock is None, default=None)

    @cached_property
    def champions(self) -> list[int]:
        """Several may share first place, and a final that nobody came to leaves none."""
        rows = standings(self.event, self.event.current) if self.is_decided else []
        return [row.entrant for row in rows if row.place == 1 and row.played]

    @cached_property
    def people(self) -> list[int]:
        """The entrants by name. A mixer's players who have gone on are listed as their pair."""
        entrants = self.event.entrants
        paired = {player for each in entrants for player in each.made_from}
        return sorted(
            set(range(len(entrants))) - paired, key=lambda at: (entrants[at].shown.casefold(), at)
        )

    def day_of(self, game: Game) -> date | None:
        written = self._date(game)
        return date.fromisoformat(written.partition("T")[0]) if written else None

    def time_of(self, game: Game) -> str:
        """As the organiser gave it, in no time zone."""
        if "T" not in (written := self._date(game)):
            return ""
        at = datetime.fromisoformat(written)
        return f"{at.hour % 12 or 12}:{at:%M} {'am' if at.hour < 12 else 'pm'}"

    def _date(self, game: Game) -> str:
        return "".join(self.event.stages[game.stage].dates[game.round - 1 : game.round])
