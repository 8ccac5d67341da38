"""From answers to rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.scoring.errors import ScoringError
from scorekeeper.scoring.questions.asked import ASKED, PLAYERS
from scorekeeper.scoring.questions.extras import EXTRAS
from scorekeeper.scoring.questions.question import Answer, Question, has_partners
from scorekeeper.scoring.rulebook.problems import require_sound
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.scoring.words import reword

QUESTIONS = {
    question.key: question
    for question in (PLAYERS, *ASKED, *(each for topic in EXTRAS for each in topic.questions))
}


@dataclass(frozen=True, slots=True)
class Reply:
    """A question as it stands for this table."""

    question: Question
    offered: tuple[Answer, ...]
    chosen: Answer
    is_given: bool  # and not just assumed


@dataclass(frozen=True, slots=True)
class Outcome:
    rules: Rules
    replies: Mapping[str, Reply]  # only the questions that apply


def answer(given: Mapping[str, str]) -> Outcome:
    """Always sound rules: an answer that is unknown, or that no longer fits, counts as none."""
    rules, replies = Rules(penalties=()), {}
    for key, question in QUESTIONS.items():
        if not question.applies(rules):
            continue
        wanted = given.get(key, "")
        offered = tuple(each for each in question.answers if _after(each, rules))
        known = {each.key: each for each in offered}
        if question.other_number and re.fullmatch("[1-9][0-9]{0,8}", wanted):
            typed = question.other_number(int(wanted))
            known |= {wanted: typed} if _after(typed, rules) else {}
        chosen = known.get(wanted, offered[0])
        replies[key] = Reply(question, offered, chosen, wanted in known)
        rules = _after(chosen, rules) or rules
    return Outcome(rules.model_copy(update={"name": _name(rules)}), replies)


def _after(chosen: Answer, rules: Rules) -> Rules | None:
    """None if this table cannot play it."""
    if not chosen.applies(rules):
        return None
    changes = dict(chosen.changes(rules) if callable(chosen.changes) else chosen.changes)
    for group in changes.keys() & {"specials", "penalties"}:
        added = [offer | {"name": reword(offer["name"], rules)} for offer in changes[group]]
        changes[group] = rules.to_json()[group] + added
    try:
        return require_sound(amend(rules, changes))
    except ScoringError:
        return None


def _name(rules: Rules) -> str:
    if rules.table.players != 4:
        return f"Our {rules.table.players}-player rules"
    if not has_partners(rules):
        return "Our cutthroat rules"
    kind = {"top": "joker ", "deuce": "JJD ", "deuces": "JJDD "}.get(rules.table.jokers, "")
    return f"Our {kind}rules"
