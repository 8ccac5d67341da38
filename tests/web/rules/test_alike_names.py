"""Rule sets whose names differ only by what cannot be seen."""

from sqlalchemy import select

from scorekeeper.services.rules.rule_sets import NAME_TAKEN
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import RuleSet
from tests.support.club_pages import words

ALIKE = "Ours\u200b"


def test_an_alike_name_is_refused_or_numbered(member, script):
    script.post("/rule-sets", {"name": "Ours"})
    other = script.post("/rule-sets", {"name": ALIKE, "end": {"target": 300}}).json
    assert other["name"] == f"{ALIKE} 2"
    for path in (f"/rules/{other['key']}/rename", "/rules/family/copy"):
        assert NAME_TAKEN in words(member.submit(path, {"name": ALIKE})), path


def test_alike_names_from_the_release_can_still_be_edited(app, member, script):
    script.post("/rule-sets", {"name": "Ours"})
    key = script.post("/rule-sets", {"name": "Other"}).json["key"]
    with app.app_context(), writing():
        row = db.session.scalars(select(RuleSet).filter_by(public_id=key)).one()
        row.rules = row.rules | {"name": ALIKE}
    edited = script.call("PATCH", f"/rule-sets/{key}", json={"end": {"target": 300}}).json
    assert (edited["name"], edited["rules"]["end"]["target"]) == (ALIKE, 300)
    assert NAME_TAKEN not in words(member.get(f"/rules/{key}/edit"))
    assert member.submit(f"/rules/{key}/rename", {"name": ALIKE}).status_code == 303
