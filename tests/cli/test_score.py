import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.files.writing import export_match
from scorekeeper.scoring import parse_match
from tests.support.archives import HAND, MOMENT, archive_of, match_line
from tests.support.sheets import SAMPLES, SIDES, csv

MATCH = {"players": ["Ann", "Bob", "Cat", "Dan"], "hands": [HAND]}


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return save


def run(*arguments):
    return CliRunner().invoke(main, ["score", *map(str, arguments)], catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("name", "said"),
    [("Gran’s", "Gran’s rules"), ("Our rules", "Our rules"), ("House Rules 2", "House Rules 2")],
)
def test_a_name_that_says_rules_is_not_followed_by_the_word(saved, name, said):
    assert f"{said}: " in run(saved("match.json", MATCH | {"rules": {"name": name}})).stdout


def test_a_sheet_is_printed_for_people(saved):
    result = run(saved("match.json", MATCH))
    assert result.exit_code == 0
    assert "Ann & Cat: Bid 6, took 8 (+60); 2 bags (+2)" in result.stdout
    assert "-70  Bob & Dan, 0 bags" in result.stdout


def test_json_is_one_line_for_each_file_in_order_and_a_refusal_exits_1(saved):
    names = ("players.csv", "wrong-sum.csv", "missing.csv", "teams.csv")
    result = run("--json", "--rules", "family", *(SAMPLES / name for name in names))
    players, wrong, missing, teams = lines(result)
    assert (players["totals"], teams["totals"]) == ([324, 3], [312, -230])
    assert wrong == {"error": "Hand 2 (row 3): the tricks add up to 12, but a hand has 13."}
    assert missing["error"].startswith("The file cannot be read")
    assert result.exit_code == 1


def test_a_refusal_for_people_goes_to_standard_error():
    result = run(SAMPLES / "wrong-sum.csv")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "wrong-sum.csv: Hand 2 (row 3)" in result.stderr


def test_rules_can_come_from_a_file(saved):
    rules = saved("ours.json", {"preset": "family", "contract": {"per_trick": 5}})
    [sheet] = lines(run("--json", "--rules", rules, saved("s.csv", csv(SIDES, "1,6,8,7,5"))))
    assert sheet["totals"] == [32, -35]


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_an_export_keeps_its_own_rules(saved, kind):
    match = parse_match(MATCH | {"rules": "beginner"})
    path = saved(f"match.{kind}", export_match(match, kind).content)
    assert lines(run("--json", path))[0]["totals"] == [62, 0]
    assert lines(run("--json", "--rules", "family", path))[0]["totals"] == [62, 0]
    assert "--rules was not used" in run("--rules", "family", path).stdout


def test_unknown_or_broken_rules_are_a_usage_error(saved):
    for rules, cause in (("famly", "five_player"), (saved("r.json", {"bag": 1}), '"bags"')):
        result = run("--rules", rules, SAMPLES / "players.csv")
        assert result.exit_code == 2
        assert cause in result.stderr


def test_a_difference_is_reported_but_is_no_refusal(saved):
    path = saved("s.csv", csv(f"{SIDES},Us total", "1,6,8,7,5,80"))
    assert "Note: Hand 1 (row 2): “Us total” says “80”" in run(path).stdout
    result = run("--json", path)
    assert (result.exit_code, len(lines(result)[0]["differences"])) == (0, 1)


def test_an_archive_gives_its_matches_but_not_the_deleted(saved):
    content = archive_of(match_line("a"), match_line("b", deleted_at=MOMENT), match_line("c"))
    [line] = lines(run("--json", saved("club.jsonl.gz", content)))
    assert [(each["where"], each["totals"]) for each in line["matches"]] == [
        ("match a", [62, -70]),
        ("match c", [62, -70]),
    ]


def test_a_file_cannot_send_codes_to_the_terminal(saved):
    path = saved("s.csv", csv(SIDES.replace("Us", "U\x1b[2Js"), "1,6,8,7,5", "\x1b]0;title\x07"))
    result = CliRunner().invoke(main, ["score", str(path)], color=True)
    assert "was not read" in result.output
    assert not {"\x1b", "\x07"} & set(result.output)


def test_scoring_a_csv_loads_neither_the_server_nor_the_xlsx_library():
    command = [sys.executable, "-X", "importtime", "-m", "scorekeeper", "score"]
    ran = subprocess.run([*command, SAMPLES / "players.csv"], capture_output=True, check=True)
    assert b"pydantic" in ran.stderr
    unwanted = (b"flask", b"sqlalchemy", b"openpyxl", b" numpy")
    assert not any(name in ran.stderr for name in unwanted)


def test_a_match_for_stakes_says_when_nothing_is_owed(saved):
    close = {"start": [{"score": 9}, {}], "ended": "called"}
    for per_points, last_line in ((10, "Nothing is owed."), (9, "$0.25.")):
        rules = {"stakes": {"cents": 25, "per_points": per_points}}
        assert run(saved("match.json", close | {"rules": rules})).stdout.strip().endswith(last_line)


def test_a_sheet_is_printed_in_the_tables_words_with_typed_and_last_hands_marked(saved):
    hands = [HAND, {"points": [5, -10], "last": True}]
    match = {"rules": {"words": {"bag": "sandbag"}}, "teams": ["Us", "Bag Ladies"], "hands": hands}
    path = saved("match.json", match)
    printed = run(path).stdout
    assert "Hand 2, dealt by Player 1, marked as the last" in printed
    assert "-10 →    -80  Bag Ladies: Typed score (-10)" in printed
    assert "67  Us, 2 sandbags" in printed
    [sheet] = lines(run("--json", path))
    assert (sheet["bags"], sheet["result"]["reason"]) == ([2, 0], "time")


def test_a_file_for_each_side_is_scored_as_one_match(saved):
    files = saved("us.csv", csv("Bid,Tricks", "6,7")), saved("them.csv", csv("Bid,Tricks", "6,6"))
    assert json.loads(run("--json", *files).stdout)["totals"] == [61, 60]
