from tests.support.clients import Script
from tests.support.club_pages import watch_path
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()


def test_a_replaced_watch_link_stops_working_everywhere(script, stranger):
    old = script.create(hands=[{"bids": [6, 7], "tricks": [8, 5]}])
    new = script.post(f"/matches/{old['id']}/watch-link", None).json
    assert new["match"] == old["match"]
    for address in ("{}", "/api/v1{}", "/api/v1{}/revision"):
        assert stranger.get(address.format(watch_path(old))).status_code == 404
        assert stranger.get(address.format(watch_path(new))).status_code == 200


def test_other_phones_learn_of_the_new_link_from_the_revision(script, member):
    old = script.create()
    new = member.post_json(f"/api/v1/matches/{old['id']}/watch-link", None).json
    assert script.get(f"/matches/{old['id']}/revision").json["revision"] == old["revision"] + 1
    assert script.view(old["id"]) == new


def test_only_a_member_replaces_a_watch_link(app, script, stranger):
    view = script.create()
    path = f"/matches/{view['id']}/watch-link"
    stranger.get(watch_path(view))
    assert stranger.post_json(f"/api/v1{path}", None).status_code == 404
    assert Script(app).post(path, None).status_code == 404
    assert script.view(view["id"]) == view


def test_a_watcher_is_given_the_sheet_and_no_way_in(script, stranger):
    view = script.create()
    watched = stranger.get(f"/api/v1{watch_path(view)}")
    assert watched.json == {key: view[key] for key in ("id", "revision", "match", "sheet")}
    assert "Set-Cookie" not in watched.headers
