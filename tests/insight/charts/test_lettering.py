import pytest

from scorekeeper.insight.charts.lettering import Lettering, fit, fit_or_wrap


def test_words_shrink_before_they_are_cut():
    assert fit("Ann", 100, 20, 10) == Lettering(("Ann",), 20)
    shrunk = fit("Christopher", 100, 20, 10)
    assert shrunk.lines == ("Christopher",)
    assert 10 < shrunk.size < 20


@pytest.mark.parametrize("letter", ["W", "e\u0301", "🎉", "李", "ש"])
def test_what_is_still_too_long_is_cut_between_letters(letter):
    cut = fit(letter * 60, 100, 20, 10)
    assert (cut.lines[0].replace(letter, ""), cut.size) == ("…", 10)
    assert 80 < cut.width <= 100


def test_partners_who_do_not_fit_take_a_line_each():
    assert fit_or_wrap("Ann & Bob", 236, 32, 11).lines == ("Ann & Bob",)
    wrapped = fit_or_wrap("Jo & Mary Elizabeth Montgomery", 236, 32, 11)
    assert wrapped.lines == ("Jo &", "Mary Elizabeth Montgomery")
