"""Reads a whole Word file: its body, then its notes. Headers, footers and comments are kept apart."""

from collections.abc import Callable, Iterator

from lxml.etree import _Element as Element

from counsel.documents.extract import INSERTION_END, INSERTION_START, PAGE_BREAK, Block, Extract
from counsel.documents.limits import unreadable
from counsel.documents.model import Coverage, SourceFile
from counsel.documents.structure.wrapping import is_page_number
from counsel.documents.vocabulary import language_of
from counsel.documents.word.body import PICTURE, Body
from counsel.documents.word.numbering import Numbering
from counsel.documents.word.package import Package, R, W, is_set, value
from counsel.documents.word.styles import Styles

# Reads a picture of a page, given its bytes and the number of the page that it is on.
ReadPicture = Callable[[bytes, int], Extract]


def read_docx(source: SourceFile, read_picture: ReadPicture) -> Extract:
    package = Package(source)
    root = package.xml(package.main)
    if root is None or root.tag != f"{W}document":
        raise unreadable("damaged", source.name)
    styles = Styles(package)
    numbering = Numbering(package, styles, language_of(" ".join(text.text or "" for text in root.iter(f"{W}t"))))
    # Word records where its pages ended when it last saved. Other writers leave only the breaks that were typed.
    is_laid_out = root.find(f".//{W}lastRenderedPageBreak") is not None
    body = Body(package, styles, numbering, "lastRenderedPageBreak" if is_laid_out else "br")
    paper = value(root, "background", "color") or "FFFFFF"
    extract = Extract("docx", body.blocks(root, paper))
    body.page_mark = ""
    extract.blocks += _notes(package, body, paper)
    extract.add_margins(_margins(package, root, body))
    for code, passages in body.passages.items():
        extract.note(code, passages)
    comments = [comment for part in package.parts("comments") for comment in part]
    extract.note("comments", [" ".join(map(_plain, comment.iter(f"{W}p"))) for comment in comments])
    embedded = [target for kind, target in package.links.values() if kind in ("oleObject", "package", "subDocument")]
    extract.note("attachments", [target.rpartition("/")[2] for target in embedded])
    _read_pictures(extract, (package.data(path) or b"" for path in body.pictures), read_picture)
    return extract


def _notes(package: Package, body: Body, paper: str) -> list[Block]:
    """The footnotes and endnotes that the text refers to, numbered as their marks are."""
    kinds = ("footnote", "endnote")
    notes = {
        (kind, note.get(f"{W}id", "")): note for kind in kinds for part in package.parts(f"{kind}s") for note in part
    }
    return [
        Block(f"[{number}] " + " ".join(block.text for block in body.blocks(notes[key], paper)), is_aside=True)
        for key, number in list(body.notes.items())
        if key in notes
    ]


def _shown_margins(package: Package, root: Element) -> list[Element]:
    """Files keep old first-page and even-page headers that Word no longer shows."""
    has_even = any(is_set(settings, "evenAndOddHeaders") for settings in package.parts("settings"))
    current: dict[tuple[str, str], str] = {}
    shown: list[str] = []
    for section in root.iter(f"{W}sectPr"):
        for reference in section.iterchildren(f"{W}headerReference", f"{W}footerReference"):
            current[reference.tag, reference.get(f"{W}type", "default")] = reference.get(f"{R}id", "")
        is_used = {"default": True, "first": is_set(section, "titlePg"), "even": has_even}
        shown += [key for (_, kind), key in current.items() if is_used.get(kind) and key in package.links]
    return [part for key in dict.fromkeys(shown) if (part := package.xml(package.links[key][1])) is not None]


def _margins(package: Package, root: Element, body: Body) -> list[str]:
    parts = _shown_margins(package, root)
    watermarks = [shape.get("string", "") for part in parts for shape in part.iter("{*}textpath")]
    unmarked = str.maketrans("", "", INSERTION_START + INSERTION_END + PICTURE)
    lines = [" ".join(block.text.translate(unmarked).split()) for part in parts for block in body.blocks(part, None)]
    return [line for line in (*watermarks, *lines) if line and not is_page_number(line)]


def _read_pictures(extract: Extract, pictures: Iterator[bytes], read_picture: ReadPicture) -> None:
    """A scan pasted into Word leaves its page unread, until OCR has read it."""
    blocks: list[Block] = []
    coverage: list[Coverage] = ["text"]
    for block in extract.blocks:
        blocks.append(block)
        coverage += ["text"] * block.text.count(PAGE_BREAK)
        for _ in range(block.text.count(PICTURE)):
            scan = read_picture(next(pictures, b""), len(coverage))
            blocks += scan.blocks
            if scan.coverage[0] != "blank" and coverage[-1] != "unread":
                coverage[-1] = scan.coverage[0]
    extract.blocks, extract.coverage = blocks, coverage


def _plain(paragraph: Element) -> str:
    return "".join(text.text or "" for text in paragraph.iter(f"{W}t"))
