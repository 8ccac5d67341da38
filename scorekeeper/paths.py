"""Where the app's own files and the user's data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


def data_folder(chosen: str | Path | None = None) -> Path:
    if folder := chosen or os.environ.get("SCOREKEEPER_DATA"):
        return Path(folder).expanduser().resolve()
    if _IN_CHECKOUT:
        return _ROOT / "instance"
    return platformdirs.user_data_path("scorekeeper", appauthor=False)
