"""What code can tell about a sentence without understanding it: its subject, its figures, and which way it points."""

import re
from functools import cache, cached_property

from counsel.dossier import Dossier
from counsel.language import Language, fold, lexicon
from counsel.terms.figures import Figure, figures, focused
from counsel.terms.finding import Candidate, find, recognise
from counsel.terms.grammar import actor, is_negated
from counsel.terms.likeness import Gist
from counsel.terms.model import Term
from counsel.terms.passage import Passage
from counsel.terms.patterns import phrase, some
from counsel.terms.specs import Spec, specs
from counsel.terms.statements import statements

_FEWEST_IDEAS, _MOST_IDEAS = 2, 0.6


@cache
def cue(name: str, language: Language) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(lexicon('grounding', language)[name])})\b")


class Question:
    """A term, as something to hold sentences up against. `language` is that of a lawyer's own words."""

    def __init__(self, term: Term, dossier: Dossier, language: Language) -> None:
        self.term, self.dossier = term, dossier
        self._is_built_in = term.name in specs()
        self._spec = specs().get(term.name) or Spec(term, group="", figure=term.type, home=())
        self.language: Language = "en" if self._is_built_in else language
        self.words = fold(term.question.to(self.language))

    @cached_property
    def _candidates(self) -> dict[Passage, Candidate]:
        """The sentences that the embedded reader looked at."""
        found = [*find(self._spec, self.dossier), *recognise(self._spec, self.dossier)] if self._is_built_in else []
        return {candidate.passage: candidate for candidate in found}

    @cached_property
    def is_about_vendor(self) -> bool:
        vendor, customer = (cue(party, self.language).search(self.words) for party in ("vendor", "customer"))
        return bool(vendor and not (customer and customer.start() < vendor.start()))

    def likeness(self, sentence: Passage) -> int:
        return len(self._gist(sentence.language).spans(_in_context(sentence)))

    def is_addressed_by(self, sentence: Passage) -> bool:
        """Enough to raise an objection with."""
        return self.likeness(sentence) >= _FEWEST_IDEAS or self.is_plainly_addressed_by(sentence)

    def is_plainly_addressed_by(self, sentence: Passage) -> bool:
        """Enough to pass a rule with: the embedded reader recognises the subject, or most of its words are there."""
        term, language, candidate = self.term, sentence.language, self._candidates.get(sentence)
        if self._is_built_in and (candidate is None or candidate.is_likely):
            return candidate is not None
        gists = [Gist.of(words, language) for words in (term.question.to(language), *term.phrases, *term.examples)]
        return any(len(gist.spans(_in_context(sentence))) >= _MOST_IDEAS * len(gist.ideas) > 0 for gist in gists)

    def was_set_aside(self, sentence: Passage) -> bool:
        """The embedded reader knew the sentence for something else, such as a trial's cap or notice to a regulator."""
        if (candidate := self._candidates.get(sentence)) is None:
            return False
        is_figure = self.term.type not in ("boolean", "choice")
        views = focused(self.figures(sentence), sentence, sentence.folded) if is_figure else []
        is_ignored = candidate.is_excluded or any(some(candidate.cues.ignore, text) for _, text in views)
        return is_ignored or bool(statements(self._spec, candidate, self.dossier))

    def binds_another_party(self, sentence: Passage) -> bool:
        spans = self._gist(sentence.language).spans(sentence.text) or [(len(sentence.text), 0)]
        actors = {actor(sentence.text, start, sentence.language) for start, _ in spans} - {None}
        return self.is_about_vendor and bool(actors) and actors <= {"customer", "third"}

    def leaves_us_out(self, sentence: Passage) -> bool:
        """A right of the customer's is not granted by a sentence that never names it."""
        is_about_us = not self.is_about_vendor and cue("customer", self.language).search(self.words)
        return bool(is_about_us) and "CUSTOMER" not in sentence.text and "PARTIES" not in sentence.text

    def figures(self, sentence: Passage) -> list[Figure]:
        return figures(self._spec, sentence.folded, sentence.language)

    def is_denied(self, figure: Figure, sentence: Passage) -> bool:
        """A cap is normally drafted as a denial: "in no event will liability exceed"."""
        is_cap = self._spec.figure in ("fees", "money")
        return not is_cap and is_negated(sentence.folded, figure.start, sentence.language)

    def answer_in(self, sentence: Passage) -> bool | None:
        """Yes if the sentence points the way that the question does. `None` if its parts point both ways."""
        text, language = sentence.text, sentence.language
        if cue("double_negative", language).search(text):
            return None
        gist = self._gist(language)
        # A list's lead-in governs every item, so only the sentence's own words are split into parts.
        lead_in = sentence.lead_in.text if sentence.lead_in and text.startswith(sentence.lead_in.text) else ""
        first, *others = phrase("negation.boundary", language).split(text[len(lead_in) :])
        denials = set()
        for part in [part for part in (lead_in + first, *others) if gist.spans(part)] or [text]:
            last_idea = max((start for start, _ in gist.spans(part)), default=len(part))
            denials |= {is_negated(part, last_idea, language), is_negated(part, len(part), language)}
        asks_denial = not self._is_built_in and is_negated(self.words, len(self.words), self.language)
        return denials.pop() == asks_denial if len(denials) == 1 else None

    def _gist(self, language: Language) -> Gist:
        term = self.term
        return Gist.of(" ".join([term.question.to(language), term.title.to(language), *term.phrases]), language)


def _in_context(sentence: Passage) -> str:
    return f"{sentence.headings} ; {sentence.text}"
