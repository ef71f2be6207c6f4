"""Splits a file into the documents that it binds together: a contract, its annexes, a cover page."""

import re
from collections.abc import Iterator
from dataclasses import replace

from counsel.analysis.cues import cue
from counsel.documents import Document
from counsel.dossier.kinds import could_be_title, read_title
from counsel.dossier.model import Kind, Part
from counsel.dossier.navigation import line_end, lines
from counsel.dossier.parties import names_company

_LONGEST_ANNEX_TITLE = 300
_PROSE = 50
_PAGE_NUMBER = re.compile(r"(?:\.{4}| \|) ?\d+$")

# Where a title starts and ends, and its label if it has one.
Opening = tuple[int, int, str | None]


def split(document: Document, title: str, kind: Kind) -> tuple[Part, ...]:
    parts = [Part(kind, title, 0, len(document.text))]
    # The documents that an annex of no kind of its own may belong to, outermost first.
    owners = [parts[0]]
    title_at = max(0, document.text.find(title))
    for start, end, label in _openings(document):
        if start <= title_at:
            parts[0] = replace(parts[0], label=parts[0].label or label)
            continue
        name = document.text[start:end].replace("\n", " – ")
        heading = read_title(name, document.language)
        own = heading.kind if heading and heading.contractual and not heading.generic else None
        if label:
            owners = _above(owners, label)
            own = None if own in ("master", "amendment") else own
        elif own is None or name in (title, owners[-1].title) or not _starts_afresh(document, own, parts[-1], end):
            continue
        part = Part(own or owners[-1].kind, name, start, len(document.text), label)
        owners = [*owners, part] if label else [part]
        parts[-1:] = [replace(parts[-1], end=start), part]
    # A table of key terms at the top, with nothing to close it, must not turn the whole contract into an order form.
    last = parts[-1]
    if len(parts) > 1 and last.kind == "order_form" and not last.label and last.start < last.end / 3:
        parts[-2:] = [replace(parts[-2], end=last.end)]
    return tuple(parts)


def label_in(match: re.Match[str]) -> str:
    """ "Annex No. II" and "ANNEX II" are both "annex ii"."""
    return f"{match['word']} {match['number']}"


def _openings(document: Document) -> Iterator[Opening]:
    """Titles that have text under them and are no entry in a list of contents, whose last entry has text under it."""
    titles = _titles(document)
    follows_entry = False
    for (start, end, label), (stop, *_) in zip(titles, [*titles[1:], (len(document.text), 0, None)], strict=False):
        is_first_of_series = label is None or label.split()[1] in ("1", "a", "i")
        is_entry = document.text[start - 2 : start] == ":\n" or (follows_entry and not is_first_of_series)
        has_body = stop - end > 400 or any(last - first > _PROSE for first, last in lines(document, end + 1, stop))
        if has_body and not is_entry and not _PAGE_NUMBER.search(document.text, start, end):
            yield start, end, label
        follows_entry = label is not None and not has_body and stop - end < 2


def _titles(document: Document) -> list[Opening]:
    language, text = document.language, document.text
    found: list[Opening] = []
    for start, end in lines(document):
        if end - start > _LONGEST_ANNEX_TITLE:
            continue
        label, clause = (
            cue("kinds.label", language).pattern.match(document.folded, start, end),
            document.clause_at(start),
        )
        if label and could_be_title(text[start:end][:100].rstrip(",; "), language):
            # "SCHEDULE D" may have its title on the next line.
            following = line_end(document, end + 1)
            is_bare = end - label.end() < 3 and following - end < 100 and text[following - 1 : following] != "."
            if text[end - 1] not in ",;" and (end - start < 100 or clause.start == start):
                found.append((start, following if is_bare else end, label_in(label)))
        elif not (found and start < found[-1][1]) and (clause.start != start or not clause.number):
            found += [(start, end, None)] if _names_document(document, start, end) else []
    return found


def _names_document(document: Document, start: int, end: int) -> bool:
    line, language = document.text[start:end], document.language
    if (
        line.endswith((".", ":", "]"))
        or len(line) > 110
        or "|" in line
        or not cue("kinds.document_noun", language).search(document.folded[start:end])
    ):
        return False
    return could_be_title(line, language)


def _starts_afresh(document: Document, kind: Kind, current: Part, end: int) -> bool:
    """A title in mid-file opens a document if a preamble or a form follows it, or the numbering starts again."""
    if kind == current.kind:
        return False
    index = document.sentences[document.sentence_index(end)].clause
    following = (clause.number for clause in document.clauses[index + 1 : index + 6] if clause.number)
    number, opening = next(following, "").partition(".")[0], document.folded[end : end + 400]
    if number.isdecimal() and int(number) > 1:
        return False
    if kind == "order_form" and opening.count(": ") + opening.count(" | ") > 1:
        return True
    has_preamble = bool(cue("kinds.preamble", document.language).search(opening)) or names_company(
        document, end, end + 200
    )
    return (
        has_preamble
        or (number == "1" and document.text.count("\n", current.start, end) > 3)
        or current.kind == "order_form"
    )


def _above(owners: list[Part], label: str) -> list[Part]:
    """ "Exhibit C" closes "Exhibit B" and any "Annex 2" inside it."""
    word = label.split()[0]
    depth = next((depth for depth, owner in enumerate(owners) if (owner.label or "").startswith(word)), len(owners))
    return owners[: max(1, depth)]
