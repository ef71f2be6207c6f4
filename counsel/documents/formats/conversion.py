"""Turns other formats into ones that Counsel reads: office files into Word or Excel, and pictures into PDF."""

import io
import os
import signal
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from counsel.documents import limits
from counsel.documents.engines import program
from counsel.documents.limits import unreadable
from counsel.documents.model import SourceFile

# A converted file must not fetch what it links to, nor run its macros.
_SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
<prop oor:name="DisableMacrosExecution"><value>true</value></prop></item>
<item oor:path="/org.openoffice.Office.Writer/Content/Update"><prop oor:name="Link"><value>2</value></prop></item>
</oor:items>"""
_FILTERS = {"docx": "docx:MS Word 2007 XML", "xlsx": "xlsx:Calc MS Excel 2007 XML", "pdf": "pdf"}
_PAGE_INCHES = 11
_LEAST_RESOLUTION = 100  # a small picture blown up to a page has letters too large for OCR


def converted(source: SourceFile, format: str) -> SourceFile:
    """The file as LibreOffice saves it in "docx", "xlsx" or "pdf"."""
    if (office := program("soffice", "libreoffice")) is None:
        raise unreadable("needs_office", source.name)
    # Windows cannot remove files that LibreOffice has not yet let go of.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        # A profile of its own, since LibreOffice hands the job to any copy that is already open.
        (folder / "profile" / "user").mkdir(parents=True)
        (folder / "profile" / "user" / "registrymodifications.xcu").write_text(_SETTINGS, "utf-8")
        (folder / "paper").write_bytes(source.data)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        _run([str(office), profile, "--headless", "--convert-to", _FILTERS[format], "paper"], folder)
        if not (result := folder / f"paper.{format}").exists():
            raise unreadable("not_converted", source.name)
        return replace(source, data=result.read_bytes())


def as_pdf(source: SourceFile) -> SourceFile:
    from PIL import Image, ImageSequence

    from counsel.documents.lettering import on_white

    frames: list[Image.Image] = []
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(source.data))):
        if len(frames) == limits.PAGES:
            raise unreadable("too_many_pages", source.name, limit=limits.PAGES)
        frames.append(on_white(frame))
    pdf = io.BytesIO()
    resolution = max(max(frames[0].size) / _PAGE_INCHES, _LEAST_RESOLUTION)
    frames[0].save(pdf, "PDF", save_all=True, append_images=frames[1:], resolution=resolution, quality=95)
    return replace(source, data=pdf.getvalue())


def _run(command: list[str], folder: Path) -> None:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    ) as office:
        try:
            office.wait(limits.SILENT_SECONDS * 0.75)
        except subprocess.TimeoutExpired:
            # The launcher leaves the work to a second process.
            if sys.platform == "win32":
                taskkill = Path(os.environ["SYSTEMROOT"], "System32", "taskkill.exe")
                subprocess.run([taskkill, "/F", "/T", "/PID", str(office.pid)], capture_output=True)
            else:
                os.killpg(office.pid, signal.SIGKILL)
            office.kill()
