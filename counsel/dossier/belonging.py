"""Decides whose dossier this is, and whether a document is between the same parties."""

from collections.abc import Sequence

from counsel.analysis.names import HABIT, legal_form, same_party, times_named
from counsel.dossier.identity import parties_of
from counsel.dossier.model import Check, Evidence, Paper, Part
from counsel.dossier.parties import Parties, Party
from counsel.language import fold, listed, say


def anchor(papers: Sequence[Paper]) -> Paper | None:
    """The paper that says who the parties are: the first round's master that most of the others agree with."""
    named = [paper for paper in papers if paper.vendor and paper.contractual]
    masters = [paper for paper in named if paper.kind == "master"]
    first_round = min((paper.round for paper in masters or named), default=0)
    candidates = [paper for paper in masters or named if paper.round == first_round]

    def weight(candidate: Paper) -> tuple[int, bool]:
        agreeing = sum(stranger(paper, parties_of(paper), candidate) is None for paper in named)
        return agreeing, candidate.customer is not None

    return max(candidates[:20], key=weight, default=None)


def stranger(paper: Paper, parties: Parties, reference: Paper, part: Part | None = None) -> Party | None:
    """The party that shows a document to be somebody else's."""
    # An annex stands in for a master that names no vendor, and cannot then put that master out.
    if paper.kind == "master" != reference.kind:
        return None
    ours = parties_of(reference)
    unknown = [party for party in parties.named if not any(_is_one(paper, party, reference, o) for o in ours.named)]
    vendor = parties.vendor
    if vendor in unknown and vendor and ours.vendor:
        # A company may contract under one name and trade under another, so each text is searched for the other's.
        least = HABIT if vendor.declared and ours.vendor.declared else 1
        own = paper.document.folded[part.start : part.end] if part else paper.document.folded
        uses = times_named(ours.vendor.name, own), 0 if part else times_named(vendor.name, reference.document.folded)
        is_lookalike = vendor.declared and ours.vendor.declared and times_named(ours.vendor.name, vendor.name.lower())
        if is_lookalike or (uses[0] < least and uses[1] < HABIT):
            return vendor
    customer = parties.customer
    if not (ours.customer and customer and customer in unknown):
        return None
    # A name with no legal form may be that of whoever signs for our own customer.
    return customer if legal_form(customer.name) or not times_named(ours.customer.name, paper.document.folded) else None


def _is_one(paper: Paper, party: Party, reference: Paper, ours: Party) -> bool:
    return same_party(party.name, ours.name) or _is_cut(paper, party, ours.name) or _is_cut(reference, ours, party.name)


def _is_cut(paper: Paper, party: Party, name: str) -> bool:
    """Whether the party is what a line break left of that name."""
    written = paper.document.folded[max(0, party.end - len(name) - 1) : party.end].replace("\n", " ")
    return len(party.name) < len(name) and fold(name).rstrip(".") in written


def check_parties(paper: Paper, reference: Paper | None) -> Check:
    parties = parties_of(paper)
    evidence = _quotes(paper, parties.named)
    if parties.vendor is None:
        is_named = reference and reference.vendor and times_named(reference.vendor, paper.document.folded)
        return Check("parties", "note", say(f"dossier.parties.{'mentioned' if is_named else 'unnamed'}"), evidence)
    vendor = parties.vendor.name
    # An annex that gives no roles may list the customer first.
    is_swapped = reference and reference.customer and same_party(vendor, reference.customer)
    if reference and reference.vendor and reference is not paper and not is_swapped:
        forms = legal_form(vendor), legal_form(reference.vendor)
        if not same_party(vendor, reference.vendor) or (all(forms) and forms[0] != forms[1]):
            message = say("dossier.parties.other_entity", name=vendor, expected=reference.vendor, file=reference.file)
            return Check("parties", "note", message, evidence)
    names = listed(party.name for party in parties.named)
    return Check("parties", "passed", say("dossier.parties.named", names=names, count=len(parties.named)), evidence)


def foreign(paper: Paper, parties: Parties, reference: Paper | None, part: Part | None = None) -> Check | None:
    party = stranger(paper, parties, reference, part) if reference else None
    if party is None or reference is None:
        return None
    expected = reference.vendor if party is parties.vendor else reference.customer
    message = say("dossier.parties.foreign", name=party.name, expected=expected, file=reference.file)
    return Check("parties", "note", message, _quotes(paper, [party]))


def _quotes(paper: Paper, parties: list[Party]) -> tuple[Evidence, ...]:
    return tuple(dict.fromkeys(paper.cite(party.start, party.end) for party in parties))


def names_party(paper: Paper, name: str) -> bool:
    """Whether a paper names a company: as a party, or in its text when it declares no other vendor."""
    if any(party and same_party(party, name) for party in (paper.vendor, paper.customer)):
        return True
    folded = fold("\n".join(paper.document.margins)) + "\n" + paper.document.folded
    return times_named(name, folded) >= (HABIT if paper.vendor else 1)
