import gzip
import re

import pytest

from scorekeeper.web.core import assets
from scripts import bundler

SCRIPT = "dist/js/page/main.js"


def test_a_file_of_this_release_is_kept_for_good(stranger):
    current = stranger.get(f"/static/{assets.version()}/{SCRIPT}")
    assert "immutable" in current.headers["Cache-Control"]
    assert current.headers["X-Content-Type-Options"] == "nosniff"
    assert current.mimetype == "text/javascript"


def test_a_tab_from_before_an_upgrade_gets_the_new_file_but_does_not_keep_it(stranger):
    older = stranger.get(f"/static/older/{SCRIPT}")
    assert older.text == assets.built("js/page/main.js")
    assert "no-cache" in older.headers["Cache-Control"]


@pytest.mark.parametrize("name", ["../pyproject.toml", "dist", "dist/js/none.js", "♠"])
def test_nothing_else_is_served(stranger, name):
    assert stranger.get(f"/static/older/{name}").status_code == 404


def test_code_is_sent_as_it_was_zipped_ahead_of_time(stranger):
    sent = stranger.get(f"/static/any/{SCRIPT}", headers={"Accept-Encoding": "gzip, br"})
    assert sent.data == (bundler.DIST / "js/page/main.js.gz").read_bytes()
    assert gzip.decompress(sent.data).decode() == assets.built("js/page/main.js")
    assert sent.headers["Content-Encoding"] == "gzip"


def test_a_page_cannot_name_a_script_that_is_not_bundled():
    with pytest.raises(LookupError, match=r"build\.js"):
        assets.asset("js/ui/dom.js")


def test_a_changed_source_makes_the_bundle_stale(tmp_path, monkeypatch):
    monkeypatch.setattr(bundler, "ROOT", tmp_path)
    monkeypatch.setattr(bundler, "DIST", tmp_path)
    source = tmp_path / "static/js/ui/dom.js"
    source.parent.mkdir(parents=True)
    source.write_text("one")
    (tmp_path / bundler.STAMP).write_bytes(bundler.stamp())
    assert not bundler.is_stale()
    source.write_text("two")
    assert bundler.is_stale()


def test_the_service_worker_keeps_every_file_that_the_offline_pages_load(stranger):
    worker = stranger.get("/service-worker.js").text
    for path in ("/?kept", "/offline", "/offline/page?kept"):
        loaded = re.findall(r'"(/static/[^"]+\.(?:js|css))"', stranger.get(path).text)
        assert loaded
        loaded += [
            f"/static/{assets.version()}/dist/js/table/{later}.js"
            for later in ("rare-dialogs", "clock")
        ]
        assert [url for url in loaded if f'"{url}"' not in worker] == []


def test_the_display_face_is_small_kept_offline_and_served_with_its_licence(stranger):
    address = re.search(r'data-face="([^"]+)"', stranger.get("/offline").text)[1]
    face = stranger.get(address)
    assert face.mimetype == "font/woff2"
    assert len(face.data) <= 20_000
    assert address in stranger.get("/service-worker.js").text
    assert "Open Font License" in stranger.get("/static/any/fonts/OFL.txt").text


def test_a_page_cannot_name_an_icon_that_is_not_listed():
    with pytest.raises(LookupError, match=r"icons\.js"):
        assets.icon_shapes("unicorn")
