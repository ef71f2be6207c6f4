"""The schema of what a playbook checks: rules and triggers, and who decides on them."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field

from counsel.language import LANGUAGES, Language, Text
from counsel.playbook.fields import (
    Condition,
    Deviation,
    Deviations,
    FindingStatus,
    Model,
    Name,
    Phrase,
    Phrases,
    Position,
    Severity,
    Tier,
    WrittenPosition,
)

_TO_THE_VENDOR = ("wording", "fallback_wording", "comment")


class Words(Model):
    """What an entry says to people, in one language."""

    title: str | None = None
    question: str | None = None
    stake: str | None = None
    note: str | None = None
    wording: str | None = None
    fallback_wording: str | None = None
    comment: str | None = None


class Worded(Model):
    """Loading copies an entry's own words into the block for the playbook's language."""

    en: Words | None = Field(None, description="The same words in English.")
    es: Words | None = Field(None, description="The same words in Spanish.")

    def words_in(self, language: Language) -> Words:
        return (self.es if language == "es" else self.en) or Words()

    def in_both(self, key: Literal["title", "question", "stake", "note"]) -> Text:
        """The words under `key` in each language, and as they were written where there is no translation."""
        written = getattr(self, key) or ""
        return Text(getattr(self.en, key, None) or written, getattr(self.es, key, None) or written)


class ExtraApprover(Model):
    """Someone who also decides, after the usual approvers, on some deals or some findings."""

    approver: Annotated[Phrases, Field(min_length=1)]
    when: Condition = Field({}, description="The deals on which they decide.")
    statuses: Deviations = Field((), alias="for", description="The findings on which they decide; all by default.")


class ApprovalTier(Model):
    """On some deals, one role decides in place of others. It changes no finding, and never a safety stop."""

    when: Annotated[Condition, Field(min_length=1, description="The deals that belong to the tier.")]
    approver: Annotated[Phrases, Field(min_length=1)]
    instead_of: Phrases = Field((), description="The roles that it replaces; all by default.")
    statuses: Deviations = Field((), alias="for", description="The findings that it covers; all by default.")

    def covers(self, status: str) -> bool:
        return status != "prohibited" and (not self.statuses or status in self.statuses)

    def reroute(self, roles: Sequence[str]) -> list[str]:
        replaced = (self.approver if role in (self.instead_of or roles) else (role,) for role in roles)
        return list(dict.fromkeys(role for some in replaced for role in some))


class Routed(Model):
    also: tuple[ExtraApprover, ...] = ()
    due: Phrase | None = Field(None, description="How long each approver has, such as `3 days`.")
    overdue_to: Phrase | None = Field(None, description="The role to which an overdue decision passes.")


class RuleTest(Model):
    """A clause and the status that the rule should give it."""

    clause: Phrase
    expect: FindingStatus


class Variant(Worded):
    """A rule's positions on some deals. They replace all of its own, with its wording and comment."""

    when: Annotated[Condition, Field(min_length=1, description="The deals on which these hold.")]
    preferred: WrittenPosition | None = None
    fallback: WrittenPosition | None = None
    walk_away: WrittenPosition | None = None
    prohibited: WrittenPosition | None = None
    if_absent: Literal["escalate", "accept"] = "escalate"
    severity: Severity | None = None
    stake: str | None = None
    wording: str | None = None
    fallback_wording: str | None = None
    comment: str | None = None


class Rule(Worded, Routed):
    """Our positions on one term, or one requirement in plain language."""

    id: Name
    title: str = ""
    term: Name | None = Field(None, description="A built-in term, or one defined under `terms`.")
    require: Phrase | None = Field(None, description="A requirement in plain language, in place of a term.")
    when: Condition = Field({}, description="The deals to which the rule applies.")
    preferred: WrittenPosition | None = None
    fallback: WrittenPosition | None = None
    walk_away: WrittenPosition | None = None
    prohibited: WrittenPosition | None = Field(None, description="Stops the review with `do not sign`.")
    if_absent: Literal["escalate", "accept"] = "escalate"
    severity: Severity = "medium"
    approver: Phrases = Field((), description="A role, or several who decide in turn.")
    approver_for: dict[Deviation, Phrases] = Field({}, description="Who decides instead, by the finding's status.")
    stake: str | None = Field(None, description="What is at stake, in one sentence, for the approver.")
    note: str | None = Field(None, description="Internal advice. Never shown to the vendor.")
    wording: str | None = Field(None, description="The contract sentence to propose to the vendor.")
    fallback_wording: str | None = Field(
        None, description="The sentence to propose if you offer the fallback. A mere change of figure needs none."
    )
    comment: str | None = Field(None, description="The reason shown to the vendor beside the wording.")
    instead: tuple[Variant, ...] = Field((), description="Other positions for some deals. The first that fits counts.")
    tests: tuple[RuleTest, ...] = ()

    def as_in(self, variant: Variant) -> "Rule":
        changes = {key: getattr(variant, key) for key in (*get_args(Tier), "if_absent", *_TO_THE_VENDOR)}
        changes |= {key: given for key in ("severity", "stake") if (given := getattr(variant, key))}
        for language in LANGUAGES:
            words = {
                key: getattr(variant.words_in(language), key) for key in (*_TO_THE_VENDOR, *changes.keys() & {"stake"})
            }
            changes[language] = self.words_in(language).model_copy(update=words)
        return self.model_copy(update=changes)

    @property
    def tiers(self) -> dict[Tier, Position]:
        """The positions that the rule takes, best first."""
        return {tier: position for tier in get_args(Tier) if (position := getattr(self, tier))}

    def wording_in(self, language: Language) -> str | None:
        return self.words_in(language).wording

    def comment_in(self, language: Language) -> str | None:
        return self.words_in(language).comment


class Trigger(Worded, Routed):
    """A matter that goes to a specialist whenever the paper mentions it."""

    id: Name
    title: str = ""
    mentions: Annotated[Phrases, Field(min_length=1, description="Words or phrases, in any language.")]
    when: Condition = Field({}, description="The deals on which the trigger is watched.")
    ask: Name | None = Field(None, description="A yes-or-no deal fact. The matter is escalated only on a yes.")
    escalate_to: Phrases = ()
    stake: str | None = None
