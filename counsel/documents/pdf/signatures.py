"""Checks digital signatures offline. "Altered" is kept apart from "signer not verified"."""

import hashlib
import io
import logging
from contextlib import closing
from typing import Any, NamedTuple

import pypdfium2
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.diff_analysis import ModificationLevel
from pyhanko.sign.validation import validate_pdf_signature, validate_pdf_timestamp
from pyhanko_certvalidator import ValidationContext
from pypdfium2 import raw

from counsel.documents.model import DigitalSignature, SourceFile
from counsel.documents.pdf.annotations import annotations_of
from counsel.documents.pdf.sheet import Sheet
from counsel.language import say

# Annotations that neither add words to the page nor hide any.
_HARMLESS = (
    raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_HIGHLIGHT,
    raw.FPDF_ANNOT_UNDERLINE, raw.FPDF_ANNOT_WIDGET,
)  # fmt: skip


class _Appearance(NamedTuple):
    pages: list[bytes]
    entries: set[tuple[int, int, int, str]]


def check_signatures(source: SourceFile, declared: int) -> list[DigitalSignature]:
    """`declared` is how many signatures PDFium found, so that one which pyHanko cannot open is still reported."""
    for library in ("pyhanko", "pyhanko_certvalidator"):  # they log a traceback for every unknown signer
        logging.getLogger(library).setLevel(logging.CRITICAL)
    try:
        reader = PdfFileReader(io.BytesIO(source.data), strict=False)
        if reader.encrypted:
            reader.decrypt("")
        signatures = reader.embedded_signatures
    except Exception:  # pyHanko is stricter than PDFium, and fails in many ways
        signatures = []
    return [_check(signature, source.data) for signature in signatures] or [_result("", "unchecked")] * declared


def _check(signature: Any, data: bytes) -> DigitalSignature:
    signer = ""
    try:
        subject = signature.signer_cert.subject.native
        signer = str(subject.get("common_name") or subject.get("organization_name") or "")
        validate = validate_pdf_timestamp if signature.sig_object_type == "/DocTimeStamp" else validate_pdf_signature
        # No trusted roots and no fetching: whom to trust is not Counsel's to say, and nothing leaves the machine.
        status = validate(signature, ValidationContext(trust_roots=[], allow_fetching=False))
        if not (status.intact and status.valid):
            return _result(signer, "altered")
        end = sum(signature.byte_range[-2:])
        if not data[end:].strip():
            return _result(signer, "intact")
        return _result(signer, _later_changes(data[:end], data, status.modification_level))
    except Exception:
        return _result(signer, "unchecked")


def _later_changes(signed: bytes, current: bytes, level: ModificationLevel | None) -> str:
    """pyHanko counts any unusual addition as a modification, so the signed pages are compared with today's."""
    before, after = _appearance(signed), _appearance(current)
    if before.pages != after.pages or not before.entries <= after.entries:
        return "altered"
    if before.entries == after.entries:
        return "intact"
    return "additions" if level != ModificationLevel.OTHER else "altered"


def _appearance(data: bytes) -> _Appearance:
    appearance = _Appearance([], set())
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        pdf.init_forms()
        for number, page in enumerate(pdf):
            sheet = Sheet(page)
            entries = annotations_of(sheet, pdf.formenv).entries
            appearance.entries.update((number, round(e.left), round(e.top), e.text) for e in entries if e.text != "☐")
            for index in reversed(range(raw.FPDFPage_GetAnnotCount(page))):
                annotation = raw.FPDFPage_GetAnnot(page, index)
                if raw.FPDFAnnot_GetSubtype(annotation) in _HARMLESS:
                    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
                raw.FPDFPage_CloseAnnot(annotation)
            picture, _ = sheet.render(1, grayscale=True)
            appearance.pages.append(hashlib.sha256(ascii(sheet.text).encode() + bytes(picture.buffer)).digest())
            page.close()
    return appearance


def _result(signer: str, state: str) -> DigitalSignature:
    detail = say(f"documents.signature.{state}", signer=signer or say("documents.signature.unknown_signer"))
    return DigitalSignature(signer, altered=state == "altered", signer_verified=False, detail=detail)
