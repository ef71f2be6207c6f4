"""A playbook's rules, and the terms that rules can be about, as tables."""

from collections.abc import Mapping
from dataclasses import dataclass

from counsel.language import fold, say
from counsel.language.phrases import capital
from counsel.playbook import Condition, Playbook, Rule, positions
from counsel.terms import Term, catalogue
from counsel.ui import fields, words
from counsel.ui.markup import show
from counsel.ui.words import t


@dataclass(frozen=True, slots=True)
class Row:
    rule: Rule
    term: Term
    title: str
    positions: dict[str, str]
    approvers: tuple[str, ...]
    conditions: list[str]
    variants: list[tuple[list[str], dict[str, str]]]


def rules(playbook: Playbook, own: Mapping[str, Mapping[str, object]]) -> None:
    if playbook.description:
        show("parts.aside", words.spoken(playbook.in_both("description")))
    search = _search("rule-search")
    rows = [row(playbook, rule) for rule in playbook.rules]
    show(
        "playbooks.rules", [one for one in rows if search in fold(f"{one.title} {one.rule.id}")], own, playbook.extends
    )
    show("playbooks.extra_approvers", playbook.also)
    show("playbooks.tiers", [(tier, in_words(tier.when, playbook)) for tier in playbook.tiers])
    show("playbooks.triggers", playbook)


def terms(playbook: Playbook | None) -> None:
    show("parts.aside", t("playbooks.terms_lead"))
    search = _search("term-search")
    own = [term.as_term(name) for name, term in playbook.terms.items()] if playbook else []
    used = {rule.term for rule in playbook.rules} if playbook else set()
    found = [
        term
        for term in (*own, *catalogue().values())
        if search in fold(f"{term.name} {words.spoken(term.title)} {words.spoken(term.question)}")
    ]
    show("playbooks.terms", found, used)


def row(playbook: Playbook, rule: Rule) -> Row:
    term = playbook.term(rule)
    return Row(
        rule,
        term,
        words.spoken(rule.in_both("title")) or words.spoken(term.title),
        _positions(rule, term),
        rule.approver or (playbook.default_approver,),
        in_words(rule.when, playbook),
        [(in_words(one.when, playbook), _positions(rule.as_in(one), term)) for one in rule.instead],
    )


def _positions(rule: Rule, term: Term) -> dict[str, str]:
    return {tier: words.spoken(position) for tier, position in positions(rule, term).items()}


def in_words(condition: Condition, playbook: Playbook) -> list[str]:
    lines = []
    for name, position in condition.items():
        tests = (
            words.spoken(say(f"playbook.test.{test}", value=" / ".join(map(words.value, operands))))
            for test, operands in position.tests.items()
        )
        lines.append(f"{words.spoken(playbook.deal[name].in_both('question'))} {capital(', '.join(tests))}")
    return lines


def _search(key: str) -> str:
    return fold(fields.search(t("playbooks.search"), key)).strip()
