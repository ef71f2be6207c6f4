"""Reads one file. The parsing itself happens in a child process."""

import os
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from counsel.documents import limits
from counsel.documents.engines import ocr_engine
from counsel.documents.isolation import isolated
from counsel.documents.limits import unreadable
from counsel.documents.model import Document, SourceFile
from counsel.documents.storage import loads
from counsel.language import join, say

_PARSE = "counsel.documents.parsing:parse"
_DRAW = "counsel.documents.parsing:draw"
_KEPT_SECONDS = 600


@dataclass(slots=True)
class _Fetch:
    """Whichever thread holds `turn` parses the file. The other waits for it, or finds the result."""

    asked: float = field(default_factory=time.monotonic)
    turn: threading.Lock = field(default_factory=threading.Lock)
    result: bytes | Exception | None = None

    def complete(self, source: SourceFile) -> bytes | Exception:
        with self.turn:
            if self.result is None:
                try:
                    self.result = _parse(source)
                except Exception as error:
                    self.result = error
            return self.result


_fetches: dict[tuple[str, bytes], _Fetch] = {}
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_fetches.clear)


def read(source: SourceFile) -> Document:
    """Raises `Unreadable`. Scans are left as unread pages, for `recognise`."""
    result = _fetches.pop((source.name, source.data), _Fetch()).complete(source)
    if isinstance(result, Exception):
        raise result
    return _with_advice(loads(result))


def prefetch(sources: Iterable[SourceFile]) -> None:
    """Starts parsing in the background, so that a later `read` finds it done."""
    for key, fetch in list(_fetches.items()):
        if time.monotonic() - fetch.asked > _KEPT_SECONDS:
            _fetches.pop(key, None)
    queue = [(source, _fetches.setdefault((source.name, source.data), _Fetch())) for source in sources]

    def work() -> None:
        for source, fetch in queue:
            fetch.complete(source)

    threading.Thread(target=work, name="counsel-prefetch", daemon=True).start()


def is_being_parsed(source: SourceFile) -> bool:
    """Whether `read` would have to wait for a prefetch."""
    fetch = _fetches.get((source.name, source.data))
    return fetch is not None and fetch.result is None


def from_text(text: str) -> Document:
    from counsel.documents.formats.plain import read_plain
    from counsel.documents.structure import assemble

    return assemble(read_plain(text))


def recognise(
    source: SourceFile,
    document: Document,
    progress: Callable[[int, int], None] | None = None,
    cache: Path | None = None,
) -> Document:
    """The document with its unread pages read by OCR, as far as they can be. `progress` gets (done, total)."""
    if not document.unread_pages or ocr_engine() is None:
        return document
    scans = [page.number for page in document.pages if page.coverage in ("unread", "ocr")]

    def on_step(page: int) -> None:
        if progress:
            progress(scans.index(page) + 1, len(scans))

    with suppress(limits.Unreadable):  # an engine that fails leaves the pages unread, and the rest as it was
        return loads(isolated(_PARSE, source.name, source, scans, cache and cache.absolute(), on_step=on_step))
    return document


def render_page(source: SourceFile, page: int, quote: str = "", cache: Path | None = None) -> bytes:
    """A page of a PDF or a scan as PNG, with the quote highlighted."""
    png: bytes = isolated(_DRAW, source.name, source, page, quote, cache and cache.absolute())
    return png


def _parse(source: SourceFile) -> bytes:
    if not source.data.strip():
        raise unreadable("empty", source.name)
    stored: bytes = isolated(_PARSE, source.name, source)
    return stored


def _with_advice(document: Document) -> Document:
    if not document.unread_pages or ocr_engine():
        return document
    advice = say("documents.notice.install_ocr")
    notices = (
        replace(n, message=join([n.message, advice])) if n.code == "unread_pages" else n for n in document.notices
    )
    return replace(document, notices=tuple(notices))
