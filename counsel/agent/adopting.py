"""Moving a review to another playbook, and telling beforehand what that would change."""

from dataclasses import dataclass, replace
from datetime import datetime

from counsel.agent import folding, judging
from counsel.agent.chain import canonical, sha256
from counsel.agent.events import PlaybookChanged
from counsel.agent.records import Finding, Person
from counsel.agent.state import Pace, State
from counsel.dossier import Dossier
from counsel.language import join, listed, say
from counsel.playbook import Playbook, Rule, unknown

# What decides a finding. A rule's words and its approvers do not: a new approver is simply asked in turn.
_JUDGED = {"term", "require", "when", "preferred", "fallback", "walk_away", "prohibited", "if_absent"}


@dataclass(frozen=True, slots=True)
class Effect:
    """A rule's finding under the present playbook and under another. `None` where one has no such rule."""

    before: Finding | None
    after: Finding | None


def digest_of(playbook: Playbook) -> str:
    return sha256(canonical(playbook.model_dump(mode="json")).encode())


def move(state: State, playbook: Playbook, by: Person, at: datetime) -> PlaybookChanged:
    changed = changed_rules(state.adopted.playbook, playbook)
    account = [say("agent.news.moved", by=by.name, name=playbook.in_both("name"), version=playbook.version)]
    rejected = [one.request for one in state.tickets.values() if one.state == "rejected"]
    if undone := [one.title for one in rejected if one.topic == "finding" and one.subject in changed]:
        account.append(say("agent.news.moved_past", matters=listed(undone)))
    return PlaybookChanged(playbook, digest_of(playbook), tuple(changed), join(account), by, at)


def changed_rules(old: Playbook, new: Playbook) -> list[str]:
    """With those that only one of the two has."""
    before, after = ({rule.id: _substance(rule, book) for rule in book.rules} for book in (old, new))
    return [rule for rule in {**before, **after} if before.get(rule) != after.get(rule)]


def effects(state: State, playbook: Playbook, dossier: Dossier) -> list[Effect]:
    """The findings that would be judged otherwise under another playbook. Nothing is stored."""
    moved = replace(state, moves=list(state.moves), gaps={}, news=[], pace=Pace(), docketed={})
    folding.apply(move(state, playbook, state.opened.by, state.opened.at), moved)
    if state.side and state.side.fact in playbook.deal:
        folding.apply(state.side, moved)
    rules = {rule.id: rule for rule in moved.playbook.rules if not unknown(rule.when, moved.facts)}
    found = (
        Effect(state.finding(rule), judging.assess(rules[rule], moved, dossier) if rule in rules else None)
        for rule in moved.moves[-1].changed
    )
    return [one for one in found if _differ(one.before, one.after)]


def _differ(before: Finding | None, after: Finding | None) -> bool:
    """A rule that comes or goes matters only where it does not pass."""
    if before and after:
        return (before.status, before.passes) != (after.status, after.passes)
    return any(one and not one.passes for one in (before, after))


def _substance(rule: Rule, playbook: Playbook) -> object:
    own = playbook.terms.get(rule.term or "")
    variants = [variant.model_dump(include=_JUDGED) for variant in rule.instead]
    return rule.model_dump(include=_JUDGED), variants, own and own.as_term(rule.term or "")
