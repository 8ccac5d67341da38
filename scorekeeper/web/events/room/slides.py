"""Dividing the room into screenfuls for a TV. The sizes match ``css/events/room-tv.css``."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, TypeVar

from scorekeeper.web.events.room.brackets import Part, bracket_parts
from scorekeeper.web.events.room.scene import Scene, Table
from scorekeeper.web.events.room.template_words import StandingRow, standing_rows

TABLES, QUEUED, STANDINGS = 18, 20, 22  # on one screen
UNDER_TABLES = {1: 7, 2: 5, 3: 2}  # how many of the queue fit under so many rows of two tables
ONE_COLUMN = 11  # of standings
BRACKET_ROWS, BRACKET_COLUMNS = 8, 4
ROOMY_ROWS = 5  # a higher bracket has room for names on one line, and none for scores
# Beside the standings, in lines: a table takes three, and the queue's heading one.
OVERVIEW_LINES = 12

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Slide:
    kind: Literal["champion", "overview", "tables", "queue", "bracket", "standings"]
    title: str
    key: str  # by which a screen stays on it across updates
    size: Literal["small", "medium", "large"] = "medium"
    tables: Sequence[Table] = ()
    queue: Sequence[str] = ()
    first_queued: int = 1
    columns: Sequence[Sequence[StandingRow]] = ()
    part: Part | None = None


def slides_of(scene: Scene) -> list[Slide]:
    opening = [Slide("champion", "Result", "champion")] if scene.is_decided else []
    rows = standing_rows(scene.event, scene.event.current)
    if scene.stage.format == "knockout":
        brackets = list(_brackets(scene))
        # A bracket on one screen already says who is at which table.
        says_all = len(brackets) == 1 and brackets[0].size != "small" and not scene.queue
        playing = [] if says_all else list(_playing(scene))
        places = _standings(rows[:STANDINGS]) if scene.is_decided else []
        return [*opening, *playing, *brackets, *places]
    lines = 3 * len(scene.tables) + len(scene.queue) + bool(scene.queue)
    if 0 < lines <= OVERVIEW_LINES and len(rows) <= ONE_COLUMN:
        size = _size(is_large=lines <= 9 and len(rows) <= 7)
        return [Slide("overview", "Now", "now", size, scene.tables, scene.queue, 1, [rows])]
    return [*opening, *_playing(scene), *_standings(rows)]


def _playing(scene: Scene) -> Iterator[Slide]:
    if 0 < len(scene.queue) <= UNDER_TABLES.get(ceil(len(scene.tables) / 2), 0):
        yield Slide("tables", "Tables", "tables-0", tables=scene.tables, queue=scene.queue)
        return
    for number, tables in enumerate(_shares(scene.tables, TABLES)):
        span = f" {tables[0].number} to {tables[-1].number}" if len(scene.tables) > TABLES else ""
        size = _size(is_large=len(tables) <= 3, is_small=len(tables) > 8)
        yield Slide("tables", f"Tables{span}", f"tables-{number}", size, tables=tables)
    first = 1
    for number, queue in enumerate(_shares(scene.queue, QUEUED)):
        size = _size(is_small=len(queue) > QUEUED // 2)
        yield Slide("queue", "Up next", f"queue-{number}", size, queue=queue, first_queued=first)
        first += len(queue)


def _standings(rows: list[StandingRow]) -> list[Slide]:
    return [
        Slide(
            "standings",
            "Standings",
            f"standings-{number}",
            _size(is_large=len(share) <= 7, is_small=len(share) > ONE_COLUMN),
            columns=_shares(share, ONE_COLUMN),
        )
        for number, share in enumerate(_shares(rows, STANDINGS) or [[]])
    ]


def _brackets(scene: Scene) -> Iterator[Slide]:
    parts = bracket_parts(scene.words, scene.event.current, BRACKET_ROWS, BRACKET_COLUMNS)
    for part in _current(parts) if len(parts) > 2 else parts:
        rows, columns = part.root.rows, part.root.columns
        size = _size(
            is_large=rows <= 4 and columns <= 3 and not (part.third_place and rows > 2),
            is_small=rows > ROOMY_ROWS,
        )
        yield Slide("bracket", part.title, f"bracket-{part.root.game.id}", size, part=part)


def _current(parts: list[Part]) -> list[Part]:
    """Not those that are all played or all unknown, nor one whose news another also has."""
    kept = {at: _news(part) for at, part in enumerate(parts)}
    for at, news in list(kept.items()):
        if not news or any(news <= kept[other] for other in kept if other != at):
            del kept[at]
    return [parts[at] for at in kept]


def _news(part: Part) -> set[str]:
    games = [*part.root.games(), *filter(None, [part.third_place])]
    return {
        game.id
        for game in games
        if (game.bracket in ("final", "second_final") if game.is_over else game.entrants)
    }


def _size(*, is_large: bool = False, is_small: bool = False) -> Literal["small", "medium", "large"]:
    return "large" if is_large else "small" if is_small else "medium"


def _shares(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few as will do, and as even, so that no screen is left with one straggler."""
    count = ceil(len(items) / most)
    ends = [ceil(len(items) * (share + 1) / count) for share in range(count)]
    return [items[start:end] for start, end in zip([0, *ends], ends, strict=False)]
