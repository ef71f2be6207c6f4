"""A document as bytes, so that a file is parsed only once."""

import json
import zlib
from dataclasses import astuple

from counsel.documents.model import Clause, DigitalSignature, Document, Notice, Page, Sentence
from counsel.language import Text

# Raise this whenever the same file would now be read differently, so that stored readings are not reused.
READER_VERSION = "5"


def dumps(document: Document) -> bytes:
    fields = {
        "format": document.format,
        "text": document.text,
        "language": document.language,
        "pages": [(p.number, p.start, p.end, p.coverage) for p in document.pages],
        "clauses": [(c.number, c.heading, c.start, c.end, c.parent) for c in document.clauses],
        "sentences": [(s.start, s.end, s.clause, s.is_heading) for s in document.sentences],
        "notices": [astuple(notice) for notice in document.notices],
        "hidden": document.hidden,
        "signatures": [astuple(signature) for signature in document.signatures],
        "insertions": document.insertions,
        "margins": document.margins,
        "comments": document.comments,
    }
    return zlib.compress(json.dumps(fields, separators=(",", ":")).encode(), 1)


def loads(data: bytes) -> Document:
    fields = json.loads(zlib.decompress(data))
    return Document(
        format=fields["format"],
        text=fields["text"],
        language=fields["language"],
        pages=tuple(Page(*page) for page in fields["pages"]),
        clauses=tuple(Clause(*clause) for clause in fields["clauses"]),
        sentences=tuple(Sentence(*sentence) for sentence in fields["sentences"]),
        notices=tuple(Notice(code, Text(*text), page, quote) for code, text, page, quote in fields["notices"]),
        hidden=tuple(fields["hidden"]),
        signatures=tuple(
            DigitalSignature(signer, altered, verified, Text(*detail))
            for signer, altered, verified, detail in fields["signatures"]
        ),
        insertions=tuple((start, end) for start, end in fields["insertions"]),
        margins=tuple(fields["margins"]),
        comments=tuple(fields["comments"]),
    )
