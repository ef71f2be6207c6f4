"""No text breaks the reader, or makes it quote what is not there."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from counsel.terms import catalogue, read_term
from tests.support.dossiers import dossier_of

PIECES = [
    *("Vendor", "Customer", "will", "not", "pay", "invoice", "liability", "exceed", "fees", "renew", "delete", "data"),
    *(
        "el",
        "Proveedor",
        "no",
        "pagará",
        "factura",
        "30 días",
        "within 30 days",
        "12 months",
        "99.9%",
        "twice",
        "net 5",
    ),
    *("governed by", "laws of Spain", "notify", "breach", "#", "@", "|", ":", ";", "(a)", "\n", ".", '"', "(", "İ"),
]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_gives_a_reading_whose_quotes_are_exact(pieces):
    dossier = dossier_of(" ".join(["Terms.", *pieces]))
    for term in catalogue().values():
        for evidence in read_term(term, dossier).evidence:
            assert dossier.papers[0].document.text[evidence.start : evidence.end] == evidence.quote


@pytest.mark.parametrize(
    "before",
    [
        "From [ ] January 2027, ",
        "[ ] No use [✓] ",
        "☐ No use ✓ ",
        "Vendor shall provide " + "hosting, storage, " * 200 + "and ",
    ],
    ids=["a blank", "a tick in brackets", "a bare tick", "a very long sentence"],
)
def test_nothing_before_a_clause_makes_it_silence(before):
    dossier = dossier_of(f"{before}Vendor may use Customer Data to train its machine learning models.")
    assert read_term(catalogue()["trains_on_customer_data"], dossier).value is True


def test_an_option_that_was_not_ticked_is_not_read():
    dossier = dossier_of("Payment terms: [ ] net 15 days [x] net 45 days")
    assert read_term(catalogue()["payment_days"], dossier).value == 45
