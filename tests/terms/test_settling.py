"""What stands when a dossier speaks of a term more than once."""

import pytest

from counsel.terms import catalogue, considered, objection, read_term
from counsel.terms.catalogue import specs
from counsel.terms.model import Statement
from counsel.terms.settling import prevailing
from tests.support.dossiers import dossier_of

PARTIES = 'between Larkspur Systems Ltd ("Supplier") and Oakhaven Foods plc ("Client")'


def master(*clauses):
    body = "\n".join(f"{number}. {clause}" for number, clause in enumerate(clauses, 1))
    return f"MASTER SERVICES AGREEMENT\nThis Agreement is made on 3 February 2026 {PARTIES}.\n{body}"


def dpa(clause):
    return f"DATA PROCESSING AGREEMENT\nThis Data Processing Agreement is {PARTIES}.\n1. {clause}"


def amendment(change):
    return f"AMENDMENT NO. 1 TO THE MASTER SERVICES AGREEMENT\nIt is made on 9 April 2026 {PARTIES}.\n1. {change}"


def read(term, *texts, **facts):
    return read_term(catalogue()[term], dossier_of(*texts), facts)


PAY = "The Client shall pay each invoice within sixty (60) days."
SLOW = "The Supplier shall notify the Client of a personal data breach within five days."
QUICK = "The Supplier shall notify the Client of a personal data breach within 24 hours."


@pytest.mark.parametrize(
    ("change", "state", "value"),
    [
        ('Clause 1 is replaced by: "The Client shall pay each invoice within twenty (20) days."', "stated", 20),
        ('In clause 1, "sixty (60) days" is replaced by "twenty (20) days".', "stated", 20),
        ("The period in clause 1 is reduced from 60 days to 20 days.", "stated", 20),
        ('In clause 1, "net 60" is changed to "net 20".', "stated", 20),
        ('In clause 1, replace "within sixty (60) days" with "within twenty (20) days".', "stated", 20),
        ("Clause 1 is deleted.", "undetermined", None),
        ("Clause 2 is deleted.", "stated", 60),
    ],
)
def test_an_amendment_changes_the_clause_that_it_names(change, state, value):
    reading = read("payment_days", master(PAY, "Notices are given by post."), amendment(change))
    assert (reading.state, reading.value) == (state, value)
    assert reading.evidence[0].file == ("doc-1.txt" if value == 60 else "doc-2.txt")


def test_an_order_form_overrides_the_standard_terms():
    order = f"ORDER FORM\nThis Order Form is {PARTIES}.\nPayment terms: net 15"
    assert read("payment_days", master(PAY), order).value == 15


@pytest.mark.parametrize(("confidence", "left"), [(0.55, {60, 15}), (0.8, {15})])
def test_a_doubtful_reading_of_an_order_form_does_not_remove_a_sure_one(confidence, left):
    order = f"ORDER FORM\nThis Order Form is {PARTIES}.\nPayment terms: net 15"
    dossier = dossier_of(master(PAY), order)
    terms, form = (analysis.passages[-1] for analysis in dossier.analyses)
    said = [Statement(terms, "value", 0.95, 60), Statement(form, "value", confidence, 15)]
    kept, _ = prevailing(specs()["payment_days"], said, said, dossier)
    assert {statement.value for statement in kept} == left


def test_documents_that_disagree_are_a_conflict_with_both_quotes():
    reading = read("breach_notice_hours", master(SLOW), dpa(QUICK))
    assert (reading.state, reading.value) == ("conflict", None)
    assert {evidence.quote for evidence in reading.evidence} == {SLOW, QUICK}


def test_a_precedence_clause_settles_a_conflict_and_is_quoted():
    precedence = "If they conflict, the Data Processing Agreement prevails over this Agreement."
    reading = read("breach_notice_hours", master(SLOW, precedence), dpa(QUICK))
    assert reading.value == 24
    assert [evidence.quote for evidence in reading.evidence] == [QUICK, precedence]


