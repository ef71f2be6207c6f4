"""Lays out paragraphs, quotes and tables in the terminal, in one language."""

from collections.abc import Iterable, Sequence

from rich.padding import Padding
from rich.table import Table
from rich.text import Text as Styled

from counsel.cli.output import console, plain
from counsel.dossier.model import Evidence
from counsel.language import Language, Text, say
from counsel.language.phrases import place

Words = Text | str
Piece = Words | tuple[Words, str]  # with a style


class Screen:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._console = console()

    def heading(self, key: str, **values: object) -> None:
        self._console.print()
        self.line((say(f"cli.heading.{key}", **values), "bold underline"))

    def blank(self) -> None:
        self._console.print()

    def line(self, *pieces: Piece, indent: int = 0) -> None:
        for line in self._styled(*pieces).wrap(self._console, self._console.width - indent):
            line.rstrip()
            self._console.print(Styled(" " * indent) + line)

    def quote(self, evidence: Evidence, indent: int, longest: int | None = None) -> None:
        words = " ".join(evidence.quote.split())
        if longest and len(words) > longest:
            words = f"{words[:longest].rsplit(' ', 1)[0]} […]"
        where = place(evidence.file, evidence.clause, evidence.page)
        source = say("cli.source_ocr" if evidence.ocr else "cli.source", where=where)
        self.line((f"“{words}”", "italic"), " ", (source, "dim"), indent=indent)

    def table(self, rows: Iterable[Sequence[Piece]], header: Sequence[Words] = (), indent: int = 0) -> None:
        rows = list(rows)
        table = Table(box=None, show_header=bool(header), pad_edge=False)
        for title in header or [""] * max(map(len, rows), default=0):
            table.add_column(self._styled(title), overflow="fold")
        for row in rows:
            table.add_row(*(self._styled(cell) for cell in row))
        self._console.print(Padding(table, (0, 0, 0, indent), expand=False))

    def _styled(self, *pieces: Piece) -> Styled:
        styled = Styled()
        for piece in pieces:
            words, style = piece if isinstance(piece, tuple) else (piece, "")
            text = words.to(self.language) if isinstance(words, Text) else words
            styled.append(plain(" ".join(text.splitlines())), style)  # a line break in a name would forge a line
        return styled
