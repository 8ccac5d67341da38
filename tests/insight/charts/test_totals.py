from itertools import combinations

import pytest
from flask import render_template_string

from scorekeeper.insight.charts.plot import HEIGHT, LINE, WIDTH
from scorekeeper.insight.charts.totals import chart_totals
from scorekeeper.scoring import parse_match, score
from tests.support.clients import NAMES

EVENTFUL = [
    {"bids": [["nil", 4], 7], "tricks": [[0, 7], 6]},
    {"void": True},
    {"bids": [None, 2], "tricks": [10, 3], "specials": [{"side": 0, "key": "ten_for_two"}]},
    {"bids": [2, 3], "tricks": [9, 4]},
]


def chart_of(**match):
    parsed = parse_match({"rules": "family", **match})
    return chart_totals(parsed, score(parsed))


def test_sets_nils_specials_and_bag_penalties_are_marked_and_told_in_words():
    chart = chart_of(players=NAMES, hands=EVENTFUL)
    marked = {(mark.side, mark.highlight.label) for mark in chart.marks}
    assert marked == {(0, "Ann’s nil"), (1, "Set on 7"), (0, "10 for 2"), (0, "Bag penalty")}
    assert chart.in_words[0] == (
        "After hand 1: Ann & Cat 143, Bob & Dan −70. Ann made nil. Bob & Dan got set on 7."
    )


def test_a_struck_hand_leaves_no_gap_and_the_rest_keep_their_numbers():
    assert [tick.text for tick in chart_of(hands=EVENTFUL).plot.ticks] == ["1", "3", "4"]


def test_there_is_no_chart_before_a_hand_is_scored():
    assert chart_of(hands=[{"bids": [6, 7]}]) is None


@pytest.mark.parametrize("start", [0, -1_000_000, 999_000])
def test_level_totals_stay_in_the_picture_with_their_labels_apart(start):
    chart = chart_of(
        rules={"preset": "five_player", "end": {"target": None}},
        start=[{"score": start}] * 5,
        hands=[{"bids": [2] * 5, "tricks": [2] * 5}],
    )
    ends = [series.end for series in chart.plot.series]
    points = [point for series in chart.plot.series for point in series.points]
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in points + [(e.x, e.y) for e in ends])
    assert all(abs(one.y - other.y) > LINE - 0.2 for one, other in combinations(ends, 2))


def test_a_name_stays_text_in_the_drawing(app):
    match = parse_match({"rules": "family", "players": ["<b>", *NAMES[1:]], "hands": EVENTFUL})
    source = '{% from "macros/chart.html" import totals_chart %}{{ totals_chart(match, sheet) }}'
    with app.test_request_context():
        drawn = render_template_string(source, match=match, sheet=score(match))
    assert "&lt;b&gt; made nil." in drawn
    assert "<b>" not in drawn
