"""axe cannot judge text on a gradient, and sees only the pairs that a page happens to show."""

import re
from itertools import product

import pytest

from scorekeeper.paths import STATIC

TOKENS = (STATIC / "css/core/tokens.css").read_text()
INKS = ["ink", "muted", "good", "bad", *(f"side-{side}" for side in range(6))]


def colours(surface, theme):
    found = {}
    for selector in (":root {", ".paper {", f".{surface} {{"):
        block = TOKENS.split(selector)[1].split("}")[0]
        found |= dict(re.findall(r"--([\w-]+): (.*);", block))

    def resolve(value):
        if both := re.fullmatch(r"var\(--light, (.+)\) var\(--dark, (.+)\)", value):
            value = both[1 if theme == "light" else 2]
        return resolve(found[value[6:-1]]) if value.startswith("var(") else value

    return {name: resolve(value) for name, value in found.items()}


def luminance(colour):
    channels = [channel / 255 for channel in bytes.fromhex(colour[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*pair):
    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("surface", ["paper", "felt"])
def test_every_ink_can_be_read_on_every_ground(surface, theme):
    of = colours(surface, theme)
    grounds = ["ground", "card", "fill", *(["felt-lit"] if surface == "felt" else [])]
    pairs = [
        *product([*INKS, "main"], grounds),
        *product(INKS, ["good-fill", "bad-fill"]),
        *product(["on-face", "face-good", "face-bad"], ["face", "gold"]),
        ("on-main", "main"),
        ("on-ink", "ink"),
    ]
    assert [(ink, ground) for ink, ground in pairs if contrast(of[ink], of[ground]) < 4.5] == []
    assert [ground for ground in grounds if contrast(of["edge"], of[ground]) < 3] == []


def test_initials_can_be_read_on_every_players_colour():
    badges = (STATIC / "css/core/badge.css").read_text()
    light, dark = colours("paper", "light"), colours("paper", "dark")
    # A deep colour is also a line on a light card, and a pale one on a dark card.
    beside = {
        "deep": [re.search(r"--on-chip: (#\w{6})", badges)[1], light["card"]],
        "pale": [light["on-face"], dark["card"]],
    }
    for shade, others in beside.items():
        pairs = product(re.findall(rf"--{shade}: (#\w+)", badges), others)
        assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_the_browsers_own_bars_are_the_colour_of_the_felt(stranger):
    bars = re.findall(r'"theme-color" content="(#\w+)"', stranger.get("/").text)
    assert bars == [colours("felt", theme)["ground"] for theme in ("light", "dark")]
    assert stranger.get("/manifest.webmanifest").json["theme_color"] == bars[0]
