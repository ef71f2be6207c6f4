import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph, Table

from tests.support.files import HEIGHT, WIDTH, flowing_pdf, pdf, write

BREACH = (
    "The Supplier shall tell the Customer of any breach of security that touches Customer Data within 36 hours of "
    "learning of it, and shall keep the Customer informed until the breach has been contained."
)
FEES = (
    "The Customer shall pay each undisputed invoice within 45 days of receiving it, by transfer to the account that "
    "the Supplier names on the invoice, in the currency that the order states."
)


def lines(canvas, *texts, left=72, top=700):
    for position, text in enumerate(texts):
        canvas.drawString(left, top - 14 * position, text)


def by_column(canvas):
    write(canvas, BREACH, width=220)
    write(canvas, FEES, left=320, width=220)


def across_the_gutter(canvas):
    left, right = (simpleSplit(text, "Helvetica", 11, 220) for text in (BREACH, FEES))
    for row in range(max(len(left), len(right))):
        canvas.drawString(72, 700 - 14 * row, "".join(left[row : row + 1]))
        canvas.drawString(320, 700 - 14 * row, "".join(right[row : row + 1]))


def right_column_first(canvas):
    write(canvas, FEES, left=320, top=693, width=220)
    write(canvas, BREACH, width=220)


@pytest.mark.parametrize("columns", [by_column, across_the_gutter, right_column_first])
def test_columns_are_read_one_after_the_other_however_they_were_drawn(read, columns):
    def page(canvas):
        canvas.drawCentredString(WIDTH / 2, 730, "SUPPLY AGREEMENT")
        columns(canvas)

    assert read(pdf(page)).text == f"SUPPLY AGREEMENT\n{BREACH}\n{FEES}"


def test_a_sentence_runs_from_one_column_into_the_next(read, statements):
    wrapped = simpleSplit(f"{BREACH} {FEES}", "Helvetica", 11, 150)

    def page(canvas):
        for column in range(3):
            lines(canvas, *wrapped[5 * column : 5 * column + 5], left=60 + 170 * column)

    assert statements(read(pdf(page))) == [BREACH, FEES]


def test_sentences_cross_pages_past_running_headers_and_page_numbers(read, statements):
    def furniture(canvas, document):
        canvas.drawString(72, 755, "Larkfield Systems Ltd — Confidential")
        canvas.drawString(72, 40, "Ref. LS-2291")
        canvas.drawRightString(540, 40, f"Page {document.page} of 4")

    clauses = [
        f"{n}. {BREACH[:-1]}, as {FEES[0].lower()}{FEES[1:-1]} {'and so on ' * (n % 7) * 6}under order {n}."
        for n in range(1, 31)
    ]
    document = read(flowing_pdf("\n".join(clauses), on_page=furniture))
    assert document.text.splitlines() == clauses
    assert document.margins == ("Larkfield Systems Ltd — Confidential", "Ref. LS-2291")
    assert any(document.page_at(s.start) != document.page_at(s.end - 1) for s in document.sentences)


def test_a_footer_that_states_a_term_is_read_once_and_in_no_clause(read, number_of):
    legend = "All prices in this offer will rise by nine percent a year."

    def page(text):
        return lambda canvas: (write(canvas, text), canvas.drawString(72, 40, legend))

    document = read(pdf(page(f"1. {BREACH}"), page(f"2. {FEES}")))
    assert document.text.count(legend) == 1
    assert number_of(document, legend) is None


def test_like_lines_with_other_figures_are_not_taken_for_a_header(read):
    pages = [f"The cap for this order is {amount} euros.\n{text}" for amount, text in ((500, BREACH), (900, FEES))]
    assert read(pdf(*pages)).text == "\n".join(pages)


def test_a_footnote_does_not_cut_the_sentence_above_it(read, statements):
    def first(canvas):
        write(canvas, FEES, top=200)
        lines(
            canvas, "The Supplier shall tell the Customer of any breach of security that touches the data of", top=140
        )
        write(canvas, "1 Amounts are stated without tax.", top=100, size=8)

    found = statements(read(pdf(first, "the Customer within 36 hours.")))
    assert found[1].endswith("touches the data of the Customer within 36 hours.")
    assert found[2] == "1 Amounts are stated without tax."


def test_a_footnote_mark_does_not_join_the_figure_before_it(read):
    marked = Paragraph("The cap is EUR 500<super>1</super> in each year.", ParagraphStyle("body"))
    assert read(flowing_pdf(marked)).text == "The cap is EUR 500[1] in each year."


@pytest.mark.parametrize(
    ("broken", "whole", "reason"),
    [
        (("termi-", "nation"), "termination", "a syllable break"),
        (("non-", "renewal"), "non-renewal", "a prefix that keeps its hyphen"),
        (("sub-", "processor"), "sub-processor", "spelled with a hyphen elsewhere"),
        (("30-", "day"), "30-day", "a figure"),
    ],
)
def test_a_word_cut_at_the_end_of_a_line_is_mended(read, broken, whole, reason):
    first = f"Each sub-processor is bound in writing, and the Supplier gives the Customer notice of the {broken[0]}"
    document = read(pdf(lambda canvas: lines(canvas, first, f"{broken[1]} period in good time.")))
    assert f"of the {whole} period" in document.text, reason


