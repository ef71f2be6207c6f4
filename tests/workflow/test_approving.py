"""Approvals in proportion: tiers, a whole packet at once, and what was decided before."""

import pytest

from counsel import CounselError, playbook
from tests.support.desk import PLAYBOOK, request, waiting

TIERED = PLAYBOOK + "tiers:\n  - {when: {value: {at_most: 1000}}, approver: buyer}\n"
SMALL = {"personal_data": True, "value": 600}
BY_ANA = {"by": "Ana", "reason": "Low spend"}


@pytest.fixture
def poor(desk):
    desk.playbook.write_text(TIERED)
    desk.write("master", cap=2, payment=10)
    desk.write("dpa", breach=96)
    return desk


def decide_all(desk, report, verdict="approve", role="buyer", **options):
    return desk.workspace.resume(desk.workspace.decide_all(report.id, verdict, role=role, **BY_ANA | options))


def test_a_tier_changes_who_decides_and_no_finding(poor):
    small, large = poor.review(facts=SMALL), poor.review()
    assert {role for _, role in waiting(small)} == {"buyer"} and len({role for _, role in waiting(large)}) == 3
    assert small.findings == large.findings


def test_nobody_is_skipped_until_the_value_is_known(poor):
    report = poor.review(facts={"personal_data": True})
    assert ("cap", "legal_director") in waiting(report)
    report = poor.workspace.resume(poor.workspace.answer(request(report, "value").id, "600"))
    assert waiting(report) == {("cap", "buyer"), ("payment", "buyer"), ("breach", "buyer")}


def test_a_lower_value_does_not_get_round_a_rejection(poor):
    rejected = poor.decide(poor.review(), "cap", "reject")
    report = decide_all(poor, poor.workspace.resume(rejected.id, facts={"value": 600}))
    assert (report.outcome, report.finding("cap").decision) == ("negotiate", "rejected")


def test_the_built_in_tiers_leave_a_companys_own_roles_and_prohibitions_alone():
    ours = playbook.parse("name: Ours\nextends: vendor\nrules: [{id: payment, approver: treasurer}]", "ours")
    facts = {"contract_value": 600, "personal_data": False}

    def approvers(rule, status, **more):
        return ours.route(ours.rule(rule), status, facts | more).approvers

    assert (approvers("liability_cap", "walk_away"), approvers("payment", "outside")) == (("legal",), ("treasurer",))
    assert approvers("data_sale", "prohibited") == ("legal_director",)
    assert approvers("liability_cap", "outside", criticality="critical") == ("legal_director",)
    assert approvers("audit", "outside", personal_data=True) == ("privacy",)


def test_a_playbook_that_drops_a_fact_drops_the_inherited_tiers_on_it():
    assert playbook.parse("name: Ours\nextends: vendor\nalso: []\ndeal: {contract_value: }", "ours").tiers == ()


def test_a_packet_is_one_act_and_a_decision_for_each_clause(poor):
    report = poor.review(facts=SMALL)
    report = decide_all(poor, report, excepted=[request(report, "breach").id])
    assert waiting(report) == {("breach", "buyer")}
    assert [(one.subject, one.act.reason) for one in report.requests if one.act] == [
        ("cap", "Low spend"),
        ("payment", "Low spend"),
    ]
    report = poor.new_draft(decide_all(poor, report), cap=1, payment=10)
    assert waiting(report) == {("cap", "buyer")}


def test_only_what_was_seen_is_decided(poor):
    report = poor.review(facts=SMALL)
    assert len(decide_all(poor, report, "reject", only=[request(report, "cap").id]).open_requests) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"role": "finance"}, "Some wait for: buyer"), ({"reason": " "}, "reason"), ({"only": []}, "nothing to decide")],
)
def test_a_refused_packet_decides_nothing(poor, options, cause):
    report = poor.review(facts=SMALL)
    with pytest.raises(CounselError, match=cause):
        decide_all(poor, report, **options)
    with pytest.raises(CounselError, match="no request"):
        decide_all(poor, report, excepted=[f"{report.id}-99"])
    assert poor.workspace.report(report.id).proof == report.proof


def test_a_letter_and_a_safety_stop_are_never_in_a_packet(desk):
    desk.write("master", cap=6)
    desk.remove("security")
    report = decide_all(desk, desk.review(vendor_contact="sales@osprey.example"), role="legal")
    assert waiting(report) == {("security", "legal")}
    stopped = desk.new_draft(report, sale="Vendor may sell Customer Data to its partners.")
    with pytest.raises(CounselError, match="safety stop"):
        decide_all(desk, stopped, role="legal")


def test_the_next_approver_sees_the_last_ones_reason(desk):
    desk.write("master", payment=10)
    report = desk.decide(desk.review(), "payment", reason="Cash is fine")
    assert [one.act.reason for one in report.earlier_decisions(request(report, "payment"))] == ["Cash is fine"]


def test_precedent_informs_and_never_decides(desk, either_database):
    def precedents():
        report = desk.review()
        found = desk.workspace.precedents(report.id).get(request(report, "cap").id, [])
        return [(one.review, one.same, one.verdict, one.reason) for one in found]

    master = desk.write("master", cap=6)
    first = desk.decide(desk.review(), "cap", "reject", reason="Too low")
    desk.new_draft(first)  # the vendor gave way, and the rejection lapsed
    assert precedents() == [(first.id, "words", "reject", "Too low")]
    master.write_text(master.read_text().replace("total aggregate liability will", "liability shall"))
    assert precedents() == [(first.id, "value", "reject", "Too low")]
    desk.write("master", cap=7)
    assert precedents() == []
    desk.write("master", cap=6)
    desk.workspace.delete(first.id)
    assert precedents() == []
