import pytest

from counsel.dossier import Dossier
from tests.dossier.deal import BOTH, ENGLISH, SPANISH
from tests.support.dossiers import dossier_of

TERMS = "Terms of Service\n\n1. Use\nYou agree to pay for the service, and we shall provide it.\n\n"
CONDICIONES = "Condiciones Generales\n\n1. Uso\nEl Cliente se obliga a pagar el servicio que se le presta.\n\n"


@pytest.mark.parametrize("deal", BOTH)
def test_a_mention_is_not_presence(deal):
    dossier = dossier_of(deal.write("master"))
    assert [reference.kind for reference in dossier.references()] == ["dpa", "sla", "security"]
    assert not any(dossier.holds(kind) for kind in ("dpa", "sla", "security"))


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (TERMS + "A data processing agreement and a security annex form part of these terms.", {"dpa", "security"}),
        (TERMS + "Schedule 2 (Service Levels) and Schedule 3 (Security) apply.", {"sla", "security"}),
        (TERMS + "These also bind you:\n- Data Processing Addendum\n- Security Policy", {"dpa", "security"}),
        (TERMS + "We keep the Security Measures described in our portal.", {"security"}),
        (TERMS + "Our Availability Commitment is part of this contract.", {"sla"}),
        (TERMS + "We take reasonable security measures.", set()),
        (TERMS + "Trials come with no warranty, SLA or support.", set()),
        (TERMS + "If the parties have a DPA, it applies.", set()),
        (TERMS + "We sign a data processing agreement with each subcontractor.", set()),
        (CONDICIONES + "Se aplican el Anexo II (Seguridad) y el acuerdo de nivel de servicio.", {"sla", "security"}),
        (CONDICIONES + "El Proveedor adoptará las medidas de seguridad adecuadas.", set()),
    ],
)
def test_what_counts_as_a_reference(text, kinds):
    assert {reference.kind for reference in dossier_of(text).references()} == kinds


def test_a_link_goes_to_the_document_that_it_follows():
    dossier = dossier_of(TERMS + "The SLA applies, and so does the DPA at https://quillon.example/dpa.")
    assert {ref.kind: ref.url for ref in dossier.references()} == {"sla": None, "dpa": "https://quillon.example/dpa"}
    assert dossier.holds("dpa") is None


@pytest.mark.parametrize(
    ("text", "kind", "held"),
    [
        (ENGLISH.write("master", "4. Service Levels\nWe shall keep monthly uptime at 99.7%."), "sla", True),
        (
            ENGLISH.write("master", "4. Service Levels\nThe 99.7% uptime is measured as set out in the SLA."),
            "sla",
            False,
        ),
        (SPANISH.write("master", "4. Disponibilidad\nLa disponibilidad mensual será del 99,7 %."), "sla", True),
        (ENGLISH.write("master", "4. Security\nSupplier shall keep Client's records safe."), "security", False),
        (
            ENGLISH.write("dpa")
            + "\n\nANNEX II\nSecurity Measures\nAll disks are encrypted, and a firewall guards each host.",
            "security",
            True,
        ),
        (
            ENGLISH.write("dpa")
            + "\n\nAnnex II - Security\nThe measures are those set out in the Security Addendum, as updated.",
            "security",
            False,
        ),
        ("Security Addendum\n\nThe current text is kept at https://quillon.example/security.", "security", False),
        ("Service Level Agreement\n\nThe targets for this annex are to be agreed after the launch.", "sla", False),
    ],
)
def test_presence_takes_substance(text, kind, held):
    assert (dossier_of(text).holds(kind) is not None) is held


def test_an_empty_dossier_holds_nothing():
    dossier = Dossier(())
    assert (dossier.vendor, dossier.holds("master"), dossier.references(), dossier.checks()) == (None, None, [], {})


@pytest.mark.parametrize(
    ("pointer", "words"),
    [
        ("Section 2.1", "60 days"),
        ("clause 2", "60 days"),
        ("Section 2.1(b)", "60 days"),
        ("Section 2 of the DPA", "24 hours"),
        ("Exhibit A", "900 euros"),
        ("Section 9.4", None),
        ("Exhibit B", None),
    ],
)
def test_following_a_pointer(pointer, words):
    exhibit = "\n\nExhibit A - Prices\n\nThe price for each block of forty seats is 900 euros for every month of use."
    dossier = dossier_of(ENGLISH.write("master") + exhibit, ENGLISH.write("dpa"))
    found = dossier.follow(pointer, dossier.papers[0])
    assert words in found.quote if words else found is None


@pytest.mark.parametrize(
    ("deal", "clause", "code"),
    [
        (ENGLISH, "The cap in Section 7.3 applies.", "dangling_sections"),
        (ENGLISH, "Prices are in Exhibit C.", "dangling_annexes"),
        (ENGLISH, "Section 2.1 survives, as does Section 12 of the Companies Act.", "cross_references"),
        (ENGLISH, "Either party may schedule a meeting under Article 28 GDPR.", "cross_references"),
        (SPANISH, "Se aplica el límite de la cláusula 7.3.", "dangling_sections"),
        (SPANISH, "Los precios constan en el Anexo III.", "dangling_annexes"),
    ],
)
def test_pointers_to_nothing(deal, clause, code):
    assert [found.code for found in dossier_of(deal.write("master", clause)).checks()["doc-1.txt"]] == [code]


@pytest.mark.parametrize(
    ("deal", "name", "definition"),
    [
        (ENGLISH, "Alert Window", "“Alert Window” means 36 hours."),
        (ENGLISH, "Alert Window", "Alert Window: 36 hours"),
        (ENGLISH, "Alert Window", "Supplier has 36 hours (the “Alert Window”)."),
        (ENGLISH, "Cap", "“Cap” means the greater of:\n(a) 900 euros; and\n(b) a year's fees."),
        (SPANISH, "Plazo de Aviso", "Se entiende por «Plazo de Aviso» un periodo de 36 horas."),
        (SPANISH, "Plazo de Aviso", "«Plazo de Aviso» significa 36 horas."),
    ],
)
def test_an_annex_takes_a_definition_from_the_master(deal, name, definition):
    dossier = dossier_of(
        deal.write("master", f"4. {definition}"), deal.write("dpa", f"3. {name} = {name}.".replace("=", "&"))
    )
    assert dossier.define(name, dossier.papers[1]).quote == definition
    assert dossier.define("Grace Period", dossier.papers[1]) is None


def test_a_cover_page_sets_a_variable_over_the_standard_terms():
    terms = ENGLISH.write("master", "4. “Cap Amount” means 500 euros.")
    dossier = dossier_of(terms, "Cover Page\n\nCap Amount | 9,000 euros\n\nSeats | 40")
    assert dossier.define("Cap Amount", dossier.papers[0]).file == "doc-2.txt"
