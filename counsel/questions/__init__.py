"""Finds the clauses that bear on a question, in either language on paper in either."""

from counsel.questions.ranking import Bearing, bearing_on
from counsel.questions.subjects import language_of

__all__ = ["Bearing", "bearing_on", "language_of"]
