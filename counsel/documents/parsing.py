"""Picks the reader for a file's format. These functions run in the child process, and import only what they need."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from counsel.documents.extract import Extract
from counsel.documents.formats.encoding import decode
from counsel.documents.limits import unreadable
from counsel.documents.model import Notice, SourceFile
from counsel.documents.sniffing import format_of
from counsel.documents.storage import dumps
from counsel.documents.structure import assemble
from counsel.errors import CounselError
from counsel.language import say

if TYPE_CHECKING:
    from counsel.documents.pdf.page import PageContent
    from counsel.documents.pdf.sheet import Sheet

# Called as work goes on: with the number of a page that OCR has finished, or with None as a sign of life.
Report = Callable[[int | None], None]

_REFUSED = {
    "zip": "archive",
    "archive": "archive",
    "locked": "encrypted",
    "damaged": "damaged",
    "unknown": "unsupported",
}


def parse(report: Report, source: SourceFile, scans: Collection[int] = (), cache: Path | None = None) -> bytes:
    """The stored form of the document. `scans` are the pages to read by OCR."""
    format = format_of(source)
    if format in _REFUSED:
        raise unreadable(_REFUSED[format], source.name)
    if format in ("pdf", "image"):
        extract = _pages(report, _as_pdf(source), scans, cache)
    elif format in ("docx", "office"):
        extract = _word(report, source, scans, cache)
    else:
        extract = _text(source, format)
    extract.format = format
    report(None)
    return dumps(assemble(extract))


def draw(report: Report, source: SourceFile, page: int, quote: str, cache: Path | None) -> bytes:
    from counsel.documents.pdf.highlighting import draw_page
    from counsel.documents.pdf.ocr import Recogniser

    if format_of(source) not in ("pdf", "image"):
        raise CounselError(say("documents.refused.no_page", name=source.name, page=page))
    return draw_page(_as_pdf(source), page, quote, Recogniser(cache, report))


def _as_pdf(source: SourceFile) -> SourceFile:
    if format_of(source) == "pdf":
        return source
    from counsel.documents.formats.conversion import as_pdf

    return as_pdf(source)


def _pages(report: Report, source: SourceFile, scans: Collection[int], cache: Path | None) -> Extract:
    from counsel.documents.pdf.reader import read_pdf

    def revise(page: "PageContent", sheet: "Sheet") -> None:
        if page.number in scans and page.coverage == "unread":
            from counsel.documents.pdf.ocr import Recogniser

            Recogniser(cache, report).revise(page, sheet)
        report(page.number if page.number in scans else None)

    return read_pdf(source, revise)


def _word(report: Report, source: SourceFile, scans: Collection[int], cache: Path | None) -> Extract:
    from counsel.documents.word.reader import read_docx

    def read_picture(data: bytes, page: int) -> Extract:
        picture = SourceFile(source.name, data, source.origin)
        if page not in scans or format_of(picture) != "image":
            return Extract("image", [], ["unread"])
        scan = _pages(lambda step: report(step and page), _as_pdf(picture), [1], cache)
        return scan if len(scan.coverage) == 1 else Extract("image", [], ["unread"])

    if format_of(source) == "docx":
        return read_docx(source, read_picture)
    from counsel.documents.formats.conversion import as_docx

    extract = read_docx(as_docx(source), read_picture)
    extract.notices.append(Notice("converted", say("documents.notice.converted")))
    return extract


def _text(source: SourceFile, format: str) -> Extract:
    if format == "mail":
        from counsel.documents.formats.mail import body

        text, is_html = body(source.data)
        format = "html" if is_html else "text"
    else:
        text = decode(source.data)
    if format == "markdown":
        from counsel.documents.formats.markdown import read_markdown

        extract = read_markdown(text, source.name)
    elif format == "html":
        from counsel.documents.formats.html import read_html

        extract = read_html(text, source.name)
    else:
        from counsel.documents.formats.plain import read_plain

        extract = read_plain(text)
    if "\ufffd" in text:
        extract.notices.append(Notice("undecodable", say("documents.notice.undecodable")))
    return extract
