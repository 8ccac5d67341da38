"""An event as the API gives it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from flask import url_for
from pydantic import Field

from scorekeeper.pairing.facts import Award, Bracket, Event, Format, Game, TieBreak
from scorekeeper.pairing.running.corrections import questions
from scorekeeper.pairing.running.queue import line_of
from scorekeeper.pairing.running.stages import winner_of
from scorekeeper.pairing.standings import standings
from scorekeeper.services.events.stored import StoredEvent
from scorekeeper.web.core.addresses import shared_url
from scorekeeper.web.core.answers import Answer, keys_of


@dataclass
class EntrantView(Answer):
    name: str
    players: list[str]


@dataclass
class StageView(Answer):
    format: Format
    dates: list[str]


@dataclass
class GameView(Answer):
    """`sides` holds each side's entrants, by their place in `entrants`. `winner` is a side."""

    id: str
    stage: int
    round: int
    bracket: Bracket | None
    table: int | None
    sides: list[list[int]]
    state: Literal["waiting", "ready", "playing", "done", "bye"]
    match: str | None
    scores: Annotated[list[int] | None, Field(description="Once it is done.")]
    winner: int | None
    forfeit: Annotated[list[int], Field(description="The sides that did not play.")]
    live: Annotated[list[int] | None, Field(description="The totals, while it is being scored.")]


@dataclass
class StandingView(Answer):
    entrant: int
    place: int
    wins: int
    losses: int
    points: int
    against: int
    played: int
    average: float | None
    streak: int
    best_streak: int
    separated_by: Annotated[TieBreak | None, Field(description="What broke their tie.")]


@dataclass
class WatchedEvent(Answer):
    revision: Annotated[int, Field(description="Changes with everything but a `live` score.")]
    name: str
    tables: int | None
    stage: Annotated[int, Field(description="The current one, which `standings` are of.")]
    stages: list[StageView]
    entrants: list[EntrantView]
    withdrawn: Annotated[list[int], Field(description="In rise and fly, those who have left.")]
    queue: Annotated[list[int], Field(description="In rise and fly, the next up first.")]
    singles: Annotated[list[str], Field(description="In rise and fly, who needs a partner.")]
    games: list[GameView]
    standings: list[StandingView]
    winner: Annotated[int | None, Field(description="An entrant.")]
    ended: bool

    @classmethod
    def of(cls, stored: StoredEvent, *, has_matches: bool = False, **more: Any) -> Self:
        event, at = stored.event, stored.event.current
        has_queue = event.stages[at].format == "rise_and_fly" and not event.ended
        return cls(
            revision=stored.revision,
            name=event.name,
            tables=event.tables,
            stage=at,
            stages=[StageView(stage.format, stage.dates) for stage in event.stages],
            entrants=[EntrantView(each.shown, each.players) for each in event.entrants],
            withdrawn=[place for place, each in enumerate(event.entrants) if each.withdrawn],
            queue=line_of(event, at).queue if has_queue else [],
            singles=event.singles,
            games=[_game(stored, game, has_matches) for game in event.games],
            standings=[StandingView(**keys_of(row)) for row in standings(event, at)],
            winner=winner_of(event),
            ended=event.ended,
            **more,
        )


@dataclass
class AwardView(Answer):
    id: str
    stage: int
    entrant: int
    wins: int
    points: int
    note: str


@dataclass
class QuestionView(Answer):
    """A result changed after these games, which depend on it, had started."""

    id: str
    games: list[str]


@dataclass
class EventView(WatchedEvent):
    id: str
    url: str
    watch_url: str
    awards: list[AwardView]
    questions: list[QuestionView]

    @classmethod
    def for_members(cls, stored: StoredEvent) -> Self:
        return cls.of(
            stored,
            has_matches=True,
            id=stored.ref.public_id,
            url=desk_url(stored.ref.public_id),
            watch_url=shared_url("event_room.show", room_token=stored.watch_token),
            awards=list(map(_award, stored.event.awards)),
            questions=_questions(stored.event),
        )


def desk_url(public_id: str) -> str:
    return url_for("event_desk.show", event_id=public_id, _external=True)


def _game(stored: StoredEvent, game: Game, has_matches: bool) -> GameView:
    result, live = game.result, stored.live.get(game.id)
    is_forfeit = result is not None and result.is_forfeit
    return GameView(
        id=game.id,
        stage=game.stage,
        round=game.round,
        bracket=game.bracket,
        table=game.table,
        sides=game.sides,
        state=game.state,
        match=game.match if has_matches and not game.match_is_void else None,
        scores=result.scores if result else None,
        winner=result.winner if result else None,
        forfeit=[side for side in (0, 1) if result and is_forfeit and side != result.winner],
        live=live.totals if live and game.started else None,
    )


def _award(award: Award) -> AwardView:
    return AwardView(**award.model_dump())


def _questions(event: Event) -> list[QuestionView]:
    return [QuestionView(each.id, [game.id for game in each.started]) for each in questions(event)]
