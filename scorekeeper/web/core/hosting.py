"""What the host decides. Each setting is read from the app's config, or else the environment."""

import os
from dataclasses import dataclass

from flask import Flask, current_app
from werkzeug.middleware.proxy_fix import ProxyFix

_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


class SettingError(ValueError):
    """A setting that cannot be read. Guessing what was meant could leave the server open."""


@dataclass(frozen=True, slots=True)
class Hosting:
    proxies: int
    rate_limit_url: str
    new_clubs: bool


def hosting() -> Hosting:
    chosen: Hosting = current_app.extensions["hosting"]
    return chosen


def init_app(app: Flask) -> None:
    chosen = app.extensions["hosting"] = _read(app)
    if chosen.proxies:
        # Each proxy appends to the list of addresses, but replaces the scheme and the host.
        fixed = ProxyFix(app.wsgi_app, x_for=chosen.proxies, x_proto=1, x_host=1)
        app.wsgi_app = fixed  # type: ignore[method-assign]


def _read(app: Flask) -> Hosting:
    def written(name: str, default: str) -> str:
        return str(app.config.get(name, os.environ.get(name, ""))).strip() or default

    proxies = written("SCOREKEEPER_PROXIES", "0")
    if not proxies.isdecimal():
        raise SettingError(
            f"SCOREKEEPER_PROXIES must be a number of proxies, such as 1, not “{proxies}”."
        )
    new_clubs = written("SCOREKEEPER_NEW_CLUBS", "on").lower()
    if new_clubs not in _SWITCH:
        raise SettingError(f"SCOREKEEPER_NEW_CLUBS must be on or off, not “{new_clubs}”.")
    url = written("SCOREKEEPER_RATE_LIMIT_URL", "memory://")
    return Hosting(int(proxies), url, _SWITCH[new_clubs])
