"""The checks that one file passes or fails on its own."""

import re
from collections.abc import Iterator

from counsel.analysis.cues import WORD, around, cue, sentence_at
from counsel.analysis.names import core
from counsel.documents import Notice
from counsel.dossier.model import Check, Evidence, Paper
from counsel.dossier.navigation import line_start
from counsel.language import fold, listed, say
from counsel.memo import remembered

MOST_QUOTES = 5

_BRACKETED = re.compile(r"\[\[?([^\[\]\n]{1,200})\]\]?(?![(\[])")
_MERGE_FIELD = re.compile(
    r"(?<!\]\()\{\{[^{}\n]{1,60}\}\}|\{[a-z]+(?:_[a-z]+)+\}|<<<? ?[A-Z_ ]{4,40}>>|<<\w[\w ]{2,40}>>"
)
_BLANK = re.compile(r"_{3,}|…{3,}|\.{8,}")
_CLAUSE_NUMBER = re.compile(r"(?:[\w ] \d\d?(?:\.\d+)+|\d\(\w\)) $")
_NOTED = (
    "struck_text", "comments", "garbled_text", "ocr", "form_fields", "converted", "attachments", "unread_parts",
    "logos", "encoding",
)  # fmt: skip
_BLOCKING = ("pen_marks", "ocr_language")  # the words that were read may not be the contract's


@remembered
def inspect(paper: Paper) -> tuple[Check, ...]:
    checks = [_placeholders(paper), _tracked_changes(paper), _hidden_text(paper), _unread_pages(paper)]
    if not paper.contractual:
        checks.append(Check("no_contract", "note", say("dossier.no_contract")))
    if redacted := tuple(
        paper.cite(*match.span()) for match in cue("validity.redacted", paper.document.language).scan(paper.document)
    ):
        checks.append(Check("redacted", "note", say("dossier.redacted", count=len(redacted)), redacted[:MOST_QUOTES]))
    firsts = {notice.code: notice for notice in reversed(paper.document.notices) if notice.code in _NOTED + _BLOCKING}
    checks += [
        Check(code, "blocker" if code in _BLOCKING else "note", notice.message, aside(paper, notice))
        for code, notice in firsts.items()
    ]
    return tuple(checks)


def aside(paper: Paper, source: Notice | str) -> tuple[Evidence, ...]:
    """Evidence for words that are in the file but not in its text."""
    quote, page = (source, None) if isinstance(source, str) else (source.quote, source.page)
    return (Evidence(paper.file, None, page, quote),) if quote else ()


def in_margins(paper: Paper, name: str) -> list[Evidence]:
    """Running headers, watermarks and stamps that match a cue."""
    found = (margin for margin in paper.document.margins if cue(name, paper.document.language).search(fold(margin)))
    return [quote for margin in found for quote in aside(paper, margin)]


def _placeholders(paper: Paper) -> Check:
    spans = sorted(_unfilled(paper)) if paper.contractual else []
    if not spans:
        return Check("placeholders", "passed", say("dossier.placeholders.none"))
    quotes = tuple(dict.fromkeys(paper.cite(*span) for span in spans[: 10 * MOST_QUOTES]))
    return Check("placeholders", "blocker", say("dossier.placeholders.found", count=len(spans)), quotes[:MOST_QUOTES])


def _unfilled(paper: Paper) -> Iterator[tuple[int, int]]:
    document, language = paper.document, paper.document.language
    text = document.text
    if "{" in text or "<<" in text:
        yield from (match.span() for match in _MERGE_FIELD.finditer(text))
    yield from (match.span() for match in cue("validity.to_be_filled", language).scan(document))
    for match in _BRACKETED.finditer(text):
        inner = fold(match[1]).strip()
        if (
            cue("validity.editorial", language).search(inner)
            or _is_in_signature_block(paper, match)
            or _follows_number(text, match)
        ):
            continue
        is_shouted = match[1].isupper() and len(inner) > 3 and not sentence_at(document, match.start()).is_heading
        if is_shouted or cue("validity.field", language).search(inner):
            yield match.span()
    if "___" in text or "………" in text or "........" in text:
        yield from (match.span() for match in _BLANK.finditer(text) if _is_gap(paper, match))


def _is_gap(paper: Paper, blank: re.Match[str]) -> bool:
    """A blank in a term, unlike a rule across the page, a line to sign on, or the dots of a table of contents."""
    before, after = around(paper.document, blank)
    is_leader = blank[0][0] != "_" and re.match(r"[ .]*(?:\d|$)", after) is not None
    is_bracketed = before.endswith("[") and after.startswith("]")
    has_words = WORD.search(before) is not None or len(WORD.findall(after)) > 6
    return has_words and not (is_leader or is_bracketed or _is_signature_line(paper, blank))


def _is_signature_line(paper: Paper, match: re.Match[str]) -> bool:
    document = paper.document
    before = document.folded[max(line_start(document, match.start()), match.start() - 150) : match.start()]
    if cue("validity.signature_field", document.language).search(before):
        return True
    parties = filter(None, (paper.vendor, paper.customer))
    return before.rstrip().endswith(":") and any(core(before) == core(party) for party in parties)


def _tracked_changes(paper: Paper) -> Check:
    document = paper.document
    if not document.insertions and all(notice.code != "tracked_changes" for notice in document.notices):
        return Check("tracked_changes", "passed", say("dossier.tracked.none"))
    spans = document.insertions[: 10 * MOST_QUOTES] if document.sentences else ()
    quotes = tuple(dict.fromkeys(paper.cite(*span) for span in spans))
    return Check("tracked_changes", "blocker", say("dossier.tracked.found"), quotes[:MOST_QUOTES])


def _hidden_text(paper: Paper) -> Check:
    document = paper.document
    if not document.hidden:
        return Check("hidden_text", "passed", say("dossier.hidden.none"))
    weighty = [words for words in document.hidden if _has_substance(paper, fold(words))]
    quotes = tuple(quote for words in (weighty or document.hidden)[:MOST_QUOTES] for quote in aside(paper, words))
    if weighty:
        return Check("hidden_text", "blocker", say("dossier.hidden.found"), quotes)
    return Check("hidden_text", "note", say("dossier.hidden.slight"), quotes)


def _has_substance(paper: Paper, folded: str) -> bool:
    """Signing services hide their anchors in white, and authors their page marks. Those change no term."""
    if len(folded) > 25 and folded in paper.document.folded:
        return False
    return len(folded.split()) > 7 or cue("validity.substance", paper.document.language).search(folded) is not None


def _unread_pages(paper: Paper) -> Check:
    if pages := paper.document.unread_pages:
        message = say("dossier.unread.found", count=len(pages), pages=listed(map(str, pages)))
        return Check("unread_pages", "note", message)
    return Check("unread_pages", "passed", say("dossier.unread.none"))


def _is_in_signature_block(paper: Paper, match: re.Match[str]) -> bool:
    """ "Name: [name]" is filled in at signing only when a line to sign on is close by."""
    nearby = paper.document.folded[max(0, match.start() - 250) : match.end() + 100]
    return (
        _is_signature_line(paper, match)
        and cue("validity.blank_block", paper.document.language).search(nearby) is not None
    )


def _follows_number(text: str, match: re.Match[str]) -> bool:
    """ "Section 5.2 [Fees]" only repeats a heading."""
    return match[1][0].isalpha() and _CLAUSE_NUMBER.search(text, max(0, match.start() - 12), match.start()) is not None
