"""Builders of real files. Each returns the bytes; `source` wraps them for reading."""

import io
import struct
import zipfile
from datetime import UTC, datetime
from email.message import EmailMessage
from functools import cache
from xml.sax.saxutils import escape

from counsel.documents import SourceFile

WIDTH, HEIGHT = 612, 792
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_NAMESPACES = (
    f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{_OFFICE}" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml"'
)


def source(name, data):
    return SourceFile(name, data.encode() if isinstance(data, str) else data, name)


def pdf(*pages, **options):
    """A page is text, which is wrapped with a paragraph for each line, or a function that draws on the canvas."""
    from reportlab.pdfgen.canvas import Canvas

    file = io.BytesIO()
    canvas = Canvas(file, (WIDTH, HEIGHT), invariant=True, **options)
    for page in pages:
        canvas.setFont("Helvetica", 11)
        if callable(page):
            page(canvas)
        else:
            write(canvas, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def write(canvas, text, left=72, top=700, width=468, size=11):
    """Draws wrapped paragraphs, and returns the height at which the next would start."""
    from reportlab.lib.utils import simpleSplit

    canvas.setFont("Helvetica", size)
    for paragraph in text.splitlines():
        for line in simpleSplit(paragraph, "Helvetica", size, width):
            canvas.drawString(left, top, line)
            top -= 1.3 * size
        top -= 0.7 * size
    return top


def flowing_pdf(*content, on_page=lambda canvas, document: None):
    """Text that runs over as many pages as it needs. An item is text, or a reportlab flowable such as a table."""
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import Paragraph, SimpleDocTemplate

    style = ParagraphStyle("body", fontSize=11, leading=14, spaceAfter=8)
    story = []
    for item in content:
        story += [Paragraph(escape(line), style) for line in item.splitlines()] if isinstance(item, str) else [item]
    file = io.BytesIO()
    SimpleDocTemplate(file, pagesize=(WIDTH, HEIGHT), invariant=True).build(story, on_page, on_page)
    return file.getvalue()


def picture(page):
    """What a scanner makes of a page, as a Pillow image."""
    import pypdfium2

    return pypdfium2.PdfDocument(pdf(page))[0].render(2, grayscale=True).to_pil().copy()


def scan(page, then=lambda canvas: None):
    """A page for `pdf` that is only a picture of `page`. `then` draws on top of it."""
    from reportlab.lib.utils import ImageReader

    image = ImageReader(picture(page))

    def draw(canvas):
        canvas.drawImage(image, 0, 0, WIDTH, HEIGHT)
        then(canvas)

    return draw


def signed(data, name="Marta Quiroga", field="First"):
    """The PDF with a digital signature from a self-signed certificate."""
    from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
    from pyhanko.sign import signers

    writer = IncrementalPdfFileWriter(io.BytesIO(data))
    return signers.sign_pdf(writer, signers.PdfSignatureMetadata(field_name=field), _signer(name)).getvalue()


def overprinted(data, operators=b"BT /F1 11 Tf 72 300 Td (The fees are doubled.) Tj ET"):
    """The PDF with a revision appended that draws more on its first page."""
    from pyhanko.pdf_utils.generic import StreamObject
    from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter

    writer, file = IncrementalPdfFileWriter(io.BytesIO(data)), io.BytesIO()
    writer.add_stream_to_page(0, writer.add_object(StreamObject(stream_data=operators)))
    writer.write(file)
    return file.getvalue()


@cache
def _signer(name):
    from asn1crypto import keys
    from asn1crypto.x509 import Certificate
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
    from pyhanko.sign.signers import SimpleSigner
    from pyhanko_certvalidator.registry import SimpleCertificateStore

    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    validity = datetime(2020, 1, 1, tzinfo=UTC), datetime(2099, 1, 1, tzinfo=UTC)
    certificate = x509.CertificateBuilder(subject, subject, key.public_key(), 1, *validity).sign(key, hashes.SHA256())
    return SimpleSigner(
        Certificate.load(certificate.public_bytes(Encoding.DER)),
        keys.PrivateKeyInfo.load(key.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())),
        SimpleCertificateStore(),
    )


def run(text, properties="", tag="t"):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:{tag} xml:space="preserve">{escape(text)}</w:{tag}></w:r>'


def inserted(text):
    return f'<w:ins w:id="901" w:author="Vendor">{run(text)}</w:ins>'


def deleted(text):
    return f'<w:del w:id="902" w:author="Vendor">{run(text, tag="delText")}</w:del>'


