import pytest

from counsel.analysis.names import same_party
from counsel.dossier import names_party
from tests.dossier.deal import BOTH, ENGLISH
from tests.support.dossiers import paper_of

TERMS = "The parties agree that each shall keep to these terms, and that either may terminate them in writing."


@pytest.mark.parametrize("deal", BOTH)
@pytest.mark.parametrize("kind", ENGLISH.titles)
@pytest.mark.parametrize("case", [str, str.upper])
def test_kind_and_parties_come_from_the_content(deal, kind, case):
    paper = paper_of(case(deal.write(kind)), file="invoice.txt")
    assert (paper.kind, paper.vendor, paper.customer) == (kind, case(deal.vendor), case(deal.customer))


@pytest.mark.parametrize(
    ("title", "kind", "reason"),
    [
        ("Mutual Non-Disclosure Agreement", "master", "an NDA stands on its own"),
        ("Terms of Use", "master", "so do online terms"),
        ("Amended and Restated Master Agreement", "master", "a restatement is the whole contract"),
        ("Master Agreement and Service Levels", "master", "an annex is included"),
        ("Managed Security Services Agreement", "master", "security is what is sold"),
        ("Invoice Factoring Agreement", "master", "invoices are its subject"),
        ("Schedule 4 to the Master Agreement: Service Levels", "sla", "the master is only its parent"),
        ("Amendment 2 to the Data Processing Addendum", "amendment", "the DPA is what it amends"),
        ("Addendum No. 3 to the Supply Agreement", "amendment", "a numbered addendum amends"),
        ("AI Addendum", "other", "supplementary terms"),
        ("Home\nPricing\nSign in\nData Processing Terms", "dpa", "a menu stands above the title"),
        ("Technical and Organisational Measures", "security", "the GDPR's name for it"),
    ],
)
def test_titles(title, kind, reason):
    assert paper_of(f"{title}\n\n{TERMS}").kind == kind, reason


@pytest.mark.parametrize(
    "text",
    [
        "Soak the lentils overnight, then simmer them with a bay leaf.",
        "INVOICE 2291\n\nHosting under the Master Services Agreement: EUR 900. Payment is due in 30 days.",
        "Subject: Data Processing Agreement\n\nHi Ana, I hope to send it over on Friday. Best, Ida",
        "Archive smarter\n\nOur customers love 99.99% uptime, encryption, backups and SOC 2. Book a demo today!",
        "Factura n.º 88\n\nAlojamiento según el contrato marco: 900 euros, a pagar en los próximos treinta días.",
    ],
)
def test_what_is_no_contract_is_other(text):
    paper = paper_of(text)
    assert (paper.kind, paper.contractual) == ("other", False)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"This Service Level Agreement covers the hosted archive. {TERMS}", "sla"),
        (
            "The processor shall handle personal data on the controller's instructions, help each data subject, "
            f"and name every subprocessor. {TERMS}",
            "dpa",
        ),
        (f"Section 4.2 of the Hosting Agreement is hereby amended to read as below. {TERMS}", "amendment"),
    ],
)
def test_untitled_paper_is_known_by_what_it_says(text, kind):
    assert paper_of(text).kind == kind


def test_a_title_may_be_only_in_the_running_header():
    assert paper_of(TERMS, margins=("Service Level Agreement",)).kind == "sla"


@pytest.mark.parametrize("deal", BOTH)
def test_a_bundle_is_split_into_parts_that_cover_it(deal):
    kinds = ["order_form", "master", "dpa", "sla", "security"]
    paper = paper_of("\n\n".join(map(deal.write, kinds)))
    assert (paper.kind, [part.kind for part in paper.parts]) == ("master", kinds)
    assert [0, *(part.end for part in paper.parts)] == [*(part.start for part in paper.parts), len(paper.document.text)]


def test_the_last_entry_of_a_table_of_contents_opens_no_annex():
    contents = "Contents\nSchedule 1 - Prices\nSchedule 2 - Security"
    paper = paper_of(ENGLISH.write("master", title=f"Master Agreement\n\n{contents}"))
    assert [part.kind for part in paper.parts] == ["master"]


def test_an_annex_of_no_kind_belongs_to_the_document_above_it():
    annexes = ["Exhibit A - Data Processing Terms", "Annex 1 - Categories", "Exhibit B - Prices"]
    paper = paper_of(ENGLISH.write("master") + "".join(f"\n\n{title}\n\n{TERMS}" for title in annexes))
    assert [(part.kind, part.label) for part in paper.parts[1:]] == [
        ("dpa", "exhibit a"),
        ("dpa", "annex 1"),
        ("master", "exhibit b"),
    ]


@pytest.mark.parametrize(
    ("opening", "vendor", "customer"),
    [
        ('It is between Marram Foods Ltd ("Buyer") and Quillon GmbH ("Seller").', "Quillon GmbH", "Marram Foods Ltd"),
        ("Customer: Marram Foods\nProvider: Quillon Labs\nPlan: Gold", "Quillon Labs", "Marram Foods"),
        ('It is between Quillon AB ("Quillon") and the firm that orders ("Customer").', "Quillon AB", None),
        ("It is between Marram Ltd and Quillon Inc. Quillon shall provide hosting.", "Quillon Inc.", "Marram Ltd"),
        ("Given by Quillon Limited to Marram Foods plc.", "Quillon Limited", "Marram Foods plc"),
        ("Quillon may suspend an account. Write to help@quillon.example if it does.", "Quillon", None),
        ("The Reseller may act. The Reseller is free. The Reseller will pay. The Reseller has rights.", None, None),
    ],
)
def test_parties(opening, vendor, customer):
    paper = paper_of(f"Hosting Agreement\n\n{opening}\n\n{TERMS}")
    assert (paper.vendor, paper.customer) == (vendor, customer)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Quillon Archives, Inc.", "QUILLON ARCHIVES INCORPORATED", True),
        ("Archivos Peñalara, S. L.", "Archivos Penalara Sociedad Limitada", True),
        ("Lark & Finch Ltd", "Lark and Finch Limited", True),
        ("Quillon", "Quillon Archives, Inc.", True),
        ("Data Quillon", "DataQuillon LLC", True),
        ("Quillon Archives", "Quillon Payroll", False),
        ("Archivos Peñalara", "Archivos Moncayo", False),
    ],
)
def test_names_match_across_spellings(first, second, same):
    assert same_party(first, second) is same


def test_a_passing_mention_does_not_make_a_paper_the_vendors():
    paper = paper_of(ENGLISH.write("dpa", "Backups are kept by Orrery Cloud Ltd."))
    assert names_party(paper, "Quillon Archives Incorporated")
    assert not names_party(paper, "Orrery Cloud Ltd")
