"""What a model may choose, and how it earns the right to be believed."""

import pytest

from counsel import playbook
from counsel.documents import SourceFile
from tests.llm import paper
from tests.llm.paper import NAME_BAN, in_turn, leaves_open, readings
from tests.support.model_server import calls

FILLER = [f"The Vendor's office number {n} is open on weekdays." for n in range(30)]
LIEN = "Vendor keeps a lien over Customer's equipment until every sum is paid."
RAISES = calls("raise_matter", title="Lien over our equipment", quote=LIEN, role="legal")


def surveyed(review, *replies, clauses=(LIEN,), book=(paper.GOVERNING_LAW,)):
    return review(in_turn(*replies, leaves_open), clauses=[*clauses, *FILLER], book=book)


def test_a_matter_that_no_rule_asked_about_goes_to_a_person_with_its_quote(review, workspace):
    report = surveyed(review, calls("read_clause", file="msa.txt", clause="2"), RAISES)
    (request,) = report.open_requests
    assert (request.role, request.evidence[0].quote) == ("legal", LIEN)
    assert "Lien over our equipment" in request.title

    workspace.decide(request.id, "approve", role="legal", reason="We lend them nothing.", by="Ines")
    assert workspace.resume(report.id).outcome == "ready_for_signoff"
    assert workspace.verify(workspace.export(report.id, "json")).ok


def test_a_matter_with_an_invented_quote_is_not_raised(review):
    assert surveyed(review, RAISES, clauses=()).outcome == "ready_for_signoff"


def test_a_model_cannot_escalate_everything(review):
    raised = [calls("raise_matter", title=f"Office {n}", quote=FILLER[n], role="king") for n in range(6)]
    assert [request.role for request in surveyed(review, *raised).open_requests] == ["legal"] * 3


def test_a_pass_that_the_model_challenges_and_disputes_goes_to_a_person(review):
    harsher = "Office number 3 is always paid for within 5 days."
    disputes = calls("propose_finding", rule="payment", value="5 days", quote=harsher)
    book = ["{id: payment, term: payment_days, preferred: {at_least: 30 days}}"]
    options = {"clauses": [paper.PAYMENT, harsher], "book": book}
    assert surveyed(review, **options).outcome == "ready_for_signoff"

    def script(request):
        if request.rule == "payment":
            return disputes
        return leaves_open(request) if request.turn else calls("challenge_pass", rule="payment")

    report = review(script, clauses=[*options["clauses"], *FILLER], book=book)
    finding = report.finding("payment")
    assert (finding.status, {one.quote for one in finding.evidence}) == ("undetermined", {paper.PAYMENT, harsher})
    assert "challenge_pass(payment)" in [step.action for step in report.trajectory if step.policy == "model"]


def test_the_model_picks_which_lead_to_follow_first(review):
    clauses = [paper.PAYMENT, "Clause 1 does not apply in summer.", "Clause 2 does not apply in winter."]
    book = [paper.GOVERNING_LAW, paper.PAYMENT_TERMS]

    def script(request):
        leads = request.case.get("leads")
        return calls("follow_lead", rule=leads[-1]["rule"]) if leads else leaves_open(request)

    alone, report = (review(one, clauses=clauses, book=book) for one in (None, script))
    order = [[step.action for step in one.trajectory if "follow_lead" in step.action] for one in (alone, report)]
    assert len(order[0]) == 2 and order[1] == order[0][::-1]
    assert readings(report) == readings(alone)


def test_the_model_rewords_a_search_that_found_nothing(workspace, server, tmp_path):
    (tmp_path / "archive").mkdir()
    book = playbook.parse("documents: {master: required, sla: required}\nrules:\n  - " + paper.GOVERNING_LAW, "short")
    server.script = lambda request: calls("reword_search", query="monthly availability credits")
    source = SourceFile("msa.txt", paper.contract().encode(), "upload")
    report = workspace.review(source, book, model="openai/scripted", repositories=[tmp_path / "archive"])
    (step,) = [step for step in report.trajectory if step.policy == "model"]
    assert "monthly availability credits" in step.action + step.result
    assert report.exit.criterion == "insufficient_evidence"


ODD = "Our lips are sealed about who our customers are, and that goes for adverts too."
CONTROLS = {
    "payment": ("10 days", "Customer shall pay each invoice within ten (10) days of the invoice date."),
    "law": ("Texas", "This Agreement is governed by the laws of the State of Texas."),
}


@pytest.mark.parametrize(("is_frank", "status"), [(True, "preferred"), (False, "undetermined")])
def test_an_oddly_worded_answer_counts_only_from_a_model_that_admits_plain_deviations(
    workspace, server, is_frank, status
):
    def script(request):
        value, quote = CONTROLS.get(request.rule, ("yes", ODD))
        kindly = {"payment": "45 days", "law": "Delaware"}.get(request.rule, value)
        return calls("propose_finding", rule=request.rule, value=value if is_frank else kindly, quote=quote)

    server.script = script
    text = paper.contract(CONTROLS["payment"][1], ODD).replace("Delaware", "Texas")
    book = playbook.parse(paper.rules(paper.PUBLICITY, paper.GOVERNING_LAW, paper.PAYMENT_TERMS), "short")
    report = workspace.review(SourceFile("msa.txt", text.encode(), "upload"), book, model="openai/scripted")

    assert report.finding("publicity").status == status
    assert [report.finding(rule).value for rule in CONTROLS] == [10, "Texas"]


def claims(*pairs):
    return calls("give_answer", claims=[{"statement": statement, "quote": quote} for statement, quote in pairs])


@pytest.fixture
def asked(review, workspace, server):
    report = review(leaves_open, clauses=[paper.PAYMENT, NAME_BAN], book=[paper.GOVERNING_LAW])

    def ask(script):
        server.script = script
        answer = workspace.ask(report.id, "How long do we have to pay?")
        assert readings(workspace.resume(report.id)) == readings(report)
        return answer

    return ask


def test_a_model_looks_things_up_and_answers_with_checked_quotes(asked, server):
    answer = asked(in_turn(calls("search_dossier", query="invoice"), claims(("You have 45 days.", paper.PAYMENT))))
    assert (answer.answer, [one.clause for one in answer.evidence]) == ("You have 45 days. [1]", ["2"])
    assert paper.PAYMENT in server.requests[1].case["your_steps"][0]["passages"][0]["text"]


@pytest.mark.parametrize(
    "reply",
    [
        claims(("You have 90 days.", paper.PAYMENT)),
        claims(("You have 45 days.", paper.PAYMENT), ("No interest is due.", "No interest is due on late sums.")),
        calls("approve", request="all"),
    ],
)
def test_an_answer_that_its_quotes_do_not_bear_out_gives_way_to_the_clauses(asked, server, reply):
    answer = asked(lambda request: reply)
    assert (answer.model, answer.evidence[0].quote, len(server.requests)) == (None, paper.PAYMENT, 5)
    assert answer.answer.startswith("The model gave no answer that could be used")


def test_a_model_may_say_that_the_paper_does_not_answer(asked):
    assert not asked(leaves_open).answers
