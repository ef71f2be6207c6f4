"""Reading files, and reading again with OCR what had no text."""

from contextlib import suppress
from dataclasses import dataclass, replace

from counsel import documents, terms
from counsel.agent.actions.base import Action, Result
from counsel.agent.events import FileRead, FileUnreadable
from counsel.agent.shelf import edition_of
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Dossier, screen
from counsel.dossier.model import Paper
from counsel.language import Text, join, say
from counsel.language.phrases import kind_name, page_list


@dataclass(frozen=True)
class Read(Action):
    name = "read"
    file: str

    def run(self, tools: Tools) -> Result:
        _warm_up(tools, tools.shelf.source(tools.state.files[self.file]))
        try:
            paper = tools.shelf.paper(tools.state.files[self.file])
        except documents.Unreadable as error:
            return self.give_up(tools, error.text)
        read = _account_of(paper, ocr=False)
        result = say(
            "steps.read.named" if paper.vendor else "steps.read.result",
            file=self.file,
            kind=kind_name(paper.kind),
            vendor=paper.vendor,
            size=say("steps.read.pages" if read.format == "pdf" else "steps.read.clauses", count=_size(paper)),
        )
        if read.hazards:
            return _hazardous(result, read)
        if read.unread_pages:
            evaluated = say("steps.read.partly", pages=page_list(read.unread_pages))
            corrected = say("steps.read.use_ocr") if documents.ocr_engine() else say("agent.install_ocr")
            return Result(result, evaluated, (read,), served=False, corrected=corrected)
        return Result(result, _extent(read), (read,))

    def give_up(self, tools: Tools, error: Text) -> Result:
        unreadable = FileUnreadable(self.file, error)
        return Result(error, say("steps.read.unreadable"), (unreadable,), False, say("steps.read.go_on"))


@dataclass(frozen=True)
class Recognise(Action):
    name = "ocr"
    file: str

    def words(self, state: State) -> dict[str, object]:
        return {"file": self.file, "pages": page_list(state.files[self.file].unread_pages)}

    def run(self, tools: Tools) -> Result:
        def progress(done: int, total: int) -> None:
            tools.progress(say("steps.ocr.progress", file=self.file, done=done, total=total))

        read = _account_of(tools.shelf.recognised(tools.state.files[self.file], progress), ocr=True)
        result = say("steps.ocr.result", count=len(read.ocr_pages), engine=documents.ocr_engine())
        if read.hazards:
            return _hazardous(result, read)
        if read.unread_pages:
            evaluated = say("steps.read.partly", pages=page_list(read.unread_pages))
            return Result(result, evaluated, (read,), served=False, corrected=say("steps.ocr.left"))
        return Result(result, _extent(read), (read,), corrected=say("steps.ocr.used"))

    def give_up(self, tools: Tools, error: Text) -> Result:
        read = replace(_account_of(tools.shelf.paper(tools.state.files[self.file]), ocr=False), ocr_tried=True)
        return Result(error, say("steps.failed"), (read,), served=False, corrected=say("steps.ocr.left"))


def _warm_up(tools: Tools, awaited: documents.SourceFile) -> None:
    """Spends a wait for the parser on a dry run of the rules over the files read so far.

    The weights stay loaded and each paper keeps its analysis, which is most of the cost of assessing.
    """
    playbook, papers = tools.state.playbook, tools.shelf.papers(tools.state)
    dossier = Dossier(papers)
    for rule in playbook.rules if papers else ():
        if not documents.is_being_parsed(awaited):
            return
        with suppress(Exception):  # the real assessment will meet the same error, and record it
            terms.read_term(playbook.term(rule), dossier, tools.state.facts)


def _account_of(paper: Paper, ocr: bool) -> FileRead:
    document = paper.document
    return FileRead(
        file=paper.file,
        edition=edition_of(paper.file, ocr),
        kind=paper.kind,
        contractual=paper.contractual,
        title=paper.title,
        format=document.format,
        language=document.language,
        vendor=paper.vendor,
        customer=paper.customer,
        pages=len(document.pages),
        unread_pages=tuple(document.unread_pages),
        ocr_pages=tuple(page.number for page in document.pages if page.coverage == "ocr"),
        notices=document.notices,
        hazards=tuple(screen(paper)),
        ocr_tried=ocr,
    )


def _extent(read: FileRead) -> Text:
    """A file is not called read in full while anything in it was passed over."""
    gaps = [notice.message for notice in read.notices if notice.code in ("logos", "linked", "ocr_language")]
    return join(gaps) if gaps else say("steps.read.whole")


def _size(paper: Paper) -> int:
    return len(paper.document.pages if paper.document.format == "pdf" else paper.document.clauses)


def _hazardous(result: Text, read: FileRead) -> Result:
    return Result(result, join(check.message for check in read.hazards), (read,), False, say("steps.stop_at_once"))
