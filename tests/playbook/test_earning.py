"""What a rule makes of a reader that is torn between answers."""

import pytest

from counsel.playbook import parse
from counsel.playbook.earning import first_reading
from counsel.terms import Answer, Reading

YES, NO, SILENT = Reading("stated", True), Reading("stated", False), Reading("absent")


@pytest.mark.parametrize(
    ("if_absent", "odds", "state"),
    [
        ("accept", {SILENT: 0.55, YES: 0.45}, "absent"),
        ("accept", {SILENT: 0.55, YES: 0.2, NO: 0.25}, "undetermined"),
        ("escalate", {SILENT: 0.55, YES: 0.45}, "undetermined"),
    ],
)
def test_doubt_goes_to_a_person_only_if_it_can_change_the_answer(if_absent, odds, state):
    book = parse(f"rules: [{{id: one, term: encryption, preferred: true, if_absent: {if_absent}}}]", "ours")
    answer = Answer(Reading("undetermined"), tuple((share, reading) for reading, share in odds.items()))
    assert first_reading(book.rules[0], book.term(book.rules[0]), answer).state == state
