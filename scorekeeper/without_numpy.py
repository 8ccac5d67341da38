"""openpyxl imports NumPy if it can, only to accept its numbers in cells, and that is slow."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_numpy() -> Iterator[None]:
    """Inside this, NumPy seems not to be installed, unless it is loaded already."""
    is_hidden = sys.modules.setdefault("numpy", None) is None  # type: ignore[arg-type]
    try:
        yield
    finally:
        if is_hidden:
            sys.modules.pop("numpy", None)
