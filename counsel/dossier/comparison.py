"""Lists what changed between two versions of a document, whether or not the other side tracked it."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from counsel.documents import Document, Sentence
from counsel.dossier.model import Change, Paper
from counsel.language import fold

_TOKEN = re.compile(r"\w+|[^\w\s]")
_ALIKE = 0.5
_MOST_PAIRINGS = 2500

Edit = tuple[Sentence | None, Sentence | None]


def compare(old: Paper, new: Paper) -> list[Change]:
    """A change for each sentence reworded, added or removed. Renumbering, case and typography are no change."""
    before, after = old.document, new.document
    keys = [[tuple(_tokens(document, sentence)) for sentence in document.sentences] for document in (before, after)]
    changes = []
    for tag, i, i_end, j, j_end in SequenceMatcher(None, keys[0], keys[1]).get_opcodes():
        # The same words may have been split into sentences differently.
        if tag == "equal" or [t for key in keys[0][i:i_end] for t in key] == [
            t for key in keys[1][j:j_end] for t in key
        ]:
            continue
        position = j
        for was, now in _paired(before, after, before.sentences[i:i_end], after.sentences[j:j_end]):
            holder, sentence = (new, now) if now else (old, was)
            clause = holder.cite(sentence.start, sentence.end).clause if sentence else None
            tracked = _is_tracked(before, after, was, now) if now else _has_deletion(after, position)
            changes.append(Change(clause, _text(before, was), _text(after, now), tracked))
            position += now is not None
    return changes


def _paired(before: Document, after: Document, old: tuple[Sentence, ...], new: tuple[Sentence, ...]) -> Iterator[Edit]:
    """Matches each old sentence with the new one that rewords it, keeping their order."""
    if len(old) == len(new) == 1:
        yield old[0], new[0]
        return
    reach, position = max(3, _MOST_PAIRINGS // max(1, len(old))), 0
    for was in old:
        matcher = SequenceMatcher(None, b=_tokens(before, was), autojunk=False)
        scores = []
        for now in new[position : position + reach]:
            matcher.set_seq1(_tokens(after, now))
            scores.append(matcher.ratio() if matcher.quick_ratio() >= _ALIKE else 0)
        if max(scores, default=0) < _ALIKE:
            yield was, None
            continue
        found = position + scores.index(max(scores))
        yield from ((None, now) for now in new[position:found])
        yield was, new[found]
        position = found + 1
    yield from ((None, now) for now in new[position:])


def _is_tracked(before: Document, after: Document, was: Sentence | None, now: Sentence) -> bool:
    """Only if every word is accounted for: one tracked edit in a sentence must not cover for an untracked one."""
    marks = [(start, end) for start, end in after.insertions if start <= now.end and end >= now.start]
    if not marks:
        return False
    spans = [match.span() for match in _TOKEN.finditer(after.folded, now.start, now.end)]
    # Words that the vendor marked are set aside. What is left must be the old sentence, less marked deletions.
    plain = [(start, end) for start, end in spans if not any(a < end and b > start for a, b in marks)]
    old = _tokens(before, was) if was else []
    matcher = SequenceMatcher(None, old, [after.folded[start:end] for start, end in plain], autojunk=False)
    for tag, _, _, j, _ in matcher.get_opcodes():
        low, high = plain[j - 1][1] if j else now.start - 1, plain[j][0] if j < len(plain) else now.end + 1
        if tag in ("insert", "replace") or (tag == "delete" and not any(a <= high and b >= low for a, b in marks)):
            return False
    return True


def _has_deletion(after: Document, position: int) -> bool:
    """Whether a deletion is marked where a sentence used to be."""
    low = after.sentences[position - 1].end if position else 0
    high = after.sentences[position].start if position < len(after.sentences) else len(after.text)
    return any(start == end and low <= start <= high for start, end in after.insertions)


def _tokens(document: Document, sentence: Sentence) -> list[str]:
    return _TOKEN.findall(fold(_text(document, sentence)))


def _text(document: Document, sentence: Sentence | None) -> str:
    return document.text[sentence.start : sentence.end] if sentence else ""
