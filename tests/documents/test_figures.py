import io

import pypdf
import pytest
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, TextStringObject
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Table

from tests.support.files import docx, flowing_pdf, paragraph, pdf, run, table, write

CLAUSE = "Each invoice is due within 75 days of its date."
LEFT = 72 + stringWidth("Each invoice is due within ", "Helvetica", 11)
RIGHT = LEFT + stringWidth("75", "Helvetica", 11)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Give 90[2] days of notice.", "Give 90 days[2] of notice."),
        ("Give ninety (90)² business days.", "Give ninety (90) business days²."),
        ("Uptime is 99.5[1][2]% a month.", "Uptime is 99.5%[1][2] a month."),
        ("Avise con 90* días.", "Avise con 90 días*."),
        ("See clause 9[2] for 30 days[3] more.", "See clause 9[2] for 30 days[3] more."),
    ],
)
def test_a_footnote_mark_does_not_split_a_quantity(read, typed, text):
    assert read(typed).text == text


def math(name, *parts):
    return f"<m:{name} xmlns:m='urn:math'>{''.join(p if p[0] == '<' else f'<m:t>{p}</m:t>' for p in parts)}</m:{name}>"


def merged(kind, words=""):
    return f"<w:tcPr><w:vMerge {kind}/></w:tcPr>{paragraph(*words.splitlines())}"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (paragraph("At ", math("oMath", "2", math("f", math("num", "3"), math("den", "4"))), "%."), "At 2 3/4%."),
        (paragraph("At ", math("oMath", "99", ".", "5"), "%."), "At 99.5%."),
        (paragraph("Net 15", run("2,3", '<w:vertAlign w:val="superscript"/>')), "Net 15[2,3]"),
        (paragraph('<w:r><w:sym w:font="Wingdings 2" w:char="F0A3"/></w:r>', " Audit"), "☐ Audit"),
        (paragraph('<w:r><w:sym w:font="Wingdings 2" w:char="0054"/></w:r>', " Audit"), "☒ Audit"),
        (paragraph(run("o", '<w:rFonts w:ascii="Wingdings"/>'), " Audit"), "☐ Audit"),
        (
            table(["Gold", merged('w:val="restart"', "8 hours")], ["Silver", merged("")]),
            "Gold | 8 hours\nSilver | 8 hours",
        ),
    ],
)
def test_word_figures_and_boxes_read_as_they_show(read, body, text):
    assert read(docx(body)).text == text


def annotated(*annotations, page=CLAUSE):
    def native(value):
        if isinstance(value, dict):
            return DictionaryObject({NameObject(f"/{key}"): native(inner) for key, inner in value.items()})
        if isinstance(value, list):
            return ArrayObject(map(native, value))
        if isinstance(value, str):
            return NameObject(value) if value[0] == "/" else TextStringObject(value)
        return FloatObject(value)

    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(page))), io.BytesIO()
    for annotation in annotations:
        writer.add_annotation(0, native({"Type": "/Annot", "Rect": [LEFT, 690, RIGHT, 712]} | annotation))
    writer.write(file)
    return file.getvalue()


def ink(*strokes):
    return {"Subtype": "/Ink", "InkList": list(strokes)}


@pytest.mark.parametrize(
    "mark",
    [
        pytest.param({"Subtype": "/Line", "L": [LEFT + 4, 703, RIGHT, 705]}, id="a short line"),
        pytest.param(ink([LEFT, 699, RIGHT, 709], [LEFT, 709, RIGHT, 699]), id="a cross"),
        pytest.param(ink([LEFT, 700, LEFT + 4, 708, LEFT + 7, 700, RIGHT, 708]), id="a scribble"),
    ],
)
def test_a_figure_crossed_out_by_hand_gives_way_to_the_one_typed_above(read, notices, mark):
    typed = {"Subtype": "/FreeText", "Rect": [LEFT, 710, RIGHT + 4, 722], "Contents": "20"}
    document = read(annotated(mark, typed))
    assert (document.text, notices(document)["struck_text"].quote) == (CLAUSE.replace("75", "20"), "75")


def test_a_slash_merged_into_the_page_strikes_too(read):
    assert "75" not in read(pdf(lambda canvas: (write(canvas, CLAUSE), canvas.line(LEFT, 699, RIGHT, 709)))).text


def test_an_underline_and_a_ring_strike_nothing(read):
    ring = [LEFT - 2, 697, RIGHT + 2, 697, RIGHT + 2, 711, LEFT - 2, 711, LEFT - 2, 698]
    assert read(annotated(ink([LEFT, 698, RIGHT, 697], ring))).text == CLAUSE


def test_a_line_across_a_passage_is_reported(read, notices):
    document = read(annotated({"Subtype": "/Line", "L": [72, 710, 300, 640]}, page="\n".join([CLAUSE] * 4)))
    assert "pen_marks" in notices(document)


def test_a_drop_down_is_read_by_its_label(read):
    def form(canvas):
        canvas.drawString(72, 700, "Days to pay:")
        options = [("15", "a"), ("75", "b")]
        canvas.acroForm.choice(name="days", value="b", options=options, x=138, y=696, width=40, height=14)

    assert read(pdf(form)).text == "Days to pay: 75"


@pytest.mark.parametrize("words", ["7", "75", "75 days of"])
def test_overprinted_words_are_read_once(read, words):
    def draw(canvas):
        write(canvas, f"{CLAUSE}\nFees are fixed.")
        canvas.drawString(LEFT + 0.4, 700.2, words)

    assert read(pdf(draw)).text == f"{CLAUSE}\nFees are fixed."


@pytest.mark.parametrize(("left", "step"), [(40, 1), (40, 5), (400, 1)])
def test_line_numbers_stay_out_of_sentences(read, left, step):
    text = " ".join([CLAUSE] * 16)

    def draw(canvas):
        lines = round((700 - write(canvas, text, width=200)) / 14.3 - 0.5)
        for number in range(step, lines + 1, step):
            canvas.drawRightString(left, 700 - 14.3 * (number - 1), str(number))

    assert read(pdf(draw)).text == text


def test_the_numbers_of_a_tables_rows_stay(read):
    rows = [["1", "Outage", "5"], ["2", "Fault", "10"], ["3", "Query", "15"], ["4", "Wish", "20"]]
    assert read(flowing_pdf(Table(rows, [40, 90, 40]))).text.splitlines() == [" | ".join(row) for row in rows]


def test_a_cell_merged_downwards_in_a_pdf_is_read_in_each_row(read):
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("SPAN", (1, 1), (1, 2)), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    rows = [["Plan", "Reply"], ["Gold", "8 hours"], ["Silver", ""], ["Trial", "2 days"]]
    text = read(flowing_pdf(Table(rows, [150, 150], style=style))).text
    assert text.splitlines() == ["Plan | Reply", "Gold | 8 hours", "Silver | 8 hours", "Trial | 2 days"]
