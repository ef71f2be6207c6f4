"""Trained models that say what each sentence of a contract is about."""

from counsel.terms.clauses import topics
from counsel.terms.clauses.cuad import TYPES
from counsel.terms.clauses.finder import FoundClause, find_clauses, rate_clauses
from counsel.terms.clauses.risky import RiskyClause, risky_clauses

__all__ = ["TYPES", "FoundClause", "RiskyClause", "find_clauses", "rate_clauses", "risky_clauses", "topics"]
