"""Remembers what was worked out about a document for as long as the document lives."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from counsel.documents.model import Document

Result = TypeVar("Result")


def per_document(work: Callable[[Document], Result]) -> Callable[[Document], Result]:
    """Caches by identity, because hashing a document would visit every one of its sentences."""
    results: dict[int, Result] = {}

    @wraps(work)
    def remembered(document: Document) -> Result:
        key = id(document)
        if key not in results:
            results[key] = work(document)
            weakref.finalize(document, results.pop, key, None)
        return results[key]

    return remembered
