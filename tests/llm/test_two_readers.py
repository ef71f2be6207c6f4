"""The model beside the embedded reader and beside people."""

import pytest

from tests.llm import paper
from tests.llm.paper import NAME_BAN, NAME_LICENCE, PAYMENT, in_turn, leaves_open, proposes, readings
from tests.support.model_server import Raw

SHORTER = "From the second year, the allowance in the clause above shrinks to 10 days."
SECOND_OPINION = {"clauses": [PAYMENT, SHORTER], "book": [paper.PAYMENT_TERMS]}


def test_a_disagreement_goes_to_a_person_with_both_quotes(review):
    assert review(None, **SECOND_OPINION).outcome == "ready_for_signoff"

    report = review(proposes("10 days", SHORTER), **SECOND_OPINION)

    (request,) = report.open_requests
    assert [one.quote for one in request.evidence] == [SHORTER, PAYMENT]
    assert "The embedded reader: 45 days. The model: 10 days." in request.detail


@pytest.mark.parametrize("script", [proposes("45 days", PAYMENT), proposes("10 days", PAYMENT), leaves_open])
def test_a_second_opinion_with_no_grounds_against_a_finding_leaves_it_alone(review, server, script):
    assert readings(review(script, **SECOND_OPINION)) == readings(review(None, **SECOND_OPINION))
    assert server.requests


def test_an_objection_outlives_the_model_that_raised_it(review, workspace):
    book = [paper.PAYMENT_TERMS, paper.PUBLICITY]
    first = review(in_turn(proposes("10 days", SHORTER), Raw(503)), clauses=[PAYMENT, SHORTER], book=book)
    report = workspace.resume(first.id, facts={"renewal": True})

    assert "went on with the embedded reader" in report.model_notes[-1]
    assert [request.id for request in report.open_requests] == [request.id for request in first.open_requests]
    assert report.finding("payment").status == "undetermined"


def test_a_deviation_is_never_put_to_the_model(review, server):
    clauses = ["Customer shall pay each invoice within 10 days.", "Vendor shall refund an invoice within 45 days."]
    report = review(proposes("45 days", clauses[1]), clauses=clauses, book=[paper.PAYMENT_TERMS])
    assert (report.finding("payment").status, server.requests) == ("walk_away", [])


def test_an_accepted_absence_goes_to_a_person_if_the_model_finds_the_clause(review):
    clause = "Vendor darf die Kundendaten an Händler verkaufen."  # the embedded reader has no German
    book = ["{id: sale, term: sells_customer_data, preferred: {is: false}, if_absent: accept}"]
    assert review(None, clauses=[clause], book=book).outcome == "ready_for_signoff"

    report = review(proposes("yes", clause), clauses=[clause], book=book)
    assert (report.outcome, report.open_requests[0].evidence[0].quote) == ("needs_decision", clause)


def test_a_doubtful_reading_is_shown_to_the_approver_and_clears_nothing(review):
    report = review(proposes("yes", NAME_BAN), clauses=[NAME_BAN, NAME_LICENCE])
    assert report.finding("publicity").status == "undetermined"
    assert f"The model suggests “yes” from msa.txt, clause 2: “{NAME_BAN}”" in report.open_requests[0].detail


def test_a_model_named_later_reopens_nothing_that_a_person_decided(review, workspace, server):
    first = review(None)
    request = first.open_requests[0]
    workspace.decide(request.id, "reject", role=request.role, reason="Too vague.", by="Ines")
    server.script = proposes("yes", NAME_BAN)

    assert (workspace.resume(first.id, model="openai/scripted").outcome, server.requests) == ("negotiate", [])


def test_a_correction_made_while_the_model_reads_is_not_overridden(review, workspace):
    def script(request):
        review_id = workspace.reviews()[0].id
        workspace.correct(review_id, "publicity", "no", quote=NAME_BAN, role="legal", reason="Too narrow.", by="Ines")
        return proposes("yes", NAME_BAN)(request)

    finding = review(script).finding("publicity")
    assert (finding.status, finding.reader) == ("outside", "person")
