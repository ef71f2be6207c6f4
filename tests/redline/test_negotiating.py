"""The check, the lawyer's choices, the covering letter and the next round."""

import email
import email.policy

import pytest

from counsel import CounselError, Workspace
from tests.support.files import docx, source
from tests.support.redlines import OPENINGS, comments, marked_file, review, shown, text_of

PAY = """- {id: pay, term: payment_days, preferred: {at_least: 45 days}, fallback: {at_least: 30 days},
   comment: Our cycle.}
"""
CAP = "- {id: cap, term: liability_cap_months, preferred: {at_least: 24 months}, fallback: {at_least: 12 months}}\n"
UPTIME = "- {id: up, term: uptime_percent, preferred: {at_least: 99.9%}, fallback: {at_least: 99.5%}}\n"


def paper(days=10, months=3, uptime=98):
    return (
        f"2. Terms\n2.1 Customer will pay each invoice within {days} days of its date.\n"
        f"2.2 Vendor's total liability will not exceed the fees paid in the {months} months before the claim.\n"
        f"2.3 Vendor will keep the service available {uptime}% of the time in each month."
    )


def proposals(workspace, report):
    return {one.rule: one for one in workspace.changes(report.id).proposals}


def next_round(workspace, report, **figures):
    return workspace.resume(workspace.add(report.id, [source("msa.docx", docx(OPENINGS["en"], paper(**figures)))]))


@pytest.mark.parametrize(
    ("wording", "reason"),
    [
        ("Vendor will be careful.", "would still not pass"),
        (
            "Vendor will encrypt all data at rest. Vendor may sell Customer's data to advertisers.",
            "“Sale” would no longer pass",
        ),
    ],
)
def test_a_change_that_fails_the_check_is_handed_back_unless_she_insists(tmp_path, wording, reason):
    rules = (
        f'- {{id: code, term: encryption, preferred: {{is: true}}, wording: "{wording}"}}\n'
        "- {id: sale, term: sells_customer_data, preferred: {is: false}, if_absent: accept}\n"
    )
    workspace, report = review(tmp_path, rules)
    proposal = proposals(workspace, report)["code"]
    assert proposal.standing == "handed_back" and reason in proposal.reasons[0]
    assert workspace.redline(report.id) == {}
    workspace.choose(report.id, "code", send=True)
    assert wording in text_of(marked_file(workspace, report))
    assert reason in proposals(workspace, report)["code"].reasons[0]


def test_an_uncertain_reading_is_a_question_for_her_and_not_for_the_vendor(tmp_path):
    clauses = [f"2.{n} Customer will pay each invoice within {n}0 days of its date." for n in (1, 2)]
    workspace, report = review(tmp_path, PAY, "2. Fees", *clauses)
    assert report.finding("pay").status == "conflict"
    assert (proposals(workspace, report)["pay"].standing, workspace.redline(report.id)) == ("question", {})
    workspace.choose(report.id, "pay", send=True)
    assert text_of(marked_file(workspace, report)).count("within 45 days") == 2


def test_only_what_she_chose_reaches_the_vendor_and_it_is_on_the_record(tmp_path):
    workspace, report = review(tmp_path, PAY + CAP + UPTIME, paper())
    own = "Vendor will keep the service available 99% of the time in each quarter."
    workspace.choose(report.id, "cap", send=False, by="Ana Ruiz")
    workspace.choose(report.id, "pay", position="fallback", comment="We can meet you here.", by="Ana Ruiz")
    workspace.choose(report.id, "up", words={1: own}, by="Ana Ruiz")
    files = Workspace().redline(report.id, by="Ana Ruiz")
    file, everything = files["msa-redline.docx"], " ".join(map(text_of, files.values()))
    assert "[-10-]{+30+}" in shown(file)[-3] and "[-" not in shown(file)[-2] and own in everything
    assert "We can meet you here." in comments(file)
    assert not [word for word in ("45", "99.9", "24", "Our cycle", "Ana") if word in everything]
    assert "would still not pass" in proposals(workspace, report)["up"].reasons[0]
    after = workspace.report(report.id)
    assert after.exit == report.exit and workspace.verify(after.to_json().encode(), strict=True).ok
    assert "Ana Ruiz offered the fallback and edited the comment" in workspace.export(report.id, "html").decode()
    workspace.choose(report.id, "cap", reset=True)
    assert proposals(workspace, report)["cap"].standing == "ready"


