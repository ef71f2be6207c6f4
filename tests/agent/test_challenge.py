"""A pass stands only after the review has looked for what takes it back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counsel import Limits, playbook, terms
from tests.support.desk import actions
from tests.support.dossiers import dossier_of

TAKES_BACK = "Clause 2.1 does not apply while the service is in demand."
PROMISES = {
    "payment_days": (
        "{at_least: 30 days}",
        "Customer shall pay each invoice within 45 days.",
        "Customer shall pay each invoice within 7 days.",
    ),
    "sells_customer_data": (
        "false",
        "Vendor will not sell Customer Data.",
        "Vendor may sell Customer Data to its partners.",
    ),
    "trains_on_customer_data": (
        "false",
        "Vendor shall not train models on Customer Data.",
        "Vendor may use Customer Data to train its models.",
    ),
    "breach_notice_hours": (
        "{at_most: 48 hours}",
        "Vendor shall notify Customer of a data breach within 24 hours.",
        "Vendor shall notify Customer of a data breach within ten days.",
    ),
    "unilateral_changes": (
        "false",
        "This Agreement may be amended only in writing signed by both parties.",
        "Vendor may change these terms at any time by posting a new version.",
    ),
    "deletion_days": (
        "{at_most: 60 days}",
        "Vendor shall delete Customer Data within 30 days after termination.",
        "Vendor shall delete Customer Data within 180 days after termination.",
    ),
}
RULES = "".join(f"  - {{id: {term}, term: {term}, preferred: {one[0]}}}\n" for term, one in PROMISES.items())
BOOK = playbook.parse(f"name: Promises\nrules:\n{RULES}", "promises")


def passing(clauses):
    body = "\n".join(f"{number}. {clause}" for number, clause in enumerate(clauses, 1))
    dossier = dossier_of(
        f'SERVICES AGREEMENT\nThis Agreement is between Osprey Ltd ("Vendor") and Ferrow Ltd ("Customer").\n{body}'
    )
    found = set()
    for rule in BOOK.rules:
        term = BOOK.term(rule)
        reading = playbook.challenged(rule, term, terms.considered(term, dossier), dossier)
        found |= {rule.id} if playbook.passes(rule, playbook.judge(rule, term, reading)) else set()
    return found


@given(
    st.permutations(list(PROMISES)), st.sampled_from(list(PROMISES)), st.integers(0, len(PROMISES)), st.integers(0, 3)
)
def test_a_clause_that_takes_a_promise_back_never_leaves_it_passing(order, term, place, way):
    clauses = [PROMISES[name][1] for name in order]
    assert passing(clauses) == set(PROMISES)
    number, opposite = order.index(term) + 1 + (place <= order.index(term)), PROMISES[term][2]
    ways = [
        opposite,
        f"Notwithstanding anything else in this Agreement, {opposite}",
        f"Clause {number} does not apply to the Standard plan.",
        f"Notwithstanding clause {number}, Vendor decides that matter as it thinks fit.",
    ]
    assert term not in passing([*clauses[:place], ways[way], *clauses[place:]])


def test_challenges_that_find_nothing_are_one_step(desk):
    report = desk.review()
    (step,) = [step for step in report.trajectory if step.action.startswith(("challenge", "follow_lead"))]
    assert (report.outcome, step.title) == ("ready_for_signoff", "Challenge the 4 passes")


def test_a_lead_is_followed_and_the_finding_shows_both_quotes(desk):
    desk.write("master", extra=TAKES_BACK)
    report = desk.review()

    finding = report.finding("payment")
    assert (finding.status, finding.value, report.outcome) == ("undetermined", 30, "needs_decision")
    assert [one.clause for one in finding.evidence] == ["2.1", "5.2"]
    (step,) = [step for step in report.trajectory if step.action == "follow_lead(payment)"]
    assert "clause 5.2 sets that aside" in step.result
    assert "withdrawn" in step.corrected


def test_a_pass_that_the_budget_left_unchallenged_is_no_pass(desk):
    steps = [action.partition("(")[0] for action in actions(desk.review())].index("challenge")
    report = desk.review(limits=Limits(steps=steps))

    assert (report.exit.criterion, report.open_requests) == ("resources", [])
    assert len(report.findings) == 4
    assert not any(finding.passes for finding in report.findings)
    assert desk.workspace.resume(report.id, limits=Limits(steps=200)).outcome == "ready_for_signoff"


def test_two_figures_that_both_pass_are_no_conflict(desk):
    desk.write("master", extra="Customer will pay each invoice within 60 days of its date.")
    finding = desk.review().finding("payment")
    assert (finding.passes, {one.clause for one in finding.evidence}) == (True, {"2.1", "5.2"})


@pytest.mark.parametrize(
    ("rule", "clause", "status"),
    [
        (
            "renewal_notice_days, preferred: {at_most: 60 days}",
            "This Agreement does not renew automatically.",
            "not_applicable",
        ),
        ("renewal_notice_days, preferred: {at_most: 60 days}", "Notices are given in writing.", "absent"),
        (
            "price_increase_percent, preferred: {at_most: 5%}, if_absent: accept",
            "Vendor may increase the fees at any time.",
            "outside",
        ),
        ("encryption, preferred: true", "Vendor shall encrypt Customer Data as Schedule 4 sets out.", "undetermined"),
    ],
)
def test_what_is_asked_of_a_person(desk, rule, clause, status):
    desk.playbook.write_text(f"name: One\nrules:\n  - {{id: one, term: {rule}}}\n")
    desk.remove("security")
    desk.write("master", extra=clause)
    assert desk.review(facts={}).finding("one").status == status


def test_correcting_the_renewal_revives_the_rules_that_follow_it(desk):
    rules = "  - {id: renews, term: auto_renewal, preferred: false}\n"
    desk.playbook.write_text(
        f"name: Two\nrules:\n{rules}  - {{id: notice, term: renewal_notice_days, preferred: {{at_most: 60 days}}}}\n"
    )
    desk.write("master", extra="This Agreement does not renew automatically.")
    report = desk.review(facts={})
    assert report.finding("notice").status == "not_applicable"

    desk.workspace.correct(report.id, "renews", "yes", quote="for three (3) years", role="legal", reason="It rolls on")
    assert desk.workspace.resume(report.id).finding("notice").status == "absent"


@pytest.mark.parametrize(
    "words", ["Clause 2 does not apply to renewals.", "Clause 2.1 of this Agreement does not apply."]
)
def test_a_clause_is_set_aside_by_its_section_s_number_too(desk, words):
    desk.write("master", extra=words)
    assert not desk.review().finding("payment").passes


@pytest.mark.parametrize(
    ("rule", "clauses"),
    [
        ("refund_on_termination, preferred: true, if_absent: accept", ["All fees are non-refundable."]),
        (
            "documented_instructions, preferred: true",
            ["Vendor may use Customer Data to train its own machine learning models."],
        ),
    ],
)
def test_a_clause_on_another_term_counts_against_a_pass(desk, rule, clauses):
    desk.playbook.write_text(f"name: One\nrules:\n  - {{id: one, term: {rule}}}\n")
    assert desk.review(facts={}).finding("one").passes
    desk.write("master", extra=clauses[0])
    finding = desk.review(facts={}).finding("one")
    assert (finding.passes, finding.evidence[-1].quote) == (False, clauses[0])


def test_what_is_left_to_an_order_form_is_a_gap_that_holds_up_nothing_else(desk):
    master = desk.write("master", sale="Notices are given in writing.")
    left = "pay each invoice within the period stated in the Order Form"
    master.write_text(master.read_text().replace("pay each invoice within 30 days of its date", left))
    report = desk.review()

    (gap,) = report.missing
    assert (gap.kind, report.outcome, report.finding("payment").passes) == ("order_form", "incomplete", False)
    assert "Time to pay (master.txt, clause 2.1)" in gap.reason
    assert report.finding("sale").passes
    desk.workspace.waive(report.id, "order_form", by="Ana", role="legal", reason="Paid by card")
    assert desk.workspace.resume(report.id).outcome == "needs_decision"


def test_a_schedule_is_missed_by_its_label_until_it_comes(desk):
    desk.playbook.write_text("name: One\nrules:\n  - {id: one, term: encryption, preferred: true}\n")
    desk.remove("security")
    desk.write("master", extra="Vendor shall encrypt Customer Data as Schedule 4 sets out.")
    (desk.dossier / "ai.txt").write_text(
        "AI TERMS\n\nThese AI Terms supplement the Agreement. Vendor shall label outputs."
    )
    report = desk.review(facts={})
    assert ["Left to Schedule 4" in gap.reason for gap in report.missing] == [True]

    schedule = desk.root / "four.txt"
    schedule.write_text("SCHEDULE 4\n\nOsprey Stockroom Ltd shall encrypt Customer Data at rest and in transit.")
    report = desk.workspace.resume(desk.workspace.add(report.id, schedule, by="Ana"))
    assert (report.missing, report.finding("one").passes) == ([], True)


def test_an_order_form_that_may_only_say_otherwise_is_no_gap(desk):
    master = desk.write("master")
    master.write_text(master.read_text().replace("Customer will pay", "Unless stated in the Order Form, it will pay"))
    assert desk.review().missing == []
