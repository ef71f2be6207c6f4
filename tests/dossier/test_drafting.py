"""The same deal in other people's drafting."""

from datetime import date

import pytest

from counsel.dossier import Dossier, appraise, key_dates
from tests.dossier.deal import ENGLISH, SPANISH, TODAY
from tests.support.dossiers import dossier_of, paper_of, papers_of


def statuses(*texts):
    return [standing.status for standing in appraise(papers_of(*texts), TODAY).values()]


def passage(paper, words):
    start = paper.document.text.index(words)
    return paper.cite(start, start + 1)


@pytest.mark.parametrize(
    ("deal", "kind", "title"),
    [
        (ENGLISH, "dpa", "Personal Data Annexure"),
        (ENGLISH, "dpa", "How we handle your personal data"),
        (ENGLISH, "sla", "Service Standards Schedule"),
        (ENGLISH, "sla", "Annex B: Our Promise"),
        (ENGLISH, "security", "Cyber Controls Schedule"),
        (ENGLISH, "amendment", "Change Notice 2"),
        (SPANISH, "sla", "Compromisos de Calidad del Servicio"),
        (SPANISH, "security", "Anexo C: Protección de la Información"),
    ],
)
def test_an_annex_is_known_under_an_unusual_title(deal, kind, title):
    assert paper_of(deal.write(kind, title=title)).kind == kind


@pytest.mark.parametrize(
    "clause",
    [
        "This contract is made up of:\n(a) the Privacy Annexure;\n(b) the Service Levels; and\n(c) the Security Rider.",
        "Supplier follows the Controller-to-Processor Terms, the SLA and the Vendor Security Requirements.",
        "Schedule 1 (GDPR Terms), Schedule 2 (Uptime) and Schedule 3 (IT Security) form part of this Agreement.",
    ],
)
def test_annexes_that_are_listed_together_are_all_counted_on(clause):
    dossier = dossier_of(f"Master Agreement\n\n1. Supplier hosts the archive.\n\n2. {clause}")
    assert {reference.kind for reference in dossier.references()} == {"dpa", "sla", "security"}


def test_annexes_bound_behind_a_short_contract_do_not_outweigh_it():
    master = ENGLISH.write("master", "4. Liability is capped. Either party may terminate.", title="Archive Agreement")
    annex = ENGLISH.write("dpa", "3. The controller hears of each new sub-processor of personal data.")
    assert [part.kind for part in paper_of(f"{master}\n\n{annex}").parts] == ["master", "dpa"]


@pytest.mark.parametrize(
    ("deal", "words", "status"),
    [
        (ENGLISH, "This Schedule covers the calendar year 2025 only.", "expired"),
        (ENGLISH, "These terms are valid until the end of August 2026.", "expired"),
        (ENGLISH, "These terms are valid until the end of September 2026.", "applicable"),
        (ENGLISH, "The discount is valid until the end of August 2026.", "applicable"),
        (ENGLISH, "It has no effect after 30 June 2026.", "expired"),
        (ENGLISH, "This Schedule will expire at 23:59 on 30 June 2026.", "expired"),
        (SPANISH, "Este anexo dejará de surtir efecto el 30 de junio de 2026.", "expired"),
        (SPANISH, "Este anexo estuvo en vigor durante el año 2025.", "expired"),
    ],
)
def test_ways_to_end(deal, words, status):
    assert statuses(deal.write("master"), deal.write("sla", words)) == ["applicable", status]


def test_a_date_may_be_named_after_it_is_given():
    dossier = dossier_of(ENGLISH.write("master", 'Hosting is due from 9 March 2026 (the "Commencement Date").'))
    assert key_dates(dossier, TODAY, None)[0].day == date(2026, 3, 9)


@pytest.mark.parametrize(
    ("block", "status"),
    [
        ("Signed for and on behalf of Quillon Archives, Inc.\nIda Brandt, Director", "draft"),
        ("SELLER: /Ida Brandt/", "draft"),
        ("Ida Brandt, CEO, signed 02/13/2026", "draft"),
        ("SELLER: ____________", "applicable"),
    ],
)
def test_a_preliminary_annex_is_out_only_beside_a_signed_master(block, status):
    master = ENGLISH.write("master").replace(ENGLISH.signed, block)
    annex = ENGLISH.write("sla", title="Service Level Terms\n\nPreliminary version", signed=False)
    assert statuses(master, annex) == ["applicable", status]


@pytest.mark.parametrize("label", ["SELLER", "Quillon Archives, Inc."])
def test_a_line_to_sign_on_is_no_placeholder(label):
    (standing,) = appraise(papers_of(ENGLISH.write("master", f"{label}: __________")), TODAY).values()
    assert not [check for check in standing.checks if check.level == "blocker"]


@pytest.mark.parametrize(
    ("preamble", "why"),
    [
        ("Lo otorgan Nubaria Redes, S.L. y Aceites Molino, S.A.\n\nPor el Proveedor: Ana Gil", "a person signs"),
        ("Nubaria Redes, S.L. lo emite para Aceites\nMolino, S.A.", "a line breaks a name"),
    ],
)
def test_an_annex_of_the_same_parties_is_not_foreign(preamble, why):
    master = "Contrato Marco\n\nVincula a Nubaria Redes, S.L. («nosotros») con Aceites Molino, S.A. («usted»)."
    papers = papers_of(master, f"Anexo de Seguridad\n\n{preamble}\n\n1. Los datos se cifran en reposo.")
    assert papers[0].vendor == "Nubaria Redes, S.L."
    assert {standing.status for standing in appraise(papers, TODAY).values()} == {"applicable"}, why


def test_a_role_may_have_a_line_of_its_own():
    paper = paper_of(
        'Master Agreement\n\nbetween\n\nTern Ltd\n\n– "Client" –\n\nand\n\nFjord Sky AS\n\n– "Contractor" –'
    )
    assert (paper.vendor, paper.customer) == ("Fjord Sky AS", "Tern Ltd")


@pytest.mark.parametrize(
    "clause",
    [
        "In case of conflict, the Agreement on Commissioned Processing has priority.",
        "The Agreement on Commissioned Processing outranks this Agreement.",
        "Where the Agreement on Commissioned Processing differs, it prevails.",
    ],
)
def test_a_precedence_clause_may_call_an_annex_by_its_title(clause):
    master, annex = papers_of(
        ENGLISH.write("master", f"4. {clause}"), ENGLISH.write("dpa", title="Agreement on Commissioned Processing")
    )
    ruling = Dossier([master, annex]).prevailing(passage(master, "60 days"), passage(annex, "24 hours"))
    assert ruling.winner.file == annex.file
