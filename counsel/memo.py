"""Remembers what was worked out about a document, a paper or a dossier."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

Subject = TypeVar("Subject")
Result = TypeVar("Result")
Rest = ParamSpec("Rest")


def remembered(work: Callable[Concatenate[Subject, Rest], Result]) -> Callable[Concatenate[Subject, Rest], Result]:
    """The result is kept on the first argument and goes with it, so a long-running server holds no contract."""

    @wraps(work)
    def recall(subject: Subject, /, *rest: Rest.args, **named: Rest.kwargs) -> Result:
        known, key = vars(subject).setdefault("_remembered", {}), (work, *rest, *named.items())
        if key not in known:
            known[key] = work(subject, *rest, **named)
        result: Result = known[key]
        return result

    return recall
