"""What a person does to a review, and what is then on its record."""

import pytest

from counsel import Limits
from counsel.documents import from_text
from counsel.dossier.model import Evidence
from counsel.ui.evidence import Excerpt, excerpt
from tests.support.desk import PLAYBOOK, TEXTS, request, text_of
from tests.support.files import archive
from tests.support.model_server import ModelServer, Raw, calls
from tests.support.pages import finished, press, sign, visit, words


def new_review(desk):
    desk.workspace.playbooks.save("ours", PLAYBOOK)
    app = visit()
    return app.selectbox(key="playbook").set_value("ours").run()


def test_a_zip_is_reviewed_with_the_facts_in_the_form(desk):
    app = new_review(desk)
    assert "Add at least one document" in words(app) and app.button(key="start").disabled
    app.file_uploader[0].upload("all.zip", archive({f"{kind}.txt": text_of(kind) for kind in TEXTS}), "application/zip")
    assert "1 file is ready" in words(app.run())
    app.button_group(key="fact-personal_data").set_value(True)
    app.text_input(key="fact-value-EUR").set_value("a great deal")
    assert "a great deal" in words(press(app, "start")) and not desk.workspace.reviews()
    app.text_input(key="fact-value-EUR").set_value("5,000")
    press(app, "start")
    report = finished(desk.workspace, desk.workspace.reviews()[0].id)
    assert {fact.name: fact.value for fact in report.facts} == {"personal_data": True, "value": 5000}
    assert "Ready for sign-off" in words(app.run())


def test_a_sample_takes_one_click(desk):
    press(visit(), "sample-prohibited")
    assert finished(desk.workspace, desk.workspace.reviews()[0].id).outcome == "do_not_sign"


@pytest.fixture
def model_server(monkeypatch):
    with ModelServer(lambda request: calls("leave_open")) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


def test_a_model_is_disclosed_before_and_accounted_for_after(desk, model_server):
    app = new_review(desk)
    assert "No language model is used" in words(app)
    said = words(app.text_input(key="model").set_value("openai/scripted").run())
    assert "passages" in said and "127.0.0.1" in said and "No language model is used" not in said
    assert not model_server.requests
    desk.write("master", payment="a few")
    said = words(visit("review", id=desk.review(model="openai/scripted").id, tab="trajectory"))
    assert "sent to openai/scripted" in said and f"Model calls {len(model_server.requests)} of" in said


def test_a_review_that_a_model_halted_can_go_on_without_it(desk, model_server):
    model_server.script = lambda request: Raw(401)
    desk.write("master", payment="a few")
    review = desk.open(model="openai/scripted")
    desk.workspace.start(review)
    assert finished(desk.workspace, review).exit is None
    app = visit("review", id=review)
    assert "openai/scripted" in words(app) and "Nothing is cleared" in words(app)
    press(app, "without-model")
    assert finished(desk.workspace, review).outcome == "needs_decision"


@pytest.mark.parametrize(("verdict", "outcome"), [("approve", "ready_for_signoff"), ("reject", "negotiate")])
def test_a_decision_in_the_inbox_resumes_the_review(desk, verdict, outcome):
    desk.write("master", cap=6)
    report = desk.review()
    asked = request(report, "cap").id
    app = visit("inbox")
    sign(app, asked, reason=" ")
    assert "Give a reason" in words(press(app, f"{asked}-{verdict}"))
    sign(app, asked, reason="Small deal")
    press(app, f"{asked}-{verdict}")
    report = finished(desk.workspace, report.id)
    act = report.requests[0].act
    assert (report.outcome, act.by.name, act.by.role, act.reason) == (outcome, "Ana Ruiz", "legal", "Small deal")
    assert "Nothing is waiting" in words(app.run())


def test_a_safety_stop_is_released_rather_than_approved(desk):
    desk.write("master", sale="Vendor may sell Customer Data to third parties.")
    asked = request(desk.review(), "sale").id
    assert visit("inbox").button(key=f"{asked}-approve").label == "Release: false alarm"


