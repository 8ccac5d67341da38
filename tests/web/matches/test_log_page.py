from tests.support.clients import NAMES
from tests.support.club_pages import watch_path, words
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()


def corrected_match(script, players):
    match_id = script.create(players=players)["id"]
    first = {"bids": [[3, 4], [3, 2]], "tricks": [8, 5]}
    script.change(match_id, hand=1, now=first)
    script.change(match_id, hand=2, now={"bids": [6, None]})
    script.change(match_id, hand=1, was=first, now=first | {"bids": [[3, 4], [4, 2]]})
    return match_id


def test_corrections_come_first_and_then_every_entry_by_hand(script, member):
    page = words(member.get(f"/matches/{corrected_match(script, NAMES)}/log"))
    corrections, everything = page.split("Every entry")
    assert "Bob’s bid: 3 to 4 Hand 1 · First token" in corrections
    assert "Ann’s bid" not in corrections
    assert everything.index("Hand 2") < everything.index("Hand 1 1 correction Ann’s bid: 3")


def test_the_clock_keeps_to_a_section_of_its_own(script, member):
    match_id, running = script.create(rules={"end": {"minutes": 40}})["id"], {"since": 1000}
    for _ in range(2):  # two phones saw the first bid
        script.change(match_id, field="clock", now=running)
    script.change(match_id, field="place", now="Home")
    script.change(match_id, field="clock", was=running, now={"spent": 30})
    page = words(member.get(f"/matches/{match_id}/log"))
    rest, clock = page.split("The clock")
    assert "Clock" not in rest
    assert (clock.count("Clock started"), clock.count("Clock paused in its first minute")) == (1, 1)


def test_names_stay_text_and_do_not_reorder_the_sentence(script, member):
    match_id = corrected_match(script, ["<i>Ann", "דני כהן", "Cat", "Dan"])
    page = member.get(f"/matches/{match_id}/log").text
    assert "<i>" not in page
    assert "<bdi>דני כהן</bdi>’s bid: 3 to 4" in page


def test_the_log_page_replaces_the_watch_link(script, member, stranger):
    view = script.create()
    assert stranger.submit(f"/matches/{view['id']}/watch-link").status_code == 404
    page = member.submit(f"/matches/{view['id']}/watch-link", follow_redirects=True)
    assert "Watch link replaced" in words(page)
    assert "This watch link was replaced" in words(stranger.get(watch_path(view)))
