"""What a person is told first: the deal, the worst points, and whether to sign."""

import json

import pytest

from counsel import CounselError
from counsel.language import LANGUAGES, lexicon
from counsel.terms import catalogue
from tests.support.desk import PLAYBOOK, request

FEE = "Customer will pay an annual fee of EUR 24,000."
OFFERING = PLAYBOOK.replace("currency: EUR}", "currency: EUR, from_paper: yearly_value}")


def test_the_worst_points_are_sentences_in_the_order_of_the_findings(desk):
    desk.write("master", cap=2, payment=10, extra=FEE)
    desk.write("dpa", breach=96)
    report = desk.review()
    summary = report.summary
    assert (summary.vendor, summary.customer) == ("Osprey Stockroom Ltd", "Ferrow Bakeries Ltd")
    assert (summary.price.amount, summary.evidence["price"][0].quote) == (24_000, FEE)
    assert [point.rule for point in summary.top] == [one.rule for one in report.findings if not one.passes]
    assert summary.top[0].sentence.endswith("at most 2 months of fees: about EUR 4,000.")
    assert (
        summary.recommendation.startswith("Do not sign it as it stands") and "Liability cap" in summary.recommendation
    )
    spanish = desk.workspace.speaking("es").report(report.id).summary
    assert "96 horas" in spanish.top[2].sentence and spanish.recommendation.startswith("No lo firme")


def test_a_cap_that_also_names_a_sum_is_not_turned_into_money(desk):
    desk.write("master", cap=2, rider=" That limit is never more than EUR 500.", extra=FEE)
    sentence = desk.review().summary.top[0].sentence
    assert "EUR 24,000" not in sentence


def test_the_recommendation_follows_the_decisions(desk):
    desk.write("master", cap=6)
    report = desk.review()
    assert report.summary.recommendation.startswith("Sign only once 1 open point is accepted by Legal")
    rejected = desk.decide(report, "cap", "reject")
    assert rejected.summary.recommendation.startswith("Negotiate before signing")
    assert desk.new_draft(rejected).summary.recommendation.startswith("You can sign")


def test_an_incomplete_review_never_says_that_one_can_sign(desk):
    desk.remove("dpa")
    summary = desk.review().summary
    assert summary.recommendation.startswith("Do not sign yet") and summary.top == []
    assert [part.words for part in summary.parts("en") if part.name == "price"] == ["Not found in the paper"]


def test_every_sentence_is_for_an_answer_that_its_term_can_have():
    english, spanish = (lexicon("messages/points", language) for language in LANGUAGES)
    assert {name: set(keys) for name, keys in english.items()} == {name: set(keys) for name, keys in spanish.items()}
    for name, term in catalogue().items():
        figures = {"figure", "zero", "open", "unlimited", "worth", "sum"}
        answers = {"boolean": {"yes", "no"}, "choice": set(term.choices)}.get(term.type, figures)
        assert set(english[name]) <= answers | {"absent"}, name


@pytest.mark.parametrize(("fee", "suggested"), [("EUR 2,000", 24_000), ("USD 2,000", None)])
def test_the_yearly_value_is_offered_in_the_playbooks_currency_and_never_assumed(desk, fee, suggested):
    desk.playbook.write_text(OFFERING)
    desk.write("master", payment=10, extra=f"Customer will pay a monthly fee of {fee}.")
    report = desk.review(facts={"personal_data": True})
    question = request(report, "value")
    assert (question.suggested, fee in question.detail) == (suggested, True)
    assert "value" not in {fact.name for fact in report.facts}


@pytest.mark.parametrize(("typed", "value"), [("60k", 60_000), ("250K", 250_000), ("1.5m", 1_500_000)])
def test_facts_are_taken_as_people_type_them(desk, typed, value):
    facts = desk.workspace.report(desk.open({"value": typed, "personal_data": "Yes.", "biometrics_used": "sí."})).facts
    assert [fact.value for fact in facts] == [True, True, value]


def test_a_fact_can_be_cleared_and_is_then_asked_for_again(desk):
    desk.write("master", payment=10)
    report = desk.workspace.resume(desk.review().id, facts={"value": ""})
    assert [fact.name for fact in report.facts] == ["personal_data"] and report.fact_changes[0].value is None
    with pytest.raises(CounselError, match="Give an answer"):
        desk.workspace.answer(request(report, "value").id, " ")
    assert desk.workspace.verify(report.to_json().encode()).ok


def test_paper_that_names_no_vendor_goes_by_its_title(desk, tmp_path):
    (paper := tmp_path / "x.txt").write_text("CONTRATO DE ENCARGO DEL TRATAMIENTO\n1. El Encargado cifrará los datos.")
    assert desk.workspace.review(paper, desk.playbook).title == "CONTRATO DE ENCARGO DEL TRATAMIENTO"


def test_the_log_of_steps_is_an_appendix_that_can_be_left_out(desk):
    review = desk.review().id
    whole, short = (desk.workspace.export(review, "md", steps=steps).decode() for steps in (True, False))
    assert whole.index("Hashes") < whole.index("Appendix") < whole.index("Step 1 ")
    assert "Step 1 " not in short and "Hashes" in short and short.index("The deal") < short.index("Findings")


def test_changes_that_touch_a_finding_come_first(desk):
    report = desk.review()
    draft = desk.root / "draft.txt"
    text = (desk.dossier / "master.txt").read_text().replace("stock-keeping", "stockkeeping")
    draft.write_text(text.replace("the 12 months", "the 6 months"))
    (revision,) = desk.workspace.resume(desk.workspace.add(report.id, draft)).rounds[0].revisions
    assert [(change.clause, titles) for change, titles in revision.ranked] == [("4.1", ["Liability cap"]), ("1.1", [])]


def test_vendors_are_compared_only_where_they_differ_and_worst_first(desk):
    first = desk.review().id
    desk.write("master", payment=10, cap=2)
    comparison = desk.workspace.compare([first, desk.review().id])
    rows = [(row.rule, [one.value for one in row.findings]) for row in comparison.differences]
    assert rows == [("cap", [12, 2]), ("payment", [30, 10])]
    assert (comparison.alike, comparison.failing, comparison.is_one_playbook) == (2, 0, True)
    assert "2 months" in json.dumps(comparison.to_dict()["differences"][0]["findings"][1]["evidence"])
    with pytest.raises(CounselError, match="two different reviews"):
        desk.workspace.compare([first, first[:6]])
