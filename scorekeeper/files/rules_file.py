"""House rules as a file: the same object that a match file holds under "rules"."""

import json

from scorekeeper.files import limits
from scorekeeper.files.text import count_values, read_json_file
from scorekeeper.scoring import MalformedError, Rules, parse_match, parse_rules


def read_rules(content: bytes) -> Rules:
    """The rules in a rules file. A match file gives the rules that it was played under."""
    count_values(content, limits.FILE_VALUES, "a rules file")
    data = read_json_file(content)
    if isinstance(data, dict) and data.keys() & {"format", "rules"}:
        if data.get("rules") is None:
            raise MalformedError("this file holds no house rules.")
        return parse_match({key: data[key] for key in data.keys() & {"format", "rules"}}).rules
    return parse_rules(data)


def write_rules(rules: Rules) -> bytes:
    """Every setting is written, so the file does not depend on what a preset says later."""
    return (json.dumps(rules.to_json(), ensure_ascii=False, indent=2) + "\n").encode()
