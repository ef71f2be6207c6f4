"""What changed from one round of paper to the next."""

import re
from difflib import SequenceMatcher

from counsel.report import Report
from counsel.ui.markup import show


def tab(report: Report) -> None:
    for round in reversed(report.rounds):
        show("rounds.round", round, report.set_aside(round), marked)


def marked(before: str, after: str) -> list[tuple[str, str]]:
    """One passage that shows both versions, as stretches of words that were `kept`, `deleted` or `inserted`."""
    old, new = (re.findall(r"\S+\s*", f"{text} ") for text in (before, after))
    stretches = []
    for operation, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if operation == "equal":
            stretches.append(("kept", "".join(new[c:d])))
        else:
            stretches += [("deleted", "".join(old[a:b])), ("inserted", "".join(new[c:d]))]
    return [(fate, text) for fate, text in stretches if text]
