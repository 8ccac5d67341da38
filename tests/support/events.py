"""Running an event through the API."""

WON = {"bids": [[5, 5], [1, 2]], "tricks": [10, 3]}  # 100 to 30
LOST = {"bids": [[1, 2], [5, 5]], "tricks": [3, 10]}
ONE_HAND = {"preset": "family", "end": {"target": 100}}


def pairs(count):
    return [{"players": [f"Ann {n}", f"Bob {n}"]} for n in range(count)]


def singles(count):
    return [{"players": [f"Cat {n}"]} for n in range(count)]


class Run:
    """One event, which one hand decides each game of."""

    def __init__(self, script, entrants, *stages, **more):
        plan = {"name": "Spring Cup", "rules": ONE_HAND, "stages": list(stages)} | more
        plan["entrants"] = pairs(entrants) if isinstance(entrants, int) else entrants
        made = script.post("/events", plan)
        assert made.status_code == 201, made.json
        self.script, self.made, self.id = script, made.json, made.json["id"]

    def call(self, method, path="", json=None):
        return self.script.call(method, f"/events/{self.id}{path}", json=json)

    def do(self, path, json=None, method="POST"):
        answer = self.call(method, path, json)
        assert answer.status_code == 200, answer.json
        return answer.json

    @property
    def view(self):
        return self.do("", method="GET")

    def games(self, state):
        return [game for game in self.view["games"] if game["state"] == state]

    def game(self, game_id):
        return next(game for game in self.view["games"] if game["id"] == game_id)

    def result(self, game_id, *scores, **more):
        slip = {"scores": list(scores)} if scores else {}
        return self.call("POST", f"/games/{game_id}/result", slip | more)

    def play(self, game_id, hand=WON):
        """Gives the match's id."""
        match_id = self.do(f"/games/{game_id}/match")["id"]
        answer = self.script.change(match_id, hand=1, now=hand)
        assert answer.status_code == 200, answer.json
        return match_id


def refusal(answer):
    return answer.status_code, answer.json.get("code")


def counted(script):
    """The totals of each match that the club's history has as finished."""
    return sorted(each["totals"] for each in script.get("/matches?state=finished").json["matches"])


def wins(script):
    """By player, as the club's statistics have them."""
    return {
        row["name"]: row["wins"] for row in script.get("/players").json["players"] if row["wins"]
    }
