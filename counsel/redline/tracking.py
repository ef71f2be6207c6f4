"""Writes a markup into the vendor's Word file as tracked changes, each with its comment.

Only the main part and the comments are rewritten. Every other part keeps its bytes.
"""

import posixpath
import re
import unicodedata
import zipfile
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from copy import deepcopy
from datetime import datetime
from io import BytesIO
from itertools import count
from typing import TypeVar

from lxml import etree
from lxml.etree import _Element as Element

from counsel.documents import SourceFile
from counsel.documents.extract import link_suffix
from counsel.documents.word.package import Package, R, W, is_set
from counsel.language import fold
from counsel.redline.changes import Demand, Edit, words
from counsel.redline.markup import Line, Markup, NewParagraph
from counsel.report.formats.layout import printable

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CONTEXTS = ((60, 60), (60, 0), (0, 60), (14, 14), (14, 0), (0, 14))
_SIGNS = {f"{W}tab": " ", f"{W}br": " ", f"{W}cr": " ", f"{W}noBreakHyphen": "-"}
_THEIRS = (f"{W}ins", f"{W}moveTo")
_REVISIONS = (*_THEIRS, f"{W}del", f"{W}moveFrom", f"{W}rPrChange", f"{W}pPrChange", f"{W}numberingChange")
_COMMENTS = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"

_Origin = TypeVar("_Origin")
Spot = tuple[Element, int]  # a paragraph, and an offset in the characters that it shows


class Unplaced(Exception):
    """These demands have words that cannot be tracked in the file."""

    def __init__(self, demands: list[Demand]) -> None:
        self.demands = demands


def can_be_tracked(source: SourceFile) -> bool:
    """Not a converted file, a template or one with macros, nor one in the strict format or locked against editing."""
    if not zipfile.is_zipfile(BytesIO(source.data)):
        return False
    package = Package(source)
    locks = (one for settings in package.parts("settings") for one in settings.iter(f"{W}documentProtection"))
    if any(
        one.get(f"{W}enforcement") in ("1", "true", "on") and one.get(f"{W}edit") != "trackedChanges" for one in locks
    ):
        return False
    is_document = b"wordprocessingml.document.main+xml" in (package.data("[Content_Types].xml") or b"")
    return is_document and b"purl.oclc.org/ooxml/wordprocessingml" not in (package.data(package.main) or b"")


