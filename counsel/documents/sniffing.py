"""Tells a file's format from its bytes. The name only separates Markdown from plain text."""

import io
import re
import zipfile
from typing import Literal

from counsel.documents.formats.encoding import decode, wide_encoding
from counsel.documents.model import SourceFile

Format = Literal[
    "pdf",
    "docx",
    "html",
    "markdown",
    "text",
    "image",
    "office",
    "mail",
    "zip",
    "archive",
    "locked",
    "damaged",
    "unknown",
]

_SIGNATURES: dict[Format, tuple[bytes, ...]] = {
    "pdf": (b"%PDF-",),
    "image": (b"\x89PNG\r\n", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*"),
    "office": (b"{\\rtf",),
    "archive": (b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"),
}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_HTML = re.compile(r"<(?:!doctype html|html|head|body|meta)\b", re.IGNORECASE)
_FRAGMENT = re.compile(r"</(?:p|div|h[1-6]|table|li|section)>", re.IGNORECASE)
_MARKDOWN = re.compile(r"^#{1,6} \S|\*\*\w[^*\n]{1,80}\*\*|\]\(http", re.MULTILINE)
_HEADER = re.compile(r"^([\w-]+):", re.MULTILINE)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
_BINARY_NAMES = (".pdf", ".docx", ".doc", ".odt", ".zip")


def format_of(source: SourceFile) -> Format:
    data = source.data
    if data.startswith(b"PK"):
        if data[2:4] in (b"\x03\x04", b"\x05\x06"):
            return _zip_format(source)
    elif data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            return "locked"
        return "office" if "WordDocument".encode("utf-16-le") in data else "unknown"
    for format, signatures in _SIGNATURES.items():
        if data.startswith(signatures):
            return format
    return _text_format(source)


def _zip_format(source: SourceFile) -> Format:
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as package:
            names = package.namelist()
    except Exception:  # zipfile raises half a dozen kinds on damaged bytes
        return "damaged" if source.name.lower().endswith((".docx", ".odt")) else "archive"
    if "[Content_Types].xml" in names or "word/document.xml" in names:
        return "docx" if any(name.startswith("word/") for name in names) else "unknown"
    if "mimetype" in names and "content.xml" in names:
        return "office" if b"opendocument.text" in source.data[:200] or source.name.endswith(".odt") else "unknown"
    return "zip"


def _text_format(source: SourceFile) -> Format:
    start, name = source.data[:16384], source.name.lower()
    head = decode(start).lstrip()
    if _is_mail(head, name):
        return "mail"
    if re.search(rb"(?:^|[^ \w])%PDF-\d", start[:1024]):
        return "pdf"
    if not wide_encoding(start) and len(_CONTROL.findall(start.rstrip(b"\0") or start)) > len(start) * 0.02:
        return "damaged" if name.endswith(_BINARY_NAMES) else "unknown"
    if head.startswith("<?xml") and not _HTML.search(head):
        return "office" if "schemas.microsoft.com/office/word" in head or "opendocument" in head else "unknown"
    if name.endswith((".md", ".markdown", ".mdx")):
        return "html" if _HTML.match(head) else "markdown"
    is_markup = head.startswith("<") or name.endswith((".html", ".htm"))
    if is_markup and (_HTML.search(head) or _FRAGMENT.search(head)):
        return "html"
    if name.endswith(_BINARY_NAMES) and len(head) < 200:
        return "damaged"
    return "markdown" if not name.endswith(".txt") and len(_MARKDOWN.findall(head)) > 2 else "text"


def _is_mail(head: str, name: str) -> bool:
    """A memo also starts with "From:" and "To:", so a mail must have a header that only software writes."""
    if not _HEADER.match(head) and not head.startswith("From "):
        return False
    headers = {header.lower() for header in _HEADER.findall(head.partition("\n\n")[0])}
    by_software = {"mime-version", "message-id", "received", "content-type"}
    return bool(headers & by_software) or (name.endswith(".eml") and "from" in headers)
