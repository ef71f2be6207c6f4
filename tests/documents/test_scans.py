import io
import random
import shutil
from importlib.util import find_spec

import docx as docx_library
import pytest
from PIL import Image, ImageChops
from reportlab.lib.utils import ImageReader

from counsel.documents import ocr_engine, recognise, render_page
from counsel.errors import CounselError
from tests.support.files import docx, pdf, picture, scan, source, write

TYPED = "The Customer may end this agreement for convenience by giving ninety days of written notice to the Supplier."
ANNEX = "The Supplier shall delete Customer Data within 45 days after this agreement ends, and confirm it in writing."
needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")


def stamp(canvas):
    canvas.drawString(20, 775, "Signed electronically. Envelope 7F3A-22B1-9C04")


def pasted_clause(canvas):
    write(canvas, TYPED)
    canvas.drawImage(ImageReader(picture(ANNEX).crop((120, 150, 1120, 240))), 60, 500, 500, 45)


def logo(canvas):
    write(canvas, TYPED)
    canvas.drawImage(ImageReader(Image.radial_gradient("L")), 72, 300, 300, 300)


def with_broken_font(text):
    """A page that shows the text, in a font whose map gives other letters."""
    import pypdf
    from pypdf.generic import NameObject, StreamObject

    writer, file, table = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(text))), io.BytesIO(), StreamObject()
    table.set_data(b"1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <41> <7a> <0024> endbfrange")
    writer.pages[0]["/Resources"]["/Font"]["/F1"][NameObject("/ToUnicode")] = writer._add_object(table)
    writer.write(file)
    return file.getvalue()


def test_each_page_says_how_far_it_was_read(read):
    pages = {TYPED: "text", scan(ANNEX): "unread", scan(ANNEX, stamp): "unread", "": "blank", scan(""): "blank"}
    pages |= {pasted_clause: "unread", logo: "text"}
    document = read(pdf(*pages))
    assert [page.coverage for page in document.pages] == list(pages.values())
    assert "2–3, 6" in document.notices[-1].message.en


def test_gibberish_is_not_read(read, notices):
    document = read(with_broken_font(ANNEX))
    assert (document.text, document.unread_pages) == ("", [1])
    assert "garbled_text" in notices(document)


def test_names_codes_and_other_languages_are_not_gibberish(read):
    codes = "\n".join(f"SHA-256 {random.Random(n).randbytes(20).hex()}" for n in range(3))
    names = "AWS EMEA SARL, Szczecin Sp. z o.o., SendGrid, PagerDuty, GmbH & Co. KG"
    german = "Der Auftragnehmer verpflichtet sich, sämtliche Geschäftsgeheimnisse vertraulich zu behandeln."
    assert read(pdf(f"{codes}\n{names}\n{german}")).unread_pages == []


def test_without_ocr_the_pages_stay_unread_and_the_message_says_what_to_install(read, notices, monkeypatch):
    monkeypatch.setenv("COUNSEL_OCR", "off")
    data = pdf(TYPED, scan(ANNEX))
    document = recognise(source("paper", data), read(data))
    assert (ocr_engine(), document.unread_pages) == (None, [2])
    assert "Tesseract" in notices(document)["unread_pages"].message.en


@needs_tesseract
def test_ocr_reads_the_scanned_pages_once_and_reports_progress(read, notices, tmp_path):
    data, steps = pdf(scan(ANNEX, stamp), pasted_clause), []
    document = recognise(source("paper", data), read(data), lambda *step: steps.append(step), tmp_path)
    assert document.text.splitlines()[1:] == [ANNEX, TYPED, ANNEX]
    assert ([page.coverage for page in document.pages], steps) == (["ocr", "ocr"], [(1, 2), (2, 2)])
    assert "ocr" in notices(document)
    for stored in tmp_path.glob("*.json"):
        stored.write_text(stored.read_text().replace('"45"', '"46"'))
    assert "within 46 days" in recognise(source("paper", data), read(data), cache=tmp_path).text


