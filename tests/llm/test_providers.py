"""Providers as they really behave, and the check that a user runs before relying on one."""

import json
from dataclasses import replace

import pytest

from counsel import llm
from counsel.errors import CounselError
from counsel.workspace.model_check import check_model
from tests.llm.paper import NAME_BAN, in_turn, leaves_open, model_calls, proposes
from tests.support.model_server import Raw, Says, calls, together

SETTLES = proposes("yes", NAME_BAN)


def error(status, message, code=None):
    return Raw(status, json.dumps({"error": {"message": message, "type": code, "code": code}}))


def test_a_reply_that_was_cut_off_gets_more_room_from_then_on(review, server, model):
    report = review(in_turn(Says(prose="", is_cut_off=True), SETTLES), model)
    assert report.outcome == "ready_for_signoff"
    assert [request.body["max_tokens"] for request in server.requests] == [2000, 8000]
    assert "cut off" in model_calls(report)[0].fault


def test_an_azure_deployment_is_not_sent_max_tokens(review, server):
    assert review(SETTLES, "azure/contracts").outcome == "ready_for_signoff"
    assert {"max_tokens", "max_completion_tokens"} & set(server.requests[0].body) == {"max_completion_tokens"}


def test_the_user_s_parameters_and_price_are_used(review, server, monkeypatch):
    monkeypatch.setenv("COUNSEL_MODEL_PARAMS", '{"temperature": 0.2, "max_tokens": 900}')
    monkeypatch.setenv("COUNSEL_MODEL_PRICE", "2 / 10")
    (call,) = model_calls(review(SETTLES))
    assert (server.requests[0].body["temperature"], server.requests[0].body["max_tokens"]) == (0.2, 900)
    assert call.cost == pytest.approx((2 * call.prompt_tokens + 10 * call.completion_tokens) / 1e6)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PARAMS", "temperature=0", "COUNSEL_MODEL_PARAMS"),
        ("PARAMS", '{"api_base": "http://127.0.0.1:1"}', "api_base"),
        ("PRICE", "cheap", "COUNSEL_MODEL_PRICE"),
        ("CONTEXT", "large", "COUNSEL_MODEL_CONTEXT"),
    ],
)
def test_a_bad_setting_is_named(server, monkeypatch, name, value, cause):
    monkeypatch.setenv(f"COUNSEL_MODEL_{name}", value)
    with pytest.raises(CounselError, match=cause):
        llm.check("openai/scripted")


def test_a_prompt_that_is_too_long_is_sent_again_shorter(review, server):
    clauses = [NAME_BAN, *(f"Vendor's marketing team for region {n} may write to Customer." for n in range(8))]
    too_long = error(400, "This model's maximum context length is 4096 tokens.", "context_length_exceeded")
    assert review(in_turn(too_long, leaves_open), clauses=clauses).usage.calls == 2
    first, second = (len(request.case["passages"]) for request in server.requests)
    assert 0 < second < first


def test_no_credit_is_not_waited_out(review, server, waits):
    with pytest.raises(CounselError, match="credit"):
        review(lambda request: error(429, "You exceeded your current quota.", "insufficient_quota"))
    assert (len(server.requests), waits) == (1, [])


@pytest.mark.parametrize(("words", "seconds"), [("Please try again in 12.5s.", 12.5), ('"retryDelay": "31s"', 31)])
def test_a_delay_given_in_the_body_is_waited(review, waits, words, seconds):
    review(in_turn(error(429, f"Rate limit reached. {words}"), SETTLES))
    assert waits == [seconds]


def test_calls_made_together_are_all_taken(review, server, model):
    both = together(calls("search_dossier", query="logo"), calls("read_clause", file="msa.txt", clause="1"))
    report = review(in_turn(both, SETTLES), model)
    assert (report.outcome, len(server.requests)) == ("ready_for_signoff", 2)
    assert [step["call"]["name"] for step in server.requests[1].case["your_steps"]] == ["search_dossier", "read_clause"]


def test_ollama_is_told_how_much_context_to_allow(review, server, monkeypatch):
    assert review(SETTLES, "ollama_chat/scripted").outcome == "ready_for_signoff"
    monkeypatch.setenv("COUNSEL_MODEL_CONTEXT", "32768")
    review(SETTLES, "ollama_chat/scripted")
    assert [request.body["options"]["num_ctx"] for request in server.requests] == [16384, 32768]


def test_a_prompt_cut_to_three_fifths_is_noticed(review):
    report = review(lambda request: replace(SETTLES(request), prompt_tokens=int(0.6 * len(request.prompt) / 4)))
    assert report.finding("publicity").status == "undetermined"


def answering(value_of):
    words = {"escrow": "escrow", "name": "marketing", "backups": "backups"}

    def script(request):
        quote = next(one["text"] for one in request.case["passages"] if words[request.rule] in one["text"])
        return calls("propose_finding", rule=request.rule, value=value_of(request.rule), quote=quote)

    return script


@pytest.mark.parametrize(
    ("script", "right", "advice"),
    [
        (answering(lambda rule: rule != "backups"), [True, True, True], "COUNSEL_MODEL_PRICE"),
        (answering(lambda rule: True), [True, True, False], "stronger"),
        (lambda request: Says(prose="Looks fine."), [False] * 3, "tool"),
        (lambda request: Raw(401), [False] * 3, "key"),
    ],
)
def test_the_check_says_what_works_and_what_to_change(server, workspace, script, right, advice):
    server.script = script
    found = check_model("openai/scripted")
    assert (list(found.readings.values()), found.works, found.calls) == (right, all(right), len(server.requests))
    assert advice in " ".join(one.en for one in found.advice)
    assert workspace.reviews() == []
