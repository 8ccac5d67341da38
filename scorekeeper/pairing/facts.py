"""What is stored of an event. Entrants and stages are named by their place in its lists."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from scorekeeper.scoring import limits
from scorekeeper.scoring.match import Clock, Id
from scorekeeper.scoring.model import Json, Line
from scorekeeper.scoring.names import clean_name, name_key
from scorekeeper.scoring.rules import SignedPoints

MOST_ENTRANTS = 256
MOST_GAMES = 5000
MOST_STAGES = 8

Format = Literal["rise_and_fly", "round_robin", "knockout", "mixer"]
TieBreak = Literal["wins", "head_to_head", "margin", "points", "average"]
Bracket = Literal["winners", "losers", "third_place", "final", "second_final"]
# The side that won, or that both lost by failing to show.
Verdict = Literal[0, 1, "neither"]

# Every reading of an event goes through all of its names again.
_clean_again, _key = (lru_cache(maxsize=4096)(each) for each in (clean_name, name_key))


def _clean(name: str) -> str:
    return _clean_again(name) if len(name) <= limits.NAME else clean_name(name)


Name = Annotated[str, AfterValidator(_clean), Field(max_length=limits.NAME)]
Note = Annotated[Line, Field(max_length=limits.NOTE)]
Index = Annotated[int, Field(ge=0, le=limits.NUMBER)]
TableNumber = Annotated[int, Field(ge=1, le=MOST_ENTRANTS)]
Seconds = Annotated[int, Field(ge=0, le=2**35)]  # since 1970


class Fact(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class EntrantPlan(Fact):
    name: Name = ""
    players: Annotated[list[Name], Field(max_length=3)] = Field(default_factory=list)

    @property
    def shown(self) -> str:
        return self.name or " & ".join(self.players)

    @property
    def people(self) -> set[str]:
        """The keys of its players' names, or of its own if they are not named."""
        return set(map(_key, self.players or [self.name]))


class Entrant(EntrantPlan):
    withdrawn: bool = False  # in rise and fly: has left the queue
    arrived: Index = 0  # the event's ``ticks`` when they last joined the queue
    made_from: list[Index] = Field(default_factory=list)  # the mixer's players in this pair


class StagePlan(Fact):
    format: Format
    rules: Json | None = None
    top: Annotated[int, Field(ge=2, le=MOST_ENTRANTS)] | None = None
    rank_by: Annotated[list[TieBreak], Field(min_length=1, max_length=5)] | None = None
    streak: Annotated[int, Field(ge=1, le=MOST_GAMES)] | None = None
    cycles: Annotated[int, Field(ge=1, le=2)] = 1
    rounds: Annotated[int, Field(ge=1, le=MOST_GAMES)] | None = None
    # For each round from the first: a day, as 2027-01-08, or with a local time, 2027-01-08T19:30.
    dates: Annotated[list[str], Field(max_length=MOST_GAMES)] = Field(default_factory=list)
    lives: Annotated[int, Field(ge=1, le=2)] = 1
    third_place: bool = False


class Round(Fact):
    """What the organiser has set for one round."""

    number: Index
    rules: Json | None = None
    clock: Clock | None = None


class Stage(StagePlan):
    seeds: list[Index] = Field(default_factory=list)  # best first; empty until it is drawn
    # Who came through to it, and those whom the organiser chose in a tie or who had withdrawn.
    qualifiers: list[Index] = Field(default_factory=list)
    chosen: list[Index] = Field(default_factory=list)
    passed_over: list[Index] = Field(default_factory=list)
    # Who would come through since a correction, if the organiser let the draw stand regardless.
    stands_despite: list[Index] | None = None
    set_rounds: list[Round] = Field(default_factory=list)


class Feed(Fact):
    """Where one side of a knockout game comes from."""

    game: Id
    takes: Literal["winner", "loser"]


class Result(Fact):
    scores: Annotated[list[int], Field(min_length=2, max_length=2)]
    verdict: Verdict
    how: Literal["played", "typed", "forfeit", "withdrawal"]

    @property
    def winner(self) -> int | None:
        return None if self.verdict == "neither" else self.verdict

    @property
    def is_forfeit(self) -> bool:
        return self.how in ("forfeit", "withdrawal")


