"""The catalogue of terms, and one answer for a term from a whole dossier, with its quotes."""

from counsel.analysis.places import place_name
from counsel.terms.answering import READER_VERSION, considered, passages, read_clause, read_term
from counsel.terms.catalogue import Spec, catalogue, spec_of, specs
from counsel.terms.challenging import objection
from counsel.terms.describing import describe
from counsel.terms.learned import Answer
from counsel.terms.model import Reading, Statement, Term, Value
from counsel.terms.retrieval import mentions, search
from counsel.terms.risks import risky_clauses

__all__ = [
    "READER_VERSION",
    "Answer",
    "Reading",
    "Spec",
    "Statement",
    "Term",
    "Value",
    "catalogue",
    "considered",
    "describe",
    "mentions",
    "objection",
    "passages",
    "place_name",
    "read_clause",
    "read_term",
    "risky_clauses",
    "search",
    "spec_of",
    "specs",
]
