"""A change to one rule leaves the rest of a playbook's text as it was."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counsel import CounselError
from counsel.playbook import parse
from counsel.playbook.editing import INHERIT, Inline, with_rule, without_rule
from counsel.positions.amending import amended, switched

TEXT = """\
# Ours, since the audit.
name: Ours
rules:
  # Finance asked.
  - id: payment
    term: payment_days
    preferred: {at_least: 45 days}  # was 30
    note: >-
      Give way
      for a discount.

  - {id: law, term: governing_law, preferred: [Spain]}  # one line
  - term: audit_right
    id: audit
    preferred:
      is: true
# The end.
"""
COMMENTS = [line[line.index("#") :] for line in TEXT.splitlines() if "#" in line]
IDS = st.sampled_from(["payment", "law", "audit"])
WORDS = st.text(" '\"“”:#-{}[]&*!|>%añ", min_size=1, max_size=120).map(lambda text: " ".join(f"a{text}".split()))


def test_only_the_changed_line_changes():
    edited = with_rule(TEXT, "payment", {"preferred": Inline(at_least="60 days")})
    assert edited == TEXT.replace("45 days", "60 days")


@given(st.lists(st.tuples(IDS, st.sampled_from(["note", "stake"]), WORDS | st.just(INHERIT)), max_size=4), IDS)
def test_any_edits_say_what_was_typed_and_keep_every_comment(edits, removed):
    text, rules = TEXT, {rule.id: rule for rule in parse(TEXT, "ours").rules}
    for id, key, words in edits:
        text = with_rule(text, id, {key: words})
        rules[id] = rules[id].model_copy(update={key: None if words is INHERIT else words})

    def said(found):
        return [(rule.id, rule.term, rule.preferred, rule.note, rule.stake) for rule in found]

    assert said(parse(text, "ours").rules) == said(rules.values())
    assert [comment for comment in COMMENTS if comment not in text] == []
    del rules[removed]
    assert said(parse(without_rule(text, removed), "ours").rules) == said(rules.values())


def test_an_inherited_rule_is_switched_off_and_on_again():
    text = "extends: vendor\n"
    off = switched(text, "payment", is_on=False, is_inherited=True)
    on = switched(off, "payment", is_on=True, is_inherited=True)
    assert ["payment" in [rule.id for rule in parse(one, "ours").rules] for one in (off, on)] == [False, True]


def test_one_side_s_position_changes_and_the_others_stay():
    text = "extends: nda\n"
    book = parse(text, "ours")
    before = book.rule("duration")
    after = parse(amended(text, book, "duration", {"preferred": "at most 4 years"}, "en", 1), "ours").rule("duration")
    assert after.instead[1].preferred.at_most == ("4 years",)
    assert (after.preferred, after.instead[0].preferred) == (before.preferred, before.instead[0].preferred)
    assert after.as_in(after.instead[0]).wording_in("es") == before.as_in(before.instead[0]).wording_in("es")


def test_a_position_that_is_only_half_understood_is_refused():
    with pytest.raises(CounselError, match="could not be read whole"):
        typed = {"preferred": "45 days unless the supplier is small or the CFO has agreed otherwise"}
        amended(TEXT, parse(TEXT, "ours"), "payment", typed, "en")
