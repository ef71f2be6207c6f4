"""Checks digital signatures offline. "Altered" is kept apart from "signer not verified"."""

import io
import logging
from typing import Any

from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.validation import validate_pdf_signature, validate_pdf_timestamp
from pyhanko_certvalidator import ValidationContext

from counsel.documents.model import DigitalSignature, SourceFile
from counsel.documents.pdf.revisions import entries_since
from counsel.language import say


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
        status = validate(signature, ValidationContext(trust_roots=[], allow_fetching=False), skip_diff=True)
        if not (status.intact and status.valid):
            return _result(signer, "altered")
        end = sum(list(signature.byte_range)[-2:])
        entries = entries_since(data[:end], data) if data[end:].strip() else []
    except Exception:
        return _result(signer, "unchecked")
    if entries is None:
        return _result(signer, "altered")
    return _result(signer, "filled_in" if entries else "intact", ", ".join(f"“{entry[:60]}”" for entry in entries[:8]))


def _result(signer: str, state: str, entries: str = "") -> DigitalSignature:
    detail = say(
        f"documents.signature.{state}", entries=entries, signer=signer or say("documents.signature.unknown_signer")
    )
    return DigitalSignature(signer, altered=state == "altered", signer_verified=False, detail=detail)
