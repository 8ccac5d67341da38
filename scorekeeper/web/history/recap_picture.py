"""Pictures for the group chat. Each carries its typeface, so it looks the same everywhere."""

import base64
import hashlib
from functools import cache

from flask import Response, render_template
from markupsafe import Markup

from scorekeeper.insight.charts.lettering import fit, fit_or_wrap
from scorekeeper.insight.narration.stamps import biggest_stamps
from scorekeeper.paths import STATIC
from scorekeeper.services.history.reviews import Review
from scorekeeper.web.core.guards.headers import CONTENT_SECURITY_POLICY

MOST_STAMPS = 3


def recap_picture(review: Review) -> Response:
    stamps = biggest_stamps(review.stored.match, review.stored.sheet, MOST_STAMPS)
    return draw("history/recap.svg", review=review, stamps=stamps)


def draw(template: str, **shown: object) -> Response:
    """``template`` fills the frame in history/picture.svg."""
    face = Markup(face_rule())
    drawn = render_template(template, face=face, fit=fit, fit_or_wrap=fit_or_wrap, **shown)
    # The pages' policy would refuse a typeface that is written into the picture.
    digest = base64.b64encode(hashlib.sha256(face_rule().encode()).digest()).decode()
    allowed = f"font-src data:; style-src 'sha256-{digest}'; script-src 'none'"
    policy = f"{CONTENT_SECURITY_POLICY}; {allowed}"
    return Response(drawn, mimetype="image/svg+xml", headers={"Content-Security-Policy": policy})


@cache
def face_rule() -> str:
    font = base64.b64encode((STATIC / "fonts/fraunces.woff2").read_bytes()).decode()
    source = f"url(data:font/woff2;base64,{font})"
    return f"@font-face{{font-family:Fraunces;font-weight:700;src:{source}}}"
