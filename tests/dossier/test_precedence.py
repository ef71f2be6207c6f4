import pytest

from tests.dossier.deal import BOTH, ENGLISH, SPANISH, quote
from tests.support.dossiers import dossier_of


def winner(first, second, words=("60", "24")):
    """The kind of the paper that wins, which must not depend on the order of asking."""
    dossier = dossier_of(first, second)
    a, b = (quote(paper, figure) for paper, figure in zip(dossier.papers, words, strict=True))
    ruling = dossier.prevailing(a, b)
    assert ruling == dossier.prevailing(b, a)
    return ruling and dossier.paper(ruling.winner.file).kind


@pytest.mark.parametrize(
    ("deal", "clause", "kind"),
    [
        (ENGLISH, "", None),
        (ENGLISH, "The DPA takes precedence over this Agreement.", "dpa"),
        (ENGLISH, "Where the DPA is inconsistent with this Agreement, the terms of this Agreement control.", "master"),
        (ENGLISH, "In a conflict between this Agreement and the DPA, the latter wins.", "dpa"),
        (ENGLISH, "This Agreement prevails over its schedules.", "master"),
        (ENGLISH, "This Agreement prevails over its schedules, but the DPA prevails as to personal data.", "dpa"),
        (ENGLISH, "The order of precedence is: (1) the Order Form, (2) the DPA, (3) this Agreement.", "dpa"),
        (ENGLISH, "Conflicts are settled in this order:\n(a) this Agreement;\n(b) the SLA;\n(c) the DPA.", "master"),
        (ENGLISH, "In ascending order of priority, the documents are this Agreement and the DPA.", "dpa"),
        (ENGLISH, "This Agreement is overridden by the DPA where they differ.", "dpa"),
        (ENGLISH, "The SLA prevails over this Agreement.", None),
        (ENGLISH, "The DPA does not prevail over this Agreement.", None),
        (ENGLISH, "Nothing in the DPA overrides this Agreement.", None),
        (ENGLISH, "The English version of this Agreement prevails.", None),
        (ENGLISH, "This Agreement prevails over any terms printed on a purchase order.", None),
        (ENGLISH, "This Agreement prevails over the DPA with respect to insurance.", None),
        (ENGLISH, "The DPA prevails over this Agreement. This Agreement prevails over the DPA.", None),
        (
            SPANISH,
            "Si este Contrato y el Contrato de Encargo se contradicen, prevalecerá el Contrato de Encargo.",
            "dpa",
        ),
        (SPANISH, "El Acuerdo de Tratamiento de Datos prevalece sobre este Contrato.", "dpa"),
        (SPANISH, "En caso de discrepancia entre este Contrato y el DPA, se estará a lo dispuesto en el DPA.", "dpa"),
        (SPANISH, "En caso de conflicto entre este Contrato y el DPA, prevalecerá este último.", "dpa"),
        (SPANISH, "En caso de conflicto con sus anexos, prevalecerá el presente Contrato.", "master"),
        (SPANISH, "El orden de prelación será: a) el DPA; b) este Contrato.", "dpa"),
        (SPANISH, "En caso de discrepancia prevalecerá la versión española de este Contrato.", None),
    ],
)
def test_a_precedence_clause_in_the_master(deal, clause, kind):
    assert winner(deal.write("master", clause and f"4. {clause}"), deal.write("dpa")) == kind


@pytest.mark.parametrize(
    "dpa",
    [
        ENGLISH.write("dpa", "If it conflicts with the Agreement, this Schedule governs."),
        ENGLISH.write("dpa").replace("Supplier shall report", "Despite anything in the Agreement, it shall report"),
    ],
)
def test_an_annex_may_claim_precedence_itself(dpa):
    assert winner(ENGLISH.write("master"), dpa) == "dpa"


@pytest.mark.parametrize("deal", BOTH)
@pytest.mark.parametrize(("kind", "days"), [("amendment", "10 d"), ("order_form", "20 d")])
def test_amendments_and_order_forms_override_the_master(deal, kind, days):
    assert winner(deal.write("master"), deal.write(kind), ("60", days)) == kind


def test_an_amendment_overrides_only_what_it_amends():
    assert winner(ENGLISH.write("amendment"), ENGLISH.write("dpa"), ("10 d", "24")) is None


def test_the_later_amendment_wins():
    dossier = dossier_of(ENGLISH.write("amendment", title="Amendment No. 2"), ENGLISH.write("amendment"))
    assert dossier.prevailing(*(quote(paper, "10 d") for paper in dossier.papers)).winner.file == "doc-1.txt"


def test_a_master_that_claims_to_beat_its_order_form_leaves_a_conflict():
    master = ENGLISH.write("master", "This Agreement prevails over any Order Form.")
    assert winner(master, ENGLISH.write("order_form"), ("60", "20 d")) is None


def test_a_contract_beats_a_brochure():
    assert winner(ENGLISH.write("master"), "Our happy users pay in 90 days.", ("60", "90")) == "master"


def test_precedence_works_between_the_parts_of_one_file():
    dossier = dossier_of(
        ENGLISH.write("master", "The DPA prevails over this Agreement.") + "\n\n" + ENGLISH.write("dpa")
    )
    (paper,) = dossier.papers
    ruling = dossier.prevailing(quote(paper, "60"), quote(paper, "24"))
    assert ("24" in ruling.winner.quote, ruling.evidence[0].quote) == (True, "The DPA prevails over this Agreement.")
