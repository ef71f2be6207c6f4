"""Says whether to sign, and what is worst about the paper, in sentences that need no knowledge of Counsel."""

from collections import Counter
from collections.abc import Iterator

from counsel.agent import matters
from counsel.agent.matters import Item
from counsel.agent.records import Advice, Exit, Finding, Point, gravity
from counsel.agent.state import State
from counsel.analysis.cues import cue
from counsel.language import LANGUAGES, Text, fold, join, lexicon, listed, quantities, say
from counsel.language.phrases import role_name, sum_of
from counsel.terms.model import Reading

MOST_POINTS = 5
_NAMED = 3


def advice(exit: Exit, state: State, docket: list[Item]) -> Advice:
    points = tuple(Point(one.rule, sentence(one, state)) for one in failing(state)[:MOST_POINTS])
    hint = [say("agent.advice.is_nda")] if _is_nda_under_other_rules(state) else []
    return Advice(join([*_recommendation(exit, state, docket), *hint]), points)


def _is_nda_under_other_rules(state: State) -> bool:
    title = fold(state.deal.deal.title or "") if state.deal else ""
    is_nda = any(cue("kinds.nda_title", language).search(title) for language in LANGUAGES)
    return is_nda and any(rule.term == "payment_days" for rule in state.playbook.rules)


def failing(state: State) -> list[Finding]:
    """Worst first. What missing paper or a missing answer may yet make acceptable is no point against the vendor."""
    held, current = {finding.rule for finding in matters.held_back(state)}, state.current_findings()
    held |= {rule.id for rule in state.playbook.rules if matters.undecided_variants(rule, state)}
    found = (current[rule.id] for rule in state.playbook.rules if rule.id in current and rule.id not in held)
    return sorted((one for one in found if not one.passes), key=gravity)


def sentence(finding: Finding, state: State) -> Text:
    reading, own = finding.reading, lexicon("messages/points", "en").get(finding.term, {})
    question = state.playbook.term(state.playbook.rule(finding.rule)).question
    words = {"title": finding.title, "says": finding.says, "question": question}
    if finding.challenge or finding.status in ("undetermined", "conflict"):
        return say(f"points.any.{'conflict' if finding.status == 'conflict' else 'undetermined'}", **words)
    answer, amount = _answer(reading), _amount(reading, state) if "worth" in own else None
    if amount and answer in ("figure", "open"):
        return say(f"points.{finding.term}.{'worth' if answer == 'figure' else 'sum'}", sum=amount, **words)
    if answer in own:
        return say(f"points.{finding.term}.{answer}", **words)
    if "figure" in own and reading.value is not None:
        return say(f"points.{finding.term}.figure", **words)
    return say(f"points.any.{'absent' if answer == 'absent' else 'stated'}", **words)


def _answer(reading: Reading) -> str:
    match reading.value:
        case None:
            return "absent" if reading.state == "absent" else "unlimited" if reading.unlimited else "open"
        case bool(yes):
            return "yes" if yes else "no"
        case str(choice):
            return choice
    return "figure" if reading.value else "zero"


def _amount(reading: Reading, state: State) -> Text | None:
    """A cap as money. One that mixes months with a sum, as "the greater of" does, is left in months."""
    quote = " ".join(one.quote for one in reading.evidence[:1])
    sums = {(one.amount, one.currency) for language in LANGUAGES for one in quantities.money(quote, language)}
    if reading.value is None:
        return sum_of(*sums.pop()) if len(sums) == 1 else None
    yearly = state.yearly_value
    if sums or not yearly or not isinstance(reading.value, int | float):
        return None
    return sum_of(round(yearly[0] * reading.value / 12), yearly[1])


def _recommendation(exit: Exit, state: State, docket: list[Item]) -> Iterator[Text]:
    escalated = [item for item in docket if item.matter.topic in ("finding", "trigger", "check")]
    counts = Counter("open" if item.state == "due" else item.state for item in escalated)
    accepted = {
        item.matter.subject for item in escalated if item.matter.topic == "finding" and item.state == "approved"
    }
    walk_aways = [one.title for one in failing(state) if one.status == "walk_away" and one.rule not in accepted]
    named = {"count": len(walk_aways), "terms": join([*walk_aways[:_NAMED], *"…" * bool(walk_aways[_NAMED:])], "; ")}
    roles = listed(dict.fromkeys(role_name(one.role) for one in escalated if one.role and one.state in ("due", "open")))
    if state.marked and state.marked.fate != "open":
        yield say(f"agent.advice.{state.marked.fate}")
        if state.marked.fate == "signed" and exit.outcome != "ready_for_signoff":
            yield say("agent.advice.uncleared", reason=exit.reason)
    elif exit.outcome == "do_not_sign":
        yield from (say("agent.advice.do_not_sign"), exit.reason)
    elif exit.outcome == "incomplete":
        yield from (say("agent.advice.incomplete"), exit.reason)
        if walk_aways:
            yield say("agent.advice.so_far", **named)
    elif exit.outcome == "ready_for_signoff":
        yield say("agent.advice.accepted" if counts["approved"] else "agent.advice.sign", count=counts["approved"])
    elif facts := [name for rule in state.playbook.rules for name in matters.undecided_variants(rule, state)]:
        yield from (say("agent.advice.incomplete"), say("agent.advice.depends", question=state.question_on(facts[0])))
    elif counts["rejected"]:
        yield say("agent.advice.negotiate", count=counts["rejected"])
        if counts["open"]:
            yield say("agent.advice.still_open", count=counts["open"], roles=roles)
    elif walk_aways:
        yield say("agent.advice.walk_away", **named)
        yield say("agent.advice.ask_or_accept", count=counts["open"], roles=roles)
    elif counts["open"]:
        yield say("agent.advice.conditional", count=counts["open"], roles=roles)
    else:
        yield from (say("agent.advice.incomplete"), exit.reason)
