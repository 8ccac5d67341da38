import pytest

from scorekeeper.files.spreadsheet.numbers import read_points


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((text, -230) for text in ("-230", "−230", "(230)", "230-", "-230.0", "- 230")),
        *((text, 1020) for text in ("1,020", "1.020", "1 020", "+1020", "1.02E+03")),
        *((text, None) for text in ("", "2.5", "NaN", "9" * 40, "1e999")),
    ],
)
def test_points_are_read_as_people_write_them(text, value):
    assert read_points(text) == value
