from tests.support.clients import NAMES


def test_what_holds_under_all_rules_is_said_once_and_the_rest_beside_its_rules(member, script):
    hands = [{"points": [62, -70]}, {"bids": [["nil", 4], 8], "tricks": [[0, 5], 8]}]
    match_id = script.create(players=NAMES, rules="standard", hands=hands)["id"]
    above, *rows = member.get(f"/matches/{match_id}/what-if").text.split('class="onward"')

    def row(name):
        return next(each for each in rows if f"<bdi>{name}</bdi>" in each)

    assert "Hand 1 was typed in" in above
    assert "typed in" not in "".join(rows)
    assert "Scored as played: <bdi>nil</bdi>" in row("Cookout")
    assert "40 minutes is left out" in row("Against the clock")
    assert "left out" not in row("Family")
