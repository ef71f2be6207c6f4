"""Picks out of a passage the figure that a lawyer's own term asks for."""

from dataclasses import replace

from counsel.analysis import Figure, Gist, Passage, figures
from counsel.analysis.cues import cue
from counsel.language import LANGUAGES, fold, quantities
from counsel.terms.catalogue import Spec

_PERIODS = ("per_day", "per_month", "per_year")
_REACH = 45


def asks(name: str, question: str) -> bool:
    """In any language: a question need not be in that of the paper."""
    return any(cue(f"paraphrase.{name}", language).search(question) for language in LANGUAGES)


def figures_asked_for(spec: Spec, passage: Passage) -> list[Figure]:
    """Of several figures, those whose part of the sentence is nearest to the question, and then to the cues."""
    term, folded, language = spec.term, passage.folded, passage.language
    question = fold(term.question.to(language))
    found = figures(passage, spec.figure, term.unit)
    if term.type == "number":
        found = _counts(found, passage)
    elif term.type in ("percent", "money"):
        found = _rates(found, passage, question)
    asked = Gist.of(question, language)
    cues = Gist.of(" ".join([*term.phrases, *term.examples]), language)
    breaks = [0, *(match.start() for match in cue("paraphrase.break", language).finditer(folded)), len(folded)]

    def weight(figure: Figure) -> tuple[int, int]:
        start, end = max(at for at in breaks if at <= figure.start), min(at for at in breaks if at >= figure.end)
        words = [word for word in passage.words if start <= word.start < end]
        return len(asked.spans(words)), len(cues.spans(words))

    most = max(map(weight, found), default=None)
    return [figure for figure in found if weight(figure) == most]


def _counts(found: list[Figure], passage: Passage) -> list[Figure]:
    """Not a time, a share, a sum, a section's number or an article."""
    folded, language = passage.folded, passage.language
    finders = (quantities.durations, quantities.percentages, quantities.money)
    taken = [quantity for finder in finders for quantity in finder(folded, language)]
    return [
        figure
        for figure in found
        if not any(quantity.start <= figure.start < quantity.end for quantity in taken)
        and not cue("paraphrase.numbering", language).search(folded[: figure.start])
        and not cue("paraphrase.article", language).pattern.match(folded, figure.start)
    ]


def _rates(found: list[Figure], passage: Passage, question: str) -> list[Figure]:
    """1.5% a month is no answer to a question about a year, and a margin over a base rate is not the rate."""
    folded, language = passage.folded, passage.language
    asked = {period for period in _PERIODS if asks(period, question)}
    kept = []
    for figure in found:
        start = max([figure.start - _REACH, 0, *(other.end for other in found if other.end <= figure.start)])
        end = min([figure.end + _REACH, *(other.start for other in found if other.start >= figure.end)])
        before, after = folded[start : figure.start], folded[figure.end : end]
        named = (
            {period for period in _PERIODS if cue(f"paraphrase.{period}", language).search(words)}
            for words in (after, before)
        )
        periods = next(filter(None, named), asked)
        is_margin = cue("paraphrase.margin", language).search(folded[figure.end :]) or cue(
            "paraphrase.margin_before", language
        ).search(before)
        if not asked or periods == asked:
            kept.append(replace(figure, is_doubtful=True) if is_margin else figure)
    return kept
