"""Reads a whole PDF."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import pypdfium2
from pypdfium2 import raw

from counsel.documents import limits
from counsel.documents.embedded import is_paper
from counsel.documents.extract import Extract
from counsel.documents.limits import unreadable
from counsel.documents.model import SourceFile
from counsel.documents.pdf.columns import flows
from counsel.documents.pdf.damage import damaged_pages, is_cut_short
from counsel.documents.pdf.geometry import Line
from counsel.documents.pdf.margins import strip_margins
from counsel.documents.pdf.page import PageContent, read_page
from counsel.documents.pdf.paragraphs import paragraphs
from counsel.documents.pdf.sheet import Sheet
from counsel.documents.pdf.spelling import mend_words
from counsel.documents.pdf.tables import read_flow

Revise = Callable[[PageContent, Sheet], None]

_OPEN_PAGES = 3


@contextmanager
def opened(source: SourceFile) -> Iterator[pypdfium2.PdfDocument]:
    try:
        pdf = pypdfium2.PdfDocument(source.data)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise unreadable("encrypted" if is_locked else "damaged", source.name) from error
    with closing(pdf):
        if is_cut_short(source.data):
            raise unreadable("damaged", source.name)
        if len(pdf) > limits.PAGES:
            raise unreadable("too_many_pages", source.name, limit=limits.PAGES)
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            raise unreadable("dynamic_form", source.name)
        pdf.init_forms()
        yield pdf


def read_pdf(source: SourceFile, revise: Revise) -> Extract:
    """`revise` sees each page while it is still open, and may add to it what OCR reads."""
    with opened(source) as pdf:
        pages = list(_pages(pdf, revise))
        attachments = [pdf.get_attachment(index).get_name() for index in range(pdf.count_attachments())]
        signatures = _signature_count(pdf)
    blank = [
        page.number
        for page in pages
        if page.coverage == "blank" and not any(page.passages.values()) and not page.stamps
    ]
    for number in damaged_pages(source.data, blank) if blank else ():
        pages[number - 1].coverage = "unread"
    margins = [*strip_margins(pages), *(stamp for page in pages for stamp in page.stamps)]
    extract = Extract("pdf", paragraphs([in_reading_order(page) for page in pages]), [page.coverage for page in pages])
    mend_words(extract.blocks)
    extract.add_margins(margins)
    extract.attached = [
        name for name in (*attachments, *(n for page in pages for n in page.attachments)) if is_paper(name)
    ]
    for code in dict.fromkeys(code for page in pages for code in page.passages):
        found = [(page.number, passage) for page in pages for passage in page.passages.get(code, ()) if passage]
        if found:
            extract.note(code, [passage for _, passage in found], found[0][0])
    if signatures or b"/ByteRange" in source.data:  # PDFium misses signature fields that are nested
        from counsel.documents.pdf.signatures import check_signatures

        extract.signatures = check_signatures(source, signatures)
    return extract


def in_reading_order(page: PageContent) -> list[Line]:
    parts = flows(page.lines, page.rules.across)
    least_edge = 0.7 * page.width if len(parts) == 1 else 0
    return [line for flow in parts for line in read_flow(flow, page.rules, least_edge)]


def _signature_count(pdf: pypdfium2.PdfDocument) -> int:
    """An empty signature field is not a signature."""
    fields = (raw.FPDF_GetSignatureObject(pdf, index) for index in range(raw.FPDF_GetSignatureCount(pdf)))
    return sum(raw.FPDFSignatureObj_GetContents(field, None, 0) > 0 for field in fields)


def _pages(pdf: pypdfium2.PdfDocument, revise: Revise) -> Iterator[PageContent]:
    # PDFium drops a font with the last page that uses it, so a few pages stay open to save parsing it again.
    recent: deque[pypdfium2.PdfPage] = deque()
    for number in range(1, len(pdf) + 1):
        try:
            recent.append(pdf[number - 1])
            sheet = Sheet(recent[-1])
            content = read_page(number, sheet, pdf.formenv)
            revise(content, sheet)
        except pypdfium2.PdfiumError:
            content = PageContent(number)
        if len(recent) > _OPEN_PAGES:
            recent.popleft().close()
        yield content
