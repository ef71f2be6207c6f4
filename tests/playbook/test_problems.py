"""A mistake in a playbook is reported with its file, line and key, and with a way to put it right."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counsel.playbook import PlaybookError, load, parse

GOOD = """\
name: Ours
deal:
  personal_data: {question: "Personal data?"}
documents:
  master: required
rules:
  - id: payment
    term: payment_days
    when: {personal_data: true}
    preferred: {at_least: 45 days}
    walk_away: {less_than: 15 days}
    severity: high
  - id: training
    term: trains_on_customer_data
    preferred: {is: false}
triggers:
  - id: faces
    mentions: [biometric]
    ask: personal_data
"""


def problems_in(text):
    with pytest.raises(PlaybookError) as refusal:
        parse(text, "ours.yaml")
    return refusal.value.problems


@pytest.mark.parametrize(
    ("right", "wrong", "line", "key", "advice"),
    [
        pytest.param("walk_away:", "walkaway_:", 11, "rules.payment.walkaway_", "“walk_away”?", id="misspelt key"),
        pytest.param("at_least:", "atleast:", 10, "rules.payment.preferred.atleast", "“at_least”?", id="misspelt test"),
        pytest.param("payment_days", "paymnt_days", 8, "rules.payment.term", "“payment_days”?", id="misspelt term"),
        pytest.param("{personal_data:", "{personal:", 9, "rules.payment.when.personal", "“personal_data”?", id="fact"),
        pytest.param("high", "hihg", 12, "rules.payment.severity", "“high”?", id="misspelt value"),
        pytest.param("master: required", "master: needed", 5, "documents.master", "optional", id="unknown need"),
        pytest.param("master:", "mastr:", 5, "documents.mastr", "“master”?", id="unknown kind of document"),
        pytest.param("45 days", "45", 10, "rules.payment.preferred.at_least", "with its unit", id="no unit"),
        pytest.param("45 days", "45%", 10, "rules.payment.preferred.at_least", "length of time", id="wrong unit"),
        pytest.param("{is: false}", "{at_most: 1}", 15, "rules.training.preferred.at_most", "“is”", id="no order"),
        pytest.param("{is: false}", "{is: maybe}", 15, "rules.training.preferred.is", "yes or a no", id="not boolean"),
        pytest.param(
            "less_than: 15", "more_than: 15", 10, "rules.payment.preferred", "none could pass", id="swallowed"
        ),
        pytest.param("45 days}", "45 days, at_most: 9 days}", 10, "rules.payment.preferred", "No value", id="empty"),
        pytest.param("id: training", "id: payment", 13, "rules.payment.id", "already has", id="id used twice"),
        pytest.param("severity: high", "Preferred: 9 days", 12, "preferred", "line 10", id="key used twice"),
        pytest.param("    preferred: {is: false}\n", "", 13, "rules.training", "“preferred”", id="no position"),
        pytest.param("ask: personal_data", "ask: faces", 19, "triggers.faces.ask", "personal_data", id="unknown ask"),
        pytest.param("    severity", "\tseverity", 12, "", "spaces", id="tab"),
        pytest.param("15 days}", "15 days", 11, "", "Close the bracket", id="open bracket"),
        pytest.param("severity: high", "note: Careful: ask", 12, "", "double quotes", id="colon in text"),
        pytest.param("name: Ours", "extends: vendr", 1, "extends", "“vendor”?", id="unknown parent"),
    ],
)
def test_a_mistake_is_placed_and_explained(right, wrong, line, key, advice):
    [problem] = problems_in(GOOD.replace(right, wrong, 1))
    assert (problem.file, problem.line, problem.key) == ("ours.yaml", line, key)
    assert problem.text.en.startswith(f"ours.yaml:{line}: ")
    assert advice in problem.text.en
    assert problem.text.es != problem.text.en


def test_every_mistake_is_reported_at_once_in_the_order_of_the_file():
    text = GOOD.replace("severity:", "severty:").replace("45 days", "45").replace("{is: false}", "{is: maybe}")
    assert [problem.line for problem in problems_in(text)] == [10, 12, 15]


@pytest.mark.parametrize("text", ["", "Dear Sirs,", "- a\n- b", "name: a\n---\nname: b", "name: No rules", "\x00\x01"])
def test_what_is_no_playbook_is_refused(text):
    assert problems_in(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(PlaybookError, match=r"nowhere\.yaml"):
        load(tmp_path / "nowhere.yaml")


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 15))
MERGES = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 60))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} {'[' * 15}*a{n - 1}{']' * 15}\n" for n in range(1, 100))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(LAUGHS, id="aliases that multiply"),
        pytest.param(MERGES, id="merges that multiply"),
        pytest.param(CHAIN, id="aliases that nest"),
        pytest.param("rules: " + "[" * 50_000, id="deep nesting"),
        pytest.param("rules: &loop [*loop]", id="a list inside itself"),
        pytest.param("rules:\n" + "".join(f"  - {{id: r{n}, trem: x}}\n" for n in range(300)), id="many mistakes"),
    ],
)
def test_a_yaml_bomb_is_refused_quickly(text):
    started = time.process_time()
    assert problems_in(text)
    assert time.process_time() - started < 2


def test_a_python_tag_runs_nothing(tmp_path):
    problems_in(GOOD.replace("Ours", f"!!python/object/apply:os.mkdir ['{tmp_path}/made']"))
    assert not (tmp_path / "made").exists()


@given(st.integers(0, len(GOOD)), st.integers(0, 30), st.sampled_from([*":-[]{},&*\n\"'", "", "~", "[]", "{}", "\n  "]))
def test_any_slip_of_the_keyboard_loads_or_is_explained(start, length, typed):
    try:
        assert parse(GOOD[:start] + typed + GOOD[start + length :], "ours.yaml").rules
    except PlaybookError as refusal:
        assert all(problem.file == "ours.yaml" and problem.message.en for problem in refusal.problems)
