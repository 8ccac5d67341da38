"""Pages and the JSON API. A view parses, calls one service and renders. Internal."""

import pkgutil
from importlib import import_module

from flask import Flask
from flask_compress import Compress

from scorekeeper.web import access, api, assets, errors, filters, headers, pages


def init_app(app: Flask) -> None:
    Compress(app)
    for part in (assets, filters, headers, access, errors):
        part.init_app(app)
    for package, prefix in ((pages, None), (api, api.PREFIX)):
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            app.register_blueprint(import_module(module.name).blueprint, url_prefix=prefix)
