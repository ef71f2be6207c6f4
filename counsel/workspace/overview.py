"""What many reviews show together."""

from collections import Counter
from dataclasses import dataclass, replace
from statistics import median

from counsel.agent.records import Criterion
from counsel.language import Language
from counsel.store import Index
from counsel.store.index import Listing
from counsel.store.register import Register

RECENT = 500  # so that the overview opens as fast on a large store as on a small one
_TOP = 10
_DEADLINES = 8
_LISTS = ("deviations", "overrides", "stumbles")


@dataclass(frozen=True, slots=True)
class Overview:
    """The counts are over the most recent `reviews` that have stopped. A stumble is listed once it recurs.

    `behind` gives the reviews that make up a figure, by its field's name and, within a list, its entry.
    """

    reviews: int
    deadlines: list[Listing]
    deviations: list[tuple[str, int]]
    overrides: list[tuple[str, int]]
    exits: dict[Criterion, int]
    median_steps: float
    most_steps: int
    failed_actions: int
    stumbles: list[tuple[str, int]]
    contracts: int
    behind: dict[tuple[str, str], list[str]]


def overview(index: Index, register: Register, language: Language) -> Overview:
    digests = index.statistics(RECENT)
    steps = [digest.steps for digest in digests.values()] or [0]
    behind: dict[tuple[str, str], list[str]] = {}
    for review, digest in digests.items():
        figures = [("exits", str(digest.criterion)), ("median_steps", "")]
        figures += [(name, text.to(language)) for name in _LISTS for text in getattr(digest, name)]
        figures += [("most_steps", "")] if digest.steps == max(steps) else []
        figures += [("failed_actions", "")] if digest.failed_actions else []
        for figure in dict.fromkeys(figures):
            behind.setdefault(figure, []).append(review)

    def commonest(field: str) -> list[tuple[str, int]]:
        return Counter({words: len(ids) for (name, words), ids in behind.items() if name == field}).most_common(_TOP)

    due = {one.review: one.notice_by for one in register.in_force(None, _DEADLINES, 0) if one.notice_by}
    listings = {listing.id: listing for listing in index.reviews("", None, _TOP, 0, due)}
    return Overview(
        reviews=len(digests),
        deadlines=[replace(listings[review], notice_deadline=day) for review, day in due.items() if review in listings],
        deviations=commonest("deviations"),
        overrides=commonest("overrides"),
        exits=dict(Counter(digest.criterion for digest in digests.values())),
        median_steps=median(steps),
        most_steps=max(steps),
        failed_actions=sum(digest.failed_actions for digest in digests.values()),
        stumbles=[(words, count) for words, count in commonest("stumbles") if count > 1],
        contracts=register.count(),
        behind=behind,
    )
