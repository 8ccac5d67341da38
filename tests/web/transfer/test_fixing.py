"""Putting a sheet right in its preview."""

from datetime import UTC, datetime

from bs4 import BeautifulSoup

from tests.support.archives import HAND
from tests.support.clients import NAMES, Visitor
from tests.support.club_pages import words
from tests.support.importing import form_of, press, stored, upload
from tests.support.season import board, profile
from tests.support.sheets import ONE, PLAYERS, SIDES, TWO, csv

# Game 2 has twelve tricks, in row 3, and game 3 has fourteen, in row 4.
SLIPS = csv(f"Game,{SIDES}", f"1,1,{ONE}", "2,1,4,4,8,8", "3,1,5,6,7,8")


def cell(page, address):
    return form_of(page).find("small", string=address).find_next("input")["name"]


def menu(page, letter):
    return form_of(page).select_one(f'[aria-label="What column {letter} holds"]')["name"]


def answer(page, label):
    option = next(each for each in form_of(page).select("label, option") if label in each.text)
    field = option.input or option.find_parent("select")
    return {field["name"]: (option.input or option)["value"]}


def outcomes(script):
    return sorted(list(zip(each["sides"], each["totals"], strict=True)) for each in stored(script))


def test_slips_are_corrected_or_left_out_and_nothing_unseen_is_saved(script, member):
    page = upload(member, season=SLIPS)
    assert press(member, page, "Check again", {"save": ""}).status_code == 422
    page = press(member, page, "Leave out these 2 matches")
    page = press(member, page, "Take it back")
    fixed = press(member, page, "Check again", {cell(page, "F3"): "9", "save": ""})
    assert ("8 → 9" in words(fixed), stored(script)) == (True, [])
    undone = press(member, fixed, "Undo")
    assert "add up to 12" in undone.text
    stale = press(member, fixed, "Save 2 matches")
    assert (stale.status_code, stored(script)) == (422, [])
    page = press(member, undone, "Check again", {cell(undone, "F3"): "9"})
    press(member, page, "Save 2 matches")
    assert sorted(each["totals"] for each in stored(script)) == [[40, 81], [61, 60]]


def test_a_page_stays_small_however_many_slips_there_are(member):
    rows = (f"{n // 10},{n % 10 + 1},4,4,8,{'<' * 300}" for n in range(150))
    page = upload(member, season=csv(f"Game,{SIDES}", *rows))
    assert max(len(page.data), len(press(member, page, "See all 150 slips").data)) < 200_000


def test_names_that_are_swapped_take_their_bids_with_them(script, member):
    page = upload(member, night=csv(PLAYERS, "1,5,5,4,4,2,2,2,2"))
    page = press(member, page, "Save", {"players-0-0": ["Ann", "Cat", "Bob", "Danny"]})
    assert stored(script) == []
    press(member, page, "Save")
    assert outcomes(script) == [[("Ann & Bob", 90), ("Cat & Danny", 40)]]


def test_an_answer_is_not_undone_by_the_names_and_days_that_the_page_held(script, member):
    page = upload(member, night=csv(f"Date,{PLAYERS}", "11/26,1,5,5,4,4,2,2,2,2"))
    year = str(datetime.now(UTC).year - 3)
    page = press(member, page, "Check again", answer(page, "Ann & Dan") | answer(page, year))
    press(member, page, "Save")
    assert outcomes(script) == [[("Ann & Dan", 70), ("Bob & Cat", 60)]]
    assert stored(script)[0]["played_at"].startswith(f"{year}-11-26")


def test_names_that_were_lent_follow_a_correction(script, member):
    page = upload(member, night=csv(f"Game,{SIDES}", f"1,1,{ONE}", f"2,1,{TWO}"))
    slip = {"players-0-0": ["Amn", *NAMES[1:]], "lend-0-0": "on"}
    page = press(member, page, "Check again", slip)
    press(member, page, "Save", {"players-0-0": NAMES})
    assert [each["players"] for each in stored(script)] == [NAMES, NAMES]


def test_a_book_of_results_is_read_once_its_columns_are_named(script, member):
    page = upload(member, book=csv("Reds,x,Blues,y,Champ,Pub", "Aces,300,Kings,200,Kings,The Bell"))
    roles = zip("ABCDEF", ("team", "score", "team", "score", "winner", "place"), strict=True)
    page = press(member, page, "Read it again", {menu(page, at): role for at, role in roles})
    assert 'value="bid"' not in page.text
    press(member, page, "Save")
    assert outcomes(script) == [[("Aces", 300), ("Kings", 200)]]
    assert [(each["winner"], each["place"]) for each in stored(script)] == [(1, "The Bell")]


def test_a_column_can_say_whose_row_it_is(script, member):
    page = upload(member, night=csv("Hand,Couple,Bid,Tricks", "1,1,6,7", "1,2,6,6"))
    press(member, press(member, page, "Read it again", {menu(page, "B"): "player"}), "Save")
    assert [each["totals"] for each in stored(script)] == [[61, 60]]


