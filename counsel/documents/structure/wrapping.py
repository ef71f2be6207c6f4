"""Decides whether a line break ends a paragraph, or is only where the line ran out."""

import re
from functools import cache

from counsel.documents.formats.counting import written
from counsel.documents.structure.headings import reads_as_heading
from counsel.documents.structure.labels import label_of
from counsel.documents.vocabulary import any_of, words
from counsel.language import fold

_CLOSED = re.compile(r"""[.:;!?]["”’'»)\]]*$""")
_FIELD = re.compile(r"[A-ZÁÉÍÓÚ][\w ./-]{0,24}:(?: |$)")


def is_closed(line: str) -> bool:
    return _CLOSED.search(line[-6:]) is not None


def continues(line: str, following: str, *, is_full: bool) -> bool:
    """`is_full` says that the first word of `following` would not have fitted on `line`."""
    last = fold(line[-24:]).split()[-2:]
    label = label_of(following)
    if is_closed(line):
        if last[-1][:-1] in words("before_numbers") and following[0].isdigit():
            return is_full
        if label and label.style == "bare":
            return is_full and not reads_as_heading(following[label.end :], longest=8)
        return is_full and label is None and not _FIELD.match(following) and not _is_short_heading(following)
    ends_item = last[-1] in words("conjunctions") and last[0].endswith((";", ","))
    dangles = last[-1] in words("dangling") and not ends_item
    if label is None:
        if following[0].islower():
            return is_full or dangles or len(line) > 40 or line.endswith(",")
        return (is_full and not (":" in line and _FIELD.match(following))) or (dangles and len(line) > 40)
    if label.style == "bullet" or ends_item:
        return False
    if label.style in ("division", "part") and line.endswith(","):
        return is_full
    rest = following[label.end :]
    if label.style in ("digit", "bare"):
        return is_full and not (label.style == "bare" and reads_as_heading(rest, longest=3) and not dangles)
    return (is_full or len(line) > 40) and (dangles or (is_full and rest[:1].islower()))


def is_cut(paragraph: str, following: str, *, is_full: bool = False) -> bool:
    """Whether two paragraphs are really the halves of one sentence, or a clause number and its clause."""
    label = label_of(paragraph) if len(paragraph) < 12 else None
    if label and label.end == len(paragraph) and label.style not in ("part", "division"):
        return label_of(following) is None
    is_full = is_full and not _is_short_heading(following)
    return len(paragraph) > 40 and not is_closed(paragraph) and continues(paragraph, following, is_full=is_full)


def is_next_inline_item(paragraph: str, following: str) -> bool:
    """Whether a line starts with "(ii)" only because a sentence that has "(i)" inside it happened to wrap there."""
    if not following.startswith("(") or paragraph.endswith("."):
        return False
    label = following[1:6].partition(")")[0]
    before = [written(n - 1, style) for style in "ai1A" for n in range(2, 21) if written(n, style) == label]
    return any(re.search(rf"\w[,;:]? \({earlier}\)\s", paragraph[-1500:]) for earlier in before)


def is_page_number(line: str) -> bool:
    return len(line) < 24 and _page_number().fullmatch(fold(line)) is not None


def _is_short_heading(line: str) -> bool:
    return len(line) < 45 and not is_closed(line) and reads_as_heading(line, longest=6)


@cache
def _page_number() -> re.Pattern[str]:
    return re.compile(
        rf"[-\[( ]*(?:(?:{any_of('page')})\.? ?(?:\| )?)?\d{{1,4}}(?: ?(?:{any_of('of')}|/) ?\d{{1,4}})?[-\]) ]*"
    )
