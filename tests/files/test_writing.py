from scorekeeper.files.writing import export_match
from scorekeeper.scoring import parse_match


def test_a_downloads_name_is_plain_whatever_the_players_are_called():
    players = ['../Zoë"', "שרה", "C\\t", "D;n"]
    match = parse_match({"players": players, "played_at": "2026-12-18T19:30:00Z"})
    assert export_match(match, "json").name == "spades-2026-12-18-zoe-c-t-v-d-n.json"
