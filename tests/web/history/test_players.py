import pytest

from tests.support.clients import Script, Visitor
from tests.support.club_pages import open_form, words
from tests.support.events import Run
from tests.support.season import board, listed, play_season, profile, win


def address(script, name, action):
    return f"/players/{board(script)[name]['id']}/{action}"


def merge(member, script, name, into, **more):
    fields = {"into": board(script)[into]["id"], "confirmed": "yes", **more}
    return member.submit(address(script, name, "merge"), fields)


def test_a_new_name_reaches_every_match_and_keeps_the_statistics(member, script):
    play_season(script)
    script.call("DELETE", "/matches/abandoned")
    before, revision = profile(script, "Ann"), script.view("playing")["revision"]
    assert member.submit(address(script, "Ann", "edit"), {"name": " Annie  B "}).status_code == 303
    assert profile(script, "Annie B")["rates"] == before["rates"]
    assert script.view("playing")["revision"] > revision
    assert script.post("/matches/abandoned/restore", {}).json["match"]["players"][0] == "Annie B"
    assert script.get("/matches").json["matches"][0]["sides"] == ["Annie B & Cat", "Bob & Dan"]
    assert len(listed(script, "?player=annieb")) == 6


def test_a_name_can_change_only_its_case_and_team_names_stay(member, script):
    win(script, ["ann", "Bob", "", ""], teams=["Aces", ""])
    member.submit(address(script, "ann", "edit"), {"name": "Ann"})
    (match,) = script.get("/matches").json["matches"]
    assert (match["players"][0], match["sides"][0]) == ("Ann", "Aces")


def test_a_name_that_cannot_be_used_is_refused_beside_the_field(member, script):
    win(script)
    causes = {"  ": "Type a name", "b OB": "merge them", "player 2": "unnamed", "x" * 61: "at most"}
    for name, cause in causes.items():
        response = member.submit(address(script, "Ann", "edit"), {"name": name})
        assert response.status_code == 422
        assert cause in response.text
        assert f'value="{name.strip()}"' in response.text
    assert "Ann" in board(script)


@pytest.mark.parametrize(("leaving", "kept"), [("Anne", "Ann"), ("Ann", "Anne")])
def test_merging_gives_what_one_name_would_have_given(app, member, script, leaving, kept):
    twin = Script(app)
    for name in ("Ann", "Anne", "Ann"):
        win(script, [name, "Bob", "Cat", "Dan"])
        win(twin, [kept, "Bob", "Cat", "Dan"])
    asked = member.submit(address(script, leaving, "merge"), {"into": board(script)[kept]["id"]})
    assert "Merge them" in asked.text
    assert leaving in board(script)

    assert merge(member, script, leaving, kept).status_code == 303
    assert leaving not in board(script)
    assert [script.view(each)["match"]["players"][0] for each in listed(script)] == [kept] * 3
    for names in ([kept], [kept, "Cat"]):
        merged, expected = profile(script, *names), profile(twin, *names)
        assert merged["matches"] == 3
        assert (merged["rates"], merged["rating"]) == (expected["rates"], expected["rating"])


def test_two_who_sat_at_one_table_cannot_be_merged(member, script):
    win(script, id="shared")
    refused = merge(member, script, "Ann", "Bob")
    assert refused.status_code == 422
    assert "Ann and Bob sat at the same table" in refused.text
    assert "/matches/shared/review" in refused.text
    script.call("DELETE", "/matches/shared")
    assert "Erase that match" in merge(member, script, "Ann", "Bob").text
    assert "Choose the player" in merge(member, script, "Ann", "Ann").text
    assert len(board(script)) == 4


def test_two_who_are_in_one_event_are_refused_beside_the_form(member, script):
    win(script)
    win(script, ["Anne", "Bob", "Cat", "Dan"])
    Run(script, [{"players": ["Ann", "Bob"]}, {"players": ["Anne", "Cat"]}], {"format": "knockout"})
    refused = merge(member, script, "Anne", "Ann")
    assert refused.status_code == 422
    assert "are both in “Spring Cup”" in refused.text
    assert 'name="into"' in refused.text


