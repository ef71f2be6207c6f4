"""Reads a later round against what our redline asked for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from counsel.agent.records import Asked, Finding
from counsel.agent.state import Redline, State
from counsel.language import fold

Response = Literal["accepted", "countered", "ignored"]


@dataclass(frozen=True, slots=True)
class Reply:
    """`finding` is the rule, judged on the paper that came back."""

    asked: Asked
    response: Response
    finding: Finding


def replies(state: State, round: int) -> list[Reply]:
    """A round that only brings another document, such as a late annex, is no reply to an ask."""
    redline = next((one for one in reversed(state.redlines) if one.round < round and _has_left(one, state)), None)
    if redline is None:
        return []
    findings = state.current_findings() if round == state.round else state.rounds[round]
    files = [one for one in state.files.values() if one.added.round == round]
    kinds = {one.read.kind for one in files if one.read and one.status in ("applicable", "superseded", "duplicate")}
    names = {one.name for one in files}
    rewritten = [change.after for one in state.comparisons.values() if one.new in names for change in one.changes]
    found = (
        Reply(asked, _response(asked, redline, finding, rewritten), finding)
        for asked in redline.issued.asks
        if (finding := findings.get(asked.rule)) and asked.rule in redline.findings
    )
    return [one for one in found if one.response != "ignored" or kinds & {"amendment", *one.asked.kinds}]


def latest_replies(state: State) -> dict[str, Reply]:
    return {one.asked.rule: one for round in range(2, state.round + 1) for one in replies(state, round)}


def was_refused(state: State, rule: str) -> bool:
    """Whether any round so far has failed to give what we asked."""
    rounds = (replies(state, round) for round in range(2, state.round + 1))
    return any(one.asked.rule == rule and one.response != "accepted" for round in rounds for one in round)


def is_won(reply: Reply, finding: Finding) -> bool:
    """The vendor took our words, and they still stand. A person's own words may not pass the playbook."""
    return reply.response == "accepted" and _quotes(reply.finding) == _quotes(finding)


def _has_left(redline: Redline, state: State) -> bool:
    letter = redline.issued.letter
    return letter is None or (letter.key in state.deliveries and state.deliveries[letter.key].result != "failed")


def _response(asked: Asked, redline: Redline, now: Finding, rewritten: list[str]) -> Response:
    before = redline.findings[asked.rule]
    if now.passes and (now.status in ("preferred", "not_applicable") or asked.expected != "preferred"):
        return "accepted"
    theirs, ours = _run_together([*_quotes(now), *rewritten]), [one.after for one in asked.words if one.after]
    if now.status == asked.expected and ours and all(_run_together([one]) in theirs for one in ours):
        return "accepted"
    # Another of our asks may have changed the same sentence. Only words of their own make a counter-offer.
    proposed = [one.after for ask in redline.issued.asks for one in ask.words]
    known = set(_run_together([*_quotes(before), *proposed]).split())
    is_same = (now.status, now.says) == (before.status, before.says)
    return "ignored" if is_same and known.issuperset(_run_together(_quotes(now)[:1]).split()) else "countered"


def _quotes(finding: Finding) -> list[str]:
    return [one.quote for one in finding.reading.evidence]


def _run_together(texts: Iterable[str]) -> str:
    return " ".join(re.findall(r"\w+", fold(" ".join(texts))))
