name: Own terms
documents: {master: required}
terms:
  force_majeure:
    question: Is there a force majeure clause that excuses the vendor for events beyond its control?
    type: boolean
    phrases: [force majeure, beyond its reasonable control, acts of God, fuerza mayor, caso fortuito]
    examples:
      - Neither party is liable for a delay or failure to perform caused by events beyond its reasonable control.
      - Ninguna de las partes responderá de los incumplimientos debidos a fuerza mayor o caso fortuito.
  feedback_licence:
    question: May the vendor freely use our feedback and suggestions?
    type: boolean
    phrases: [use feedback, provides feedback, suggestions or ideas, enhancement requests, comentarios y sugerencias]
    examples:
      - If Customer provides feedback or suggestions, Vendor may use them without restriction or compensation.
      - El Proveedor podrá utilizar libremente los comentarios y sugerencias del Cliente.
  reverse_engineering_ban:
    question: Are we forbidden to reverse engineer the service?
    type: boolean
    phrases: [reverse engineer, decompile or disassemble, derive the source code, ingeniería inversa, descompilar]
    examples:
      - Customer shall not reverse engineer, decompile or disassemble the Service.
      - El Cliente no podrá realizar ingeniería inversa ni descompilar el Software.
  customer_pays_taxes:
    question: Do we pay sales tax or VAT on top of the fees?
    type: boolean
    phrases: [exclusive of taxes, responsible for all taxes, do not include taxes, plus VAT, IVA no incluido, más impuestos]
    examples:
      - Fees are exclusive of taxes, and Customer is responsible for all sales, use and value added taxes.
      - Los precios no incluyen el IVA ni otros impuestos, que serán a cargo del Cliente.
  entire_agreement:
    question: Is there an entire agreement clause?
    type: boolean
    phrases: [entire agreement, supersedes all prior, complete and exclusive statement, acuerdo íntegro, totalidad del acuerdo]
    examples:
      - This Agreement is the entire agreement between the parties and supersedes all prior agreements on its subject matter.
      - Este Contrato constituye el acuerdo íntegro entre las partes y sustituye a todos los acuerdos anteriores.
  export_control_duty:
    question: Must we comply with export control or sanctions laws?
    type: boolean
    phrases: [export control, export laws, economic sanctions, embargoed country, control de exportaciones]
    examples:
      - Customer shall comply with all applicable export control and sanctions laws.
      - El Cliente cumplirá la normativa aplicable sobre control de exportaciones y sanciones.
  terms_change_notice_days:
    question: How much notice do we get before a change to the terms takes effect?
    type: duration
    unit: days
    phrases: [changes to these terms, modify this agreement, material changes, revised terms, modificar estas condiciones]
    examples:
      - We will give you at least 30 days' notice before any material change to these Terms takes effect.
      - Cualquier modificación de estas condiciones se comunicará con 30 días de antelación.
  invoice_dispute_days:
    question: How long do we have to dispute an invoice or a charge?
    type: duration
    unit: days
    phrases: [dispute an invoice, disputed charges, billing error, billed incorrectly, impugnar la factura]
    examples:
      - Customer must notify Vendor of any disputed invoice within 30 days of the invoice date.
      - El Cliente podrá impugnar la factura en los 30 días siguientes a su recepción.
  credit_claim_days:
    question: How long do we have to claim a service credit for downtime?
    type: duration
    unit: days
    phrases: [request a service credit, claim a credit, credit request, receive downtime credit, solicitar el crédito de servicio]
    examples:
      - To receive a service credit, Customer must request it within 30 days after the end of the month in which the downtime occurred.
      - El Cliente deberá solicitar el crédito de servicio en los 30 días siguientes a la incidencia.
  court_venue:
    question: In which state or country are the courts that hear disputes under the agreement?
    type: place
    phrases: [exclusive jurisdiction, courts located in, place of jurisdiction, exclusive venue, juzgados y tribunales]
    examples:
      - The parties submit to the exclusive jurisdiction of the courts located in New York.
      - Las partes se someten a los juzgados y tribunales de Madrid, España.
rules:
  - {id: force_majeure, term: force_majeure, preferred: false, if_absent: accept}
  - {id: feedback_licence, term: feedback_licence, preferred: false, if_absent: accept}
  - {id: reverse_engineering_ban, term: reverse_engineering_ban, preferred: false, if_absent: accept}
  - {id: customer_pays_taxes, term: customer_pays_taxes, preferred: false, if_absent: accept}
  - {id: entire_agreement, term: entire_agreement, preferred: true}
  - {id: export_control_duty, term: export_control_duty, preferred: false, if_absent: accept}
  - {id: terms_change_notice_days, term: terms_change_notice_days, preferred: {at_least: 30 days}, if_absent: accept}
  - {id: invoice_dispute_days, term: invoice_dispute_days, preferred: {at_least: 30 days}, if_absent: accept}
  - {id: credit_claim_days, term: credit_claim_days, preferred: {at_least: 30 days}, if_absent: accept}
  - {id: court_venue, term: court_venue, preferred: {one_of: [Delaware, New York, England and Wales, Spain]}}
