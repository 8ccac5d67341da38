"""Moving the matches of another of the device's clubs into this one."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField

from scorekeeper.scoring.words import number
from scorekeeper.services.transfer import moving
from scorekeeper.web.core.access import Access, club, needs, visitor
from scorekeeper.web.core.forms import PageForm

blueprint = Blueprint("club_move", __name__)


class MoveForm(PageForm):
    leave = BooleanField("Leave the emptied club", default=True)


@blueprint.route("/club/move/<source>", methods=["GET", "POST"])
@needs(Access.CLUB)
def move(source: str) -> ResponseReturnValue:
    form = MoveForm()
    if not form.validate_on_submit():
        plan = moving.plan_move(visitor(), source)
        return render_template("transfer/move.html", form=form, plan=plan, club=club())
    moved = moving.move_club(visitor(), source, leave=form.leave.data)
    noun = "match" if moved.matches == 1 else "matches"
    news = f"Moved {number(moved.matches)} {noun} into “{club().name}”."
    if moved.duplicates:
        news += f" It already had {number(moved.duplicates)} more, whose copies were deleted."
    flash(news)
    return redirect(url_for("club.show"), 303)
