"""Opens the XML parts of a Word file, within the limits and without expanding entities."""

import io
import posixpath
import zipfile

from lxml import etree
from lxml.etree import _Element as Element

from counsel.documents import limits
from counsel.documents.collecting import read_entry
from counsel.documents.limits import unreadable
from counsel.documents.model import SourceFile

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
OFF = ("0", "false", "off", "none")
_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W,
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R,
}


class Package:
    def __init__(self, source: SourceFile) -> None:
        self._name = source.name
        self._archive = zipfile.ZipFile(io.BytesIO(source.data))
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in self._archive.infolist()}
        self._unpacked: dict[str, int] = {}
        main = next((target for kind, target in self.links_of("").values() if kind == "officeDocument"), None)
        self.main = main or "word/document.xml"
        self.links = self.links_of(self.main)

    def parts(self, kind: str) -> list[Element]:
        """The parts of one kind, such as "footnotes" or "header"."""
        targets = [target for found, target in self.links.values() if found == kind] or [f"word/{kind}.xml"]
        return [root for target in targets if (root := self.xml(target)) is not None]

    def paths(self) -> list[str]:
        return sorted(path for path in self._entries if not path.endswith("/"))

    def data(self, path: str) -> bytes | None:
        entry = self._entries.get(path.lower())
        if entry is None:
            return None
        self._unpacked[entry.filename] = entry.file_size
        if sum(self._unpacked.values()) > limits.TEXT_MEGABYTES * limits.MEGABYTE:
            raise unreadable("too_much_text", self._name, limit=limits.TEXT_MEGABYTES)
        return read_entry(self._archive, entry)

    def xml(self, path: str) -> Element | None:
        if (data := self.data(path)) is None:
            return None
        for strict, usual in _STRICT.items():
            data = data.replace(strict, usual[1:-1].encode())
        if b"<!ENTITY" in data:
            raise unreadable("entities", self._name)
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        root = etree.fromstring(data, parser)
        if root.getroottree().docinfo.internalDTD is not None:
            raise unreadable("entities", self._name)
        return root

    def links_of(self, part: str) -> dict[str, tuple[str, str]]:
        """A part's relationships by id, each with its kind and its target: a path in the package, or an address."""
        folder, name = posixpath.split(part)
        root = self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        links = {}
        for link in () if root is None else root:
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            links[link.get("Id", "")] = (link.get("Type", "").rpartition("/")[2], target)
        return links


def value(element: Element | None, name: str, attribute: str = "val") -> str | None:
    """The value of a child such as `<w:numId w:val="3"/>`."""
    child = None if element is None else element.find(W + name)
    return None if child is None else child.get(W + attribute, "")


def is_set(element: Element | None, name: str) -> bool:
    return value(element, name) not in (None, *OFF)


def whole(text: str | None, otherwise: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else otherwise
