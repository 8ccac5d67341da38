"""However little room there is, what shows of a name belongs to one person."""

from tests.browser.support.checks import wait_for_face
from tests.browser.support.table import Table

TABLES = {
    "family": ["Grandma Josephine", "Grandma Joan", "Grandpa Joseph", "Grandpa"],
    "five_player": ["Grandma Josephine", "Grandpa Joseph", "Grandma", "Grandpa", "Eve"],
    "six_player": [*(f"Christopher {last}" for last in ("A", "B", "Lee")), "Christine", "", ""],
}
# Each name, with the letters of it (or of its short form) that come before any ellipsis.
SHOWN = """(spot) => [...document.querySelectorAll(`${spot} bdi`)].map((name) => {
  const short = getComputedStyle(name, "::before").content;
  const text = short === "none" ? name.textContent : JSON.parse(short);
  const ruler = document.createElement("canvas").getContext("2d");
  const { font, letterSpacing } = getComputedStyle(name);
  Object.assign(ruler, { font, letterSpacing });
  const room = name.getBoundingClientRect().width + 0.1;
  if (ruler.measureText(text).width <= room) return [name.textContent, text];
  let shown = text;
  while (shown && ruler.measureText(`${shown}…`).width > room) shown = shown.slice(0, -1);
  return [name.textContent, `${shown}…`];
})"""
SPOTS = (".total", ".chip", ".prompt")


def test_no_two_names_look_the_same_and_the_keypad_keeps_still(blank_member, script):
    page = blank_member()
    for rules, names in TABLES.items():
        table = Table(page, script.create(rules=rules, players=names)["id"])
        wait_for_face(page)
        owners, tops = {}, set()
        for bid in [*range(1, len(names) + 1), None]:
            for spot in SPOTS:
                for name, shown in page.evaluate(SHOWN, spot):
                    owners.setdefault(shown, set()).add(name)
                    if shown.endswith("…"):
                        owners[shown] |= {each for each in names if each.startswith(shown[:-1])}
            tops.add(page.locator(".keys").bounding_box()["y"])
            if bid:
                table.tap(1 + bid % 2)
        assert {shown: who for shown, who in owners.items() if len(who) > 1} == {}
        assert len(tops) == 1
        assert page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 0
