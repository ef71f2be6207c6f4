"""What a passage that deals with a lawyer's own term says of it: who acts, with what force, and what is denied."""

from functools import cached_property

from counsel.analysis import Gist, Party, Passage, figures, says
from counsel.analysis.cues import cue
from counsel.analysis.places import places
from counsel.language import LANGUAGES, fold
from counsel.reader import FIGURE, OPEN
from counsel.reader.matching import Match
from counsel.terms.catalogue import Spec

Stretch = tuple[int, int]  # the first and last of some of a passage's words

_SIDES: tuple[Party, ...] = ("vendor", "customer")
_NEARBY, _NAME_WORDS = 30, 4
_EUROPE = "Europe"
_MOST, _MUCH, _NEARLY_ALL = 0.7, 0.8, 0.9  # the share of a cue that a passage must have to be read as saying the same
# A question about one of these is answered only by a passage that speaks of it.
_POINTS = ("notice", "ending")


def asks(name: str, question: str) -> bool:
    """In any language: a question need not be in that of the paper."""
    return any(cue(f"paraphrase.{name}", language).search(question) for language in LANGUAGES)


class Wording:
    """`key` pairs the passage with the cue that finds it best, and `model` with the one that shows what yes is."""

    def __init__(self, spec: Spec, match: Match) -> None:
        self.spec, self.match, self.passage = spec, match, match.passage
        self.question = fold(spec.term.question.to(match.passage.language))
        pairings = match.pairings
        self.key = max(pairings.values(), key=lambda one: one.share - (one.cue.kind == "question"))
        # A phrase that is a denial itself, such as "do not include taxes", is its own example.
        is_denial = self.key.cue.kind == "phrase" and any(act.is_denied for act in self.key.cue.passage.acts)
        self.model = self.key if is_denial else pairings.get("example") or pairings.get("question") or self.key
        self.words = _stretch([theirs for *_, theirs in self.key.pairs])

    def columns(self) -> list[float]:
        """What else tells whether the passage is on the point."""
        passage, spec, definition = self.passage, self.spec, self.match.definition
        return [
            spec.has_figure,
            spec.has_figure and bool(figures(passage, spec.figure, spec.term.unit)),
            says("paraphrase.defining", passage),
            self._is_off_the_point,
            *(definition.kinds @ definition.is_native),
        ]

    @property
    def answers(self) -> list[str]:
        term, passage = self.spec.term, self.passage
        if self.spec.has_figure:
            return [FIGURE if figures(passage, self.spec.figure, term.unit) else OPEN]
        if term.type == "choice":
            return [choice for choice in term.choices if _is_chosen(choice, passage)] or [OPEN]
        if asks("asks_presence", self.question):
            return [str(not self._is_lacking).lower()]
        return [OPEN if self._is_widened else str(self._agrees).lower()]

    @cached_property
    def is_doubtful(self) -> bool:
        """Its answer is the likeliest, but no promise: it is supposed, hedged, qualified, or another party's."""
        if self.spec.term.type != "boolean" or asks("asks_presence", self.question):
            return self._is_off_the_point or self._is_scattered
        ours, theirs = self._main_clauses
        model, act = self.model.cue.passage, self.passage.acts[theirs[1]]
        is_hedged = act.force in ("right", "effort") and not _is_denied(self.passage, theirs)
        is_less = is_hedged and self._agrees and model.acts[ours[1]].force not in ("right", "effort")
        # Merely lacking a "not" is no answer: a list may have it in its first line.
        is_bare = self.model.cue.kind == "phrase" or not (act.force or _is_reversed(self.passage, theirs))
        is_loose = self._is_unlike or (is_bare and not self._agrees)
        is_qualified = says("paraphrase.excepting", self.passage)
        return is_less or is_loose or is_qualified or self._is_supposed or self._is_anothers or self._is_scattered

    @property
    def _is_unlike(self) -> bool:
        """Synonyms of a phrase are not enough where there is an example to go by."""
        match = self.match
        act = self.passage.acts[self.words[1]]
        needed = _MUCH if act.force == "duty" and act.actor == "vendor" else _NEARLY_ALL  # a promise is no chance echo
        is_backed = match.has_a_phrase or "example" not in match.pairings or match.share_of("example") >= needed
        return self.key.share < _MOST or (self.key.cue.kind == "phrase" and not is_backed)

    @property
    def _is_scattered(self) -> bool:
        """The words of a phrase, each in another item of a list."""
        between = self.passage.words[slice(*self.words)]
        is_list = sum(word.role == "comma" for word in between) > 1
        return is_list and self.key.cue.kind == "phrase" and self.match.pairings.get("example", self.key) is self.key

    @cached_property
    def _main_clauses(self) -> tuple[Stretch, Stretch]:
        """The words to compare in the model and in the passage. "If you give feedback, we may use it" is a right."""
        model = self.model.cue
        phrases = (Gist.of(phrase, model.passage.language) for phrase in self.spec.term.phrases)
        span = next(filter(None, (phrase.together_in(model.passage.words) for phrase in phrases)), None)
        ours = _stretch([model.passage.word_at(span[0]), model.passage.word_at(span[1] - 1)] if span else model.places)
        if _is_supposed(model.passage, ours):
            return _main_clause(model.passage, ours), _main_clause(self.passage, self.words)
        return ours, self.words

    @property
    def _agrees(self) -> bool:
        ours, theirs = self._main_clauses
        points = _is_reversed if self._asked_places else _is_denied
        return points(self.model.cue.passage, ours) == points(self.passage, theirs)

    @property
    def _asked_places(self) -> set[str]:
        return {place for one in self.match.definition.cues for place in _places(one.passage)}

    @property
    def _is_supposed(self) -> bool:
        return _is_supposed(self.passage, self._main_clauses[1])

    @property
    def _is_anothers(self) -> bool:
        ours, theirs = self._main_clauses
        asked = next((side for side in _SIDES if asks(f"asks_of_{side}", self.question)), None)
        party = asked if self.model.cue.kind == "question" else self.model.cue.passage.acts[ours[0]].actor
        return party in _SIDES and self.passage.acts[theirs[0]].actor not in (party, "both", None)

    @property
    def _is_off_the_point(self) -> bool:
        """The standard clauses for data transfers name a law and courts for themselves, not for the contract."""
        passage, question = self.passage, self.question
        is_borrowed = says("paraphrase.transfer_clauses", passage) and not asks("transfer_clauses", question)
        lacks = (asks(f"asks_{point}", question) and not says(f"paraphrase.{point}", passage) for point in _POINTS)
        return is_borrowed or any(lacks)

    @property
    def _is_lacking(self) -> bool:
        """For "Is there a clause on…?". Only denying the thing itself is a no, unlike "not liable for" it."""
        first = self.words[0]
        before = {word.role for word in self.passage.words[max(0, first - 3) : first]}
        is_refused = first == 0 and self.passage.acts[0].is_denied and not self.spec.term.examples
        return is_refused or ("denial" in before and not {"preposition", "agent"} & before)

    @property
    def _is_widened(self) -> bool:
        """ "In the EU and India" has the words of "only in the EU", and is not that promise. Nor is "in Brazil"."""
        passage, cues = self.passage, [one.passage for one in self.match.definition.cues if one.kind != "question"]
        if asked := self._asked_places:
            named = _places(passage)
            if not named & asked or (named - asked and _EUROPE not in asked):
                return True
        elif not any(says("paraphrase.exclusive", one) for one in cues):
            return False
        last = self.words[1]
        after = list(zip(passage.words, passage.acts, strict=True))[last + 1 :]
        # A joint that starts no new act adds to the list. The rest of a name, as in "European Union", comes before it.
        joints = [at for at, (word, _) in enumerate(after[:_NAME_WORDS]) if word.role in ("comma", "conjunction")]
        return any(after[at][1] is passage.acts[last] for at in joints[:1]) and len(after) > joints[0] + 1


