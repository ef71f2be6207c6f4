"""Reads a whole PDF."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import pypdfium2
from pypdfium2 import raw

from counsel.documents import limits
from counsel.documents.extract import Extract
from counsel.documents.limits import unreadable
from counsel.documents.model import SourceFile
from counsel.documents.pdf.columns import flows
from counsel.documents.pdf.geometry import Line
from counsel.documents.pdf.margins import strip_margins
from counsel.documents.pdf.page import PageContent, read_page
from counsel.documents.pdf.paragraphs import paragraphs
from counsel.documents.pdf.sheet import Sheet
from counsel.documents.pdf.spelling import mend_words
from counsel.documents.pdf.tables import read_flow

Revise = Callable[[PageContent, Sheet], None]


@contextmanager
def opened(source: SourceFile) -> Iterator[pypdfium2.PdfDocument]:
    try:
        pdf = pypdfium2.PdfDocument(source.data)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise unreadable("encrypted" if is_locked else "damaged", source.name) from error
    with closing(pdf):
        if len(pdf) > limits.PAGES:
            raise unreadable("too_many_pages", source.name, limit=limits.PAGES)
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            raise unreadable("dynamic_form", source.name)
        pdf.init_forms()
        yield pdf


def read_pdf(source: SourceFile, revise: Revise) -> Extract:
    """`revise` sees each page while it is still open, and may add to it what OCR reads."""
    with opened(source) as pdf:
        pages = [_page(pdf, number, revise) for number in range(1, len(pdf) + 1)]
        attachments = [pdf.get_attachment(index).get_name() for index in range(pdf.count_attachments())]
        signatures = _signature_count(pdf)
    margins = [*strip_margins(pages), *(stamp for page in pages for stamp in page.stamps)]
    extract = Extract("pdf", paragraphs([in_reading_order(page) for page in pages]), [page.coverage for page in pages])
    mend_words(extract.blocks)
    extract.add_margins(margins)
    extract.note("attachments", attachments)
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


def _page(pdf: pypdfium2.PdfDocument, number: int, revise: Revise) -> PageContent:
    try:
        with closing(pdf[number - 1]) as page:
            sheet = Sheet(page)
            content = read_page(number, sheet, pdf.formenv)
            revise(content, sheet)
            return content
    except pypdfium2.PdfiumError:
        return PageContent(number)
