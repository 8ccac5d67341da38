"""Saying how far the recount after an upgrade has got, in place of a page that would hang."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec
from urllib.parse import urlencode

from flask import render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.services import matches
from scorekeeper.web.core.access import club, visitor

P = ParamSpec("P")


def after_recount(view: Callable[P, ResponseReturnValue]) -> Callable[P, ResponseReturnValue]:
    """For a page of statistics. Each time that the stand-in reloads, it recounts some more."""

    @wraps(view)
    def waiting(*args: P.args, **kwargs: P.kwargs) -> ResponseReturnValue:
        may_reload = request.method == "GET" and visitor().club
        if may_reload and (progress := matches.catch_up_briefly(club().id)):
            page = render_template("history/recounting.html", progress=progress)
            # Without an address, a browser that is at a fragment only scrolls to it.
            again = f"1; url=?{urlencode(list(request.args.items(multi=True)))}"
            # Not 503, which the service worker takes for a server that is down.
            return page, 202, {"Refresh": again}
        return view(*args, **kwargs)

    return waiting
