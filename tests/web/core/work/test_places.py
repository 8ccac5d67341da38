import pytest
from werkzeug.exceptions import TooManyRequests

from scorekeeper.web.core.work.places import Places
from tests.support.clients import Script
from tests.support.club_pages import words


class MustWaitError(Exception):
    pass


def starts(places, place):
    def give_up():
        raise MustWaitError

    try:
        places.wait_for_turn(place, give_up)
    except MustWaitError:
        return False
    return True


def test_two_run_at_once_and_never_both_for_one_sender():
    places = Places()
    first, second, other, third = map(places.take, ["ours", "ours", "theirs", "a third"])
    assert [starts(places, each) for each in (first, second, other, third)] == [1, 0, 1, 0]
    places.leave(first)
    assert [starts(places, each) for each in (third, second)] == [0, 1]


def test_an_upload_that_is_still_arriving_holds_nobody_up():
    places = Places()
    places.take("ours")
    assert starts(places, places.take("ours"))


def test_one_sender_cannot_take_every_place():
    places = Places()
    for _ in range(4):
        places.take("ours")
    with pytest.raises(TooManyRequests):
        places.take("ours")
    places.take("theirs")


def test_with_every_place_taken_heavy_work_is_refused_and_play_goes_on(make_app):
    app = make_app()
    script, places = Script(app), app.extensions["work_places"]
    match = script.create()
    taken = [places.take(str(number)) for number in range(6)]
    refused = script.get("/archive")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert script.call("POST", "/archive", data=b"x").json["code"] == "too_many_requests"
    assert "busy with other imports" in words(app.test_client().post("/import"))
    assert script.get(f"/matches/{match['id']}/export.csv").status_code == 200
    assert script.change(match["id"], hand=1, now={"void": True}).status_code == 200
    places.leave(taken[0])
    assert [script.call("POST", "/archive", data=b"x").status_code for _ in "12"] == [422, 422]
