"""Dating a file's matches together, since one date can show how to read another."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import accumulate, pairwise

from scorekeeper.files.found import Found
from scorekeeper.files.guidance import Question
from scorekeeper.files.spreadsheet.dates import LEAP_YEAR, Dates, has_date, lacks_a_year
from scorekeeper.files.spreadsheet.grid import quoted
from scorekeeper.files.spreadsheet.read.decisions import Decisions
from scorekeeper.files.spreadsheet.read.match.matches import Attempt
from scorekeeper.scoring.parse import write_moment

_YEARS_OFFERED = 60
_OUT_OF_ORDER_DAYS = 60  # a longer step the wrong way is New Year


def with_dates(
    attempts: Sequence[Attempt],
    dates: Dates,
    year: int | None,
    today: date | None,
    decisions: Decisions,
) -> tuple[list[Found], list[Question]]:
    """``year`` is one that the file names elsewhere. Nothing is asked without ``today``."""
    texts, questions = [each.date for each in attempts], []
    if dates.month_first is None:
        dates = Dates.of((), filter(lacks_a_year, texts))
    unclear = next(
        (text for text in texts if has_date(text) and not dates.read(text, LEAP_YEAR)), ""
    )
    if unclear and today:
        options = {"month": "The month", "day": "The day"}
        questions.append(
            decisions.choose("dates", f"What comes first in {quoted(unclear)}?", options)
        )
        dates = Dates(questions[-1].chosen == "month")
    days = {
        at: moment
        for at, text in enumerate(texts)
        if lacks_a_year(text) and (moment := dates.read(text, LEAP_YEAR))
    }
    years_on = dict(zip(days, _years_on(list(days.values())), strict=False))
    if days and today:
        latest = min(_latest_year(days[at], today) - on for at, on in years_on.items())
        years = [year or latest, *range(today.year, today.year - _YEARS_OFFERED, -1)]
        text = f"In which year was {quoted(texts[min(days)])}?"
        asked = decisions.choose("year", text, {str(each): str(each) for each in years})
        questions.append(
            replace(asked, options=tuple(sorted(asked.options, key=lambda o: -int(o.value))))
        )
        year = int(asked.chosen)
    moments = (
        dates.read(text, year and year + years_on.get(at, 0)) for at, text in enumerate(texts)
    )
    return [_dated(*each) for each in zip(attempts, moments, strict=True)], questions


def _latest_year(day: datetime, today: date) -> int:
    return today.year - ((day.month, day.day) > (today.month, today.day))


def _years_on(days: Sequence[datetime]) -> list[int]:
    """From the first date's, for a season that runs over New Year, listed in either direction."""
    steps = [(later - earlier).days for earlier, later in pairwise(days)]
    forward = [int(step < -_OUT_OF_ORDER_DAYS) for step in steps]
    backward = [-int(step > _OUT_OF_ORDER_DAYS) for step in steps]
    spans = [abs(sum(steps) + 366 * sum(turns)) for turns in (forward, backward)]
    is_backward = any(step < 0 for step in steps) and spans[1] < spans[0]
    return list(accumulate(backward if is_backward else forward, initial=0))


def _dated(attempt: Attempt, moment: datetime | None) -> Found:
    found = attempt.found
    if moment:
        match = found.match.model_copy(update={"played_at": write_moment(moment)})
        return replace(found, match=match, is_local_time=moment.tzinfo is None)
    if not attempt.date:
        return found
    why = "it has no year" if lacks_a_year(attempt.date) else "it has no one certain meaning"
    remark = f"The date {quoted(attempt.date)} was not read, as {why}. Write it like 2024-03-25."
    return replace(found, remarks=(*found.remarks, remark))
