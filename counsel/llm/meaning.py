"""What code can tell about a sentence without understanding it: its subject, its figures, and which way it points."""

from functools import cached_property

from counsel.analysis import Act, Figure, Gist, Passage, figures, passage_of
from counsel.analysis.cues import cue
from counsel.dossier import Dossier
from counsel.language import Language
from counsel.terms import Term, considered, spec_of, specs

_FEWEST_IDEAS, _MOST_IDEAS = 2, 0.6
_SOME_CHANCE, _FAIR_CHANCE = 0.1, 0.2


def says(name: str, sentence: Passage) -> bool:
    return bool(cue(f"grounding.{name}", sentence.language).search(sentence.folded))


class Question:
    """A term, as something to hold sentences up against. `language` is that of a lawyer's own words."""

    def __init__(self, term: Term, dossier: Dossier, language: Language) -> None:
        self.term, self.dossier = term, dossier
        self._is_built_in = term.name in specs()
        self._spec = spec_of(term)
        language = "en" if self._is_built_in else language
        self.asked = passage_of(term.question.to(language), language)

    @cached_property
    def _chances(self) -> dict[Passage, float]:
        """The embedded reader's confidence in its surest reading of each sentence."""
        said = considered(self.term, self.dossier).said if self._is_built_in else ()
        return {one.passage: one.confidence for one in sorted(said, key=lambda one: one.confidence)}

    @cached_property
    def _party(self) -> str | None:
        """The side that the question names first. In a lawyer's own words, "we" is the customer."""
        for word in self.asked.words:
            if word.form.startswith(("VENDOR", "CUSTOMER")):
                is_us = cue("grounding.us", self.asked.language).pattern.match(self.asked.folded, word.start)
                return "vendor" if word.form.startswith("VENDOR") and not is_us else "customer"
        return None

    @property
    def is_about_vendor(self) -> bool:
        return self._party == "vendor"

    def likeness(self, sentence: Passage) -> int:
        return len(self._gist(sentence.language).spans([*sentence.headings, *sentence.words]))

    def is_addressed_by(self, sentence: Passage) -> bool:
        """Enough to raise an objection with."""
        is_noticed = self._chances.get(sentence, 0) >= _SOME_CHANCE
        return is_noticed or self.likeness(sentence) >= _FEWEST_IDEAS or self.is_plainly_addressed_by(sentence)

    def is_plainly_addressed_by(self, sentence: Passage) -> bool:
        """Enough to pass a rule with: the embedded reader recognises the subject, or most of its words are there."""
        if self._is_built_in:
            return self._chances.get(sentence, 0) >= _FAIR_CHANCE
        term, language, words = self.term, sentence.language, [*sentence.headings, *sentence.words]
        gists = [Gist.of(text, language) for text in (term.question.to(language), *term.phrases, *term.examples)]
        return any(len(gist.spans(words)) >= _MOST_IDEAS * len(gist.ideas) > 0 for gist in gists)

    def binds_another_party(self, sentence: Passage) -> bool:
        actors = {act.actor for act in self._acts(sentence)} - {None}
        return self.is_about_vendor and bool(actors) and actors <= {"customer", "third"}

    def leaves_us_out(self, sentence: Passage) -> bool:
        """A right of the customer's is not granted by a sentence that never names it."""
        names_us = any(word.form.startswith(("CUSTOMER", "PARTIES")) for word in sentence.words)
        return self._party == "customer" and not names_us

    def is_optional(self, sentence: Passage) -> bool:
        return any(act.force in ("right", "effort") and not act.is_denied for act in self._acts(sentence))

    def figures(self, sentence: Passage) -> list[Figure]:
        return figures(sentence, self._spec.figure, self.term.unit)

    def is_denied(self, figure: Figure, sentence: Passage) -> bool:
        """A cap is normally drafted as a denial: "in no event will liability exceed"."""
        return self._spec.figure not in ("fees", "money") and sentence.act_at(figure.start).is_denied

    def answer_in(self, sentence: Passage) -> bool | None:
        """Yes if the sentence points the way that the question does. `None` if its parts point both ways."""
        if says("double_negative", sentence):
            return None
        denials = {act.is_denied for act in (*self._acts(sentence), *sentence.acts[-1:]) if act.frame == "main"}
        asks_denial = not self._is_built_in and any(act.is_denied for act in self.asked.acts)
        return denials.pop() == asks_denial if len(denials) == 1 else None

    def _acts(self, sentence: Passage) -> list[Act]:
        """Those of the words that the sentence shares with the question. A list's lead-in governs through its item."""
        own = [word for word in sentence.words if word.start >= sentence.own]
        spans = self._gist(sentence.language).spans(own) or [(len(sentence.text), 0)]
        return [sentence.act_at(start) for start, _ in spans]

    def _gist(self, language: Language) -> Gist:
        term = self.term
        return Gist.of(" ".join([term.question.to(language), term.title.to(language), *term.phrases]), language)
