"""Reads a term that a lawyer defined with a question, a type, and key phrases or example sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from counsel.dossier import Dossier
from counsel.language import Language, fold, say
from counsel.terms.custom_figures import figures_asked_for
from counsel.terms.grammar import actor, is_negated
from counsel.terms.index import Index, indexes
from counsel.terms.likeness import Gist, Span, cue, has_cue
from counsel.terms.model import Reading, Term, Value
from counsel.terms.parties import Party
from counsel.terms.passage import Passage
from counsel.terms.patterns import phrase
from counsel.terms.settling import settle
from counsel.terms.specs import Spec
from counsel.terms.statements import Statement

# The share of an example's ideas from which a passage is read as saying the same, and from which it is worth showing.
_ALIKE, _SIMILAR = 0.7, 0.5
_BEST_PASSAGES = 3
_NEARBY = 30
# A question about one of these is answered only by a passage that speaks of it.
_POINTS = ("notice", "ending")
_SIDES: tuple[Party, ...] = ("vendor", "customer")
# How surely a passage is on the point: only similar, under a heading that is, in the key words or alike, or both.
_RESEMBLING, _UNDER_HEADING, _MATCHING, _CONFIRMED = range(4)


@dataclass(frozen=True)
class Lead:
    """A passage that may hold the term. `span` is where its key words are, and `example` the one most like it."""

    passage: Passage
    span: Span
    strength: int
    example: str | None


def read_own(term: Term, dossier: Dossier, facts: Mapping[str, Value]) -> Reading:
    spec = Spec(term, group="", figure=term.type, home=())
    leads = sorted((lead for index in indexes(dossier) for lead in _leads(term, index)), key=lambda one: -one.strength)
    readable = (lead for lead in leads if lead.strength > _RESEMBLING)
    if found := [statement for lead in readable for statement in _statements(spec, lead)]:
        return settle(spec, found, dossier, facts)
    if leads:
        evidence = tuple(dict.fromkeys(lead.passage.evidence for lead in leads[:_BEST_PASSAGES]))
        return Reading("undetermined", evidence=evidence, note=say("terms.unread"))
    return Reading("absent", searched=(*term.phrases, *term.examples))


def _leads(term: Term, index: Index) -> Iterator[Lead]:
    language = index.paper.document.language
    phrases = [Gist.of(words, language) for words in term.phrases]
    examples = {example: Gist.of(example, language) for example in term.examples}
    hits = {at for gist in (*phrases, *examples.values()) for at in gist.positions(index, _SIMILAR)}
    weights = {example: gist.weights(index) for example, gist in examples.items()}
    for passage in (index[position] for position in index.with_dependants(hits)):
        text = passage.text
        likenesses = ((*gist.likeness(text, weights[example]), example) for example, gist in examples.items())
        likeness, shared, example = max(likenesses, default=(0, (0, 0), None))
        is_alike = example is not None and likeness >= _ALIKE and examples[example].is_whole_in(text[slice(*shared)])
        if span := next(filter(None, (gist.together_in(text) for gist in phrases)), None):
            strength = _CONFIRMED if is_alike else _RESEMBLING if _may_be_chance(term, passage, span) else _MATCHING
            yield Lead(passage, span, strength, example)
        elif likeness >= _SIMILAR:
            yield Lead(passage, shared, _MATCHING if is_alike else _RESEMBLING, example)
        elif any(gist.together_in(passage.headings) for gist in phrases):
            yield Lead(passage, (0, len(text)), _UNDER_HEADING, example)


def _may_be_chance(term: Term, passage: Passage, span: Span) -> bool:
    """A yes or no has no figure to bear it out: not from items of a list, nor from synonyms that no example backs."""
    text, language = passage.text, passage.language
    is_literal = any(Gist.of(words, language, synonyms=False).together_in(text) for words in term.phrases)
    return term.type == "boolean" and ("," in text[slice(*span)] or (bool(term.examples) and not is_literal))


def _statements(spec: Spec, lead: Lead) -> list[Statement]:
    term, passage, language = spec.term, lead.passage, lead.passage.language
    question = fold(term.question.to(language))
    if cue("defining", language).search(passage.text[: lead.span[0]]):
        return []
    if term.type == "boolean":
        if has_cue("asks_presence", question):
            return [Statement(passage, "value", lead.strength, _is_there(lead))]
        answer, is_qualified = _answer(term, lead, question), cue("excepting", language).search(passage.text)
        return (
            [] if answer is None else [Statement(passage, "doubt" if is_qualified else "value", lead.strength, answer)]
        )
    if any(has_cue(f"asks_{point}", question) and not cue(point, language).search(passage.text) for point in _POINTS):
        return []
    # The standard clauses for data transfers name a law and courts for themselves, not for the contract.
    transfer_clauses = phrase("words.transfer_clauses", language)
    if transfer_clauses.search(passage.text) and not transfer_clauses.search(question):
        return []
    rank = lead.strength + len(Gist.of(question, language).spans(passage.text))
    if term.type == "choice":
        return [Statement(passage, "value", rank, choice) for choice in _choices(term, passage)]
    return [
        Statement(passage, "doubt" if figure.is_doubtful else "value", rank, figure.value, figure)
        for figure in figures_asked_for(spec, passage)
    ]


def _is_there(lead: Lead) -> bool:
    """For "Is there a clause on…?". Only denying the thing itself is a no: "not liable for force majeure" is a yes."""
    text, language, (start, end) = lead.passage.text, lead.passage.language, lead.span
    is_denied = cue("lacking", language).search(text[:start]) or cue("denied_after", language).search(text[end:])
    return lead.strength == _UNDER_HEADING or not is_denied


def _answer(term: Term, lead: Lead, question: str) -> bool | None:
    """Yes if the passage points the same way as the example, or else the question. `None` if it commits to nothing."""
    text, language, (start, end) = lead.passage.text, lead.passage.language, lead.span
    is_supposed = cue("supposing", language).search(text[:start]) or cue("defining", language).match(text, end + 2)
    if is_supposed or lead.strength == _UNDER_HEADING:
        return None
    model = lead.passage.index.names.rewrite(fold(lead.example)) if lead.example else question
    span = _key_words(term, model, language)
    asked = next((side for side in _SIDES if has_cue(f"asks_of_{side}", question)), None)
    party = _bound(model, span[0], language) if lead.example else asked
    if party in _SIDES and _bound(text, start, language) not in (party, "both", None):
        return None
    agrees = _is_reversed(text, lead.span, language) == _is_reversed(model, span, language)
    is_hedged = cue("hedge", language).search(text[:end]) and not _is_denied(text, lead.span, language)
    return None if agrees and is_hedged and not cue("hedge", language).search(model) else agrees


def _bound(text: str, start: int, language: Language) -> Party | None:
    """Whose duty the key words are. In "Customer Data is stored", the party's name is no subject."""
    return None if text[:start].endswith("CUSTOMER ") else actor(text, start, language)


