"""Questions about the paper, with no model."""

import pytest

from counsel import CounselError
from tests.support.desk import waiting


@pytest.mark.parametrize(
    ("question", "file", "clause", "rule"),
    [
        ("How long do we get to settle their bills?", "master.txt", "2.1", "payment"),
        ("¿Cuánto podemos recuperar como máximo si nos causan un daño?", "master.txt", "4.1", "cap"),
        ("if they get hacked when will they tell us", "dpa.txt", "2", "breach"),
    ],
)
def test_a_buyer_s_question_finds_its_clause_and_its_finding(desk, question, file, clause, rule):
    answer = desk.workspace.ask(desk.review().id, question)
    assert (answer.answers, answer.evidence[0].file, answer.evidence[0].clause) == (True, file, clause)
    assert rule in answer.rules


def test_it_says_so_when_the_paper_does_not_answer(desk):
    answer = desk.workspace.ask(desk.review().id, "Is there a canteen with vegan food?")
    assert (answer.answers, list(answer.rules)) == (False, [])
    assert "does not seem to answer" in answer.answer


def test_an_answer_from_half_a_dossier_says_so(desk):
    desk.remove("dpa")
    assert "missing or unread" in desk.workspace.ask(desk.review().id, "When must we pay?").answer


def test_a_question_is_on_the_record_and_changes_nothing(desk, either_database):
    desk.write("master", payment=10)
    before = desk.review()
    desk.workspace.ask(before.id, "When must\nwe <b>pay</b>?", by="Ana")
    after = desk.reopen().report(before.id)

    assert [(one.question, one.act.by.name) for one in after.questions] == [("When must we <b>pay</b>?", "Ana")]
    assert (after.findings, after.exit, waiting(after)) == (before.findings, before.exit, waiting(before))
    assert desk.workspace.resume(before.id).trajectory == before.trajectory
    assert desk.workspace.verify(desk.workspace.export(before.id, "json"), strict=True).ok
    assert "When must we &lt;b&gt;pay" in desk.workspace.export(before.id, "html").decode()


@pytest.mark.parametrize(("question", "cause"), [(" ?? ", "Write a question"), ("why " * 200, "at most 500")])
def test_what_is_no_question_is_refused(desk, question, cause):
    with pytest.raises(CounselError, match=cause):
        desk.workspace.ask(desk.review().id, question)


def test_a_question_goes_to_every_review_that_has_been_read(desk):
    desk.write("master", extra="Vendor may use Customer Data to train its machine learning models.")
    trains = desk.review().id
    desk.write("master")
    silent, _ = desk.review().id, desk.open()
    answers = desk.workspace.ask_all("Which vendors may train AI on our data?")
    assert [listing.id for listing, _ in answers] == [trains, silent]
    assert answers[0][1].evidence[0].clause == "5.2"
