"""Writes a report down. The content is laid out once, in `sections`; each format only draws that layout."""

from collections.abc import Mapping
from importlib import import_module

from counsel.errors import CounselError
from counsel.language import Language, say
from counsel.report.model import Report

MEDIA_TYPES = {
    "json": "application/json",
    "md": "text/markdown",
    "html": "text/html",
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
FORMATS = tuple(MEDIA_TYPES)

# Named, not imported: each writer brings a heavy library that the others do not need.
_WRITERS = {"md": "markdown", "html": "html", "pdf": "pdf", "docx": "word"}


def render(report: Report, format: str, steps: bool = True) -> bytes:
    """`steps` is whether a written report ends with the log of every step. JSON always has it."""
    if format == "json":
        return report.to_json().encode()
    if format == "xlsx":
        from counsel.report.formats import spreadsheets

        return spreadsheets.findings(report)
    if format not in _WRITERS:
        raise CounselError(say("report.unknown_format", format=format, formats=", ".join(FORMATS)))
    from counsel.report.formats.sections import compose

    written: bytes = import_module(f"{__name__}.{_WRITERS[format]}").write(compose(report, steps))
    return written


def portfolio(reports: Mapping[str, Report], failures: Mapping[str, str], language: Language) -> bytes:
    """A spreadsheet of vendors against rules. The keys name dossiers; a failure says why one has no report."""
    from counsel.report.formats import spreadsheets

    return spreadsheets.portfolio(reports, failures, language)