def _key_words(term: Term, text: str, language: Language) -> Span:
    spans = (Gist.of(words, language).together_in(text) for words in term.phrases)
    ideas = Gist.of(text, language).spans(text) or [(0, len(text))]
    return next(filter(None, spans), (ideas[0][0], ideas[-1][1]))


def _is_reversed(text: str, span: Span, language: Language) -> bool:
    """Denied or turned round, but not both: "never stored outside the EU" affirms that it is stored there."""
    nearby = text[max(0, span[0] - _NEARBY) : span[1] + _NEARBY]
    return _is_denied(text, span, language) != bool(cue("reversal", language).search(nearby))


def _is_denied(text: str, span: Span, language: Language) -> bool:
    """Before or among the key words, straight after them, or in the words that open their list."""
    points = (*span, max(0, text.rfind(":", 0, span[0])))
    denied_after = cue("denied_after", language).search(text[span[1] :])
    return bool(denied_after) or any(is_negated(text, point, language) for point in points)


def _choices(term: Term, passage: Passage) -> list[str]:
    """Those that the passage names and does not rule out. Synonyms do not count: they may be rival choices."""
    text = passage.text
    named = {choice: Gist.literally(choice, passage.language).together_in(text) for choice in term.choices}
    return [choice for choice, span in named.items() if span and not is_negated(text, span[0], passage.language)]
