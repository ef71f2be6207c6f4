"""From bytes to text, with pages, clauses, sentences and an account of what could not be read."""

from counsel.documents.collecting import collect, unpack
from counsel.documents.engines import ocr_engine, ocr_languages
from counsel.documents.formats.encoding import decode
from counsel.documents.limits import Unreadable
from counsel.documents.model import Clause, Coverage, DigitalSignature, Document, Notice, Page, Sentence, SourceFile
from counsel.documents.reading import from_text, is_being_parsed, prefetch, read, recognise, render_page
from counsel.documents.sniffing import format_of
from counsel.documents.storage import READER_VERSION, dumps, loads
from counsel.documents.tables import Table, tables_of

__all__ = [
    "READER_VERSION",
    "Clause",
    "Coverage",
    "DigitalSignature",
    "Document",
    "Notice",
    "Page",
    "Sentence",
    "SourceFile",
    "Table",
    "Unreadable",
    "collect",
    "decode",
    "dumps",
    "format_of",
    "from_text",
    "is_being_parsed",
    "loads",
    "ocr_engine",
    "ocr_languages",
    "prefetch",
    "read",
    "recognise",
    "render_page",
    "tables_of",
    "unpack",
]
