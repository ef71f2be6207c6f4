"""Tells damage from emptiness. PDFium shows a page that it cannot decode as a blank one, so pypdf is asked too."""

import io
import logging
from contextlib import suppress
from typing import Any

_EMPTY_STREAM_BYTES = 24  # what packing nothing comes to


def is_cut_short(data: bytes) -> bool:
    """A download that stopped halfway can still open, with its last pages or its last revision missing."""
    return data.rfind(b" obj") > data.rfind(b"startxref")


def damaged_pages(data: bytes, blank: list[int]) -> list[int]:
    """Those of the seemingly blank pages whose content is missing, cannot be unpacked, or has text after all."""
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    sound = set()
    with suppress(Exception):  # pypdf fails in many ways, and a page that it cannot vouch for counts as damaged
        pages = pypdf.PdfReader(io.BytesIO(data)).pages
        for number in blank:
            with suppress(Exception):
                if _is_empty(pages[number - 1]):
                    sound.add(number)
    return [number for number in blank if number not in sound]


def _is_empty(page: Any) -> bool:
    contents = page.raw_get("/Contents").get_object() if "/Contents" in page else []
    for reference in contents if isinstance(contents, list) else [contents]:
        stream = reference.get_object()
        if not stream.get_data() and len(stream._data) > _EMPTY_STREAM_BYTES:
            return False
    return not page.extract_text().strip()
