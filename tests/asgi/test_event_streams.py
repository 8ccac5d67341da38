"""An event's stream: what moves it, and what ends it."""

from urllib.parse import urlsplit

from tests.support.events import Run
from tests.support.table_links import Card


def test_a_result_is_pushed_until_the_link_is_replaced(script, follow):
    run = Run(script, 4, {"format": "knockout"})
    match_id = run.do("/games/g1/match")["id"]
    events = follow(f"{urlsplit(run.made['watch_url']).path}/stream")
    seen = [next(events)]
    script.change(match_id, hand=1, now={"bids": [6, 7], "tricks": [7, 6]})
    seen.append(next(events))
    run.do("", {"name": "Autumn Cup"}, method="PATCH")
    seen.append(next(events))
    assert len({each["revision"] for each in seen}) == 3
    assert seen[-1] == run.do("/revision", method="GET")
    run.do("/watch-link")
    assert ("error" in next(events), events.name) == (True, "refused")
    assert not list(events)


def test_a_members_stream_ends_when_the_device_leaves(script, member, follow, sweeps):
    run = Run(script, 2, {"format": "knockout"})
    events = follow(f"/events/{run.id}/stream", phone=member)
    assert "revision" in next(events)
    member.submit("/club/leave")
    assert ("error" in next(events), events.name) == (True, "refused")


def test_a_table_links_stream_carries_the_sheet(app, script, follow):
    card = Card(app, Run(script, 2, {"format": "knockout"}))
    events = follow(f"{card.path}/stream")
    next(events)
    saved = card.change(hand=1, now={"bids": [6, 7]}).json
    assert next(events) == {"revision": saved["revision"], "match": saved["match"]}
