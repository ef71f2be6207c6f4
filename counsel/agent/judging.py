"""Makes a finding from a reading, and binds it to the words that were judged."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from counsel import terms
from counsel.agent.chain import digest
from counsel.agent.events import Corrected
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.dossier import Dossier
from counsel.dossier.model import Evidence, Kind, Reference
from counsel.language import Text, fold, say
from counsel.language.phrases import place, the_kind
from counsel.playbook import FindingStatus, Rule, Trigger, challenged, first_reading, holds, judge, passes, positions
from counsel.terms import specs
from counsel.terms.model import Reading, Term


def assess(rule: Rule, state: State, dossier: Dossier) -> Finding:
    """The embedded reader's finding, challenged, or a person's correction of it while that still fits the paper."""
    if reason := _why_inapplicable(rule, state, dossier):
        return finding_from(rule, reason, state, dossier, "not_applicable")
    found = as_read(rule, state, dossier)
    corrections = state.corrections.get(rule.id)
    if corrections and (corrected := _still_corrected(corrections[-1], found, dossier)):
        return finding_from(rule, corrected, state, dossier)
    return found


def at_first_sight(rule: Rule, state: State, dossier: Dossier) -> Finding:
    """As `assess`, but a pass of the reader's is not challenged yet, and so does not stand yet."""
    if rule.id in state.corrections or _why_inapplicable(rule, state, dossier):
        return assess(rule, state, dossier)
    term = state.playbook.term(rule)
    answer = terms.considered(term, dossier, state.facts)
    finding = _with_confidence(finding_from(rule, first_reading(rule, term, answer), state, dossier), answer)
    if not finding.passes:
        return finding
    reading = replace(finding.reading, note=say("agent.finding.unchallenged"))
    return replace(finding, passes=False, reading=reading, challenge="due")


def as_read(rule: Rule, state: State, dossier: Dossier) -> Finding:
    term = state.playbook.term(rule)
    answer = terms.considered(term, dossier, state.facts)
    return _with_confidence(finding_from(rule, challenged(rule, term, answer, dossier), state, dossier), answer)


def _with_confidence(finding: Finding, answer: terms.Answer) -> Finding:
    same = [odds for odds, one in answer.odds if (one.state, one.value) == ("stated", finding.reading.value)]
    return replace(finding, confidence=round(max(same), 2)) if same and finding.reading.state == "stated" else finding


def left_to_other_paper(state: State, dossier: Dossier) -> list[Reference]:
    """The order form and each schedule that is not here, where a rule has no answer without it."""
    found: dict[tuple[str, str | None], Reference] = {}
    for rule in (rule for rule in state.playbook.rules if rule.term):
        term = state.playbook.term(rule)
        reading = challenged(rule, term, terms.considered(term, dossier, state.facts), dossier)
        is_open = reading.state == "undetermined" or (reading.state == "stated" and reading.value is None)
        for reference in filter(None, map(dossier.leaves_to, reading.evidence[:1] if is_open else ())):
            # A schedule that is a DPA, an SLA or a security annex is missed as such.
            if not (reference.name and dossier.names_an_annex(reference.evidence)):
                first = found.get((reference.kind, reference.name), reference)
                found[reference.kind, reference.name] = replace(first, rules=(*first.rules, rule.id))
    return list(found.values())


def _why_inapplicable(rule: Rule, state: State, dossier: Dossier) -> Reading | None:
    """The deal's facts switch the rule off, or the point does not arise: no renewal, and so no notice of one."""
    if holds(rule.when, state.facts) is False:
        return Reading("absent", note=say("agent.finding.not_applicable"))
    spec = specs().get(rule.term or "")
    if not (spec and spec.follows) or any(state.playbook.rule(one).term == spec.follows for one in state.corrections):
        return None
    term = specs()[spec.follows].term
    first = terms.considered(term, dossier, state.facts)
    is_denied = first.reading.state == "stated" and first.reading.value is False
    if not is_denied or _is_no_promise(first.reading, dossier):
        return None
    moot = Reading("absent", evidence=first.reading.evidence[:1], note=say("agent.finding.moot", term=term.title))
    return None if terms.objection(term, first, dossier, lambda reading: reading.value is False) else moot


