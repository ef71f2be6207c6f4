"""Finds clauses that tie the customer's hands, so that a review can show those that no rule covers."""

from dataclasses import dataclass

from counsel.dossier import Dossier, Evidence
from counsel.language import Text, say

# Each type, gravest first, with the terms whose rules already judge such a clause.
RISKS: dict[str, tuple[str, ...]] = {
    "no_liability": (),
    "ip_assignment": (),
    "own_use_of_data": (),
    "perpetual_licence": ("perpetual_data_licence",),
    "exclusivity": (),
    "non_compete": (),
    "hacking_as_force_majeure": (),
    "minimum_commitment": (),
    "liquidated_damages": (),
    "most_favoured_nation": (),
    "first_refusal": (),
    "covenant_not_to_sue": (),
    "arbitration": (),
    "non_refundable": (),
    "vendor_audit": (),
    "non_solicitation": (),
    "non_disparagement": (),
}
_LIKELY = 0.5
_MOST_QUOTES = 3


@dataclass(frozen=True)
class RiskyClause:
    """The likeliest passage comes first. A rule on any term of `covered_by` already deals with the clause."""

    type: str
    title: Text
    evidence: tuple[Evidence, ...]
    covered_by: tuple[str, ...]


def risky_clauses(dossier: Dossier) -> list[RiskyClause]:
    from counsel.reader import shipped  # Loads numpy.

    found = []
    for risk, covered_by in RISKS.items():
        name = risk if risk in shipped().terms else covered_by[0]
        claims = [claim for analysis in dossier.analyses for claim in shipped().claims(analysis, name)]
        likely = [claim for claim in claims if claim.probability("true") >= _LIKELY]
        likely.sort(key=lambda claim: -claim.confidence)
        if quotes := {claim.passage.folded: dossier.cite(claim.passage) for claim in likely}:
            evidence = tuple(quotes.values())[:_MOST_QUOTES]
            found.append(RiskyClause(risk, say(f"clauses.risk.{risk}"), evidence, covered_by))
    return found