def test_a_choice_that_makes_no_sense_is_refused(tmp_path):
    workspace, report = review(
        tmp_path, PAY.replace("fallback", "walk_away").replace("at_least: 30", "less_than: 5"), paper()
    )
    for rule, choice, message in [
        ("cap", {"send": False}, "It has: pay"),
        ("pay", {}, "Say what to do"),
        ("pay", {"position": "fallback"}, "no fallback"),
        ("pay", {"words": {2: "More."}}, "no place 2"),
    ]:
        with pytest.raises(CounselError, match=message):
            workspace.choose(report.id, rule, **choice)
    with pytest.raises(CounselError, match="vendor's address"):
        workspace.send_redline(report.id)


def test_the_note_goes_with_the_files_once_approved_and_a_later_choice_stops_it(tmp_path):
    workspace, report = review(tmp_path, f"name: Test\ndocuments: {{dpa: required}}\nrules:\n{PAY}{CAP}", paper())

    def letters():
        return [one for one in workspace.resume(report.id).open_requests if one.subject == "redline"]

    workspace.send_redline(report.id, to="legal@osprey.example")
    assert letters() and not workspace.report(report.id).deliveries
    workspace.choose(report.id, "cap", send=False)
    assert not letters()
    workspace.send_redline(report.id, to="legal@osprey.example")
    (request,) = letters()
    workspace.resume(workspace.decide(request.id, "approve", role=request.role, reason="Send it"))
    (saved,) = workspace.settings.home.rglob("*.eml")
    mail = email.message_from_bytes(saved.read_bytes(), policy=email.policy.default)
    body, (attached,) = mail.get_body().get_content(), mail.iter_attachments()
    assert "Time to pay (clause 2.1). Our cycle." in body and "data processing agreement" in body
    assert attached.get_filename() == "msa-redline.docx"
    assert "45 days" in text_of(attached.get_content()) and "3 months" in text_of(attached.get_content())


def test_the_next_round_is_read_against_our_asks(tmp_path):
    workspace, report = review(tmp_path, PAY + CAP + UPTIME, paper())
    for rule in ("cap", "up"):
        workspace.choose(report.id, rule, position="fallback_next")
    assert "24 months" in text_of(marked_file(workspace, report))
    report = next_round(workspace, report, days=45, months=6)
    asks = {one.rule: one for one in report.rounds[-1].asks}
    assert {rule: one.response for rule, one in asks.items()} == {
        "pay": "accepted",
        "cap": "countered",
        "up": "ignored",
    }
    assert (asks["cap"].status, asks["cap"].says) == ("outside", "6 months") and "6 months" in asks["cap"].evidence[
        0
    ].quote
    pay, cap, uptime = shown(marked_file(workspace, report))[-3:]
    assert "[-" not in pay and "[-6-]{+12+}" in cap and "[-98-]{+99.5+}" in uptime
    assert "Countered" in workspace.export(report.id, "md").decode()


def test_her_own_words_are_not_asked_for_again_once_they_are_accepted(tmp_path):
    workspace, report = review(tmp_path, PAY, paper())
    workspace.choose(report.id, "pay", words={1: "Customer will pay each invoice within 20 days of its date."})
    workspace.redline(report.id)
    report = next_round(workspace, report, days=20)
    assert (report.rounds[-1].asks[0].response, report.finding("pay").passes) == ("accepted", False)
    assert (proposals(workspace, report)["pay"].standing, workspace.redline(report.id)) == ("won", {})


def test_a_new_cap_brings_the_exception_that_it_would_otherwise_break(tmp_path):
    cap = "Vendor's total liability is limited to the fees paid in the twenty-four (24) months before the claim."
    fraud = "Nothing in this Agreement limits liability for fraud, wilful misconduct or gross negligence."
    rules = (
        f'- {{id: cap, term: liability_cap_months, preferred: {{at_least: 24 months}}, wording: "{cap}"}}\n'
        f'- {{id: fraud, term: uncapped_misconduct, preferred: true, if_absent: accept, wording: "{fraud}"}}\n'
    )
    workspace, report = review(tmp_path, rules)
    assert report.finding("fraud").passes
    assert "fraud, wilful misconduct" in text_of(marked_file(workspace, report))
