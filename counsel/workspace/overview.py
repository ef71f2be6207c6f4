"""What many reviews show together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from statistics import median

from counsel.agent.records import Criterion
from counsel.language import Language, Text
from counsel.store import Index
from counsel.store.index import Listing

RECENT = 500  # so that the overview opens as fast on a large store as on a small one
_TOP = 10


@dataclass(frozen=True, slots=True)
class Overview:
    """The counts are over the most recent `reviews` that have stopped. A stumble is listed once it recurs."""

    reviews: int
    deadlines: list[Listing]
    deviations: list[tuple[str, int]]
    overrides: list[tuple[str, int]]
    exits: dict[Criterion, int]
    median_steps: float
    most_steps: int
    failed_actions: int
    stumbles: list[tuple[str, int]]


def overview(index: Index, today: date, language: Language) -> Overview:
    def commonest(groups: Iterable[Iterable[Text]]) -> list[tuple[str, int]]:
        return Counter(text.to(language) for group in groups for text in group).most_common(_TOP)

    digests = index.statistics(RECENT)
    steps = [digest.steps for digest in digests] or [0]
    return Overview(
        reviews=len(digests),
        deadlines=index.deadlines(today, _TOP),
        deviations=commonest(digest.deviations for digest in digests),
        overrides=commonest(digest.overrides for digest in digests),
        exits=dict(Counter(digest.criterion for digest in digests)),
        median_steps=median(steps),
        most_steps=max(steps),
        failed_actions=sum(digest.failed_actions for digest in digests),
        stumbles=[(words, count) for words, count in commonest(digest.stumbles for digest in digests) if count > 1],
    )
