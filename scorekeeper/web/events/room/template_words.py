"""What ``templates/events/macros.html``, and any other page of an event, can call."""

from dataclasses import dataclass

from flask import Blueprint

from scorekeeper.pairing import words
from scorekeeper.pairing.facts import Award, Event
from scorekeeper.pairing.planning import places_in
from scorekeeper.pairing.standings import Standing, standings, tie_breaks
from scorekeeper.web.events.room.brackets import bracket_parts

blueprint = Blueprint("event_words", __name__)
blueprint.add_app_template_global(words.Wording, "event_wording")
blueprint.add_app_template_global(bracket_parts)
for _each in (words.format_name, words.ordinal, words.tie_words):
    blueprint.add_app_template_filter(_each)


@dataclass(frozen=True, slots=True)
class StandingRow:
    standing: Standing
    is_shared: bool
    is_last_through: bool  # the cut line is drawn under it
    is_still_in: bool  # of a knockout that is not over, and so with no place yet
    awards: list[Award]


@blueprint.app_template_global()
def standing_rows(event: Event, stage: int) -> list[StandingRow]:
    rows = standings(event, stage)
    places = [row.place for row in rows]
    last_through = _last_through(event, stage, rows)
    is_knockout = event.stages[stage].format == "knockout"
    is_open = is_knockout and not all(game.is_over for game in event.games_of(stage))
    awards = [each for each in event.awards if each.stage == stage]
    return [
        StandingRow(
            row,
            is_shared=places.count(row.place) > 1,
            is_last_through=row.entrant == last_through,
            is_still_in=is_open and row.place == 1,
            awards=[each for each in awards if each.entrant == row.entrant],
        )
        for row in rows
    ]


@blueprint.app_template_global()
def standing_columns(event: Event, stage: int) -> list[str]:
    """After wins and losses: what suits the format, and whatever else it is ranked by."""
    plan = event.stages[stage]
    if plan.format == "knockout":
        return []
    if plan.format == "rise_and_fly":
        return ["streak", "best_streak"]
    ranked_by = tie_breaks(plan)
    return [each for each in ("average", "margin") if each in ranked_by] + ["points"]


def _last_through(event: Event, stage: int, rows: list[Standing]) -> int | None:
    if stage + 1 == len(event.stages):
        return None
    following = event.stages[stage + 1]
    if following.seeds:
        left = [row for row in rows if row.entrant not in following.passed_over]
    else:
        stays = event.stages[stage].format == "rise_and_fly"
        left = [row for row in rows if stays or not event.entrants[row.entrant].withdrawn]
    top = places_in(event, stage + 1, len(left))
    # A tie across the cut has no line: the organiser chooses among those who are level.
    is_clear = 0 < top < len(left) and left[top - 1].place != left[top].place
    return left[top - 1].entrant if is_clear else None
