"""A decision stands until someone with the right takes it back, and what is taken back stays on the record."""

import pytest

from counsel import CounselError
from tests.support.desk import request, waiting

WHO = {"by": "Mo", "reason": "A slip"}


def change(desk, report, **facts):
    return desk.workspace.resume(report.id, by="Mallory", facts=facts)


def on_paper(desk, report):
    """The exported report, which must also verify."""
    assert desk.workspace.verify(report.to_json().encode(), strict=True).ok
    return desk.workspace.export(report.id, "md").decode()


@pytest.fixture
def rejected(desk):
    desk.write("dpa", breach=96)
    return desk.decide(desk.review(), "breach", "reject")


@pytest.mark.parametrize(
    ("verdict", "outcome", "state"), [("approve", "ready_for_signoff", "applied"), ("reject", "negotiate", "refused")]
)
def test_a_fact_that_would_lift_a_rejection_goes_first_to_the_role_that_rejected(
    desk, rejected, verdict, outcome, state
):
    report = change(desk, rejected, personal_data="no")
    assert (waiting(report), report.finding("breach").decision) == ({("personal_data", "privacy")}, "rejected")
    assert "Mallory" in request(report, "personal_data").detail

    report = desk.decide(report, "personal_data", verdict)
    (made,) = report.fact_changes
    assert (report.outcome, made.state, made.lifts, made.act.by.name) == (outcome, state, ["Breach notice"], "Mallory")
    assert any("Mallory changed" in step.observed for step in report.trajectory)
    paper = on_paper(desk, report)
    assert "Mallory" in paper and ("Rejected, then lapsed" in paper) == (verdict == "approve")


def test_a_change_that_waits_is_dropped_by_changing_back_and_freed_by_a_withdrawal(desk, rejected):
    report = change(desk, change(desk, rejected, personal_data=False), personal_data=True)
    assert (report.outcome, report.fact_changes[0].state) == ("negotiate", "replaced")
    change(desk, report, personal_data=False)
    report = desk.workspace.resume(desk.workspace.withdraw(rejected.requests[0].id, role="privacy", **WHO))
    assert (report.outcome, report.fact_changes[-1].state) == ("ready_for_signoff", "applied")


def test_a_refused_change_does_not_come_back_with_the_next_draft(desk, rejected):
    report = desk.decide(change(desk, rejected, personal_data=False), "personal_data", "reject")
    report = desk.new_draft(report, "dpa", breach=72)
    assert (waiting(report), report.fact_changes[0].state) == ({("breach", "privacy")}, "refused")


def test_a_rejected_trigger_is_guarded_too(desk):
    desk.write("master", extra="Staff log in with a fingerprint.")
    report = desk.decide(change(desk, desk.review(), biometrics_used=True), "biometrics", "reject")
    assert waiting(change(desk, report, biometrics_used=False)) == {("biometrics_used", "privacy")}


@pytest.mark.parametrize("facts", [{"plan": "Starter"}, {}])
def test_so_is_a_rejection_that_a_fact_would_lift_by_altering_the_reading(desk, facts):
    desk.playbook.write_text("""
        deal: {plan: {question: "Which plan?", type: choice, choices: [Starter, Scale]}}
        rules:
          - {id: uptime, term: uptime_percent, preferred: {at_least: 99.9%}}
          - {id: cap, term: liability_cap_months, preferred: {at_least: 1 month}, when: {plan: Scale}}
    """)
    (desk.dossier / "sla.txt").write_text(
        "SERVICE LEVEL AGREEMENT\nPlan | Monthly uptime\nStarter | 99.5%\nScale | 99.95%"
    )
    report = desk.decide(desk.review(facts=facts), "uptime", "reject")
    if facts:
        report = change(desk, report, plan="Scale")
    else:
        report = desk.workspace.resume(desk.workspace.answer(request(report, "plan").id, "Scale"))
    assert (report.finding("uptime").decision, report.fact_changes[0].state) == ("rejected", "waiting")


def test_any_other_change_counts_at_once_and_shows_what_it_lifted(desk):
    desk.write("dpa", breach=96)
    report = change(desk, desk.review(), personal_data=False, value=5000)
    assert [(one.name, one.lifts) for one in report.fact_changes] == [("personal_data", ["Breach notice"])]
    assert report.outcome == "ready_for_signoff" and "Mallory" in report.exit.reason


