"""From blocks of text to a document with pages, clauses and sentences."""

from counsel.documents.structure.assembly import assemble

__all__ = ["assemble"]
