"""Reads a term that a lawyer defined with a question, a type, and key phrases or example sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from counsel.analysis import Analysis, Gist, Party, Passage, passage_of
from counsel.analysis.cues import cue
from counsel.analysis.places import places
from counsel.analysis.search import Span
from counsel.dossier import Dossier
from counsel.language import fold, say
from counsel.terms.catalogue import Spec, spec_of
from counsel.terms.model import Reading, Statement, Term, Value
from counsel.terms.own_figures import asks, figures_asked_for
from counsel.terms.settling import prevailing, settle

# The share of an example's ideas from which a passage is read as saying the same, and from which it is worth showing.
_ALIKE, _SIMILAR = 0.7, 0.5
_BEST_PASSAGES = 3
_NEARBY, _NAME_WORDS = 30, 4
_LONGEST_SECTION = 30
# A question about one of these is answered only by a passage that speaks of it.
_POINTS = ("notice", "ending")
_SIDES: tuple[Party, ...] = ("vendor", "customer")
# How surely a passage is on the point: only similar, under a heading that is, in the key words or alike, or both.
_RESEMBLING, _UNDER_HEADING, _MATCHING, _CONFIRMED = range(4)


@dataclass(frozen=True)
class Lead:
    """A passage that may hold the term. `span` is where its key `phrase` is, and `example` the one most like it."""

    passage: Passage
    span: Span
    strength: int
    example: str | None
    phrase: str | None = None


def read_own(term: Term, dossier: Dossier, facts: Mapping[str, Value]) -> Reading:
    spec = spec_of(term)
    leads = [lead for analysis in dossier.analyses for lead in _leads(term, analysis)]
    leads.sort(key=lambda lead: -lead.strength)
    if ranked := [one for lead in leads if lead.strength > _RESEMBLING for one in _statements(spec, lead)]:
        best = {statement.passage.analysis: statement.confidence for statement in sorted(ranked, key=_rank)}
        # Each other paper's best figure counts too, so that a contradiction is not lost.
        found = [
            one for one in ranked if _rank(one) == (best[one.passage.analysis] if one.figure else max(best.values()))
        ]
        found.sort(key=_rank, reverse=True)
        found, ruling = prevailing(spec, found, found, dossier)
        reading = settle(spec, found, dossier, facts)
        if ruling and reading.state == "stated":
            return replace(reading, evidence=(*reading.evidence, *ruling.evidence), note=ruling.reason)
        return reading
    if leads:
        evidence = tuple(dict.fromkeys(dossier.cite(lead.passage) for lead in leads[:_BEST_PASSAGES]))
        return Reading("undetermined", evidence=evidence, note=say("terms.unread"))
    return Reading("absent", searched=(*term.phrases, *term.examples))


def _rank(statement: Statement) -> float:
    return statement.confidence


def _leads(term: Term, analysis: Analysis) -> Iterator[Lead]:
    phrases = {words: Gist.of(words, analysis.language) for words in term.phrases}
    examples = {example: Gist.of(example, analysis.language) for example in term.examples}
    shares = (gist.shares(analysis) for gist in (*phrases.values(), *examples.values()))
    hits = {passage for held in shares for passage, share in held.items() if share >= _SIMILAR}
    weights = {example: gist.weights(analysis) for example, gist in examples.items()}
    for passage in _with_dependants(hits, analysis):
        words = passage.words
        likenesses = ((*gist.likeness(words, weights[example]), example) for example, gist in examples.items())
        likeness, shared, example = max(likenesses, default=(0, (0, 0), None))
        between = [word for word in words if shared[0] <= word.start < shared[1]]
        is_alike = example is not None and likeness >= _ALIKE and examples[example].is_whole_in(between)
        if held := [(phrase, span) for phrase, gist in phrases.items() if (span := gist.together_in(words))]:
            phrase, span = min(held, key=lambda one: one[1][1] - one[1][0])
            is_chance = len(held) == 1 and _may_be_chance(term, passage, span, is_similar=likeness >= _SIMILAR)
            yield Lead(
                passage, span, _CONFIRMED if is_alike else _RESEMBLING if is_chance else _MATCHING, example, phrase
            )
        elif likeness >= _SIMILAR:
            yield Lead(passage, shared, _MATCHING if is_alike else _RESEMBLING, example)
        elif any(gist.together_in(passage.headings) for gist in phrases.values()):
            yield Lead(passage, (0, len(passage.text)), _UNDER_HEADING, example)


def _with_dependants(hits: set[Passage], analysis: Analysis) -> list[Passage]:
    """The passages, and those that lean on them: a heading's body and a list's items."""
    found = set(hits)
    for heading in (hit for hit in hits if hit.sentence.is_heading):
        after = analysis.passages[heading.position : heading.position + _LONGEST_SECTION]
        found.update(passage for passage in after if passage.is_within(heading.sentence.clause))
    return [one for one in analysis.passages if (one in found or one.lead_in in hits) and not one.is_title]


def _may_be_chance(term: Term, passage: Passage, span: Span, *, is_similar: bool) -> bool:
    """A yes or no has no figure to bear it out: not from items of a list, nor from synonyms that no example backs."""
    literally = (Gist.of(words, passage.language, synonyms=False) for words in term.phrases)
    is_literal = any(gist.together_in(passage.words) for gist in literally)
    is_scattered = "," in passage.text[slice(*span)] and not is_similar
    return term.type == "boolean" and (is_scattered or (bool(term.examples) and not is_literal))


def _statements(spec: Spec, lead: Lead) -> list[Statement]:
    term, passage, language = spec.term, lead.passage, lead.passage.language
    question = passage_of(term.question.to(language), language)
    if _says("defining", passage, 0, lead.span[0]):
        return []
    if term.type == "boolean":
        if asks("asks_presence", question.folded):
            return [Statement(passage, "value", lead.strength, _is_there(lead))]
        answer, is_qualified = _answer(term, lead, question), _says("excepting", passage) or _is_widened(term, lead)
        return (
            [] if answer is None else [Statement(passage, "doubt" if is_qualified else "value", lead.strength, answer)]
        )
    if any(asks(f"asks_{point}", question.folded) and not _says(point, passage) for point in _POINTS):
        return []
    # The standard clauses for data transfers name a law and courts for themselves, not for the contract.
    if _says("transfer_clauses", passage) and not _says("transfer_clauses", question):
        return []
    rank = lead.strength + len(Gist.of(question.text, language).spans(passage.words))
    if term.type == "choice":
        return [Statement(passage, "value", rank, choice) for choice in _choices(term, passage)]
    return [
        Statement(passage, "doubt" if figure.is_doubtful else "value", rank, figure.value, figure)
        for figure in figures_asked_for(spec, passage)
        if not _is_anothers(passage, lead.span, figure.start)
    ]


def _says(name: str, passage: Passage, start: int = 0, end: int | None = None) -> bool:
    return bool(cue(f"paraphrase.{name}", passage.language).search(passage.folded[start:end]))


def _is_there(lead: Lead) -> bool:
    """For "Is there a clause on…?". Only denying the thing itself is a no: "not liable for force majeure" is a yes."""
    passage, first = lead.passage, lead.passage.word_at(lead.span[0])
    before = [word.role for word in passage.words[max(0, first - 3) : first]]
    is_lacking = "denial" in before and not {"preposition", "agent"} & set(before)
    is_refused = first == 0 and passage.act_at(lead.span[0]).is_denied and lead.strength < _CONFIRMED
    return lead.strength == _UNDER_HEADING or not (is_lacking or is_refused)


def _answer(term: Term, lead: Lead, question: Passage) -> bool | None:
    """Yes if the passage points the same way as the example, or else the question. `None` if it commits to nothing."""
    passage, span, language = lead.passage, lead.span, lead.passage.language
    is_defined = cue("paraphrase.defining", language).pattern.match(passage.folded, span[1] + 2)
    if is_defined or lead.strength == _UNDER_HEADING:
        return None
    # A key phrase that is a denial itself, such as "do not include taxes", is its own example.
    denying = [
        one for one in filter(None, [lead.phrase]) if any(act.is_denied for act in passage_of(one, language).acts)
    ]
    example = next(iter(denying), lead.example)
    model = passage_of(example, language) if example else question
    theirs = _key_words(term, model)
    if _is_supposed(model, theirs):  # "If Customer gives feedback, Vendor may use it"
        theirs, span = _main_clause(model, theirs), _main_clause(passage, span)
    asked = next((side for side in _SIDES if asks(f"asks_of_{side}", question.folded)), None)
    party = model.act_at(theirs[0]).actor if example else asked
    if _is_supposed(passage, span) or (party in _SIDES and passage.act_at(span[0]).actor not in (party, "both", None)):
        return None
    agrees = _is_reversed(passage, span) == _is_reversed(model, theirs)
    is_hedged = _is_optional(passage, span) and not _is_denied(passage, span)
    return None if agrees and is_hedged and not _is_optional(model, theirs) else agrees


def _is_supposed(passage: Passage, span: Span) -> bool:
    return passage.act_at(span[0]).frame in ("condition", "exception")


def _main_clause(passage: Passage, span: Span) -> Span:
    if not _is_supposed(passage, span):
        return span
    starts = [
        word.start for word, act in zip(passage.words, passage.acts, strict=True) if act.frame == "main" and act.force
    ]
    return (starts[0], starts[0] + 1) if starts else span


def _is_widened(term: Term, lead: Lead) -> bool:
    """ "In the EU and India" has the words of "only in the EU", and is not that promise."""
    passage, language = lead.passage, lead.passage.language
    names_a_place = any(
        _says("region", passage_of(one, language)) or places(fold(one), language) for one in term.phrases
    )
    if not (names_a_place or any(_says("exclusive", passage_of(one, language)) for one in term.examples)):
        return False
    last = passage.word_at(lead.span[1] - 1)
    after = list(zip(passage.words, passage.acts, strict=True))[last + 1 :]
    # A joint that starts no new act adds to the list. The rest of a name, as in "European Union", comes before it.
    joints = [at for at, (word, _) in enumerate(after[:_NAME_WORDS]) if word.role in ("comma", "conjunction")]
    return any(after[at][1] is passage.acts[last] for at in joints[:1]) and len(after) > joints[0] + 1


def _is_anothers(passage: Passage, span: Span, figure: int) -> bool:
    """In "Vendor may retire it, and Customer may export for 90 days", the days are not those of the retiring."""
    ours, theirs = passage.act_at(span[0]), passage.act_at(figure)
    return ours.frame == theirs.frame == "main" and {ours.actor, theirs.actor} == set(_SIDES)


def _key_words(term: Term, model: Passage) -> Span:
    spans = (Gist.of(words, model.language).together_in(model.words) for words in term.phrases)
    ideas = Gist.of(model.text, model.language).spans(model.words) or [(0, len(model.text))]
    return next(filter(None, spans), (ideas[0][0], ideas[-1][1]))


def _is_reversed(passage: Passage, span: Span) -> bool:
    """Denied or turned round, but not both: "never stored outside the EU" affirms that it is stored there."""
    return _is_denied(passage, span) != _says("reversal", passage, max(0, span[0] - _NEARBY), span[1] + _NEARBY)


def _is_denied(passage: Passage, span: Span) -> bool:
    return passage.act_at(span[0]).is_denied or passage.act_at(span[1] - 1).is_denied


def _is_optional(passage: Passage, span: Span) -> bool:
    return passage.act_at(span[1] - 1).force in ("right", "effort")


def _choices(term: Term, passage: Passage) -> list[str]:
    """Those that the passage names and does not rule out. Synonyms do not count: they may be rival choices."""
    named = {choice: Gist.literally(choice, passage.language).together_in(passage.words) for choice in term.choices}
    return [choice for choice, span in named.items() if span and not _is_denied(passage, span)]
