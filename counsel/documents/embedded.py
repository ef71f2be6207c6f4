"""Takes out the files that are embedded in a PDF, a Word file or a workbook. Each becomes a document of its own."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from counsel.documents import limits
from counsel.documents.model import SourceFile
from counsel.documents.sniffing import COMPOUND_FILE, Format

_PDF_SIGN = re.compile(rb"/(?:EmbeddedFile|EF\b|FileAttachment|Params)")
_MACHINE_DATA = (".joboptions", ".c2pa", "content credentials")  # print settings and provenance, which no person sees


def may_hold_files(source: SourceFile, format: Format) -> bool:
    """A quick look that spares most files a second opening. The readers list as unread whatever it misses."""
    if format == "pdf":
        return _PDF_SIGN.search(source.data) is not None
    return format == "mail" or (format in ("docx", "xlsx") and b"/embeddings/" in source.data)


def is_paper(name: str) -> bool:
    return not name.lower().endswith(_MACHINE_DATA)


def in_pdf(source: SourceFile) -> Iterator[tuple[str, bytes]]:
    from pypdfium2 import PdfAttachment, raw

    from counsel.documents.pdf.reader import opened

    with opened(source) as pdf:
        for index in range(pdf.count_attachments()):
            yield from _attached(pdf.get_attachment(index))
        for page in pdf:
            for index in range(raw.FPDFPage_GetAnnotCount(page)):
                annotation = raw.FPDFPage_GetAnnot(page, index)
                if pinned := raw.FPDFAnnot_GetFileAttachment(annotation):
                    yield from _attached(PdfAttachment(pinned, pdf))
                raw.FPDFPage_CloseAnnot(annotation)
            page.close()


def _attached(attachment: Any) -> Iterator[tuple[str, bytes]]:
    from pypdfium2 import PdfiumError

    if is_paper(name := attachment.get_name()):
        try:
            yield name, bytes(attachment.get_data())
        except PdfiumError:
            yield name, b""  # which is then listed as unreadable


def in_package(source: SourceFile) -> Iterator[tuple[str, bytes]]:
    from counsel.documents.collecting import read_entry

    with zipfile.ZipFile(io.BytesIO(source.data)) as package:
        entries = [entry for entry in package.infolist() if "/embeddings/" in entry.filename and not entry.is_dir()]
        if sum(entry.file_size for entry in entries) > limits.TEXT_MEGABYTES * limits.MEGABYTE:
            raise limits.unreadable("too_much_text", source.name, limit=limits.TEXT_MEGABYTES)
        for entry in entries:
            name, data = posixpath.basename(entry.filename), read_entry(package, entry)
            yield _unwrapped(name, data) if data.startswith(COMPOUND_FILE) else (name, data)


def _unwrapped(name: str, data: bytes) -> tuple[str, bytes]:
    """Office wraps a file from another program in an OLE object."""
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(data)) as wrapper:
        for stream in filter(wrapper.exists, ("CONTENTS", "Package")):
            content = wrapper.openstream(stream).read()
            return f"{name.removesuffix('.bin')}.pdf" if content.startswith(b"%PDF") else name, content
        if not wrapper.exists("\x01Ole10Native"):
            return name, data
        native = wrapper.openstream("\x01Ole10Native").read()
    # Its length and a flag, a label, two paths, and then the length of the file.
    if header := re.match(rb".{6}([^\0]*)\0[^\0]*\0.{8}[^\0]*\0(.{4})", native, re.DOTALL):
        return header[1].decode("cp1252", "replace"), native[header.end() :][: int.from_bytes(header[2], "little")]
    return name, data
