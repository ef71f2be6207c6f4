"""Working out whether an NDA is mutual, and if it is not, which party we are."""

from collections.abc import Iterator
from dataclasses import dataclass

from counsel import terms
from counsel.agent.actions.base import Action, Result
from counsel.agent.events import SideRead
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.analysis.names import same_party
from counsel.dossier import Deal, Dossier, Evidence
from counsel.dossier.confiding import is_titled_mutual, side_of
from counsel.language import Text, listed, say

_DOUBT = 0.3
Party = tuple[str, str | None]


@dataclass(frozen=True)
class ReadSide(Action):
    name = "read_side"

    def run(self, tools: Tools) -> Result:
        state, dossier = tools.state, tools.dossier
        return _recorded(state, *_side(state, dossier), tuple(_parties(state, dossier)))

    def give_up(self, tools: Tools, error: Text) -> Result:
        return _recorded(tools.state, None, say("steps.read_side.unclear"), ())


def _side(state: State, dossier: Dossier) -> tuple[str | None, Text, tuple[Evidence, ...]]:
    answer = terms.considered(terms.catalogue()["mutual_confidentiality"], dossier)
    mutual = answer.reading
    if mutual.state == "stated" and mutual.value:
        return "both", say("steps.read_side.both"), mutual.evidence[:1]
    # The discloser's positions let a recipient's burdens pass, so a one-way reading must be beyond doubt.
    is_doubted = sum(odds for odds, one in answer.odds if one.value is True) > _DOUBT
    if mutual.state != "stated" or mutual.value is None or is_doubted or any(map(is_titled_mutual, dossier.papers)):
        return None, say("steps.read_side.unclear"), mutual.evidence[:2]
    names = _our_names(state)
    found = [(name, *one) for name in names for paper in dossier.papers if (one := side_of(name, paper))]
    if len({side for _, side, _ in found}) == 1:
        name, side, evidence = found[0]
        return side, say(f"steps.read_side.{side}", company=name), (evidence,)
    account = say(f"steps.read_side.{'unplaced' if names else 'nameless'}", company=listed(names))
    return None, account, mutual.evidence[:2]


def _our_names(state: State) -> list[str]:
    return [state.company] if state.company else list(state.playbook.company)


def _parties(state: State, dossier: Dossier) -> Iterator[Party]:
    deal = state.deal.deal if state.deal else Deal()
    for name in (party.words for party in (deal.vendor, deal.customer) if party):
        sides = (found[0] for paper in dossier.papers if (found := side_of(name, paper)))
        yield name, "us" if any(same_party(name, ours) for ours in _our_names(state)) else next(sides, None)


def _recorded(
    state: State, side: str | None, account: Text, evidence: tuple[Evidence, ...], parties: tuple[Party, ...] = ()
) -> Result:
    fact = state.playbook.side_fact or ""
    outcome = "overruled" if fact in state.given_facts else "settled" if side else "open"
    event = SideRead(state.paper_basis, fact, side, account, evidence, parties)
    return Result(account, say(f"steps.read_side.{outcome}"), (event,), served=side is not None)