def test_ligatures_become_their_letters(read):
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))

    def page(canvas):
        canvas.setFont("Vera", 10)
        canvas.drawString(72, 700, "Conﬁdential Information is free of conﬂict.")

    assert read(pdf(page)).text == "Confidential Information is free of conflict."


@pytest.mark.parametrize(
    "style",
    [
        pytest.param([("GRID", (0, 0), (-1, -1), 0.5, "black")], id="a grid, with cells set at the bottom"),
        pytest.param([("GRID", (0, 0), (-1, -1), 0.5, "black"), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")], id="centred"),
        pytest.param([("VALIGN", (0, 0), (-1, -1), "TOP")], id="no borders"),
        pytest.param([("LINEBELOW", (0, 0), (-1, -1), 0.5, "black")], id="rules between rows"),
        pytest.param(
            [("LINEBELOW", (0, 0), (-1, -1), 0.5, "black"), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")], id="both"
        ),
    ],
)
def test_a_table_row_is_one_line_however_its_cells_wrap(read, style):
    rows = [
        ("Term", "What is agreed"),
        ("Notice of a breach of security", BREACH),
        ("Payment", FEES),
        ("Cap", "EUR 9,000"),
    ]
    cells = [[Paragraph(text, ParagraphStyle("cell")) for text in row] for row in rows]
    document = read(flowing_pdf(FEES, Table(cells, [110, 340], style=style, spaceAfter=12), BREACH))
    assert document.text.splitlines() == [FEES, *(" | ".join(row) for row in rows), BREACH]


def test_bullets_drawn_as_shapes_keep_items_apart(read):
    items = ["daily backups of all the data that the Customer stores,", "a yearly test of the recovery plan."]

    def page(canvas):
        lines(canvas, *items)
        for top in (703, 689):
            canvas.circle(62, top, 1.8, stroke=0, fill=1)

    assert read(pdf(page)).text.splitlines() == [f"• {item}" for item in items]


def test_an_inline_item_that_lands_at_the_start_of_a_line_stays_in_its_sentence(read):
    first = "Either party may end this agreement at once if the other (i) stops trading or is wound up by a court;"
    second = "(ii) fails to cure a breach within thirty days."
    assert read(pdf(lambda canvas: lines(canvas, first, second))).text == f"{first} {second}"


def test_a_hanging_clause_number_stays_with_its_clause(read, number_of):
    def page(canvas):
        for number, text, top in (("4.1", BREACH, 700), ("4.2", FEES, 657)):
            write(canvas, text, left=120, top=top, width=420)
            canvas.drawString(72, top, number)

    document = read(pdf(page))
    assert document.text == f"4.1 {BREACH}\n4.2 {FEES}"
    assert number_of(document, "45 days") == "4.2"


def test_justified_text_is_not_taken_for_a_table(read):
    style = ParagraphStyle("narrow", alignment=4, rightIndent=340, fontName="Courier")
    assert read(flowing_pdf(Paragraph(BREACH, style))).text == BREACH


def test_a_watermark_stays_out_of_the_sentences(read):
    def page(canvas):
        write(canvas, BREACH)
        canvas.rotate(40)
        canvas.setFont("Helvetica", 60)
        canvas.setFillGray(0.8)
        canvas.drawString(520, 330, "DRAFT")

    document = read(pdf(page))
    assert (document.text, document.margins, document.hidden) == (BREACH, ("DRAFT",), ())


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_page_set_sideways_is_read_upright(read, angle):
    def page(canvas):
        canvas.translate(WIDTH / 2, HEIGHT / 2)
        canvas.rotate(angle)
        write(canvas, f"{BREACH}\n{FEES}", left=-230, top=200)

    assert read(pdf(page)).text == f"{BREACH}\n{FEES}"


def test_form_entries_are_read_in_their_blanks(read, notices):
    def page(canvas):
        canvas.drawString(72, 700, "Invoices are due within ________ days of receipt.")
        canvas.acroForm.textfield(name="days", value="75", x=190, y=696, width=40, height=15)
        canvas.acroForm.checkbox(name="renews", checked=True, x=72, y=657, size=12)
        canvas.drawString(90, 660, "The order renews each year.")

    document = read(pdf(page))
    assert document.text == "Invoices are due within 75 days of receipt.\n☒ The order renews each year."
    assert "form_fields" in notices(document)


def test_two_thousand_pages_are_read(read):
    document = read(pdf(*(f"Order {7 * n} is payable on demand." for n in range(1, 2001))))
    assert (len(document.pages), document.unread_pages) == (2000, [])
    assert document.page_at(document.text.index("Order 13993 ")).number == 1999
