"""The playbooks that ship with Counsel are complete, and satisfied by the wording that they propose."""

import json
import re
from pathlib import Path

import pytest

from counsel.language import LANGUAGES
from counsel.playbook import Playbook, built_in, json_schema, judge, load, parse, run_tests, unknown
from counsel.playbook.checking import editions
from counsel.playbook.earning import can_fail
from counsel.terms import catalogue, read_clause

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", params=["vendor", "vendor-es", "nda"])
def playbook(request):
    return load(request.param)


def test_it_says_that_it_is_a_model_drafted_starting_point(playbook):
    assert re.search("model-drafted|redactado por un modelo", playbook.description)


@pytest.mark.parametrize("name", built_in())
def test_it_passes_the_check_that_a_copy_of_it_would_get(name):
    assert not load(name, strict=True).warnings


def test_it_survives_being_stored(playbook):
    assert Playbook.model_validate_json(playbook.model_dump_json()) == playbook


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_its_words(playbook, language):
    for _, rule in editions(playbook):
        words = rule.words_in(language)
        assert words.title and words.stake and bool(words.note) == bool(rule.note), rule.id
        assert (words.wording and words.comment) or not can_fail(rule, playbook.term(rule)), rule.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_vendor_that_accepts_our_wording_meets_our_preferred_position(playbook, language):
    statuses = {
        (rule.id, path): judge(rule, playbook.term(rule), read_clause(playbook.term(rule), wording))
        for path, rule in editions(playbook)
        if (wording := rule.wording_in(language))
    }
    assert {id: status for id, status in statuses.items() if status != "preferred"} == {}


def test_every_built_in_term_is_used_by_a_built_in_playbook():
    assert {rule.term for name in built_in() for rule in load(name).rules} == set(catalogue())


def test_one_fact_settles_which_vendor_rules_apply():
    vendor = load("vendor")
    facts = vendor.defaults | {"personal_data": True}
    assert [name for rule in vendor.rules for name in unknown(rule.when, facts)] == []


def test_only_selling_our_data_stops_a_review():
    assert [rule.id for rule in load("vendor").rules if rule.prohibited] == ["data_sale"]


def test_the_spanish_edition_speaks_spanish_first():
    spanish = load("vendor-es")
    assert spanish.rule("payment").title == "Plazo de pago"
    assert spanish.rule("payment").in_both("title").en == "Time to pay"
    assert spanish.deal["contract_value"].currency == "EUR"


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "playbooks/playbook.schema.json").read_text("utf-8")) == json_schema()


def test_the_manual_s_examples_load_and_pass_their_own_tests():
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/playbooks.md").read_text("utf-8"), re.DOTALL)
    results = [result for example in examples for result in run_tests(parse(example, "manual"))]
    assert [result.passed for result in results] == [True] * 3
