"""Picks the reader for a file's format. These functions run in the child process, and import only what they need."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from counsel.documents import embedded
from counsel.documents.engines import ocr_languages
from counsel.documents.extract import Extract
from counsel.documents.formats.conversion import as_pdf, converted
from counsel.documents.formats.text import read_text
from counsel.documents.limits import Unreadable, unreadable
from counsel.documents.model import Document, Notice, SourceFile
from counsel.documents.pictures import Pictures
from counsel.documents.sniffing import format_of
from counsel.documents.storage import dumps
from counsel.documents.structure import assemble
from counsel.errors import CounselError
from counsel.language import LANGUAGES, say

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
_PAGED = ("pdf", "image", "drawing")
_CONVERTED = {"office": "docx", "spreadsheet": "xlsx"}


def parse(report: Report, source: SourceFile, scans: Collection[int] = (), cache: Path | None = None) -> bytes:
    """The stored form of the document. `scans` are the pages to read by OCR."""
    format = format_of(source)
    if format in _REFUSED:
        raise unreadable(_REFUSED[format], source.name)
    if format in _PAGED:
        extract = _pages(report, source, scans, cache)
    else:
        pictures = _pictures(report, cache)
        extract = _flowing(source, pictures)
        pictures.fill(extract, scans)
    if extract.attached:
        detached = [name for name, _ in detach(report, source)[1]] if embedded.may_hold_files(source, format) else []
        extract.note("attachments", detached)
        extract.unread += [] if detached else extract.attached
    extract.format = format
    report(None)
    document = assemble(extract)
    return dumps(_with_missing_languages(document) if scans else document)


def detach(report: Report, source: SourceFile) -> tuple[bool, list[tuple[str, bytes]]]:
    """Whether the file has anything of its own to read, and the files inside it."""
    format = format_of(source)
    if format != "mail":
        return True, list(dict.fromkeys(embedded.in_pdf(source) if format == "pdf" else embedded.in_package(source)))
    from counsel.documents.formats.mail import Mail

    mail, has_body = Mail(source, _pictures(report, None)), True
    with suppress(Unreadable):  # a body that cannot be read is kept, so that it is listed
        has_body = not mail.attachments or mail.is_page or mail.says_something()
    return has_body, mail.attachments


def draw(report: Report, source: SourceFile, page: int, quote: str, cache: Path | None) -> bytes:
    from counsel.documents.pdf.highlighting import draw_page
    from counsel.documents.pdf.ocr import Recogniser

    if format_of(source) not in _PAGED:
        raise CounselError(say("documents.refused.no_page", name=source.name, page=page))
    return draw_page(_as_pdf(source), page, quote, Recogniser(cache, report))


def _as_pdf(source: SourceFile) -> SourceFile:
    format = format_of(source)
    return source if format == "pdf" else converted(source, "pdf") if format == "drawing" else as_pdf(source)


def _pages(report: Report, source: SourceFile, scans: Collection[int], cache: Path | None) -> Extract:
    from counsel.documents.pdf.reader import read_pdf

    def revise(page: "PageContent", sheet: "Sheet") -> None:
        if page.number in scans and page.coverage == "unread":
            from counsel.documents.pdf.ocr import Recogniser

            Recogniser(cache, report).revise(page, sheet)
        report(page.number if page.number in scans else None)

    return read_pdf(_as_pdf(source), revise)


def _pictures(report: Report, cache: Path | None) -> Pictures:
    return Pictures(lambda data: _pages(lambda step: report(None), SourceFile("", data, ""), [1], cache), report)


def _flowing(source: SourceFile, pictures: Pictures) -> Extract:
    """Reads a format that has no fixed pages, whether it is a file or a part that Word merges into one."""
    format = format_of(source)
    if format in _CONVERTED:
        extract = _flowing(converted(source, _CONVERTED[format]), pictures)
        extract.notices.append(Notice("converted", say("documents.notice.converted")))
        return extract
    if format == "docx":
        from counsel.documents.word.reader import read_docx

        return read_docx(source, pictures, lambda part: _flowing(part, pictures))
    if format == "xlsx":
        from counsel.documents.formats.workbook import read_workbook

        return read_workbook(source, pictures)
    if format == "mail":
        from counsel.documents.formats.mail import Mail

        mail = Mail(source, pictures)
        return replace(mail.read(), attached=[name for name, _ in mail.attachments])
    if format == "markdown":
        from counsel.documents.formats.markdown import read_markdown

        return read_text(source.data, lambda text: read_markdown(text, source.name, pictures))
    if format == "html":
        from counsel.documents.formats.html import read_html

        return read_text(source.data, lambda text: read_html(text, source.name, pictures))
    if format != "text":
        raise unreadable("unsupported", source.name)
    return read_text(source.data, None)


def _with_missing_languages(document: Document) -> Document:
    """Names the data that OCR lacked: for the paper's language, or for either where pages stayed unread."""
    known = ocr_languages()
    needed = LANGUAGES if document.unread_pages else (document.language,)
    lacks = (Notice("ocr_language", say(f"documents.notice.no_data_{one}")) for one in needed if one not in known)
    return replace(document, notices=(*document.notices, *lacks))
