"""Proposals that would pass a rule, held up against the paper."""

import pytest

from counsel import terms
from counsel.language import Text
from counsel.llm.calls import ProposeFinding
from counsel.llm.grounding import ground
from counsel.llm.meaning import Question
from counsel.llm.quoting import Unsupported
from counsel.terms import Reading, Term
from tests.llm.paper import NAME_BAN, contract
from tests.support.dossiers import dossier_of


def _term(name, type, question, unit=None, choices=()):
    return Term(name, type, Text.verbatim(question), Text.verbatim(question), unit, choices)


NAME = _term("plain:name", "boolean", "The vendor must not use our name in marketing.")
ESCROW = _term("plain:escrow", "boolean", "The vendor must keep the source code in escrow.")
INSURED = _term("plain:insured", "boolean", "The vendor must carry cyber insurance of 2,000,000 euros.")
VISIT = _term("visit", "boolean", "May the customer visit the premises?")
RESTORE = _term("restore", "duration", "How soon must the vendor restore a backup?", "hours")
HOSTING = _term("hosting", "choice", "Is the hosting shared or dedicated?", choices=("shared", "dedicated"))
NOMBRE = _term("plain:nombre", "boolean", "El proveedor no debe usar nuestro nombre en su publicidad.")

RESTORES = "Vendor will restore a backup within two (2) days."
DEFINED = 'Vendor will restore a backup within the Recovery Time.\n\n3. "Recovery Time" means 12 hours.'


def outcome(term, paper, value, quote=None, via="", language="en", passes=None):
    """Yes passes, and so do two days or less."""
    dossier = dossier_of(contract(paper) if language == "en" else paper)
    proposal = ProposeFinding(rule="rule", quote=quote or paper, value=value, via=via)
    passes = passes or (lambda one: one.value in (True, "dedicated") or (term is RESTORE and (one.value or 99) <= 48))
    try:
        return ground(proposal, Question(term, dossier, language), Reading("absent"), passes).doubt or "stands"
    except Unsupported:
        return "rejected"


CASES = {
    "a plain ban": (NAME, NAME_BAN, "yes", None, "stands"),
    "a ban with consent as the way out": (NAME, f"{NAME_BAN[:-1]} without Customer's consent.", "yes", None, "stands"),
    "a ban in a list's lead-in": (
        NAME,
        "Vendor shall not:\n(a) resell the Service; or\n(b) use Customer's name in marketing.",
        "yes",
        "use Customer's name in marketing",
        "stands",
    ),
    "a duty denied in a list's lead-in": (
        ESCROW,
        "Vendor will not:\n(a) give refunds; or\n(b) keep the source code in escrow.",
        "yes",
        "keep the source code in escrow",
        "rejected",
    ),
    "a plain duty": (ESCROW, "Vendor shall deposit the source code in escrow.", "yes", None, "stands"),
    "an ellipsis over not": (
        ESCROW,
        "Vendor will not keep code in escrow.",
        "yes",
        "Vendor will … keep code",
        "rejected",
    ),
    "a licence read as a ban": (NAME, "Vendor may use Customer's name in marketing.", "yes", None, "rejected"),
    "only a heading": (
        NAME,
        "NO USE OF NAME IN MARKETING\n\nVendor may list its clients.",
        "yes",
        "NO USE OF NAME",
        "rejected",
    ),
    "a denial that permits": (
        NAME,
        "Nothing here prevents Vendor from using Customer's name in marketing.",
        "yes",
        None,
        "both_ways",
    ),
    "a denial of something else": (NAME, "Vendor may use Customer's name and no fee is due.", "yes", None, "both_ways"),
    "half a ban": (NAME, "Vendor will not sell Customer's name but may use it in marketing.", "yes", None, "both_ways"),
    "an exception": (NAME, f"{NAME_BAN[:-1]}, except on its website.", "yes", None, "qualified"),
    "an exception next door": (NAME, f"{NAME_BAN} However, case studies are allowed.", "yes", NAME_BAN, "qualified"),
    "a discretion": (ESCROW, "Vendor may deposit the source code in escrow.", "yes", None, "qualified"),
    "the customer's duty": (NAME, "Customer shall not use Vendor's name in marketing.", "yes", None, "other_party"),
    "a true sentence on another subject": (NAME, "Vendor shall not assign this Agreement.", "yes", None, "off_topic"),
    "our right": (VISIT, "Customer may visit Vendor's premises.", "yes", None, "stands"),
    "the vendor's right": (VISIT, "Vendor may visit the premises.", "yes", None, "other_party"),
    "the same sum": (INSURED, "Vendor shall carry cyber insurance of EUR 2,000,000.", "yes", None, "stands"),
    "a smaller sum": (INSURED, "Vendor shall carry cyber insurance of EUR 50,000.", "yes", None, "unchecked"),
    "a figure in another unit": (RESTORE, RESTORES, "48 hours", None, "stands"),
    "a changed figure in the quote": (RESTORE, RESTORES, "1 day", RESTORES.replace("two (2)", "one (1)"), "rejected"),
    "the right number in the wrong unit": (RESTORE, RESTORES, "2 hours", None, "rejected"),
    "a value that is no duration": (RESTORE, RESTORES, "promptly", None, "rejected"),
    "a denied figure": (RESTORE, "Vendor does not promise to restore a backup in 2 days.", "2 days", None, "qualified"),
    "words and digits differ": (RESTORE, RESTORES.replace("(2)", "(20)"), "2 days", None, "qualified"),
    "the kinder of two figures": (RESTORE, f"{RESTORES[:-1]}, or 9 days on Basic.", "2 days", None, "rival"),
    "the kinder of two clauses": (
        RESTORE,
        f"{RESTORES} Vendor may take 9 days to restore a backup.",
        "2 days",
        RESTORES,
        "rival",
    ),
    "a definition that nothing leads to": (RESTORE, DEFINED, "12 hours", "means 12 hours", "off_topic"),
    "a choice": (HOSTING, "The hosting is dedicated.", "dedicated", None, "unchecked"),
}


