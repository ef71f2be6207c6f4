"""Reads one file."""

import io
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from counsel.documents.extract import Block, Extract
from counsel.documents.formats.encoding import decode
from counsel.documents.formats.plain import read_plain
from counsel.documents.limits import unreadable
from counsel.documents.model import Document, SourceFile
from counsel.documents.sniffing import format_of
from counsel.documents.structure import assemble


def from_text(text: str) -> Document:
    return assemble(read_plain(text))


def prefetch(sources: Iterable[SourceFile]) -> None:
    return None


def ocr_engine() -> str | None:
    return None


def recognise(
    source: SourceFile,
    document: Document,
    progress: Callable[[int, int], None] | None = None,
    cache: Path | None = None,
) -> Document:
    return document


def render_page(source: SourceFile, page: int, quote: str = "") -> bytes:
    import pypdfium2

    out = io.BytesIO()
    pypdfium2.PdfDocument(source.data)[page - 1].render(scale=1.5).to_pil().save(out, "PNG")
    return out.getvalue()


def read(source: SourceFile) -> Document:
    if not source.data.strip():
        raise unreadable("empty", source.name)
    format = format_of(source)
    try:
        if format == "text":
            return from_text(decode(source.data))
        if format == "markdown":
            from counsel.documents.formats.markdown import read_markdown

            return assemble(read_markdown(decode(source.data), source.name))
        if format == "html":
            from counsel.documents.formats.html import read_html

            return assemble(read_html(decode(source.data), source.name))
        if format == "pdf":
            import pypdfium2

            pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(source.data)]
            extract = read_plain("\f".join(pages))
            extract.format = "pdf"
            return assemble(extract)
        if format == "docx":
            from lxml import etree

            root = etree.fromstring(zipfile.ZipFile(io.BytesIO(source.data)).read("word/document.xml"))
            blocks = [Block("".join(t.text or "" for t in p.iter("{*}t"))) for p in root.iter("{*}p")]
            return assemble(Extract("docx", blocks))
    except Exception as error:
        raise unreadable("damaged", source.name) from error
    raise unreadable("unsupported", source.name)
