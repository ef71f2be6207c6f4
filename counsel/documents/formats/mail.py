"""Opens a mail or a web page saved as one file, and sorts its parts into text, pictures and attached files."""

import mimetypes
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import product

from counsel.documents.extract import Block, Extract, states_something
from counsel.documents.formats.html import read_html
from counsel.documents.formats.text import read_text
from counsel.documents.model import SourceFile
from counsel.documents.pictures import Pictures
from counsel.documents.sniffing import COMPOUND_FILE
from counsel.language import LANGUAGES
from counsel.language.quantities import durations, money, percentages

_SIGNATURES = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")
_TRIMMINGS = ("font", "css", "script")  # what a page is shown with, by a word of its media type


class Mail:
    """An inline picture of writing counts as attached, since a scanned amendment is a document of its own."""

    def __init__(self, source: SourceFile, pictures: Pictures) -> None:
        self.attachments: list[tuple[str, bytes]] = []
        self._name, self._pictures = source.name, pictures
        self._texts: list[EmailMessage] = []
        self._shown: dict[str, bytes] = {}  # pictures, by the address that the text calls them by
        if source.data.startswith(COMPOUND_FILE):
            from counsel.documents.formats.outlook import as_message

            message = as_message(source.data)
        else:
            message = message_from_bytes(source.data, policy=policy.default)
        self.is_page = message.get_content_type() == "multipart/related" and "to" not in message
        self._sort(message)

    def read(self) -> Extract:
        extract, uncalled = Extract("mail", []), dict(self._shown)

        def markup(text: str) -> Extract:
            return read_html(text, self._name, self._pictures, parts=uncalled)

        for part in self._texts:
            reader = markup if part.get_content_subtype() == "html" else None
            extract.blocks += extract.absorb(read_text(_content(part), reader, part.get_content_charset()))
        marks = (self._pictures.mark(data, "beside") for data in uncalled.values())
        extract.blocks += [Block(mark) for mark in marks if mark]
        return extract

    def says_something(self) -> bool:
        """A bare "Master Agreement attached" holds no term, and would pass for the agreement."""
        extract = self.read()
        lines = [block.text for block in extract.blocks]
        finders = product((durations, percentages, money), LANGUAGES)
        has_figure = any(find("\n".join(lines), language) for find, language in finders)
        return has_figure or any(map(states_something, [*lines, *extract.hidden])) or self._pictures.are_waiting

    def _sort(self, part: EmailMessage) -> None:
        kind, name = part.get_content_type(), part.get_filename()
        if kind == "message/rfc822":
            self.attachments += [(name or "message.eml", inner.as_bytes()) for inner in _parts(part)]
        elif part.is_multipart():
            inners = _parts(part)
            if kind == "multipart/alternative" and any(inner.get_body(("html",)) is not None for inner in inners):
                inners = [inner for inner in inners if inner.get_content_type() != "text/plain"]
            for inner in inners:
                self._sort(inner)
        elif kind in ("text/plain", "text/html") and not name and not part.is_attachment():
            self._texts.append(part)
        elif self._is_shown(part):
            address = part["content-location"] or f"cid:{str(part['content-id'] or len(self._shown)).strip('<>')}"
            self._shown[str(address)] = _content(part)
        elif kind not in _SIGNATURES and not self._is_trimming(part):
            self.attachments.append((name or f"attachment{mimetypes.guess_extension(kind) or ''}", _content(part)))

    def _is_shown(self, part: EmailMessage) -> bool:
        if part.get_content_maintype() != "image" or (part.is_attachment() and not part["content-id"]):
            return False
        return self.is_page or not self._pictures.is_writing(_content(part))

    def _is_trimming(self, part: EmailMessage) -> bool:
        is_font = _content(part).startswith((b"wOFF", b"wOF2", b"OTTO", b"\0\1\0\0"))
        # Word saves its lists of files, its themes and its settings with a page.
        is_word_data = str(part["content-location"]).endswith((".xml", ".thmx", ".mso"))
        is_named = any(word in part.get_content_type() for word in _TRIMMINGS)
        return not part.is_attachment() and (is_font or is_word_data or is_named)


def _parts(part: EmailMessage) -> list[EmailMessage]:
    return [inner for inner in part.get_payload() if isinstance(inner, EmailMessage)]


def _content(part: EmailMessage) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""
