"""Reviews a contract of a few clauses, and shows its redline as `[-deleted-]` and `{+inserted+}`."""

import io
import zipfile
from datetime import date

from lxml import etree

from counsel import Workspace, documents
from counsel.documents.word.package import W
from tests.support.files import docx, source

OPENINGS = {
    "en": """SOFTWARE SERVICES AGREEMENT
This Agreement is made between Osprey Stockroom Ltd (“Vendor”) and Ferrow Bakeries Ltd (“Customer”).
1. Service
1.1 Vendor will provide the hosted service to Customer under this Agreement.""",
    "es": """CONTRATO DE SERVICIOS
Celebran este Contrato Garza Almacenes, S.L. (el «Proveedor») y Hornos Ferrán, S.A. (el «Cliente»).
1. Objeto
1.1 El Proveedor prestará el servicio al Cliente en los términos de este Contrato.""",
}


def review(folder, rules, *body, name="msa.docx", opening=OPENINGS["en"], others=(), **parts):
    """`rules` is a YAML list of rules, or a whole playbook."""
    playbook = folder / "playbook.yaml"
    playbook.write_text(rules if "rules:" in rules else f"name: Test\nrules:\n{rules}", "utf-8")
    data = docx(opening, *body, **parts) if name.endswith(".docx") else "\n\n".join([opening, *body]).encode()
    workspace = Workspace()
    return workspace, workspace.review([source(name, data), *others], playbook, as_of=date(2026, 9, 1))


def part(file, name):
    with zipfile.ZipFile(io.BytesIO(file)) as package:
        return etree.fromstring(package.read(f"word/{name}.xml"))


def shown(file):
    """The paragraphs. The vendor's own tracked changes are shown as if accepted."""
    paragraphs = ("".join(map(_marked, p.iter(f"{W}t", f"{W}delText"))) for p in part(file, "document").iter(f"{W}p"))
    return [text.replace("-][-", "").replace("+}{+", "") for text in paragraphs]


def comments(file):
    return ["".join(text.text for text in comment.iter(f"{W}t")) for comment in part(file, "comments")]


def _marked(text):
    change = next(text.iterancestors(f"{W}ins", f"{W}del"), None)
    if change is None or change.get(f"{W}author") == "Vendor":
        return text.text if text.tag == f"{W}t" else ""
    return f"{{+{text.text}+}}" if change.tag == f"{W}ins" else f"[-{text.text}-]"


def marked_file(workspace, report):
    """The first of the files, which is the vendor's own if that could be marked up."""
    return next(iter(workspace.redline(report.id).values()))


def text_of(file):
    return documents.read(source("file.docx", file)).text
