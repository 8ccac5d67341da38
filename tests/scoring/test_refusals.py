import pytest

from scorekeeper.scoring import IllegalError, MalformedError, parse_match, score

DONE = {"bids": [6, 7], "tricks": [6, 7]}
TEN = {"key": "ten", "name": "Ten", "tricks": 10}


def one_hand(rules="family", **hand):
    return {"rules": rules, "hands": [hand]}


@pytest.mark.parametrize(
    ("match", "says"),
    [
        ([], "must be an object"),
        ({"hands": [5]}, "Hand 1: the hand must be an object in { }, not 5"),
        ({"rules": {"bags": 5}}, '"bags" in the rules must be an object'),
        ({"format": 2}, "format 2"),
        ({"format": True}, "format true"),
        ({"hand": []}, 'no "hand" in the match. Did you mean "hands"?'),
        ({"rules": "famly"}, 'no preset called "famly"'),
        ({"rules": {"bags": {"limt": 5}}}, '"bags.limt" in the rules. Did you mean "limit"?'),
        ({"rules": {"bags": {"limit": 0}}}, "at least 1, not 0"),
        ({"rules": {"bags": {"carry": 1}}}, "true or false, not 1"),
        ({"rules": {"name": "  "}}, "cannot be empty"),
        ({"players": ["x" * 61, "", "", ""]}, "at most 60 characters"),
        ({"played_at": "Friday"}, "must be a time"),
        ({"ended": "lost"}, "'called', 'abandoned', 'forfeit 0'"),
        ({"hands": [DONE] * 2001}, "at most 2,000 hands"),
        (one_hand(bids=[6.5, 7]), "Hand 1: 6.5 is not a bid"),
        (one_hand(bids=[{}, 7]), "Hand 1: an object is not a bid"),
        (one_hand(tricks=["6", 7]), 'Hand 1: "6" is not a whole number'),
        (one_hand(trick=[6, 7]), 'Hand 1: there is no "trick"'),
    ],
)
def test_malformed_input_is_refused_by_name(match, says):
    with pytest.raises(MalformedError) as refusal:
        parse_match(match)
    assert says in str(refusal.value)


@pytest.mark.parametrize(
    ("match", "says"),
    [
        ({"rules": {"table": {"players": 5}}}, "5 players cannot make 2 equal sides"),
        ({"rules": {"preset": "family", "table": {"tricks": 10}}}, "“Boston” needs 13 tricks"),
        ({"rules": {"specials": [TEN, TEN]}}, 'share the key "ten"'),
        ({"rules": {"specials": [TEN | {"automatic": True, "first": True}]}}, "must be announced"),
        ({"rules": {"preset": "joker_joker_deuce", "table": {"sides": 4}}}, "needs two sides"),
        ({"players": ["Ann"]}, "for 4 players"),
        ({"start": [{"bags": 10}, {}]}, "fewer than 10 bags"),
        (one_hand(bids=[]), "one entry for each of 2 sides"),
        (one_hand(bids=[[1, 2, 3], 4]), "one entry for each player"),
        (one_hand(bids=[0, 7]), "a nil is one player’s"),
        (one_hand(dealer=4), "from 0 to 3"),
        (one_hand(tricks=[[8, None], [6, None]]), "add up to 14"),
        (one_hand(penalties=[{"side": 0, "key": "renege", "seat": 1}]), "seat 1 does not play"),
        (one_hand(adjustments=[{"side": 2, "points": 5}]), "no side 2"),
        (one_hand(bids=[6, 3], specials=[{"side": 0, "key": "boston"}]), "is the whole bid"),
        (one_hand(specials=[{"side": 0, "key": "boston", "made": True}]), "cannot be marked"),
        (one_hand(specials=[{"side": 0, "key": "boston"}] * 2), "only one special"),
        (
            one_hand(tricks=[13, 0], specials=[{"side": 0, "key": "big_mo", "made": False}]),
            "took every trick",
        ),
        (one_hand("joker_joker_deuce", bids=[4, 4]), "bids itself"),
        (one_hand({"blind": {"numbers": True}}, bids=[["blind 6", 1], 4]), "the whole side’s bid"),
    ],
)
def test_impossible_input_is_refused_with_its_cause(match, says):
    with pytest.raises(IllegalError) as refusal:
        parse_match(match)
    assert says in str(refusal.value)


@pytest.mark.parametrize(
    ("hand", "code", "key"),
    [
        ({"bids": [14, 1]}, "bid_out_of_range", None),
        ({"bids": ["nil", 1]}, "nil_needs_own_bid", None),
        ({"bids": [["nil", 1], 1], "tricks": [6, 7]}, "nil_needs_own_tricks", None),
        ({"specials": [{"side": 0, "key": "moon"}]}, "special_not_offered", "moon"),
        ({"penalties": [{"side": 0, "key": "talk"}]}, "penalty_not_offered", "talk"),
    ],
)
def test_a_refusal_tells_a_program_what_is_wrong(hand, code, key):
    with pytest.raises(IllegalError) as refusal:
        parse_match(one_hand(**hand))
    assert (refusal.value.code, refusal.value.hand, refusal.value.key) == (code, 1, key)


def test_a_struck_hand_is_not_checked_against_the_rules():
    struck = {
        "bids": [99],
        "tricks": [1, 1, 1],
        "penalties": [{"side": 5, "key": "x"}],
        "void": True,
    }
    assert score(parse_match({"hands": [struck, DONE]})).totals == (60, 70)


def test_names_lose_control_codes_and_keep_everything_else():
    names = ["A\x1b[2Jnn", " Bob \n Jr ", "\u202eZoe\u0308 👨‍👩‍👧", None]
    assert parse_match({"players": names}).players == ("A[2Jnn", "Bob Jr", "Zoë 👨‍👩‍👧", "Player 4")


def test_a_day_with_no_time_is_that_evening():
    assert parse_match({"played_at": "2026-12-18"}).played_at == "2026-12-18T18:00:00Z"
    assert parse_match({"played_at": "2026-12-18T00:30-05:00"}).played_at == "2026-12-18T05:30:00Z"


@pytest.mark.parametrize(
    ("hand", "says"),
    [
        ({"bids": ["nil", 1]}, "enter each partner’s bid for Bag of tricks."),
        ({"bids": [["nil", 1], 1], "tricks": [6, 7]}, "each partner’s books for Bag of tricks."),
        ({"tricks": [6, 6]}, "the books add up to 12"),
        ({"tricks": [14, None]}, "a book count must"),
        ({"points": [1, 1], "bids": [4, 4]}, "no bids or books."),
        ({"specials": [{"side": 0, "key": "boston", "made": True}]}, "the books decide Boston"),
        (
            {"tricks": [5, 8], "specials": [{"side": 0, "key": "little_mo", "made": True}]},
            "needs 6 books, but Bag of tricks took 5.",
        ),
    ],
)
def test_a_refusal_is_in_the_tables_words_and_leaves_names_alone(hand, says):
    rules = {"preset": "family", "words": {"trick": "book"}}
    with pytest.raises(IllegalError) as refusal:
        parse_match(one_hand(rules, **hand) | {"teams": ["Bag of tricks", "Them"]})
    assert says in str(refusal.value)