class Game(Fact):
    id: Id
    stage: Index
    round: Index
    sides: Annotated[list[list[Index]], Field(min_length=2, max_length=2)]
    bracket: Bracket | None = None
    feeds: Annotated[list[Feed], Field(max_length=2)] = Field(default_factory=list)
    bye: bool = False
    table: TableNumber | None = None  # kept once it is done
    seated_at: Seconds | None = None
    moved_from: list[TableNumber] = Field(default_factory=list)  # since it has had a match
    called: bool = False  # the organiser gave it its table, ahead of its turn
    match: Id | None = None
    # Its match is abandoned, level or deleted. It counts again if that is undone in time.
    match_is_void: bool = False
    # Each side's players in that match, once a substitute has made them differ from today's.
    played_by: Annotated[list[list[Name]], Field(max_length=2)] = Field(default_factory=list)
    started: bool = False
    result: Result | None = None
    # The verdict that later games were drawn from, and the event's ``ticks`` when it first came.
    drawn_on: Verdict | None = None
    finished: Index = 0
    stands: bool = False  # the organiser keeps those games, though the result now differs

    @property
    def entrants(self) -> list[int]:
        return self.sides[0] + self.sides[1]

    @property
    def is_over(self) -> bool:
        return self.bye or self.result is not None

    @property
    def is_under_way(self) -> bool:
        """Whether drawing it afresh would undo something that a person entered."""
        return self.started or (self.result is not None and self.result.how != "withdrawal")

    @property
    def state(self) -> Literal["waiting", "ready", "playing", "done", "bye"]:
        if self.is_over:
            return "bye" if self.bye else "done"
        if self.started:
            return "playing"
        return "ready" if self.table else "waiting"


class Award(Fact):
    """Wins or points that the organiser gave or took."""

    id: Id
    stage: Index
    entrant: Index
    wins: SignedPoints = 0
    points: SignedPoints = 0
    note: Note = ""


class FormerMatch(Fact):
    """A match that no longer decides its game. A phone may still hold entries for it."""

    match: Id
    game: Id
    table: TableNumber | None = None
    moved_from: list[TableNumber] = Field(default_factory=list)
    # Kept as an ordinary match, deleted as empty, or abandoned for a result from the desk.
    fate: Literal["kept", "deleted", "superseded"]
    struck: list[Index] = Field(default_factory=list)  # the hands that had to go for that
    ended: str | None = None  # and how it had ended before


class LateEntry(Fact):
    """A change from a table link that came after that table had moved on."""

    match: Id
    table: TableNumber
    change: Json
    at: Seconds


class Event(Fact):
    id: Id
    name: Annotated[Name, Field(min_length=1)]
    rules: Json
    tables: TableNumber | None = None
    entrants: list[Entrant]
    stages: Annotated[list[Stage], Field(min_length=1, max_length=MOST_STAGES)]
    games: Annotated[list[Game], Field(max_length=MOST_GAMES)] = Field(default_factory=list)
    singles: list[Name] = Field(default_factory=list)  # in rise and fly, waiting for a partner
    awards: list[Award] = Field(default_factory=list)
    former: list[FormerMatch] = Field(default_factory=list)
    late: list[LateEntry] = Field(default_factory=list)
    drawn: Index = 0  # games ever drawn, so that no id comes twice
    ticks: Index = 0  # counts arrivals and finishes, which puts the queue in order
    began_at_table: bool = False  # a night with no organiser, which nobody will think to end
    ended: bool = False

    @property
    def current(self) -> int:
        """The latest stage that is drawn."""
        return max((at for at, stage in enumerate(self.stages) if stage.seeds), default=0)

    @property
    def match_ids(self) -> list[str]:
        named = [game.match for game in self.games] + [each.match for each in self.former]
        return [each for each in named if each]

    def games_of(self, stage: int) -> list[Game]:
        """In the order of play."""
        return [game for game in self.games if game.stage == stage]

    def side_name(self, side: list[int]) -> str:
        return " & ".join(self.entrants[each].shown for each in side)

    def players_of(self, game: Game) -> list[list[str]]:
        """By side, as its sheet had them."""
        return game.played_by or [
            [name for each in side for name in self.entrants[each].players] for side in game.sides
        ]

    def to_json(self) -> Json:
        return self.model_dump(mode="json", exclude_defaults=True)
