"""A lawyer's own term, defined in YAML alone and read offline."""

import pytest

from counsel.playbook import parse, run_tests
from counsel.terms import read_clause

PLAYBOOK = """\
terms:
  escrow:
    question: Does the vendor put its source code in escrow?
    type: boolean
    phrases: [source code escrow, depósito del código fuente]
  checks:
    question: Are staff vetted?
    type: boolean
    examples:
      - Vendor shall perform background checks on its personnel.
      - El Proveedor comprobará los antecedentes de su personal.
  stays_in_eu:
    question: Does our data stay in the EU?
    type: boolean
    phrases: [stored in the EU]
    examples: [Customer Data shall be stored in the EU.]
  no_offshoring:
    question: Is offshoring ruled out?
    type: boolean
    phrases: [offshore]
    examples: [Vendor shall not use offshore personnel.]
  no_advertising:
    question: Is advertising prohibited?
    type: boolean
    phrases: [advertising]
  force_majeure: {question: "Is there a force majeure clause?", type: boolean, phrases: [force majeure]}
  benchmarks: {question: "May we publish benchmarks?", type: boolean, phrases: [benchmark]}
  maintenance_hours:
    question: How much notice do we get of maintenance?
    type: duration
    phrases: [scheduled maintenance, mantenimiento programado]
  interest: {question: "What is the late interest?", type: percent, phrases: [late payment, interés de demora]}
  yearly: {question: "What is the late interest a year?", type: percent, phrases: [late payment, interés de demora]}
  exit_days: {question: "After how long may we terminate?", type: duration, phrases: [force majeure]}
  audits: {question: "¿Cuántas auditorías podemos hacer?", type: number, phrases: [auditoría]}
  no_poaching: {question: "Is there a non-solicitation clause?", type: boolean, phrases: [hire employees]}
  forum: {question: "Where are the courts?", type: place, phrases: [courts of]}
  setup: {question: "What is the set-up fee?", type: money, phrases: [onboarding fee]}
  sandboxes: {question: "How many sandboxes do we get?", type: number, phrases: [sandbox]}
  billing: {question: "How often are we invoiced?", type: choice, choices: [monthly, annually], phrases: [invoiced]}
  hosting: {question: "Where is the data hosted?", type: place, phrases: [data hosted, datos alojados]}
rules:
  - id: escrow
    term: escrow
    preferred: true
    tests:
      - {clause: Vendor will keep the source code in escrow., expect: preferred}
      - {clause: Vendor offers no source code escrow., expect: preferred}
"""
DOUBT, SILENCE = "undetermined", "absent"


@pytest.fixture(scope="module")
def playbook():
    return parse(PLAYBOOK, "ours")


