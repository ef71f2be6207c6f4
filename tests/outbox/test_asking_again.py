"""What a review does about the mail server's answers."""

import pytest

from counsel import CounselError
from tests.support.desk import request

WRONG, RIGHT = "contrats@osprey.example", "contracts@osprey.example"


def test_a_refused_letter_is_not_repeated_and_keeps_its_edits_for_the_right_address(desk, mailbox):
    desk.remove("security")
    mailbox.turned_away[WRONG] = "550 No such user"
    report = desk.decide(desk.review(vendor_contact=WRONG), "security", subject="Our own words", body="Please.")
    (failed,) = report.undelivered
    assert (failed.attempts, failed.detail) == (1, "It was not delivered: 550 No such user")
    assert desk.workspace.stalled() == [] and "Check the vendor's address" in report.next_steps[0].what

    report = desk.decide(desk.workspace.resume(report.id, vendor_contact=RIGHT), "security")
    assert (mailbox.recipients[-1], mailbox.messages[-1]["Subject"]) == ([RIGHT], "Our own words")
    assert report.undelivered == []
    with pytest.raises(CounselError, match="cannot be called back"):
        desk.workspace.withdraw(report.requests[-1].id, role="legal", reason="Too soon")


@pytest.mark.parametrize(("verdict", "letters"), [("reject", 1), ("approve", 2)])
def test_asking_again_puts_one_letter_up_for_approval(desk, mailbox, verdict, letters):
    desk.remove("security")
    review = desk.decide(desk.review(vendor_contact=RIGHT), "security", verdict).id
    first, second = (request(desk.workspace.resume(review, vendor_contact=RIGHT), "security") for _ in range(2))
    assert first == second
    desk.decide(desk.workspace.report(review), "security")
    assert mailbox.recipients.count([RIGHT]) == letters


def test_a_recipient_who_was_put_off_is_told_later_and_nobody_twice(desk, mailbox, home):
    (home / "people.yaml").write_text("ana@ferrow.example: legal\nbo@ferrow.example: [Legal]\n")
    desk.write("master", cap=6)
    mailbox.turned_away["bo@ferrow.example"] = "450 Greylisted"
    review = desk.review().id
    assert desk.workspace.stalled() == [review]
    mailbox.turned_away.clear()
    desk.workspace.resume(review)
    assert (mailbox.recipients, desk.workspace.stalled()) == ([["ana@ferrow.example"], ["bo@ferrow.example"]], [])
