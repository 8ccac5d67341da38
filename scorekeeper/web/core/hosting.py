"""What the host has decided for this app, and the proxies that stand in front of it."""

from flask import Flask, current_app
from werkzeug.middleware.proxy_fix import ProxyFix

from scorekeeper.settings import Settings


def hosting() -> Settings:
    settings: Settings = current_app.extensions["settings"]
    return settings


def init_app(app: Flask) -> None:
    if proxies := app.extensions["settings"].proxies:
        # Each proxy appends to the list of addresses, but replaces the scheme and the host.
        fixed = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1)
        app.wsgi_app = fixed  # type: ignore[method-assign]
