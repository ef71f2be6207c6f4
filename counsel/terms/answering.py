"""Gives one answer for a term from a whole dossier."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from counsel.documents import from_text
from counsel.dossier import Dossier, Evidence, identify
from counsel.dossier.kinds import is_about_secrecy
from counsel.language import LANGUAGES, say
from counsel.memo import remembered
from counsel.terms.catalogue import specs
from counsel.terms.learned import Answer, answer
from counsel.terms.model import Reading, Term, Value
from counsel.terms.retrieval import search

if TYPE_CHECKING:
    from counsel.reader import Reader

# Raise it with every new set of weights: a review records which reader it had.
READER_VERSION = "3"
_BEST_PASSAGES = 3
_OF_AN_NDA = 0.2  # other contracts have a smaller share of their sentences on its terms


def read_term(term: Term, dossier: Dossier, facts: Mapping[str, Value] | None = None) -> Reading:
    return considered(term, dossier, facts).reading


def considered(
    term: Term, dossier: Dossier, facts: Mapping[str, Value] | None = None, reader: "Reader | None" = None
) -> Answer:
    """The reading, with all else that the paper may mean. `reader` is for measuring other weights."""
    if term.name in specs():
        from counsel.reader import shipped  # Loads numpy.

        spec = specs()[term.name]
        is_for_nda = spec.group == "nda" or (spec.in_ndas and _is_about_secrecy(dossier))
        return answer(spec, dossier, facts or {}, reader or (shipped("nda") if is_for_nda else shipped()))
    if term.phrases or term.examples:
        from counsel.terms.own import own_reader  # Loads numpy.

        return own_reader(term).answer(dossier, facts or {})
    evidence = tuple(passages(term, dossier, _BEST_PASSAGES))
    return Answer(Reading("undetermined", evidence=evidence, note=say("terms.plain")))


@remembered
def _is_about_secrecy(dossier: Dossier) -> bool:
    """By its words or, where those are unusual, by how much of it the NDA reader recognises."""
    from counsel.reader import shipped

    if is_about_secrecy(paper.document for paper in dossier.papers):
        return True
    claims = (
        one for paper in dossier.analyses for term in shipped("nda").terms for one in shipped("nda").claims(paper, term)
    )
    passages = sum(not one.is_title for paper in dossier.analyses for one in paper.passages)
    return len({one.passage for one in claims if one.confidence >= 0.5}) > _OF_AN_NDA * passages


def read_clause(term: Term, text: str) -> Reading:
    """Reads one pasted clause as if it were the whole contract."""
    document = from_text(text)
    # A few words are too few to tell their language by.
    others = [language for language in LANGUAGES if language != document.language and len(text.split()) <= 12]
    papers = (identify("clause", "", replace(document, language=one)) for one in (document.language, *others))
    readings = (read_term(term, Dossier([paper])) for paper in papers)
    return max(readings, key=lambda reading: (bool(reading.evidence), reading.state == "absent"))


def passages(term: Term, dossier: Dossier, limit: int = 5) -> list[Evidence]:
    """The passages that someone who must decide the term should read, best first."""
    found: list[Evidence] = []
    if term.name in specs():
        read = considered(term, dossier)
        found += [*read.reading.evidence, *(dossier.cite(statement.passage) for statement in read.said)]
    words = [term.title.en, term.title.es, term.question.en, term.question.es, *term.phrases, *term.examples]
    return list(dict.fromkeys([*found, *search(dossier, " ".join(words), limit)]))[:limit]
