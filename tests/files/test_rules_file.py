import pytest

from scorekeeper.files.rules_file import read_rules, write_rules
from scorekeeper.scoring import PRESETS, ScoringError


@pytest.mark.parametrize("key", PRESETS)
def test_written_rules_read_back_the_same(key):
    assert read_rules(write_rules(PRESETS[key])) == PRESETS[key]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_hold_only_what_differs_from_a_preset(encoding):
    rules = read_rules('{"preset": "family",\r\n"name": "Zoë’s"}\r\n'.encode(encoding))
    assert (rules.name, rules.specials) == ("Zoë’s", PRESETS["family"].specials)


def test_a_match_file_gives_the_rules_it_was_played_under():
    assert read_rules(b'{"format": 1, "rules": "solo", "hands": []}') == PRESETS["solo"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing in it"),
        (b"[]", "not a list"),
        (b'{"format": 1, "matches": []}', "holds no house rules"),
        (b'{"format": 2, "rules": "solo"}', "format 2"),
        (b'{"bags": {"limt": 5}}', 'Did you mean "limit"'),
        (b'{"table": {"players": 5}}', "cannot make 2 equal sides"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(ScoringError, match=cause):
        read_rules(content)
