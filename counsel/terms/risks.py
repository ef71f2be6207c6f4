"""Finds clauses that tie the customer's hands, so that a review can show those that no rule covers.

The topic model proposes and the language's patterns confirm. The model alone cannot tell who is bound, nor a
restraint from its denial, and a reviewer who is shown noise stops reading.
"""

from dataclasses import dataclass
from functools import cache

from counsel.dossier import Dossier, Evidence
from counsel.language import Language, Text, lexicon, say
from counsel.reader.cuad import topics
from counsel.terms.index import Index, indexes
from counsel.terms.passage import Passage
from counsel.terms.patterns import Pattern, some

# Each type, with the terms whose rules already judge such a clause.
RISKS: dict[str, tuple[str, ...]] = {
    "exclusivity": (),
    "non_compete": (),
    "minimum_commitment": (),
    "most_favoured_nation": (),
    "non_solicitation": (),
    "liquidated_damages": (),
    "ip_assignment": (),
    "perpetual_licence": ("perpetual_data_licence",),
    "non_disparagement": (),
    "first_refusal": (),
    "covenant_not_to_sue": (),
    "vendor_audit": (),
}
_POSSIBLE, _LIKELY = 0.003, 0.5
_MOST_QUOTES = 3


@dataclass(frozen=True)
class RiskyClause:
    """The likeliest passage comes first. A rule on any term of `covered_by` already deals with the clause."""

    type: str
    title: Text
    evidence: tuple[Evidence, ...]
    covered_by: tuple[str, ...]


@dataclass(frozen=True)
class _Drafting:
    """`says` confirms a possible passage, `hints` confirms a likely one, and `unless` clears either."""

    says: list[Pattern]
    hints: list[Pattern]
    unless: list[Pattern]


def risky_clauses(dossier: Dossier) -> list[RiskyClause]:
    found = []
    for risk, covered_by in RISKS.items():
        passages = [passage for index in indexes(dossier) for passage in _confirmed(risk, index)]
        passages.sort(key=lambda passage: -topics.probabilities(passage.paper.document, risk)[passage.position])
        quotes = {passage.folded: passage.evidence for passage in passages}
        if quotes:
            evidence = tuple(quotes.values())[:_MOST_QUOTES]
            found.append(RiskyClause(risk, say(f"clauses.risk.{risk}"), evidence, covered_by))
    return found


def _confirmed(risk: str, index: Index) -> list[Passage]:
    document, confirmed = index.paper.document, []
    drafting = _drafting(risk, document.language)
    for position, probability in topics.sentences_on(document, risk, _POSSIBLE).items():
        text = index[position].text
        binds = some(drafting.says, text) or (probability >= _LIKELY and some(drafting.hints, text))
        if binds and not some(drafting.unless, text):
            confirmed.append(index[position])
    return confirmed


@cache
def _drafting(risk: str, language: Language) -> _Drafting:
    data = lexicon("risks", language)
    kinds = (data[risk].get(kind, ()) for kind in ("says", "hints", "unless"))
    return _Drafting(*([Pattern(source, data["words"]) for source in sources] for sources in kinds))
