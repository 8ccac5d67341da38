"""The leaderboard, each player's and partnership's statistics, and looking after players."""

from contextlib import AbstractContextManager

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.services.errors import NotFoundError, RefusedError
from scorekeeper.services.history import listing, players, statistics
from scorekeeper.services.history.figures.breakdown import breakdown
from scorekeeper.services.history.players import PlayerChangedError, PlayerInfo, SatTogetherError
from scorekeeper.web.core.access import Access, club, needs, visitor
from scorekeeper.web.core.zones import tonight, viewer_zone
from scorekeeper.web.history.filter_forms import PeriodForm, usual_periods
from scorekeeper.web.history.player_form import PlayerForm
from scorekeeper.web.history.recount_page import after_recount
from scorekeeper.web.history.way_back import MATCHES, NIGHTS, PLAYERS, YEARS, WayBack, way_back

blueprint = Blueprint("players", __name__)


@blueprint.errorhandler(PlayerChangedError)
def start_again(error: PlayerChangedError) -> ResponseReturnValue:
    flash(str(error))
    return redirect(url_for(".index"), 303)


@blueprint.get("/players")
@needs(Access.ANYONE)
@after_recount
def index() -> ResponseReturnValue:
    form = _period_form()
    board = statistics.leaderboard(club().id, form.period()) if visitor().club else None
    return _with_periods("history/players/index.html", form, board=board)


@blueprint.get("/players/<key>")
@needs(Access.CLUB)
@after_recount
def show(key: str) -> ResponseReturnValue:
    form = _period_form()
    found = breakdown(club().id, key, form.period())
    everyone = [player.name for player in players.all_players(club().id).values()]
    usual = WayBack(url_for(".index", **form.query()), "Players")
    back = way_back(PLAYERS | NIGHTS | YEARS | MATCHES, f"player-{key}", usual)
    return _with_periods(
        "history/players/show.html", form, found=found, everyone=everyone, way_back=back
    )


@blueprint.route("/players/<int:player_id>/edit", methods=["GET", "POST"])
@needs(Access.CLUB)
def edit(player_id: int) -> ResponseReturnValue:
    player, form = _player_form(player_id)
    if request.method == "GET":
        return render_template("history/players/edit.html", player=player, form=form)
    try:
        with _as_shown(player_id):
            players.rename(club().id, player_id, request.form.get("name", ""), visitor().name)
    except PlayerChangedError:
        raise
    except RefusedError as error:
        form.name.errors = [str(error)]
        return render_template("history/players/edit.html", player=player, form=form), 422
    return _done(player_id, "The name is changed in every match.")


@blueprint.post("/players/<int:player_id>/merge")
@needs(Access.CLUB)
def merge(player_id: int) -> ResponseReturnValue:
    player, form = _player_form(player_id)
    obstacle = None
    if form.other is None:
        form.into.errors = ["Choose the player to merge with."]
    else:
        try:
            if "confirmed" not in request.form:
                players.check_merge(club().id, player_id, form.other.id)
                return render_template(
                    "history/players/merge.html", player=player, other=form.other
                )
            with _as_shown(player_id):
                merged = players.merge(club().id, player_id, form.other.id, visitor().name)
        except SatTogetherError as error:
            form.into.errors, obstacle = [str(error)], error
        except PlayerChangedError:
            raise
        except RefusedError as error:
            form.into.errors = [str(error)]
        else:
            return _done(merged.id, f"{player.name}’s matches now count for {merged.name}.")
    return render_template(
        "history/players/edit.html", player=player, form=form, obstacle=obstacle
    ), 422


@blueprint.post("/players/<int:player_id>/retire")
@needs(Access.CLUB)
def retire(player_id: int) -> ResponseReturnValue:
    with _as_shown(player_id):
        players.set_retired(club().id, player_id, True)
    return _done(player_id, "Retired. Their matches still count.")


@blueprint.post("/players/<int:player_id>/return")
@needs(Access.CLUB)
def bring_back(player_id: int) -> ResponseReturnValue:
    with _as_shown(player_id):
        players.set_retired(club().id, player_id, False)
    return _done(player_id, "Back at the table.")


def _period_form() -> PeriodForm:
    form = PeriodForm(viewer_zone())
    form.validate()
    return form


def _with_periods(template: str, form: PeriodForm, **shown: object) -> ResponseReturnValue:
    usual = listing.usual_words(club().id) if visitor().club else None
    periods = usual_periods(tonight())
    page = render_template(template, form=form, periods=periods, usual=usual, **shown)
    return page, 422 if form.errors else 200


def _shown(player_id: int) -> dict[int, str | None]:
    """The names that the page gave its players. A program's form may leave them out."""
    sent = request.form
    return {sent.get("into", 0, int): sent.get("shown_into"), player_id: sent.get("shown_name")}


def _as_shown(player_id: int) -> AbstractContextManager[None]:
    return players.as_shown(club().id, _shown(player_id))


def _player_form(player_id: int) -> tuple[PlayerInfo, PlayerForm]:
    everyone = players.all_players(club().id)
    players.check_shown(everyone, _shown(player_id))
    if player_id not in everyone:
        raise NotFoundError
    return everyone[player_id], PlayerForm(everyone[player_id], everyone.values())


def _done(player_id: int, news: str) -> ResponseReturnValue:
    flash(news)
    return redirect(url_for(".show", key=player_id), 303)
