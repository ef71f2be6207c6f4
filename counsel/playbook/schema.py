"""The schema of a playbook as a whole. A loaded playbook is stored in a review's log, so fields only get added."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from counsel import terms as reader
from counsel.dossier.model import Kind
from counsel.language import Language, Text
from counsel.memo import remembered
from counsel.playbook.conditions import holds, unknown
from counsel.playbook.fields import Condition, Label, Model, Name, Phrase, Phrases
from counsel.playbook.rules import ApprovalTier, ExtraApprover, Routed, Rule, Trigger, Worded
from counsel.playbook.values import parse_fact, parse_hours
from counsel.terms.model import Term, TimeUnit, Value, ValueType


class Fact(Worded):
    """Something about the deal that the paper cannot tell."""

    question: Phrase
    type: Literal["boolean", "choice", "number", "money", "place", "text"] = "boolean"
    choices: Phrases = ()
    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] | None = Field(None, description="For money: USD, EUR...")
    default: Value | None = Field(None, description="Assumed instead of asking. Give the cautious value.")
    from_paper: Literal["yearly_value", "our_side"] | None = Field(None, description="What the paper tells of it.")

    def is_like(self, other: "Fact") -> bool:
        """Whether an answer to the one is an answer to the other. Dollars are not euros."""
        return (self.type, self.currency, self.choices) == (other.type, other.currency, other.choices)

    def parse(self, raw: Value) -> Value:
        """The value of an answer as a person typed it."""
        if self.type == "text":
            return str(raw).strip()
        return parse_fact(raw, self.type, self.choices, self.currency)


class OwnTerm(Worded):
    """A term of your own, found by its key phrases or by its likeness to example sentences."""

    question: Phrase
    type: ValueType
    title: str | None = None
    unit: TimeUnit | None = Field(None, description="For a duration. By default the end of the term's name, or days.")
    choices: Phrases = ()
    phrases: Phrases = ()
    examples: Phrases = Field((), description="Clauses on the point. For a yes-or-no term, clauses that mean yes.")

    def as_term(self, name: str) -> Term:
        units: tuple[TimeUnit, ...] = ("hours", "months", "years")
        named: TimeUnit = next((unit for unit in units if name.endswith(unit)), "days")
        unit = (self.unit or named) if self.type == "duration" else None
        title = self.in_both("title" if self.title else "question")
        return Term(name, self.type, title, self.in_both("question"), unit, self.choices, self.phrases, self.examples)


class Requirement(Model):
    """When a dossier is incomplete without a kind of document. Any one reason is enough."""

    always: bool = Field(False, alias="required")
    if_referenced: bool = Field(False, alias="required_if_referenced")
    when: Condition | None = Field(None, alias="required_when")


NEEDS = ("required", "required_if_referenced", "optional")


def _as_requirement(written: Any) -> Any:
    return {need: written == need for need in NEEDS[:2]} if written in NEEDS else written


WrittenRequirement = Annotated[
    Requirement,
    BeforeValidator(
        _as_requirement, json_schema_input_type=Requirement | Literal["required", "required_if_referenced", "optional"]
    ),
]


@dataclass(frozen=True, slots=True)
class Route:
    """Who decides, in order; how long each has; and who takes over after that."""

    approvers: tuple[str, ...]
    due_hours: float | None = None
    overdue_to: str | None = None


class Naming(Model):
    """What a playbook is called in another language."""

    name: Phrase | None = None
    description: str | None = None


class Playbook(Routed):
    """A company's positions on the contracts that it signs."""

    name: Phrase
    version: Label = "1"
    description: str | None = None
    en: Naming | None = None
    es: Naming | None = None
    language: Language = "en"
    side: Literal["customer"] = "customer"
    company: Phrases = Field((), description="Our name, or those of our companies, as contracts write them.")
    extends: Phrase | None = Field(None, description="A built-in playbook, one of yours, or a file beside this one.")
    default_approver: Phrase = "legal"
    deal: dict[Name, Fact] = Field({}, description="Facts about the deal, by name.")
    documents: dict[Kind, WrittenRequirement] = Field({"master": Requirement(always=True)})
    terms: dict[Name, OwnTerm] = Field({}, description="Terms of your own, by name.")
    rules: tuple[Rule, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    tiers: tuple[ApprovalTier, ...] = Field((), description="Who decides on smaller deals. The first that fits counts.")
    text: SkipJsonSchema[str] = ""
    warnings: SkipJsonSchema[tuple[Text, ...]] = Field((), exclude=True)

    @cached_property
    def deciding_facts(self) -> tuple[str, ...]:
        """Those on which some rule's positions turn."""
        return tuple(dict.fromkeys(name for rule in self.rules for variant in rule.instead for name in variant.when))

    @cached_property
    def side_fact(self) -> str | None:
        """The fact that says whether we disclose or receive, in a playbook for NDAs."""
        return next((name for name, fact in self.deal.items() if fact.from_paper == "our_side"), None)

    def under(self, facts: Mapping[str, Value]) -> "Playbook":
        """With each rule's positions for this deal."""
        return _under(self, tuple(map(facts.get, self.deciding_facts))) if self.deciding_facts else self

    def changed(self, **changes: Any) -> "Playbook":
        """A copy that has forgotten what was worked out from the old values."""
        return self.model_construct(**{name: getattr(self, name) for name in Playbook.model_fields} | changes)

    def in_both(self, key: Literal["name", "description"]) -> Text:
        written = getattr(self, key) or ""
        return Text(getattr(self.en, key, None) or written, getattr(self.es, key, None) or written)

    @property
    def defaults(self) -> dict[str, Value]:
        """The deal facts that are assumed unless someone gives them."""
        return {name: fact.default for name, fact in self.deal.items() if fact.default is not None}

    @property
    def roles(self) -> tuple[str, ...]:
        """Everyone to whom something can be routed."""
        routed: list[Routed] = [self, *self.rules, *self.triggers]
        roles = {self.default_approver, *(item.overdue_to for item in routed if item.overdue_to)}
        roles.update(*(extra.approver for item in routed for extra in item.also))
        roles.update(*(trigger.escalate_to for trigger in self.triggers))
        roles.update(*(tier.approver for tier in self.tiers))
        for rule in self.rules:
            roles.update(rule.approver, *rule.approver_for.values())
        return tuple(sorted(roles))

    @cached_property
    def _rules_by_id(self) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.rules}

    def rule(self, id: str) -> Rule:
        return self._rules_by_id[id]

    def term(self, rule: Rule) -> Term:
        if rule.term is None:
            return Term(f"plain:{rule.id}", "boolean", rule.in_both("title"), Text.verbatim(rule.require or ""))
        own = self.terms.get(rule.term)
        return own.as_term(rule.term) if own else reader.catalogue()[rule.term]

    def route(self, item: Rule | Trigger, status: str, facts: Mapping[str, Value]) -> Route:
        """Nobody is skipped by omission: an unsettled condition brings in an extra approver, and no tier."""
        known, usual = {**self.defaults, **facts}, self._usual(item, status)
        tier = next((one for one in self.tiers if one.covers(status) and holds(one.when, known)), None)
        extras = (extra for extra in self._extras(item, status) if holds(extra.when, known) is not False)
        approvers = [*(tier.reroute(usual) if tier else usual), *(role for extra in extras for role in extra.approver)]
        due = item.due or self.due
        return Route(
            tuple(dict.fromkeys(approvers)), parse_hours(due) if due else None, item.overdue_to or self.overdue_to
        )

    def routing_facts(self, item: Rule | Trigger, status: str, facts: Mapping[str, Value]) -> list[str]:
        """The facts on which it turns who decides."""
        usual = self._usual(item, status)
        tiers = [tier for tier in self.tiers if tier.covers(status) and tier.reroute(usual) != list(usual)]
        names = [name for extra in self._extras(item, status) for name in extra.when]
        return list(dict.fromkeys([*names, *(name for tier in tiers for name in unknown(tier.when, facts))]))

    def _usual(self, item: Rule | Trigger, status: str) -> tuple[str, ...]:
        if isinstance(item, Trigger):
            return item.escalate_to or (self.default_approver,)
        usual = next((roles for tier, roles in item.approver_for.items() if tier == status), item.approver)
        return usual or (self.default_approver,)

    def _extras(self, item: Rule | Trigger, status: str) -> list[ExtraApprover]:
        return [extra for extra in (*item.also, *self.also) if not extra.statuses or status in extra.statuses]


@remembered
def _under(playbook: Playbook, values: tuple[Value | None, ...]) -> Playbook:
    facts = {name: value for name, value in zip(playbook.deciding_facts, values, strict=True) if value is not None}
    rules = (next((rule.as_in(one) for one in rule.instead if holds(one.when, facts)), rule) for rule in playbook.rules)
    return playbook.changed(rules=tuple(rules))


def json_schema() -> dict[str, Any]:
    """The schema of a file for editors. A file that extends another may give only what it changes."""
    schema = Playbook.model_json_schema()
    for name in ("Rule", "Trigger"):
        schema["$defs"][name]["required"] = ["id"]
        schema["$defs"][name]["properties"]["remove"] = {"type": "boolean", "description": "Drops an inherited entry."}
        schema["$defs"][name]["properties"]["replace"] = {"type": "boolean", "description": "Inherits nothing from it."}
    for name in ("Fact", "OwnTerm"):
        del schema["$defs"][name]["required"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
