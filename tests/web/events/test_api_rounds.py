"""A round's rules and clock, and its tables."""

from tests.support.events import ONE_HAND, Run, refusal

KNOCKOUT = {"format": "knockout"}
FIRST = "/stages/0/rounds/1"


def test_a_rounds_rules_reach_its_blank_sheets_until_it_starts(script):
    run = Run(script, 4, KNOCKOUT)

    def target(game_id):
        return run.do(f"/games/{game_id}/match")["match"]["rules"]["end"]["target"]

    def refused(rules, path=FIRST):
        return refusal(run.call("PUT", f"{path}/rules", {"rules": rules}))

    assert target("g1") == 100
    run.do(f"{FIRST}/rules", {"rules": {"end": {"target": 250}}}, "PUT")
    assert (target("g1"), target("g2")) == (250, 250)
    assert refused({"table": {"players": 2, "sides": 2}}) == (422, "other_table")
    assert refused("standard", "/stages/0/rounds/3") == (404, "no_round")
    run.result("g1", 300, 100)
    run.result("g2", 300, 100)
    assert refused(None) == (409, "round_started")
    assert target("g3") == 100


def test_one_clock_runs_every_sheet_of_a_round(script):
    run = Run(script, 4, KNOCKOUT, rules=ONE_HAND | {"end": {"minutes": 30}})

    def clock(game_id):
        return run.do(f"/games/{game_id}/match")["match"].get("clock")

    assert clock("g1") is None
    run.do(f"{FIRST}/clock", {"action": "start"})
    assert clock("g1")["since"]
    assert clock("g2") == clock("g1")
    assert len(run.games("ready")) == 2
    run.do(f"{FIRST}/clock", {"action": "pause"})
    assert clock("g2")["since"] is None
    run.do(f"{FIRST}/clock", {"action": "reset"})
    assert clock("g1") is None
    untimed = Run(script, 2, KNOCKOUT).call("POST", f"{FIRST}/clock", {"action": "start"})
    assert refusal(untimed) == (409, "no_time_limit")


def test_games_move_between_tables_and_follow_their_number(script):
    run = Run(script, 8, KNOCKOUT, tables=2)

    def move(game_id, table):
        return run.call("PUT", f"/games/{game_id}/table", {"table": table})

    def tables(answer):
        return [game["table"] for game in answer.json["games"][:4]]

    run.play("g1", {"points": [10, 20]})
    assert tables(move("g1", 2)) == [2, 1, None, None]
    assert tables(move("g4", 1)) == [2, None, None, 1]
    assert refusal(move("g3", 2)) == (409, "table_in_use")
    assert refusal(move("g3", 3)) == (422, "no_such_table")
    assert refusal(move("g7", 1)) == (409, "game_not_ready")
    assert tables(run.call("PATCH", json={"tables": None})) == [2, 3, 4, 1]
