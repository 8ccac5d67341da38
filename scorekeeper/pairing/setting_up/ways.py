"""The ways to play that an organiser chooses from, and the stages that each stands for."""

from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Literal

from scorekeeper.pairing.draws.knockout import draw_knockout
from scorekeeper.pairing.draws.mixer import default_rounds
from scorekeeper.pairing.facts import MOST_GAMES, StagePlan, TieBreak
from scorekeeper.pairing.planning import count_rounds

Way = Literal["knockout", "two_lives", "all_play_all", "qualifying", "mixer", "winners_stay"]

WAYS: dict[Way, tuple[str, str]] = {
    "knockout": ("Knockout", "Lose once and you’re out."),
    "two_lives": ("Lose twice and you’re out", "A losers’ bracket gives a second chance."),
    "all_play_all": ("Everyone plays everyone", "Most wins takes it. Add dates for a league."),
    "qualifying": ("A few games each, then a knockout", "The best go through."),
    "mixer": ("Change partners", "A new partner each round, and one winner."),
    "winners_stay": ("Winners stay", "Rise and fly: the losers join the queue."),
}
QUALIFYING_ROUNDS = 3
# Eight players partner everyone in seven rounds. A whole cycle of more would outlast any party.
MIXER_ROUNDS = 7


@dataclass(frozen=True, slots=True)
class Calendar:
    first: date
    at: time | None = None
    weeks: int = 1  # between rounds

    def date_of(self, rounds_before: int) -> str:
        day = self.first + timedelta(weeks=self.weeks * rounds_before)
        return f"{day}T{self.at:%H:%M}" if self.at else str(day)


@dataclass(frozen=True, slots=True)
class Options:
    """Each way uses those that mean something to it. None leaves the choice to the way."""

    third_place: bool = False
    twice: bool = False
    rounds: int | None = None
    through: int | None = None
    play_off: int | None = None  # players
    streak: int | None = None
    rank_by: tuple[TieBreak, ...] = ()
    calendar: Calendar | None = None


def stages_for(way: Way, count: int, options: Options) -> list[StagePlan]:
    """For ``count`` entrants, which may be too few: planning says so."""
    rank_by = list(options.rank_by) or None
    knockout = StagePlan(format="knockout", third_place=options.third_place)
    match way:
        case "knockout":
            stages = [knockout]
        case "two_lives":
            stages = [StagePlan(format="knockout", lives=2)]
        case "all_play_all":
            stages = [StagePlan(format="round_robin", cycles=1 + options.twice, rank_by=rank_by)]
        case "qualifying":
            rounds = options.rounds or QUALIFYING_ROUNDS
            knockout.top = options.through or usual_cut(count)
            stages = [StagePlan(format="round_robin", rounds=rounds, rank_by=rank_by), knockout]
        case "mixer":
            rounds = options.rounds or min(default_rounds(max(count, 4)), MIXER_ROUNDS)
            stages = [StagePlan(format="mixer", rounds=rounds, rank_by=rank_by)]
            if options.play_off:
                stages.append(StagePlan(format="knockout", top=options.play_off))
        case "winners_stay":
            return [StagePlan(format="rise_and_fly", streak=options.streak, rank_by=rank_by)]
    if options.calendar:
        _set_dates(stages, count, options.calendar)
    return stages


def usual_cut(count: int) -> int:
    """About half, in a number that needs no byes."""
    return next((top for top in (16, 8, 4) if 2 * count >= 3 * top), 2)


def field_of(stages: list[StagePlan], at: int, count: int) -> int:
    """How many entrants play in one of these stages."""
    return (stages[at].top or count) // (2 if at and stages[0].format == "mixer" else 1)


def _set_dates(stages: list[StagePlan], count: int, calendar: Calendar) -> None:
    before = 0
    for at, stage in enumerate(stages):
        playing = max(field_of(stages, at, count), 2)
        if stage.format == "knockout":
            rounds = draw_knockout(playing, stage.lives)[-1].round
        else:
            rounds = min(count_rounds(stage, playing), MOST_GAMES)
        stage.dates = [calendar.date_of(before + each) for each in range(rounds)]
        before += rounds
