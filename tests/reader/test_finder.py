"""The 41 clause types, found in a contract that the weights never saw."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counsel.documents import from_text
from counsel.reader.cuad import TYPES, find_clauses, rate_clauses

CONTRACT = """\
DISTRIBUTION AGREEMENT

This Distribution Agreement (the "Agreement") is entered into as of March 9, 2021 by and between Larkspur Optics, \
Inc., a Delaware corporation ("Supplier"), and Tern Harbor Trading LLC, an Ohio company ("Distributor").

1. Appointment
1.1 Supplier appoints Distributor as its exclusive distributor of the Products in the Territory, and shall not appoint \
any other distributor there.
1.2 Distributor shall purchase a minimum of 4,000 units of the Products in each contract year.

2. Term
2.1 The initial term of this Agreement begins on the Effective Date and continues for three (3) years.
2.2 Thereafter this Agreement renews automatically for successive one-year terms unless either party gives notice of \
non-renewal at least ninety (90) days before the end of the then-current term.

3. Records and Insurance
3.1 Supplier may audit the books and records of Distributor during normal business hours on ten days' notice.
3.2 Distributor shall maintain commercial general liability insurance of not less than $2,000,000 per occurrence.

4. General
4.1 Neither party may assign this Agreement without the prior written consent of the other party.
4.2 Notices must be sent to the addresses above.
4.3 This Agreement shall be governed by the laws of the State of Ohio, without regard to its conflict of laws rules.
"""


@pytest.fixture(scope="module")
def found():
    return find_clauses(from_text(CONTRACT))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Parties", "Larkspur Optics"),
        ("Parties", "Tern Harbor Trading LLC"),
        ("Exclusivity", "exclusive distributor"),
        ("Minimum Commitment", "4,000 units"),
        ("Expiration Date", "three (3) years"),
        ("Renewal Term", "successive one-year terms"),
        ("Notice Period To Terminate Renewal", "ninety (90) days"),
        ("Audit Rights", "books and records"),
        ("Insurance", "$2,000,000"),
        ("Anti-Assignment", "prior written consent"),
        ("Governing Law", "State of Ohio"),
    ],
)
def test_a_clause_is_quoted_under_its_type(found, name, words):
    assert words in " ".join(found[name])


def test_a_title_and_a_date_are_quoted_without_their_sentence(found):
    assert found["Document Name"][0] == "DISTRIBUTION AGREEMENT"
    assert found["Agreement Date"] == ["March 9, 2021"]


def test_a_party_and_its_short_name_are_quoted_apart(found):
    assert {"Supplier", "Distributor"} <= set(found["Parties"])


def test_a_quote_keeps_its_clause_number_and_leaves_out_its_neighbours(found):
    (quote,) = found["Governing Law"]
    assert quote.startswith("4.3 This Agreement shall be governed")


def test_types_that_the_contract_lacks_are_not_reported(found):
    assert found.keys().isdisjoint(
        {"Source Code Escrow", "Cap On Liability", "Liquidated Damages", "Joint IP Ownership"}
    )


def test_plain_drafting_gets_a_high_confidence():
    confidence = {clause.type: clause.confidence for clause in rate_clauses(from_text(CONTRACT))}
    assert 0.8 < confidence["Governing Law"] <= 1


@pytest.mark.parametrize("text", ["", "...", "中文", "The kettle is in the second cupboard."])
def test_text_that_is_no_contract_has_no_clauses(text):
    assert find_clauses(from_text(text)) == {}


@given(st.lists(st.sampled_from([*CONTRACT.splitlines(), "İ", "(a)", "|", '"', "____", "½"]), max_size=12))
def test_every_quote_is_in_the_document_word_for_word(lines):
    document = from_text("\n".join(lines))
    for name, quotes in find_clauses(document).items():
        assert name in TYPES
        assert quotes
        assert all(quote and quote in document.text for quote in quotes)
