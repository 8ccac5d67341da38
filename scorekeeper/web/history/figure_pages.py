"""The hands or the matches behind a figure of a player, a partnership or the club."""

from dataclasses import replace
from typing import Any, TypeVar, get_args

from flask import Blueprint, abort, render_template, request, url_for
from flask.sansio.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from scorekeeper.insight.stats import splits
from scorekeeper.insight.stats.counts import ENOUGH_FOR_CLUB, ENOUGH_TO_JUDGE, ENOUGH_TO_SHOW
from scorekeeper.insight.stats.figures import find_figure
from scorekeeper.insight.stats.nights import Period
from scorekeeper.insight.stats.outcomes import ENOUGH_TOGETHER, LATELY, Run
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.history import listing
from scorekeeper.services.history.figures.hands import Wanted, list_hands
from scorekeeper.services.history.figures.results import list_results
from scorekeeper.services.history.statistics import Who
from scorekeeper.web.core.access import Access, club, needs
from scorekeeper.web.core.zones import viewer_zone
from scorekeeper.web.history.filter_forms import PeriodForm, period_query, read_date
from scorekeeper.web.history.recount_page import after_recount
from scorekeeper.web.history.way_back import NIGHTS, PLAYERS, YEARS, WayBack, list_anchor, way_back

blueprint = Blueprint("figures", __name__)

T = TypeVar("T")
_ONLY = {"made": True, "missed": False}


@blueprint.record_once
def offer_to_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        find_figure=find_figure,
        list_anchor=list_anchor,
        splits=splits,
        ENOUGH_TO_SHOW=ENOUGH_TO_SHOW,
        ENOUGH_FOR_CLUB=ENOUGH_FOR_CLUB,
        ENOUGH_TO_JUDGE=ENOUGH_TO_JUDGE,
        ENOUGH_TOGETHER=ENOUGH_TOGETHER,
        LATELY=LATELY,
    )


@blueprint.get("/players/<key>/hands")
@needs(Access.CLUB)
@after_recount
def hands(key: str) -> ResponseReturnValue:
    asked, period = request.args, _period()
    figure = find_figure(asked.get("figure", "bids_made"), asked.get("name", ""))
    if figure is None:
        raise NotFoundError
    went_well = _choice("only", _ONLY) if figure.is_share else None
    wanted = Wanted(figure, _nights(period), asked.get("with") or None, went_well, _page())
    found = list_hands(club().id, key, wanted)
    usual = listing.usual_words(club().id)
    return _render("hands", found.who, period, found=found, wanted=wanted, usual=usual)


@blueprint.get("/players/<key>/matches")
@needs(Access.CLUB)
@after_recount
def matches(key: str) -> ResponseReturnValue:
    period, run = _period(), _choice("run", {run: run for run in get_args(Run)})
    against = request.args.get("against")
    found = list_results(club().id, key, period, against=against, run=run, page=_page())
    return _render("matches", found.who, period, found=found, run=run)


def _render(kind: str, who: Who | None, period: Period, **shown: object) -> str:
    query = period_query(period)
    usual = WayBack(url_for("players.index", **query), "Players")
    if who:
        usual = WayBack(url_for("players.show", key=who.key, **query), "Statistics")
    back = way_back(PLAYERS | NIGHTS | YEARS, list_anchor(request.full_path), usual)
    shown |= {"period": period, "query": query, "way_back": back}
    return render_template(f"history/players/{kind}.html", this_list=_this_list, **shown)


def _this_list(**changed: Any) -> str:
    """The address of this list, from its first page, with some of its choices changed."""
    names = ("figure", "name", "with", "nights", "only", "against", "run", "from", "to")
    kept: dict[str, Any] = {name: request.args[name] for name in names if name in request.args}
    return url_for(str(request.endpoint), **(request.view_args or {}) | kept | changed)


def _period() -> Period:
    form = PeriodForm(viewer_zone())
    if not form.validate():
        abort(422, [*form.first.errors, *form.last.errors][0])
    return form.period()


def _nights(period: Period) -> Period:
    """A spell of the form chart, which leaves the period of the page that led here as it was."""
    if not (written := request.args.get("nights")):
        return period
    first, last = map(read_date, written.partition("_")[::2])
    if not (first and last and first <= last):
        abort(422, "Give the nights as two dates in order, such as 2026-11-06_2026-12-18.")
    return replace(period, first=first, last=last)


def _choice(name: str, choices: dict[str, T]) -> T | None:
    if (chosen := request.args.get(name)) and chosen not in choices:
        abort(422, f"“{name}” must be one of these: {', '.join(choices)}.")
    return choices.get(chosen or "")


def _page() -> int:
    return request.args.get("page", 1, int)
