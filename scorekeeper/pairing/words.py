"""An event in plain words: its formats, rounds, sides and ties, and what is next for an entrant."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from scorekeeper.pairing.facts import Event, Feed, Game, StagePlan, TieBreak
from scorekeeper.pairing.running.queue import Line, line_of
from scorekeeper.pairing.running.stages import is_decided
from scorekeeper.pairing.standings import Standing, standings
from scorekeeper.scoring.words import plural

_FORMATS = {
    "rise_and_fly": "Winners stay",
    "round_robin": "Everyone plays everyone",
    "knockout": "Knockout",
    "mixer": "Change partners",
}
_LAST_GAMES = {"final": "Final", "second_final": "Second final", "third_place": "Third place"}
_BEFORE_THE_FINAL = {1: "Semi-final", 2: "Quarter-final"}
_TIE_BREAKS = {
    "wins": "wins",
    "head_to_head": "head to head",
    "margin": "margin",
    "points": "points",
    "average": "average",
}

Kind = Literal["seated", "waiting", "queued", "holding", "finished", "won", "withdrawn"]


@dataclass(frozen=True, slots=True)
class Outlook:
    kind: Kind
    headline: str  # "Table 3", "2nd in the queue", "Finished 5th"
    detail: str = ""  # one or two whole sentences
    game: Game | None = None  # their next
    table: int | None = None

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


def format_name(stage: StagePlan) -> str:
    if stage.format == "knockout" and stage.lives == 2:
        return "Lose twice and you’re out"
    if stage.format == "round_robin" and stage.rounds:
        return f"{plural(stage.rounds, 'round')} each"
    twice = " twice" if stage.format == "round_robin" and stage.cycles == 2 else ""
    return _FORMATS[stage.format] + twice


def tie_words(separated_by: TieBreak | None) -> str:
    return f"Tie broken on {_TIE_BREAKS[separated_by]}" if separated_by else ""


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def round_name(event: Event, game: Game) -> str:
    return Wording(event).round_name(game)


def game_label(event: Event, game: Game) -> str:
    return Wording(event).game_label(game)


def side_label(event: Event, game: Game, side: int) -> str:
    return Wording(event).side_label(game, side)


def outlook(event: Event, entrant: int) -> Outlook:
    return Wording(event).outlook(entrant)


class Wording:
    """The same for many games or entrants, reading the event once. It must not change meanwhile."""

    def __init__(self, event: Event) -> None:
        self.event = event

    @cached_property
    def games(self) -> dict[str, Game]:
        return {game.id: game for game in self.event.games}

    def round_name(self, game: Game) -> str:
        if game.bracket is None:
            is_queue = self.event.stages[game.stage].format == "rise_and_fly"
            return f"{'Game' if is_queue else 'Round'} {game.round}"
        if game.bracket in _LAST_GAMES:
            return _LAST_GAMES[game.bracket]
        rounds = self._rounds[game.stage, game.bracket]
        number = rounds.index(game.round) + 1 if game.round in rounds else 1
        is_last = game.round == max(rounds, default=0)
        if game.bracket == "losers":
            return "Losers’ final" if is_last else f"Losers’ round {number}"
        if self.event.stages[game.stage].lives == 2:
            return "Winners’ final" if is_last else f"Round {number}"
        return _BEFORE_THE_FINAL.get(len(rounds) - number + 1, f"Round {number}")

    def game_number(self, game: Game) -> int | None:
        """Within its stage. A bye in the draw has none, and a later no-show renumbers nothing."""
        return self._numbers.get(game.id)

    def game_label(self, game: Game) -> str:
        number = self.game_number(game)
        return f"Game {number}" if number else "Bye"

    def side_label(self, game: Game, side: int, by_table: bool = True) -> str:
        """Its name, or where it will come from. Paper goes stale, so there name no table."""
        if game.sides[side]:
            return self.event.side_name(game.sides[side])
        if (feed := self._source(game.feeds[side]) if game.feeds else None) is None:
            return "Bye"
        source = self.games[feed.game]
        is_at_table = by_table and source.table and not source.is_over
        where = f"table {source.table}" if is_at_table else self.game_label(source).lower()
        return f"{feed.takes.capitalize()} of {where}"

    def outlook(self, entrant: int) -> Outlook:
        event = self.event
        entrant = self._pairs.get(entrant, entrant)
        is_queue = event.stages[event.current].format == "rise_and_fly"
        if games := self._unplayed.get(entrant):
            return self._before(next((each for each in games if each.table), games[0]), entrant)
        if event.entrants[entrant].withdrawn and not (is_queue and event.ended):
            return Outlook("withdrawn", "Left the queue" if is_queue else "Withdrawn")
        if is_queue and not event.ended and (found := self._in_line(entrant)):
            return found
        return self._after(entrant)

    def _before(self, game: Game, entrant: int) -> Outlook:
        side = int(entrant in game.sides[1])
        other = self.side_label(game, 1 - side)
        against = other if game.sides[1 - side] else f"the {other.lower()}"
        partners = [each for each in game.sides[side] if each != entrant]
        partner = f"with {self.event.side_name(partners)}, " if partners else ""
        detail = f"{self.round_name(game)}, {partner}against {against}."
        if game.table:
            return Outlook("seated", f"Table {game.table}", detail, game, game.table)
        if self._day(game) > self._day_in_play > "":
            return Outlook("waiting", "Plays another day", detail, game)
        if not all(game.sides):
            return Outlook("waiting", "Waiting for an opponent", detail, game)
        earlier = [self._unplayed[each][0] for each in game.entrants]
        busy = [self._tables[each] for each in game.entrants if each in self._tables]
        if busy:
            return Outlook("waiting", f"Waiting for table {busy[0]} to finish", detail, game)
        is_due = all(each is game for each in earlier)
        waits_for = "a table" if is_due else "an earlier game"
        return Outlook("waiting", f"Waiting for {waits_for}", detail, game)

    def _day(self, game: Game) -> str:
        """Empty if its round has no date."""
        return "".join(self.event.stages[game.stage].dates[game.round - 1 : game.round])[:10]

    def _in_line(self, entrant: int) -> Outlook | None:
        for table, holder in self._line.holders.items():
            if holder == entrant:
                return Outlook("holding", f"Table {table}", "Waiting for challengers.", None, table)
        if entrant not in self._line.queue:
            return None
        if not (ahead := self._line.queue.index(entrant)):
            return Outlook("queued", "Up next")
        before = self.event.entrants[self._line.queue[ahead - 1]].shown
        return Outlook("queued", f"{ordinal(ahead + 1)} in the queue", f"After {before}.")

    def _after(self, entrant: int) -> Outlook:
        event = self.event
        stage = next((at for at in self._standings if entrant in self._standings[at]), None)
        if stage is None:
            return Outlook("waiting", "Not in the draw yet")
        rows = self._standings[stage]
        row = rows[entrant]
        is_shared = sum(each.place == row.place for each in rows.values()) > 1
        place = f"{'joint ' if is_shared else ''}{ordinal(row.place)}"
        record = f"Won {row.wins}, lost {row.losses}."
        if stage < event.current:
            return Outlook("finished", f"Finished {place}", f"{record} Did not go through.")
        if self._is_decided and row.place == 1 and not is_shared:
            return Outlook("won", "Won the event", record)
        is_last = stage == len(event.stages) - 1
        is_out = event.stages[stage].format == "knockout" and row.place > 1
        if self._is_decided or (is_out and is_last):
            # Until a knockout ends, others may yet go out in the same round.
            return Outlook("finished", f"Finished {place}" if self._is_decided else "Out", record)
        waits_for = "the other games" if self._unplayed else "the next draw"
        return Outlook("waiting", f"Waiting for {waits_for}", f"{record} Now {place}.")

    def _source(self, feed: Feed) -> Feed | None:
        """The game that will fill this place, looking past byes. None if nobody will come."""
        game = self.games[feed.game]
        if not game.bye:
            return None if game.drawn_on == "neither" else feed
        if feed.takes == "loser":
            return None
        return next(filter(None, map(self._source, game.feeds)), None)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        numbers: dict[str, int] = {}
        counts: defaultdict[int, int] = defaultdict(int)
        sends: set[tuple[str, str]] = set()
        for game in self.event.games:
            coming = [(feed.game, feed.takes) in sends for feed in game.feeds]
            coming = coming or [bool(side) for side in game.sides]
            if any(coming):
                sends.add((game.id, "winner"))
            if all(coming):
                sends.add((game.id, "loser"))
                counts[game.stage] += 1
                numbers[game.id] = counts[game.stage]
        return numbers

    @cached_property
    def _rounds(self) -> defaultdict[tuple[int, str], list[int]]:
        """Of each bracket, those with something to play."""
        found: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
        for game in self.event.games:
            rounds = found[game.stage, game.bracket or ""]
            if game.id in self._numbers and game.round not in rounds:
                rounds.append(game.round)
        return found

    @cached_property
    def _unplayed(self) -> dict[int, list[Game]]:
        found: dict[int, list[Game]] = {}
        for game in self.event.games:
            for entrant in () if game.is_over else game.entrants:
                found.setdefault(entrant, []).append(game)
        return found

    @cached_property
    def _tables(self) -> dict[int, int]:
        seated = (game for game in self.event.games if not game.is_over)
        return {each: game.table for game in seated if game.table for each in game.entrants}

    @cached_property
    def _day_in_play(self) -> str:
        """The earliest, since a game is seated as soon as its entrants are free."""
        seated = (game for game in self.event.games if game.table and not game.is_over)
        return min(map(self._day, seated), default="")

    @cached_property
    def _pairs(self) -> dict[int, int]:
        """A mixer's player goes on as one of a pair."""
        entrants = enumerate(self.event.entrants)
        return {player: pair for pair, each in entrants for player in each.made_from}

    @cached_property
    def _standings(self) -> dict[int, dict[int, Standing]]:
        """By stage, the latest first."""
        stages = range(self.event.current, -1, -1)
        return {at: {row.entrant: row for row in standings(self.event, at)} for at in stages}

    @cached_property
    def _line(self) -> Line:
        return line_of(self.event, self.event.current)

    @cached_property
    def _is_decided(self) -> bool:
        return is_decided(self.event)
