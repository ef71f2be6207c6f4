"""Reads a whole Word file: its body, then its notes. Headers, footers and comments are kept apart."""

from lxml.etree import _Element as Element

from counsel.documents.extract import INSERTION_END, INSERTION_START, Block, Extract
from counsel.documents.limits import unreadable
from counsel.documents.model import SourceFile
from counsel.documents.pictures import Pictures
from counsel.documents.structure.wrapping import is_page_number
from counsel.documents.vocabulary import language_of
from counsel.documents.word.body import Body, ReadPart
from counsel.documents.word.numbering import Numbering
from counsel.documents.word.package import Package, R, W, is_set, value
from counsel.documents.word.styles import Styles


def read_docx(source: SourceFile, pictures: Pictures, read_part: ReadPart) -> Extract:
    """`read_part` reads a file that is merged into this one."""
    package = Package(source)
    root = package.xml(package.main)
    if root is None or root.tag != f"{W}document":
        raise unreadable("damaged", source.name)
    styles = Styles(package)
    numbering = Numbering(package, styles, language_of(" ".join(text.text or "" for text in root.iter(f"{W}t"))))
    # Word records where its pages ended when it last saved. Other writers leave only the breaks that were typed.
    is_laid_out = root.find(f".//{W}lastRenderedPageBreak") is not None
    body = Body(package, styles, numbering, pictures, read_part)
    body.page_mark = "lastRenderedPageBreak" if is_laid_out else "br"
    extract, paper = body.extract, value(root, "background", "color") or "FFFFFF"
    extract.blocks = body.blocks(root, paper)
    body.page_mark = ""
    extract.blocks += _notes(package, body, paper)
    extract.add_margins(_margins(package, root, body))
    extract.blocks += map(Block, dict.fromkeys(body.loose))
    extract.cover(1, "text")
    for code, passages in body.passages.items():
        extract.note(code, passages)
    comments = [comment for part in package.parts("comments") for comment in part]
    extract.note("comments", [" ".join(map(_plain, comment.iter(f"{W}p"))) for comment in comments])
    extract.unread += [target.rpartition("/")[2] for kind, target in package.links.values() if kind == "subDocument"]
    extract.attached += [path.rpartition("/")[2] for path in package.paths() if "/embeddings/" in path]
    return extract


def _notes(package: Package, body: Body, paper: str) -> list[Block]:
    """The footnotes and endnotes that the text refers to, numbered as their marks are."""
    paths = dict(package.links.values())
    notes = {
        (kind, note.get(f"{W}id", "")): note
        for kind in ("footnote", "endnote")
        for part in package.parts(f"{kind}s")
        for note in part
    }
    links = {kind: package.links_of(paths.get(f"{kind}s", f"word/{kind}s.xml")) for kind in ("footnote", "endnote")}
    blocks = []
    for key, number in list(body.notes.items()):
        if key in notes:
            body.links = links[key[0]]
            words = " ".join(block.text for block in body.blocks(notes[key], paper))
            blocks.append(Block(f"[{number}] {words}", is_aside=True))
    return blocks


def _shown_margins(package: Package, root: Element) -> list[str]:
    """Files keep old first-page and even-page headers that Word no longer shows."""
    has_even = any(is_set(settings, "evenAndOddHeaders") for settings in package.parts("settings"))
    current: dict[tuple[str, str], str] = {}
    shown: list[str] = []
    for section in root.iter(f"{W}sectPr"):
        for reference in section.iterchildren(f"{W}headerReference", f"{W}footerReference"):
            current[reference.tag, reference.get(f"{W}type", "default")] = reference.get(f"{R}id", "")
        is_used = {"default": True, "first": is_set(section, "titlePg"), "even": has_even}
        shown += [key for (_, kind), key in current.items() if is_used.get(kind) and key in package.links]
    return [package.links[key][1] for key in dict.fromkeys(shown)]


def _margins(package: Package, root: Element, body: Body) -> list[str]:
    unmarked = str.maketrans("", "", INSERTION_START + INSERTION_END)
    lines = []
    for path in _shown_margins(package, root):
        if (part := package.xml(path)) is not None:
            body.links, body.place = package.links_of(path), "margin"
            lines += [" ".join(block.text.translate(unmarked).split()) for block in body.blocks(part, None)]
    return [line for line in lines if line and not is_page_number(line)]


def _plain(paragraph: Element) -> str:
    return "".join(text.text or "" for text in paragraph.iter(f"{W}t"))
