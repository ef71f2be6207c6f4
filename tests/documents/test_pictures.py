import base64
import io
import random
import shutil
import struct
import subprocess
from email.message import EmailMessage
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from reportlab.lib.utils import ImageReader

from counsel.documents import recognise, unpack
from counsel.documents.lettering import A_FIGURE, letters_in
from counsel.dossier import identify
from counsel.dossier.inspection import inspect
from tests.support.files import docx, paragraph, pdf, picture, scan, source, table, write

LEAD = "The Customer pays the fees on the terms that are shown below."
CLAUSE = "Each invoice is due within 12 days of its date."
needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")


def printed(text, size=28):
    font = ImageFont.load_default(size)
    image = Image.new("L", (int(font.getlength(text)) + size, 2 * size), 255)
    ImageDraw.Draw(image).text((size // 2, size // 3), text, 0, font)
    return image


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def dots():
    image = Image.new("L", (400, 20), 255)
    for left in range(5, 390, 16):
        ImageDraw.Draw(image).ellipse((left, 5, left + 9, 14), 0)
    return image


def grain():
    noise = Image.frombytes("L", (300, 200), random.Random(1).randbytes(60_000))
    return ImageOps.autocontrast(noise.filter(ImageFilter.GaussianBlur(2)))


@pytest.mark.parametrize(
    ("build", "has_text"),
    [
        pytest.param(lambda: printed("45"), True, id="a figure"),
        pytest.param(lambda: printed(CLAUSE, 11), True, id="small print"),
        pytest.param(lambda: ImageOps.invert(printed(CLAUSE)), True, id="white on black"),
        pytest.param(lambda: printed(CLAUSE).rotate(90, expand=True), True, id="sideways"),
        pytest.param(lambda: printed(CLAUSE).filter(ImageFilter.GaussianBlur(3)), True, id="blurred"),
        pytest.param(lambda: Image.new("L", (600, 3)), False, id="a rule"),
        pytest.param(lambda: Image.radial_gradient("L"), False, id="a glow"),
        pytest.param(dots, False, id="a row of dots"),
        pytest.param(grain, False, id="grain"),
    ],
)
def test_print_is_told_from_decoration(build, has_text):
    assert (letters_in(build()) >= A_FIGURE) is has_text


BLIP = '<w:r><w:drawing><blip xmlns="urn:a" r:embed="media/1.png"/></w:drawing></w:r>'
OLD_STYLE = '<w:r><w:pict><v:shape><v:imagedata r:id="media/1.png"/></v:shape></w:pict></w:r>'
HEADED = '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>'


def in_word(image, *body, **parts):
    return docx(*(body or (LEAD, paragraph(BLIP))), linked={"media/1.png": png(image)}, **parts)


def in_note(image):
    mark = paragraph(LEAD, '<w:r><w:footnoteReference w:id="2"/></w:r>')
    return in_word(image, mark, footnotes=f'<w:footnote w:id="2">{paragraph(BLIP)}</w:footnote>')


def in_pdf(image, top=660, label=""):
    def draw(canvas):
        write(canvas, LEAD)
        canvas.drawString(72, top, label)
        canvas.drawImage(ImageReader(image), 140, top, image.width / 4, image.height / 4)

    return pdf(draw)


def in_page(image):
    return f'<html><p>{LEAD}</p><img src="data:image/png;base64,{base64.b64encode(png(image)).decode()}">'


def in_mail(image):
    message = EmailMessage()
    message["To"] = "legal@buyer.example"
    message.set_content(f'<p>{LEAD}</p><img src="cid:one">', subtype="html")
    message.add_related(png(image), "image", "png", cid="<one>")
    return message.as_bytes()


HOLDERS = {
    "Word": in_word,
    "old Word": lambda image: in_word(image, LEAD, paragraph(OLD_STYLE)),
    "cell": lambda image: in_word(image, table(["Payment", paragraph(BLIP)])),
    "footnote": in_note,
    "PDF": in_pdf,
    "web page": in_page,
    "mail": in_mail,
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_picture_of_text_is_unread_and_an_ornament_is_not(read, holder):
    for image, is_unread in ((printed(CLAUSE), True), (dots(), False)):
        files = unpack(source("paper", HOLDERS[holder](image)))
        assert any(read(file.data).unread_pages for file in files) is is_unread


@pytest.mark.parametrize("holder", ["Word", "PDF"])
def test_even_a_pictured_figure_is_unread(read, holder):
    assert read(HOLDERS[holder](printed("Net 12"))).unread_pages == [1]


@pytest.mark.parametrize(
    "build",
    [
        pytest.param(lambda logo: in_word(logo, paragraph(BLIP), LEAD), id="above a Word file"),
        pytest.param(lambda logo: in_word(logo, LEAD, HEADED, header=paragraph(BLIP)), id="in a header"),
        pytest.param(lambda logo: in_word(logo, LEAD, paragraph("Signature: ", BLIP)), id="signed in Word"),
        pytest.param(lambda logo: in_pdf(logo, 712), id="above a PDF"),
        pytest.param(lambda logo: in_pdf(logo, 500, "Signature:"), id="signed in a PDF"),
        pytest.param(in_mail, id="under a mail"),
    ],
)
def test_a_logo_or_a_signature_bars_nothing_even_without_ocr(read, monkeypatch, build):
    monkeypatch.setenv("COUNSEL_OCR", "off")
    [file] = unpack(source("paper", build(printed("Tarnwick"))))
    assert (read(file.data).unread_pages, read(file.data).text.splitlines()[0]) == ([], LEAD)


def test_a_picture_that_cannot_be_opened_or_is_only_linked_is_unread(read):
    assert read(docx(LEAD, paragraph(BLIP), linked={"media/1.png": b"\1\2\3"})).unread_pages == [1]
    assert read(docx(LEAD, paragraph(BLIP))).unread_pages == [1]


@pytest.mark.parametrize(("record", "unread"), [(43, []), (84, [1])], ids=["a rectangle", "text"])
def test_a_windows_drawing_is_unread_if_it_has_text(read, record, unread):
    drawing = struct.pack("<II32x4s44xII16xII12x", 1, 88, b" EMF", record, 24, 14, 20)
    assert read(docx(LEAD, paragraph(BLIP), linked={"media/1.png": drawing})).unread_pages == unread


def recognised(read, data):
    return recognise(source("paper", data), read(data))


@needs_tesseract
def test_a_pictured_figure_is_read_in_its_sentence(read):
    data = in_word(printed("12 days"), paragraph("Each invoice is due within ", BLIP, " of its date."))
    assert recognised(read, data).text == CLAUSE


@needs_tesseract
def test_a_pictured_table_is_read_row_by_row(read):
    rows, image = (
        [("Payment", CLAUSE), ("Support", "Tickets are answered in 8 hours.")],
        Image.new("L", (960, 150), 255),
    )
    for top, cells in zip((10, 75), rows, strict=True):
        for (left, right), words in zip(((10, 230), (230, 950)), cells, strict=True):
            image.paste(printed(words), (left + 4, top + 5))
            ImageDraw.Draw(image).rectangle((left, top, right, top + 65), outline=0, width=2)
    assert recognised(read, in_word(image)).text.splitlines()[1:] == [" | ".join(row) for row in rows]


@needs_tesseract
def test_print_too_blurred_to_read_stays_unread(read):
    assert recognised(read, in_word(picture(f"{CLAUSE} " * 30).resize((150, 200)))).unread_pages == [1]
    assert recognised(read, in_word(printed(CLAUSE).filter(ImageFilter.GaussianBlur(4)))).unread_pages == [1]


@needs_tesseract
def test_a_spanish_scan_says_when_tesseract_has_no_spanish(read, monkeypatch, tmp_path):
    folder = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True).stdout.split('"')[1]
    shutil.copy(Path(folder, "eng.traineddata"), tmp_path)
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    document = recognised(read, pdf(scan("El contrato dura un año y se renueva por el mismo plazo para las partes.")))
    [check] = [check for check in inspect(identify("paper", "", document)) if check.level == "blocker"]
    assert "tesseract-ocr-spa" in check.message.en
