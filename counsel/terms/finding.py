"""Finds the passages that may hold a term. It says nothing about their value."""

from dataclasses import dataclass

from counsel.dossier import Dossier
from counsel.terms.cues import Cues, cues_for
from counsel.terms.index import indexes
from counsel.terms.passage import Passage
from counsel.terms.patterns import every, some
from counsel.terms.specs import Spec


@dataclass(frozen=True)
class Candidate:
    """`on_topic`: the sentence model takes the passage for this term's clause, whatever its words."""

    passage: Passage
    cues: Cues
    on_topic: bool = False

    @property
    def is_excluded(self) -> bool:
        wording = (pattern for pattern in self.cues.ignore if not pattern.has_figure)
        return some(self.cues.not_under, self.passage.headings) or some(wording, self.passage.text)

    @property
    def is_likely(self) -> bool:
        return (self.on_topic or every(self.cues.likely, self.passage.text)) and not self.is_excluded


def find(spec: Spec, dossier: Dossier) -> list[Candidate]:
    """Passages of the documents where the term usually sits come first."""
    found = []
    for index in indexes(dossier):
        cues = cues_for(spec.term.name, index.paper.document.language)
        hits = {position for stem in cues.find for position in index.containing(stem)}
        found += [Candidate(index[position], cues) for position in index.with_dependants(hits)]
    return sorted(found, key=lambda candidate: candidate.passage.kind not in spec.home)


def searched(spec: Spec, dossier: Dossier) -> tuple[str, ...]:
    languages = dict.fromkeys(paper.document.language for paper in dossier.papers) or {"en": None}
    return tuple(dict.fromkeys(stem for language in languages for stem in cues_for(spec.term.name, language).find))