class Tracker:
    def __init__(self, source: SourceFile, markup: Markup, author: str, at: datetime) -> None:
        self._source, self._package, self._markup = source, Package(source), markup
        self._document = markup.paper.document
        self._signature = {f"{W}author": author, f"{W}date": f"{at:%Y-%m-%dT%H:%M:%SZ}"}
        self._root = self._part(self._package.main)
        self._comments_path = next((path for kind, path in self._package.links.values() if kind == "comments"), None)
        held = self._package.xml(self._comments_path) if self._comments_path else None
        self._comments = etree.Element(f"{W}comments", nsmap={"w": W[1:-1]}) if held is None else held
        roots = (self._root, self._comments, *self._package.parts("footnotes"), *self._package.parts("endnotes"))
        used = (one.get(f"{W}id", "") for root in roots for one in root.iter())
        self._ids = count(1 + max((int(one) for one in used if one.isdecimal() and len(one) < 10), default=0))
        self._explained: set[str] = set()
        self._read, self._offsets = _squashed(enumerate(self._document.text))
        self._shown, self._shown_at = _squashed(self._characters())

    def write(self) -> bytes:
        """Raises `Unplaced`. Everything is located before anything is changed."""
        lines = [(line, self._spans(line), self._models(line)) for line in self._markup.lines]
        queries = [
            (self._span(one.start, one.end, [demand]), demand) for one, demand in self._markup.queries if one.end
        ]
        for (paragraph, start, end), demand in queries:
            runs = _runs_between(paragraph, start, end)
            self._comment(runs[0], runs[-1], demand)
        for line, spans, models in lines:
            self._revise(line, spans)
            if models:
                self._add(line, models)
        return self._packed()

    # Finding their words. Counsel's text has numbers, addresses and joined cells that Word's paragraphs do not.

    def _characters(self) -> Iterator[tuple[Spot, str]]:
        for paragraph in self._root.iter(f"{W}p"):
            if next(paragraph.iterancestors(f"{W}txbxContent", _FALLBACK), None) is not None:
                continue
            offset, pieces = 0, list(_pieces(paragraph))
            for number, (node, text) in enumerate(pieces):
                yield from (((paragraph, offset + at), character) for at, character in enumerate(text))
                offset += len(text)
                link = next(node.iterancestors(f"{W}hyperlink"), None)
                if link is not None and not any(
                    link in later.iterancestors() for later, _ in pieces[number + 1 : number + 2]
                ):
                    address = self._package.links.get(link.get(f"{R}id", ""), ("", ""))[1]
                    suffix = link_suffix("".join(one.text or "" for one in link.iter(f"{W}t")), address)
                    yield from (((paragraph, offset - 1), character) for character in suffix)

    def _find(self, offset: int) -> Spot | None:
        """`None` unless the character's surroundings occur as often in the file as in what was read."""
        at = bisect_left(self._offsets, offset)
        if self._offsets[at : at + 1] != [offset]:
            return None
        sentence = self._document.sentences[self._document.sentence_index(offset)]
        # A short heading has a number on either side, so the last attempt keeps within the sentence.
        own = (
            bisect_left(self._offsets, edge) for edge in (min(offset, sentence.start), max(offset + 1, sentence.end))
        )
        for first, last in (*((max(0, at - before), at + 1 + after) for before, after in _CONTEXTS), own):
            wanted = re.compile(f"(?={re.escape(self._read[first:last])})")
            here, there = ([one.start() for one in wanted.finditer(text)] for text in (self._read, self._shown))
            if len(here) == len(there):
                return self._shown_at[there[here.index(first)] + at - first]
        return None

    def _span(self, start: int, end: int, demands: list[Demand]) -> tuple[Element, int, int]:
        text = self._document.text
        own = text[start:end]
        first, last = start + len(own) - len(own.lstrip()), start + len(own.rstrip()) - 1
        if not own.strip():  # an insertion holds on to the word before it, or else to the one after
            is_opening = start == 0 or text[start - 1] in " \n"
            spot = self._find(
                end if is_opening and text[end : end + 1].strip() else start - 1 - (is_opening and start > 1)
            )
            if spot is None:
                raise Unplaced(demands)
            at = spot[1] if is_opening and text[end : end + 1].strip() else spot[1] + 1
            return spot[0], at, at
        opening, closing = self._find(first), self._find(last)
        if not opening or not closing or opening[0] is not closing[0] or closing[1] < opening[1]:
            raise Unplaced(demands)
        shown = "".join(text for _, text in _pieces(opening[0]))
        begins = len(shown[: opening[1]].rstrip()) if own[0] == " " else opening[1]
        ends = len(shown) - len(shown[closing[1] + 1 :].lstrip()) if own[-1] == " " else closing[1] + 1
        return opening[0], begins, ends

    def _spans(self, line: Line) -> list[tuple[Element, int, int]]:
        spans = []
        for mark in line.marks:
            start = mark.edit.start
            if not line.text and self._find(start) is None:  # a bullet that Word draws
                start = self._document.text.index(" ", start) + 1
            spans.append(self._span(start, mark.edit.end, list(mark.demands)))
        return spans

    def _models(self, line: Line) -> list[tuple[Element, Element]]:
        """For each new paragraph, the one that it follows and the one to make it from."""
        models = []
        for new in line.added:
            demands = [one.demand for one in line.added if one.demand]
            after, like = self._find(line.end - 1), self._find(new.runs[-1][1])
            if after is None:
                raise Unplaced(demands)
            models.append((after[0], self._paragraph(new, (like or after)[0])))
        return models

    # Their paragraphs.

    def _revise(self, line: Line, spans: list[tuple[Element, int, int]]) -> None:
        touched: dict[Demand, list[Element]] = {}
        for mark, span in reversed(list(zip(line.marks, spans, strict=True))):
            made = self._edit(*span, mark.edit, list(mark.demands))
            for demand in mark.demands:
                touched[demand] = [*made, *touched.get(demand, ())]
        for demand, made in reversed(touched.items()):
            if made:
                self._comment(made[0], made[-1], demand)
        if not line.text and spans:
            paragraph = spans[0][0]
            if not _is_last(paragraph) and not list(_pieces(paragraph)):
                self._mark(paragraph, "del")

    def _edit(self, paragraph: Element, start: int, end: int, edit: Edit, demands: list[Demand]) -> list[Element]:
        runs = _runs_between(paragraph, start, end) if start < end else []
        beside = runs[-1:] or _runs_between(paragraph, max(0, start - 1), max(1, start))[-1:]
        if not beside:
            raise Unplaced(demands)
        look = (runs[0] if runs and _is_plain(runs[0]) else beside[0]).find(f"{W}rPr")
        if (
            not runs
            and not edit.text.startswith((" ", ",", "."))
            and (after := _runs_between(paragraph, start, start + 1))
        ):
            look = after[0].find(f"{W}rPr")
        made = self._delete(_with_whole_fields(paragraph, runs, demands)) if runs else []
        if edit.text:
            insertion = self._revision("ins")
            insertion.append(_run(edit.text, look if _is_plain(beside[0]) or runs else None))
            self._put(insertion, made[-1] if made else beside[0], is_before=not runs and start == 0)
            made.append(insertion)
        return made

    def _delete(self, runs: list[Element]) -> list[Element]:
        made: list[Element] = []
        for run in runs:
            if not made or run.getprevious() is not made[-1]:
                run.addprevious(deletion := self._revision("del"))
                made.append(deletion)
            made[-1].append(run)
            for node in run.iterchildren(f"{W}t", f"{W}instrText"):
                node.tag = f"{W}delText" if node.tag == f"{W}t" else f"{W}delInstrText"
        return made

    def _put(self, insertion: Element, beside: Element, *, is_before: bool) -> None:
        """Never inside their own insertion, which is split around it, nor at the edge of a link or a field."""
        while (parent := beside.getparent()) is not None and parent.tag != f"{W}p":
            rest = [] if is_before else list(beside.itersiblings())
            if rest and parent.tag not in _THEIRS:
                break
            if rest:
                second = etree.Element(parent.tag)
                second.attrib.update(parent.attrib)
                second.set(f"{W}id", str(next(self._ids)))
                second.extend(rest)
                parent.addnext(second)
            beside = parent
        following = beside.getnext()
        if not is_before and following is not None and following.find(f"{W}fldChar[@{W}fldCharType='end']") is not None:
            beside = following
        (beside.addprevious if is_before else beside.addnext)(insertion)

    # Ours.

    def _paragraph(self, new: NewParagraph, model: Element) -> Element:
        paragraph = etree.Element(f"{W}p")
        properties = _unrevised(model.find(f"{W}pPr"), f"{W}sectPr", f"{W}pageBreakBefore")
        paragraph.append(properties := etree.Element(f"{W}pPr") if properties is None else properties)
        shown = "".join(text for _, text in _pieces(model))
        opening = self._document.text[self._document.text.rfind("\n", 0, new.runs[-1][1]) + 1 :].split(None, 1)[0]
        is_automatic = fold(shown).split()[:1] != [fold(opening)] and not fold(shown).strip().startswith(fold(opening))
        runs = [(text, self._look(like)) for text, like in new.runs]
        if is_automatic and not new.label:
            _without_number(properties)
        elif new.label and not is_automatic:
            label = new.label.rstrip() + "\t" if model.find(f"{W}r/{W}tab") is not None else new.label
            runs.insert(0, (label, self._look(new.like)))
        paragraph.append(insertion := self._revision("ins"))
        insertion.extend(_run(text, look) for text, look in runs)
        return paragraph

    def _look(self, offset: int) -> Element | None:
        spot = self._find(offset)
        runs = _runs_between(spot[0], spot[1], spot[1] + 1, is_cut=False) if spot else []
        return deepcopy(runs[0].find(f"{W}rPr")) if runs and _is_plain(runs[0]) else None

    def _add(self, line: Line, models: list[tuple[Element, Element]]) -> None:
        """A paragraph's mark belongs to what follows it, so after the last of a cell or a section, ours come first."""
        anchor = previous = models[0][0]
        if " | " in self._document.text[line.start : line.end] or line.text.endswith("|"):
            previous = next(anchor.iterancestors(f"{W}tbl"), anchor)
        is_last = previous is anchor and _is_last(anchor)
        for new, (_, paragraph) in zip(line.added, models, strict=True):
            previous.addnext(paragraph)
            self._mark(previous if is_last else paragraph, "ins")
            if new.demand:
                self._comment(paragraph[-1], paragraph[-1], new.demand)
            previous = paragraph
        if is_last:
            theirs = anchor.find(f"{W}pPr")
            assert theirs is not None
            previous[0].extend(theirs.findall(f"{W}sectPr"))
            previous[0].append(change := self._revision("pPrChange"))
            change.append(_unrevised(theirs, f"{W}rPr"))  # type: ignore[arg-type]

    def _mark(self, paragraph: Element, kind: str) -> None:
        if (properties := paragraph.find(f"{W}pPr")) is None:
            paragraph.insert(0, properties := etree.Element(f"{W}pPr"))
        if (mark := properties.find(f"{W}rPr")) is None:
            later = [one for one in properties if one.tag in (f"{W}sectPr", f"{W}pPrChange")]
            properties.insert(len(properties) - len(later), mark := etree.Element(f"{W}rPr"))
        if mark.find(W + kind) is None:
            mark.insert(int(kind == "del" and mark.find(f"{W}ins") is not None), self._revision(kind))

    def _revision(self, kind: str) -> Element:
        return etree.Element(W + kind, {f"{W}id": str(next(self._ids)), **self._signature})

    def _comment(self, first: Element, last: Element, demand: Demand) -> None:
        """The reason is given once in a file. Later changes for the same reason point back to it."""
        is_repeat = demand.rule in self._explained
        text = words("conforming", self._document.language, title=demand.title) if is_repeat else demand.comment
        self._explained.add(demand.rule)
        own = {f"{W}id": str(next(self._ids))}
        comment = etree.SubElement(self._comments, f"{W}comment", own | self._signature)
        for paragraph in filter(str.strip, text.splitlines()):
            etree.SubElement(comment, f"{W}p").append(_run(paragraph, None))
        first, last = ([one, *one.iterancestors()][len(list(_inside(one)))] for one in (first, last))
        first.addprevious(etree.Element(f"{W}commentRangeStart", own))
        last.addnext(reference := etree.Element(f"{W}r"))
        etree.SubElement(reference, f"{W}commentReference", own)
        last.addnext(etree.Element(f"{W}commentRangeEnd", own))

    # The file.

    def _part(self, path: str) -> Element:
        if (root := self._package.xml(path)) is None:
            raise Unplaced(self._markup.demands)
        return root

    def _packed(self) -> bytes:
        folder, name = posixpath.split(self._package.main)
        path = self._comments_path or posixpath.join(folder, "comments.xml")
        parts = {self._package.main: self._root, path: self._comments}
        if self._comments_path is None:
            links_path = posixpath.join(folder, "_rels", f"{name}.rels")
            space = "{http://schemas.openxmlformats.org/package/2006/relationships}"
            if (links := self._package.xml(links_path)) is None:
                links = etree.fromstring(f'<Relationships xmlns="{space[1:-1]}"/>')
            parts[links_path] = links
            key = next(f"rId{n}" for n in count(1) if f"rId{n}" not in self._package.links)
            etree.SubElement(links, f"{space}Relationship", Id=key, Type=f"{R[1:-1]}/comments", Target="comments.xml")
        parts["[Content_Types].xml"] = types = self._part("[Content_Types].xml")
        if not any(one.get("PartName") == f"/{path}" for one in types):
            etree.SubElement(
                types, types.tag.replace("}Types", "}Override"), PartName=f"/{path}", ContentType=_COMMENTS
            )
        written = {path.lower(): path for path in parts}
        with (
            zipfile.ZipFile(BytesIO(self._source.data)) as old,
            zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
        ):
            for part, root in sorted(parts.items()):
                new.writestr(part, etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True))
            for entry in dict.fromkeys(old.namelist()):
                if entry.replace("\\", "/").lower() not in written:
                    new.writestr(entry, self._package.data(entry.replace("\\", "/")) or b"")
        return file.getvalue()


