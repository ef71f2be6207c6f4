import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from counsel.language import LANGUAGES
from counsel.language.quantities import durations, money, multiples, numbers, parse_quantity, percentages


@pytest.mark.parametrize(
    ("text", "language", "days", "business", "why"),
    [
        ("within thirty (30) days", "en", 30, False, "words, then figures"),
        ("within 30 (thirty) calendar days", "en", 30, False, "figures, then words"),
        ("a forty-five-day period", "en", 45, False, "hyphens throughout"),
        ("one hundred and eighty days", "en", 180, False, "hundreds with a joiner"),
        ("FIVE (5) BUSINESS DAYS", "en", 5, True, "capitals"),
        ("a month's notice", "en", 30, False, "the article counts as one"),
        ("two weeks", "en", 14, False, "weeks"),
        ("a fortnight", "en", 14, False, "a named period"),
        ("48h", "en", 2, False, "an abbreviation"),
        ("one year", "en", 360, False, "a year is twelve months of thirty days"),
        ("cuarenta y ocho horas", "es", 2, False, "Spanish tens"),
        ("diez (10) días hábiles", "es", 10, True, "the qualifier follows the unit"),
        ("ciento veinte días naturales", "es", 120, False, "Spanish hundreds"),
        ("un mes y medio", "es", 45, False, "a half after the unit"),
        ("seis mensualidades", "es", 180, False, "monthly instalments"),
    ],
)
def test_durations(text, language, days, business, why):
    [found] = durations(text, language)
    assert (found.to("days"), found.business) == (days, business), why


def test_words_and_figures_that_disagree_are_both_kept():
    [found] = durations("thirty (60) days", "en")
    assert (found.amount, found.other) == (30, 60)


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("99.9% or 99.999 %", "en", [99.9, 99.999]),
        ("ninety-nine point nine five percent (99.95%)", "en", [99.95]),
        ("el 99,9 % del tiempo", "es", [99.9]),
        ("noventa y nueve coma cinco por ciento", "es", [99.5]),
        ("clause 9.1 of 2024", "en", []),
    ],
)
def test_percentages(text, language, expected):
    assert [found.amount for found in percentages(text, language)] == expected


@pytest.mark.parametrize(
    ("text", "language", "amount", "currency"),
    [
        ("$5m", "en", 5_000_000, "USD"),
        ("US$ 1,250.50", "en", 1250.5, "USD"),
        ("£2.5 million", "en", 2_500_000, "GBP"),
        ("one hundred dollars ($100)", "en", 100, "USD"),
        ("EUR 50 000", "en", 50_000, "EUR"),
        ("10.000 euros", "es", 10_000, "EUR"),
        ("1.234,50 €", "es", 1234.5, "EUR"),
        ("dos millones de euros", "es", 2_000_000, "EUR"),
        ("$500 MXN", "es", 500, "MXN"),
    ],
)
def test_money(text, language, amount, currency):
    assert [(found.amount, found.currency) for found in money(text, language)] == [(amount, currency)]


@pytest.mark.parametrize(
    ("text", "language", "amount"),
    [("two (2) times", "en", 2), ("3x fees", "en", 3), ("twice", "en", 2), ("1,5 veces", "es", 1.5)],
)
def test_multiples(text, language, amount):
    assert [found.amount for found in multiples(text, language)] == [amount]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("12 months", (12, "months")),
        ("10 días hábiles", (10, "days")),
        ("99.9%", (99.9, "percent")),
        ("EUR 1,000,000", (1_000_000, "money")),
        ("7", (7, "number")),
        ("12 bananas", None),
        ("-3 days", None),
        ("", None),
    ],
)
def test_a_typed_quantity_is_the_whole_text(text, expected):
    found = parse_quantity(text)
    assert (found and (found.amount, found.unit)) == expected


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"0159.,()$% -", "one", "mil", " days", " y ", "point "]), max_size=30).map("".join))
def test_any_text_gives_spans_inside_it(text):
    for language in LANGUAGES:
        for finder in (durations, percentages, money, multiples, numbers):
            assert all(0 <= found.start < found.end <= len(text) for found in finder(text, language))


@pytest.mark.parametrize(
    ("text", "language", "amount"),
    [
        ("1 1/2% a month", "en", 1.5),
        ("1-1/2 percent", "en", 1.5),
        ("2¼%", "en", 2.25),
        ("99 ¾ %", "en", 99.75),
        ("½% a month", "en", 0.5),
        ("1/2 of 1%", "en", 0.5),
        ("one and one-half percent (1 ½%)", "en", 1.5),
        ("one and one half (1.5) percent", "en", 1.5),
        ("two and three-quarters per cent", "en", 2.75),
        ("one-half of one percent (0.5%)", "en", 0.5),
        ("ninety-nine and nine tenths percent (99.9%)", "en", 99.9),
        ("half a percent", "en", 0.5),
        ("24/7 at 99%", "en", 99),
        ("from 1/2/2031, 3%", "en", 3),
        ("in the fourth quarter 5%", "en", 5),
        ("uno y medio por ciento", "es", 1.5),
        ("medio por ciento", "es", 0.5),
        ("dos y tres cuartos por ciento", "es", 2.75),
    ],
)
def test_fractions(text, language, amount):
    assert [(found.amount, found.other) for found in percentages(text, language)] == [(amount, None)]
