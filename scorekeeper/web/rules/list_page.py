"""The rules page: a club's own rule sets and the presets, with a search."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.scoring.model import clean_line
from scorekeeper.scoring.rules.catalogue import grouped, is_found, who_plays
from scorekeeper.services.rules import deleting, rule_sets
from scorekeeper.web.core.access import Access, club, needs, visitor
from scorekeeper.web.rules.finding import club_id

_LONGEST_QUERY = 100


@needs(Access.ANYONE)
def index() -> ResponseReturnValue:
    """With ``pick`` it is the start form's list, whose buttons lead back to the form."""
    query = clean_line(request.args.get("q", ""))[:_LONGEST_QUERY]
    listed = rule_sets.list_rule_sets(club_id())
    found = {info.key: info for info in listed if is_found(query, info.key, info.rules)}
    groups = {
        title: [(found[key], who_plays(key)) for key in keys]
        for title, keys in grouped(found).items()
    }
    return render_template(
        "rules/index.html",
        is_picking="pick" in request.args,
        query=query,
        longest_query=_LONGEST_QUERY,
        groups=groups,
        count=len(found),
        deleted=deleting.deleted_rule_sets(club().id) if visitor().club else [],
    )
