"""From what an organiser asks for to an event, or a refusal that names the cause."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field

from scorekeeper.pairing.draws.mixer import default_rounds
from scorekeeper.pairing.errors import EventError
from scorekeeper.pairing.facts import (
    MOST_ENTRANTS,
    MOST_GAMES,
    MOST_STAGES,
    Entrant,
    EntrantPlan,
    Event,
    Fact,
    Name,
    Stage,
    StagePlan,
    TableNumber,
)
from scorekeeper.scoring import parse_rules
from scorekeeper.scoring.match import Id
from scorekeeper.scoring.model import Json, shown, validate
from scorekeeper.scoring.names import name_key
from scorekeeper.scoring.words import plural

_OWN_KEYS = {
    "rise_and_fly": {"streak", "rank_by"},
    "round_robin": {"cycles", "rounds", "dates", "rank_by"},
    "knockout": {"lives", "third_place", "dates"},
    "mixer": {"rounds", "dates", "rank_by"},
}


class WantedStage(StagePlan):
    rules: Any = None  # a preset's key will do


class Plan(Fact):
    id: Id | None = None
    name: Annotated[Name, Field(min_length=1)]
    rules: Any = None
    tables: TableNumber | None = None
    entrants: list[EntrantPlan]
    stages: Annotated[list[WantedStage], Field(max_length=MOST_STAGES)]


def plan_event(data: object, spare_id: str) -> Event:
    """Nothing is drawn yet. A refusal's ``path`` leads to the part of the plan at fault."""
    plan = validate(Plan, data, "the event")
    if not plan.stages:
        raise EventError("an event needs at least one stage.", path=("stages",))
    rules = two_sided("standard" if plan.rules is None else plan.rules)
    stages = [_stage(each, at) for at, each in enumerate(plan.stages)]
    event = Event(
        id=plan.id or spare_id,
        name=plan.name,
        rules=rules,
        tables=plan.tables,
        entrants=[],
        stages=stages,
    )
    for stage in stages:
        check_same_seats(event, stage.rules or rules)
    if len(plan.entrants) > MOST_ENTRANTS * side_size(event):  # even as singles
        check_size(event, len(plan.entrants))
    check_distinct(plan.entrants)
    for entrant in plan.entrants:
        if stages[0].format == "rise_and_fly" and is_single(event, entrant):
            event.singles += entrant.players
            if len(event.singles) == side_size(event):
                event.entrants.append(Entrant(players=event.singles))
                event.singles = []
        else:
            check_seats(event, entrant)
            event.entrants.append(Entrant(**vars(entrant)))
    check_size(event, len(event.entrants))
    return event


def two_sided(rules: object) -> Json:
    parsed = parse_rules(rules)
    if (table := parsed.table).sides != 2:
        raise EventError(
            f"an event needs rules for two sides, and “{parsed.name}” is for {table.players} "
            f"players on {table.sides} sides.",
            path=("rules",),
            code="not_two_sides",
        )
    return parsed.to_json()


def side_size(event: Event) -> int:
    players: int = (event.stages[0].rules or event.rules)["table"]["players"]
    return players // 2


def is_single(event: Event, entrant: EntrantPlan) -> bool:
    return len(entrant.players) == 1 < side_size(event)


def check_same_seats(event: Event, rules: Json) -> None:
    if (players := rules["table"]["players"]) != 2 * side_size(event):
        raise EventError(
            f"this event seats {2 * side_size(event)} at a table, and “{rules['name']}” is for "
            f"{players} players.",
            path=("rules",),
            code="other_table",
        )


def check_seats(event: Event, entrant: EntrantPlan, stage: int = 0) -> None:
    """A side may go by its name alone, with its seats unnamed."""
    count, path = len(entrant.players), ("entrants",)
    if not entrant.shown or "" in entrant.players:
        raise EventError("an entrant has a name missing.", path=path, code="name_needed")
    has = f"“{entrant.shown}” has {plural(count, 'player')}"
    if event.stages[stage].format == "mixer":
        if count != 1:
            cause = f"{has}. When partners change, each person enters alone."
            raise EventError(cause, path=path, code="wrong_side_size")
    elif count not in (0, side_size(event)):
        cause = f"{has}, and these rules need {side_size(event)} on each side."
        raise EventError(cause, path=path, code="wrong_side_size")


def check_distinct(entrants: Sequence[EntrantPlan]) -> None:
    players = (name for each in entrants for name in each.players)
    if twice := _repeated(players):
        cause = f"“{twice}” is entered twice. If they are two people, add an initial to one."
        raise EventError(cause, path=("entrants",), code="entered_twice")
    check_named_apart(entrants)


def check_named_apart(entrants: Sequence[EntrantPlan]) -> None:
    if twice := _repeated(each.shown for each in entrants):
        cause = f"two entrants are called “{twice}”. Give one another name."
        raise EventError(cause, path=("entrants",), code="entered_twice")


