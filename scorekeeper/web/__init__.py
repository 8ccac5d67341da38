"""Pages and the JSON API. A view parses, calls one service and renders. Internal.

A module that has a ``blueprint`` is registered by being in this package.
"""

import pkgutil
from importlib import import_module

from flask import Flask
from flask_compress import Compress

from scorekeeper.web.core import (
    access,
    answers,
    assets,
    club_links,
    errors,
    hosting,
    template_filters,
)
from scorekeeper.web.core.guards import (
    garbled,
    headers,
    log_redaction,
    new_clubs,
    rate_limits,
    uploads,
)


def init_app(app: Flask) -> None:
    Compress(app)
    guards = (log_redaction, garbled, rate_limits, new_clubs, uploads, headers)
    # The guards read the host's settings, and look at a request before access does.
    for part in (answers, assets, template_filters, club_links, hosting, *guards, access, errors):
        part.init_app(app)
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        if blueprint := getattr(import_module(module.name), "blueprint", None):
            app.register_blueprint(blueprint)
