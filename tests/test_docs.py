"""The manual leads somewhere: its links, its index and the paths that it names."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INDEX = ROOT / "docs" / "README.md"
PAGES = [ROOT / "README.md", *sorted(INDEX.parent.rglob("*.md"))]
# A path is the repository's if it starts in one of these.
FOLDERS = (".ci", "benchmarks", "docs", "scorekeeper", "scripts", "static", "templates", "tests")
PATH = re.compile(rf"(?<![\w/.-])(?:{'|'.join(map(re.escape, FOLDERS))})/[\w./*-]*")


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each relative link, as its file and its anchor."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_and_anchor_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_in_the_index():
    listed = {target for target, _ in links(INDEX)}
    assert set(PAGES) - listed == {ROOT / "README.md", INDEX}


def test_every_path_in_backticks_exists():
    named = [
        (page, path)
        for page in PAGES
        for code in re.findall(r"`([^`]+)`", prose(page))
        for path in PATH.findall(code)
    ]
    assert named
    missing = [
        f"{page.relative_to(ROOT)}: {path}" for page, path in named if not any(ROOT.glob(path))
    ]
    assert missing == []