def test_only_the_role_that_decided_withdraws_and_is_asked_again(desk, rejected):
    decided = rejected.requests[0].id
    with pytest.raises(CounselError, match="Only the role privacy"):
        desk.workspace.withdraw(decided, role="legal", **WHO)
    report = desk.workspace.resume(desk.workspace.withdraw(decided, role="privacy", **WHO))
    assert (waiting(report), report.requests[0].verdict) == ({("breach", "privacy")}, "reject")
    assert "Rejected, then withdrawn" in on_paper(desk, report)
    for id, cause in {decided: "withdrawn by Mo", request(report, "breach").id: "has not been decided"}.items():
        with pytest.raises(CounselError, match=cause):
            desk.workspace.withdraw(id, role="privacy", **WHO)


def test_a_file_is_taken_out_and_the_one_that_it_superseded_counts_again(desk):
    report = desk.new_draft(desk.review(), cap=6)
    report = desk.workspace.resume(desk.workspace.remove(report.id, "master-2.txt", **WHO))
    assert (report.outcome, report.finding("cap").value, len(report.documents)) == ("ready_for_signoff", 12, 3)
    assert "master-2.txt" in report.exit.reason and "A slip" in on_paper(desk, report)
    with pytest.raises(CounselError, match="no file named"):
        desk.workspace.remove(report.id, "master-2.txt", **WHO)


def test_a_file_can_be_taken_out_while_it_is_being_read(desk):
    review, removals = desk.open(), ["dpa.txt"]

    def remove_meanwhile(doing):
        if doing.en == "Read dpa.txt":
            desk.workspace.remove(review, removals.pop(), **WHO)

    assert [gap.kind for gap in desk.workspace.resume(review, progress=remove_meanwhile).missing] == ["dpa"]


def test_taking_out_a_file_is_no_way_round_a_rejection_or_a_role(desk, mailbox, rejected):
    with pytest.raises(CounselError, match="withdraw its decision"):
        desk.workspace.remove(rejected.id, "dpa.txt", **WHO)
    with pytest.raises(CounselError, match="Only the person who added"):
        desk.workspace.signed_in("fay@ferrow.example").remove(rejected.id, "security.txt", **WHO)


def test_another_vendors_annex_is_said_to_be_left_out(desk):
    report = desk.new_draft(desk.review(), "dpa", vendor="Heron Haulage GmbH")
    assert "Nothing was taken from dpa-2.txt" in on_paper(desk, report)


def test_a_correction_and_a_waiver_that_lapse_stay_on_the_record(desk):
    desk.remove("security")
    desk.write("master", cap=6)
    review = desk.workspace.waive(desk.review().id, "security", role="legal", reason="Not needed")
    desk.workspace.correct(review, "cap", "18 months", quote="aggregate liability", role="legal", reason="Trebled")
    report = desk.new_draft(desk.new_draft(desk.workspace.resume(review), cap=5), "security")
    assert [(one.says, one.act.reason) for one in report.lapsed_corrections] == [("18 months", "Trebled")]
    assert ([one.subject for one in report.lapsed_waivers], report.waivers) == (["security"], [])
    assert all(words in on_paper(desk, report) for words in ("Trebled", "Not needed"))


@pytest.mark.parametrize(("value", "warning"), [("2", "The quote says 72 hours, not 2 hours. "), ("3 days", "")])
def test_a_correction_is_compared_with_its_quote(desk, value, warning):
    desk.write("dpa", breach="seventy-two (72)")
    review = desk.workspace.correct(desk.review().id, "breach", value, quote="becoming aware", role="privacy", **WHO)
    assert desk.workspace.resume(review).finding("breach").note == f"{warning}Corrected by Mo: A slip"


def test_a_person_can_say_that_the_paper_is_silent(desk):
    report = desk.workspace.resume(desk.workspace.correct(desk.review().id, "cap", "silent", role="legal", **WHO))
    finding = report.finding("cap")
    assert (finding.status, finding.evidence, finding.corrections[0].value) == ("absent", (), 12)
    assert waiting(report) == {("cap", "legal")}