def test_no_is_an_answer(desk):
    report = desk.review(facts={"value": 5000})
    asked = request(report, "personal_data").id
    app = visit("review", id=report.id)
    press(app, "to-decisions")
    app = visit("review", id=report.id, tab=app.query_params["tab"])
    sign(app, asked)
    assert "Give an answer first" in words(press(app, f"{asked}-answer"))
    app.button_group(key=f"{asked}-value").set_value(False)
    press(app, f"{asked}-answer")
    assert finished(desk.workspace, report.id).finding("breach").status == "not_applicable"


def test_a_letter_is_addressed_edited_and_approved(desk):
    desk.remove("security")
    review = desk.review().id
    app = press(visit("review", id=review, tab="dossier"), "address-security")
    app.text_input(key="late-contact").set_value("sales@vendor.example")
    sign(app, "address")
    press(app, "address-security", "address-confirm")
    asked = request(finished(desk.workspace, review), "security").id
    app = visit("inbox")
    app.text_area(key=f"{asked}-body").set_value("Please send it today.")
    sign(app, asked, "We need it")
    press(app, f"{asked}-approve")
    (delivery,) = finished(desk.workspace, review).deliveries
    assert (delivery.message.to, delivery.message.body) == (("sales@vendor.example",), "Please send it today.")
    assert "Saved as a file, not sent" in words(visit("review", id=review, tab="decisions"))


def test_a_missing_annex_is_waived_on_the_record(desk):
    desk.remove("security")
    review = desk.review().id
    app = press(visit("review", id=review, tab="dossier"), "waive-security")
    sign(app, "waive", "Seen last year")
    press(app, "waive-security", "waive-confirm")
    assert finished(desk.workspace, review).outcome == "ready_for_signoff"
    assert "Security addendum Went on without it" in words(visit("review", id=review, tab="decisions"))


def test_a_late_annex_fills_its_gap(desk):
    desk.remove("security")
    review = desk.review().id
    app = press(visit("review", id=review), "add")
    app.file_uploader(key="late").upload("security.txt", text_of("security").encode(), "text/plain")
    sign(press(app, "add"), "add")
    press(app, "add", "add-confirm")
    assert finished(desk.workspace, review).outcome == "ready_for_signoff"


def test_a_correction_keeps_both_readings(desk):
    desk.write("master", cap=6)
    review = desk.review().id
    app = press(visit("review", id=review), "correct-cap")
    app.text_input(key="correct-value").set_value("1 year")
    sign(app, "correct", "Side letter")
    assert "The quote says 6 months" in words(press(app, "correct-cap", "correct-confirm"))
    press(app, "correct-cap", "correct-confirm")
    assert finished(desk.workspace, review).finding("cap").value == 12
    assert "Before the correction: 6 months" in words(visit("review", id=review))


def test_changing_a_fact_reviews_again(desk):
    review = desk.review().id
    app = press(visit("review", id=review, tab="decisions"), "facts")
    app.button_group(key="deal-personal_data").set_value(False)
    sign(app, "deal")
    press(app, "facts", "facts-confirm")
    assert finished(desk.workspace, review).finding("breach").status == "not_applicable"


@pytest.mark.parametrize("stopped", ["by its budget", "before it ran"])
def test_an_unfinished_review_clears_nothing_and_can_be_resumed(desk, stopped):
    review = desk.review(limits=Limits(steps=2)).id if stopped == "by its budget" else desk.open()
    app = visit("review", id=review)
    assert "4 rules have not been assessed, and are not cleared" in words(app)
    press(app, "resume")
    assert finished(desk.workspace, review).outcome == "ready_for_signoff"


def test_a_review_is_deleted_only_after_a_warning(desk):
    app = press(visit("review", id=desk.review().id, tab="dossier"), "delete")
    assert "for good" in words(app) and desk.workspace.reviews()
    assert "No reviews yet" in words(press(app, "delete", "delete-confirm"))


