from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.insight.stats.settling import Transfer, nets_by_seat, settle
from scorekeeper.scoring import parse_match, score

PEOPLE = list("ABCDEF")


def test_a_sides_money_is_split_evenly_to_the_cent():
    match = parse_match(
        {
            "rules": {"preset": "six_player", "stakes": {"cents": 1, "per_points": 1}},
            "start": [{"score": 10}, {"score": 7}, {"score": 5}],
            "ended": "called",
        }
    )
    # The winners get 3 + 5 cents, which is 4 each although both payments are odd.
    assert nets_by_seat(match, score(match)) == [4, -2, -3, 4, -1, -2]


def test_a_debt_that_equals_a_claim_is_one_payment():
    (settlement,) = settle([("$", "ABCDE", [500, 400, -400, -300, -200])])
    assert settlement.transfers == [
        Transfer("C", "B", 400),
        Transfer("D", "A", 300),
        Transfer("E", "A", 200),
    ]


@given(st.lists(st.integers(-500, 500), min_size=5, max_size=5))
def test_fewer_payments_than_people_square_everyone(five):
    left = dict(zip(PEOPLE, [*five, -sum(five)], strict=True))
    (settlement,) = settle([("$", PEOPLE, list(left.values()))])
    for transfer in settlement.transfers:
        assert transfer.cents > 0
        left[transfer.payer] += transfer.cents
        left[transfer.payee] -= transfer.cents
    assert set(left.values()) == {0}
    assert len(settlement.transfers) < len(PEOPLE)
