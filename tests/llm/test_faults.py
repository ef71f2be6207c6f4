"""Providers that fail, and the limits that hold whatever they do."""

from dataclasses import replace

import pytest

from counsel import llm
from counsel.agent.records import Limits
from counsel.errors import CounselError
from tests.llm import paper
from tests.llm.paper import NAME_BAN, in_turn, leaves_open, model_calls, proposes
from tests.support.model_server import Raw, Stall

SETTLES = proposes("yes", NAME_BAN)


def test_a_busy_provider_is_retried_with_growing_waits_on_the_record(review, server, model, waits):
    report = review(in_turn(Raw(503), Raw(429, headers={"Retry-After": "17"}), Raw(503), SETTLES), model)

    assert report.outcome == "ready_for_signoff"
    assert waits == [1, 17, 4]
    assert [bool(call.fault) for call in model_calls(report)] == [True, True, True, False]
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("failure", "attempts"),
    [
        (Raw(429), 4),
        (Raw(503), 4),
        (Raw(429, headers={"Retry-After": "Thu, 01 Jan 2099 00:00:00 GMT"}), 1),
        (Raw(400), 3),
        (Stall(), 2),
        (Stall(trickles=True), 2),
    ],
)
def test_a_provider_that_keeps_failing_is_left_for_the_embedded_reader(review, model, monkeypatch, failure, attempts):
    if isinstance(failure, Stall):
        monkeypatch.setenv("COUNSEL_MODEL_TIMEOUT", "0.15")
    report = review(lambda request: failure, model)

    assert (report.outcome, report.finding("publicity").status) == ("needs_decision", "undetermined")
    assert report.usage.calls == attempts
    assert "went on with the embedded reader" in report.model_notes[-1]


def test_a_dropped_model_is_tried_again_only_when_named_again(review, workspace, server):
    report = review(lambda request: Raw(503))
    server.script = SETTLES
    assert workspace.resume(report.id).outcome == "needs_decision"
    assert workspace.resume(report.id, model="openai/scripted").outcome == "ready_for_signoff"


@pytest.mark.parametrize(("status", "cause"), [(401, "refused the key"), (404, "does not know the model")])
def test_a_bad_key_or_name_is_an_error_at_once_and_the_review_can_resume(
    review, workspace, server, model, status, cause
):
    with pytest.raises(CounselError, match=cause):
        review(in_turn(Raw(status), SETTLES), model)
    assert len(server.requests) == 1
    assert workspace.resume(workspace.reviews()[0].id).outcome == "ready_for_signoff"


@pytest.mark.parametrize(
    ("name", "environment", "cause"),
    [
        ("no-such-model", {}, "No provider is known"),
        ("openai/", {}, "No provider is known"),
        ("openai/gpt-4o", {}, "OPENAI_API_KEY"),
        ("anthropic/claude-haiku-4-5", {}, "ANTHROPIC_API_KEY"),
        ("azure/contracts", {"AZURE_API_KEY": "unused"}, "AZURE_API_BASE"),
        ("openai/local", {"OPENAI_API_BASE": "localhost:8080"}, "must start with http"),
        ("ollama_chat/llama3.1", {"COUNSEL_MODEL_TIMEOUT": "soon"}, "COUNSEL_MODEL_TIMEOUT"),
    ],
)
def test_a_model_that_cannot_be_used_is_refused_beforehand(monkeypatch, name, environment, cause):
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    with pytest.raises(CounselError, match=cause):
        llm.check(name)


def test_a_prompt_that_the_server_cut_short_is_noticed_and_its_answer_unused(review, model):
    report = review(lambda request: replace(SETTLES(request), prompt_tokens=256), model)
    assert report.finding("publicity").status == "undetermined"
    assert "cut the prompt short" in report.model_notes[-1]


@pytest.mark.parametrize(("name", "limit"), [("calls", 3), ("tokens", 7000), ("cost", 0.035), ("steps", 12)])
def test_a_limit_stops_the_review_before_it_is_passed(review, server, name, limit):
    report = review(leaves_open, "openai/gpt-4o", book=paper.many_requirements(12), limits=Limits(**{name: limit}))

    assert (report.exit.criterion, report.outcome) == ("resources", "incomplete")
    assert 0 < getattr(report.usage, name) <= limit
    left = [request.case["left"][name] for request in server.requests]
    assert left == sorted(set(left), reverse=True)


def test_a_stall_cannot_outlast_the_limit_on_time(review):
    review(leaves_open)
    report = review(lambda request: Stall(), limits=Limits(seconds=1))
    assert (report.exit.criterion, report.usage.calls) == ("resources", 1)


def test_a_server_that_counts_no_tokens_still_meets_the_limit(review):
    def script(request):
        return replace(leaves_open(request), prompt_tokens=0)

    report = review(script, book=paper.many_requirements(12), limits=Limits(tokens=8000))
    assert report.exit.criterion == "resources"


def test_an_unknown_price_is_not_zero(review, model):
    report = review(SETTLES, model)
    assert (report.usage.unpriced, model_calls(report)[0].cost) == (1, None)


@pytest.mark.parametrize("priced", ["openai/gpt-4o", "anthropic/claude-haiku-4-5"])
def test_cached_tokens_are_counted_and_cost_less(review, priced):
    (plain,) = model_calls(review(SETTLES, priced))
    (cached,) = model_calls(review(lambda request: replace(SETTLES(request), cached_tokens=500), priced))
    assert (cached.cached_tokens, cached.prompt_tokens) == (500, plain.prompt_tokens)
    assert 0 < cached.cost < plain.cost
