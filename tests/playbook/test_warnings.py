"""A playbook that checks out does what it says."""

import pytest

from counsel.playbook import PlaybookError, judge, parse
from counsel.terms import Reading


def ours(rule, **options):
    return parse(f"name: Ours\nextends: vendor\nrules:\n{rule}\n", "ours.yaml", **options)


@pytest.mark.parametrize(
    "written",
    ["Spain or Ireland", "España o Irlanda", "Espan\u0303a o Irlanda", "Spain, Ireland", "[“Spain”, “Ireland”]"],
)
def test_places_as_people_list_them_pass_each_and_are_what_the_vendor_is_asked_for(written):
    book = ours(f"  - id: governing_law\n    preferred: {written}\n    fallback:", strict=True)
    rule = book.rule("governing_law")
    statuses = [judge(rule, book.term(rule), Reading("stated", place)) for place in ("Spain", "Ireland", "New York")]
    assert statuses == ["preferred", "preferred", "outside"]
    assert ("Spain" in rule.wording_in("en"), "España" in rule.wording_in("es")) == (True, True)


def test_inherited_wording_takes_the_new_figure():
    rule = ours("  - id: payment\n    preferred: {at_least: 90 days}\n    fallback:").rule("payment")
    assert ("90 days" in rule.wording_in("en"), "90 días" in rule.wording_in("es")) == (True, True)


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("  - id: governing_law\n    preferred: [Spian, Irland]", "Ireland.*\n.*Spain"),
        ("  - id: payment\n    wording: Customer shall pay within 5 days.", "wording"),
        ("  - id: payment\n    term: cure_days\n    preferred: {at_least: 10 days}", "replace: true"),
    ],
)
def test_what_earlier_releases_took_in_silence_fails_a_check_but_still_loads(rule, advice):
    with pytest.raises(PlaybookError, match=advice):
        ours(rule, strict=True)
    assert ours(rule).rules


@pytest.mark.parametrize(
    ("rule", "line", "advice"),
    [
        ("  - id: payment_days\n    severity: high", 4, "“payment”"),
        ("  - id: payment\n    enabled: false", 5, "remove"),
        ("  - id: payment\n   severity: high\n    approver: finance", 5, "4 spaces"),
        ("  - id: payment\n    severity: high\n      approver: finance", 6, "4 spaces"),
    ],
)
def test_a_slip_is_blamed_on_its_own_line_with_what_to_do(rule, line, advice):
    with pytest.raises(PlaybookError, match=advice) as refusal:
        ours(rule)
    assert refusal.value.problems[0].line == line


def test_what_word_does_to_dashes_and_quotes_is_undone():
    rule = ours("  – id: payment\n    approver: “general_counsel”\n    note: Say “no” twice.").rule("payment")
    assert (rule.approver, rule.note) == (("general_counsel",), "Say “no” twice.")
