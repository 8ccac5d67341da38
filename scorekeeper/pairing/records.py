"""What each entrant has won and scored in a stage."""

from dataclasses import dataclass, field
from fractions import Fraction

from scorekeeper.pairing.draws.round_robin import rounds_in_cycle
from scorekeeper.pairing.facts import Event, Game, Result, Stage


@dataclass(slots=True)
class Record:
    wins: int = 0
    losses: int = 0
    points: int = 0
    against: int = 0
    played: int = 0  # with forfeits, and byes that count as wins
    scored: int = 0  # without them
    streak: int = 0
    best_streak: int = 0
    beat: list[list[int]] = field(default_factory=list)  # the other side in each win

    @property
    def average(self) -> Fraction | None:
        return Fraction(self.points, self.scored) if self.scored else None

    def win(self, over: list[int]) -> None:
        self.played += 1
        self.wins += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        self.beat.append(over)

    def lose(self) -> None:
        self.played += 1
        self.losses += 1
        self.streak = 0


def records(event: Event, stage: int) -> dict[int, Record]:
    """By entrant, in seed order."""
    found = {entrant: Record() for entrant in event.stages[stage].seeds}
    byes_win = _stops_early(event.stages[stage])
    # A bye is not won ahead of its turn, nor after withdrawing.
    held_up: set[int] = set()
    for game in event.games_of(stage):
        if game.bye:
            for entrant in game.entrants:
                if byes_win and entrant in found and entrant not in held_up:
                    found[entrant].win([])
        elif game.result is None:
            held_up.update(game.entrants)
        else:
            _count(found, game, game.result)
            if game.result.how == "withdrawal":
                held_up.update(each for each in game.entrants if event.entrants[each].withdrawn)
    for award in event.awards:
        if award.stage == stage and award.entrant in found:
            found[award.entrant].wins += award.wins
            found[award.entrant].points += award.points
    return found


def _stops_early(stage: Stage) -> bool:
    whole = stage.cycles * rounds_in_cycle(len(stage.seeds))
    return stage.format == "round_robin" and stage.rounds is not None and stage.rounds < whole


def _count(found: dict[int, Record], game: Game, result: Result) -> None:
    was_scored = not result.is_forfeit
    for side, entrants in enumerate(game.sides):
        for entrant in entrants:
            record = found.get(entrant)
            if record is None:
                continue
            if result.verdict == side:
                record.win(game.sides[1 - side])
            else:
                record.lose()
            if was_scored:
                record.scored += 1
                record.points += result.scores[side]
                record.against += result.scores[1 - side]