def check_size(event: Event, count: int) -> None:
    """That ``count`` entrants are enough for every stage, and not too many."""
    if count > MOST_ENTRANTS:
        cause = f"an event takes at most {MOST_ENTRANTS} entrants, and this one has {count:,}."
        raise EventError(cause, path=("entrants",), code="too_many_entrants")
    stored = 0
    for at, (stage, playing) in enumerate(zip(event.stages, fields_of(event, count), strict=True)):
        _check_field(event, at, playing, count)
        stored += _stored_games(stage, playing)
        count = playing
    if stored > MOST_GAMES:
        raise EventError(
            f"that makes {stored:,} games, and an event takes at most {MOST_GAMES:,}. "
            "Play fewer rounds.",
            path=("stages",),
            code="too_many_games",
        )


def fields_of(event: Event, count: int) -> list[int]:
    """How many entrants play in each stage."""
    fields = []
    for at, stage in enumerate(event.stages):
        count = (stage.top or count) // (2 if makes_pairs(event, at) else 1)
        fields.append(count)
    return fields


def makes_pairs(event: Event, stage: int) -> bool:
    formats = [each.format == "mixer" for each in event.stages]
    return stage > 0 and formats[stage - 1] and not formats[stage]


def places_in(event: Event, stage: int, left: int) -> int:
    """How many of the ``left`` entrants of the stage before can come through."""
    top = min(event.stages[stage].top or left, left)
    return top - top % 2 if makes_pairs(event, stage) else top


def fewest(stage: StagePlan) -> int:
    return 4 if stage.format == "mixer" else 2


def count_rounds(stage: StagePlan, count: int) -> int:
    """Of a round robin or a mixer."""
    if stage.format == "mixer":
        return stage.rounds or default_rounds(count)
    whole = (count - 1 + count % 2) * stage.cycles
    return min(stage.rounds or whole, whole)


def _stored_games(stage: StagePlan, count: int) -> int:
    """With its byes."""
    if stage.format == "knockout":
        places = 1 << (count - 1).bit_length()
        return 2 * places - 1 if stage.lives == 2 else places - 1 + stage.third_place
    if stage.format == "rise_and_fly":
        return 1
    return count_rounds(stage, count) * (count // 4 if stage.format == "mixer" else -(-count // 2))


def _check_field(event: Event, at: int, playing: int, before: int) -> None:
    stage, path = event.stages[at], ("stages", at, "top") if at else ("entrants",)
    if stage.format == "mixer" and side_size(event) != 2:
        cause = "partners can change only under rules for two against two."
        raise EventError(cause, path=("rules",), code="other_table")
    if stage.format == "mixer" and at and event.stages[at - 1].format != "mixer":
        cause = "a mixer is for single players, so it cannot follow a stage for pairs."
        raise EventError(cause, path=("stages", at, "format"))
    may_grow = at > 0 and event.stages[at - 1].format == "rise_and_fly"
    if stage.top and stage.top > before and not may_grow:
        cause = f"the top {stage.top} cannot go through, as there are only {before}."
        raise EventError(cause, path=path, code="too_few_entrants")
    if stage.top and stage.top % 2 and makes_pairs(event, at):
        raise EventError(f"the top {stage.top} players cannot all be paired.", path=path)
    if playing < fewest(stage):
        needs = "four players" if stage.format == "mixer" else "two entrants"
        what = f"stage {at + 1}" if at else "this event"
        cause = f"{what} needs at least {needs}, and has {playing or 'none'}."
        raise EventError(cause, path=path, code="too_few_entrants")


def _stage(wanted: WantedStage, at: int) -> Stage:
    given = wanted.model_dump(exclude_defaults=True)
    shared = {"format", "rules", "top"} if at else {"format", "rules"}
    for key in sorted(given.keys() - shared - _OWN_KEYS[wanted.format]):
        where = "the first stage" if key == "top" else f'the format "{wanted.format}"'
        raise EventError(f'"{key}" means nothing in {where}.', path=("stages", at, key))
    rules = None if wanted.rules is None else two_sided(wanted.rules)
    return Stage.model_validate(given | {"rules": rules, "dates": read_dates(wanted.dates)})


def read_dates(dates: Iterable[str]) -> list[str]:
    """A round with no date has an empty one."""
    return [_date(each) if each else "" for each in dates]


def _date(text: str) -> str:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo or not 1900 <= moment.year <= 2999:
        cause = f"a round’s date must be like 2027-01-08 or 2027-01-08T19:30, not {shown(text)}."
        raise EventError(cause, path=("dates",), code="bad_date")
    is_day_alone = len(text) <= len("2027-01-08")
    return moment.date().isoformat() if is_day_alone else moment.isoformat(timespec="minutes")


def _repeated(names: Iterable[str]) -> str | None:
    seen: set[str] = set()
    for name in filter(None, names):
        if name_key(name) in seen:
            return name
        seen.add(name_key(name))
    return None
