"""Random house rules for seeded tests, drawn from the declarations, so no setting is left out."""

import sys

from scorekeeper.scoring import Rules, limits
from scorekeeper.scoring.model import clean_line, clean_paragraphs
from scorekeeper.scoring.rulebook.problems import problems
from scorekeeper.scoring.rulebook.settings import GROUPS, LOOSE
from scorekeeper.scoring.rules.presets import contradictions

EVERY_SETTING = [(group, each) for group in GROUPS.values() for each in group.settings]
# Players and sides, which cannot be drawn apart. Most of the scoring needs partners.
SEATINGS = [(2, 2), (3, 3), (4, 2), (4, 2), (4, 2), (4, 4), (5, 5), (6, 2), (6, 3), (6, 6)]
WORDS = ["Moon", "Wheels", "Slip", "Run", "Nudge", "Peek"]
AWKWARD_LETTERS = "<>&\"' \nשé😀"
SURROGATES = range(0xD800, 0xE000)


def random_rules(rng):
    """JSON, in full, of rules that a match may have, with values that a few hands bring to bear."""
    return _drawn(rng, _playable, contradictions).to_json()


def sound_rules(rng):
    """Any ``Rules`` that the editor should accept, out to the bounds and with any text."""
    return _drawn(rng, _extreme, problems)


def holders(written, group):
    """The objects in the rules' JSON that have the group's settings."""
    return written[group.name] if group.is_list else [written[group.name]]


def _drawn(rng, draw, faults):
    """Each setting is drawn by itself, and drawn again for as long as a fault is blamed on it."""

    def values(settings):
        return {setting.name: draw(rng, setting) for setting in settings}

    written = values(LOOSE.values())
    for name, group in GROUPS.items():
        if group.is_list:
            written[name] = [values(group.settings) for _ in range(rng.randint(0, 3))]
        else:
            written[name] = values(group.settings)
    written["table"]["players"], written["table"]["sides"] = rng.choice(SEATINGS)
    for _ in range(1000):
        rules = Rules.model_validate(written)
        fault = next(faults(rules), None)
        if fault is None:
            return rules
        group, *place, name = fault[0]
        holder = written[group][place[0]] if place else written[group]
        holder[name] = draw(rng, GROUPS[group].setting(name))
    raise AssertionError(f"No value of the setting that is blamed mends this: {fault}")


def _playable(rng, setting):
    if setting.kind == "text":
        return rng.choice(WORDS) if setting.least else setting.default
    if setting.default is ...:
        return rng.randint(setting.least, setting.most)
    # What is off by default mostly stays off, or between them the endings would cut play short.
    if rng.random() < (0.75 if setting.default is None else 0.25):
        return setting.default
    if setting.kind == "switch":
        return setting.default != (rng.random() < 0.45)
    if setting.kind == "choice":
        return rng.choice(list(setting.choices))
    if setting.nullable and setting.default is not None and rng.random() < 0.3:
        return None
    return _playable_number(rng, setting)


def _playable_number(rng, setting):
    is_small = setting.most < limits.NUMBER
    if is_small and rng.random() < 0.35:
        return rng.choice([setting.least, setting.most])
    if not is_small and rng.random() < (0.05 if setting.nullable else 0.2):
        return max(0, setting.least)
    usual = rng.choice(setting.editing.common or ((1, 3) if is_small else (2, 25, 100, 200)))
    # Random matches are short, and would seldom reach a limit of the usual size.
    is_lowered = setting.nullable and rng.random() < 0.4
    return min(setting.most, max(setting.least, usual // 3 if is_lowered else usual))


def _extreme(rng, setting):
    if setting.kind == "text":
        return _any_text(rng, setting)
    if setting.kind in ("switch", "choice") or rng.random() < 0.5:
        return _playable(rng, setting)
    return rng.choice([setting.least, setting.most, rng.randint(setting.least, setting.most)])


def _any_text(rng, setting):
    def letter():
        code = rng.randint(0, rng.choice([0x7F, 0xFFFF, sys.maxunicode]))
        return (
            rng.choice(AWKWARD_LETTERS) if code in SURROGATES or rng.random() < 0.5 else chr(code)
        )

    clean = clean_paragraphs if setting.name == "notes" else clean_line
    text = clean("".join(letter() for _ in range(rng.randint(0, 20))))
    return text[: setting.most].strip() or "x" * setting.least
