"""Comparing a reading with positions. Whatever is in doubt must not pass."""

import pytest

from counsel.errors import CounselError
from counsel.playbook import judge, parse, parse_value, passes, positions
from counsel.terms.model import Reading

PLAYBOOK = """\
terms:
  cover: {question: "How much cover?", type: money, phrases: insurance}
rules:
  - id: cap
    term: liability_cap_months
    preferred: {at_least: 1 year}
    fallback: {at_least: 6 months}
    walk_away: {less_than: 90 days}
  - {id: breach, term: breach_notice_hours, preferred: {at_most: 48 hours}, fallback: {at_most: 3 days}}
  - {id: notice, term: subprocessor_notice_days, preferred: {at_least: 14 days}, fallback: {at_least: 8 business days}}
  - {id: uptime, term: uptime_percent, preferred: {at_least: 99.95%}, fallback: {more_than: 99.5%}}
  - {id: law, term: governing_law, preferred: [España, new york], fallback: {none_of: Cuba}}
  - {id: sale, term: sells_customer_data, preferred: false, prohibited: true, if_absent: accept}
  - {id: cover, term: cover, preferred: {at_least: [USD 5m, 4.000.000 EUR]}}
"""


@pytest.fixture(scope="module")
def playbook():
    return parse(PLAYBOOK, "ours")


def stated(value=None, **more):
    return Reading("stated", value, **more)


@pytest.mark.parametrize(
    ("rule", "reading", "status"),
    [
        pytest.param("cap", stated(12), "preferred", id="a year is twelve months"),
        pytest.param("cap", stated(6), "fallback", id="a limit includes its end"),
        pytest.param("cap", stated(3), "outside", id="between the tiers"),
        pytest.param("cap", stated(2), "walk_away", id="under ninety days"),
        pytest.param("cap", stated(unlimited=True), "preferred", id="no cap is the highest"),
        pytest.param("cap", stated(), "outside", id="a clause with no figure"),
        pytest.param("cap", Reading("conflict", 24), "conflict", id="a conflict passes on neither value"),
        pytest.param("cap", Reading("undetermined", 24), "undetermined", id="a doubtful value is not judged"),
        pytest.param("breach", stated(72), "fallback", id="three days are 72 hours"),
        pytest.param("breach", stated(48, business_days=True), "outside", id="two business days may span a weekend"),
        pytest.param("breach", stated(24, business_days=True), "fallback", id="one business day is three at worst"),
        pytest.param("notice", stated(10, business_days=True), "fallback", id="ten business days may be twelve days"),
        pytest.param("notice", stated(15, business_days=True), "preferred", id="fifteen are surely two weeks"),
        pytest.param("uptime", stated(99.95), "preferred", id="no rounding error"),
        pytest.param("uptime", stated(99.5), "outside", id="more than excludes its end"),
        pytest.param("law", stated("Spain"), "preferred", id="a place named in Spanish"),
        pytest.param("law", stated("New York"), "preferred", id="a place in any case"),
        pytest.param("law", stated("Chile"), "fallback", id="not excluded"),
        pytest.param("law", stated("Cuba"), "outside", id="excluded"),
        pytest.param("sale", stated(True), "prohibited", id="prohibited"),
        pytest.param("cover", stated(4_500_000, currency="EUR"), "preferred", id="the limit in that currency"),
        pytest.param("cover", stated(4_500_000, currency="USD"), "outside", id="not the limit in another"),
        pytest.param("cover", stated(9_000_000, currency="MXN"), "undetermined", id="currencies are not converted"),
    ],
)
def test_judging(playbook, rule, reading, status):
    assert judge(playbook.rule(rule), playbook.term(playbook.rule(rule)), reading) == status


def test_silence_passes_only_where_the_rule_accepts_it(playbook):
    assert passes(playbook.rule("sale"), "absent")
    assert not passes(playbook.rule("cap"), "absent")
    assert not passes(playbook.rule("sale"), "undetermined")


def test_positions_are_put_in_words_in_both_languages(playbook):
    rule = playbook.rule("cap")
    words = positions(rule, playbook.term(rule))
    assert list(words) == ["preferred", "fallback", "walk_away"]
    assert (words["fallback"].en, words["fallback"].es) == ("at least 6 months", "al menos 6 meses")


@pytest.mark.parametrize(
    ("rule", "typed", "reading"),
    [
        ("breach", "2 días hábiles", stated(48, business_days=True)),
        ("breach", "36", stated(36)),
        ("cap", "sin límite", stated(unlimited=True)),
        ("uptime", "99.995", stated(99.995)),
        ("cover", "10.000 euros", stated(10_000, currency="EUR")),
        ("sale", "No", stated(False)),
    ],
)
def test_a_correction_is_read_as_people_type_it(playbook, rule, typed, reading):
    assert parse_value(playbook.term(playbook.rule(rule)), typed) == reading


@pytest.mark.parametrize(
    ("rule", "typed"),
    [("breach", "soon"), ("breach", "-3 days"), ("breach", "thirty (60) days"), ("uptime", "999"), ("cover", "5000")],
)
def test_a_value_that_could_be_misread_is_refused(playbook, rule, typed):
    with pytest.raises(CounselError, match="is not"):
        parse_value(playbook.term(playbook.rule(rule)), typed)
