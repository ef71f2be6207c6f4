"""An amendment that can be signed, for paper that cannot be marked up."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from counsel.documents import Clause
from counsel.dossier import Dossier, Paper
from counsel.dossier.navigation import first_word
from counsel.language import Language
from counsel.language.phrases import capital
from counsel.redline.changes import words
from counsel.redline.markup import Line, Markup
from counsel.redline.terminology import terminology
from counsel.report.formats import word
from counsel.report.formats.layout import Block, Heading, Layout, Paragraph, Quote, printable, table

_OPENING_WORDS = 9


def amendment(markups: Sequence[Markup], dossier: Dossier, at: datetime) -> bytes:
    main = next((one for one in dossier.papers if one.kind == "master"), markups[0].paper)
    language, style = markups[0].paper.document.language, terminology(main, dossier.vendor)

    def said(key: str, **values: object) -> str:
        return words(f"amendment.{key}", language, **values)

    customer = next((one.customer for one in (main, *dossier.papers) if one.customer), said("blank_customer"))
    vendor = dossier.vendor or said("blank_vendor")
    names = {"vendor": vendor, "customer": customer, "title": _title(main)}
    short = {f"{side}_as": style.name(side) for side in ("vendor", "customer")}
    # A party that the paper calls by its full name needs no short one.
    parties = re.sub(r"(?P<name>\S.*?) \([“«](?P=name)[”»]\)", r"\g<name>", said("parties", **names, **short))
    parties = parties.replace("..", ".")  # after a name that ends in "Inc."
    blocks: list[Block] = [Paragraph(parties), Paragraph(said("recital", **names))]
    for number, markup in enumerate(markups, 1):
        blocks.append(Heading(2, f"{number}. {said('changes', title=_title(markup.paper))}"))
        items = (item for line in markup.lines for item in _items(markup.paper, line, language, markup.paper is main))
        for position, (instruction, texts) in enumerate(items, 1):
            blocks += [Paragraph(instruction, f"{number}.{position}"), *(Quote(text, "") for text in texts)]
    last = len(markups) + 1
    blocks.append(Heading(2, f"{last}. {said('general')}"))
    closing = ("precedence", "rest", "terms", "effect")
    blocks += [Paragraph(said(key), f"{last}.{position}") for position, key in enumerate(closing, 1)]
    rows = [[f"\n{said(key)}: {'_' * 26}"] * 2 for key in ("signature", "name", "position", "date")]
    blocks += [
        Heading(2, said("signatures")),
        *table([said("for", name=one) for one in (vendor, customer)], (1, 1), rows),
    ]
    return word.write(printable(Layout(language, "", said("title", **names), "", said("footer"), at, blocks)))


def _title(paper: Paper) -> str:
    return paper.title or paper.file


def _items(paper: Paper, line: Line, language: Language, is_main: bool) -> Iterator[tuple[str, list[str]]]:
    """Each paragraph that changes is restated whole, so that the amendment can be read without the agreement."""
    document = paper.document
    clause = document.clause_at(line.start)
    of = words("amendment.of_main", language) if is_main else words("amendment.of_other", language, title=_title(paper))
    where = _named(paper, clause, of, language)
    if not (clause.number and (clause.start, clause.end) == (line.start, line.end)):
        own = (
            document.text[min(first_word(document, line.start), line.end) : line.end]
            or document.text[line.start : line.end]
        )
        opening = " ".join(own.split()[:_OPENING_WORDS])
        where = words("amendment.paragraph", language, where=where, opening=opening)
    if line.marks:
        key = "amendment.replaced" if line.text else "amendment.deleted"
        yield capital(words(key, language, where=where)), [line.text] * bool(line.text)
    if line.added:
        label = next((one.label.strip(" .:-–") for one in line.added if one.label), None)
        key = "amendment.added_numbered" if label else "amendment.added"
        yield words(key, language, where=where, number=label), [one.text for one in line.added]


def _named(paper: Paper, clause: Clause, of: str, language: Language) -> str:
    """By its number, or by its heading where it has none. An annex that is bound in is named too."""
    line = paper.document.lineage(clause)
    if label := paper.part_at(clause.start).label:
        of = words("amendment.of_annex", language, annex=label.title(), of=of)
    if numbered := next((one for one in line if one.number), None):
        heading = f" ({numbered.heading})" if numbered.heading else ""
        return words("amendment.clause", language, number=f"{numbered.number}{heading}", of=of)
    heading = next((one.heading for one in line if one.heading and one is not paper.document.clauses[0]), "")
    return words("amendment.section" if heading else "amendment.text", language, heading=heading, of=of)
