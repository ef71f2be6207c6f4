import pytest

from counsel.documents import DigitalSignature, Page
from counsel.language import Text
from tests.dossier.deal import ENGLISH, SPANISH, check
from tests.support.dossiers import paper_of


@pytest.mark.parametrize(
    ("deal", "clause", "level"),
    [
        (ENGLISH, "The fee is [●] a year.", "blocker"),
        (ENGLISH, "Notices go to [insert address].", "blocker"),
        (ENGLISH, "The cap is $______ a year.", "blocker"),
        (ENGLISH, "Start Date: [DATE]", "blocker"),
        (ENGLISH, "Support is given to {{client_name}}.", "blocker"),
        (ENGLISH, "The discount is TBD.", "blocker"),
        (ENGLISH, "4. [Reserved]\n\n[Signature page follows]", "passed"),
        (ENGLISH, "The Act says that records [...] must be kept.", "passed"),
        (ENGLISH, "The fee is [***] a year.", "passed"),
        (ENGLISH, "Section 2.1 [CHARGES] survives.", "passed"),
        (ENGLISH, "By: ________\nName: ________\nTitle: [Title]\nDate: ________", "passed"),
        (ENGLISH, "Dated this ____ day of ________ 20___.", "passed"),
        (SPANISH, "El precio es de [IMPORTE] euros.", "blocker"),
        (SPANISH, "El preaviso será de ____ días.", "blocker"),
        (SPANISH, "Firma: ________\nNombre: ________\nFecha: ___ / ___ / ______", "passed"),
    ],
)
def test_placeholders(deal, clause, level):
    found = check(paper_of(deal.write("master", clause, signed=False)), "placeholders")
    assert found.level == level
    assert [evidence.quote for evidence in found.evidence] == ([clause] if level == "blocker" else [])


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ("By: /s/ Ida Brandt", "typed signatures"),
        ("Signed for Quillon: Ida Brandt, Director", "typed signatures"),
        ("By: /s/ Ida Brandt\nBy: ________", "another is blank"),
        ("Signature: ________", "are blank"),
        ("DocuSign Envelope ID: 51A7-90C2", "was not verified"),
        ("A change must be signed by both parties: Supplier and Client.", "No signature"),
        ("This Agreement may be signed electronically by the parties.", "No signature"),
    ],
)
def test_what_a_signature_block_shows_is_never_called_verified(block, words):
    found = check(paper_of(f"Hosting Agreement\n\nSupplier shall host the archive.\n\n{block}"), "signatures")
    assert (found.level, words in found.message.en) == ("note", True)


@pytest.mark.parametrize(("verified", "level"), [(True, "passed"), (False, "note")])
def test_a_digital_signature_passes_only_with_a_verified_signer(verified, level):
    seal = DigitalSignature("Ida Brandt", False, verified, Text.verbatim(""))
    assert check(paper_of(ENGLISH.write("master"), signatures=(seal,)), "signatures").level == level


@pytest.mark.parametrize(
    ("hidden", "level"), [((), "passed"), (("\\s1\\",), "note"), (("not",), "blocker"), (("Fees rise 9%",), "blocker")]
)
def test_hidden_text_bars_sign_off_only_when_it_could_change_a_term(hidden, level):
    assert check(paper_of(ENGLISH.write("master"), hidden=hidden), "hidden_text").level == level


def test_pending_changes_bar_sign_off_and_are_quoted():
    start = paper_of(ENGLISH.write("master")).document.text.index("60")
    found = check(paper_of(ENGLISH.write("master"), insertions=((start, start + 2),)), "tracked_changes")
    assert (found.level, found.evidence[0].clause) == ("blocker", "2.1")


def test_unread_pages_are_a_note():
    pages = (Page(1, 0, 900, "text"), Page(2, 900, 900, "unread"))
    found = check(paper_of(ENGLISH.write("master"), pages=pages), "unread_pages")
    assert (found.level, found.message.en) == ("note", "Page 2 could not be read.")
