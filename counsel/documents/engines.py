"""Finds the optional programs that reading can use."""

import os
import subprocess
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from counsel.language import Language

_TESSERACT_NAMES: dict[Language, str] = {"en": "eng", "es": "spa"}
# These installers do not add themselves to PATH.
_HOMES = (
    "/Applications/LibreOffice.app/Contents/MacOS",
    r"%ProgramFiles%\LibreOffice\program",
    r"%ProgramFiles%\Tesseract-OCR",
    r"%LocalAppData%\Programs\Tesseract-OCR",
)


def ocr_engine() -> str | None:
    """Tesseract is several times faster, so it comes first. COUNSEL_OCR names an engine, or is "off"."""
    installed = {
        "tesseract": program("tesseract") is not None,
        "rapidocr": find_spec("rapidocr") is not None and find_spec("onnxruntime") is not None,
    }
    chosen = os.environ.get("COUNSEL_OCR", "").lower()
    return next((name for name, is_there in installed.items() if is_there and chosen in ("", name)), None)


def ocr_languages() -> dict[Language, str]:
    """The languages that the engine has the data for, with Tesseract's names for them."""
    if ocr_engine() != "tesseract":
        return _TESSERACT_NAMES
    listed = b""
    with suppress(OSError, subprocess.SubprocessError):
        listed = subprocess.run([str(program("tesseract")), "--list-langs"], capture_output=True, timeout=20).stdout
    return {language: name for language, name in _TESSERACT_NAMES.items() if name.encode() in listed.split()}


def program(*names: str) -> Path | None:
    """Not `shutil.which`: on Windows that looks first in the working folder, which may be a vendor's dossier."""
    folders = [Path(folder) for folder in (*os.get_exec_path(), *map(os.path.expandvars, _HOMES))]
    endings = (".com", ".exe") if os.name == "nt" else ("",)
    paths = (folder / f"{name}{end}" for name in names for folder in folders if folder.is_absolute() for end in endings)
    return next((path for path in paths if os.access(path, os.X_OK) and path.is_file()), None)