def test_a_retired_player_leaves_the_leaderboard_and_the_bench_but_still_counts(member, script):
    win(script)
    before = board(script)
    member.submit(address(script, "Ann", "retire"))
    after = board(script)
    assert (after["Ann"]["rank"], after["Ann"]["wins"]) == (None, 1)
    assert after["Bob"]["rating"] == before["Bob"]["rating"]
    assert '<option value="Ann"' not in member.get("/").text
    member.submit(address(script, "Ann", "return"))
    assert board(script) == before
    assert '<option value="Ann"' in member.get("/").text


def test_another_club_cannot_touch_a_player(app, script):
    win(script)
    other, outsider = Script(app), Visitor(app)
    win(other, ["Eve", "", "", ""])
    outsider.get(other.invite_url)
    before = board(script)
    for action in ("edit", "merge", "retire", "return"):
        assert outsider.submit(address(script, "Ann", action), {"name": "X"}).status_code == 404
    fields = {"into": before["Ann"]["id"], "confirmed": "yes"}
    assert outsider.submit(address(other, "Eve", "merge"), fields).status_code == 422
    assert board(script) == before


def test_a_device_in_two_clubs_stays_with_the_match_that_it_opened(app, member, script):
    win(script, id="ours")
    member.get(Script(app).invite_url)
    link = member.get("/matches/ours/review").text.split('href="/players/')[1].split('"')[0]
    assert "<bdi>Ann</bdi></h1>" in member.get(f"/players/{link}").text


def test_empty_pages_say_what_will_appear(stranger, member, script):
    for visitor in (stranger, member):
        assert "will appear here" in visitor.get("/players").text
        assert "will appear here" in visitor.get("/history").text
    script.create(players=["Ann", "", "", ""])
    assert "Ratings will appear here" in member.get("/players").text
    assert "will appear here" in member.get(address(script, "Ann", "").rstrip("/")).text


def test_a_bad_period_is_explained(member, script):
    win(script)
    response = member.get("/players?from=soon")
    assert response.status_code == 422
    assert "Give a date" in response.text


def ask_to_merge(member, script, name, into):
    asked = member.submit(address(script, name, "merge"), {"into": board(script)[into]["id"]})
    return open_form(member, asked, "Merge them")


def test_a_removed_players_id_is_not_given_to_the_next(member, script):
    win(script)
    slip = win(script, ["Anne", "Bob", "Cat", "Dan"])
    removed, confirm = board(script)["Anne"]["id"], ask_to_merge(member, script, "Anne", "Ann")
    script.change(slip["id"], field="players", was=slip["match"]["players"], now=["", "", "", ""])
    win(script, ["Zed", "Bob", "Cat", "Dan"])
    assert board(script)["Zed"]["id"] != removed
    assert "Anne has been renamed or merged" in words(confirm())
    assert "Zed" in board(script)


@pytest.mark.parametrize("renamed", ["Ann", "Anne"])
def test_a_page_left_open_acts_only_on_the_people_that_it_named(member, script, renamed):
    win(script)
    win(script, ["Anne", "Bob", "Cat", "Dan"])
    page = member.get(address(script, renamed, "edit"))
    left_open = [open_form(member, page, button) for button in ("Rename", "Merge…", "Retire")]
    left_open.append(ask_to_merge(member, script, "Anne", "Ann"))
    member.submit(address(script, renamed, "edit"), {"name": "Zed"})
    before = board(script)
    for press in left_open:
        assert f"{renamed} has been renamed or merged" in words(press())
    assert board(script) == before


def test_a_merge_is_done_once(member, script):
    win(script)
    win(script, ["Anne", "Bob", "Cat", "Dan"])
    confirm = ask_to_merge(member, script, "Anne", "Ann")
    assert "Anne’s matches now count for Ann." in words(confirm())
    assert "Nothing was changed." in words(confirm())
