"""The home page: carry on, or start a match."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import Rules, ScoringError
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rulebook.summary import ending_phrase, play_phrases
from scorekeeper.services import history
from scorekeeper.services.matches import setup
from scorekeeper.web.core.access import Access, needs, remember, visitor
from scorekeeper.web.matches.start_form import StartForm, blind_nil_points

blueprint = Blueprint("home", __name__)


@blueprint.route("/", methods=["GET", "POST"])
@needs(Access.ANYONE)
def index() -> ResponseReturnValue:
    club = visitor().club
    offered = setup.next_setup(club.id if club else None, request.args.get("rules"))
    form = StartForm(offered)
    if form.validate_on_submit():
        try:
            member, stored = setup.start_match(visitor(), form.match(), form.choice())
        except ScoringError as error:
            form.blame(error)
        else:
            remember(member)
            return redirect(url_for("table.show", match_id=stored.id), 303)
    page = render_template(
        "matches/home.html",
        form=form,
        offers={key: _offer(rules) for key, rules in offered.rule_sets.items()},
        known_players=offered.known_players,
        under_way=history.under_way(club.id) if club else [],
    )
    return page, 422 if request.method == "POST" else 200


def _offer(rules: Rules) -> Json:
    return {
        "rules": rules.to_json(),
        "ending": ending_phrase(rules),
        "play": " · ".join(play_phrases(rules)),
        "blindNil": blind_nil_points(rules),
    }