def _squashed(characters: Iterable[tuple[_Origin, str]]) -> tuple[str, list[_Origin]]:
    """Without spaces, cell borders or invisible marks, and with where each character came from."""
    kept = [
        (at, one)
        for at, one in characters
        if not one.isspace() and one != "|" and unicodedata.category(one) not in ("Cf", "Mn")
    ]
    return fold("".join(one for _, one in kept)), [at for at, _ in kept]


def _inside(element: Element) -> Iterator[Element]:
    """What wraps an element within its paragraph."""
    for parent in element.iterancestors():
        if parent.tag == f"{W}p":
            return
        yield parent


def _own_runs(paragraph: Element) -> Iterator[Element]:
    for run in paragraph.iter(f"{W}r"):
        is_own = next(run.iterancestors(f"{W}p")) is paragraph
        if is_own and not any(one.tag in (f"{W}del", f"{W}moveFrom") for one in _inside(run)):
            yield run


def _pieces(paragraph: Element) -> Iterator[tuple[Element, str]]:
    for run in _own_runs(paragraph):
        if not any(is_set(run.find(f"{W}rPr"), name) for name in ("vanish", "strike", "dstrike")):
            yield from (
                (node, text) for node in run if (text := node.text if node.tag == f"{W}t" else _SIGNS.get(node.tag))
            )


