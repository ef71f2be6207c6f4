"""Whose duty it is, however the paper names the two sides."""

import pytest

from counsel.terms import catalogue, read_term
from tests.support.dossiers import dossier_of

BY_NAME = """SOFTWARE SUBSCRIPTION AGREEMENT
This Agreement is between Larkspur Systems Ltd ("Larkspur"), the supplier, and Oakhaven Foods plc ("Oakhaven").
1. Larkspur will provide the service to Oakhaven, and Oakhaven will pay the fees.
2. {} will defend the other side against any claim of copyright infringement."""
COMPANY_SELLS = """TERMS OF SERVICE
1. You will keep your password secret.
2. {} will defend the other side against any claim of copyright infringement."""
COMPANY_BUYS = """SERVICES AGREEMENT
1. The Contractor shall provide the services.
2. The Contractor shall keep records.
3. {} will defend the other side against any claim of copyright infringement."""
NO_PREAMBLE = """TERMS OF SERVICE
1. Quillbird will host the service. Quillbird may add features. Quillbird will answer questions.
2. You will keep your password secret.
3. {} will defend the other side against any claim of copyright infringement."""
SPANISH = """CONTRATO DE PRESTACIÓN DE SERVICIOS
Entre Almenara Digital, S.L. (el «Proveedor») y Conservas Ribadeo, S.A. (el «Cliente»).
1. El Proveedor prestará el servicio al Cliente, que pagará el precio.
2. {} defenderá a la otra parte de toda reclamación por infracción de la propiedad intelectual."""

COMPANY_BY_PREAMBLE = """CONTRATO DE PRESTACIÓN DE SERVICIOS
De una parte, Almenara Digital, S.L. (el «Prestador»), y de otra, Conservas Ribadeo, S.A. (la «Empresa»).
1. {} defenderá a la otra parte de toda reclamación por infracción de la propiedad intelectual."""


@pytest.mark.parametrize(
    ("paper", "subject", "is_vendor"),
    [
        (BY_NAME, "Larkspur", True),
        (BY_NAME, "Oakhaven", False),
        (COMPANY_SELLS, "The Company", True),
        (COMPANY_BUYS, "The Company", False),
        (NO_PREAMBLE, "Quillbird", True),
        (COMPANY_BY_PREAMBLE, "La Empresa", False),
        (SPANISH, "Almenara Digital", True),
        (SPANISH, "Conservas Ribadeo", False),
    ],
)
def test_an_indemnity_counts_only_if_the_vendor_gives_it(paper, subject, is_vendor):
    reading = read_term(catalogue()["vendor_ip_indemnity"], dossier_of(paper.format(subject)))
    assert (reading.state, reading.value) == (("stated", True) if is_vendor else ("absent", None))


def test_words_run_together_are_read_and_quoted_as_they_stand():
    clause = "The term shall automaticallyrenew at the end ofthe year, subject tothe fees."
    reading = read_term(catalogue()["auto_renewal"], dossier_of(clause))
    assert (reading.value, reading.evidence[0].quote) == (True, clause)