def paragraph(*pieces, properties=""):
    """A piece is XML, or plain words."""
    runs = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{_paragraphs(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*body, linked=(), **parts):
    """The body is XML, or text with a paragraph on each line. A keyword adds a part, such as `numbering=xml`.

    `linked` has other files as {path under word/: bytes}. The path is also the id of the link to each.
    """
    roots = {"header": "hdr", "footer": "ftr"}
    parts = {"document": f"<w:body>{''.join(map(_paragraphs, body))}</w:body>"} | parts
    kinds = {name: name for name in parts} | {"document": "document.main"}
    types = "".join(f'<Override PartName="/word/{n}.xml" ContentType="{_WORD_TYPE}.{kinds[n]}+xml"/>' for n in parts)
    links = "".join(_link(name, f"{name}.xml") for name in parts if name != "document")
    others = "".join(f'<Relationship Id="{path}" Type="{_OFFICE}/image" Target="{path}"/>' for path in linked)
    relations = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    files = {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">{relations}{types}</Types>',
        "_rels/.rels": _links(_link("officeDocument", "word/document.xml")),
        "word/_rels/document.xml.rels": _links(links + others),
    }
    files |= {f"word/{path}": linked[path] for path in linked}
    files |= {f"word/_rels/{name}.xml.rels": _links(others) for name in parts if linked and name != "document"}
    for name, xml in parts.items():
        root = roots.get(name, name)
        files[f"word/{name}.xml"] = f"<w:{root} {_NAMESPACES}>{xml}</w:{root}>"
    return archive(files)


def _paragraphs(content):
    return content if content.startswith("<") else "".join(paragraph(line) for line in content.splitlines())


def _link(kind, target):
    return f'<Relationship Id="{kind}" Type="{_OFFICE}/{kind}" Target="{target}"/>'


def _links(links):
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{links}</Relationships>'


def archive(files):
    """A zip of {path: bytes or text}."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as package:
        for path, content in files.items():
            package.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def compound(streams):
    """An OLE file, as Outlook and Office write, of {path: bytes}. Small streams go in its one mini stream."""
    end, none = 0xFFFFFFFE, 0xFFFFFFFF
    sectors, table, small, small_table = bytearray(), [], bytearray(), []

    def store(data, area, links, size):
        first, count = len(links), -(-len(data) // size)
        area += data.ljust(count * size, b"\0")
        links += [*range(first + 1, first + count), end][:count]
        return first if count else end

    paths = sorted({"/".join(p.split("/")[:n]) for p in streams for n in range(p.count("/") + 2)})
    starts = {
        p: store(d, *((sectors, table, 512) if len(d) >= 4096 else (small, small_table, 64)))
        for p, d in streams.items()
    }
    starts[""], contents, directory = store(bytes(small), sectors, table, 512), streams | {"": small}, b""
    for number, path in enumerate(paths):
        parent, _, name = path.rpartition("/")
        later = [(n, other.rpartition("/")[0]) for n, other in enumerate(paths) if n > number]
        sibling, child = (
            next((n for n, up in later if up == folder), none) for folder in (parent if path else None, path)
        )
        label, kind = f"{name or 'Root Entry'}\0".encode("utf-16-le"), 2 if path in streams else 1 if path else 5
        place = starts.get(path, 0), len(contents.get(path, b""))
        directory += struct.pack("<64sHBBIII36xIQ", label, len(label), kind, 1, none, sibling, child, *place)
    first = store(directory, sectors, table, 512)
    small_first = store(struct.pack(f"<{len(small_table)}I", *small_table), sectors, table, 512)
    own = range(len(table), len(table) + len(table) // 127 + 1)
    table = [*table, *[0xFFFFFFFD] * len(own)]
    counts = (0, len(own), first, 0, 4096, small_first, -(-len(small_table) // 128), end, 0)
    header = struct.pack("<8s16x5H6x9I", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", 62, 3, 0xFFFE, 9, 6, *counts)
    header += struct.pack(f"<{len(own)}I", *own)
    return header.ljust(512, b"\xff") + sectors + struct.pack(f"<{len(table)}I", *table).ljust(512 * len(own), b"\xff")


def mail(body, attachments=None):
    """An .eml with attachments given as {name: bytes}."""
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "sales@vendor.example", "legal@buyer.example", "Our paper"
    message.set_content(body)
    for name, data in (attachments or {}).items():
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return message.as_bytes()
