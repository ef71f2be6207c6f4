"""Clauses that tie the customer's hands are reported, and their everyday lookalikes are not."""

import pytest

from counsel.dossier import Dossier
from counsel.language import say
from counsel.terms import catalogue
from counsel.terms.risks import RISKS, risky_clauses
from tests.support.dossiers import dossier_of

OPENING = {
    "en": "MASTER SERVICES AGREEMENT\n\nThis Agreement is between Quillfeather Ltd (the “Supplier”) and the Customer.",
    "es": "CONTRATO DE SERVICIOS\n\nEste contrato se celebra entre Alcotán, S.L. (el «Proveedor») y el Cliente.",
}


def risks(language, clause):
    return risky_clauses(dossier_of(f"{OPENING[language]}\n\n7.1 {clause}"))


@pytest.mark.parametrize(
    ("risk", "language", "clause"),
    [
        ("exclusivity", "en", "Customer will buy monitoring services exclusively from Quillfeather during the Term."),
        ("exclusivity", "en", "The Customer may not procure comparable tools from any other company."),
        (
            "exclusivity",
            "es",
            "El Cliente no podrá contratar servicios análogos con terceros mientras dure el contrato.",
        ),
        ("non_compete", "en", "For three years the Customer shall not compete with the Supplier in Ireland."),
        ("non_compete", "es", "El Cliente no comercializará productos que compitan con los del Proveedor."),
        ("minimum_commitment", "en", "Customer agrees to spend no less than £80,000 a year on the Services."),
        ("minimum_commitment", "es", "El Cliente asume un consumo mínimo anual de 40.000 euros."),
        ("most_favoured_nation", "en", "Customer will give Supplier rates no less favourable than any other vendor's."),
        ("non_solicitation", "en", "Neither party shall solicit or hire the other's personnel for nine months."),
        ("non_solicitation", "es", "El Cliente se obliga a no contratar a trabajadores del Proveedor durante un año."),
        ("liquidated_damages", "en", "If Customer cancels early, it must pay a termination fee of $15,000."),
        ("liquidated_damages", "es", "En caso de baja anticipada, el Cliente abonará una penalización de 6.000 euros."),
        ("ip_assignment", "en", "Customer hereby assigns to Supplier all intellectual property in its dashboards."),
        ("ip_assignment", "es", "El Cliente cede al Proveedor la propiedad intelectual de sus informes."),
        ("perpetual_licence", "en", "Customer grants Supplier a perpetual, worldwide licence to use Customer Data."),
        ("non_disparagement", "en", "The Customer will not publicly disparage the Supplier."),
        ("first_refusal", "es", "El Proveedor gozará de un derecho de tanteo sobre los nuevos proyectos del Cliente."),
        ("covenant_not_to_sue", "en", "Customer agrees not to sue Supplier over any patent that Customer holds."),
        ("vendor_audit", "en", "Supplier may audit Customer's use of the Software twice a year."),
    ],
)
def test_a_restraint_is_reported_with_its_words_and_clause_number(risk, language, clause):
    (found,) = risks(language, clause)
    assert (found.type, found.evidence[0].quote, found.evidence[0].clause) == (risk, clause, "7.1")


@pytest.mark.parametrize(
    ("reason", "language", "clause"),
    [
        ("an ordinary licence", "en", "Supplier grants Customer a non-exclusive right to use the Platform."),
        ("a remedy", "en", "Re-performance is Customer's sole and exclusive remedy."),
        ("a limit on use", "en", "Customer shall not use the Platform to develop a competing product."),
        ("a denial", "en", "No minimum spend applies to this Order."),
        ("a benefit", "en", "Supplier will give Customer prices no less favourable than its other customers'."),
        ("feedback", "en", "Customer assigns to Supplier all right, title and interest in its suggestions."),
        ("the other way round", "en", "Supplier assigns to Customer all intellectual property in the Deliverables."),
        ("our own audit", "en", "Customer may audit Supplier's records once a year."),
        ("credits", "en", "Supplier shall pay service credits as liquidated damages for downtime."),
        ("a forum", "es", "Los tribunales de Sevilla tendrán competencia exclusiva."),
        ("a denial", "es", "El Cliente podrá darse de baja sin penalización y sin compromiso de permanencia."),
        ("a limit on use", "es", "El Cliente no podrá utilizar la Plataforma para desarrollar un servicio competidor."),
        ("our own audit", "es", "El Cliente podrá auditar las instalaciones del Proveedor."),
    ],
)
def test_a_lookalike_is_left_alone(reason, language, clause):
    assert risks(language, clause) == [], reason


def test_a_list_item_is_read_with_the_words_that_lead_into_it():
    (found,) = risks(
        "en", "The Customer shall not:\n(a) share its passwords; or\n(b) solicit or hire Supplier's staff."
    )
    assert found.type == "non_solicitation"
    assert found.evidence[0].quote.startswith("The Customer shall not:")


def test_a_clause_repeated_in_two_files_is_quoted_once():
    text = f"{OPENING['en']}\n\nCustomer shall not solicit Supplier's employees."
    (found,) = risky_clauses(dossier_of(text, text))
    assert len(found.evidence) == 1


def test_an_empty_dossier_has_no_risks():
    assert risky_clauses(Dossier([])) == []


@pytest.mark.parametrize("risk", RISKS)
def test_a_risk_has_two_titles_and_known_terms(risk):
    title = say(f"clauses.risk.{risk}")
    assert title.en != title.es
    assert set(RISKS[risk]) <= catalogue().keys()
