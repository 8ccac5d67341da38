import pytest

from tests.support.sheets import PLAYERS, SIDES, csv, read, read_all, refusal, sample, totals

NAMES = ("Ann", "Bob", "Cat", "Dan")
# Ann & Cat bid 6 and take 7; Bob & Dan bid 7 and take 6.
HAND, POINTS = "3,4,3,3,3,3,4,3", [61, -70]


@pytest.mark.parametrize(
    ("name", "rules", "expected"),
    [
        ("players.csv", "family", [324, 3]),
        ("teams.csv", "family", [312, -230]),
        ("five.tsv", "five_player", [140, -30, 232, -10, 32]),
    ],
)
def test_the_samples_score_right_with_nothing_to_report(name, rules, expected):
    [found] = read_all(sample(name), rules)
    assert totals(found) == expected
    assert found.differences == found.remarks == ()


@pytest.mark.parametrize(
    ("bid", "tricks"),
    [
        ("{} BID", "{} TRICKS"),
        ("  {}  bid ", " {} books"),
        ("Bid {}", "Taken {}"),
        ("{}'s bid", "{}’s made"),
        ("{}_bid", "{}_got"),
        ("{}Bid", "{}Won"),
        ("Bid ({})", "Tricks won ({})"),
        ("{} - Bid", "{}: books taken"),
        ("{} (bid)", "{} (tricks)"),
    ],
)
def test_headings_are_read_however_they_are_put(bid, tricks):
    header = ",".join(form.format(name) for name in NAMES for form in (bid, tricks))
    found = read(header, HAND)
    assert (found.match.players, totals(found)) == (NAMES, POINTS)


@pytest.mark.parametrize(
    "lines",
    [
        (",Ann,,Bob,,Cat,,Dan,", "Hand" + ",Bid,Tricks" * 4, f"1,{HAND}"),
        ("Hand,Ann,Ann,Bob,Bob,Cat,Cat,Dan,Dan", ",Bid,Tricks" * 4, f"1,{HAND}"),
        ("Players,,Ann,,Bob,,Cat,,Dan", "#" + ",Bid,Tricks" * 4, f"1,{HAND}"),
        ("Hand,Bids,,,,Tricks,,,", ",Ann,Bob,Cat,Dan" * 2, "1,3,3,3,4,4,3,3,3"),
        ("Players,Ann,Bob,Cat,Dan", "", "Bid,Tricks," * 4, HAND),
        ("Ann & Cat bid,Ann & Cat won,Bob and Dan bid,Bob and Dan won", "6,7,7,6"),
        ("Us bid,Them bid,Ann won,Bob won,Cat won,Dan won", "6,7,4,3,3,3"),
        ("sep=;", PLAYERS.replace(",", ";"), "1;" + HAND.replace(",", ";")),
        (f"|{PLAYERS}|".replace(",", " | "), "|---" * 9 + "|", f"|1,{HAND}|".replace(",", " | ")),
    ],
)
def test_names_are_found_in_each_layout(lines):
    found = read(*lines)
    assert (found.match.players, totals(found), found.remarks) == (NAMES, POINTS, ())


TOGETHER = "Ann bid,Ann won,Cat bid,Cat won,Bob bid,Bob won,Dan bid,Dan won"
TOGETHER_HAND = "3,4,3,3,3,3,4,3"


@pytest.mark.parametrize(
    "lines",
    [
        ("Friday: Ann and Cat vs. Bob and Dan", TOGETHER, TOGETHER_HAND),
        ("Teams,Ann & Cat,Bob & Dan", TOGETHER, TOGETHER_HAND),
        (f"{TOGETHER},Ann & Cat total,Bob & Dan total", TOGETHER_HAND),
        ("Ann bid,Cat bid,Us won,Bob bid,Dan bid,Them won", "3,3,7,3,4,6"),
        ("Us,,,,Them", "Ann,,Cat,,Bob,,Dan", "Bid,Won," * 4, TOGETHER_HAND),
        ("Ann,,Cat,,,Bob,,Dan", "Bid,Won,Bid,Won,Score," * 2, "3,4,3,3,61,3,3,4,3,-70"),
    ],
)
def test_partners_who_are_shown_side_by_side_stay_partners(lines):
    found = read(*lines)
    assert (found.match.players, totals(found), found.differences) == (NAMES, POINTS, ())
    assert found.remarks == (
        "The sheet lists partners together, so it was read as Ann & Cat against Bob & Dan.",
    )


def test_columns_with_no_names_go_by_their_order():
    assert totals(read("Bid,Tricks,Bid,Tricks", "6,7,7,6")) == POINTS
    assert totals(read("Bid 1,Bid 2,Tricks 1,Tricks 2", "6,7,7,6")) == POINTS


def test_totals_beside_the_players_columns_name_the_sides():
    found = read(f"{PLAYERS},Us total,Them total,Total bid", f"1,{HAND},61,-70,13")
    assert (found.match.teams, found.checked, found.differences) == (("Us", "Them"), 2, ())


def test_every_column_is_accounted_for():
    found = read(f"{SIDES},Us score,Weather", "1,6,7,7,6,61,Rain,stray")
    assert [column.meaning for column in found.columns] == [
        "the hand’s number",
        *("bid of Us", "tricks of Us", "bid of Them", "tricks of Them"),
        "points of Us, only checked",
        *(None, None),
    ]
    assert found.remarks == ("Column G, “Weather”, was not read.", "Column H was not read.")


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        (PLAYERS.replace(",Dan tricks", ""), "Row 1: there is no tricks column for Dan."),
        (PLAYERS.replace("Dan tricks", "Don tricks"), "“Don” is not one of this sheet’s players"),
        (f"{SIDES},Us bid", "columns B and F both mean “Us bid”"),
        (f"{PLAYERS},Eve bid,Eve tricks", "choose rules that fit, such as “Five players”"),
        (f"{PLAYERS},Ann & Bob total,Ann & Dan total", "“Ann & Bob” are not partners here"),
        ("Hand,Us bid,Them bid", "Row 1: the header has no tricks columns"),
        ("Hand,Us,Them", "No header with hands under it was found"),
    ],
)
def test_a_header_that_cannot_be_trusted_is_refused_with_the_cause(header, cause):
    assert cause in refusal(csv(header, f"1,{HAND}"))
