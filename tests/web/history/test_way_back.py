from bs4 import BeautifulSoup

from tests.support.season import board, win

FILTERED, MATCH, NIGHT = "/history?player=Ann", "/matches/m/review", "/history/2025-03-07"


def visit(member, path, referrer):
    page = member.get(path, headers={"Referer": f"http://localhost{referrer}"})
    return BeautifulSoup(page.text, "html.parser")


def back(member, path, referrer):
    return visit(member, path, referrer).select_one(".brand")["href"].partition("#")[0]


def test_back_retraces_a_detour_and_never_loops(member, script):
    win(script, id="m", played_at="2025-03-07T20:00:00Z")
    assert back(member, MATCH, FILTERED) == FILTERED
    assert back(member, NIGHT, MATCH) == MATCH
    assert back(member, MATCH, NIGHT) == FILTERED

    assert back(member, NIGHT, FILTERED) == FILTERED
    assert back(member, MATCH, NIGHT) == NIGHT
    assert back(member, NIGHT, MATCH) == FILTERED


def test_back_from_a_list_of_hands_comes_to_its_figure(member, script):
    win(script)
    ann = f"/players/{board(script)['Ann']['id']}"
    page = visit(member, ann, NIGHT)
    assert page.select_one(".brand")["href"].startswith(NIGHT)
    bar = page.select_one(".bar")
    assert len(page.select(f"#{bar['id']}")) == 1
    for path, referrer in ((bar["href"], ann), (f"{bar['href']}&only=missed", bar["href"])):
        assert visit(member, path, referrer).select_one(".brand")["href"] == f"{ann}#{bar['id']}"
