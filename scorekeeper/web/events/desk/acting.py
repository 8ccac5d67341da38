"""What every action at the desk does around its own work.

A panel is a page of forms, which the script shows in a dialog. An action either says what it did,
or comes back as its panel with the reason and with what was typed.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.pairing.errors import EventConflictError
from scorekeeper.scoring import ScoringError
from scorekeeper.services.errors import GoneError
from scorekeeper.services.events.finding import EventRef
from scorekeeper.services.events.holding import holding
from scorekeeper.services.events.stored import StoredEvent, load_event
from scorekeeper.web.events.desk.addresses import desk_link, is_scripted
from scorekeeper.web.events.desk.notices import Notice, keep_notice
from scorekeeper.web.events.desk.overview import Desk, draw_desk
from scorekeeper.web.events.desk.reseating import with_seating

View = Callable[..., ResponseReturnValue]

_AFTER_CHOICE = {
    "keep": " The later games stand.",
    "redraw": " The later games are drawn again, and what was played stays in History.",
}


@dataclass(frozen=True, slots=True)
class Panel:
    name: str
    shows: dict[str, Any] = field(default_factory=dict)


def draw_panel(stored: StoredEvent, panel: Panel, problem: Exception | None = None) -> str:
    return render_template(
        f"events/desk/panels/{panel.name}.html",
        desk=Desk(stored),
        problem=problem,
        at_fault=next(iter(getattr(problem, "path", ())), None),
        **panel.shows,
    )


def tell(ref: EventRef, notice: Notice) -> ResponseReturnValue:
    if is_scripted():
        return draw_desk(ref, notice), 409 if notice.is_problem else 200
    keep_notice(ref, notice)
    return redirect(desk_link(ref), 303)


def action(
    panel: Callable[..., Panel] | None = None, *, takes_choice: bool = False
) -> Callable[[Callable[..., Notice]], View]:
    """The work and its ``panel`` each get the event, and the address's other arguments.

    With ``takes_choice``, the work passes ``reading.later()`` on to its service.
    """

    def decorate(work: Callable[..., Notice]) -> View:
        @wraps(work)
        def view(ref: EventRef, **arguments: Any) -> ResponseReturnValue:
            try:
                with holding(ref) as stored:
                    notice = with_seating(stored, work(stored, **arguments))
            except (ScoringError, GoneError) as error:
                stored = load_event(ref)
                status = 409 if isinstance(error, EventConflictError) else 422
                if takes_choice and error.code == "later_games_started":
                    shows = {"conflict": error, "arguments": arguments}
                    return draw_panel(stored, Panel("later", shows)), status
                with suppress(GoneError):
                    if panel:
                        return draw_panel(stored, panel(stored, **arguments), error), status
                return tell(ref, Notice(str(error), is_problem=True))
            more = _AFTER_CHOICE.get(request.form.get("later", ""), "") if takes_choice else ""
            return tell(ref, replace(notice, sentence=notice.sentence + more))

        return view

    return decorate
