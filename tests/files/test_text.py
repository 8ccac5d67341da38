import pytest

from scorekeeper.files.text import decode, read_json
from scorekeeper.scoring import MalformedError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_is_read_in_the_encodings_that_people_save(encoding):
    assert decode("Zoë’s €".encode(encoding)) == "Zoë’s €"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("cell", ['<meta charset="koi8-r">', '<?xml encoding="koi8-r"?>'])
def test_a_cell_cannot_choose_the_encoding(cell, encoding):
    assert decode(f"{cell},Zoë".encode(encoding)) == f"{cell},Zoë"


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"GIF89a\x01\x00\x01\x00", id="picture"),
        pytest.param(b"\x01\x02\x03\x81", id="no encoding fits"),
        pytest.param("Ann,François,Zoè".encode("mac-roman"), id="only a guess fits"),
        pytest.param("Zoë".encode("utf-16")[:-1], id="UTF-16 cut mid-letter"),
        pytest.param("José,Zoë".encode("utf-8-sig")[:-1], id="UTF-8 cut mid-letter"),
    ],
)
def test_binary_or_damaged_text_is_refused_and_nothing_is_logged(content, caplog):
    with pytest.raises(MalformedError, match="not text"):
        decode(content)
    assert not caplog.records


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "nothing in it"),
        ('{"a": 1,\n}', "a comma too many"),
        ("{'a': 1}", "straight double quotes"),
        ('{"a": 1 // one\n}', "cannot hold comments"),
        ("```json\n{}\n```", "take out the ``` marks"),
        ('{"a": [1', "stops before the end"),
        ('{"a": 1, "a": 2}', '"a" is given twice'),
        ("[" * 21 + "]" * 21, "nested more than 20"),
        pytest.param("[" * 100_000, "nested more than 20", id="bottomless"),
        pytest.param("9" * 5000, "far too long", id="endless number"),
    ],
)
def test_bad_json_is_refused_with_the_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_json(text.encode())
