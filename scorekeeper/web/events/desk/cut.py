"""Who would come through to the next stage, shown before it is drawn."""

from dataclasses import dataclass

from scorekeeper.pairing.facts import Event
from scorekeeper.pairing.planning import makes_pairs
from scorekeeper.pairing.standings import standings


@dataclass(frozen=True, slots=True)
class Cut:
    sure: list[int]
    tied: list[int]
    room: int  # for those who are tied


def cut_of(event: Event) -> Cut | None:
    """None in the last stage."""
    at = event.current
    if at + 1 == len(event.stages):
        return None
    all_stay = event.stages[at].format == "rise_and_fly"
    rows = [r for r in standings(event, at) if all_stay or not event.entrants[r.entrant].withdrawn]
    top = min(event.stages[at + 1].top or len(rows), len(rows))
    top -= top % 2 if makes_pairs(event, at + 1) else 0
    if top in (0, len(rows)) or rows[top - 1].place != rows[top].place:
        return Cut([row.entrant for row in rows[:top]], [], 0)
    sure = [row.entrant for row in rows if row.place < rows[top].place]
    return Cut(sure, [row.entrant for row in rows if row.place == rows[top].place], top - len(sure))
