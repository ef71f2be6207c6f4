"""What leaves the machine, what is kept, and what is paid for."""

import json
import subprocess
import sys

import pytest

from counsel import llm
from counsel.agent.records import Limits
from counsel.errors import CounselError
from tests.llm import paper
from tests.llm.paper import NAME_BAN, in_turn, leaves_open, model_calls, proposes
from tests.support.model_server import KEY, Raw, Says, calls

WATCHED_REVIEW = """
import sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print("connection", arguments)
        raise OSError(event)

sys.addaudithook(refuse)
import counsel.llm
from counsel.workspace import Workspace

print(Workspace().review(sys.argv[1], sys.argv[2]).outcome, "litellm" in sys.modules)
"""


def test_with_no_model_litellm_is_not_imported_and_no_connection_is_opened(tmp_path):
    (tmp_path / "msa.txt").write_text(paper.contract(NAME_BAN))
    (tmp_path / "rules.yaml").write_text(paper.rules(paper.PUBLICITY))
    command = [sys.executable, "-c", WATCHED_REVIEW, tmp_path / "msa.txt", tmp_path / "rules.yaml"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "needs_decision False\n"


@pytest.mark.parametrize(
    ("name", "environment", "recipient"),
    [
        ("openai/gpt-4o", {}, "api.openai.com, outside this machine"),
        ("anthropic/claude-haiku-4-5", {}, "api.anthropic.com, outside this machine"),
        ("openai/ours", {"OPENAI_API_BASE": "https://ana:hunter22@llm.example/v1"}, "is llm.example, outside"),
        ("ollama_chat/llama3.1", {}, "on this machine (localhost)"),
    ],
)
def test_the_disclosure_names_the_real_recipient(monkeypatch, name, environment, recipient):
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    assert recipient in llm.disclosure(name).en


def test_the_disclosure_comes_first_and_the_record_lists_exactly_what_was_sent(review, server):
    secret = "Each widget costs 917 doubloons."
    report = review(in_turn(calls("search_dossier", query="Delaware"), leaves_open), clauses=[NAME_BAN, secret])

    types = [event["event"]["type"] for event in report.to_dict()["events"]]
    assert [kind for kind in types if kind.startswith("model")] == ["model_noted", "model_called", "model_called"]
    for request, call in zip(server.requests, model_calls(report), strict=True):
        shown = request.case["passages"] + [one for step in request.case["your_steps"] for one in step["passages"]]
        assert {one["text"] for one in shown} == {one.quote for one in call.sent}
        assert not [words for words in ("doubloons", "discount", "Portugal", "preferred") if words in request.prompt]


def test_a_key_that_the_provider_repeats_reaches_no_record(review, workspace, model, home):
    def error(status):
        return Raw(status, json.dumps({"error": {"type": "api_error", "message": f"Bad key {KEY}"}}))

    script = in_turn(error(500), Says(prose=f"Your key is {KEY}"), calls("search_dossier", query=KEY), error(401))
    with pytest.raises(CounselError, match="Bad key") as refusal:
        review(script, model)

    exported = workspace.report(workspace.reviews()[0].id).to_json()
    assert "Your key is" in exported
    assert KEY not in exported + str(refusal.value)
    assert not [path for path in home.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def test_the_prefix_never_changes_and_is_marked_only_where_that_is_needed(review, server, model):
    review(leaves_open, model, book=paper.many_requirements(3))
    (prefix,) = {request.prefix for request in server.requests}
    assert ("cache_control" in prefix) == model.startswith("anthropic")


def _searches_twice(request):
    if request.turn < 2:
        return calls("search_dossier", query=f"logo {request.turn}")
    return proposes("yes", NAME_BAN)(request)


def test_a_review_stopped_in_the_middle_of_a_rule_carries_on_from_there(review, workspace, server):
    stopped = review(_searches_twice, limits=Limits(calls=2))
    report = workspace.resume(stopped.id, limits=Limits(calls=10))

    assert (stopped.outcome, report.outcome) == ("incomplete", "ready_for_signoff")
    assert [request.turn for request in server.requests] == [0, 1, 2]


def test_a_rule_assessed_again_uses_the_recorded_answers(review, workspace, server):
    first = review(_searches_twice)
    report = workspace.resume(first.id, facts={"renewal": True})

    assert [step.action for step in report.trajectory].count("propose_finding(publicity, yes)") == 2
    assert (report.outcome, len(server.requests)) == ("ready_for_signoff", 3)
