from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.insight.stats.settling import Staked, Transfer, nets_by_seat, settle
from scorekeeper.scoring import parse_match, score

PEOPLE = list("ABCDEF")
UNNAMED = [f"Player {seat}" for seat in (1, 2, 3, 4)]


def night(*matches):
    """From each match's players, teams and nets."""
    (settlement,) = settle([Staked(at, "$", *each) for at, each in enumerate(matches, 1)])
    return settlement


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
    settlement = night(("ABCDE", [""] * 5, [500, 400, -400, -300, -200]))
    assert settlement.transfers == [
        Transfer("C", "B", 400),
        Transfer("D", "A", 300),
        Transfer("E", "A", 200),
    ]


@given(st.lists(st.integers(-500, 500), min_size=5, max_size=5))
def test_fewer_payments_than_people_square_everyone(five):
    left = dict(zip(PEOPLE, [*five, -sum(five)], strict=True))
    settlement = night((PEOPLE, [""] * 6, list(left.values())))
    for transfer in settlement.transfers:
        assert transfer.cents > 0
        left[transfer.payer] += transfer.cents
        left[transfer.payee] -= transfer.cents
    assert set(left.values()) == {0}
    assert len(settlement.transfers) < len(PEOPLE)


def test_the_odd_cent_falls_to_either_partner_but_stays_put_in_one_match():
    def nets(match_id):
        rules = {"stakes": {"cents": 1, "per_points": 1}}
        facts = {"id": match_id, "rules": rules, "start": [{"score": 3}, {}], "ended": "called"}
        match = parse_match(facts)
        return tuple(nets_by_seat(match, score(match)))

    assert {nets(f"match-{number}") for number in range(20)} == {(2, -2, 1, -1), (1, -1, 2, -2)}
    assert len({nets("match-1") for _ in range(20)}) == 1


def test_odd_cents_do_not_pile_up_over_a_night():
    won = ("ABCD", ["", ""], [13, -13, 12, -12])
    assert dict(night(won).nets) == {"A": 13, "B": -13, "C": 12, "D": -12}
    assert dict(night(*[won] * 4).nets) == {"A": 50, "B": -50, "C": 50, "D": -50}


def test_a_team_of_unnamed_seats_settles_as_one_from_match_to_match():
    settlement = night(
        (UNNAMED, ["Aces", "Kings"], [50, -50, 50, -50]),
        (UNNAMED, ["kings", "Aces"], [15, -15, 15, -15]),
    )
    assert settlement.transfers == [Transfer("Kings", "Aces", 100 - 30)]
    assert not settlement.keeps_seats_apart


def test_a_team_is_not_taken_for_a_player_or_a_rival_of_the_same_name():
    nets = [5, -5, 5, -5]
    named = night((["Ann", "Player 2", "Cat", "Player 4"], ["Aces", "Ann"], nets))
    assert dict(named.nets) == {"Ann": 5, "Cat": 5, "Ann (team)": -10}
    assert named.teams == {"Ann": ["Aces"], "Cat": ["Aces"]}
    assert dict(night((UNNAMED, ["Us", "Us"], nets)).nets) == dict(zip(UNNAMED, nets, strict=True))


def test_unnamed_seats_settle_within_their_own_match():
    settlement = night((UNNAMED[:2], ["", ""], [30, -30]), (UNNAMED[:2], ["", ""], [-30, 30]))
    assert settlement.transfers == [
        Transfer("Player 2 (match 1)", "Player 1 (match 1)", 30),
        Transfer("Player 1 (match 2)", "Player 2 (match 2)", 30),
    ]
    assert settlement.keeps_seats_apart
