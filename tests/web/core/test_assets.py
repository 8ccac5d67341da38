import gzip
import re

from scorekeeper.paths import STATIC
from scorekeeper.web.core import assets


def test_a_file_of_this_release_is_kept_for_good_and_any_other_is_not(stranger):
    current = stranger.get(f"/static/{assets.version()}/js/ui/dom.js")
    assert "immutable" in current.headers["Cache-Control"]
    assert current.mimetype == "text/javascript"
    assert "no-cache" in stranger.get("/static/older/js/ui/dom.js").headers["Cache-Control"]
    assert stranger.get("/static/older/../pyproject.toml").status_code == 404


def test_code_is_sent_zipped_without_comments_and_on_its_own_lines(stranger):
    sent = stranger.get("/static/any/js/sync/outbox.js", headers={"Accept-Encoding": "gzip"})
    served = gzip.decompress(sent.data).decode().splitlines()
    source = (STATIC / "js/sync/outbox.js").read_text().splitlines()
    assert "@param" not in "".join(served)
    assert all(line in ("", written.strip()) for line, written in zip(served, source, strict=True))


def test_no_template_literal_spans_lines_since_serving_strips_indents():
    for name, content in assets.files().items():
        if name.endswith(".js"):
            assert all(line.count(b"`") % 2 == 0 for line in content.splitlines()), name


def test_the_service_worker_keeps_every_file_that_the_offline_pages_load(stranger):
    worker = stranger.get("/service-worker.js").text
    for path in ("/?kept", "/offline", "/offline/page?kept"):
        loaded = re.findall(r'"(/static/[^"]+\.(?:js|css))"', stranger.get(path).text)
        assert loaded
        assert [url for url in loaded if f'"{url}"' not in worker] == []
