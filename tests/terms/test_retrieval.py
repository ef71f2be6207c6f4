"""Searching a dossier, and putting readings into words."""

import pytest

from counsel.language import Text
from counsel.terms import Reading, Term, catalogue, describe, mentions, passages, place_name, read_term, search
from tests.support.dossiers import dossier_of

PAPER = """SERVICES AGREEMENT
1. The Supplier provides the service to the Client.
2. The Supplier keeps its source code in escrow with an independent agent.
3. The Client pays each invoice within 30 days.
4. El módulo trata huellas biométricas.
5. A ride in a cart is not art."""


def clauses(found):
    return [evidence.clause for evidence in found]


def test_search_puts_rare_words_first():
    assert clauses(search(dossier_of(PAPER), "Does an agent hold the code, or an invoice?", 2)) == ["2", "3"]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [("biométrico", ["4"]), ("Source Codes", ["2"]), ("invoices", ["3"]), ("car", []), ("", []), ("(", [])],
)
def test_a_mention_is_a_whole_phrase_in_any_number_or_gender(phrase, expected):
    assert clauses(mentions(dossier_of(PAPER), [phrase])) == expected


def test_passages_start_with_the_clause_that_holds_the_term():
    assert clauses(passages(catalogue()["payment_days"], dossier_of(PAPER), 1)) == ["3"]


def test_a_plain_requirement_is_left_open_with_its_best_passages():
    words = Text.verbatim("Source code must be held in escrow")
    reading = read_term(Term("plain:escrow", "boolean", words, words), dossier_of(PAPER))
    assert (reading.state, clauses(reading.evidence)[0]) == ("undetermined", "2")


@pytest.mark.parametrize(
    ("term", "reading", "english", "spanish"),
    [
        ("liability_cap_months", Reading("stated", 1), "1 month", "1 mes"),
        ("liability_cap_months", Reading("stated", unlimited=True), "unlimited", "sin límite"),
        ("breach_notice_hours", Reading("stated", 48, business_days=True), "2 business days", "2 días hábiles"),
        ("breach_notice_hours", Reading("stated"), "no figure", "sin cifra"),
        ("uptime_percent", Reading("stated", 99.95), "99.95%", "99,95 %"),
        ("payment_days", Reading("stated", 0), "0 days", "0 días"),
        ("governing_law", Reading("stated", "Spain"), "Spain", "España"),
        ("audit_right", Reading("stated", True), "yes", "sí"),
    ],
)
def test_a_reading_is_described_in_both_languages(term, reading, english, spanish):
    assert describe(catalogue()[term], reading) == Text(english, spanish)


@pytest.mark.parametrize(
    ("typed", "name"), [("España", "Spain"), ("england & wales", "England and Wales"), ("Atlantis", None)]
)
def test_a_place_has_one_name(typed, name):
    assert place_name(typed) == name