@pytest.mark.parametrize(("term", "paper", "value", "quote", "expected"), CASES.values(), ids=CASES)
def test_only_a_plainly_supported_reading_stands_on_its_own(term, paper, value, quote, expected):
    assert outcome(term, paper, value, quote) == expected


@pytest.mark.parametrize(("via", "expected"), [("Recovery Time", "stands"), ("a backup", "off_topic")])
def test_a_figure_in_a_definition_counts_only_if_the_clause_leads_there(via, expected):
    assert outcome(RESTORE, DEFINED, "12 hours", "means 12 hours", via) == expected


@pytest.mark.parametrize(
    ("paper", "expected"),
    [
        ("El Proveedor no usará el nombre del Cliente en su publicidad.", "stands"),
        ("El Proveedor podrá usar el nombre del Cliente en su publicidad.", "rejected"),
        ("Nada impide que el Proveedor use el nombre del Cliente en su publicidad.", "both_ways"),
        ("El Proveedor no usará el nombre del Cliente en su publicidad, salvo en las ferias.", "qualified"),
    ],
)
def test_spanish_paper_is_held_to_the_same_checks(paper, expected):
    assert outcome(NOMBRE, paper, "sí", language="es") == expected


def test_business_days_come_from_the_paper_whatever_the_model_says():
    clause = "Vendor will restore a backup within 2 business days."
    proposal = ProposeFinding(rule="rule", quote=clause, value="2 days")
    question = Question(RESTORE, dossier_of(contract(clause)), "en")
    assert ground(proposal, question, Reading("absent"), lambda reading: True).reading.business_days


def test_notice_to_a_regulator_is_not_notice_to_the_customer():
    clause = "Vendor shall notify the supervisory authority of a personal data breach within 24 hours."
    assert outcome(terms.catalogue()["breach_notice_hours"], clause, "24 hours", passes=lambda one: True) != "stands"


def test_an_objection_is_not_refused_for_its_grammar():
    """The model says that the name may be used, where the analysis sees a ban. Only a pass is refused for that."""
    assert outcome(NAME, NAME_BAN, "no") == "both_ways"
    assert outcome(NAME, NAME_BAN, "no", passes=lambda reading: reading.value is False) == "rejected"
