"""Reads a term that a lawyer defined with a question, a type, and key phrases or example sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from counsel.dossier import Dossier
from counsel.language import Language, fold, quantities, say
from counsel.terms.figures import Figure, figures
from counsel.terms.grammar import actor, is_negated
from counsel.terms.index import Index, indexes
from counsel.terms.likeness import Gist, Span, cue
from counsel.terms.model import Reading, Term, Value
from counsel.terms.parties import Party
from counsel.terms.passage import Passage
from counsel.terms.settling import settle
from counsel.terms.specs import Spec
from counsel.terms.statements import Statement

# The share of an example's ideas from which a passage is read as saying the same, and from which it is worth showing.
_ALIKE, _SIMILAR = 0.7, 0.5
_BEST_PASSAGES = 3


@dataclass(frozen=True)
class Lead:
    """A passage that may hold the term. `span` is where its key words are; `strength` 0 is a mere resemblance."""

    passage: Passage
    span: Span
    strength: int
    example: str | None


def read_own(term: Term, dossier: Dossier, facts: Mapping[str, Value]) -> Reading:
    spec = Spec(term, group="", figure=term.type, home=())
    leads = sorted((lead for index in indexes(dossier) for lead in _leads(term, index)), key=lambda one: -one.strength)
    if found := [statement for lead in leads if lead.strength for statement in _statements(spec, lead)]:
        return settle(spec, found, dossier, facts)
    if leads:
        evidence = tuple(dict.fromkeys(lead.passage.evidence for lead in leads[:_BEST_PASSAGES]))
        return Reading("undetermined", evidence=evidence, note=say("terms.unread"))
    return Reading("absent", searched=(*term.phrases, *term.examples))


def _leads(term: Term, index: Index) -> Iterator[Lead]:
    language = index.paper.document.language
    phrases = [Gist.of(phrase, language) for phrase in term.phrases]
    examples = {example: Gist.of(example, language) for example in term.examples}
    hits = {at for gist in (*phrases, *examples.values()) for at in gist.positions(index, _SIMILAR)}
    for passage in (index[position] for position in index.with_dependants(hits)):
        text = passage.text
        example = max(examples, key=lambda example: examples[example].share_in(text), default=None)
        shared = examples[example].spans(text) if example else []
        likeness = examples[example].share_in(text) if example else 0
        alike = likeness >= _ALIKE
        if span := next(filter(None, (phrase.together_in(text) for phrase in phrases)), None):
            yield Lead(passage, span, 3 if alike else 2, example)
        elif likeness >= _SIMILAR and (alike or len(shared) > 1):
            yield Lead(passage, (shared[0][0], shared[-1][1]), 2 if alike else 0, example)
        elif any(phrase.together_in(passage.headings) for phrase in phrases):
            yield Lead(passage, (0, len(text)), 0 if term.type == "boolean" else 1, example)


def _statements(spec: Spec, lead: Lead) -> list[Statement]:
    term, passage = spec.term, lead.passage
    if term.type == "boolean":
        answer = _answer(term, lead)
        return [] if answer is None else [Statement(passage, "value", lead.strength, answer)]
    asked = Gist.of(term.question.to(passage.language), passage.language)
    rank = lead.strength + len(asked.spans(passage.text))
    if term.type == "choice":
        return [Statement(passage, "value", rank, choice) for choice in _choices(term, passage)]
    return [
        Statement(passage, "doubt" if figure.is_doubtful else "value", rank, figure.value, figure)
        for figure in _figures(spec, passage)
    ]


def _answer(term: Term, lead: Lead) -> bool | None:
    """Yes if the passage points the same way as the example, or else the question. `None` if it commits to nothing."""
    text, language, names = lead.passage.text, lead.passage.language, lead.passage.index.names
    start = lead.span[0]
    if cue("supposed", language).search(text[:start]) or cue("supposed", language).match(
        text[lead.span[1] :].lstrip('" ')
    ):
        return None
    question = fold(term.question.to(language))
    model = names.rewrite(fold(lead.example)) if lead.example else question
    span = _key_words(term, model, language)
    if lead.example:
        party = _bound(model, span[0], language)
    else:
        party = "vendor" if cue("asks_of_vendor", language).search(question) else None
    if party in ("vendor", "customer") and _bound(text, start, language) not in (party, "both", None):
        return None
    agrees = _is_reversed(text, lead.span, language) == _is_reversed(model, span, language)
    is_hedged = cue("hedge", language).search(text[: lead.span[1]]) and not is_negated(text, start, language)
    return None if agrees and is_hedged and not cue("hedge", language).search(model) else agrees


def _bound(text: str, start: int, language: Language) -> Party | None:
    """Whose duty the key words are. In "Customer Data is stored", the party's name is no subject."""
    return None if text[:start].endswith("CUSTOMER ") else actor(text, start, language)


def _key_words(term: Term, text: str, language: Language) -> Span:
    spans = (Gist.of(phrase, language).together_in(text) for phrase in term.phrases)
    ideas = Gist.of(text, language).spans(text) or [(0, len(text))]
    return next(filter(None, spans), (ideas[0][0], ideas[-1][1]))


def _is_reversed(text: str, span: Span, language: Language) -> bool:
    """Denied or turned round, but not both: "never stored outside the EU" affirms that it is stored there."""
    start, end = span
    denied = is_negated(text, start, language) or is_negated(text, end, language)
    denied = denied or bool(cue("denied_after", language).search(text[end:]))
    return denied != bool(cue("reversal", language).search(text))


def _choices(term: Term, passage: Passage) -> list[str]:
    """Those that the passage names and does not rule out. Synonyms do not count: they may be rival choices."""
    text = passage.text
    named = {choice: Gist.literally(choice, passage.language).together_in(text) for choice in term.choices}
    return [choice for choice, span in named.items() if span and not is_negated(text, span[0], passage.language)]


def _figures(spec: Spec, passage: Passage) -> list[Figure]:
    """Of several figures, those whose part of the sentence is nearest to the question, and then to the cues."""
    term, folded, language = spec.term, passage.folded, passage.language
    found = figures(spec, folded, language)
    if term.type == "number":
        finders = (quantities.durations, quantities.percentages, quantities.money)
        taken = [quantity for finder in finders for quantity in finder(folded, language)]
        found = [
            figure
            for figure in found
            if not any(quantity.start <= figure.start < quantity.end for quantity in taken)
            and not cue("numbering", language).search(folded[: figure.start])
        ]
    asked = Gist.of(term.question.to(language), language)
    cues = Gist.of(" ".join([*term.phrases, *term.examples]), language)
    breaks = [0, *(match.start() for match in cue("break", language).finditer(folded)), len(folded)]

    def weight(figure: Figure) -> tuple[int, int]:
        start, end = max(at for at in breaks if at <= figure.start), min(at for at in breaks if at >= figure.end)
        return len(asked.spans(folded[start:end])), len(cues.spans(folded[start:end]))

    most = max(map(weight, found), default=None)
    return [figure for figure in found if weight(figure) == most]