def _runs_between(paragraph: Element, start: int, end: int, *, is_cut: bool = True) -> list[Element]:
    """The runs that show these characters, once any that shows others too has been cut in two."""
    for boundary in (start, end) if is_cut else ():
        offset = 0
        for node, text in _pieces(paragraph):
            if offset <= boundary < offset + len(text):
                _cut(node, boundary - offset)
                break
            offset += len(text)
    found, offset = [], 0
    for node, text in _pieces(paragraph):
        if offset < end and start < offset + len(text):
            found.append(node.getparent())
        offset += len(text)
    return [run for run in dict.fromkeys(found) if run is not None]


def _cut(node: Element, at: int) -> None:
    run = node.getparent()
    assert run is not None
    if at:
        text = node.text or ""
        node.text = text[:at]
        node.set(_SPACE, "preserve")
        node.addnext(node := etree.Element(f"{W}t", {_SPACE: "preserve"}))
        node.text = text[at:]
    if any(one.tag != f"{W}rPr" for one in node.itersiblings(preceding=True)):
        second = etree.Element(f"{W}r")
        second.extend([*map(deepcopy, run.findall(f"{W}rPr")), node, *node.itersiblings()])
        run.addnext(second)


def _with_whole_fields(paragraph: Element, runs: list[Element], demands: list[Demand]) -> list[Element]:
    """Every run from the first to the last, and the rest of any field that they cut into."""
    own = list(_own_runs(paragraph))
    first, last = own.index(runs[0]), own.index(runs[-1])
    steps = {"begin": 1, "end": -1}
    depths = [0]
    for run in own:
        depths.append(
            depths[-1] + sum(steps.get(one.get(f"{W}fldCharType", ""), 0) for one in run.iterchildren(f"{W}fldChar"))
        )
    if min(depths[first : last + 2]) > 0:  # all within one field's result
        return own[first : last + 1]
    while first and depths[first] and not any(one.tag == f"{W}t" for one in own[first - 1]):
        first -= 1
    while last + 1 < len(own) and depths[last + 1] and not any(one.tag == f"{W}t" for one in own[last + 1]):
        last += 1
    if depths[first] != depths[last + 1]:
        raise Unplaced(demands)
    return [run for run in own[first : last + 1] if run.find(f"{W}commentReference") is None]


