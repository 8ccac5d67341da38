import gzip
import re

import pytest
from sqlalchemy import select

from scorekeeper.files import limits
from scorekeeper.store.database import db
from scorekeeper.store.models import Club, Device, MatchRecord, Outcome, RuleSet
from tests.support.archives import HAND, MOMENT, OPENING, archive_of, lines_of, match_line, packed
from tests.support.clients import NAMES, Script

RULE_SET = {"id": "r1", "preset": "family", "rules": {"name": "Gran’s"}, "created_at": MOMENT}
OLD_CLUB = packed(
    OPENING | {"default_rules": "r1"},
    {"player": {"name": "Ann", "retired": True}},
    {"player": {"name": "Gran", "retired": True}},
    {"rule_set": RULE_SET},
    match_line("rematch", follows="m1"),
    match_line("m1"),
    match_line("binned", deleted_at="2999-01-01T00:00:00Z"),
    {"end": 6},
)
NOTHING = {"matches": 0, "players": 0, "rule_sets": 0}


def download(script):
    with script.get("/archive") as response:
        assert response.status_code == 200
        return response.data


def restore(script, content):
    return script.call("POST", "/archive", data=content)


def listed(script):
    return {match["id"] for match in script.get("/matches").json["matches"]}


def test_an_archive_brings_players_rules_links_logs_and_deleted_matches(script):
    assert restore(script, OLD_CLUB).json["added"] == {"matches": 3, "players": 5, "rule_sets": 1}
    view = script.view("m1")
    assert (view["sheet"]["totals"], view["rematch"], view["revision"]) == ([62, -70], "rematch", 2)
    assert listed(script) == {"m1", "rematch"}
    opening, *lines = lines_of(download(script))
    assert (opening["name"], opening["default_rules"]) == ("Friday Club", "r1")
    retired = [line["player"]["name"] for line in lines if line.get("player", {}).get("retired")]
    assert retired == ["Ann", "Gran"]
    binned = lines[-2]["match"]
    assert (binned["deleted_at"][:4], binned["log"]) == ("2999", match_line()["match"]["log"])


def test_a_club_restores_whole_on_another_server(script, make_app):
    restore(script, OLD_CLUB)
    view = script.create(players=["Zoë", *NAMES[1:]], place="=Home")
    script.change(view["id"], hand=1, now=HAND, id="first hand")
    script.change(view["id"], field="rules", was=view["match"]["rules"], now="tournament")
    script.change(view["id"], field="ended", now="called")
    script.create(rematch_of=view["id"])
    elsewhere = Script(make_app(), name="")
    assert restore(elsewhere, download(script)).status_code == 200

    here, there = (lines_of(download(each)) for each in (script, elsewhere))
    del here[0]["exported_at"], there[0]["exported_at"]
    assert sorted(map(repr, here)) == sorted(map(repr, there))
    # A phone that sends an old change again is still recognised.
    assert elsewhere.change(view["id"], hand=1, now=HAND, id="first hand").json["revision"] == 4


def test_a_restored_match_takes_the_clubs_spelling_of_a_name(script):
    script.create(players=["ANN", "", "", ""])
    restore(script, OLD_CLUB)
    assert script.view("m1")["match"]["players"] == ["ANN", *NAMES[1:]]


def test_importing_twice_adds_nothing_twice_and_keeps_later_changes(script):
    restore(script, OLD_CLUB)
    script.change("m1", hand=2, now=HAND)
    for match_id in ("m1", "rematch"):
        script.change(match_id, field="players", was=NAMES, now=["Ann", "Rob", "Cat", "Dan"])
    before = lines_of(download(script))[1:]
    again = restore(script, OLD_CLUB).json
    assert again == {"added": NOTHING, "already_here": 3, "changed_here": 2}
    assert lines_of(download(script))[1:] == before


def test_a_match_deleted_over_30_days_ago_is_not_exported(script):
    restore(script, archive_of(match_line(deleted_at=MOMENT)))
    assert lines_of(download(script))[1:] == [{"end": 0}]


def test_statistics_follow_from_an_archive_and_leave_out_the_deleted(app, script):
    def won(match_id, players, **more):
        line = match_line(match_id, players, **more)
        line["match"]["file"]["ended"] = "called"
        return line

    gone = won("m2", ["Eve", *NAMES[1:]], deleted_at="2999-01-01T00:00:00Z")
    restore(script, archive_of(won("m1", NAMES), gone))
    counted = select(Outcome.match_id)
    with app.app_context():
        assert len(db.session.scalars(counted).all()) == 1


def test_an_archive_holds_no_secret(app, script):
    restore(script, OLD_CLUB)
    text = gzip.decompress(download(script)).decode()
    columns = (Club.invite, Device.secret_hash, MatchRecord.watch_token, RuleSet.share_token)
    with app.app_context():
        secrets = [value for column in columns for value in db.session.scalars(select(column))]
    assert len(secrets) == 6
    assert not any(secret in text for secret in [*secrets, script.token])


@pytest.mark.parametrize(
    "last", [match_line("m2", players=["Ann", "ANN", "Cat", "Dan"]), {"match": {}}]
)
def test_one_bad_line_saves_nothing(script, last):
    assert restore(script, archive_of(match_line(), last)).status_code == 422
    assert lines_of(download(script))[1:] == [{"end": 0}]


def test_an_archive_may_be_larger_than_other_bodies_up_to_its_own_limit(script, monkeypatch):
    roomy = gzip.decompress(OLD_CLUB).replace(b"\n", b" " * 400_000 + b"\n")
    assert restore(script, roomy).status_code == 200
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 3_000_000)
    response = restore(script, roomy)
    assert (response.status_code, response.json["error"]) == (
        413,
        "An archive can be at most 3 MB.",
    )


def test_only_the_club_gets_its_files(app, script, stranger):
    view, rival = script.create(), Script(app)
    assert stranger.get("/api/v1/archive").status_code == 401
    assert stranger.client.post("/api/v1/archive", data=OLD_CLUB).status_code == 401
    assert rival.get(f"/matches/{view['id']}/export.csv").status_code == 404
    assert lines_of(download(rival))[1:] == [{"end": 0}]


def test_a_match_is_exported_as_its_match_file(script):
    view = script.create(players=NAMES, hands=[HAND])
    response = script.get(f"/matches/{view['id']}/export.json")
    assert response.json == view["match"]
    name = r"attachment; filename=spades-[-\d]{10}-ann-cat-v-bob-dan\.json"
    assert re.fullmatch(name, response.headers["Content-Disposition"])
