"""Says what the deal is: who sells what to whom, for how much and for how long. Each part has its quote."""

from collections.abc import Iterator

from counsel.analysis import Passage
from counsel.analysis.cues import cue
from counsel.dossier.belonging import anchor
from counsel.dossier.deadlines import governing
from counsel.dossier.dossier import Dossier
from counsel.dossier.forms import fields
from counsel.dossier.identity import parties_of
from counsel.dossier.lifetime import Lifetime
from counsel.dossier.model import Deal, Quoted
from counsel.dossier.pricing import price_of
from counsel.dossier.signatures import signing
from counsel.language import fold, quantities

_LONGEST_SUBJECT, _MOST_ITEMS = 140, 3
_OPENING = 45  # passages within which a promise to provide something is what the contract is for
_DAYS_IN_A_MONTH = 365.25 / 12


def deal_of(dossier: Dossier) -> Deal:
    life = governing(dossier)[0]
    return Deal(
        vendor=_party(dossier, "vendor"),
        customer=_party(dossier, "customer"),
        subject=next(_subjects(dossier), None),
        price=price_of(dossier),
        term_months=_months(life),
        term_evidence=life.evidence if life.end or life.term else (),
        is_signed=any(paper.kind == "master" and signing(paper).signed for paper in dossier.papers),
        title=next((paper.title for paper in sorted(dossier.papers, key=lambda one: one.kind != "master")), None),
    )


def _party(dossier: Dossier, side: str) -> Quoted | None:
    """As the paper that the others must belong with has it, or else as the first that names one."""
    first = anchor(list(dossier.analyses.values()))
    for paper in sorted(dossier.analyses.values(), key=lambda paper: (paper is not first, paper.kind != "order_form")):
        if party := getattr(parties_of(paper), side):
            return Quoted(party.name, paper.cite(party.start, party.end))
    return None


def _months(life: Lifetime) -> float | None:
    """Dates that can be read two ways may give the same length either way."""
    if life.term:
        return round(life.term.length.to("months"), 1)
    if not (life.start and life.end):
        return None
    first, last = life.start.when, life.end.when
    days = {(last.day - first.day).days, ((last.other or last.day) - (first.other or first.day)).days}
    months = {round((count + 1) / _DAYS_IN_A_MONTH) for count in days}
    return min(months) if len(months) == 1 and min(months) > 0 else None


def _subjects(dossier: Dossier) -> Iterator[Quoted]:
    """What an order form lists, what the paper defines as the service or promises to provide, or else its title."""
    forms, masters = (
        [one for analysis in dossier.analyses for one in analysis.passages if dossier.kind_of(one) == kind]
        for kind in ("order_form", "master")
    )
    yield from _named_in_a_field(dossier)
    if items := list(_items(forms)):
        names = list(dict.fromkeys(name for name, _ in items))
        yield Quoted(
            _short("; ".join(names[:_MOST_ITEMS]) + "…" * (len(names) > _MOST_ITEMS)), dossier.cite(items[0][1])
        )
    described = [one for passage in (*forms, *masters) for one in _descriptions(passage)]
    for _, words, passage in sorted(described, key=lambda one: not one[0]):
        yield Quoted(_short(cue("deal.owner", passage.language).pattern.sub("", words)), dossier.cite(passage))
    for paper in (paper for paper in dossier.analyses.values() if paper.kind == "master"):
        language, start = paper.document.language, paper.document.text.find(paper.title)
        about = cue("deal.title_end", language).pattern.sub("", fold(paper.title))
        if start >= 0 and about != fold(paper.title) and not cue("deal.empty_subject", language).search(about):
            first = fold(paper.title).find(about)
            words = paper.title[first : first + len(about)]
            yield Quoted(words.capitalize() if words.isupper() else words, paper.cite(start, start + 1))


def _named_in_a_field(dossier: Dossier) -> Iterator[Quoted]:
    """Such as "Product: Route Planner". A table of several items is read row by row instead."""
    for paper in dossier.analyses.values():
        document, is_item = paper.document, cue("deal.item", paper.document.language).pattern.fullmatch
        for part in (part for part in paper.parts if part.kind == "order_form"):
            for label, start, end in fields(paper, part):
                words = document.text[start:end].strip(" .")
                is_plain = ": " in document.text[start - 2 : start] and not quantities.money(words, document.language)
                if is_item(label) and is_plain:
                    yield Quoted(_short(words), paper.cite(start, end))


def _items(passages: list[Passage]) -> Iterator[tuple[str, Passage]]:
    """In a table with prices, each row's cell under a head such as "Product"."""
    for row, head in ((one, one.head_row) for one in passages if one.head_row and any(map(str.isdigit, one.text))):
        language, heads, cells = row.language, head.folded.split("|"), row.text.split("|")
        column = next(
            (at for at, name in enumerate(heads) if cue("deal.item", language).pattern.fullmatch(name.strip())), None
        )
        if column is not None and len(cells) == len(heads) and all(cell.strip() for cell in cells):
            name = fold(cells[column])
            if not any(cue(f"deal.{kind}", language).search(name) for kind in ("total", "tax", "other_sum")):
                yield cells[column].strip(), row


def _descriptions(passage: Passage) -> Iterator[tuple[bool, str, Passage]]:
    """Whether it is a definition, and its words."""
    language, folded = passage.language, passage.folded
    if match := cue("deal.subject", language).search(folded):
        end = cue("deal.subject_end", language).pattern.search(folded, match.end())
        words, is_definition = slice(match.end(), end.start() if end else None), match["defined"] is not None
        is_vendors = passage.act_at(match.end() - 2).actor not in ("customer", "both", "other")
        is_supplied = is_vendors and passage.position < _OPENING and cue("deal.supply", language).search(folded[words])
        if (is_definition or is_supplied) and not cue("deal.empty_subject", language).search(folded[words]):
            yield is_definition, passage.text[words].strip(" ,"), passage


def _short(words: str) -> str:
    return words if len(words) <= _LONGEST_SUBJECT else f"{words[:_LONGEST_SUBJECT].rpartition(' ')[0].rstrip(',')}…"