def test_a_refused_sheet_is_read_once_its_columns_are_named(script, member):
    page = upload(member, night=csv("Hand,Us bid,Ours,Them bid,Theirs", f"1,{ONE}", f"2,{TWO}"))
    said = {}
    for letter, whose in (("C", "Us"), ("E", "Them")):
        said |= {menu(page, letter): "tricks", f"whose-{menu(page, letter)}": whose}
    page = press(member, page, "Read it again", said)
    assert 'value="winner"' not in page.text
    assert ("figures agree" in page.text, "Not checked" in page.text) == (False, True)
    press(member, page, "Save")
    assert outcomes(script) == [[("Us", 111), ("Them", 131)]]


def test_other_rules_are_tried_only_until_some_are_chosen(member):
    # Ten bags cost 100 under the usual rules, and these totals take nothing off.
    rows = ("1,4,10,46,3,3,30", "2,4,10,92,3,3,60", "3,4,10,138,3,3,90")
    page = upload(
        member, night=csv("Hand,Us bid,Us tricks,Us total,Them bid,Them tricks,Them total", *rows)
    )
    assert "figures agree" in page.text
    assert form_of(page).select_one("#rules-0 [selected]")["value"] != "family"
    page = press(member, page, "Score again", {"rules-0": "family"})
    assert "figures differ" in press(member, page, "Check again").text


def test_a_date_in_the_future_is_saved_only_when_it_is_confirmed(script, member):
    page = press(member, upload(member, night=csv("1 Jan 2999", SIDES, f"1,{ONE}")), "Save")
    assert ("is in the future" in page.text, stored(script)) == (True, [])
    press(member, page, "Save", {"future-0-0": "2999-01-01"})
    assert len(stored(script)) == 1


def test_pasted_cells_are_read_and_come_back_when_they_are_refused(script, member):
    for text in ("\tnot <a> sheet", '{"other": "app"}'):
        refused = member.submit("/import", {"pasted": text})
        box = BeautifulSoup(refused.text, "html.parser").textarea
        assert (refused.status_code, box.text) == (422, f"\n{text}")
    page = member.submit("/import", {"pasted": "Zoë\tJosé\r\n61\t60\r\n111\t131"})
    assert "José\r\n61" in press(member, page, "Edit the pasted cells").text
    press(member, page, "Save")
    assert outcomes(script) == [[("Zoë", 111), ("José", 131)]]


def test_results_and_typed_hands_count_for_wins_but_not_for_bids(script, member):
    rows = (f"2024-03-{day:02},Ann & Cat,{500 + day},Bob & Dan,300" for day in range(1, 13))
    book = csv("Date,Team 1,Score 1,Team 2,Score 2", *rows)
    page = upload(member, book=book, pad=csv("Hand,Ann & Cat total,Bob & Dan total", "1,60,61"))
    assert "Page 1" not in page.text
    page = press(member, page, "12 Mar")
    page = press(member, page, "Done", {"players-0-11": ["Eve", "Bob", "Cat", "Dan"]})
    press(member, page, "Save 13 matches")
    players = board(script)
    wins = {name: (each["wins"], each["matches"]) for name, each in players.items()}
    assert wins == {"Ann": (11, 12), "Cat": (12, 13), "Eve": (1, 1), "Bob": (1, 13), "Dan": (1, 13)}
    assert players["Cat"]["rating"]["value"] > players["Dan"]["rating"]["value"]
    assert {rate["of"] for rate in profile(script, "Cat")["rates"].values()} == {0}


def test_a_result_that_gives_only_its_winner_shows_no_score(member):
    page = upload(member, book=csv("Winner,Loser", "Aces,Kings"))
    assert "Aces Won Kings Lost" in words(page)
    saved = press(member, page, "Save")
    assert "0 to 0" not in words(member.get(saved.location))
    history = BeautifulSoup(member.get("/history").text, "html.parser")
    assert [each.text.strip().lower() for each in history.select(".scoreline-total")] == ["won", ""]


def test_a_file_for_each_side_makes_one_match(script, member):
    sides = {
        "Aces.csv": csv("Hand,Bid,Tricks", "1,6,7"),
        "Kings.csv": csv("Hand,Bid,Tricks", "1,6,6"),
    }
    press(member, upload(member, **sides), "Save 1 match")
    assert outcomes(script) == [[("Aces", 61), ("Kings", 60)]]


def test_an_export_of_a_match_in_play_comes_back_in_play(app, script):
    view, elsewhere = script.create(players=NAMES, hands=[HAND]), Visitor(app)
    page = upload(elsewhere, sheet=script.get(f"/matches/{view['id']}/export.csv").data)
    press(elsewhere, page, "Save")
    assert [each["state"] for each in elsewhere.get("/api/v1/matches").json["matches"]] == [
        "playing"
    ]