def _is_plain(run: Element) -> bool:
    return not any(one.tag == f"{W}hyperlink" for one in run.iterancestors())


def _is_last(paragraph: Element) -> bool:
    following = next(paragraph.itersiblings(f"{W}p", f"{W}tbl", f"{W}sdt"), None)
    return following is None or following.tag != f"{W}p" or paragraph.find(f"{W}pPr/{W}sectPr") is not None


def _unrevised(properties: Element | None, *dropped: str) -> Element | None:
    """A copy, without anyone's tracked changes to it."""
    if properties is not None:
        etree.strip_elements(properties := deepcopy(properties), *_REVISIONS, *dropped)
    return properties


def _without_number(properties: Element) -> None:
    etree.strip_elements(properties, f"{W}numPr")
    earlier = [
        one
        for one in properties
        if one.tag.removeprefix(W) in ("pStyle", "keepNext", "keepLines", "framePr", "widowControl")
    ]
    properties.insert(len(earlier), numbering := etree.Element(f"{W}numPr"))
    etree.SubElement(numbering, f"{W}numId", {f"{W}val": "0"})


def _run(text: str, look: Element | None) -> Element:
    run = etree.Element(f"{W}r")
    if (properties := _unrevised(look)) is not None:
        run.append(properties)
    for number, piece in enumerate(printable(text).replace("\n", " ").split("\t")):
        if number:
            etree.SubElement(run, f"{W}tab")
        if piece:
            etree.SubElement(run, f"{W}t", {_SPACE: "preserve"}).text = piece
    return run
