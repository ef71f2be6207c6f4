"""Remembers what was worked out about a paper, since a dossier is appraised again whenever a file joins it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from counsel.dossier.model import Paper

Result = TypeVar("Result")


def once_per_paper(work: Callable[[Paper], Result]) -> Callable[[Paper], Result]:
    """The result goes when the paper does, so a server that runs for months keeps no contract in memory."""
    known: WeakKeyDictionary[Paper, Result] = WeakKeyDictionary()

    @wraps(work)
    def remembered(paper: Paper) -> Result:
        if paper not in known:
            known[paper] = work(paper)
        return known[paper]

    return remembered
