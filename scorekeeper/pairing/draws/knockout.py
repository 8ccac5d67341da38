"""A whole bracket, with one life or two. Fixtures that byes will empty are left in."""

from dataclasses import replace

from scorekeeper.pairing.draws.fixtures import Fixture, Source
from scorekeeper.pairing.facts import Bracket


def draw_knockout(count: int, lives: int = 1, third_place: bool = False) -> list[Fixture]:
    """Sorted by round, and from top to bottom within a round's bracket.

    With two lives the final's first source is the unbeaten side, and there is no second final.
    """
    if count < 2:
        raise ValueError("A knockout needs at least two entrants.")
    fixtures: list[Fixture] = []
    rounds = _winners_bracket(fixtures, count)
    if lives == 2:
        survivor = _losers_bracket(fixtures, rounds)
        _add(fixtures, "final", Source(rounds[-1][0], "winner"), survivor)
    else:
        final = fixtures.pop()
        if third_place and count >= 4:
            _add(fixtures, "third_place", *(Source(semi, "loser") for semi in rounds[-2]))
        fixtures.append(replace(final, bracket="final"))
    return _in_order_of_play(fixtures)


def _add(fixtures: list[Fixture], bracket: Bracket, first: Source, second: Source) -> int:
    after = max(fixtures[first.fixture].round, fixtures[second.fixture].round)
    fixtures.append(Fixture(after + 1, sources=(first, second), bracket=bracket))
    return len(fixtures) - 1


def _halve(fixtures: list[Fixture], bracket: Bracket, sources: list[Source]) -> list[int]:
    neighbours = zip(sources[::2], sources[1::2], strict=True)
    return [_add(fixtures, bracket, *pair) for pair in neighbours]


def _winners(games: list[int]) -> list[Source]:
    return [Source(game, "winner") for game in games]


def _winners_bracket(fixtures: list[Fixture], count: int) -> list[list[int]]:
    """Adds it, and gives the places of each round's fixtures."""
    lines = [0]
    while len(lines) < count:
        last = 2 * len(lines) - 1
        lines = [each for seed in lines for each in (seed, last - seed)]
    for better, worse in zip(lines[::2], lines[1::2], strict=True):
        sides = (better,), ((worse,) if worse < count else ())
        fixtures.append(Fixture(1, sides, bracket="winners"))
    rounds = [list(range(len(fixtures)))]
    while len(rounds[-1]) > 1:
        rounds.append(_halve(fixtures, "winners", _winners(rounds[-1])))
    return rounds


def _losers_bracket(fixtures: list[Fixture], rounds: list[list[int]]) -> Source:
    """Adds it, and gives the side that comes out of it."""
    alive = [Source(game, "loser") for game in rounds[0]]
    for drop, games in enumerate(rounds[1:], 1):
        survivors = _winners(_halve(fixtures, "losers", alive))
        crossing = _crossing(drop, len(games))
        alive = _winners(
            [
                _add(fixtures, "losers", Source(games[line ^ crossing], "loser"), survivor)
                for line, survivor in enumerate(survivors)
            ]
        )
    return alive[0]


def _crossing(drop: int, games: int) -> int:
    """A mask on a loser's line, whose top bit swaps the halves, the next the quarters, and so on.

    Sides that have met drop from one part of the draw in different rounds, so they stay apart for
    as long as those rounds' masks differ in their leading bits. Counting with the bits reversed
    puts each mask as far as it can be from the earlier ones.
    """
    bits = games.bit_length() - 1
    return sum((drop >> bit & 1) << (bits - 1 - bit) for bit in range(bits))


def _in_order_of_play(fixtures: list[Fixture]) -> list[Fixture]:
    order = sorted(range(len(fixtures)), key=lambda at: fixtures[at].round)
    moved_to = {old: new for new, old in enumerate(order)}

    def renumbered(fixture: Fixture) -> Fixture:
        if fixture.sources is None:
            return fixture
        first, second = (Source(moved_to[each.fixture], each.takes) for each in fixture.sources)
        return replace(fixture, sources=(first, second))

    return [renumbered(fixtures[at]) for at in order]
