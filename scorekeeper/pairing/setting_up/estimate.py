"""How many games a plan makes, and about how long they take."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from scorekeeper.pairing.draws.knockout import draw_knockout
from scorekeeper.pairing.facts import StagePlan
from scorekeeper.pairing.planning import count_rounds
from scorekeeper.pairing.setting_up.ways import field_of
from scorekeeper.scoring import Rules
from scorekeeper.scoring.words import plural

# Round figures, not measurements. The screen states them beside the estimate.
MINUTES_A_HAND = 5
POINTS_A_HAND = 50  # that the winners gain
MINUTES_BETWEEN_GAMES = 5
_HANDS_WITH_NO_TARGET = 10


@dataclass(frozen=True, slots=True)
class Estimate:
    games: int
    may_replay_final: bool
    minutes: int
    tables: int  # the most that are in use at once


def game_minutes(rules: Rules) -> int:
    """By whichever of the target, the hand limit and the clock comes first."""
    end = rules.end
    limits = [
        end.target and ceil(end.target / POINTS_A_HAND) * MINUTES_A_HAND,
        end.hands and end.hands * MINUTES_A_HAND,
        end.minutes and end.minutes + MINUTES_A_HAND,  # the hand in play is finished
    ]
    return min(filter(None, limits), default=_HANDS_WITH_NO_TARGET * MINUTES_A_HAND)


def estimate(stages: list[StagePlan], count: int, rules: Rules, tables: int | None) -> Estimate:
    """Of stages that planning accepts, and that end by themselves."""
    played = [_round_sizes(stage, field_of(stages, at, count)) for at, stage in enumerate(stages)]
    busiest = max(map(max, played))
    tables = min(tables or busiest, busiest)
    sittings = sum(_sittings(sizes, tables) for sizes in played)
    minutes = sittings * (game_minutes(rules) + MINUTES_BETWEEN_GAMES) - MINUTES_BETWEEN_GAMES
    return Estimate(sum(map(sum, played)), stages[-1].lives == 2, minutes, tables)


def about(minutes: int) -> str:
    """No more exact than the estimate is."""
    if minutes < 75:
        return plural(max(5 * round(minutes / 5), 5), "minute")
    halves = round(minutes / 30) if minutes < 600 else 2 * round(minutes / 60)
    return f"{halves // 2}½ hours" if halves % 2 else plural(halves // 2, "hour")


def _sittings(sizes: list[int], tables: int) -> int:
    """A free table starts on the next round, so only the worst queue delays those after it."""
    queues = enumerate(accumulate(sizes), 1)
    return max(ceil(games / tables) + len(sizes) - done for done, games in queues)


def _round_sizes(stage: StagePlan, count: int) -> list[int]:
    if stage.format != "knockout":
        return [count // (4 if stage.format == "mixer" else 2)] * count_rounds(stage, count)
    # For each fixture, the sitting after which its winner and its loser are known, if it has one.
    known: list[dict[str, int]] = []
    sizes: Counter[int] = Counter()
    for fixture in draw_knockout(count, stage.lives, stage.third_place):
        fed = (known[each.fixture].get(each.takes) for each in fixture.sources or ())
        ready = [0 for side in fixture.sides if side] + [each for each in fed if each is not None]
        if len(ready) == 2:
            sizes[max(ready)] += 1
            known.append(dict.fromkeys(("winner", "loser"), max(ready) + 1))
        else:
            known.append({"winner": ready[0]} if ready else {})
    return [sizes[sitting] for sitting in sorted(sizes)]
