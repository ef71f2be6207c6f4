import io

import pypdf
import pytest
from pypdf.annotations import FreeText, Text
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from tests.support.files import flowing_pdf, pdf, scan, write

SEEN = "The Supplier shall report each incident to the Customer within 96 hours."
UNSEEN = "Liability is without limit."


def white(canvas):
    canvas.setFillGray(1)
    canvas.drawString(72, 600, UNSEEN)


def white_over_other_text(canvas):
    canvas.setFillGray(1)
    canvas.drawString(72, 700, UNSEEN)


def tiny(canvas):
    write(canvas, UNSEEN, top=600, size=1)


def shrunk(canvas):
    canvas.scale(0.1, 0.1)
    canvas.drawString(720, 6000, UNSEEN)


def invisible(canvas):
    canvas.drawString(72, 600, UNSEEN, mode=3)


def transparent(canvas):
    canvas.setFillAlpha(0)
    canvas.drawString(72, 600, UNSEEN)


def off_the_page(canvas):
    canvas.drawString(700, 600, UNSEEN)


def covered(canvas):
    canvas.drawString(72, 600, UNSEEN)
    canvas.setFillGray(1)
    canvas.rect(60, 590, 300, 25, stroke=0, fill=1)


def black_on_black(canvas):
    canvas.rect(60, 590, 300, 25, stroke=0, fill=1)
    canvas.drawString(72, 600, UNSEEN)


def clipped(canvas):
    path = canvas.beginPath()
    path.rect(0, 0, 10, 10)
    canvas.clipPath(path, stroke=0)
    canvas.drawString(72, 600, UNSEEN)


def white_inside_a_form_object(canvas):
    canvas.beginForm("inner")
    white(canvas)
    canvas.endForm()
    canvas.translate(20, -100)
    canvas.doForm("inner")


@pytest.mark.parametrize(
    "hide",
    [
        white,
        white_over_other_text,
        tiny,
        shrunk,
        invisible,
        transparent,
        off_the_page,
        covered,
        black_on_black,
        clipped,
        white_inside_a_form_object,
    ],
)
def test_hidden_text_is_flagged_and_left_out(read, notices, hide):
    document = read(pdf(lambda canvas: (write(canvas, SEEN), hide(canvas))))
    assert (document.text, " ".join(document.hidden)) == (SEEN, UNSEEN)
    assert notices(document)["hidden_text"].page == 1


def white_on_navy(canvas):
    canvas.setFillColorRGB(0, 0, 0.4)
    canvas.rect(60, 690, 480, 25, stroke=0, fill=1)
    canvas.setFillGray(1)
    write(canvas, SEEN)


def grey_small_print(canvas):
    canvas.setFillGray(0.7)
    write(canvas, SEEN, size=5)


def highlighted(canvas):
    write(canvas, SEEN)
    canvas.setFillColorRGB(1, 1, 0, alpha=0.4)
    canvas.rect(60, 690, 480, 25, stroke=0, fill=1)


def underlined(canvas):
    write(canvas, SEEN)
    canvas.line(72, 698.5, 430, 698.5)


@pytest.mark.parametrize("page", [white_on_navy, grey_small_print, highlighted, underlined])
def test_text_that_can_be_seen_raises_no_alarm(read, page):
    document = read(pdf(page))
    assert (document.text, document.notices) == (SEEN, ())


def test_a_figure_whited_out_and_typed_over_reads_as_it_shows(read):
    def page(canvas):
        write(canvas, SEEN.replace("96", "24"))
        left = 72 + canvas.stringWidth(SEEN.partition("96")[0])
        canvas.setFillGray(1)
        canvas.rect(left - 1, 696, 14, 14, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.drawString(left, 700, "96")

    document = read(pdf(page))
    assert (document.text, document.hidden) == (SEEN, ("24",))


def annotated(data, annotation):
    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(data)), io.BytesIO()
    writer.add_annotation(0, annotation)
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize("stroke", ["line", "thin rectangle", "annotation"])
@pytest.mark.parametrize("figures", ["24 96", "2496"])
def test_a_struck_figure_beside_a_live_one_is_never_read(read, notices, stroke, figures):
    left, right = 384, 396.3

    def page(canvas):
        canvas.drawString(left - canvas.stringWidth(SEEN.partition("96")[0]), 700, SEEN.replace("96", figures))
        if stroke == "line":
            canvas.line(left, 703.5, right, 703.5)
        elif stroke == "thin rectangle":
            canvas.rect(left, 703, right - left, 0.7, stroke=0, fill=1)

    data = pdf(page)
    if stroke == "annotation":
        box = ArrayObject(map(FloatObject, (left, 697, right, 710)))
        strike = {NameObject("/Subtype"): NameObject("/StrikeOut"), NameObject("/Rect"): box}
        data = annotated(data, DictionaryObject(strike))
    document = read(data)
    assert (document.text, notices(document)["struck_text"].quote) == (SEEN, "24")


@pytest.mark.parametrize("tag", ["strike", 'font color="white"'])
@pytest.mark.parametrize("repeats", [1, 6])
def test_a_long_passage_that_is_left_out_leaves_the_sentence_whole(read, tag, repeats):
    gone = f"<{tag}>{'at once and in any case within 24 hours ' * repeats}</{tag.split()[0]}>"
    marked = Paragraph(SEEN.replace("the Customer", f"the {gone} Customer"), ParagraphStyle("body"))
    assert read(flowing_pdf(marked)).text == SEEN


def test_a_comment_is_kept_out_and_typed_text_is_read(read):
    data = annotated(pdf(SEEN), Text(rect=(500, 690, 520, 710), text="Ask for 48."))
    document = read(annotated(data, FreeText(rect=(72, 600, 300, 616), text="Credits are capped.")))
    assert (document.text, document.comments) == (f"{SEEN}\nCredits are capped.", ("Ask for 48.",))


def test_an_embedded_file_is_named(read, notices):
    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(SEEN))), io.BytesIO()
    writer.add_attachment("annex-2.pdf", pdf(UNSEEN))
    writer.write(file)
    assert "annex-2.pdf" in notices(read(file.getvalue()))["attachments"].message.en


def test_the_text_layer_of_a_scan_is_not_hidden_text_but_a_line_planted_in_it_is(read):
    printed = [SEEN, "The Customer may audit the Supplier once a year at its own cost."]

    def layer(canvas):
        for position, line in enumerate([*printed, UNSEEN]):
            canvas.drawString(72, 700 - 22 * position, line, mode=3)

    document = read(pdf(scan("\n".join(printed), then=layer)))
    assert (document.text.splitlines(), document.hidden) == (printed, (UNSEEN,))
    assert document.pages[0].coverage == "ocr"
