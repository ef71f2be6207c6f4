"""One fictional deal, drafted in English and in Spanish."""

from dataclasses import dataclass
from datetime import date

from counsel.dossier import Evidence, Paper, appraise

TODAY = date(2026, 9, 1)


@dataclass(frozen=True)
class Drafting:
    titles: dict[str, str]
    bodies: dict[str, str]
    preamble: str
    vendor: str
    customer: str
    day: str
    signed: str
    unsigned: str

    def write(self, kind, extra="", *, title=None, vendor=None, customer=None, day=None, signed=True):
        names = {"vendor": vendor or self.vendor, "customer": customer or self.customer, "day": day or self.day}
        blocks = [title or self.titles[kind], self.preamble.format(**names), self.bodies[kind], extra]
        return "\n\n".join(filter(None, [*blocks, self.signed if signed else self.unsigned]))


ENGLISH = Drafting(
    titles={
        "master": "Cloud Subscription Agreement",
        "dpa": "Data Protection Schedule",
        "sla": "Service Level Terms",
        "security": "Information Security Exhibit",
        "order_form": "Order Form",
        "amendment": "First Amendment to the Cloud Subscription Agreement",
    },
    bodies={
        "master": "1. Scope\n1.1 Supplier hosts its archive software for Client.\n"
        "1.2 The Data Protection Schedule, the SLA and the Security Exhibit are incorporated in this Agreement.\n"
        "2. Charges\n2.1 Client shall settle invoices in 60 days.\n3. Law\n3.1 Scots law governs this Agreement.",
        "dpa": "1. Role\nSupplier is a processor of personal data and follows Client's instructions.\n"
        "2. Incidents\nSupplier shall report a data breach in 24 hours.",
        "sla": "1. Target\nMonthly uptime shall be 99.95% or better.\n2. Remedy\nDowntime earns a service credit.",
        "security": "1. Controls\nSupplier shall encrypt all records and hold ISO 27001 certification.",
        "order_form": "Seats: 40\nClient shall settle invoices in 20 days.",
        "amendment": "1. Clause 2.1 now reads: Client shall settle invoices in 10 days.",
    },
    preamble="This document is entered into on {day} by and between {vendor}, a company organised and existing in "
    'Ohio (the "Supplier"), and {customer} (the "Client").',
    vendor="Quillon Archives, Inc.",
    customer="Marram Foods Limited",
    day="3 February 2026",
    signed="For the Supplier: /s/ Ida Brandt\nFor the Client: /s/ Tom Okoro",
    unsigned="For the Supplier: __________\nFor the Client: __________",
)

SPANISH = Drafting(
    titles={
        "master": "Contrato Marco de Prestación de Servicios",
        "dpa": "Contrato de Encargo del Tratamiento",
        "sla": "Acuerdo de Niveles de Servicio",
        "security": "Adenda de Seguridad",
        "order_form": "Hoja de Pedido",
        "amendment": "Adenda n.º 1 al Contrato Marco de Prestación de Servicios",
    },
    bodies={
        "master": "1. Objeto\n1.1 El Proveedor alojará su programa de archivo para el Cliente.\n"
        "1.2 Forman parte de este Contrato el Contrato de Encargo del Tratamiento, el ANS y la Adenda de Seguridad.\n"
        "2. Precio\n2.1 El Cliente abonará las facturas en 60 días.\n3. Ley\n3.1 Se rige por la ley española.",
        "dpa": "1. Función\nEl Proveedor es encargado de los datos personales y sigue las instrucciones del Cliente.\n"
        "2. Incidentes\nEl Proveedor comunicará cualquier brecha en 24 horas.",
        "sla": "1. Objetivo\nLa disponibilidad mensual será del 99,95 %.\n2. Remedio\nCada caída genera un crédito.",
        "security": "1. Controles\nEl Proveedor cifrará los registros y mantendrá la certificación ISO 27001.",
        "order_form": "Puestos: 40\nEl Cliente abonará las facturas en 20 días.",
        "amendment": "1. La cláusula 2.1 queda redactada así: el Cliente abonará las facturas en 10 días.",
    },
    preamble="En Sevilla, a {day}.\n\nREUNIDOS\n\nDe una parte, D. Luis Mora, en nombre y representación de "
    "{vendor}, con domicilio en Cádiz (en adelante, el «Proveedor»).\n\n"
    "Y de otra, {customer} (en adelante, el «Cliente»).",
    vendor="Archivos Peñalara, S.L.",
    customer="Conservas La Marisma, S.A.",
    day="3 de febrero de 2026",
    signed="Fdo.: Luis Mora Gil\nFdo.: Ana Ríos Paz",
    unsigned="Por el Proveedor: __________\nPor el Cliente: __________",
)

BOTH = [ENGLISH, SPANISH]


def statuses(papers, as_of=TODAY):
    return [standing.status for standing in appraise(papers, as_of).values()]


def check(paper: Paper, code: str, *others: Paper):
    checks = appraise([*others, paper], TODAY)[paper.file].checks
    return next(found for found in checks if found.code == code)


def quote(paper: Paper, words: str) -> Evidence:
    start = paper.document.text.index(words)
    return paper.cite(start, start + len(words))
