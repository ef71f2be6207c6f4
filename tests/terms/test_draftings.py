"""One deal, drafted by many hands: the terms must read the same in a whole dossier, whatever the parties' names."""

import tomllib
from pathlib import Path

import pytest

from counsel.documents import from_text
from counsel.dossier import Dossier, identify
from counsel.terms import catalogue, read_term

DEAL = {
    "liability_cap_months": 12,
    "governing_law": "Delaware",
    "payment_days": 45,
    "auto_renewal": True,
    "renewal_notice_days": 30,
    "unilateral_changes": False,
    "vendor_ip_indemnity": True,
    "trains_on_customer_data": False,
    "sells_customer_data": False,
    "uptime_percent": 99.9,
    "breach_notice_hours": 48,
    "subprocessor_notice_days": 30,
    "deletion_days": 30,
    "audit_right": True,
}
FRAMES = {
    "en": {
        "titles": "MASTER SERVICES AGREEMENT|DATA PROCESSING AGREEMENT|SERVICE LEVEL AGREEMENT"
        "|AMENDMENT NO. 1 TO THE MASTER SERVICES AGREEMENT",
        "opening": 'Agreed on {} January 2026 between Halcyon Labs, Inc. ("{}") and Brightwater Foods Ltd ("{}").',
        "headings": "Term Fees Data Indemnity Liability General Subprocessors Incidents End Audit Levels Credits",
    },
    "es": {
        "titles": "CONTRATO MARCO DE SERVICIOS|ACUERDO DE TRATAMIENTO DE DATOS|ACUERDO DE NIVEL DE SERVICIO"
        "|ADENDA N.º 1 AL CONTRATO MARCO DE SERVICIOS",
        "opening": 'Celebrado el {} de enero de 2026 entre Halcyon Labs, Inc. ("{}") y Brightwater Foods Ltd ("{}").',
        "headings": "Vigencia Precio Datos Indemnidad Responsabilidad Varios Subencargados Incidentes Fin Auditoría"
        " Niveles Créditos",
    },
}
BODIES = (
    "2. {0}\n2.1 {renewal}\n\n3. {1}\n3.1 {payment}\n\n4. {2}\n4.1 {training}\n4.2 {no_sale}\n\n"
    "5. {3}\n5.1 {indemnity}\n\n6. {4}\n6.1 {cap}\n\n7. {5}\n7.1 {law}\n7.2 {changes}",
    "1. {6}\n{subprocessors}\n\n2. {7}\n{breach}\n\n3. {8}\n{deletion}\n\n4. {9}\n{audit}",
    "1. {10}\n{uptime}\n\n2. {11}\n{credit}",
    "1. {amendment}",
)
MASTER, DPA, SLA, AMENDMENT = range(4)


DRAFTINGS = [
    (path.stem[:2], clauses)
    for path in sorted(Path(__file__).with_name("draftings").glob("*.toml"))
    for clauses in tomllib.loads(path.read_text("utf-8")).values()
]


def dossier(drafting, papers=(MASTER, DPA, SLA), **swaps):
    language, clauses = drafting
    frame, clauses = FRAMES[language], clauses | {place: clauses[variant] for place, variant in swaps.items()}

    def text(paper):
        names = clauses["names"][2:] if paper == DPA else clauses["names"][:2]
        opening = frame["opening"].format(28 if paper == AMENDMENT else 5, *names)
        body = BODIES[paper].format(*frame["headings"].split(), **clauses)
        return f"{frame['titles'].split('|')[paper]}\n\n{opening}\n\n{body}\n\n/s/ A. Moreno\n/s/ B. Clarke"

    return Dossier([identify(f"{paper}.txt", str(paper), from_text(text(paper))) for paper in papers])


def check(cases, least):
    """These papers are not trained on. A term may be left open now and then, but is never given a wrong value."""
    read = [(name, wanted, read_term(catalogue()[name], papers)) for name, wanted, papers in cases]
    assert [one for one in read if one[2].state == "stated" and one[2].value not in (one[1], None)] == []
    assert sum(reading.state == "stated" and reading.value == wanted for _, wanted, reading in read) >= least * len(
        read
    )


def test_the_deal_reads_the_same_in_every_drafting():
    check([(name, wanted, papers) for papers in map(dossier, DRAFTINGS) for name, wanted in DEAL.items()], 0.99)


@pytest.mark.parametrize(
    ("name", "wanted", "papers", "swaps"),
    [
        ("liability_cap_months", 1, [MASTER], {"cap": "cap_of_one"}),
        ("liability_cap_months", 2, [MASTER], {"cap": "cap_of_two"}),
        ("sells_customer_data", True, [MASTER], {"no_sale": "sale"}),
        ("breach_notice_hours", 240, [MASTER], {"changes": "slow_breach"}),
        ("payment_days", 15, [MASTER, AMENDMENT], {}),
    ],
)
def test_one_changed_clause_changes_the_reading(name, wanted, papers, swaps):
    check([(name, wanted, dossier(drafting, papers, **swaps)) for drafting in DRAFTINGS], 0.95)


def test_an_exclusion_of_indirect_loss_is_no_cap():
    papers = [dossier(drafting, [MASTER], cap="no_cap") for drafting in DRAFTINGS]
    assert {read_term(catalogue()["liability_cap_months"], one).value for one in papers} == {None}