def read(playbook, name, text):
    return read_clause(playbook.terms[name].as_term(name), text)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        pytest.param("escrow", "Supplier shall place in escrow a copy of the source code.", True, id="another order"),
        pytest.param("escrow", "Supplier will not place the source code in escrow.", False, id="denied before"),
        pytest.param("escrow", "Source code escrow is not offered.", False, id="denied after"),
        pytest.param("escrow", "Supplier has no duty to provide source code escrow.", False, id="no duty"),
        pytest.param("escrow", "Customer shall pay for any source code escrow.", DOUBT, id="the other party's duty"),
        pytest.param("escrow", "If a source code escrow is agreed, the fees are shared.", DOUBT, id="only supposed"),
        pytest.param("escrow", "Supplier may offer source code escrow at its discretion.", DOUBT, id="no promise"),
        pytest.param("escrow", "Customer shall not decompile the source code.", SILENCE, id="part of the phrase"),
        pytest.param("escrow", "El Proveedor mantendrá el código fuente en depósito ante notario.", True, id="Spanish"),
        pytest.param(
            "escrow", "El Proveedor no está obligado al depósito del código fuente.", False, id="Spanish denial"
        ),
        pytest.param("checks", "We conduct background screening of all employees.", True, id="a paraphrase"),
        pytest.param("checks", "Provider does not run background checks on its staff.", False, id="paraphrase denied"),
        pytest.param("checks", "Provider may screen the background of its staff.", DOUBT, id="may is not shall"),
        pytest.param("checks", "Provider will ask about the background of its staff.", DOUBT, id="only similar"),
        pytest.param("checks", "El Prestador verificará los antecedentes de los empleados.", True, id="es paraphrase"),
        pytest.param("stays_in_eu", "We host your content in the EEA.", True, id="synonyms throughout"),
        pytest.param("stays_in_eu", "Customer Data may be stored outside the EU.", False, id="turned round"),
        pytest.param("stays_in_eu", "Customer Data is never stored outside the EU.", True, id="turned round twice"),
        pytest.param("stays_in_eu", "Customer Data shall be stored in Brazil.", DOUBT, id="the key word differs"),
        pytest.param("no_offshoring", "Supplier will never use offshore staff.", True, id="a negative example"),
        pytest.param("no_offshoring", "Supplier may use offshore staff.", False, id="against a negative example"),
        pytest.param("no_advertising", "The service will not show advertising.", True, id="a negative question"),
        pytest.param(
            "maintenance_hours", "Planned maintenance is announced five (5) days ahead.", 120, id="a duration"
        ),
        pytest.param(
            "maintenance_hours",
            "Scheduled maintenance lasts up to 4 hours, and we give 48 hours' notice of such maintenance.",
            48,
            id="the figure that the question asks for",
        ),
        pytest.param("maintenance_hours", "El mantenimiento programado se avisará con 72 horas.", 72, id="es duration"),
        pytest.param("maintenance_hours", "We give reasonable notice of scheduled maintenance.", None, id="no figure"),
        pytest.param(
            "maintenance_hours",
            "4. Scheduled Maintenance\nVendor will give Customer 24 hours' notice.",
            24,
            id="the phrase is the heading",
        ),
        pytest.param("maintenance_hours", "Scheduled maintenance takes 8 hours.", DOUBT, id="a time, but no notice"),
        pytest.param("force_majeure", "Neither party is liable for force majeure.", True, id="the clause is there"),
        pytest.param("force_majeure", "9. Force Majeure\nNo party answers for a flood.", True, id="as a heading"),
        pytest.param("force_majeure", "There is no force majeure relief.", False, id="the thing itself is denied"),
        pytest.param("benchmarks", "You may not do these: resell it; benchmark it.", False, id="a denied list"),
        pytest.param("benchmarks", "Provider may use logs for benchmarking.", DOUBT, id="the vendor's right, not ours"),
        pytest.param("interest", "Overdue payments bear interest at 1.5% a month.", 1.5, id="a percentage"),
        pytest.param("interest", "Los intereses de demora serán del 0,75 % mensual.", 0.75, id="a decimal comma"),
        pytest.param("setup", "A one-time onboarding charge of $2,500 applies.", 2500, id="money"),
        pytest.param(
            "sandboxes", "Under Section 4, Customer gets three (3) sandboxes for 12 months.", 3, id="a number"
        ),
        pytest.param("billing", "Fees are invoiced annually, not monthly.", "annually", id="a choice"),
        pytest.param("billing", "Fees are invoiced monthly or annually.", DOUBT, id="two choices"),
        pytest.param("hosting", "All data is hosted in Germany.", "Germany", id="a place"),
        pytest.param("hosting", "Los datos se alojan en España.", "Spain", id="a place in Spanish"),
        pytest.param("yearly", "Late payments bear 1.5% per month.", DOUBT, id="a month is not a year"),
        pytest.param("yearly", "Late payments bear 2% per month (24% per annum).", 24, id="the period asked for"),
        pytest.param("yearly", "El interés de demora es del 2 % mensual.", DOUBT, id="es another period"),
        pytest.param("interest", "Late payments bear 4% above the base rate.", DOUBT, id="only a margin"),
        pytest.param("interest", "El interés de demora es el euríbor más un 3 %.", DOUBT, id="es margin"),
        pytest.param("interest", "Any later payment earns a 2% discount.", SILENCE, id="a look-alike word"),
        pytest.param("exit_days", "Force majeure includes a power cut of 48 hours.", DOUBT, id="a time, but no exit"),
        pytest.param("exit_days", "We may cancel after 60 days of force majeure.", 60, id="a time to exit"),
        pytest.param("audits", "La auditoría la hará un experto del Cliente.", DOUBT, id="an article is no count"),
        pytest.param("audits", "El Cliente podrá hacer una sola auditoría.", 1, id="one that counts"),
        pytest.param("no_poaching", "The data concerns new hires, agents, employees.", DOUBT, id="items of a list"),
        pytest.param("stays_in_eu", "Data is stored in the EU unless we decide otherwise.", DOUBT, id="an exception"),
        pytest.param("stays_in_eu", "Fees are lower if data is stored in the EU.", DOUBT, id="supposed mid-sentence"),
        pytest.param("stays_in_eu", "Consumers residing in the EU have more rights.", DOUBT, id="synonyms alone"),
        pytest.param("forum", "The courts of Berlin have jurisdiction.", "Germany", id="a city"),
        pytest.param("stays_in_eu", "Data is stored in the EU, Brazil and India.", DOUBT, id="one place of several"),
        pytest.param("forum", "Under the SCCs the courts of Ireland decide.", DOUBT, id="the transfer clauses' own"),
    ],
)
def test_reading(playbook, name, text, expected):
    reading = read(playbook, name, text)
    assert (reading.value if reading.state == "stated" else reading.state) == expected
    assert all(evidence.quote in text for evidence in reading.evidence)
    assert reading.evidence or reading.searched


def test_two_clauses_that_disagree_give_no_answer(playbook):
    text = "1. Vendor shall keep the source code in escrow.\n2. Vendor shall not put any source code in escrow."
    reading = read(playbook, "escrow", text)
    assert reading.state in ("conflict", "undetermined")
    assert len(reading.evidence) == 2


def test_paper_is_not_silent_for_being_in_another_language(playbook):
    text = "El Proveedor prestará el servicio con la diligencia debida y facturará el precio al Cliente cada mes."
    assert read(playbook, "escrow", text).state == SILENCE
    reading = read(playbook, "stays_in_eu", text)
    assert (reading.state, "in Spanish" in reading.note.en) == (DOUBT, True)


def test_a_rule_s_tests_report_what_was_found(playbook):
    assert [(result.passed, result.actual) for result in run_tests(playbook)] == [
        (True, "preferred"),
        (False, "outside"),
    ]
