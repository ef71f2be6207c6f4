"""Trained models that say what each sentence of a contract is about."""

from counsel.reader.cuad import topics
from counsel.reader.cuad.finder import FoundClause, find_clauses, rate_clauses
from counsel.reader.cuad.types import TYPES

__all__ = ["TYPES", "FoundClause", "find_clauses", "rate_clauses", "topics"]
