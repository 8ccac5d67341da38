import csv
import random
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from scorekeeper.files.writing import export_blank, export_match
from scorekeeper.scoring import PRESETS, parse_match, score
from tests.support.cases import SCORED, by_name
from tests.support.nonsense import LENGTH
from tests.support.random_matches import random_match
from tests.support.sheets import read_all, refusal, sample, totals

FORMULAS = ["=1+1", "+Bob", "-Cat", "@Dan"]
AWKWARD = [
    *FORMULAS,
    *("'=x", "'", '"', 'a "b" c', "a;b", "a,b", "a|b", "(x)", "x: 5", "#1", "#N/A", "\\", "-", "🂡"),
    *("5", "-10", "0", "N", "Nil", "3 + 4", "B3", "Bid", "Total", "Running", "Tricks", "made"),
    *("Ann", "ann", "Ann & Cat", "Ann bid", "Seat 2", "Side 1", "Date", "Start", "off", "שרה"),
    *("Big (made)", "Double nil", "Zoë", "x" * 60),
]


def round_trip(match, kind):
    [found] = read_all(export_match(match, kind).content, rules=None)
    return found


def awkward_match(rng):
    """A random match in which any text may look like something else."""
    match = random_match(rng)
    rules = match["rules"]
    match["players"] = rng.choices(AWKWARD, k=len(match["players"]))
    if "teams" in match:
        match["teams"] = rng.choices([*AWKWARD, *[""] * 9], k=len(match["teams"]))
    adjustments = [each for hand in match["hands"] for each in hand.get("adjustments", [])]
    for each in (rules, *rules["specials"], *rules["penalties"]):
        each["name"] = rng.choice(AWKWARD)
    for each in adjustments:
        each.update(note=rng.choice([*AWKWARD, *[""] * 9]), points=rng.choice([-10, 0, 25]))
    rules["notes"], match["notes"] = ("\n".join(rng.sample(AWKWARD, 2)) for _ in range(2))
    match.update(place=rng.choice(AWKWARD), played_at="2026-12-18T19:30:05Z")
    if match["hands"] and (last := match["hands"][-1]).get("bids") and "tricks" not in last:
        last["bids"] = [[None, *bid[1:]] if isinstance(bid, list) else bid for bid in last["bids"]]
        for special in last.get("specials", []):
            special.pop("made", None)
    return match


def assert_comes_back(match, kind):
    found = round_trip(match, kind)
    assert score(found.match) == score(match)
    assert found.differences == ()
    assert found.match.model_copy(update={"hands": ()}) == match.model_copy(update={"hands": ()})


@pytest.mark.parametrize("make", [random_match, awkward_match])
@pytest.mark.parametrize(("kind", "count"), [("csv", 40), ("xlsx", 6)])
def test_any_match_comes_back_with_the_same_sheet(make, kind, count):
    for seed in range(count * LENGTH):
        assert_comes_back(parse_match(make(random.Random(f"{kind} {seed}"))), kind)


@pytest.mark.parametrize("case", SCORED, ids=by_name)
def test_each_worked_case_comes_back(case):
    assert_comes_back(parse_match(case["match"]), "csv")


def test_a_struck_hand_that_breaks_the_rules_does_not_stop_the_rest():
    broken = {"void": True, "dealer": 9, "bids": [[1, 2, 3], -4, 5], "tricks": [[9]]}
    broken |= {"specials": [{"side": 1, "key": "gone"}], "penalties": [{"side": 7, "key": "x"}]}
    match = parse_match({"hands": [broken, {"bids": [6, 7], "tricks": [8, 5]}]})
    assert [hand.state for hand in score(round_trip(match, "csv").match).hands] == [
        "void",
        "scored",
    ]
    assert totals(round_trip(match, "csv")) == [62, -70]


def test_an_adjustment_of_nothing_comes_back():
    assert_comes_back(parse_match({"hands": [{"adjustments": [{"side": 0, "points": 0}]}]}), "csv")


def formula_match():
    hand = {"bids": [[3, 3], [4, 3]], "tricks": [8, 5]}
    return parse_match({"players": FORMULAS, "place": "=A1", "hands": [hand]})


def test_in_a_workbook_names_stay_text_and_scores_stay_numbers():
    tab = load_workbook(BytesIO(export_match(formula_match(), "xlsx").content)).active
    assert {cell.data_type for row in tab for cell in row} == {"s", "n"}
    assert {"=1+1 bid", "=A1", 62, -70} <= {cell.value for row in tab for cell in row}


def test_in_a_csv_only_numbers_start_like_formulas():
    text = export_match(formula_match(), "csv").content.decode("utf-8-sig")
    cells = [cell for row in csv.reader(StringIO(text)) for cell in row]
    assert {cell for cell in cells if cell.startswith(tuple("=+-@"))} == {"-70"}


def test_an_edited_export_is_scored_afresh():
    content = export_match(formula_match(), "csv").content.replace(b"per_trick=10", b"per_trick=5")
    [found] = read_all(content)
    assert totals(found) == [32, -35]
    assert found.differences


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"limit=10", b"limit=ten", '"bags.limit" in the rules must be a whole number'),
        (b"bags: points=1", b"bags: points 1", "is not a rule such as"),
        (b"Scorekeeper sheet 1", b"Scorekeeper sheet 2", "Upgrade Scorekeeper"),
    ],
)
def test_a_broken_rule_is_refused_with_its_row(old, new, cause):
    content = export_match(formula_match(), "csv").content.replace(old, new)
    row = next(at for at, line in enumerate(content.splitlines(), 1) if new in line)
    assert refusal(content).startswith(f"Row {row}: ")
    assert cause in refusal(content)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_blank_sheet_imports_under_its_own_rules(rules):
    [found] = read_all(export_blank(rules, "csv").content, rules=None)
    assert (found.match.rules, found.match.hands, found.remarks) == (rules, (), ())


def test_a_blank_workbook_that_is_filled_in_is_scored():
    book = load_workbook(BytesIO(export_blank(PRESETS["family"], "xlsx").content))
    for column, name in zip("BDFH", ["Ann", "Bob", "Cat", "Dan"], strict=True):
        book.active[f"{column}1"] = name
    for column, value in zip("BCDEFGHIJ", ["N", 0, 4, 5, 4, 5, 2, 3, "Misdeal (Dan)"], strict=True):
        book.active[f"{column}3"] = value
    book.save(filled := BytesIO())
    [found] = read_all(filled.getvalue(), rules=None)
    assert (found.match.side_names, totals(found)) == (["Ann & Cat", "Bob & Dan"], [141, 12])


def test_an_export_of_the_first_release_has_unnamed_sides_and_todays_defaults():
    [found] = read_all(sample("exported-by-0.1.0.csv"), rules=None)
    assert (found.match.teams, found.match.rules) == ((), PRESETS["family"])
    # From 100: 6 bid and 2 bags, then a nil, 5 bid and a bag. Set on 7, then 7 less a misdeal.
    assert totals(found) == [100 + 62 + 151, -70 + 70 - 50]
    assert (found.differences, found.remarks) == ((), ())
