"""Reads plain text. Only white space changes, so a quote can be found again in the file."""

import re
from dataclasses import replace

from counsel.documents.extract import CELL_SEPARATOR, INSERTION_END, INSERTION_START, PAGE_BREAK, Block, Extract
from counsel.documents.structure.labels import label_of
from counsel.documents.structure.wrapping import continues, is_closed, is_cut, is_page_number
from counsel.documents.vocabulary import words
from counsel.language import fold

_LINE_END = re.compile(r"\r*\n|[\r\x0b\x85\u2028\u2029]")
_QUOTED_CAPITAL = r"[\"“(]?[A-ZÁÉÍÓÚ]"
# Text that lost its line breaks still shows where a clause starts: a label after a full stop or a wide gap.
_RUN_ON = re.compile(
    rf"(?:(?<=[.:;])|(?<=\.[\"”)])|(?<=\S)(?= {{3}}))[ \t\xa0]+"
    rf"(?=(?:(?:Section|SECTION) )?\d\d?(?:\.\d\d?)*\.?\s+{_QUOTED_CAPITAL}"
    rf"|\(?[a-z]{{1,4}}[.)]\s+{_QUOTED_CAPITAL}|ARTICLE )"
)
_WIDEST_WRAP = 135
_FEWEST_SPACED_LINES = 20


def read_plain(text: str) -> Extract:
    text = text.replace(INSERTION_START, "").replace(INSERTION_END, "").rstrip()
    lines = _LINE_END.split(text.replace(PAGE_BREAK, f"\n{PAGE_BREAK}\n"))
    blocks = rejoin([Block(paragraph) for paragraph in unwrap(lines, wrap_width(lines))])
    return Extract("text", [Block(part) for block in blocks for part in _split_run_on(block.text)])


def wrap_width(lines: list[str]) -> int | None:
    """The column at which the text was hard-wrapped, if it was."""
    lengths = sorted(len(line.rstrip()) for line in lines if line.strip())
    if len(lengths) < 2:
        return None
    width = lengths[min(len(lengths) - 1, int(len(lengths) * 0.97))]
    full = [line.rstrip() for line in lines if width * 0.8 <= len(line.rstrip()) <= width]
    cut = [line for line in full if not is_closed(line)]
    # In a short file, chance can close most full lines. One that stops at a comma still gives the wrapping away.
    is_wrapped = len(cut) * 2 >= len(full) or (len(lengths) <= _FEWEST_SPACED_LINES and any(c[-1] == "," for c in cut))
    return width if is_wrapped and 30 <= width <= _WIDEST_WRAP else None


def unwrap(lines: list[str], width: int | None) -> list[str]:
    paragraphs: list[list[str]] = []
    previous = ""
    for raw in lines:
        line = raw.strip()
        is_full = width is not None and len(previous) + 1 + len(line.partition(" ")[0]) > width - 4
        is_full |= width is not None and len(previous) > max(60, 0.75 * width) and not is_closed(previous)
        is_row = CELL_SEPARATOR in line or (CELL_SEPARATOR in previous and not line[:1].islower())
        if line and previous and not is_row and continues(previous.strip(), line, is_full=is_full):
            is_hyphenated = previous.endswith("-") and previous[-2:-1].isalpha()
            paragraphs[-1].append(line if is_hyphenated else f" {line}")
        elif line or raw == PAGE_BREAK:
            paragraphs.append([line or PAGE_BREAK])
        previous = raw.rstrip()
    return ["".join(parts) for parts in paragraphs]


def rejoin(blocks: list[Block]) -> list[Block]:
    """Mends sentences that blank lines, a page break or a page number cut in two, as in text taken from a PDF."""
    width = wrap_width([block.text for block in blocks]) if len(blocks) > _FEWEST_SPACED_LINES else None
    groups: list[list[Block]] = []
    between: list[Block] = []
    for block in blocks:
        if block.text == PAGE_BREAK or is_page_number(block.text):
            between.append(block)
            continue
        last = groups[-1][-1] if groups else None
        is_prose = last and not (last.level or block.level or CELL_SEPARATOR in last.text + block.text)
        if last and is_prose and is_cut(last.text, block.text, is_full=len(last.text) > 0.75 * (width or 1e9)):
            groups[-1] += [*between, block]
        else:
            groups += [[part] for part in (*between, block)]
        between = []
    joined = [
        replace(group[0], text=" ".join(part.text for part in group), is_bold=all(part.is_bold for part in group))
        for group in groups
    ]
    return joined + between


def _split_run_on(paragraph: str) -> list[str]:
    parts, start = [], 0
    for gap in _RUN_ON.finditer(paragraph):
        before = fold(paragraph[max(start, gap.start() - 20) : gap.start()]).split() or [""]
        label = label_of(" ".join(paragraph[gap.end() : gap.end() + 90].split()))
        is_wide = len(gap[0]) > 1
        if (
            not label
            or label.style == "bare"
            or gap.start() - start < 12
            or not (is_wide or before[-1][-1] not in ":;")
        ):
            continue
        if before[-1].rstrip(".") not in words("before_numbers") | words("dangling") | words("titles"):
            parts.append(paragraph[start : gap.start()])
            start = gap.end()
    return [*parts, paragraph[start:]]
