import gzip
import json
import re
from datetime import UTC
from types import SimpleNamespace

import jsonschema_rs
import pytest
import schemathesis

from scorekeeper.scoring import PRESETS
from scorekeeper.web.history.filter_forms import FilterForm, PeriodForm
from tests.support.clients import NAMES, Script
from tests.support.events import SPRING, SPRING_CALLS, WON, pairs
from tests.support.furnished import NIGHT, Furnished, routes
from tests.support.shared_app import one_app_for_the_module
from tests.support.table_links import token_of

app = one_app_for_the_module()


@pytest.fixture(scope="module")
def document(app):
    return app.test_client().get("/api/v1/openapi.json").json


def operations(document):
    return {
        (method.upper(), path): operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def closed(schema):
    """The document lets answers gain keys. Here, one that it does not list is a fault."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: closed(value) for key, value in schema.items()}
    return {"additionalProperties": False} | inner if "properties" in schema else inner


class Checker:
    """Holds each request and its answer to the document, and notes what was seen."""

    def __init__(self, document):
        self.operations, self.seen = operations(document), set()
        self.components = closed(document["components"])

    def faults(self, schema, value):
        whole = schema | {"components": self.components}
        validator = jsonschema_rs.Draft202012Validator(whole, validate_formats=True)
        return [str(error) for error in validator.iter_errors(value)]

    def __call__(self, answer, status, sent=None):
        request = answer.request
        assert answer.status_code == status, (request.path, answer.text)
        ((line, operation),) = (
            (line, each)
            for line, each in self.operations.items()
            if line[0] == request.method
            and re.fullmatch(re.sub(r"\{\w+\}", "[^/~]+", line[1]), request.path)
        )
        assert set(request.args) <= {each["name"] for each in operation["parameters"]}
        if sent is not None and status < 300:
            takes = operation["requestBody"]["content"]["application/json"]["schema"]
            assert self.faults(takes, sent) == [], line
        content = operation["responses"][str(status)].get("content", {})
        assert answer.mimetype in content if answer.data else not content, line
        if schema := content.get(answer.mimetype, {}).get("schema"):
            assert self.faults(schema, answer.json) == [], line
        assert status < 400 or answer.json["code"], line
        self.seen.add((line, status))
        return answer


def test_it_is_valid_openapi_that_refers_to_nothing_outside_itself(document):
    schemathesis.openapi.from_dict(document).validate()
    named = {f"#/components/schemas/{name}" for name in document["components"]["schemas"]}
    assert set(re.findall(r'"\$ref": "([^"]+)"', json.dumps(document))) == named


def test_it_lists_every_route_of_the_api_and_no_other(app, document):
    served = {
        (method, re.sub("<[^>]+>", "{}", rule.rule))
        for method, rule in routes(app)
        if rule.rule.startswith("/api/")
    }
    listed = {(method, re.sub(r"\{\w+\}", "{}", path)) for method, path in operations(document)}
    assert listed == served


@pytest.mark.parametrize(("path", "form"), [("matches", FilterForm), ("players", PeriodForm)])
def test_it_lists_every_filter_that_a_form_reads(app, document, path, form):
    with app.test_request_context():
        read = {field.name for field in form(UTC)}
    listed = {each["name"] for each in document["paths"][f"/api/v1/{path}"]["get"]["parameters"]}
    assert listed - {"tz", "club", "cursor"} == read


def test_who_may_make_a_call_is_what_its_view_needs(document):
    security = {each["operationId"]: each["security"] for each in operations(document).values()}
    assert security["createClub"] == security["watchMatch"] == []
    assert security["getMatch"] == [{"token": []}, {"device": []}]
    assert security["createMatch"] == [{"token": []}, {"device": [], "csrf": []}]


def test_a_key_that_is_missing_or_unlisted_is_noticed(document):
    faults, schema = Checker(document).faults, {"$ref": "#/components/schemas/Poll"}
    assert faults(schema, {"revision": 1, "rematch": None}) == []
    assert faults(schema, {"revision": 1})
    assert faults(schema, {"revision": 1, "rematch": None, "more": 1})


def test_a_log_from_an_archive_may_name_any_field(app, document):
    first, second = Script(app), Script(app)
    match_id = first.create()["id"]
    first.change(match_id, field="place", was="", now="Porch")
    archive = gzip.decompress(first.get("/archive", buffered=True).data)
    edited, count = re.subn(rb'"field": ?"place"', b'"field":"table_cloth"', archive)
    assert count == 1
    assert second.call("POST", "/archive", data=gzip.compress(edited)).status_code == 200
    log = Checker(document)(second.get(f"/matches/{match_id}/log"), 200).json
    assert [entry["field"] for entry in log["entries"]] == ["table_cloth"]


def test_every_call_refuses_with_a_code(app, document):
    check, club = Checker(document), Furnished(app)
    assert document["components"]["schemas"]["Error"]["required"] == ["error", "code"]
    for (method, path), operation in check.operations.items():
        path = re.sub(r"\{(entrant|stage|number)\}", "1", path)
        path = re.sub(r"\{\w+\}", "json", path)
        if "401" in operation["responses"]:
            headers = {"Authorization": "Bearer revoked"}
            answer = app.test_client().open(path, method=method, headers=headers)
            assert check(answer, 401).json["code"] == "not_signed_in"
        if "404" in operation["responses"] and "/json" in path:
            answer = club.script.call(method, path.removeprefix("/api/v1"), json={})
            is_by_card = "/t/" in path or "~" in path
            code = "link_replaced" if is_by_card else "not_found"
            assert check(answer, 404).json["code"] == code
    assert club.script.call("PUT", "/matches").json["code"] == "wrong_method"


def test_every_call_answers_as_it_says(app, document, stranger):
    check, club = Checker(document), Furnished(app)

    def call(method, path, status=200, sent=None, **options):
        options |= {} if sent is None else {"json": sent}
        return check(club.script.call(method, path, buffered=True, **options), status, sent)

    call("GET", "/openapi.json")
    call("GET", "/csrf")
    call("POST", "/clubs", 201, {"name": "Work"})
    call("POST", "/clubs", 422, {"name": 1})
    (example,) = document["components"]["schemas"]["MatchFile"]["examples"]
    call("POST", "/matches", 201, example)
    for preset in PRESETS:
        call("POST", "/matches", 201, {"rules": {"preset": preset, "end": {"target": 50}}})
    call("POST", "/matches", 400, data="{")
    call("POST", "/matches", 413, data=" " * 3_000_000)
    call("POST", "/matches", 422, {"hands": [{"bids": [99, 1]}]})
    check(stranger.client.post("/api/v1/matches", json={}), 401)
    check(club.member.client.post("/api/v1/matches", json={}), 400)

    changes = f"/matches/{club.script.create(rules='standard')['id']}/changes"
    (example,) = document["components"]["schemas"]["Change"]["examples"]
    call("POST", changes, 200, example)
    assert call("POST", changes, 200, example | {"id": "a"}).json["unchanged"]
    call("POST", changes, 409, {"id": "b", "hand": 1, "now": {"bids": [4, 7]}})
    call("POST", changes, 422, {"id": "c", "hand": 1, "now": {"bids": [99, 7]}})
    call("POST", changes, 422, {})

    for view in (club.finished, club.playing):
        match = f"/matches/{view['id']}"
        token = call("POST", f"{match}/watch-link").json["watch_url"].rsplit("/", 1)[1]
        for part in ("", "/revision", "/log", "/export.json", "/export.csv", "/export.xlsx"):
            call("GET", match + part)
        call("GET", f"/watch/{token}")
        call("GET", f"/watch/{token}/revision")
        call("GET", f"/watch/{token}/stream")
        call("GET", f"{match}/stream")
        call("DELETE", match)
        call("GET", match, 404)
        call("POST", f"{match}/restore")
        assert call("GET", f"{match}/log").json["entries"][-1]["field"] == "deleted"
        assert call("GET", f"{match}/revision?known=0").json["match"]

    call("GET", f"{club.tv_path}/revision")
    call("GET", f"{club.tv_path}/stream")
    assert call("GET", f"/losses?held={club.id}/never-here/").json["losses"]
    call("GET", "/losses?held=half", 422)

    period = f"from={NIGHT}&to={NIGHT}&tz=UTC"
    assert call("GET", f"/matches?player=Ann&partner=Cat&state=finished&{period}").json["matches"]
    call("GET", "/matches")
    call("GET", "/matches?cursor=x", 422)
    board = call("GET", f"/players?{period}").json
    for who in board["players"] + board["partnerships"]:
        call("GET", f"/players/{who['id']}")
    assert call("GET", "/records").json
    assert call("GET", f"/nights/{NIGHT}").json["settlements"][0]["payments"]

    call("GET", "/rule-sets")
    own = "/rule-sets/" + call("POST", "/rule-sets", 201, {"name": "Gran’s"}).json["key"]
    call("GET", own)
    call("PUT", own, 200, "family")
    call("PATCH", own, 200, {"end": {"target": 300}})
    call("PUT", f"{own}/default")
    call("DELETE", f"{own}/default")
    call("DELETE", own, 204)
    call("DELETE", "/rule-sets/family", 422)
    call("POST", "/events", 201, SPRING)
    call("POST", "/events/spring/next", 409)
    for method, path, sent in SPRING_CALLS:
        event = call(method, f"/events/spring{path}", 200, sent).json
    room = "/room/" + event["watch_url"].rsplit("/", 1)[1]
    call("GET", room)
    for followed in (room, "/events/spring"):
        call("GET", f"{followed}/revision")
        call("GET", f"{followed}/stream")

    first = "/matches/" + club.script.create(hands=[WON], ended="called", players=NAMES)["id"]
    call("POST", f"{first}/next-up", 200, {"waiting": pairs(1)})
    for part in ("/event", "/chances", "/chances/now"):
        call("GET", first + part)
    night = next(each for each in call("GET", "/events").json["events"] if each["id"] != "spring")
    call("GET", f"/events/{night['id']}{first}")
    call("POST", f"/events/{night['id']}/queue", 200, {"waiting": pairs(2)[1:]})
    call("POST", f"/events/{night['id']}/queue/leave", 200, {"entrant": 3})
    call("POST", f"/events/{night['id']}/tables/1/match")
    token = token_of(app, SimpleNamespace(**night))
    linked = f"/matches/{call('POST', f'/t/{token}/match').json['view']['id']}~{token}"
    call("POST", f"{linked}/changes", 200, example)
    call("POST", f"{linked}/late", 200, {"changes": [example]})
    for part in ("", "/revision", "/stream", "/event", "/chances/now"):
        call("GET", linked + part)

    call("POST", "/archive", data=call("GET", "/archive").data)
    call("POST", "/archive", 422, data="{}")

    succeeded = {line for line, status in check.seen if status < 300}
    assert succeeded == set(check.operations)
