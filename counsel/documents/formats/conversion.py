"""Turns other formats into ones that Counsel reads: office files into Word, and pictures into PDF."""

import io
import os
import signal
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from counsel.documents import limits
from counsel.documents.engines import office_program
from counsel.documents.limits import unreadable
from counsel.documents.model import SourceFile

# A converted file must not fetch what it links to, nor run its macros.
_SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
<prop oor:name="DisableMacrosExecution"><value>true</value></prop></item>
<item oor:path="/org.openoffice.Office.Writer/Content/Update"><prop oor:name="Link"><value>2</value></prop></item>
</oor:items>"""
_PAGE_INCHES = 11


def as_docx(source: SourceFile) -> SourceFile:
    if (program := office_program()) is None:
        raise unreadable("needs_office", source.name)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A profile of its own, since LibreOffice hands the job to any copy that is already open.
        (folder / "profile" / "user").mkdir(parents=True)
        (folder / "profile" / "user" / "registrymodifications.xcu").write_text(_SETTINGS)
        (folder / "paper").write_bytes(source.data)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        _run([str(program), profile, "--headless", "--convert-to", "docx:MS Word 2007 XML", "paper"], folder)
        if not (folder / "paper.docx").exists():
            raise unreadable("not_converted", source.name)
        return replace(source, data=(folder / "paper.docx").read_bytes())


def as_pdf(source: SourceFile) -> SourceFile:
    from PIL import Image, ImageOps, ImageSequence

    frames: list[Image.Image] = []
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(source.data))):
        if len(frames) == limits.PAGES:
            raise unreadable("too_many_pages", source.name, limit=limits.PAGES)
        upright = (ImageOps.exif_transpose(frame) or frame).convert("RGBA")
        frames.append(Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("L"))
    pdf = io.BytesIO()
    resolution = max(frames[0].size) / _PAGE_INCHES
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
            if hasattr(os, "killpg"):  # the launcher leaves the work to a second process
                os.killpg(office.pid, signal.SIGKILL)
            office.kill()
