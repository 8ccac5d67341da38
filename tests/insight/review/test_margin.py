from random import Random

from scorekeeper.insight.review.margin import margins
from scorekeeper.scoring import parse_match, score
from tests.support.random_matches import random_match
from tests.support.season import MATCHES, RULES


def test_each_source_has_both_sides_points():
    match = parse_match({"rules": RULES, **MATCHES["second"]})
    [margin] = margins(match, score(match))
    assert (margin.side, margin.rival, margin.points) == (1, 0, 252 + 149)
    assert [(each.name, each.own, each.rivals) for each in margin.sources] == [
        ("Bids made", 50, 20),
        ("Sets", 0, -70),
        ("Nils", 0, -100),
        ("Bags", 2, 1),
        ("Specials", 200, 0),
    ]


def test_the_sources_add_up_to_every_total_under_any_rules():
    rng, sources, sizes = Random(17), set(), set()
    for _ in range(300):
        written = random_match(rng)
        written["rules"]["words"] = {}
        match = parse_match(written)
        sheet = score(match)
        found = margins(match, sheet)
        assert sorted([found[0].side, *(each.rival for each in found)]) == [
            *range(len(sheet.totals))
        ]
        for margin in found:
            assert sum(each.own for each in margin.sources) == sheet.totals[margin.side]
            assert sum(each.rivals for each in margin.sources) == sheet.totals[margin.rival]
            assert sum(each.gap for each in margin.sources) == margin.points
            sources |= {each.name for each in margin.sources}
        sizes.add(len(sheet.totals))
    assert (len(sources), sizes) == (11, {2, 3, 4, 5, 6})
