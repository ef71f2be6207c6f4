"""Finds the passages that may hold a term. It says nothing about their value."""

from dataclasses import dataclass

from counsel.dossier import Dossier
from counsel.terms.cues import Cues, cues_for
from counsel.terms.index import indexes
from counsel.terms.passage import Passage
from counsel.terms.patterns import every, some
from counsel.terms.specs import Spec

# From the first, a rule may take the model's word for the topic; from the second, the clause is not called absent.
_SURE, _POSSIBLE = 0.45, 0.1


@dataclass(frozen=True)
class Candidate:
    """`probability` is the sentence model's, that the passage is this term's clause; 0 if it was not asked."""

    passage: Passage
    cues: Cues
    probability: float = 0

    @property
    def on_topic(self) -> bool:
        """The model is sure, or thinks it possible and the wording agrees."""
        return self.probability >= _SURE or (self.probability > 0 and every(self.cues.likely, self.passage.text))

    @property
    def is_excluded(self) -> bool:
        wording = (pattern for pattern in self.cues.ignore if not pattern.has_figure)
        return some(self.cues.not_under, self.passage.headings) or some(wording, self.passage.text)

    @property
    def is_likely(self) -> bool:
        return (self.probability > 0 or every(self.cues.likely, self.passage.text)) and not self.is_excluded


def find(spec: Spec, dossier: Dossier) -> list[Candidate]:
    """By the term's stems. Passages of the documents where the term usually sits come first."""
    found = []
    for index in indexes(dossier):
        cues = cues_for(spec.term.name, index.paper.document.language)
        hits = {position for stem in cues.find for position in index.containing(stem)}
        found += [Candidate(index[position], cues) for position in index.with_dependants(hits)]
    return sorted(found, key=lambda candidate: candidate.passage.kind not in spec.home)


def recognise(spec: Spec, dossier: Dossier) -> list[Candidate]:
    """What the sentence model takes for the term's clause, whatever its words. The likeliest comes first."""
    if spec.topic is None:
        return []
    from counsel.reader.cuad import topics  # Loads numpy and the weights.

    found = [
        Candidate(index[position], cues_for(spec.term.name, index.paper.document.language), probability)
        for index in indexes(dossier)
        for position, probability in topics.sentences_on(index.paper.document, spec.topic, _POSSIBLE).items()
    ]
    return sorted(found, key=lambda candidate: -candidate.probability)


def searched(spec: Spec, dossier: Dossier) -> tuple[str, ...]:
    """For people to read: a star marks the start of a word."""
    languages = dict.fromkeys(paper.document.language for paper in dossier.papers) or {"en": None}
    stems = (stem for language in languages for stem in cues_for(spec.term.name, language).find)
    return tuple(dict.fromkeys(f"{stem.strip()}*" if stem[-1].isalpha() else stem.strip(" .") for stem in stems))
