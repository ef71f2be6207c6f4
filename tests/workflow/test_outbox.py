import hmac
from email import message_from_bytes, policy

import pytest

from counsel import CounselError
from tests.support.desk import request, waiting
from tests.support.servers import free_port, webhook_server

VENDOR = "contracts@osprey.example"


@pytest.fixture
def gap(desk):
    desk.remove("security")
    return desk


def to_vendor(mailbox):
    return [message for message, to in zip(mailbox.messages, mailbox.recipients, strict=True) if VENDOR in to]


def test_the_letter_goes_once_after_approval_and_exactly_as_approved(gap, mailbox):
    paused = gap.review(vendor_contact=VENDOR)
    letter = request(paused, "security").message
    assert (paused.exit.criterion, letter.to, to_vendor(mailbox)) == ("control", (VENDOR,), [])

    body = f"{letter.body}\nPS: ¿antes del viernes?"
    report = gap.decide(paused, "security", body=body, subject="Annex\r\nBcc: =?utf-8?q?=0Aspy@else.example?=")
    gap.workspace.resume(report.id)
    (sent,) = to_vendor(mailbox)
    assert sent.get_content().splitlines() == body.splitlines()
    assert (sent["Bcc"], mailbox.recipients[-1]) == (None, [VENDOR])
    assert report.exit.criterion == "insufficient_evidence"
    assert "has been asked" in report.next_steps[0].what


def test_a_refused_letter_is_never_sent(gap, mailbox):
    report = gap.decide(gap.review(vendor_contact=VENDOR), "security", "reject")
    assert (report.exit.criterion, to_vendor(mailbox)) == ("insufficient_evidence", [])


def test_a_letter_is_withdrawn_when_the_annex_comes(gap, mailbox):
    report = gap.new_draft(gap.review(vendor_contact=VENDOR), "security")
    assert (report.outcome, report.requests[0].state, to_vendor(mailbox)) == ("ready_for_signoff", "lapsed", [])


def test_with_no_mail_server_the_letter_becomes_a_file_and_the_record_says_so(gap, home):
    report = gap.decide(gap.review(vendor_contact=VENDOR), "security")
    (file,) = home.rglob("*.eml")
    assert message_from_bytes(file.read_bytes(), policy=policy.default)["To"] == VENDOR
    assert report.deliveries[0].result == "saved"
    assert "not sent" in report.deliveries[0].detail


@pytest.mark.parametrize("address", ["nobody", "a@b.example\nBcc: c@d.example", "a@b.example, c@d.example"])
def test_a_vendor_contact_is_one_address(gap, address):
    with pytest.raises(CounselError, match="not an e-mail address"):
        gap.review(vendor_contact=address)


def test_each_role_is_told_once_and_without_quotes(desk, mailbox):
    desk.write("master", cap=1, payment=10)
    report = desk.decide(desk.review(), "cap")
    desk.workspace.resume(report.id)
    assert sorted(mailbox.recipients) == [["dirk@ferrow.example"], ["fay@ferrow.example"]]
    assert all("will not exceed" not in message.get_content() for message in mailbox.messages)


def test_a_refused_message_waits_in_the_outbox(gap, mailbox):
    paused = gap.review(vendor_contact=VENDOR)
    mailbox.refusal = "451 Try later"
    report = gap.decide(paused, "security")
    assert (report.deliveries[-1].result, report.deliveries[-1].attempts) == ("failed", 2)
    assert gap.workspace.stalled() == [report.id]

    mailbox.refusal = None
    assert gap.workspace.resume(report.id).deliveries[-1].result == "sent"
    assert (len(to_vendor(mailbox)), gap.workspace.stalled()) == (1, [])


@pytest.mark.parametrize(("verdict", "copies"), [("approve", 2), ("reject", 1)])
def test_an_unconfirmed_message_is_sent_again_only_if_a_person_says_so(gap, mailbox, verdict, copies):
    paused = gap.review(vendor_contact=VENDOR)
    mailbox.on_message = lambda server: server.transport.abort()
    report = gap.decide(paused, "security")
    mailbox.on_message = lambda server: None
    (asked,) = gap.workspace.resume(report.id).open_requests
    assert (asked.topic, report.deliveries[-1].result, len(to_vendor(mailbox))) == ("delivery", "unknown", 1)

    assert not gap.decide(report, asked.subject, verdict).open_requests
    assert len(to_vendor(mailbox)) == copies


def test_the_webhook_hears_of_each_stop_once_and_its_url_stays_out_of_the_record(desk, monkeypatch):
    desk.write("master", cap=6)
    with webhook_server() as (calls, url):
        monkeypatch.setenv("COUNSEL_WEBHOOK_URL", url)
        monkeypatch.setenv("COUNSEL_WEBHOOK_SECRET", "shared")
        report = desk.decide(desk.workspace.resume(desk.review().id), "cap")
    assert [call["json"]["outcome"] for call in calls] == ["needs_decision", "ready_for_signoff"]
    assert calls[0]["path"] == "/hook?token=hush"
    assert (
        calls[0]["headers"]["Counsel-Signature"]
        == f"sha256={hmac.new(b'shared', calls[0]['body'], 'sha256').hexdigest()}"
    )
    assert "hush" not in report.to_json()


def test_a_webhook_that_is_down_does_not_change_the_outcome(desk, monkeypatch):
    monkeypatch.setenv("COUNSEL_WEBHOOK_URL", f"http://127.0.0.1:{free_port()}/")
    report = desk.review()
    assert (report.outcome, report.deliveries[0].result, waiting(report)) == ("ready_for_signoff", "failed", set())


def test_a_failed_update_that_a_later_one_overtook_is_not_chased(desk, monkeypatch):
    desk.write("master", cap=6)
    for status in (500, 204):
        with webhook_server(status) as (_, url):
            monkeypatch.setenv("COUNSEL_WEBHOOK_URL", url)
            stalled = desk.reopen().stalled()
            report = desk.decide(desk.workspace.report(stalled[0]), "cap") if stalled else desk.review()
    assert ([one.result for one in report.deliveries], desk.workspace.stalled()) == (["failed", "sent"], [])
