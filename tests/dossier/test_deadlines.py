from datetime import date

import pytest

from counsel.dossier import Renewal, key_dates
from tests.dossier.deal import ENGLISH, SPANISH, TODAY, quote
from tests.support.dossiers import dossier_of

YEARLY = "The initial term is two (2) years. It renews automatically for successive 12-month periods."
ANUAL = "La duración inicial es de dos (2) años. Se prorrogará automáticamente por periodos sucesivos de un año."
NOTICE = Renewal(True, 60, False, ())


def diary(*texts, as_of=TODAY, renewal=NOTICE):
    return {entry.name: entry for entry in key_dates(dossier_of(*texts), as_of, renewal)}


def days(entries):
    return [entry.day and entry.day.isoformat() for entry in entries.values()]


@pytest.mark.parametrize("master", [ENGLISH.write("master", YEARLY), SPANISH.write("master", ANUAL)])
@pytest.mark.parametrize(
    ("as_of", "expected"),
    [
        (TODAY, ["2026-02-03", "2028-02-02", "2028-02-03", "2027-12-04"]),
        (date(2028, 2, 2), ["2026-02-03", "2028-02-02", "2028-02-03", "2027-12-04"]),
        (date(2028, 2, 3), ["2026-02-03", "2029-02-02", "2029-02-03", "2028-12-04"]),
        (date(2031, 6, 1), ["2026-02-03", "2032-02-02", "2032-02-03", "2031-12-04"]),
    ],
)
def test_dates_roll_forward_to_the_current_term(master, as_of, expected):
    assert days(diary(master, as_of=as_of)) == expected


def test_a_missed_deadline_says_so_and_gives_the_next():
    basis = diary(ENGLISH.write("master", YEARLY), as_of=date(2028, 1, 5))["notice_deadline"].basis.en
    assert "has passed" in basis
    assert "4 December 2028" in basis


def test_notice_in_months_counts_calendar_months_when_they_are_longer():
    dossier = dossier_of(ENGLISH.write("master", f"{YEARLY} Notice takes three months."))
    renewal = Renewal(True, 90, False, (quote(dossier.papers[0], "three months"),))
    assert key_dates(dossier, TODAY, renewal)[-1].day == date(2027, 11, 2)


def test_business_days_skip_weekends():
    assert days(diary(ENGLISH.write("master", YEARLY), renewal=Renewal(True, 10, True, ())))[-1] == "2028-01-19"


def test_an_order_form_sets_the_dates():
    order = ENGLISH.write("order_form", "Start date: 1 April 2026\nSubscription term: 6 months")
    assert days(diary(ENGLISH.write("master", YEARLY), order))[:2] == ["2026-04-01", "2026-09-30"]


def test_a_contract_that_does_not_renew_has_no_deadline():
    master = ENGLISH.write("master", "This Agreement ends on 31 May 2027.")
    assert days(diary(master, renewal=None)) == ["2026-02-03", "2027-05-31"]


@pytest.mark.parametrize(
    ("master", "reason"),
    [
        (ENGLISH.write("master"), "no term is stated"),
        (ENGLISH.write("master", YEARLY, day="03/02/2026"), "the start reads two ways"),
        (ENGLISH.write("master", YEARLY, day="the day of signing"), "there is no start date"),
        (ENGLISH.write("master", "The term is 3 months. It renews automatically."), "renewals have no length"),
    ],
)
def test_what_the_paper_leaves_open_is_undetermined(master, reason):
    assert days(diary(master))[1:] == [None, None, None], reason
