"""What follows signing: the register, its calendar and its reminders."""

from datetime import date, timedelta

import pytest
from icalendar import Calendar
from sqlalchemy import update

from counsel import CounselError
from counsel.store import Database, tables

RENEWING = (
    "The initial term is twelve (12) months. This Agreement renews automatically for successive one-year periods "
    "unless either party gives notice of non-renewal at least sixty (60) days before the end of the term."
)
FIXED = "The initial term is twelve (12) months."
SIGNATURES = "\nFor Vendor: /s/ Ida Brandt\nFor Customer: /s/ Tom Okoro"
OWNER = "tom@ferrow.example"
TODAY = date.today()


def reviewed(desk, terms=RENEWING, **options):
    master = desk.write("master", extra=terms)
    master.write_text(master.read_text().replace(" for three (3) years from the date above", ""))
    return desk.review(**options).id


def signed(desk, terms=RENEWING, owner=OWNER, **options):
    review = desk.workspace.mark(reviewed(desk, terms, **options), "signed", on=date(2026, 3, 3), owner=owner)
    return desk.workspace.resume(review).id


def deadlines(desk, as_of):
    return [(str(one.term_ends), str(one.notice_by)) for one in desk.workspace.renewals(as_of)]


def test_only_signed_paper_is_in_the_register(desk, either_database):
    draft, marked, bearing = reviewed(desk), signed(desk), reviewed(desk, RENEWING + SIGNATURES, by="Ana")
    assert {one.review: one.owner for one in desk.workspace.renewals()} == {marked: OWNER, bearing: "Ana"}
    desk.workspace.mark(bearing, "dropped")
    desk.workspace.mark(marked, "open")
    desk.workspace.mark(draft, "signed")
    assert [one.review for one in desk.workspace.renewals()] == [draft]


def test_a_deadline_rolls_forward_once_it_has_passed(desk):
    signed(desk)
    assert deadlines(desk, date(2027, 1, 1)) == [("2027-03-02", "2027-01-01")]
    assert deadlines(desk, date(2027, 1, 2)) == [("2028-03-02", "2028-01-02")]
    assert deadlines(desk, date(2040, 6, 1)) == [("2041-03-02", "2041-01-01")]


def test_a_contract_that_does_not_renew_leaves_when_it_ends(desk):
    signed(desk, FIXED)
    assert (deadlines(desk, date(2027, 3, 2)), deadlines(desk, date(2027, 3, 3))) == ([("2027-03-02", "None")], [])


def test_stored_deadlines_that_have_passed_are_rolled_when_the_register_is_read(desk, either_database):
    later, sooner = (signed(desk, start=TODAY - timedelta(days)) for days in (10, 200))
    unknown = signed(desk, "Notices are given in writing.")
    database = Database(desk.workspace.settings.database)
    with database.writing() as connection:
        connection.execute(update(tables.contracts).where(tables.contracts.c.review == later).values(due=date.min))
    database.close()
    assert [desk.workspace.renewals(limit=1, offset=n)[0].review for n in range(3)] == [sooner, later, unknown]
    overview = desk.workspace.overview()
    assert ([one.id for one in overview.deadlines], overview.contracts) == ([sooner, later], 3)


def test_a_dropped_deal_leaves_the_inbox_and_can_come_back(desk):
    desk.write("master", cap=6)
    review = desk.review().id
    report = desk.workspace.resume(desk.workspace.mark(review, "dropped", by="Ana"))
    assert (desk.workspace.inbox(), report.summary.recommendation) == ([], "The deal was dropped.")
    desk.workspace.resume(desk.workspace.mark(review, "open"))
    assert [packet.review for packet in desk.workspace.inbox()] == [review]


def test_signing_does_not_clear_a_review(desk):
    desk.write("master", cap=6)
    report = desk.workspace.resume(desk.workspace.mark(desk.review().id, "signed"))
    assert report.outcome == "needs_decision" and "had not cleared it" in report.summary.recommendation
    assert desk.workspace.verify(report.to_json().encode()).ok


@pytest.mark.parametrize(
    ("fate", "options", "cause"),
    [
        ("sealed", {}, "sealed"),
        ("signed", {"on": TODAY + timedelta(30)}, "has not come yet"),
        ("signed", {"on": date(26, 3, 3)}, "between 1900"),
        ("signed", {"owner": "tom@@ferrow"}, "not an e-mail address"),
    ],
)
def test_a_wrong_mark_is_refused(desk, fate, options, cause):
    with pytest.raises(CounselError, match=cause):
        desk.workspace.mark(desk.open(), fate, **options)


def test_the_calendar_holds_each_deadline_and_a_title_stays_text(desk):
    signed(desk, title="Osprey; END:VEVENT, Ltd")
    events = Calendar.from_ical(desk.workspace.calendar(date(2026, 9, 1))).walk("VEVENT")
    assert [event["dtstart"].dt for event in events] == [date(2027, 1, 1), date(2027, 3, 2)]
    assert events[0]["summary"] == "Osprey; END:VEVENT, Ltd: notice is due by 1 January 2027"


def test_the_owner_is_reminded_once_at_each_distance_and_again_next_term(desk, mailbox):
    review = signed(desk, start=TODAY)
    steps, due = len(desk.workspace.report(review).trajectory), desk.workspace.renewals()[0].notice_by
    days = [due + timedelta(n) for n in (-91, -90, -89, -5, -4, 1, 300)]
    assert [bool(desk.workspace.remind(day)) for day in days] == [False, True, False, True, False, False, True]
    assert mailbox.recipients == [[OWNER]] * 3 and f"{due.day} {due:%B %Y}" in mailbox.messages[1]["Subject"]
    report = desk.workspace.report(review)
    assert (report.outcome, len(report.trajectory), len(report.deliveries)) == ("ready_for_signoff", steps, 3)


def test_a_reminder_that_failed_is_tried_again_and_goes_to_legal_if_the_owner_has_no_address(desk, mailbox):
    signed(desk, owner="Tom", start=TODAY)
    day = desk.workspace.renewals()[0].notice_by - timedelta(20)
    mailbox.turned_away["lena@ferrow.example"] = "451 Try later"
    desk.workspace.remind(day)
    mailbox.turned_away.clear()
    assert desk.workspace.remind(day) and not desk.workspace.remind(day)
    assert mailbox.recipients == [["lena@ferrow.example"]]


def test_with_no_mail_server_a_reminder_is_saved_as_a_file(desk, home):
    signed(desk, start=TODAY)
    desk.workspace.remind(desk.workspace.renewals()[0].notice_by)
    (file,) = home.rglob("*.eml")
    assert b"notice is due by" in file.read_bytes()
