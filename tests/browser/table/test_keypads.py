import json
import random

from scorekeeper.scoring import PRESETS, parse_match, score
from tests.browser.support.table import load_test_module
from tests.support.random_matches import random_rules


def test_any_keys_under_any_rules_make_hands_that_the_server_accepts(page):
    page.goto("/healthz")
    load_test_module(page, "mashing.js")
    rule_sets = [*PRESETS, *(random_rules(random.Random(seed)) for seed in range(120))]
    for seed, rules in enumerate(rule_sets):
        start = json.dumps(parse_match({"rules": rules}).to_json())
        mash = "([start, seed]) => test.mash(JSON.parse(start), seed)"
        played = json.loads(page.evaluate(mash, [start, seed]))
        assert score(parse_match(played["match"])).to_json() == played["sheet"], f"seed {seed}"
