"""The files that go to the vendor: where changes land, what is left alone, and what never leaves."""

import io
import zipfile
from datetime import UTC, datetime
from itertools import cycle

import pytest
from hypothesis import given, settings, strategies

from counsel import documents
from counsel.documents.word.package import W
from counsel.dossier import identify
from counsel.redline.changes import Addition, Demand, Place, Revision, edited
from counsel.redline.diffing import differences
from counsel.redline.markup import lay_out
from counsel.redline.restoring import faults, unrestored
from counsel.redline.tracking import Tracker
from tests.support.files import deleted, docx, inserted, paragraph, run, source, table
from tests.support.redlines import OPENINGS, comments, part, review, shown, text_of

PAYMENT = """
- id: secret_id
  title: Payment (concede early)
  term: payment_days
  preferred: {at_least: 45 days}
  fallback: {at_least: 37 days}
  walk_away: {less_than: 19 days}
  severity: critical
  stake: Cash is tight this year.
  note: Finance would settle for less.
  comment: This matches our payment run.
"""
PAYS = "2. Fees\n2.1 Customer will pay each invoice within 10 days of its date."
PAYS_LATER = "2.1 Customer will pay each invoice within [-10-]{+45+} days of its date."
MISSING = """
- {id: measures, term: security_measures, preferred: {is: true}}
- {id: code, term: encryption, preferred: {is: true}, wording: "Vendor will encrypt all data at rest."}
- {id: tests, term: penetration_tests, preferred: true,
   wording: "Vendor will have the service penetration tested every year."}
"""
CLAUSES = MISSING.split("\n", 2)[2]
MEASURES = "Vendor will maintain appropriate technical and organisational measures to protect personal data."
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="2"/><w:numFmt w:val="decimal"/>'
    '<w:lvlText w:val="%1."/></w:lvl><w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="decimal"/>'
    '<w:lvlText w:val="%1.%2"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)


