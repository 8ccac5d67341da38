"""Where the app's own files and the user's data live."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
MANUAL = _ROOT / "docs" / "playing"
DEFAULT_DATA = (
    _ROOT / "instance"
    if _IN_CHECKOUT
    else platformdirs.user_data_path("scorekeeper", appauthor=False)
)
