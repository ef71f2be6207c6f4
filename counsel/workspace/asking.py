"""Answers a person's question about a review's paper, and puts both on the record."""

from dataclasses import replace

from counsel import terms
from counsel.agent import advising, gaps, matters
from counsel.agent.events import Questioned
from counsel.agent.records import Finding, Person
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Evidence
from counsel.errors import CounselError
from counsel.language import Text, join, say
from counsel.language.phrases import place
from counsel.questions import Bearing, bearing_on, language_of

_LONGEST = 500
_QUOTES, _SHOWN_TO_A_MODEL = 3, 8
_ON_THE_SUBJECT, _NEAR_IT = 0.35, 0.15  # how like a term's questions this one must be: alone, or with the same quote
_MOST_RULES = 2
_LIKELY = 0.3


class NothingToAsk(CounselError):
    """The review has no paper that gives evidence, or none yet."""


def ask(question: str, tools: Tools, by: Person, *, with_model: bool = True) -> Questioned:
    state, question = tools.state, tidy(question)
    if not state.is_current(state.validity):
        raise NothingToAsk(say("answers.not_read", id=state.id))
    if not tools.dossier.papers:
        raise NothingToAsk(say("answers.no_paper", id=state.id))
    bearing = bearing_on(question, tools.dossier, _SHOWN_TO_A_MODEL)
    findings, quotes = _covering(bearing, state), bearing.quotes[:_QUOTES]
    answers = bearing.answers or any(one.reading.state == "stated" for one in findings)
    # What the answer says of a finding must have its quote too.
    grounds = (ground for one in findings for ground in one.reading.evidence[:1])
    quotes += tuple(dict.fromkeys(one for one in grounds if not any(_overlap(one, quote) for quote in quotes)))
    lead = say("answers.nothing")
    if quotes and answers:
        where = place(quotes[0].file, quotes[0].clause, quotes[0].page)
        lead = say("answers.found" if bearing.confidence >= _LIKELY else "answers.perhaps", where=where)
    rules, confidence = tuple(one.rule for one in findings), round(bearing.confidence, 2)
    asked = Questioned(question, lead, answers, quotes, rules, None, by, tools.clock(), confidence)
    # Text that addresses a reviewer goes to no model until a person has released it.
    if with_model and state.model and not matters.hazards(matters.docket(state)):
        asked = _by_model(asked, bearing, tools, state.model)
    caveat = [] if gaps.is_whole(state) else [say("answers.partial")]
    asked = replace(asked, answer=join([asked.answer, *(_verdict(one, state) for one in findings), *caveat]))
    tools.journal.commit(asked)
    return asked


def tidy(question: str) -> str:
    if len(question) > _LONGEST:
        raise CounselError(say("answers.too_long", count=_LONGEST))
    if not any(map(str.isalpha, question)):
        raise CounselError(say("answers.empty"))
    return " ".join("".join(letter if letter.isprintable() else " " for letter in question).split())


def _covering(bearing: Bearing, state: State) -> list[Finding]:
    """The findings on the question's subject, and those that rest on the very words that answer it."""
    likeness = {subject.name: subject.likeness for subject in bearing.subjects}
    best = max(likeness.values(), default=0)

    def covers(finding: Finding) -> bool:
        own = likeness.get(finding.term, 0)
        is_same = any(map(_overlap, finding.reading.evidence[:1], bearing.quotes))
        is_learned = finding.term in terms.specs()
        return own >= max(_ON_THE_SUBJECT, 0.85 * best) or (
            is_same and bearing.answers and (own >= _NEAR_IT or not is_learned)
        )

    found = [one for one in state.current_findings().values() if one.status != "not_applicable" and covers(one)]
    return sorted(found, key=lambda one: -likeness.get(one.term, 0))[:_MOST_RULES]


def _overlap(one: Evidence, other: Evidence) -> bool:
    return one.file == other.file and one.start < other.end and other.start < one.end


def _verdict(finding: Finding, state: State) -> Text:
    if finding in matters.held_back(state):
        return say("answers.held", title=finding.title)
    if finding.passes:
        question = state.playbook.term(state.playbook.rule(finding.rule)).question
        return say(
            f"answers.{'silent' if finding.status == 'absent' else 'passes'}",
            question=question,
            says=finding.says,
            title=finding.title,
        )
    return say("answers.fails", sentence=advising.sentence(finding, state), title=finding.title)


def _by_model(offline: Questioned, bearing: Bearing, tools: Tools, model: str) -> Questioned:
    from counsel import llm

    written = llm.answer(offline.question, language_of(offline.question), bearing.quotes, tools, model)
    if written.failure:
        return replace(offline, answer=join([say("answers.without_model", cause=written.failure), offline.answer]))
    if not written.claims:
        return replace(offline, answer=say("answers.model_found_nothing"), answers=False, model=model)
    evidence = tuple(dict.fromkeys(quote for _, quote in written.claims))
    answer = " ".join(f"{statement} [{evidence.index(quote) + 1}]" for statement, quote in written.claims)
    return replace(offline, answer=Text.verbatim(answer), answers=True, evidence=evidence, model=model)
