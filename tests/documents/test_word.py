import shutil

import pytest

from counsel.documents import Unreadable
from tests.support.files import deleted, docx, inserted, paragraph, run, table

CAP = "The cap is EUR 310,000."


def level(depth, style, text, extra=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>{extra}'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
    )


def listed(key, definition, extra=""):
    return f'<w:num w:numId="{key}"><w:abstractNumId w:val="{definition}"/>{extra}</w:num>'


def in_list(key, depth=0):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{key}"/></w:numPr>'


def style(key, inside):
    return f'<w:style w:styleId="{key}">{inside}</w:style>'


def styled(key):
    return f'<w:pStyle w:val="{key}"/>'


NUMBERING = "".join(
    [
        '<w:abstractNum w:abstractNumId="0">',
        level(0, "decimal", "%1."),
        level(1, "decimal", "%1.%2", styled("Sub")),
        level(2, "lowerLetter", "(%3)"),
        '</w:abstractNum><w:abstractNum w:abstractNumId="1">',
        level(0, "upperRoman", "Article %1"),
        level(1, "decimalZero", "Section %1.%2", "<w:isLgl/>"),
        '</w:abstractNum><w:abstractNum w:abstractNumId="2"><w:numStyleLink w:val="Outline"/></w:abstractNum>',
        listed(1, 0),
        listed(2, 0, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'),
        listed(3, 1),
        listed(4, 2),
        listed(5, 0),
    ]
)
STYLES = "".join(
    [
        style("Top", f"<w:pPr>{in_list(1)}</w:pPr>"),
        style("Heir", '<w:basedOn w:val="Top"/>'),
        style("Sub", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'),
        style("Outline", f"<w:pPr>{in_list(3)}</w:pPr>"),
        style("Secret", "<w:rPr><w:vanish/></w:rPr>"),
        style("Loop", '<w:basedOn w:val="Loop"/>'),
    ]
)


@pytest.mark.parametrize(
    ("paragraphs", "labels", "reason"),
    [
        ([in_list(1), in_list(1, 1), in_list(1, 2), in_list(1), in_list(1, 1)], "1.|1.1|(a)|2.|2.1", "levels restart"),
        ([in_list(1), in_list(2), in_list(2), in_list(2, 1)], "1.|7.|8.|8.1", "a list told where to start"),
        ([in_list(1), in_list(5)], "1.|2.", "lists with one definition count together"),
        ([styled("Top"), styled("Heir"), styled("Sub")], "1.|2.|2.1", "through styles"),
        ([styled("Top"), styled("Top") + in_list(0), styled("Loop")], "1.||", "switched off, or never on"),
        ([in_list(3), in_list(3), in_list(3, 1)], "Article I|Article II|Section 2.01", "legal numbering"),
        ([in_list(4), in_list(3)], "Article I|Article II", "through a list style"),
        ([in_list(1, 1), in_list(1)], "1.1|2.", "a level that was skipped counts as begun"),
    ],
)
def test_automatic_numbers_are_those_that_word_shows(read, paragraphs, labels, reason):
    body = [paragraph(CAP, properties=properties) for properties in paragraphs]
    text = read(docx(*body, numbering=NUMBERING, styles=STYLES)).text
    assert [line.removesuffix(CAP).strip() for line in text.splitlines()] == labels.split("|"), reason


def test_section_breaks_and_deleted_clauses_take_no_number(read, number_of):
    gone = paragraph(deleted("Old words."), properties=f'{in_list(1)}<w:rPr><w:del w:id="3"/></w:rPr>')
    body = [paragraph("Fees are fixed.", properties=in_list(1)), paragraph(properties=f"{in_list(1)}<w:sectPr/>"), gone]
    assert number_of(read(docx(*body, paragraph(CAP, properties=in_list(1)), numbering=NUMBERING)), CAP) == "2"


def test_tracked_changes_read_as_accepted_and_are_marked(read, notices):
    document = read(
        docx(paragraph("The Supplier shall ", inserted("not "), deleted("at once "), "notify the Customer."))
    )
    assert document.text == "The Supplier shall not notify the Customer."
    assert [document.text[start:end] for start, end in document.insertions] == ["not ", ""]
    assert "2 tracked changes" in notices(document)["tracked_changes"].message.en


def test_moved_text_is_read_once_where_it_now_stands(read, notices):
    moved = [paragraph(f'<w:{tag} w:id="4">{run(CAP)}</w:{tag}>') for tag in ("moveFrom", "moveTo")]
    document = read(docx(moved[0], "Fees are fixed.", moved[1]))
    assert document.text == f"Fees are fixed.\n{CAP}"
    assert "tracked_changes" in notices(document)


def test_a_deleted_row_and_a_deleted_paragraph_mark(read):
    row = table(["Cap", "None"]).replace("<w:tr>", '<w:tr><w:trPr><w:del w:id="5"/></w:trPr>')
    first_half = paragraph("The cap is ", properties='<w:rPr><w:del w:id="6"/></w:rPr>')
    assert read(docx(row, first_half, paragraph("EUR 310,000."))).text == CAP


def field(instruction, result):
    marks = [f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")]
    return marks[0] + run(instruction, tag="instrText") + marks[1] + run(result) + marks[2]


BOX = f"<w:pict><v:shape><v:textbox><w:txbxContent>{paragraph(CAP)}</w:txbxContent></v:textbox></v:shape></w:pict>"
CHOICE = f'<mc:Choice Requires="v">{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback>'
TWICE = f"<mc:AlternateContent>{CHOICE}</mc:AlternateContent>"


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(table(["Liability", CAP]), id="table cell"),
        pytest.param(table(["Liability", table(["General", CAP])]), id="nested table"),
        pytest.param(f"<w:sdt><w:sdtContent>{paragraph(CAP)}</w:sdtContent></w:sdt>", id="content control"),
        pytest.param(
            paragraph("The cap is ", f"<w:sdt><w:sdtContent>{run(CAP[11:])}</w:sdtContent></w:sdt>"), id="inline"
        ),
        pytest.param(paragraph(f"<w:r>{TWICE}</w:r>"), id="text box with a fallback copy"),
        pytest.param(paragraph("See the note.", '<w:r><w:footnoteReference w:id="2"/></w:r>'), id="footnote"),
        pytest.param(paragraph("The cap is ", field("REF cap", CAP[11:])), id="field"),
    ],
)
def test_a_cap_is_read_once_wherever_it_sits(read, body):
    notes = f'<w:footnote w:id="2">{paragraph(CAP)}</w:footnote>'
    assert read(docx(body, footnotes=notes)).text.count(CAP) == 1


@pytest.mark.parametrize(
    "properties", ["<w:vanish/>", '<w:color w:val="FFFFFF"/>', '<w:sz w:val="2"/>', '<w:rStyle w:val="Secret"/>']
)
def test_hidden_runs_are_flagged_and_left_out(read, properties):
    document = read(docx(paragraph(CAP, run(" It does not ", properties), run("apply.", properties)), styles=STYLES))
    assert (document.text, document.hidden) == (CAP, ("It does not apply.",))


def test_white_on_a_dark_cell_and_a_switched_off_vanish_are_seen(read):
    cell = '<w:tcPr><w:shd w:val="clear" w:fill="1F3864"/></w:tcPr>' + paragraph(
        run("Cap", '<w:color w:val="FFFFFF"/>')
    )
    document = read(docx(table([cell, paragraph(run(CAP, '<w:vanish w:val="0"/>'))])))
    assert (document.text, document.notices) == (f"Cap | {CAP}", ())


def test_struck_words_and_comments_are_kept_out(read, notices):
    body = paragraph("Notice is due in ", run("24 ", "<w:strike/>"), "96 hours.")
    document = read(docx(body, comments=f'<w:comment w:id="0">{paragraph("We could go to 48.")}</w:comment>'))
    assert (document.text, document.comments) == ("Notice is due in 96 hours.", ("We could go to 48.",))
    assert notices(document)["struck_text"].quote == "24"


@pytest.mark.parametrize(("kind", "margins"), [("default", ("DRAFT 3",)), ("first", ())])
def test_only_a_header_that_word_shows_is_reported(read, kind, margins):
    section = f'<w:sectPr><w:headerReference w:type="{kind}" r:id="header"/></w:sectPr>'
    document = read(docx(CAP, section, header=paragraph("DRAFT 3")))
    assert (document.text, document.margins) == (CAP, margins)


RTF = rb"{\rtf1\ansi The cap is EUR 310,000.\par}"


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_other_office_formats_go_through_libreoffice(read, notices):
    document = read(RTF)
    assert (document.text, list(notices(document))) == (CAP, ["converted"])


@pytest.mark.skipif("/Applications" in (shutil.which("soffice") or ""), reason="LibreOffice is found without PATH")
def test_without_libreoffice_the_message_says_how_to_save_the_file(read, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Unreadable, match="save it as Word"):
        read(RTF)
