import re
from pathlib import Path

import pytest

from scorekeeper import paths
from scorekeeper.settings import VARIABLES, SettingError, data_folder, read_settings

DOCS = Path(__file__).parents[1] / "docs"


def test_every_variable_is_in_the_hosts_manual():
    pages = [*DOCS.glob("hosting*.md"), *DOCS.glob("hosting*/**/*.md")]
    mentioned = re.findall(r"\w+", " ".join(page.read_text("utf-8") for page in pages))
    assert set(VARIABLES) - set(mentioned) == set()


@pytest.mark.parametrize(
    ("name", "spellings", "meant"),
    [
        ("data", [""], paths.DEFAULT_DATA),
        ("secret_key", [" Two Words "], " Two Words "),
        ("daily_backups", ["", " "], 14),
        ("daily_backups", ["0", " Off "], 0),
        ("proxies", ["", " ", "0"], 0),
        ("proxies", ["2", " 02 "], 2),
        ("rate_limit_url", ["", " "], "memory://"),
        ("rate_limit_url", [" redis://:Hush@127.0.0.1 "], "redis://:Hush@127.0.0.1"),
        ("new_clubs", ["", " ", "ON", "true", " Yes", "1"], True),
        ("new_clubs", [" Off ", "FALSE", "no", "0"], False),
    ],
)
def test_each_spelling_is_read_as_it_was_meant(monkeypatch, name, spellings, meant):
    for written in spellings:
        monkeypatch.setenv(f"SCOREKEEPER_{name.upper()}", written)
        assert getattr(read_settings({}), name) == meant


@pytest.mark.parametrize(
    ("name", "written", "advice"),
    [
        ("SCOREKEEPER_DAILY_BACKUPS", "-1", "how many copies to keep, or “off”."),
        ("SCOREKEEPER_PROXIES", "1.0", "a number of proxies, such as 1, not “1.0”."),
        ("SCOREKEEPER_NEW_CLUBS", "of", "on or off, not “of”."),
    ],
)
def test_a_mistyped_value_is_refused_in_one_sentence(monkeypatch, name, written, advice):
    monkeypatch.setenv(name, written)
    with pytest.raises(SettingError) as raised:
        read_settings({})
    assert str(raised.value) == f"{name} must be {advice}"


def test_what_the_caller_chose_wins_over_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("SCOREKEEPER_PROXIES", "mistyped")
    monkeypatch.setenv("SCOREKEEPER_NEW_CLUBS", "on")
    monkeypatch.setenv("SCOREKEEPER_DATA", str(tmp_path / "usual"))
    settings = read_settings({"SCOREKEEPER_PROXIES": 2, "SCOREKEEPER_NEW_CLUBS": False})
    assert (settings.proxies, settings.new_clubs) == (2, False)
    assert (data_folder(None).name, data_folder(tmp_path / "chosen").name) == ("usual", "chosen")


def test_an_env_file_is_not_read(monkeypatch, tmp_path):
    (tmp_path / ".env").write_text("SCOREKEEPER_PROXIES=1\n")
    monkeypatch.chdir(tmp_path)
    assert read_settings({}).proxies == 0


def test_printing_the_settings_shows_no_secret(monkeypatch):
    for name in ("DATABASE_URL", "SECRET_KEY", "RATE_LIMIT_URL"):
        monkeypatch.setenv(f"SCOREKEEPER_{name}", "hush")
    assert "hush" not in repr(read_settings({}))
