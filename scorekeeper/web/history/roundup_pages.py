"""A year's page, and the pictures of a night and a year for the group chat."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.insight.narration.story import as_plain_text
from scorekeeper.insight.roundup.standings import headline
from scorekeeper.insight.stats.nights import Period
from scorekeeper.scoring.words import plural
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.history import roundups
from scorekeeper.services.history.roundups import Roundup
from scorekeeper.web.core.access import Access, club, needs
from scorekeeper.web.core.template_filters import day as day_in_words
from scorekeeper.web.core.template_filters import match_count
from scorekeeper.web.core.zones import tonight, viewer_zone
from scorekeeper.web.history.filter_forms import EARLIEST, LATEST, read_date
from scorekeeper.web.history.recap_picture import draw
from scorekeeper.web.history.recount_page import after_recount
from scorekeeper.web.history.way_back import HISTORY, NIGHTS, way_back

blueprint = Blueprint("roundup", __name__)

# What a picture and its few lines have room for.
MOST_PLACES, MOST_MOMENTS = 8, 3


@dataclass(frozen=True, slots=True)
class Told:
    """A night or a year, with the words that its page and its picture share."""

    span: str
    period: Period
    when: str
    roundup: Roundup

    @property
    def headline(self) -> tuple[str, str]:
        is_over = self.period.last is not None and self.period.last < tonight()
        return headline(self.roundup.places, self.span, is_over)

    @property
    def size(self) -> str:
        nights = f" on {plural(len(self.roundup.nights), 'night')}" if self.span == "year" else ""
        return match_count(self.roundup.matches) + nights

    @property
    def lines(self) -> list[str]:
        lines = [f"♠ {' '.join(filter(None, self.headline))}", f"{self.when} · {self.size}"]
        for place in self.roundup.places[:MOST_PLACES]:
            points = plural(place.points, "point")
            lines.append(f"{place.rank}. {place.name}: {place.record} · {points}")
        for moment in self.roundup.moments[:MOST_MOMENTS]:
            lines.append(f"{moment.title}: {moment.holder} · {moment.figure}")
        return list(map(as_plain_text, lines))


def tell_night(night: date) -> Told:
    period = Period(night, night, viewer_zone())
    return Told("night", period, day_in_words(night), roundups.roundup(club().id, period))


def _tell(day: str = "", year: int = 0) -> Told:
    if night := read_date(day):
        return tell_night(night)
    if not EARLIEST.year <= year <= LATEST.year:
        raise NotFoundError
    period = Period(date(year, 1, 1), date(year, 12, 31), viewer_zone())
    return Told("year", period, str(year), roundups.roundup(club().id, period))


@blueprint.get("/history/year/<int:year>")
@needs(Access.CLUB)
@after_recount
def year(year: int) -> ResponseReturnValue:
    told = _tell(year=year)
    return render_template(
        "history/roundup/year.html",
        year=year,
        told=told,
        months=[date(year, month, 1) for month in range(1, 13)],
        around=roundups.years_around(club().id, told.period),
        way_back=way_back(HISTORY | NIGHTS, "year"),
    )


@blueprint.get("/history/year/<int:year>/recap")
@blueprint.get("/history/<day>/recap")
@needs(Access.CLUB)
@after_recount
def recap(day: str = "", year: int = 0) -> ResponseReturnValue:
    told = _tell(day, year)
    which: dict[str, Any] = {"day": day} if day else {"year": year}
    return render_template(
        "history/recap.html",
        came_from=(url_for("history.night" if day else ".year", **which), f"The {told.span}"),
        picture=url_for(".picture", **which),
        described=f"{' '.join(filter(None, told.headline))}, with the standings",
        dated=told.period.first if day else year,
        lines=told.lines,
    )


@blueprint.get("/history/year/<int:year>/recap.svg")
@blueprint.get("/history/<day>/recap.svg")
@needs(Access.CLUB)
def picture(day: str = "", year: int = 0) -> ResponseReturnValue:
    told = _tell(day, year)
    places, moments = told.roundup.places[:MOST_PLACES], told.roundup.moments[:MOST_MOMENTS]
    return draw("history/roundup/picture.svg", told=told, places=places, moments=moments)
