"""Says what a file shows of being signed. Only a digital signature can be verified; the rest is appearance."""

from dataclasses import dataclass

from counsel.analysis.cues import cue
from counsel.dossier.inspection import in_margins
from counsel.dossier.model import Check, Evidence, Paper
from counsel.dossier.navigation import line_end, line_start
from counsel.language import join, listed, say
from counsel.memo import remembered


@dataclass(frozen=True, slots=True)
class Signing:
    signed: bool
    check: Check


@remembered
def signing(paper: Paper) -> Signing:
    digital = paper.document.signatures
    stamps, blank = _marks(paper, "stamp") + in_margins(paper, "validity.stamp"), _marks(paper, "blank_block")
    typed = [mark for mark in _marks(paper, "typed") if mark not in blank or "/s/" in mark.quote.lower()]
    if digital:
        is_verified = all(signature.signer_verified and not signature.altered for signature in digital)
        key = "verified" if is_verified else "digital"
        message = say(f"dossier.signature.{key}", signers=listed(signature.signer for signature in digital))
        details = join([message, *dict.fromkeys(signature.detail for signature in digital)])
        return Signing(True, Check("signatures", "passed" if is_verified else "note", details))
    if stamps:
        return _seen("stamp", stamps[:1], signed=True)
    if typed:
        return _seen("partly", typed[:2] + blank[:2]) if blank else _seen("typed", typed[:4], signed=True)
    return _seen("blank", blank[:2]) if blank else _seen("none", [])


def _seen(state: str, evidence: list[Evidence], *, signed: bool = False) -> Signing:
    return Signing(signed, Check("signatures", "note", say(f"dossier.signature.{state}"), tuple(evidence)))


def _marks(paper: Paper, name: str) -> list[Evidence]:
    """A signature block is a line, which a full stop such as that of "Fdo." may have split into sentences."""
    document = paper.document
    mark = cue(f"validity.{name}", document.language)
    starts = {line_start(document, sentence.start) for sentence in mark.sentences(document)}
    found = []
    # The blank, or the name, may be on the line under its label.
    for start in sorted(starts | {line_start(document, start - 1) for start in starts if start}):
        end = line_end(document, start)
        match = mark.pattern.search(document.folded, start, min(line_end(document, end + 1), end + 80))
        if (
            match
            and match.start() < end
            and not (match.lastgroup == "name" and _is_prose(document.text, match.start("name")))
        ):
            found.append(paper.cite(*match.span()))
    return found


def _is_prose(text: str, start: int) -> bool:
    return not text[start].isupper()