@needs_tesseract
def test_ocr_reads_a_page_with_a_broken_font(read):
    data = with_broken_font(ANNEX)
    assert recognise(source("paper", data), read(data)).text == ANNEX


@needs_tesseract
def test_a_photograph_taken_sideways_is_read_in_spanish(read):
    clause = "El Proveedor notificará cualquier violación de la seguridad de los datos en un plazo de 48 horas."
    file = io.BytesIO()
    picture(f"{clause}\n{ANNEX}").crop((0, 0, 1224, 400)).rotate(90, expand=True).save(file, "PNG")
    assert clause in recognise(source("photo", file.getvalue()), read(file.getvalue())).text


@needs_tesseract
def test_a_crooked_scan_in_two_columns_is_read_column_by_column(read):
    def columns(canvas):
        write(canvas, " ".join([TYPED] * 4), width=225)
        write(canvas, " ".join([ANNEX] * 4), left=310, top=695, width=225)

    file = io.BytesIO()
    picture(columns).crop((0, 100, 1224, 600)).rotate(1.5, Image.Resampling.BICUBIC, fillcolor=255).save(file, "PNG")
    document = recognise(source("scan", file.getvalue()), read(file.getvalue()))
    assert document.text.split() == " ".join([TYPED] * 4 + [ANNEX] * 4).split()


@needs_tesseract
def test_a_scan_too_blurred_to_read_stays_unread_whatever_its_stamp_says(read):
    blurred = ImageReader(picture(ANNEX).resize((150, 200)))
    data = pdf(lambda canvas: (canvas.drawImage(blurred, 0, 0, 612, 792), stamp(canvas), write(canvas, TYPED, top=40)))
    assert recognise(source("paper", data), read(data)).unread_pages == [1]


@needs_tesseract
def test_a_scan_pasted_into_word_is_unread_until_ocr_reads_it(read):
    word, image, file = docx_library.Document(), io.BytesIO(), io.BytesIO()
    picture(ANNEX).save(image, "PNG")
    word.add_paragraph(TYPED)
    word.add_page_break()
    word.add_picture(image, width=docx_library.shared.Inches(6))
    word.save(file)
    document = read(file.getvalue())
    assert document.unread_pages == [2]
    assert recognise(source("paper", file.getvalue()), document).text == f"{TYPED}\n{ANNEX}"


@pytest.mark.skipif(not find_spec("rapidocr"), reason="the ocr extra is not installed")
def test_the_ocr_extra_reads_a_scan(read, monkeypatch):
    monkeypatch.setenv("COUNSEL_OCR", "rapidocr")
    strip = ImageReader(picture(ANNEX).crop((120, 150, 1120, 240)))
    data = pdf(lambda canvas: (canvas.setPageSize((500, 100)), canvas.drawImage(strip, 0, 25, 500, 45)))
    assert recognise(source("paper", data), read(data)).text == ANNEX


def test_a_quote_is_highlighted_where_it_stands():
    paper = source("paper", pdf(lambda canvas: (write(canvas, TYPED), write(canvas, ANNEX, top=400))))
    plain, marked, absent = (
        Image.open(io.BytesIO(render_page(paper, 1, quote)))
        for quote in ("", f"Carried over from the last page, {ANNEX}", "The Supplier is never liable at all.")
    )
    _, top, _, bottom = (edge * 792 / plain.height for edge in ImageChops.difference(plain, marked).getbbox())
    assert 378 < top < 386 and 406 < bottom < 414
    assert ImageChops.difference(plain, absent).getbbox() is None


@pytest.mark.parametrize(
    ("data", "page"), [(pdf(TYPED), 2), (pdf(TYPED), 0), (docx(TYPED), 1)], ids=["past", "zero", "word"]
)
def test_a_page_that_cannot_be_shown_is_refused(data, page):
    with pytest.raises(CounselError, match=f"no page {page}"):
        render_page(source("paper", data), page)
