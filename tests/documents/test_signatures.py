import io

import pytest
from pyhanko.pdf_utils import generic
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.sign import fields

from tests.support.files import overprinted, pdf, signed


def page(canvas):
    canvas.drawString(72, 700, "The fee is 4000 euros a year.")
    canvas.drawString(72, 650, "Date: ______________")


@pytest.fixture(scope="module")
def original():
    return signed(pdf(page, pageCompression=0))


def revised(data, change):
    writer, file = IncrementalPdfFileWriter(io.BytesIO(data)), io.BytesIO()
    change(writer)
    writer.write(file)
    return file.getvalue()


def annotated(kind, box, text):
    def add(writer):
        entries = {
            "/Subtype": generic.pdf_name(kind),
            "/Rect": generic.ArrayObject(map(generic.NumberObject, box)),
            "/Contents": generic.pdf_string(text),
        }
        annotation = generic.DictionaryObject({generic.pdf_name(key): value for key, value in entries.items()})
        writer.register_annotation(writer.find_page_for_modification(0)[0], writer.add_object(annotation))

    return lambda data: revised(data, add)


@pytest.mark.parametrize(
    ("change", "is_altered"),
    [
        pytest.param(lambda data: data, False, id="untouched"),
        pytest.param(lambda data: data + b"\n% archived\n", False, id="bytes appended"),
        pytest.param(lambda data: signed(data, "Ivo Brandt", "Second"), False, id="countersigned"),
        pytest.param(annotated("/Text", (500, 700, 520, 720), "Agreed."), False, id="a comment"),
        pytest.param(annotated("/FreeText", (105, 646, 180, 662), "3 May"), False, id="a blank filled in"),
        pytest.param(annotated("/FreeText", (118, 696, 148, 712), "9000"), True, id="a figure typed over"),
        pytest.param(annotated("/FreeText", (72, 500, 300, 516), "Fees double yearly."), True, id="a term typed in"),
        pytest.param(annotated("/StrikeOut", (72, 696, 220, 712), ""), True, id="a sentence struck out"),
        pytest.param(overprinted, True, id="a page edited in a later revision"),
        pytest.param(lambda data: data.replace(b"4000 euros", b"9000 euros"), True, id="signed bytes changed"),
    ],
)
def test_altered_is_kept_apart_from_signer_not_verified(read, original, change, is_altered):
    first, *later = read(change(original)).signatures
    assert (first.signer, first.altered, first.signer_verified) == ("Marta Quiroga", is_altered, False)
    assert "could not be checked" not in first.detail.en
    assert not any(signature.altered for signature in later)


def test_what_was_filled_in_after_signing_is_quoted(read, original):
    (signature,) = read(annotated("/FreeText", (105, 646, 180, 662), "3 May")(original)).signatures
    assert "“3 May”" in signature.detail.en


def test_a_signature_that_cannot_be_parsed_is_said_to_be_unchecked(read, original):
    (signature,) = read(original.replace(b"/Contents <3082", b"/Contents <FFFF")).signatures
    assert "could not be checked" in signature.detail.en


def test_an_empty_signature_field_is_no_signature(read):
    data = revised(pdf(page), lambda writer: fields.append_signature_field(writer, fields.SigFieldSpec("Customer")))
    assert read(data).signatures == ()
