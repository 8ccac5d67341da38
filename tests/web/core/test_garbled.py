import pytest
from werkzeug.test import EnvironBuilder, run_wsgi_app

from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()


@pytest.mark.parametrize("path", ["/join", "/api/v1/clubs", "/nothing"])
@pytest.mark.parametrize(
    "garbled",
    [
        {"HTTP_HOST": "a" * 300},
        {"HTTP_HOST": "xn--"},
        {"HTTP_HOST": "xn--a.example"},
        {"QUERY_STRING": "club=\xff"},
        {"HTTP_REFERER": "https://["},
        {"HTTP_REFERER": "https://localhost:99999/"},
    ],
)
def test_a_request_that_cannot_be_read_is_a_400(app, path, garbled):
    environ = EnvironBuilder(path, "https://localhost", method="POST").get_environ() | garbled
    body, status, _ = run_wsgi_app(app, environ, buffered=True)
    assert status.startswith("400")
    assert b"cannot be read" in b"".join(body)


def test_a_host_with_an_international_name_is_served(stranger):
    assert stranger.get("/join", headers={"Host": "xn--bcher-kva.example"}).status_code == 200
