"""Finds the optional programs that reading can use."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

_OFFICE_HOMES = ("/Applications/LibreOffice.app/Contents/MacOS", r"C:\Program Files\LibreOffice\program")


def ocr_engine() -> str | None:
    """Tesseract is several times faster, so it comes first. COUNSEL_OCR names an engine, or is "off"."""
    installed = {
        "tesseract": shutil.which("tesseract") is not None,
        "rapidocr": find_spec("rapidocr") is not None and find_spec("onnxruntime") is not None,
    }
    chosen = os.environ.get("COUNSEL_OCR", "").lower()
    return next((name for name, is_there in installed.items() if is_there and chosen in ("", name)), None)


def office_program() -> Path | None:
    homes = os.pathsep.join(_OFFICE_HOMES)
    found = shutil.which("soffice") or shutil.which("libreoffice") or shutil.which("soffice", path=homes)
    return Path(found) if found else None
