"""Who sells what to whom, for how much and for how long."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counsel.dossier import Cycle, Renewal, Start, deal_of, key_dates
from counsel.language import Text
from counsel.language.quantities import Quantity
from tests.dossier.deal import BOTH, ENGLISH, SPANISH, TODAY
from tests.support.dossiers import dossier_of

TABLE = """Product | Seats | Annual fee
Cold storage | 40 | EUR 9,000
Search | 40 | EUR 3,000
Total | | EUR 12,000"""


@pytest.mark.parametrize("drafting", BOTH)
def test_the_parties_are_quoted_and_what_is_not_there_is_blank(drafting):
    deal = deal_of(dossier_of(drafting.write("master")))
    assert (deal.vendor.words, deal.customer.words) == (drafting.vendor, drafting.customer)
    assert deal.customer.words in deal.customer.evidence.quote
    assert (deal.price, deal.term_months, deal.yearly_value, deal.is_signed) == (None, None, None, True)
    assert not deal_of(dossier_of(drafting.write("master", signed=False))).is_signed


@pytest.mark.parametrize(
    ("drafting", "kind", "words", "price", "yearly"),
    [
        (ENGLISH, "order_form", TABLE, (12_000, "EUR", "year"), 12_000),
        (ENGLISH, "order_form", "Subscription fee: $450 per month", (450, "USD", "month"), 5400),
        (ENGLISH, "master", "4. Client shall pay an annual fee of £18,000.", (18_000, "GBP", "year"), 18_000),
        (SPANISH, "master", "4. El precio del servicio es de 1.250 euros mensuales.", (1250, "EUR", "month"), 15_000),
    ],
)
def test_a_price_is_read_with_its_period(drafting, kind, words, price, yearly):
    deal = deal_of(dossier_of(drafting.write(kind, words)))
    assert ((deal.price.amount, deal.price.currency, deal.price.period), deal.yearly_value) == (price, yearly)


@pytest.mark.parametrize(
    "words",
    [
        "4. Supplier's liability shall not exceed USD 50,000.",
        "4. Supplier shall carry insurance of USD 2,000,000 per year.",
        "4. A late fee of $25 applies to each overdue invoice.",
    ],
)
def test_another_sum_is_not_the_price(words):
    assert deal_of(dossier_of(ENGLISH.write("master", words))).price is None


def test_the_rows_of_an_order_form_say_what_is_bought():
    assert deal_of(dossier_of(ENGLISH.write("order_form", TABLE))).subject.words == "Cold storage; Search"


def test_a_term_is_read_without_a_start_and_counted_from_one_that_a_person_gives():
    dossier = dossier_of(
        "TERMS OF SERVICE\n1. Each Subscription Term will last for an initial 18-month period.\n"
        "2. It renews automatically for successive one-year periods."
    )
    renewal, start = Renewal(True, 30, False, ()), Start(date(2026, 4, 1), Text.verbatim("given"))
    assert deal_of(dossier).term_months == 18
    assert "18 months" in key_dates(dossier, TODAY, renewal)[1].basis.en
    days = [str(one.day) for one in key_dates(dossier, TODAY, renewal, start)]
    assert days == ["2026-04-01", "2027-09-30", "2027-10-01", "2027-08-31"]


def test_the_day_of_signing_yields_to_the_papers_own_start():
    dossier = dossier_of(ENGLISH.write("master", "The initial term is two (2) years."))
    signing = Start(date(2026, 4, 1), Text.verbatim("signed"), is_assumed=True)
    assert key_dates(dossier, TODAY, None, signing)[0].day == date(2026, 2, 3)


@given(st.dates(date(2020, 1, 1), date(2030, 1, 1)), st.dates(date(2020, 1, 1), date(2060, 1, 1)), st.data())
def test_the_next_notice_deadline_is_the_first_that_is_still_ahead(end, as_of, data):
    months, days = data.draw(st.integers(1, 36)), data.draw(st.integers(0, 180))
    cycle = Cycle(end, True, Quantity(months, "months"), (Quantity(days, "days"),))
    last_day, notice_by = cycle.next_exit(as_of)
    assert as_of <= notice_by and (last_day - notice_by).days == days
    assert last_day == end or (notice_by - as_of).days <= 31 * months
