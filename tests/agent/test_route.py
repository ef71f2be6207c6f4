"""The route that a review takes depends on what it finds."""

import pytest

from counsel import samples
from tests.support import files
from tests.support.desk import actions, request, text_of, waiting

SIDE_LETTER = """TRAINING ADDENDUM

This Addendum supplements the Agreement between Osprey Stockroom Ltd ("Vendor") and Ferrow Bakeries Ltd ("Customer").

1. Vendor shall train Customer's staff free of charge, subject to the terms of the Agreement.
"""


@pytest.mark.parametrize("name", samples.catalogue())
def test_each_sample_ends_as_it_says(desk, name):
    report = desk.workspace.resume(desk.workspace.open_sample(name))
    assert report.exit.criterion == samples.named(name).ends
    assert all(step.ran for step in report.trajectory)


def test_the_story_of_a_missing_annex_reads_in_order(desk):
    desk.write("master", cap=1)
    desk.remove("security")
    desk.write("security", desk.repository / "theirs.txt", vendor="Kestrel Payroll GmbH")
    report = desk.review(repositories=[desk.repository])

    story = iter(report.trajectory)
    for action, field, words in [
        ("find_references", "corrected", "the data processing agreement and the security addendum to the plan"),
        ("seek(security)", "corrected", "Search the authorised repositories"),
        ("search_repository", "corrected", "Discard theirs.txt. Reformulate"),
        ("search_repository", "result", "found nothing"),
        ("record_gap(security)", "result", "master.txt, clause 1.2"),
        ("draft_letter(security)", "result", "security addendum"),
        ("assess(cap)", "evaluated", "walk-away"),
        ("escalate(cap, legal_director)", "result", "is open"),
        ("close(insufficient_evidence)", "result", "security addendum"),
    ]:
        step = next(step for step in story if step.action.startswith(action))
        assert words in getattr(step, field)
    search = next(step for step in report.trajectory if step.mark == "discard")
    assert (search.ran, search.served) == (True, False)
    assert [ground.criterion for ground in report.exit.also] == ["control"]
    assert [one.file for one in report.discarded] == ["theirs.txt"]


def test_a_whole_dossier_needs_no_search(desk):
    report = desk.review(repositories=[desk.repository])
    assert report.outcome == "ready_for_signoff"
    assert not [action for action in actions(report) if action.startswith(("search", "draft", "escalate"))]


def test_the_vendors_own_annex_is_taken_from_a_repository(desk):
    desk.remove("security")
    desk.write("security", desk.repository / "0042.txt")
    report = desk.review(repositories=[desk.repository])
    adopted = report.documents[-1]
    assert (report.outcome, adopted.file, adopted.added_by) == ("ready_for_signoff", "0042.txt", None)


def test_an_annex_that_names_nobody_is_not_taken_from_a_repository(desk):
    desk.remove("security")
    (desk.repository / "security.txt").write_text("SECURITY ADDENDUM\n\n1. Measures\nVendor encrypts all data at rest.")
    assert desk.review(repositories=[desk.repository]).exit.criterion == "insufficient_evidence"


def test_silence_is_not_escalated_while_the_annex_that_may_break_it_is_missing(desk):
    desk.remove("dpa")
    report = desk.review()
    assert report.finding("breach").abstained
    assert "abstain()" in actions(report)
    assert not report.open_requests


def test_a_waived_annex_turns_silence_into_an_escalation(desk):
    desk.remove("dpa")
    review = desk.workspace.waive(desk.review().id, "dpa", by="Ana", role="legal", reason="The vendor has none")
    report = desk.workspace.resume(review)
    assert (report.exit.criterion, waiting(report)) == ("control", {("breach", "privacy")})
    assert report.waivers[0].act.reason == "The vendor has none"


def test_a_prohibited_term_stops_the_review_before_other_rules(desk):
    desk.write("master", sale="Vendor may sell Customer Data to advertisers.")
    report = desk.review()
    assert (report.exit.criterion, report.outcome) == ("safety", "do_not_sign")
    assert [finding.rule for finding in report.findings] == ["sale"]
    assert {rule.rule for rule in report.unassessed} == {"cap", "payment", "breach"}


def test_safety_outranks_a_missing_annex_and_the_report_says_both(desk):
    desk.write("master", sale="Vendor may sell Customer Data to advertisers.")
    desk.remove("security")
    exit = desk.review().exit
    assert (exit.criterion, [ground.criterion for ground in exit.also]) == (
        "safety",
        ["insufficient_evidence", "control"],
    )


@pytest.mark.parametrize(
    "data", [b"", b"%PDF-1.4 and no more", files.pdf(""), files.docx(""), files.pdf("Secret", encrypt="password")]
)
def test_a_file_that_cannot_be_read_bars_sign_off_until_it_is_replaced(desk, data):
    (desk.dossier / "side-letter.pdf").write_bytes(data)
    report = desk.review()
    assert report.exit.criterion == "insufficient_evidence"
    assert "side-letter.pdf" in report.exit.reason
    assert report.finding("cap").passes

    replacement = desk.root / "side-letter.txt"
    for words, outcome in [
        ("We will send it again next week.", "incomplete"),
        (SIDE_LETTER, "ready_for_signoff"),
    ]:
        replacement.write_text(words)
        assert desk.workspace.resume(desk.workspace.add(report.id, replacement)).outcome == outcome


