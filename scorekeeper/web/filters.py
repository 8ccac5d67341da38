"""What templates can call."""

from datetime import UTC, datetime

import segno
from flask import Flask
from markupsafe import Markup

from scorekeeper.insight.totals_chart import chart_totals
from scorekeeper.scoring import words
from scorekeeper.web.access import visitor

_SPANS = (
    ("year", 365 * 86400),
    ("month", 30 * 86400),
    ("day", 86400),
    ("hour", 3600),
    ("minute", 60),
)


def ago(moment: datetime) -> str:
    seconds = (datetime.now(UTC) - moment).total_seconds()
    for unit, length in _SPANS:
        if seconds >= length:
            return f"{words.plural(int(seconds // length), unit)} ago"
    return "just now"


def qr(link: str, label: str) -> Markup:
    """An inline QR code. Always dark on white, which is what cameras expect."""
    svg = segno.make_qr(link).svg_inline(omitsize=True, border=3, light="#fff", svgclass=None)
    return Markup('<span class="qr" role="img" aria-label="{}">{}</span>').format(
        label, Markup(svg)
    )


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(visitor=visitor, chart_totals=chart_totals)
    app.jinja_env.filters.update(
        ago=ago,
        qr=qr,
        money=words.money,
        number=words.number,
        plural=words.plural,
        signed=words.signed,
    )
