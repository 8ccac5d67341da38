"""The read-only page behind a match's watch link."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.insight.narration.board import hand_in_play, last_hands
from scorekeeper.insight.narration.story import nothing_owed
from scorekeeper.scoring.rulebook.problems import has_bags
from scorekeeper.scoring.rulebook.summary import ending_phrase
from scorekeeper.services.matches import finding
from scorekeeper.services.matches.finding import MatchRef
from scorekeeper.web.core.access import Access, needs

blueprint = Blueprint("watch", __name__)


@blueprint.get("/watch/<watch_token>")
@needs(Access.WATCH)
def show(ref: MatchRef) -> ResponseReturnValue:
    return _render("matches/watch.html", ref)


@blueprint.get("/watch/<watch_token>/board")
@needs(Access.WATCH)
def board(ref: MatchRef) -> ResponseReturnValue:
    """The part of the page that its script swaps when the revision moves."""
    return _render("matches/board.html", ref)


def _render(template: str, ref: MatchRef) -> str:
    stored = finding.load_match(ref)
    match, sheet = stored.match, stored.sheet
    return render_template(
        template,
        revision=stored.revision,
        match=match,
        sheet=sheet,
        ending=ending_phrase(match.rules),
        has_bags=has_bags(match.rules),
        in_play=hand_in_play(match, sheet),
        last_hands=last_hands(sheet),
        nothing_owed=nothing_owed(match, sheet),
    )
