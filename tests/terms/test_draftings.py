"""One deal, drafted by many hands: every term must read the same in a whole dossier, whatever the parties' names."""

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


@pytest.fixture(
    params=[
        pytest.param((path.stem[:2], clauses), id=f"{path.stem}: {style}")
        for path in sorted(Path(__file__).with_name("draftings").glob("*.toml"))
        for style, clauses in tomllib.loads(path.read_text("utf-8")).items()
    ]
)
def drafting(request):
    return request.param


def dossier(drafting, papers=(MASTER, DPA, SLA), **swaps):
    language, clauses = drafting
    frame, clauses = FRAMES[language], clauses | {place: clauses[variant] for place, variant in swaps.items()}

    def text(paper):
        names = clauses["names"][2:] if paper == DPA else clauses["names"][:2]
        opening = frame["opening"].format(28 if paper == AMENDMENT else 5, *names)
        body = BODIES[paper].format(*frame["headings"].split(), **clauses)
        return f"{frame['titles'].split('|')[paper]}\n\n{opening}\n\n{body}\n\n/s/ A. Moreno\n/s/ B. Clarke"

    return Dossier([identify(f"{paper}.txt", str(paper), from_text(text(paper))) for paper in papers])


def answer(name, papers):
    reading = read_term(catalogue()[name], papers, {})
    return reading.value if reading.state == "stated" else reading.state


def test_the_deal_reads_the_same_in_every_drafting(drafting):
    papers = dossier(drafting)
    assert {name: answer(name, papers) for name in DEAL} == DEAL


def test_one_changed_clause_changes_the_reading(drafting):
    caps = ("cap_of_one", "cap_of_two", "no_cap")
    assert [answer("liability_cap_months", dossier(drafting, [MASTER], cap=cap)) for cap in caps] == [1, 2, "absent"]
    assert answer("sells_customer_data", dossier(drafting, [MASTER], no_sale="sale")) is True
    assert answer("breach_notice_hours", dossier(drafting, [MASTER], changes="slow_breach")) == 240
    assert answer("payment_days", dossier(drafting, [MASTER, AMENDMENT])) == 15
