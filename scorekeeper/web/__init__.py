"""Pages and the JSON API. A view parses, calls one service and renders. Internal."""

import pkgutil
from importlib import import_module

from flask import Flask
from flask_compress import Compress

from scorekeeper.web import (
    access,
    api,
    assets,
    errors,
    filters,
    garbled,
    headers,
    hosting,
    logs,
    new_clubs,
    pages,
    quick_polls,
    rate_limits,
    uploads,
)


def init_app(app: Flask) -> None:
    Compress(app)
    guards = (hosting, logs, garbled, rate_limits, new_clubs, uploads, headers, access)
    for part in (assets, filters, *guards, errors, quick_polls):
        part.init_app(app)
    for package, prefix in ((pages, None), (api, api.PREFIX)):
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            app.register_blueprint(import_module(module.name).blueprint, url_prefix=prefix)
