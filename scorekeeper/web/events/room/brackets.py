"""A knockout as trees to draw, cut into parts that fit a screen or a sheet of paper."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scorekeeper.pairing.facts import Game
from scorekeeper.pairing.words import Wording


@dataclass(frozen=True, slots=True)
class Branch:
    """A game, and those whose winners it takes."""

    game: Game
    before: tuple["Branch", ...]

    @property
    def rows(self) -> int:
        return sum(each.rows for each in self.before) or 1

    @property
    def columns(self) -> int:
        return 1 + max((each.columns for each in self.before), default=0)

    def back(self, steps: int) -> list["Branch"]:
        """The column so many before this one."""
        return [far for each in self.before for far in each.back(steps - 1)] if steps else [self]

    def cut(self, columns: int) -> "Branch":
        before = (each.cut(columns - 1) for each in self.before if columns > 1)
        return Branch(self.game, tuple(before))

    def games(self) -> Iterator[Game]:
        for each in self.before:
            yield from each.games()
        yield self.game


@dataclass(frozen=True, slots=True)
class Part:
    title: str
    root: Branch
    headings: list[str]  # one for each column
    third_place: Game | None = None


def bracket_parts(
    words: Wording, stage: int, rows: int | None = None, columns: int | None = None
) -> list[Part]:
    """Each at most ``rows`` games high and ``columns`` wide. The early rounds come first."""
    games = words.event.games_of(stage)
    if not games or games[0].bracket is None:
        return []
    last = {game.bracket: game for game in games}
    has_two_lives = words.event.stages[stage].lives == 2
    trees = [
        (
            "Winners’ bracket" if has_two_lives else "Bracket",
            last.get("second_final", last["final"]),
        ),
        ("Losers’ bracket", last.get("losers")),
    ]
    parts = []
    for title, game in trees:
        if game and (tree := _grow(words, game)):
            pieces = _pieces(tree, rows or len(games), columns or len(games))
            for number, piece in enumerate(pieces, 1):
                of = f", part {number} of {len(pieces)}" if len(pieces) > 1 else ""
                parts.append(Part(title + of, piece, _headings(words, piece)))
    if "third_place" in last:
        parts[-1] = replace(parts[-1], third_place=last["third_place"])
    return parts


def _grow(words: Wording, game: Game) -> Branch | None:
    """A bye in the draw is left out, unless a line has to pass through it."""
    sources = [words.games[feed.game] for feed in game.feeds if feed.takes == "winner"]
    if game.bracket == "final":
        sources = [each for each in sources if each.bracket != "losers"]
    before = tuple(filter(None, (_grow(words, each) for each in sources)))
    return Branch(game, before) if before or words.game_number(game) else None


def _pieces(tree: Branch, rows: int, columns: int) -> list[Branch]:
    def band(near: int, far: int) -> list[Branch]:
        return [each.cut(far - near + 1) for each in tree.back(near)]

    def fits(near: int, far: int) -> bool:
        return far - near < columns and all(each.rows <= rows for each in band(near, far))

    pieces, far = [], tree.columns - 1
    while not fits(0, far):
        near = next(each for each in range(1, far + 1) if fits(each, far))
        pieces += band(near, far)
        far = near - 1
    # The last part repeats as many earlier rounds as it has room for.
    return pieces + band(0, max(each for each in range(far, tree.columns) if fits(0, each)))


def _headings(words: Wording, tree: Branch) -> list[str]:
    return [words.round_name(tree.back(steps)[0].game) for steps in range(tree.columns)][::-1]