def test_precedence_does_not_hide_a_right_to_train():
    reading = read(
        "trains_on_customer_data",
        master(
            "The Supplier may use Client Data to train its models.",
            "If they conflict, the Data Processing Agreement prevails over this Agreement.",
        ),
        dpa("The Supplier shall not use personal data to train models."),
    )
    assert reading.value is True
    assert len(reading.evidence) == 2


def test_an_amendment_can_take_a_right_to_train_away():
    before = master("The Supplier may use Client Data to train its models.")
    after = amendment('Clause 1 now reads: "The Supplier shall not use Client Data to train models."')
    assert read("trains_on_customer_data", before, after).value is False


def test_a_special_cap_is_quoted_beside_the_general_one():
    general = "Each party's liability is limited to the fees paid in the last 12 months."
    special = "For a data breach, the Supplier's liability is limited to five times the annual fees."
    reading = read("liability_cap_months", master(special, general))
    assert (reading.value, [evidence.clause for evidence in reading.evidence]) == (12, ["2", "1"])


@pytest.mark.parametrize(("facts", "value"), [({}, None), ({"plan": "Scale"}, 99.95), ({"plan": "Other"}, None)])
def test_a_deal_fact_picks_among_options(facts, value):
    sla = "SERVICE LEVEL AGREEMENT\nPlan | Monthly uptime\nStarter | 99.5%\nScale | 99.95%"
    reading = read("uptime_percent", sla, **facts)
    assert reading.value == value
    assert value or "99.5% and 99.95%" in reading.note.en


def test_a_definition_in_another_file_is_followed_and_quoted():
    definition = '"Reporting Period" means 36 hours.'
    duty = "The Supplier shall notify the Client of a personal data breach within the Reporting Period."
    reading = read("breach_notice_hours", master(definition), dpa(duty))
    assert (reading.value, [evidence.quote for evidence in reading.evidence]) == (36, [duty, definition])


def test_business_days_keep_their_number_and_are_marked():
    reading = read("payment_days", master("Invoices are due within ten business days."))
    assert (reading.value, reading.business_days) == (10, True)


def test_an_absent_term_lists_what_was_searched():
    reading = read("audit_right", master(PAY))
    assert (reading.state, reading.evidence) == ("absent", ())
    assert reading.searched == (catalogue()["audit_right"].question.en,)


def test_an_amendment_that_cannot_be_read_leaves_the_term_open():
    reading = read("payment_days", master(PAY), amendment("From now on invoices fall due a few days sooner."))
    assert (reading.state, reading.evidence[0].file) == ("undetermined", "doc-2.txt")


def test_a_less_plain_figure_in_another_paper_is_still_a_conflict():
    loose = "The Supplier shall notify the Client of any personal data breach. Such notice is due within five days."
    assert read("breach_notice_hours", master(loose), dpa(QUICK)).state == "conflict"


def test_a_promise_does_not_clear_a_permission_in_another_paper():
    promise = "The Supplier shall not sell personal data."
    permission = "The Supplier may sell, in whatever form it thinks best, reports that contain Client Data."
    term, dossier = catalogue()["sells_customer_data"], dossier_of(master(permission), dpa(promise))
    answer = considered(term, dossier, {})
    against = answer.reading if answer.reading.value else objection(term, answer, dossier, lambda one: not one.value)
    assert against.evidence[0].quote == permission


def test_a_spanish_amendment_swaps_words():
    parties = "entre Almenara Digital, S.L. (el «Proveedor») y Conservas Ribadeo, S.A. (el «Cliente»)"
    contract = f"CONTRATO MARCO DE SERVICIOS\nSe celebra {parties}.\n1. Las facturas se pagan en sesenta días."
    change = "En la cláusula 1, donde dice «en sesenta días» debe decir «en veinte días»."
    addendum = f"ADENDA N.º 1 AL CONTRATO MARCO DE SERVICIOS\nSe celebra {parties}.\n1. {change}"
    assert read("payment_days", contract, addendum).value == 20
