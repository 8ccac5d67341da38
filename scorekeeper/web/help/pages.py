"""The short guide at /help, and the rest of the players' manual under it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.web.core.access import Access, needs
from scorekeeper.web.help.manual import read_page
from scorekeeper.web.help.topics import GUIDE, topic_url

blueprint = Blueprint("help", __name__)


@blueprint.get("/help", defaults={"topic": GUIDE})
@blueprint.get("/help/<topic>")
@needs(Access.NOTHING)
def show(topic: str) -> ResponseReturnValue:
    page = read_page(topic, topic_url)
    return render_template("help/page.html", page=page, is_guide=topic == GUIDE)
