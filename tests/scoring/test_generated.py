import pytest

from scripts.generators import ROOT, generated_files

FILES = generated_files()


@pytest.mark.parametrize("path", FILES)
def test_a_generated_file_is_up_to_date(path):
    assert (ROOT / path).read_text(encoding="utf-8") == FILES[path], "Run scripts/generate"


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("static/js/scoring/rules.d.ts", '  by: "player" | "side";'),
        ("static/js/scoring/rules.d.ts", "  limit: number | null;"),
        ("static/js/scoring/rules.d.ts", "  specials: Special[];"),
        (
            "docs/playing/settings.md",
            "| Bag limit | The number of bags that brings the penalty. "
            "| No limit · A number, such as 5 or 10 | 10 |",
        ),
        (
            "docs/developing/rule-keys.md",
            "| `bags.limit` | Bag limit | 1 to 1,000,000, or `null` (No limit) | `10` |",
        ),
        (
            "docs/developing/rule-keys.md",
            "| `specials[].tricks` | Tricks to take | 1 to 26 | Required |",
        ),
    ],
)
def test_a_generated_file_says_what_is_declared(path, line):
    assert line in FILES[path].splitlines()
