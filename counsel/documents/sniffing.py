"""Tells a file's format from its bytes. The name only separates Markdown from plain text."""

import io
import re
import zipfile
from typing import Literal

from counsel.documents.model import SourceFile

Format = Literal[
    "pdf",
    "docx",
    "xlsx",
    "html",
    "markdown",
    "text",
    "image",
    "drawing",
    "office",
    "spreadsheet",
    "mail",
    "zip",
    "archive",
    "locked",
    "damaged",
    "unknown",
]

COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_EXTENSIONS: dict[Format, str] = {
    "image": ".png .jpg .jpeg .jfif .tif .tiff .gif .bmp .webp .avif",
    "drawing": ".emf .wmf",
    "archive": ".rar .7z .gz .tgz .bz2 .xz",
}
# A mail comes first, since the streams of what is attached to it are among its own.
_STREAMS: dict[str, Format] = {
    "__properties_version1.0": "mail",
    "EncryptedPackage": "locked",
    "WordDocument": "office",
    "Workbook": "spreadsheet",
}
_FOLDERS: dict[str, Format] = {"word/": "docx", "xl/workbook.xml": "xlsx"}
_HTML = re.compile(rb"<(?:!doctype html|html|head|body|meta)\b", re.IGNORECASE)
_FRAGMENT = re.compile(rb"</(?:p|div|h[1-6]|table|li|section)>", re.IGNORECASE)
_MARKDOWN = re.compile(rb"^#{1,6} \S|\*\*\w[^*\n]{1,80}\*\*|\]\(http", re.MULTILINE)
_HEADER = re.compile(rb"^([\w-]+):", re.MULTILINE)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
_WIDE = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_BINARY_NAMES = (".pdf", ".docx", ".doc", ".odt", ".xlsx", ".msg", ".zip")


def format_of(source: SourceFile) -> Format:
    data = source.data
    if data.startswith(b"%PDF-"):
        return "pdf"
    if data.startswith(b"{\\rtf"):
        return "office"
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zip_format(source)
    if data.startswith(COMPOUND_FILE):
        return next((format for name, format in _STREAMS.items() if f"{name}\0".encode("utf-16-le") in data), "unknown")
    # Some signatures are plain letters: "BMW" starts like a bitmap.
    return (_CONTROL.search(data, 0, 64) and _binary_format(data)) or _text_format(source)


def _binary_format(data: bytes) -> Format | None:
    import puremagic

    try:
        extension = puremagic.from_string(data)
    except puremagic.PureError:
        return None
    return next((format for format, known in _EXTENSIONS.items() if extension in known.split()), None)


def _zip_format(source: SourceFile) -> Format:
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as package:
            names = package.namelist()
    except Exception:  # zipfile raises half a dozen kinds on damaged bytes
        return "damaged" if source.name.lower().endswith((".docx", ".odt", ".xlsx")) else "archive"
    if "[Content_Types].xml" in names or "word/document.xml" in names:
        return next((format for part, format in _FOLDERS.items() if any(n.startswith(part) for n in names)), "unknown")
    if "mimetype" in names and "content.xml" in names:
        if b"opendocument.spreadsheet" in source.data[:200]:
            return "spreadsheet"
        return "office" if b"opendocument.text" in source.data[:200] or source.name.endswith(".odt") else "unknown"
    return "zip"


def _text_format(source: SourceFile) -> Format:
    start, name = source.data[:16384], source.name.lower()
    # Markup and headers are ASCII, which every encoding spells alike but for its mark and its zeros.
    head = start.replace(b"\0", b"").replace(b"\r\n", b"\n").lstrip(b"\xef\xbb\xbf\xfe\xff").lstrip()
    if _is_mail(head, name):
        return "mail"
    if re.search(rb"(?:^|[^ \w])%PDF-\d", start[:1024]):
        return "pdf"
    if not start.startswith(_WIDE) and len(_CONTROL.findall(start.rstrip(b"\0") or start)) > len(start) * 0.02:
        return "damaged" if name.endswith(_BINARY_NAMES) else "unknown"
    if head.startswith((b"<?xml", b"<svg")) and b"<svg" in head[:1000] and not _HTML.search(head):
        return "drawing"
    if head.startswith(b"<?xml") and not _HTML.search(head):
        return "office" if b"schemas.microsoft.com/office/word" in head or b"opendocument" in head else "unknown"
    if name.endswith((".md", ".markdown", ".mdx")):
        return "html" if _HTML.match(head) else "markdown"
    is_markup = head.startswith(b"<") or name.endswith((".html", ".htm"))
    if is_markup and (_HTML.search(head) or _FRAGMENT.search(head)):
        return "html"
    if name.endswith(_BINARY_NAMES) and len(head) < 200:
        return "damaged"
    return "markdown" if not name.endswith(".txt") and len(_MARKDOWN.findall(head)) > 2 else "text"


def _is_mail(head: bytes, name: str) -> bool:
    """A memo also starts with "From:" and "To:", so a mail must have a header that only software writes."""
    if not _HEADER.match(head) and not head.startswith(b"From "):
        return False
    headers = {header.lower() for header in _HEADER.findall(head.partition(b"\n\n")[0])}
    by_software = {b"mime-version", b"message-id", b"received", b"content-type"}
    return bool(headers & by_software) or (name.endswith(".eml") and b"from" in headers)