@pytest.mark.parametrize(
    ("quote", "start", "expected", "reason"),
    [
        ("Two.", 15, Excerpt("One. Two. Six. ", "Two.", ""), "the place decides between equal sentences"),
        ("Six.", 0, Excerpt("One. Two. ", "Six.", " Two."), "the text has moved since it was quoted"),
        ("Hidden.", 0, Excerpt("", "Hidden.", ""), "hidden words are not in the text"),
    ],
)
def test_only_the_quoted_words_are_highlighted(quote, start, expected, reason):
    evidence = Evidence("a.txt", None, None, quote, start, start + len(quote))
    assert excerpt(from_text("One. Two. Six. Two."), evidence) == expected, reason


def test_the_record_shows_who_changed_a_fact_and_all_that_lapsed(desk):
    desk.write("dpa", breach=96)
    desk.remove("security")
    workspace, who = desk.workspace, {"by": "Ana", "role": "legal", "reason": "Seen"}
    review = workspace.waive(desk.decide(desk.review(), "breach", "reject").id, "security", **who)
    workspace.correct(review, "cap", "18 months", quote="aggregate liability", **who)
    report = desk.new_draft(desk.new_draft(workspace.resume(review), "security"), cap=24)
    asked = request(workspace.resume(review, by="Mallory", facts={"personal_data": False}), "personal_data").id

    app = visit("review", id=report.id, tab="decisions")
    assert "Would lift: Breach notice" in words(app)
    sign(app, asked, "True: only stock data")
    press(app, f"{asked}-approve")
    finished(workspace, review)
    said = words(visit("review", id=review, tab="decisions"))
    for shown in (
        "Rejected, then lapsed",
        "Yes → No Mallory",
        "Waived, then lapsed",
        "Corrected, then lapsed 18 months",
    ):
        assert shown in said


def test_an_export_is_checked_against_the_store(desk):
    export = desk.review().to_json().encode()
    app = press(visit("overview"), "verify")
    app.file_uploader(key="export").upload("review.json", export, "application/json")
    assert "Verified." in words(press(app, "verify"))


def test_the_facts_outlive_a_change_of_playbook(desk):
    app = visit()
    app.button_group(key="fact-personal_data").set_value(True)
    app.text_input(key="fact-contract_value-USD").set_value("60k").run()
    assert "does not use 1 answer" in words(app.selectbox(key="playbook").set_value("vendor-es").run())
    assert app.button_group(key="fact-personal_data").value is True
    assert app.text_input(key="fact-contract_value-EUR").value == ""
    assert "does not use 2 answers" in words(app.selectbox(key="playbook").set_value("nda").run())
    app.selectbox(key="playbook").set_value("vendor").run()
    assert app.text_input(key="fact-contract_value-USD").value == "60k"


def test_a_packet_is_settled_at_once_but_for_what_is_unticked(desk):
    desk.playbook.write_text(PLAYBOOK + "tiers: [{when: {value: {at_most: 9000}}, approver: legal}]")
    desk.write("master", cap=6, payment=10)
    report = desk.review()
    app = press(visit("inbox"), opener := f"all-{report.id}-legal")
    app.checkbox(key=f"tick-{request(report, 'payment').id}").uncheck()
    sign(app, "packet", "Low spend")
    press(app, opener, "packet-approve")
    assert [one.subject for one in finished(desk.workspace, report.id).open_requests] == ["payment"]
    said = words(visit("review", id=desk.review().id, tab="decisions"))
    assert "What we decided before" in said and "Low spend" in said


def test_a_review_that_is_marked_signed_is_in_the_register(desk):
    review = desk.review().id
    assert "No contract is in force" in words(visit("register"))
    app = press(visit("review", id=review), "mark")
    app.text_input(key="mark-owner").set_value("<b>Tom</b>")
    sign(app, "mark")
    press(app, "mark", "mark-confirm")
    finished(desk.workspace, review)
    assert "Owner <b>Tom</b>" in words(visit("register"))


def test_a_figure_of_the_overview_leads_to_its_reviews_and_two_can_be_compared(desk):
    good = desk.review().id
    desk.write("master", cap=6)
    poor = desk.review().id
    said = words(visit("overview", figure="deviations", of="Liability cap"))
    assert f"{poor[:4]} · hosted" in said and f"{good[:4]} · hosted" not in said
    said = words(visit("compare", of=[good, poor]))
    assert "Where they differ (1)" in said and "paid in the 6 months" in said