def numbered(level, text):
    return paragraph(text, properties=f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>')


def files_for(*arguments, **options):
    workspace, report = review(*arguments, **options)
    return workspace.redline(report.id)


def test_the_first_comment_in_a_file_is_registered_and_anchored(tmp_path):
    file = files_for(tmp_path, PAYMENT, PAYS)["msa-redline.docx"]
    assert documents.read(source("file.docx", file)).comments == ("This matches our payment run.",)
    assert b"comments+xml" in zipfile.ZipFile(io.BytesIO(file)).read("[Content_Types].xml")
    assert len(list(part(file, "document").iter(f"{W}commentRangeStart", f"{W}commentReference"))) == 2


@pytest.mark.parametrize("name", ["msa.docx", "msa.txt"])
def test_nothing_internal_is_in_any_part_of_any_file(tmp_path, name):
    file, *others = files_for(tmp_path, PAYMENT, *PAYS.split("\n"), name=name).values()
    packages = [zipfile.ZipFile(io.BytesIO(one)) for one in (file, *others)]
    everything = b"".join(package.read(name) for package in packages for name in package.namelist()).lower()
    assert "within 45 days" in text_of(file)
    for secret in (
        "secret_id",
        "concede",
        "37 days",
        "19 days",
        "critical",
        "cash is",
        "settle for",
        "walk",
        "internal",
    ):
        assert secret.encode() not in everything


def test_an_approved_deviation_is_left_alone_and_a_rejected_one_is_not(tmp_path):
    for verdict, names in (("approve", []), ("reject", ["msa-redline.docx", "covering-note.docx"])):
        workspace, report = review(tmp_path, PAYMENT, PAYS)
        (asked,) = report.open_requests
        workspace.resume(workspace.decide(asked.id, verdict, by="Ana", role=asked.role, reason="Considered"))
        assert list(workspace.redline(report.id)) == names


def test_an_edit_inside_the_vendors_own_insertion_keeps_their_changes(tmp_path):
    clause = paragraph(
        "2.1 Customer will pay each invoice ", deleted("on receipt"), inserted("within 10 days of its date"), "."
    )
    file = files_for(tmp_path, PAYMENT, "2. Fees", clause)["msa-redline.docx"]
    assert shown(file)[-1] == PAYS_LATER
    theirs = [one for one in part(file, "document").iter(f"{W}ins", f"{W}del") if one.get(f"{W}author") == "Vendor"]
    assert "".join(text for one in theirs for text in one.itertext()) == "on receiptwithin 10 days of its date"


def test_changes_left_from_our_last_round_are_not_rewritten(tmp_path):
    ours = inserted("within 10 days").replace('"Vendor"', '"Customer\'s counsel"')
    file = files_for(
        tmp_path, PAYMENT, "2. Fees", paragraph("2.1 Customer will pay each invoice ", ours, " of its date.")
    )
    deletion = next(part(file["msa-redline.docx"], "document").iter(f"{W}del"))
    assert (deletion.get(f"{W}author"), "".join(deletion.itertext())) == ("Customer's counsel (2)", "10")


def test_a_figure_is_found_across_runs_odd_spaces_and_cells(tmp_path):
    cell = paragraph("Customer will  pay each invoice within\xa0", run("1", "<w:b/>"), "0 days of its date.")
    file = files_for(tmp_path, PAYMENT, "2. Fees", table(["Payment", cell]))["msa-redline.docx"]
    assert "each invoice within 45 days of its date" in text_of(file)


def test_missing_clauses_follow_their_subject_with_the_next_numbers(tmp_path):
    body = f"2. Security\n2.1 {MEASURES}\n3. General\n3.1 Notices are in writing.\nSigned for Vendor."
    file = files_for(tmp_path, MISSING, body)["msa-redline.docx"]
    assert shown(file)[-5:-2] == [
        "{+2.2 Vendor will encrypt all data at rest.+}",
        "{+2.3 Vendor will have the service penetration tested every year.+}",
        "3. General",
    ]
    assert len(comments(file)) == 2


def test_a_clause_with_no_home_gets_its_own_section_before_the_signatures(tmp_path):
    body = "2. NOTICES\n2.1 Notices are given in writing.\nSigned: ______"
    assert shown(files_for(tmp_path, CLAUSES, body)["msa-redline.docx"])[-4:-2] == [
        "{+3. SECURITY+}",
        "{+3.1 Vendor will encrypt all data at rest.+}",
    ]


def test_new_clauses_take_automatic_numbers_and_renumber_nothing(tmp_path):
    paragraphs = [numbered(*one) for one in [(0, "Security"), (1, MEASURES), (0, "Notices are given in writing.")]]
    text = text_of(files_for(tmp_path, MISSING, *paragraphs, numbering=NUMBERING)["msa-redline.docx"])
    assert "\n2.2 Vendor will encrypt all data at rest.\n2.3 " in text and "\n3. Notices are given" in text


def test_paper_that_is_not_word_gets_an_amendment_that_cures_it_once_signed(tmp_path):
    workspace, report = review(tmp_path, PAYMENT + CLAUSES, *PAYS.split("\n"), name="msa.txt")
    amendment = workspace.redline(report.id)["amendment.docx"]
    text = text_of(amendment)
    for words in (
        "between Osprey Stockroom Ltd (“Vendor”) and Ferrow Bakeries Ltd (“Customer”)",
        "Clause 2.1 of the Agreement is replaced with the following:\n2.1 Customer will pay each invoice within 45",
        "new clause 3",
        "this Amendment prevails",
        "For Ferrow Bakeries Ltd",
    ):
        assert words in text
    assert "payment run" not in text
    report = workspace.resume(workspace.add(report.id, [source("amendment.docx", amendment)]))
    assert report.documents[-1].kind == "amendment"
    assert {one.rule: one.response for one in report.rounds[-1].asks}["secret_id"] == "accepted"


def test_paper_that_is_not_word_also_gets_a_list(tmp_path):
    files = files_for(tmp_path, PAYMENT + MISSING, *PAYS.split("\n"), name="msa.txt")
    text = text_of(files["requested-changes.docx"])
    for words in ("within 10 days of its date.", "msa.txt, clause 2.1", "within 45 days of its date.", "encrypt all"):
        assert words in text


def test_the_list_is_in_the_language_of_the_contract(tmp_path):
    clause = "2.1 El Cliente pagará cada factura en un plazo de diez (10) días."
    files = files_for(tmp_path, PAYMENT, "2. Precio", clause, name="contrato.txt", opening=OPENINGS["es"])
    assert "plazo de cuarenta y cinco (45) días" in text_of(files["cambios-solicitados.docx"])


def test_a_protected_file_gets_a_list(tmp_path):
    files = files_for(tmp_path, PAYMENT, PAYS, settings='<w:documentProtection w:edit="readOnly" w:enforcement="1"/>')
    assert list(files) == ["amendment.docx", "requested-changes.docx", "covering-note.docx"]


def test_an_edit_that_cannot_be_tracked_is_in_an_amendment_beside_the_redline(tmp_path):
    box = paragraph(f"<w:r><w:pict><w:txbxContent>{paragraph(PAYS[8:])}</w:txbxContent></w:pict></w:r>")
    files = files_for(tmp_path, PAYMENT + MISSING, "2. Fees", box, f"3. Security\n3.1 {MEASURES}")
    assert "encrypt all data" in text_of(files["msa-redline.docx"])
    assert "within 45 days" in text_of(files["amendment.docx"])


def test_a_whole_paragraph_goes_with_its_cross_reference(tmp_path):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    field = begin + run("REF fees", tag="instrText") + separate + run("1") + end
    body = (
        "2. Changes\nVendor reserves the right to modify these terms at any time.",
        paragraph("Changes under Section ", field, " take effect when they are posted."),
        "3. Notices\nNotices are given in writing.",
    )
    wording = "This Agreement may be amended only in a writing signed by both parties."
    rule = f'- {{id: changes, term: unilateral_changes, preferred: {{is: false}}, wording: "{wording}"}}'
    file = files_for(tmp_path, rule, *body)["msa-redline.docx"]
    assert f"2. Changes\n{wording}\n3. Notices" in text_of(file)
    assert part(file, "document").find(f".//{W}pPr/{W}rPr/{W}del") is not None
    assert part(file, "document").findtext(f".//{W}del/{W}r/{W}delInstrText") == "REF fees"


def test_a_redline_that_would_not_restore_their_text_is_withheld(tmp_path, monkeypatch):
    monkeypatch.setattr("counsel.redline.tracking.Tracker._delete", lambda self, runs: runs[0].clear() or runs)
    assert "msa-redline.docx" not in files_for(tmp_path, PAYMENT, PAYS)


def test_the_check_notices_a_malformed_revision():
    dated = inserted("soon").replace("w:author", 'w:date="2026-01-01T00:00:00Z" w:author')
    assert not faults(source("a.docx", docx(paragraph("Pay ", dated))), "Vendor")
    for marked in (dated + dated, dated.replace("w:ins", "w:del")):
        assert faults(source("a.docx", docx(paragraph("Pay ", marked))), "Vendor")


@pytest.mark.parametrize(
    ("marked", "is_restored"),
    [
        ([paragraph("Pay ", inserted("soon"), inserted(" now").replace("Vendor", "Us"))], True),
        ([paragraph("Pay ", inserted("soon"), " now")], False),
        ([paragraph("Pay soon")], False),
        ([paragraph("Pay "), paragraph(inserted("soon"))], False),
    ],
    ids=["tracked", "an untracked word", "their change accepted", "an untracked paragraph"],
)
def test_the_check_notices_what_rejecting_would_not_undo(marked, is_restored):
    original = source("a.docx", docx(paragraph("Pay ", inserted("soon"))))
    assert (unrestored(original, docx(*marked), "Us") == set()) is is_restored


SENTENCE = strategies.lists(
    strategies.sampled_from(["pay", "the", "fees,", "Vendor", "in", "(30)", "days"]), min_size=1
)


@given(SENTENCE, SENTENCE)
def test_a_diff_gives_our_wording(old, new):
    quote, wording = (f"Each {' '.join(words)}." for words in (old, new))
    assert edited(quote, differences(quote, wording, 7), 7) == wording


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    SENTENCE,
    SENTENCE,
    strategies.lists(strategies.sampled_from([run, inserted, lambda text: run(text, "<w:b/>")]), min_size=1),
)
def test_accepting_gives_our_words_and_rejecting_gives_theirs(old, new, makers):
    before, after = (f"Each {' '.join(words)}." for words in (old, new))
    runs = (make(before[at : at + 5]) for at, make in zip(range(0, len(before), 5), cycle(makers)))
    original = source("a.docx", docx(paragraph(*runs), "The end."))
    paper = identify("a.docx", "", documents.read(original))
    changes = (
        Revision(paper, 0, len(before), after),
        Addition(Place(paper, len(paper.document.text), "paragraph"), "More."),
    )
    marked = Tracker(
        original, lay_out([Demand("rule", "Title", "Why.", changes)])[paper], "Us", datetime.now(UTC)
    ).write()
    assert text_of(marked) == f"{after}\nThe end.\nMore."
    assert not unrestored(original, marked, "Us") and not faults(source("a.docx", marked), "Us")
