"""The JavaScript scoring, in a real browser, against the worked cases and against Python."""

import gzip
import json
import random
import sys
import unicodedata

import pytest

from scorekeeper.scoring import ScoringError, parse_match, score, words
from scorekeeper.scoring.model import clean_line
from scorekeeper.scoring.names import clean_name, name_key
from tests.releases.record import RELEASES
from tests.support.cases import REFUSED, SCORED, assert_sheet_says
from tests.support.nonsense import LENGTH
from tests.support.random_matches import random_match


@pytest.fixture
def twin(page):
    """Calls one exported function once for each list of arguments."""
    page.goto("/healthz")

    def call(module, name, calls):
        run = """async ([module, name, calls]) => {
          const exported = (await import(`/static/any/js/scoring/${module}.js`))[name];
          return JSON.stringify(JSON.parse(calls).map((given) => exported(...given)));
        }"""
        return json.loads(page.evaluate(run, [module, name, json.dumps(calls)]))

    return call


def test_the_twin_passes_the_worked_cases(twin):
    matches = [[parse_match(case["match"]).to_json()] for case in SCORED]
    assert twin("check", "firstFault", matches) == [None] * len(SCORED)
    for case, sheet in zip(SCORED, twin("fold", "score", matches), strict=True):
        assert_sheet_says(sheet, case["expect"])


def test_the_twin_refuses_the_same_hands(twin):
    # Rules reach the twin only after the server has read them, so it never refuses those.
    cases = [case for case in REFUSED if case["refused"]["hand"]]
    matches = [
        [parse_match(case["match"] | {"hands": []}).to_json() | {"hands": case["match"]["hands"]}]
        for case in cases
    ]
    faults = twin("check", "firstFault", matches)
    assert [fault["hand"] for fault in faults] == [case["refused"]["hand"] for case in cases]
    for case, fault in zip(cases, faults, strict=True):
        with pytest.raises(ScoringError) as refusal:
            parse_match(case["match"])
        # Only the server reads shapes, so the twin has no such code.
        assert refusal.value.code in (fault["code"], "malformed"), fault["cause"]


def test_both_give_the_same_sheet_for_random_matches(twin):
    matches = [parse_match(random_match(random.Random(seed))) for seed in range(200 * LENGTH)]
    sheets = twin("fold", "score", [[match.to_json()] for match in matches])
    for seed, (match, sheet) in enumerate(zip(matches, sheets, strict=True)):
        assert sheet == score(match).to_json(), f"seed {seed}"


def test_rules_that_lack_later_settings_score_as_with_their_defaults(twin):
    """A phone that has had no signal since an upgrade still holds such rules."""
    archive = gzip.decompress((RELEASES / "0.1.0" / "club.jsonl.gz").read_bytes())
    records = map(json.loads, archive.splitlines())
    stored = [each["match"]["file"]["rules"] for each in records if "match" in each]
    assert stored
    assert not any("words" in rules for rules in stored)
    sent, wanted = [], []
    for seed, rules in enumerate(stored * 20):
        match = parse_match(random_match(random.Random(seed), rules))
        sent.append([match.to_json() | {"rules": rules}])
        wanted.append(score(match).to_json())
    assert twin("fold", "score", sent) == wanted


def test_both_write_money_alike(twin):
    amounts = [[1200, "$"], [5, "€"], [123456750, "kr"], [100, ""]]
    assert twin("words", "money", amounts) == ["$12", "€0.05", "kr 1,234,567.50", "1"]
    assert twin("words", "money", amounts) == [words.money(*amount) for amount in amounts]


def test_both_read_names_alike_in_all_of_unicode(twin, page):
    everything = map(chr, range(sys.maxunicode + 1))
    ours = [each for each in everything if unicodedata.category(each) not in ("Cn", "Co")]
    newer = page.evaluate(
        r"(text) => text.match(/\p{Cn}/gu) ?? []", "".join(filter(str.isprintable, ours))
    )
    known = sorted({*ours, "\ue000", "\ufffe", "\uffff"} - {*newer})
    assert len(known) > 140_000
    # Letters without case (nearly all) go many to a name. The rest are tried at its ends too.
    caseless = "".join(each for each in known if unicodedata.category(each) == "Lo")
    names = [caseless[start : start + 50] for start in range(0, len(caseless), 50)]
    names += [f"{each}A{each}b{each}" for each in known if unicodedata.category(each) != "Lo"]
    names += ["Strauß", "ΟΔΟΣ ΟΔΟΣ", "Zoe\u202e\u0308", "Ann \x00 \t Lee", "Zoe \u0308"]
    names += ["1\ufe0f\u20e3", "👩\u200d🦰\u200b", "🏴\U000e0067\U000e007f", "A\u200b\u200d b"]
    for name, read in (("nameKey", name_key), ("cleanLine", clean_line), ("cleanName", clean_name)):
        its = twin("names", name, [[each] for each in names])
        assert [n for n, answer in zip(names, its, strict=True) if answer != read(n)] == [], name
