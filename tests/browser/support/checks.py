"""What every screen must pass."""

import os
from pathlib import Path
from zlib import crc32

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.support.nonsense import LENGTH

_THEMES = ("dark", "light")
_SMALL_CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("a[href], button, input, select, textarea, summary")]
  .filter((control) => control.checkVisibility() && control.type !== "hidden")
  .filter((control) => {
    const box = control.getBoundingClientRect();
    return box.width < 43.5 || box.height < 43.5;
  })
  .map((control) => control.outerHTML.slice(0, 120))"""

# What passed is most of axe's answer, and slow to carry out of the browser.
_VIOLATIONS = """async () =>
  (await axe.run({ resultTypes: ["violations"] })).violations"""


def wait_for_face(page):
    """For a test that measures twice. The display face comes late, and every text then moves."""
    page.wait_for_function("[...document.fonts].some(({ family }) => family.includes('Fraunces'))")
    page.evaluate("document.fonts.ready.then(() => {})")


def assert_fits(page):
    """Nothing scrolls sideways, and no control is under 44 px."""
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
    assert page.evaluate(_SMALL_CONTROLS) == []


def assert_accessible(page, name):
    """It fits, and axe finds nothing. Its name picks the theme, and a long run takes both.

    With SCOREKEEPER_SHOTS set to a folder, this also saves a screenshot of each theme there.
    """
    assert_fits(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    folder = os.environ.get("SCOREKEEPER_SHOTS")
    for theme in _THEMES if folder or LENGTH > 1 else [_THEMES[crc32(name.encode()) % 2]]:
        page.emulate_media(color_scheme=theme)
        if folder:
            page.screenshot(path=Path(folder) / f"{name}-{theme}.png", full_page=True)
        found = AxeResults({"violations": page.evaluate(_VIOLATIONS)})
        assert found.violations_count == 0, f"{name}, {theme}: {found.generate_report()}"
    page.emulate_media(color_scheme="light")