def finding_from(
    rule: Rule, reading: Reading, state: State, dossier: Dossier, status: FindingStatus | None = None
) -> Finding:
    term = state.playbook.term(rule)
    status = status or judge(rule, term, reading)
    if passes(rule, status) and reading.reader != "person" and _is_no_promise(reading, dossier):
        status, reading = (
            "undetermined",
            Reading("undetermined", evidence=reading.evidence, note=say("agent.finding.no_promise")),
        )
    stated = reading.state == "stated"
    home = _home_of(term, state) if status == "absent" and passes(rule, status) else ()
    unseen = _unseen_home(home, state, dossier) if reading.reader != "person" else None
    return Finding(
        rule=rule.id,
        term=term.name,
        status=status,
        passes=passes(rule, status) and not unseen,
        severity=rule.severity,
        title=title_of(rule, state),
        says=terms.describe(term, reading) if stated else say(f"common.status.{status}"),
        positions=tuple(positions(rule, term).items()),
        reading=replace(reading, note=unseen) if unseen else reading,
        binding=digest(
            state.edition_of(rule.id), rule.id, status, reading.value, wording_of(reading.evidence, dossier)
        ),
        home=home,
    )


def _home_of(term: Term, state: State) -> tuple[str, ...]:
    """The likeliest first. A lawyer's own term could be anywhere."""
    spec = None if term.name in state.playbook.terms else specs().get(term.name)
    return spec.home if spec and spec.home else get_args(Kind)


def _unseen_home(home: tuple[str, ...], state: State, dossier: Dossier) -> Text | None:
    """The paper counts on the very annex where the clause belongs, and the playbook says nothing of that annex.

    No gap is then recorded for it, so nothing else would keep this silence from passing.
    """
    if not home or home[0] == "master" or home[0] in state.playbook.documents:
        return None
    reference = next((one for one in dossier.references() if one.kind == home[0]), None)
    if reference is None or dossier.holds(reference.kind):
        return None
    where = place(reference.evidence.file, reference.evidence.clause, reference.evidence.page)
    return say("agent.finding.unseen", the_kind=the_kind(reference.kind), where=where)


def _is_no_promise(reading: Reading, dossier: Dossier) -> bool:
    """What a brochure or a covering mail says may count against a vendor, but never for it."""
    return reading.state == "stated" and not any(dossier.paper(one.file).contractual for one in reading.evidence[:1])


def title_of(item: Rule | Trigger, state: State) -> Text:
    if item.title:
        return item.in_both("title")
    if isinstance(item, Rule) and item.term:
        return state.playbook.term(item).title
    return Text.verbatim(item.id.replace("_", " ").capitalize())


def wording_of(evidence: Iterable[Evidence], dossier: Dossier) -> str:
    """A digest of the whole clauses around some quotes. Numbering, case, spacing and file names are left out."""
    clauses = set()
    for item in evidence:
        document = dossier.paper(item.file).document
        first = document.sentence_index(item.start)
        last = document.sentence_index(max(item.start, item.end - 1))
        sentences = document.sentences
        while first > 0 and sentences[first - 1].clause == sentences[first].clause:
            first -= 1
        while last + 1 < len(sentences) and sentences[last + 1].clause == sentences[last].clause:
            last += 1
        words = "".join(document.text[sentence.start : sentence.end] for sentence in sentences[first : last + 1])
        clauses.add("".join(fold(words).split()))
    return digest(sorted(clauses))


def _still_corrected(correction: Corrected, embedded: Finding, dossier: Dossier) -> Reading | None:
    """A correction lapses when its clause changes, or when the reader now sees something other than it did."""
    if embedded.binding != correction.embedded:
        return None
    if correction.reading.state == "absent":
        return correction.reading
    for quoted in correction.reading.evidence:
        for evidence in locate(quoted.quote, dossier):
            if wording_of([evidence], dossier) == correction.passage:
                return replace(correction.reading, evidence=(evidence,))
    return None


def locate(words: str, dossier: Dossier) -> list[Evidence]:
    """Every place where the dossier has these words, whatever their case and spacing, as whole sentences."""
    pattern = re.compile(r"\s+".join(map(re.escape, fold(words).split())))
    found = (paper.cite(*match.span()) for paper in dossier.papers for match in pattern.finditer(paper.document.folded))
    return list(dict.fromkeys(found)) if words.strip() else []