def _stretch(words: list[int]) -> Stretch:
    return min(words), max(words)


def _places(passage: Passage) -> set[str]:
    named = {name for name, *_ in places(passage.folded, passage.language)}
    return named | {_EUROPE} if says("paraphrase.region", passage) else named


def _is_supposed(passage: Passage, words: Stretch) -> bool:
    return passage.acts[words[0]].frame in ("condition", "exception")


def _main_clause(passage: Passage, words: Stretch) -> Stretch:
    starts = [at for at, act in enumerate(passage.acts) if act.frame == "main" and act.force]
    return (starts[0], starts[0]) if starts and _is_supposed(passage, words) else words


def _is_denied(passage: Passage, words: Stretch) -> bool:
    return any(passage.acts[word].is_denied for word in words)


def _is_reversed(passage: Passage, words: Stretch) -> bool:
    """Denied or turned round, but not both: "never stored outside the EU" affirms that it is stored there."""
    start, end = (passage.words[word].start for word in words)
    near = passage.folded[max(0, start - _NEARBY) : end + _NEARBY]
    return _is_denied(passage, words) != bool(cue("paraphrase.reversal", passage.language).search(near))


def _is_chosen(choice: str, passage: Passage) -> bool:
    """Named, and not ruled out. Synonyms do not count: they may be rival choices."""
    span = Gist.literally(choice, passage.language).together_in(passage.words)
    return span is not None and not _is_denied(passage, (passage.word_at(span[0]), passage.word_at(span[1] - 1)))
