"""Finds the clause that holds a term, reads its value and quotes it."""

from counsel.terms.describing import describe
from counsel.terms.model import Reading, Term, Value
from counsel.terms.places import place_name
from counsel.terms.reading import READER_VERSION, passages, read_clause, read_term
from counsel.terms.retrieval import mentions, search
from counsel.terms.specs import catalogue

__all__ = [
    "READER_VERSION",
    "Reading",
    "Term",
    "Value",
    "catalogue",
    "describe",
    "mentions",
    "passages",
    "place_name",
    "read_clause",
    "read_term",
    "search",
]
