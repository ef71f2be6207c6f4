"""Commands that show what Counsel sees in files, without storing anything."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.errors import CounselError
from counsel.language import Text, say
from counsel.language.phrases import page_list

if TYPE_CHECKING:
    from counsel.documents import Document, SourceFile

app = typer.Typer()

Ocr = Annotated[bool, typer.Option("--ocr/--no-ocr", help="Whether to put pages with no text through OCR.")]


@app.command()
def read(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    ocr: Ocr = True,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Show the text that Counsel reads in one file, and how each page was read."""
    from counsel import documents

    source, *others = files = documents.collect([path])
    is_itself = source.origin == str(path)  # a file that has text of its own, and others attached to it
    if is_itself and len(others) == 1 and documents.format_of(source) == "mail":
        source = others[0]  # the covering note is not what was asked for
    elif others and not is_itself:
        raise CounselError(say("cli.several_files", path=path, names=", ".join(one.name for one in files)))
    document = _read(source, ocr)
    warnings = [output.plain(warning) for warning in _warnings(document)]
    if as_json:
        pages = [{"page": page.number, "coverage": page.coverage} for page in document.pages]
        about = {"file": source.name, "format": document.format, "language": document.language, "pages": pages}
        output.write_json(about | {"text": document.text, "unread_pages": document.unread_pages, "warnings": warnings})
        return
    output.tell(f"{document.text}\n")
    for coverage in dict.fromkeys(page.coverage for page in document.pages):
        numbers = (page.number for page in document.pages if page.coverage == coverage)
        output.tell(say(f"cli.coverage.{coverage}", pages=page_list(numbers)))
    for warning in warnings:
        output.tell(say("cli.warning", words=warning))


@app.command()
def clauses(paths: o.Paths, ocr: Ocr = True, language: o.Language = None, as_json: o.Json = False) -> None:
    """Find 41 types of clause, with quotes, in any number of files."""
    from counsel import documents

    failed = False
    for source in (source for path in paths for source in documents.collect([path])):
        try:
            _show_clauses(source.name, _read(source, ocr), as_json)
        except documents.Unreadable as error:
            failed = True
            output.complain(error.text)
            if as_json:
                output.write_json({"file": source.name, "clauses": {}, "error": output.plain(error.text)}, indent=None)
    if failed:
        raise typer.Exit(2)


def _show_clauses(name: str, document: "Document", as_json: bool) -> None:
    from counsel.reader.cuad import find_clauses

    found = find_clauses(document)
    if document.language != "en":
        output.complain(say("cli.english_only", file=name))
    if as_json:
        output.write_json({"file": name, "clauses": found, "unread_pages": document.unread_pages}, indent=None)
        return
    from counsel.cli.screen import Screen

    screen = Screen(output.language())
    screen.line((name, "bold underline"))
    if document.unread_pages:
        screen.line((say("cli.unread", pages=page_list(document.unread_pages)), "yellow"))
    for type, quotes in found.items():
        screen.line((type, "bold"))
        for quote in quotes:
            screen.line(f"“{' '.join(quote.split())}”", indent=2)
    screen.blank() if found else screen.line(say("cli.no_clauses"))


def _read(source: "SourceFile", ocr: bool) -> "Document":
    from counsel import documents

    document = documents.read(source)
    if not (ocr and document.unread_pages and documents.ocr_engine()):
        return document
    with output.progress() as progress:
        return documents.recognise(
            source,
            document,
            lambda done, total: progress(say("steps.ocr.progress", file=source.name, done=done, total=total)),
        )


def _warnings(document: "Document") -> Iterator[Text]:
    yield from (notice.message for notice in document.notices)
    yield from (signature.detail for signature in document.signatures)
