"""Puts a rule's positions into words."""

from counsel import terms as reader
from counsel.language import Text, join, listed, say
from counsel.playbook.fields import Position
from counsel.playbook.rules import Rule
from counsel.playbook.values import parse_value
from counsel.terms.model import Term


def positions(rule: Rule, term: Term) -> dict[str, Text]:
    """Each tier that the rule has, best first: "at least 12 months"."""
    return {tier: _in_words(position, term) for tier, position in rule.tiers.items()}


def _in_words(position: Position, term: Term) -> Text:
    return listed(
        say(f"playbook.test.{test}", value=_either([reader.describe(term, parse_value(term, one)) for one in operands]))
        for test, operands in position.tests.items()
    )


def _either(values: list[Text]) -> Text:
    return values[0] if len(values) == 1 else say("playbook.or", first=join(values[:-1], ", "), last=values[-1])
