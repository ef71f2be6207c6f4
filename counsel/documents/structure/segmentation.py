"""Finds the clauses and sentences of a text that has one block on each line."""

from dataclasses import replace

from counsel.documents.extract import Block
from counsel.documents.model import Clause, Sentence
from counsel.documents.structure.contents import contents_entries, listed_parts
from counsel.documents.structure.headings import is_document_title, is_title_case, lead_in, reads_as_heading
from counsel.documents.structure.labels import Label, label_of
from counsel.documents.structure.outline import Node, Outline
from counsel.documents.structure.sentences import split_sentences

Span = tuple[int, int]


def segment(blocks: list[Block]) -> tuple[tuple[Clause, ...], tuple[Sentence, ...]]:
    labels = [label_of(block.text) for block in blocks]
    contents = contents_entries(blocks, labels)
    for position in contents | listed_parts(blocks, labels):
        labels[position] = None
    reader = _Segmenter()
    for position, (block, label) in enumerate(zip(blocks, _with_letters_settled(labels), strict=True)):
        if block.is_aside or position in contents:
            reader.set_aside(block, is_heading=position in contents)
        else:
            reader.read(block, label, blocks[position + 1] if position + 1 < len(blocks) else Block(""))
    nodes = reader.outline.nodes or [Node("preamble", 0)]
    ends = [node.start - 1 for node in nodes[1:]] + [max(0, reader.offset - 1)]
    clauses = (Clause(n.number, n.heading, n.start, end, n.parent) for n, end in zip(nodes, ends, strict=True))
    return tuple(clauses), tuple(reader.sentences)


def _with_letters_settled(labels: list[Label | None]) -> list[Label | None]:
    """An "(i)" is a letter when its list comes from "(h)" or goes on to "(j)", unless "(ii)" is next."""
    settled = list(labels)
    lists: dict[str, list[tuple[int, Label]]] = {}
    for position, label in enumerate(labels):
        if label and label.style in ("letter", "roman"):
            lists.setdefault(label.shape, []).append((position, label))
    for items in lists.values():
        last_letter = ""
        for (position, label), following in zip(items, [*(item.number for _, item in items[1:]), ""], strict=True):
            number = label.number.lower()
            if label.style == "roman" and len(number) == 1:
                is_roman = following.lower() == f"{number}i"
                if not is_roman and (last_letter == chr(ord(number) - 1) or following.lower() == chr(ord(number) + 1)):
                    settled[position] = label = replace(label, style="letter")
            last_letter = number if label.style == "letter" else last_letter
    return settled


class _Segmenter:
    def __init__(self) -> None:
        self.outline = Outline()
        self.sentences: list[Sentence] = []
        self.offset = 0
        self._after_colon = False
        self._awaits_heading = False

    def set_aside(self, block: Block, *, is_heading: bool) -> None:
        self.outline.add_aside(self.offset)
        spans = [(0, len(block.text))] if is_heading else split_sentences(block.text)
        self._add_sentences(block, spans, headed=int(is_heading))

    def read(self, block: Block, label: Label | None, following: Block) -> None:
        line = block.text
        if label and label.style == "bare" and not (block.level or self.outline.expects(label)):
            label = None
        start = label.end if label and label.end < len(line) else 0
        spans = split_sentences(line, start)
        if block.is_row and len(line) < 400:
            spans = [(start, len(line))]
        if label and label.style != "bullet":
            headed = self._numbered(block, label, spans)
        else:
            headed = self._unnumbered(block, following, spans, is_bullet=label is not None)
        self._add_sentences(block, spans, headed)
        self._awaits_heading = label is not None and label.end >= len(line) and label.style != "bullet"
        self._after_colon = line.endswith(":")

    def _add_sentences(self, block: Block, spans: list[Span], headed: int) -> None:
        clause = len(self.outline.nodes) - 1
        for position, (first, last) in enumerate(spans):
            self.sentences.append(Sentence(self.offset + first, self.offset + last, clause, position < headed))
        self.offset += len(block.text) + 1

    def _numbered(self, block: Block, label: Label, spans: list[Span]) -> int:
        """Opens the clause, and returns how many of the block's sentences are its heading."""
        is_bare = label.end >= len(block.text)
        first = "" if is_bare else block.text[slice(*spans[0])]
        is_heading = bool(first) and self._heads(block, label, first, is_alone=len(spans) == 1)
        heading = first.strip(" .:-–—") if is_heading else lead_in(first)
        level = block.level if is_heading or is_bare else 0
        node = Node(label.style, self.offset, heading, level, after_colon=self._after_colon)
        self.outline.add_numbered(label, node)
        return int(is_heading or is_bare)

    def _heads(self, block: Block, label: Label, first: str, *, is_alone: bool) -> bool:
        if is_alone and _is_styled_heading(block, first):
            return True
        if label.style in ("letter", "roman", "digit"):
            is_set_off = not is_alone or first.isupper() or (is_title_case(first) and not self._after_colon)
            return is_set_off and reads_as_heading(first, longest=4)
        is_open = is_alone and not first.endswith((".", ":"))
        return reads_as_heading(first, longest=12 if is_open else 5 if is_alone else 7)

    def _unnumbered(self, block: Block, following: Block, spans: list[Span], *, is_bullet: bool) -> int:
        line = block.text
        if not is_bullet and not block.is_row and not line.startswith("("):
            if self._awaits_heading and reads_as_heading(line, longest=16 if block.is_bold else 10):
                self.outline.name_last(line.strip(" .:"), self.offset)
                return len(spans)
            if _is_styled_heading(block, line) or self._stands_as_heading(line, following):
                self.outline.add_heading(Node("heading", self.offset, line.strip(" .:"), block.level))
                return len(spans)
            first = line[slice(*spans[0])]
            if len(spans) > 1 and (is_title_case(first) or first.isupper()) and reads_as_heading(first, longest=3):
                self.outline.add_heading(Node("run_in", self.offset, first.strip(" .:")))
                return 1
        self.outline.add_text(self.offset, is_bullet=is_bullet)
        return 0

    def _stands_as_heading(self, line: str, following: Block) -> bool:
        """A short line with no full stop, that is a title or has running text or a clause after it."""
        if line.endswith((".", ":")) and not line.isupper():
            return False
        if not reads_as_heading(line, longest=4 if line.endswith(".") else 12 if line.isupper() else 6):
            return False
        if not self.outline.nodes or is_document_title(line):
            return not self._after_colon or line.isupper()
        leads = len(following.text) > 70 or following.text.endswith((".", ":")) or label_of(following.text) is not None
        return leads and not self._after_colon and not any(character.isdigit() for character in line)


def _is_styled_heading(block: Block, text: str) -> bool:
    """Whole clauses are sometimes set in a heading's style or in bold, so the words must agree with the style."""
    if block.level and not text.endswith((".", ";", ",")) and len(text) < 120:
        return ": " not in text or not any(character.isdigit() for character in text.partition(": ")[2])
    return (block.is_bold or block.level > 0) and reads_as_heading(text, longest=8 if text.endswith(".") else 14)
