"""Checks a model's proposal against its own quote, and lists the reasons not to rely on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from counsel import terms
from counsel.agent.judging import locate
from counsel.analysis import Figure, Passage
from counsel.dossier import Evidence
from counsel.errors import CounselError
from counsel.language import quantities, say
from counsel.llm.calls import ProposeFinding
from counsel.llm.meaning import Question, says
from counsel.llm.quoting import Quote, Unsupported, find_quote, sentences_of
from counsel.playbook import parse_value
from counsel.terms.model import Reading

Passes = Callable[[Reading], bool]

FIRM = ("taken_back", "unclear")  # the doubts that hold against any model
_RIVALS = 8


@dataclass(frozen=True)
class Grounded:
    """A reading that its quote supports. `doubt` names the first reason why it cannot stand without a person."""

    reading: Reading
    doubt: str | None


def ground(
    proposal: ProposeFinding, question: Question, embedded: Reading, passes: Passes, *, is_trusted: bool = False
) -> Grounded:
    """Raises `Unsupported`. What code can only guess at is held against no model that `is_trusted`."""
    quote = find_quote(proposal.quote, question.dossier)
    try:
        claimed = parse_value(question.term, proposal.value)
    except CounselError as error:
        raise Unsupported(error.text) from error
    reading, sentence, doubt = _support(claimed, quote, question, may_contradict=is_trusted or not passes(claimed))
    source = sentence if question.is_addressed_by(sentence) else _leading_to(quote.evidence, proposal.via, question)
    evidence = (quote.evidence, question.dossier.cite(source)) if source not in (None, sentence) else (quote.evidence,)
    reading = replace(reading, evidence=evidence, reader="model")
    doubts = [None if source else "off_topic", doubt]
    source = source or sentence
    doubts += ["other_party" if question.binds_another_party(source) else None]
    if passes(reading):
        doubts += [None if question.is_plainly_addressed_by(source) else "loosely"]
        doubts += ["other_party" if reading.value is True and question.leaves_us_out(source) else None]
        doubts += _against_passing(reading, (*quote.sentences, source), question)
        doubts += ["rival" for rival in _rivals(source, question, embedded) if _may_fail(rival, question, passes)]
        doubts += ["rival" for one in quote.sentences if _has_failing_figure(one, question, passes)]
        said = terms.considered(question.term, question.dossier).said
        is_taken_back = terms.objection(question.term, terms.Answer(reading, said=said), question.dossier, passes)
        doubts += ["taken_back" if is_taken_back else None]
    figures = question.figures(sentence) if terms.spec_of(question.term).has_figure else ()
    doubts += ["unclear" for one in figures if one.is_doubtful and one.value == reading.value]
    return Grounded(reading, next((one for one in doubts if one and (one in FIRM or not is_trusted)), None))


def _support(
    claimed: Reading, quote: Quote, question: Question, *, may_contradict: bool
) -> tuple[Reading, Passage, str | None]:
    """The reading as the paper has it, the sentence that gives it, and any doubt that they leave.

    If it `may_contradict` the grammar, it is not refused for that: the analysis may be the one that erred.
    """
    sentences = sorted(quote.sentences, key=lambda sentence: -question.likeness(sentence))
    if question.term.type == "choice":
        return claimed, sentences[0], "unchecked"
    if question.term.type == "boolean":
        if (answer := question.answer_in(sentences[0])) not in (claimed.value, None) and not may_contradict:
            raise Unsupported(say("llm.unsupported.negation"))
        return claimed, sentences[0], None if answer == claimed.value else "both_ways"
    for sentence in sentences:
        if claimed.unlimited and says("unlimited", sentence):
            return claimed, sentence, "unchecked"
        for figure in question.figures(sentence):
            if figure.value == claimed.value and figure.currency == claimed.currency:
                is_unsure = figure.is_doubtful or question.is_denied(figure, sentence)
                return _reading(figure), sentence, "qualified" if is_unsure else None
    raise Unsupported(say("llm.unsupported.figure"))


def _leading_to(evidence: Evidence, via: str, question: Question) -> Passage | None:
    """The sentence on the subject whose defined term or cross-reference, `via`, points at the quote."""
    dossier = question.dossier
    for mention in locate(via, dossier):
        if source := next(filter(question.is_addressed_by, sentences_of(mention, dossier)), None):
            paper = dossier.analyses[source.analysis]
            target = dossier.define(via, paper) or dossier.follow(via, paper)
            if target and target.file == evidence.file and target.start < evidence.end and evidence.start < target.end:
                return source
    return None


def _against_passing(reading: Reading, sentences: tuple[Passage, ...], question: Question) -> Iterator[str]:
    for sentence in sentences:
        if says("qualifier", sentence) or (sentence.following and says("afterthought", sentence.following)):
            yield "qualified"
        is_a_duty = question.is_about_vendor and reading.value is not False and question.answer_in(sentence)
        if is_a_duty and question.is_optional(sentence):
            yield "qualified"
    if question.term.type == "boolean":
        quoted = {number.amount for one in sentences for number in quantities.numbers(one.folded, one.language)}
        asked = {number.amount for number in quantities.numbers(question.asked.folded, question.asked.language)}
        if question.term.name.startswith("plain:") and not asked <= quoted:
            yield "unchecked"


def _rivals(source: Passage, question: Question, embedded: Reading) -> Iterator[Passage]:
    """Other sentences on the subject. A model that picks the kindest of several must not decide the rule."""
    for evidence in terms.passages(question.term, question.dossier, _RIVALS):
        for sentence in sentences_of(evidence, question.dossier):
            is_close = evidence in embedded.evidence or question.likeness(sentence) >= question.likeness(source)
            is_relevant = question.is_addressed_by(sentence) and not question.binds_another_party(sentence)
            if sentence is not source and is_close and is_relevant:
                yield sentence


def _may_fail(sentence: Passage, question: Question, passes: Passes) -> bool:
    if question.term.type != "boolean":
        return _has_failing_figure(sentence, question, passes)
    answer = question.answer_in(sentence)
    return answer is None or not passes(Reading("stated", answer))


def _has_failing_figure(sentence: Passage, question: Question, passes: Passes) -> bool:
    has_figures = question.term.type not in ("boolean", "choice")
    return has_figures and not all(passes(_reading(figure)) for figure in question.figures(sentence))


def _reading(figure: Figure) -> Reading:
    return Reading("stated", figure.value, business_days=figure.business_days, currency=figure.currency)
