"""Finds CUAD's 41 clause types, in English contracts of any kind."""

from counsel.reader.cuad.finder import FoundClause, find_clauses, rate_clauses
from counsel.reader.cuad.types import TYPES

__all__ = ["TYPES", "FoundClause", "find_clauses", "rate_clauses"]
