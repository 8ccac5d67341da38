"""The files that are written from the settings' declarations."""

from pathlib import Path

from scripts.generators.manual import rule_keys_page, settings_page
from scripts.generators.twin_types import rule_types

ROOT = Path(__file__).parents[2]
_NOTICE = "Written by scripts/generate from scorekeeper/scoring/rules. Do not edit."


def generated_files() -> dict[str, str]:
    """What each should hold, by its path from ``ROOT``."""
    return {
        "static/js/scoring/rules.d.ts": _text(f"// {_NOTICE}", *rule_types()),
        "docs/playing/settings.md": _text(f"<!-- {_NOTICE} -->", *settings_page()),
        "docs/developing/rule-keys.md": _text(f"<!-- {_NOTICE} -->", *rule_keys_page()),
    }


def _text(*blocks: str) -> str:
    return "\n\n".join(blocks) + "\n"
