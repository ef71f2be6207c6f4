"""Opens an e-mail: its attachments are the documents, and its body is one only when it has none."""

import mimetypes
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart

from counsel.documents.formats.encoding import decode

_SIGNATURE_TYPES = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")
_LOGO_BYTES = 100_000


def attachments(data: bytes) -> list[tuple[str, bytes]]:
    try:
        return list(_attached(message_from_bytes(data, policy=policy.default)))
    except Exception:  # the header parser fails in many ways on damaged mail, which is then reported as unreadable
        return []


def body(data: bytes) -> tuple[str, bool]:
    """The message's text, and whether that is HTML."""
    part = message_from_bytes(data, policy=policy.default).get_body(("html", "plain"))
    if part is None:
        return "", False
    content = _content(part)
    try:
        text = content.decode(part.get_content_charset() or "utf-8")
    except (LookupError, ValueError):
        text = decode(content)
    return text, part.get_content_subtype() == "html"


def _attached(part: EmailMessage) -> Iterator[tuple[str, bytes]]:
    kind, name = part.get_content_type(), part.get_filename()
    if kind == "message/rfc822":
        yield from ((name or "message.eml", inner.as_bytes()) for inner in _parts(part))
    elif part.is_multipart():
        for inner in _parts(part):
            yield from _attached(inner)
    elif kind not in _SIGNATURE_TYPES and (name or part.is_attachment() or not kind.startswith("text/")):
        content = _content(part)
        is_logo = kind.startswith("image/") and not part.is_attachment() and len(content) < _LOGO_BYTES
        if not is_logo:
            yield name or f"attachment{mimetypes.guess_extension(kind) or ''}", content


def _parts(part: EmailMessage) -> list[EmailMessage]:
    return [inner for inner in part.get_payload() if isinstance(inner, EmailMessage)]


def _content(part: MIMEPart) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""
