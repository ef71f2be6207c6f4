"""Picks out of a passage the figure that a lawyer's own term asks for."""

import math

from counsel.analysis import Figure, Passage, figures
from counsel.analysis.cues import cue
from counsel.language import fold, quantities
from counsel.terms.catalogue import Spec
from counsel.terms.own_wording import Wording, asks

_PERIODS = ("per_day", "per_month", "per_year")
_REACH = 45
_AROUND = (2, 4, 8)  # content words on either side of a figure
_PAUSES = ("comma", "semicolon", "conjunction", "contrast", "item")


def fitting_figures(spec: Spec, passage: Passage) -> list[Figure]:
    """Those of the kind that is asked for."""
    found, question = figures(passage, spec.figure, spec.term.unit), fold(spec.term.question.to(passage.language))
    if spec.term.type in ("percent", "money"):
        return _rates(found, passage, question)
    if asks("asks_notice", question):
        return [figure for figure in found if _is_notice(figure, passage)] or found
    return _counts(found, passage) if spec.term.type == "number" else found


def figure_columns(spec: Spec, wording: Wording, figure: Figure) -> list[float]:
    """How the figure stands, and how that compares with the best of its rivals in the passage."""
    rivals = [_standing(spec, wording, one) for one in fitting_figures(spec, wording.passage) if one != figure]
    own = _standing(spec, wording, figure)
    ahead = [mine - max(theirs, default=mine) for mine, *theirs in zip(own, *rivals, strict=True)]
    return [*own, *ahead, len(rivals), wording.key.share, wording.model.share]


def _standing(spec: Spec, wording: Wording, figure: Figure) -> list[float]:
    """More is better in each."""
    passage, match, definition = wording.passage, wording.match, wording.match.definition
    word = passage.word_at(figure.start)
    key = min((theirs for *_, theirs in wording.key.pairs), key=lambda theirs: abs(theirs - word))
    ours, theirs = passage.acts[key], passage.acts[word]
    near = [match.around(word, reach) for reach in _AROUND]
    model = wording.model.cue
    given = next(iter(figures(model.passage, spec.figure, spec.term.unit)), None)
    beside, ratio = 0.0, -1.0
    if given:
        distances = [abs(place - model.passage.word_at(given.start)) for place in model.places]
        held = near[1][definition.owners == definition.cues.index(model)]
        beside = sum(one / (1 + far) for one, far in zip(held, distances, strict=True)) / sum(
            1 / (1 + far) for far in distances
        )
    if given and not isinstance(figure.value, str):
        ratio = -abs(math.log((figure.value + 0.1) / (float(given.value) + 0.1)))
    return [
        -abs(key - word),
        -sum(one.role in _PAUSES for one in passage.words[min(key, word) : max(key, word)]),
        ours is theirs,
        {ours.actor, theirs.actor} != {"vendor", "customer"},
        theirs.frame == "main",
        not theirs.is_denied,
        *(definition.heart @ one for one in near),
        *definition.best(definition.weights @ near[1]),
        beside,
        ratio,
    ]


def _is_notice(figure: Figure, passage: Passage) -> bool:
    """Its part of the sentence, between commas, speaks of notice."""
    part = passage.folded[: figure.start].rpartition(",")[2] + passage.folded[figure.start :].partition(",")[0]
    return bool(cue("paraphrase.notice", passage.language).search(part))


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
        if (not asked or periods == asked) and not is_margin:
            kept.append(figure)
    return kept
