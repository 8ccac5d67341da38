"""What the desk's templates ask of an event. Each part is worked out only if a view shows it."""

import time
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import render_template, request

from scorekeeper.pairing.facts import MOST_ENTRANTS, Game
from scorekeeper.pairing.planning import side_size
from scorekeeper.pairing.running.corrections import Question, questions
from scorekeeper.pairing.running.queue import Line, line_of
from scorekeeper.pairing.running.rounds import round_of, rules_of
from scorekeeper.pairing.running.seating import count_tables
from scorekeeper.pairing.running.stages import is_decided, winner_of
from scorekeeper.pairing.standings import Standing, standings
from scorekeeper.pairing.words import Wording
from scorekeeper.scoring import parse_rules
from scorekeeper.scoring.match import Clock
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.rulebook.summary import ending_phrase
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.following import load_shown
from scorekeeper.services.events.stored import StoredEvent
from scorekeeper.web.core.zones import tonight
from scorekeeper.web.events.desk import seen
from scorekeeper.web.events.desk.addresses import desk_link
from scorekeeper.web.events.desk.lateness import late_games, seconds_spent
from scorekeeper.web.events.desk.listing import Listing, list_games
from scorekeeper.web.events.desk.notices import Notice
from scorekeeper.web.events.desk.waiting import Wait, waits
from scorekeeper.web.events.listing.fixtures import when_of
from scorekeeper.web.events.printing.papers import papers_for

VIEWS = ("tables", "slips", "standings", "games", "entrants", "more")


@dataclass(frozen=True, slots=True)
class RoundClock:
    game: Game  # any of its round
    minutes: int
    clock: Clock | None
    left: int


class Desk:
    seen = seen

    def __init__(self, stored: StoredEvent) -> None:
        self.stored, self.event, self.live = stored, stored.event, stored.live
        self.id, self.now = stored.ref.public_id, int(time.time())
        self.words = Wording(self.event)
        self.at = self.event.current
        self.stage = self.event.stages[self.at]
        self.is_queue = self.stage.format == "rise_and_fly"
        self.is_last_stage = self.at == len(self.event.stages) - 1
        self.view = next((each for each in VIEWS if each == request.args.get("view")), VIEWS[0])
        asked = request.args.get("part", self.at, int)
        self.part = asked if 0 <= asked <= self.at else self.at  # the stage being looked at

    def link(self, endpoint: str = "event_desk.show", **values: Any) -> str:
        return desk_link(self.stored.ref, endpoint, **values)

    def games(self, ids: list[str]) -> list[Game]:
        return [game for game in self.event.games if game.id in ids]

    def when(self, stage: int, number: int) -> str:
        return when_of(self.event, stage, number)

    def round_title(self, games: list[Game]) -> str:
        """With two lives, one round can be in both brackets."""
        named = [game for game in games if not game.bye] or games
        return " and ".join(dict.fromkeys(map(self.words.round_name, named)))

    def own_rules(self, stage: int, number: int) -> str:
        if (own := round_of(self.event, stage, number).rules) is None:
            return ""
        rules = parse_rules(own)
        return f"{rules.name} · {ending_phrase(rules)}"

    def tables_for(self, game: Game) -> list[tuple[int, str]]:
        """Where it could move to, free tables first. With no set number, one more can be added."""
        spare = not (self.event.tables or self.is_queue) and self.table_count < MOST_ENTRANTS
        tables = [each for each in range(1, self.table_count + spare + 1) if each != game.table]

        def who(table: int) -> str:
            there = self.at_table.get(table)
            return " against ".join(map(self.event.side_name, there.sides)) if there else "free"

        tables.sort(key=self.at_table.__contains__)
        return [(table, f"Table {table}: {who(table)}") for table in tables]

    def standings(self, stage: int) -> list[Standing]:
        return standings(self.event, stage)

    @cached_property
    def papers(self) -> dict[str, str]:
        return papers_for(self.event)

    @cached_property
    def drawn(self) -> list[Game]:
        return [game for game in self.event.games_of(self.at) if not game.bye]

    @cached_property
    def unplayed(self) -> list[Game]:
        return [game for game in self.drawn if not game.is_over]

    @cached_property
    def seated(self) -> list[Game]:
        return sorted((game for game in self.unplayed if game.table), key=lambda g: g.table or 0)

    @cached_property
    def at_table(self) -> dict[int | None, Game]:
        return {game.table: game for game in self.seated}

    @cached_property
    def table_count(self) -> int:
        return count_tables(self.event)

    @cached_property
    def slips(self) -> list[Game]:
        """Earlier rounds first, so that a game which has just been seated is not typed into."""
        first = min((game.round for game in self.unplayed), default=0)
        due = [g for g in self.unplayed if all(g.sides) and (g.table or g.round == first)]
        return sorted(due, key=lambda game: (game.round, game.table is None, game.table or 0))

    @cached_property
    def late(self) -> dict[str, str]:
        return late_games(self.event, self.live, self.now, tonight())

    @cached_property
    def waits(self) -> list[Wait]:
        return waits(self.event)

    @cached_property
    def line(self) -> Line:
        return line_of(self.event, self.at)

    @cached_property
    def questions(self) -> list[Question]:
        return questions(self.event)

    @cached_property
    def is_decided(self) -> bool:
        return is_decided(self.event)

    @cached_property
    def winner(self) -> int | None:
        return winner_of(self.event)

    @cached_property
    def by_name(self) -> list[int]:
        return sorted(self.stage.seeds, key=lambda each: name_key(self.event.entrants[each].shown))

    @cached_property
    def seats(self) -> int:
        """How many players an entrant has."""
        return 1 if self.stage.format == "mixer" else side_size(self.event)

    @cached_property
    def clocks(self) -> list[RoundClock]:
        """Of the timed rounds that have people at a table."""
        found = []
        for number, game in sorted({game.round: game for game in self.seated}.items()):
            if minutes := rules_of(self.event, game)["end"]["minutes"]:
                clock = round_of(self.event, self.at, number).clock
                left = max(0, 60 * minutes - seconds_spent(clock, self.now))
                found.append(RoundClock(game, minutes, clock, left))
        return found

    @cached_property
    def listing(self) -> Listing:
        who, number, page = (request.args.get(key, type=int) for key in ("who", "round", "page"))
        return list_games(self.event.games_of(self.part), who, number, page)


def draw_desk(ref: EventRef, notice: Notice | None) -> str:
    stored, revision = load_shown(ref)
    shows = {"desk": Desk(stored), "revision": revision, "notice": notice}
    return render_template("events/desk/show.html", **shows)
