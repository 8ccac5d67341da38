import pytest

from scorekeeper.scoring import limits
from scorekeeper.scoring.names import clean_name, name_key, tell_apart

INVISIBLE = "\xad\u034f\u200b\u200c\u200d\u200e\u2060\u2800\u3164\ufe0f\ufeff\U000e0041"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def test_nothing_invisible_makes_another_name():
    for each in INVISIBLE:
        typed = f"{each}A{each}nn {each}"
        assert (clean_name(typed), name_key(typed)) == ("Ann", "ann")
    assert name_key("Zoë\u200d") == name_key("Zoë")
    assert clean_name(INVISIBLE) == name_key(INVISIBLE) == ""


@pytest.mark.parametrize(
    "name", ["👩\u200d🦰 Ann", "❤\ufe0f", "1\ufe0f\u20e3", "علی\u200cنقی", "അര്\u200d", SCOTLAND]
)
def test_what_shapes_an_emoji_or_a_script_is_kept(name):
    assert clean_name(name) == name


def test_two_flags_are_two_players():
    assert name_key(SCOTLAND) != name_key(WALES)


def test_only_names_that_differed_invisibly_are_numbered():
    names = ["Ann\u200b", "Ann", "Ann 2", "\u2060ann", "Bob\u200b", "Cat", "cat", "\u200b"]
    spelt = ["Ann 3", "Ann", "Ann 2", "ann 4", "Bob", "Cat", "cat", ""]
    assert list(tell_apart(names).values()) == spelt


def test_a_numbered_name_is_still_a_name():
    long = "x" * (limits.NAME - 1)
    assert len(tell_apart([long, f"{long}\u200b"])[f"{long}\u200b"]) <= limits.NAME
    assert tell_apart(["Player", "Player\u200b"])["Player\u200b"] == "Player 7"
