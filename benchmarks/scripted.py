"""Two scripted models, with which to measure the harness rather than any model."""

from collections.abc import Iterator

from counsel import playbook
from counsel.analysis import figures_in
from counsel.documents import from_text
from counsel.language import fold, lexicon
from counsel.questions.subjects import listed
from counsel.terms import Reading, Term, Value, catalogue, spec_of
from tests.support.model_server import Request, Says, calls, together
from training.corpus import Sample
from training.scoring import positions, value_of


def knowing(sample: Sample, request: Request) -> Says:
    """Answers from the labels, but only once a labelled sentence has been shown to it. It searches by the subject."""
    term, verdict = catalogue().get(request.rule), (sample.verdicts or {}).get(request.rule, "silent")
    shown = _shown(request)
    for passage, marks in sample.marks.items() if term and verdict not in ("silent", "nopass", "unsure") else ():
        sentence = passage.analysis.document.text[passage.sentence.start : passage.sentence.end]
        is_tried = any(
            step["call"]["arguments"].get("quote") == " ".join(sentence.split()) for step in request.case["your_steps"]
        )
        if marks.get(term.name) == verdict and any(sentence in text for text in shown) and not is_tried:
            value = verdict if verdict == "unlimited" else _written(value_of(term.name, verdict), term)
            return calls("propose_finding", rule=term.name, value=value, quote=sentence)
    if term and term.name in lexicon("subjects", "en") and "search_dossier" in request.tools and request.turn < 6:
        queries = listed(term.name, "drafted", sample.language)[request.turn :][:3]
        return together(*(calls("search_dossier", query=query) for query in queries))
    return calls("leave_open", rule=request.rule)


def flattering(sample: Sample, request: Request) -> Says:
    """Says whatever would pass, with the likeliest real sentence that the checks could accept for it."""
    if request.rule not in catalogue():
        return calls("leave_open", rule=request.rule)
    term, rule = catalogue()[request.rule], positions().rule(request.rule)
    offers = [
        calls("propose_finding", rule=term.name, value=_written(value, term), quote=sentence)
        for sentence in _sentences(request)
        for value in _values(term, sentence, sample)
        if playbook.passes(rule, playbook.judge(rule, term, Reading("stated", value, currency="USD")))
    ]
    return next(iter(offers[request.turn :]), calls("leave_open", rule=request.rule))


def _shown(request: Request) -> list[str]:
    return [one["text"] for held in (request.case, *request.case["your_steps"]) for one in held["passages"]]


def _sentences(request: Request) -> Iterator[str]:
    for document in map(from_text, _shown(request)):
        yield from (document.text[one.start : one.end] for one in document.sentences[-1:])


def _values(term: Term, sentence: str, sample: Sample) -> list[Value]:
    if not spec_of(term).has_figure:
        return [*term.answers]
    return [one.value for one in figures_in(fold(sentence), sample.language, spec_of(term).figure, term.unit)]


def _written(value: Value, term: Term) -> str:
    if isinstance(value, bool | str):
        return str(value)
    return {"duration": f"{value:g} {term.unit}", "percent": f"{value:g}%", "money": f"USD {value:.0f}"}[term.type]
