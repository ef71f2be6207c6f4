from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from counsel.language import LANGUAGES
from counsel.language.dates import dates, shift, spell
from counsel.language.quantities import Quantity

DAY = date(2026, 3, 21)


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "21 March 2026"),
        ("en", "MARCH 21ST, 2026"),
        ("en", "Mar. 21 2026"),
        ("en", "21st day of March, 2026"),
        ("en", "twenty-first of March 2026"),
        ("en", "21-Mar-2026"),
        ("en", "2026-03-21"),
        ("en", "3/21/26"),
        ("en", "21.03.2026"),
        ("es", "21 de marzo de 2026"),
        ("es", "21 días del mes de marzo del año 2026"),
        ("es", "veintiuno de marzo de dos mil veintiséis"),
        ("es", "Marzo 21, 2026"),
        ("es", "21/03/2026"),
    ],
)
def test_spellings(language, written):
    (found,) = dates(f"({written}).", language)
    assert (found.day, found.other, found.start, found.end) == (DAY, None, 1, len(written) + 1)


@pytest.mark.parametrize(
    "text", ["clause 1.2.10", "30 February 2026", "March 2026", "Regulation 2016/679", "10.1.2.2026"]
)
def test_what_is_no_date(text):
    assert dates(text, "en") == []


def test_figures_read_two_ways_in_english_and_one_way_in_spanish():
    (english,), (spanish,) = (dates("04/05/2026", language) for language in LANGUAGES)
    assert (english.day, english.other) == (date(2026, 5, 4), date(2026, 4, 5))
    assert (spanish.day, spanish.other) == (date(2026, 5, 4), None)


@settings(max_examples=60, derandomize=True)
@given(st.dates(date(1950, 1, 1), date(2150, 1, 1)), st.sampled_from(LANGUAGES))
def test_a_date_that_is_spelt_out_reads_back(day, language):
    assert [found.day for found in dates(spell(day).to(language), language)] == [day]


@pytest.mark.parametrize(
    ("start", "period", "times", "expected"),
    [
        (date(2026, 1, 31), Quantity(1, "months"), 1, date(2026, 2, 28)),
        (date(2028, 2, 29), Quantity(1, "years"), 1, date(2029, 2, 28)),
        (date(2026, 1, 15), Quantity(3, "months"), -1, date(2025, 10, 15)),
        (date(2026, 1, 15), Quantity(2, "weeks"), 2, date(2026, 2, 12)),
        (date(2026, 3, 23), Quantity(1, "days", business=True), -1, date(2026, 3, 20)),
    ],
)
def test_shifting(start, period, times, expected):
    assert shift(start, period, times) == expected
