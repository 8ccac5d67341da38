"""What the API answers with. Views build plain dictionaries, and a test holds them to these."""

from datetime import date, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from scorekeeper.insight.stats.counts import Rate
from scorekeeper.insight.stats.ratings import Rating
from scorekeeper.scoring import Match, Rules, Sheet
from scorekeeper.scoring.changes import FieldName


class Error(BaseModel):
    error: str = Field(description="A sentence to show to a person.")
    hand: int | None = Field(None, description="The hand at fault, counted from 1.")
    code: str = Field(description="What kind of refusal it is, for a program to act on.")


class MadeClub(BaseModel):
    token: str = Field(description="Shown only once.")
    invite_url: str


class CsrfToken(BaseModel):
    token: str


class WatchedRevision(BaseModel):
    revision: int = Field(description="Changes whenever the match does.")


class Revision(WatchedRevision):
    rematch: str | None = Field(description="The id of its rematch.")


class WatchedView(WatchedRevision):
    id: str
    match: Match
    sheet: Sheet


class View(WatchedView, Revision):
    url: str
    watch_url: str


class Poll(Revision):
    match: Match | None = Field(None, description="Only when `known` is not the revision.")


class ChangedView(View):
    unchanged: bool = Field(False, description="The change said only what was already so.")


class RefusedChange(View):
    """Why nothing was changed, and the match as it stands."""

    error: str
    code: str
    hand: int | None


class SidePayment(BaseModel):
    payer: int = Field(alias="from", description="A side, counted from 0.")
    to: int
    cents: int


class ListedMatch(BaseModel):
    id: str
    url: str
    played_at: datetime
    updated_at: datetime
    state: Literal["playing", "finished", "abandoned"]
    rules_name: str
    players: list[str]
    sides: list[str]
    totals: list[int]
    winner: int | None
    hands: int = Field(description="How many are scored.")
    place: str
    currency: str | None
    nets: list[int] | None = Field(description="The cents that each seat won or paid.")


class MatchList(BaseModel):
    matches: list[ListedMatch]
    next: str | None = Field(description="The cursor of the next page.")


class DeletedMatch(BaseModel):
    id: str
    days_to_restore: int


class LogEntry(BaseModel):
    at: datetime
    device: str
    hand: int | None
    field: FieldName | Literal["watch_link"] | None
    was: Any
    now: Any
    lines: list[str]
    correction: bool


class Log(BaseModel):
    entries: list[LogEntry]


class Net(BaseModel):
    player: str
    cents: int


class Transfer(BaseModel):
    payer: str = Field(alias="from")
    to: str
    cents: int


class Settlement(BaseModel):
    currency: str
    nets: list[Net]
    payments: list[Transfer]


class Night(BaseModel):
    night: date
    settlements: list[Settlement]


class RuleSet(BaseModel):
    key: str
    name: str
    summary: str
    preset: str = Field(description="The preset that it grew from.")
    built_in: bool
    default: bool
    url: str
    share_url: str | None
    rules: Rules


class RuleSetList(BaseModel):
    rule_sets: list[RuleSet]


class Who(BaseModel):
    """A player or a partnership."""

    id: str
    name: str


class Standing(Who):
    matches: int
    wins: int
    streak: int = Field(description="The current run of wins, or of losses if negative.")
    longest_streak: int


class Rated(Standing):
    retired: bool
    rating: Rating | None


class Ranked(Rated):
    rank: int | None


class Leaderboard(BaseModel):
    players: list[Ranked]
    partnerships: list[Standing]


class Rivalry(Who):
    matches: int
    ahead: int
    behind: int


class Profile(Rated):
    rates: dict[str, Rate]
    specials: dict[str, Rate]
    partnerships: list[Standing]
    best_partner: Who | None
    head_to_head: list[Rivalry]


class Record(BaseModel):
    value: int
    holder: str
    detail: str
    match: str
    played_at: datetime


Records = dict[Literal["comeback", "best_hand", "longest_match"], Record]


class Added(BaseModel):
    matches: int
    players: int
    rule_sets: int


class Restoration(BaseModel):
    added: Added
    already_here: int
    changed_here: int = Field(description="Matches that the club keeps in another version.")
