"""From a pasted list to round one."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.pairing.setting_up import estimate
from scorekeeper.pairing.setting_up.ways import WAYS
from scorekeeper.scoring import ScoringError
from scorekeeper.scoring.rulebook.summary import ending_phrase, play_phrases
from scorekeeper.services import codes, history
from scorekeeper.services.errors import RefusedError
from scorekeeper.services.events import keeping
from scorekeeper.services.events.finding import EventRef
from scorekeeper.web.core.access import Access, needs, remember, visitor
from scorekeeper.web.events.setup.proposal import Proposal
from scorekeeper.web.events.setup.setup_form import DEFAULT_NAME, USED_BY, SetupForm

blueprint = Blueprint("event_setup", __name__)


@blueprint.route("/events/new", methods=["GET", "POST"])
@needs(Access.ANYONE)
def new() -> ResponseReturnValue:
    """With ``check`` it only shows how the form reads, which is also how its script asks."""
    club = visitor().club
    form = SetupForm(club.id if club else None, request.args.get("rules"))
    is_start = request.method == "POST" and "check" not in request.form
    form.validate_on_submit()
    proposal = Proposal(form)
    if is_start and not form.errors and (ref := _start(form, proposal)):
        return redirect(url_for("event_desk.show", event_id=ref.public_id), 303)
    page = render_template(
        "events/setup/new.html",
        form=form,
        proposal=proposal,
        summary=" · ".join([ending_phrase(proposal.rules), *play_phrases(proposal.rules)]),
        ways=WAYS,
        used_by=USED_BY,
        assumed=estimate,
        default_name=DEFAULT_NAME,
    )
    return page, 422 if is_start else 200


def _start(form: SetupForm, proposal: Proposal) -> EventRef | None:
    """None if it was refused, with the reason on the form."""
    lineup, club = proposal.lineup, visitor().club
    if lineup.problems or not (lineup.count or lineup.odd):
        form.entrants.errors = lineup.problems[:1] or [
            "Type who is playing, one entrant to a line."
        ]
        return None
    ratings = history.ratings_now(club.id) if club and form.seeding.data == "ratings" else {}
    try:
        member, ref = keeping.start_event(visitor(), proposal.plan(_event_id(form), ratings))
    except ScoringError as error:
        proposal.blame(error)
        return None
    except RefusedError as error:
        form.nonce.data = codes.new_id()
        form.entrants.errors = [f"{error} Or start again, to make a new one."]
        return None
    remember(member)
    if lineup.odd and form.chosen_way != "winners_stay":
        flash(f"{' and '.join(each.shown for each in lineup.odd)} had no partner, so is not in.")
    return ref


def _event_id(form: SetupForm) -> str:
    """A form sent twice makes one event, and one that was edited after Back makes another."""
    sent = sorted(each for each in request.form.items(multi=True) if each[0] in form)
    return codes.digest(repr(sent))[:12] if request.form.get("nonce") else codes.new_id()
