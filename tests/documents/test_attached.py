import io
import struct
from email.message import EmailMessage

import openpyxl
import pypdf
import pytest
from openpyxl.styles import Font

from counsel.documents import unpack
from tests.support.files import archive, compound, docx, mail, paragraph, pdf, source

MAIN = "The Supplier shall provide the service to the Customer."
CHANGE = "Each invoice is due within 12 days of its date."


@pytest.fixture
def texts(read):
    return lambda data: {file.name: read(file.data, file.name).text for file in unpack(source("paper", data))}


def with_attachment(name, data):
    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(MAIN))), io.BytesIO()
    writer.add_attachment(name, data)
    writer.write(file)
    return file.getvalue()


def test_a_file_inside_a_pdf_is_a_document_of_its_own_and_is_taken_out_once(texts, read, notices):
    data = with_attachment("change.pdf", pdf(CHANGE))
    assert texts(data) == {"paper": MAIN, "change.pdf": CHANGE}
    assert "change.pdf" in notices(read(data))["attachments"].message.en
    assert len([again for file in unpack(source("paper", data)) for again in unpack(file)]) == 2


def test_a_printers_settings_are_no_document(texts):
    assert texts(with_attachment("Press.joboptions", b"<< /Binding /Left >>")) == {"paper": MAIN}


def packaged(data):
    return (
        b"\0\0\0\0\2\0change.txt\0C:\\change.txt\0\0\0\3\0\2\0\0\0t\0" + struct.pack("<I", len(data)) + data + b"\0\0"
    )


@pytest.mark.parametrize(
    "build",
    [
        pytest.param(lambda: docx(CHANGE), id="Word"),
        pytest.param(lambda: compound({"CONTENTS": pdf(CHANGE)}), id="PDF"),
        pytest.param(lambda: compound({"\1Ole10Native": packaged(CHANGE.encode())}), id="any file"),
    ],
)
def test_an_object_embedded_in_word_is_a_document_of_its_own(texts, build):
    assert list(texts(docx(MAIN, linked={"embeddings/object1.bin": build()})).values()) == [MAIN, CHANGE]


def saved_page():
    page = EmailMessage()
    page.set_content(f"<html><p>{CHANGE}</p>", subtype="html")
    page.add_related(b"wOF2\0\0", "application", "octet-stream", disposition="inline")
    page.add_related("p { color: navy }", subtype="css")
    return page.as_bytes()


def test_a_page_saved_as_one_file_is_one_document(texts):
    assert texts(saved_page()) == {"paper": CHANGE}


@pytest.mark.parametrize("build", [lambda: docx(CHANGE), saved_page, lambda: f"<html><p>{CHANGE}</p>", lambda: CHANGE])
def test_a_part_merged_into_word_is_read_in_its_place(read, build):
    assert (
        read(docx(MAIN, '<w:altChunk r:id="part"/>', MAIN, linked={"part": build()})).text
        == f"{MAIN}\n{CHANGE}\n{MAIN}"
    )


@pytest.mark.parametrize(
    "part", ['<w:altChunk r:id="part"/>', paragraph('<w:r><w:object><v:OLEObject r:id="x"/></w:object></w:r>')]
)
def test_a_part_that_cannot_be_read_leaves_the_file_unread(read, notices, part):
    document = read(docx(MAIN, part, linked={"part": bytes(range(32))}))
    assert (document.text, document.unread_pages) == (MAIN, [1])
    assert "unread_parts" in notices(document)


def test_a_covering_note_is_read_beside_its_attachments_if_it_says_something(texts):
    assert texts(mail(CHANGE, {"a.pdf": pdf(MAIN)})) == {"paper": CHANGE, "a.pdf": MAIN}
    assert texts(mail("Master Agreement attached", {"a.pdf": pdf(MAIN)})) == {"a.pdf": MAIN}


def outlook(folder, header, values):
    """The streams of one Outlook object, from {property: text or bytes}."""
    tags = {(key, 0x1F if isinstance(value, str) else 0x102): value for key, value in values.items()}
    streams = {
        f"{folder}__substg1.0_{k:04X}{t:04X}": v.encode("utf-16-le") if t == 0x1F else v for (k, t), v in tags.items()
    }
    return streams | {
        f"{folder}__properties_version1.0": bytes(header) + b"".join(struct.pack("<HH12x", t, k) for k, t in tags)
    }


def test_an_outlook_mail_gives_its_note_and_what_was_forwarded_in_it(texts):
    attached = "__attach_version1.0_#00000000/"
    inner = f"{attached}__substg1.0_3701000D/"
    streams = outlook("", 32, {0x1000: MAIN}) | outlook(attached, 8, {0x3001: "Forwarded"}) | outlook(inner, 24, {})
    streams |= outlook(inner + attached, 8, {0x3707: "change.docx", 0x3701: docx(CHANGE)})
    assert texts(compound(streams)) == {"paper": MAIN, "change.docx": CHANGE}


def test_names_in_a_zip_from_windows_or_a_mac_keep_their_accents():
    for encoding in ("cp850", "utf-8"):
        name = "Condiciones de contratación.txt".encode(encoding)
        data = archive({"x" * len(name): MAIN}).replace(b"x" * len(name), name)
        assert [file.name for file in unpack(source("all.zip", data))] == ["Condiciones de contratación.txt"]


def workbook(*rows, then=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    then(book.active)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (0.9925, "0.00%", "99.25%"),
        (0.07, "0%", "7%"),
        (45, '0 "days"', "45 days"),
        (45, 'General" days"', "45 days"),
        (12500.5, "[$€-2] #,##0.00;[Red]-#,##0.00", "€ 12,500.50"),
        (1200, '_("$"* #,##0_)', "$1,200"),
        (0.1 + 0.2, "General", "0.3"),
    ],
)
def test_a_cell_is_read_as_it_shows(read, value, format, shown):
    data = workbook(["Target", value], then=lambda sheet: setattr(sheet["B1"], "number_format", format))
    assert read(data).text == f"Target | {shown}"


def test_merged_hidden_struck_and_uncalculated_cells(read, notices):
    def arrange(sheet):
        sheet.merge_cells("B1:B2")
        sheet.row_dimensions[3].hidden = True
        sheet["B4"].font = Font(strike=True)

    rows = ["Gold", "8 hours"], ["Silver"], ["Bronze", "never"], ["Trial", "1 hour", "2 days"], [None, "=1+1"]
    document = read(workbook(*rows, then=arrange))
    assert (document.text, document.hidden) == ("Gold | 8 hours\nSilver | 8 hours\nTrial | 2 days", ("Bronze never",))
    assert (document.unread_pages, notices(document)["unread_parts"].quote) == ([1], "Sheet!B5")