def test_a_playbook_that_requires_nothing_does_not_clear_a_recipe(desk):
    desk.playbook.write_text(
        "name: Lax\ndocuments: {}\nrules:\n- {id: a, term: audit_right, preferred: true, if_absent: accept}"
    )
    for kind in ("master", "dpa", "security"):
        desk.remove(kind)
    (desk.dossier / "contract.txt").write_text("Knead the dough, and leave it to rise for an hour.")
    assert desk.review(facts={}).exit.criterion == "insufficient_evidence"


@pytest.fixture
def scanned(desk):
    desk.remove("security")
    (desk.dossier / "security.pdf").write_bytes(files.pdf(files.scan(text_of("security"))))
    return desk


def test_without_ocr_a_scan_is_unread_and_the_report_says_what_to_install(scanned, monkeypatch):
    monkeypatch.setattr("counsel.documents.ocr_engine", lambda: None)
    report = scanned.review()
    assert report.exit.criterion == "insufficient_evidence"
    assert [document.unread_pages for document in report.documents if document.file == "security.pdf"] == [[1]]
    assert any("Tesseract" in task.what for task in report.next_steps)


def test_ocr_is_a_visible_correction(scanned):
    from counsel.documents import ocr_engine

    if not ocr_engine():
        pytest.skip("no OCR engine is installed")
    report = scanned.review()
    read, ocr = (next(s for s in report.trajectory if s.action == f"{name}(security.pdf)") for name in ("read", "ocr"))
    assert (read.served, ocr.served) == (False, True)
    assert "OCR" in read.corrected
    assert report.outcome == "ready_for_signoff"


def test_a_trigger_asks_first_and_escalates_only_on_a_yes(desk):
    desk.write("master", extra="Staff may clock in by fingerprint.")
    for answer, expected in (("no", set()), ("sí", {("biometrics", "privacy")})):
        question = request(desk.review(), "biometrics_used")
        assert "fingerprint" in question.evidence[0].quote
        assert waiting(desk.workspace.resume(desk.workspace.answer(question.id, answer, by="Ana"))) == expected


def test_a_matter_outside_the_playbook_goes_to_a_specialist(desk):
    desk.write("master", extra="Customer will gross up any payment from which tax is withheld.")
    assert waiting(desk.review()) == {("tax", "tax")}


def test_a_question_holds_up_only_what_depends_on_it(desk):
    report = desk.review(facts={})
    assert waiting(report) == {("personal_data", "business")}
    assert [rule.rule for rule in report.unassessed] == ["breach"]

    answered = desk.workspace.resume(desk.workspace.answer(report.open_requests[0].id, "yes", by="Ana"))
    assert answered.outcome == "ready_for_signoff"
    assert [a for a in actions(answered)[len(report.trajectory) :] if a.startswith("assess")] == ["assess(breach)"]


def test_the_record_reads_in_either_language(desk):
    desk.write("master", cap=1)
    english = desk.review()
    spanish = desk.workspace.speaking("es").report(english.id)
    assert actions(spanish) == actions(english)
    assert all(a.evaluated != b.evaluated for a, b in zip(english.trajectory, spanish.trajectory, strict=True))
    assert spanish.finding("cap").says == "1 mes"


def test_a_draft_amendment_to_a_signed_contract_is_not_passed_over(desk):
    desk.write("master", extra="Notices are in writing.\n\nFor Vendor: /s/ P. Osprey\nFor Customer: /s/ F. Ferrow")
    (desk.dossier / "change.txt").write_text(
        "AMENDMENT NO. 1 - DRAFT\n\nOsprey Stockroom Ltd and Ferrow Bakeries Ltd amend their agreement as follows.\n\n"
        "1. Clause 2.1 is replaced by: Customer will pay each invoice within 5 days of its date."
    )
    report = desk.review()
    assert (report.finding("payment").value, waiting(report)) == (30, {("change.txt", "legal")})


def test_a_brochure_does_not_stand_in_for_a_clause(desk):
    desk.write("dpa").write_text(text_of("dpa").partition("2. Incidents")[0])
    (desk.dossier / "brochure.txt").write_text(
        "Why customers love Osprey Stockroom!\n\nJoin thousands of happy teams. Book a demo today, and start your "
        "free trial. We notify customers of a personal data breach within 12 hours."
    )
    assert not desk.review().finding("breach").passes


def test_waiving_a_file_named_master_does_not_waive_the_master(desk):
    desk.remove("master")
    (desk.dossier / "master").touch()
    report = desk.workspace.resume(desk.workspace.waive(desk.review().id, "master", role="legal", reason="Empty"))
    assert [missing.kind for missing in report.missing] == ["master"]


def test_naming_a_repository_again_searches_it_again(desk):
    desk.remove("security")
    report = desk.review(repositories=[desk.repository])
    desk.write("security", desk.repository / "late.txt")
    assert desk.workspace.resume(report.id, repositories=[desk.repository]).outcome == "ready_for_signoff"


def test_a_file_added_during_a_search_is_not_lost_to_one_of_the_same_name(desk):
    desk.remove("dpa")
    desk.write("dpa", desk.repository / "dpa.txt")
    review, pending = desk.open(repositories=[desk.repository]), [desk.write("dpa", desk.root / "dpa.txt", breach=200)]

    def add_meanwhile(doing):
        if pending and doing.en.startswith("Search"):
            desk.workspace.add(review, pending.pop())

    assert desk.workspace.resume(review, progress=add_meanwhile).finding("breach").value == 200
