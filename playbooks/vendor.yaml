# yaml-language-server: $schema=playbook.schema.json
#
# These positions are model-drafted starting points. They are not market data and not legal advice: have your own
# lawyer adapt them before you rely on a review. Many vendors' standard forms miss the preferred position.
#
# To adapt them, write a short file that begins with `extends: vendor` and lists only what you change.
#
# How to read a rule
#   preferred, fallback   pass without an approval
#   walk_away             goes to the approver, as does anything that meets no position
#   prohibited            stops the review with "do not sign"
#   if_absent: accept     silence is noted and passes; otherwise it goes to the approver
#   stake, note           for our people only
#   wording, comment      for the vendor, in the redline
#   es                    the same words in Spanish, used when the contract or the reader is Spanish

name: Vendor playbook
version: 1
side: customer
description: >-
  For a mid-size company that buys SaaS or AI services and shares personal data. The positions are model-drafted
  starting points for your lawyer to adapt, not market data or legal advice.

deal:
  personal_data:
    question: Will the vendor handle personal data?
    es: {question: "¿Tratará el proveedor datos personales?"}
  gdpr:
    question: Does the EU or UK GDPR apply to that data?
    default: true
    es: {question: "¿Se aplica a esos datos el RGPD de la UE o del Reino Unido?"}
  uses_ai:
    question: Does the service use artificial intelligence on our content?
    default: true
    es: {question: "¿Aplica el servicio inteligencia artificial a nuestro contenido?"}
  criticality:
    question: How much does the business depend on the service (low, normal or critical)?
    type: choice
    choices: [low, normal, critical]
    default: normal
    es: {question: "¿Cuánto depende el negocio del servicio (low: poco; normal; critical: es crítico)?"}
  contract_value:
    question: What will we pay in a year, in US dollars?
    type: money
    currency: USD
    es: {question: "¿Cuánto pagaremos al año, en dólares estadounidenses?"}
  biometrics_used:
    question: Will we use the service with biometric data, such as faces, voices or fingerprints?
    es: {question: "¿Usaremos el servicio con datos biométricos, como rostros, voces o huellas?"}
  health_data:
    question: Will we put health data into the service?
    es: {question: "¿Introduciremos datos de salud en el servicio?"}
  controlled_technology:
    question: Will we put military or dual-use technical data into the service?
    es: {question: "¿Introduciremos en el servicio datos técnicos militares o de doble uso?"}

documents:
  master: required
  dpa: {required_when: {personal_data: true}}
  sla: required_if_referenced
  security: required_if_referenced

# Each approver has three days, after which the matter passes to the legal director. On a large deal the finance
# director also decides on any walk-away term.
due: 3 days
overdue_to: legal_director
also:
  - approver: finance_director
    when: {contract_value: {at_least: 250000}}
    for: walk_away

rules:

  # Liability and indemnities

  - id: liability_cap
    title: Vendor's liability cap
    term: liability_cap_months
    preferred: {at_least: 24 months}
    fallback: {at_least: 12 months}
    walk_away: {less_than: 6 months}
    severity: critical
    approver: legal_director
    stake: The cap is the most that we can recover, however large our loss.
    note: Where the fees are small, ask for a fixed floor as well.
    wording: >-
      Vendor's total liability under this Agreement is limited to the fees paid or payable in the twenty-four (24)
      months before the event that gave rise to the claim.
    comment: We ask for a cap that is in proportion to our reliance on the service.
    es:
      title: Límite de responsabilidad del proveedor
      stake: El límite es lo máximo que podremos recuperar, por grande que sea el daño.
      note: Si el precio es bajo, pida además un importe mínimo fijo.
      wording: >-
        La responsabilidad total del Proveedor en virtud del Contrato se limita a las cantidades pagadas o pagaderas
        en los veinticuatro (24) meses anteriores al hecho que origine la reclamación.
      comment: Pedimos un límite proporcionado a nuestra dependencia del servicio.

  - id: ip_indemnity
    title: Vendor defends infringement claims
    term: vendor_ip_indemnity
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: legal
    stake: We could be sued for using technology that we did not build and cannot inspect.
    note: The usual exclusions for our own modifications and combinations are acceptable.
    wording: >-
      Vendor shall defend and indemnify Customer against any third-party claim that the service infringes intellectual
      property rights, and shall procure the right to continue, replace the service or refund prepaid fees.
    comment: You are best placed to answer for the rights in your own technology.
    es:
      title: Defensa frente a reclamaciones por infracción
      stake: Podrían demandarnos por usar una tecnología que no hemos creado ni podemos examinar.
      note: Son aceptables las exclusiones habituales por modificaciones o combinaciones nuestras.
      wording: >-
        El Proveedor defenderá y mantendrá indemne al Cliente frente a toda reclamación de terceros que alegue que el
        servicio infringe derechos de propiedad intelectual, y obtendrá el derecho a seguir usándolo, lo sustituirá o
        reembolsará lo pagado por adelantado.
      comment: Son ustedes quienes mejor pueden responder de los derechos sobre su propia tecnología.

  # Renewal, price and payment

  - id: auto_renewal
    title: Automatic renewal
    term: auto_renewal
    preferred: {is: false}
    fallback: {is: true}
    if_absent: accept
    severity: low
    approver: business
    stake: A missed date commits us to another term.
    wording: This Agreement does not renew automatically. It may be renewed by written agreement of the parties.
    comment: We prefer to confirm each renewal in writing.
    es:
      title: Renovación automática
      stake: Un descuido con la fecha nos compromete por otro periodo.
      wording: El Contrato no se renovará automáticamente. Podrá renovarse por acuerdo escrito de las partes.
      comment: Preferimos confirmar cada renovación por escrito.

  - id: renewal_notice
    title: Notice to stop a renewal
    term: renewal_notice_days
    preferred: {at_most: 30 days}
    fallback: {at_most: 60 days}
    walk_away: {more_than: 90 days}
    if_absent: accept
    severity: medium
    approver: business
    stake: The longer the notice, the earlier we must decide, and the easier the date is to miss.
    wording: >-
      Either party may prevent a renewal by giving notice of non-renewal at least thirty (30) days before the end of
      the current term.
    comment: A shorter notice lets us decide on renewal with the year's results in hand.
    es:
      title: Preaviso para evitar la renovación
      stake: Cuanto más largo el preaviso, antes hay que decidir y más fácil es que se pase la fecha.
      wording: >-
        Cualquiera de las partes podrá evitar la renovación comunicándolo con al menos treinta (30) días de antelación
        al vencimiento del periodo en curso.
      comment: Un preaviso más corto nos permite decidir la renovación con los resultados del año a la vista.

  - id: payment
    title: Time to pay
    term: payment_days
    preferred: {at_least: 45 days}
    fallback: {at_least: 30 days}
    walk_away: {less_than: 15 days}
    if_absent: accept
    severity: low
    approver: finance
    stake: A term shorter than our payment run puts us in default as a matter of routine.
    wording: >-
      Customer shall pay each invoice within forty-five (45) days of receiving it, and may withhold any amount that it
      disputes in good faith.
    comment: This matches our payment cycle, so that your invoices are paid on time.
    es:
      title: Plazo de pago
      stake: Un plazo más corto que nuestro ciclo de pagos nos pone en mora de forma habitual.
      wording: >-
        El Cliente pagará cada factura en los cuarenta y cinco (45) días siguientes a su recepción, y podrá retener los
        importes que discuta de buena fe.
      comment: Este plazo se ajusta a nuestro ciclo de pagos, para que sus facturas se abonen puntualmente.

  # Ending the contract

  # General terms

  - id: unilateral_changes
    title: Changes without our signature
    term: unilateral_changes
    preferred: {is: false}
    if_absent: accept
    severity: high
    approver: legal
    stake: Whatever we negotiate today could be rewritten by a change to a web page.
    note: Acceptable if we get notice, our protection is not reduced, and we may leave with a refund.
    wording: This Agreement may be amended only in a writing signed by both parties.
    comment: We need the terms that we approve to stay as they are unless we both agree.
    es:
      title: Cambios sin nuestra firma
      stake: Lo que negociemos hoy podría reescribirse cambiando una página web.
      note: Es aceptable si hay preaviso, no se reduce nuestra protección y podemos irnos con reembolso.
      wording: El Contrato solo podrá modificarse mediante escrito firmado por ambas partes.
      comment: Necesitamos que las condiciones aprobadas se mantengan salvo acuerdo de ambas partes.

  - id: governing_law
    title: Governing law
    term: governing_law
    preferred: {one_of: [Delaware, New York]}
    fallback: {one_of: [California, England and Wales, Ireland, Spain]}
    walk_away: {one_of: [Russia, Belarus, Iran, North Korea, Cuba]}
    severity: medium
    approver: legal
    stake: An unfamiliar law or court makes every right in the contract dearer to enforce.
    note: Put your home law under "preferred". Check that the courts named are those of the same place.
    wording: This Agreement is governed by the laws of the State of New York, whose courts have exclusive jurisdiction.
    comment: We propose a law that both parties' advisers are likely to know.
    es:
      title: Ley aplicable
      stake: Una ley o un tribunal desconocidos encarecen el ejercicio de cualquier derecho del contrato.
      note: Ponga su propia ley en «preferred». Compruebe que los tribunales designados son los del mismo lugar.
      wording: El Contrato se rige por las leyes del Estado de Nueva York, a cuyos tribunales se someten las partes.
      comment: Proponemos una ley que los asesores de ambas partes probablemente conocen.

  # Service levels and security

  - id: uptime
    title: Availability
    term: uptime_percent
    when: {criticality: [normal, critical]}
    preferred: {at_least: 99.9%}
    fallback: {at_least: 99.5%}
    walk_away: {less_than: 99%}
    severity: medium
    approver: business
    stake: At 99.9% the service may be down 43 minutes a month; at 99%, over seven hours.
    note: Check that maintenance windows, which do not count as downtime, are bounded.
    wording: Vendor shall make the service available at least 99.9% of the time in each calendar month.
    comment: Our teams will rely on the service every day, so we ask for a measurable commitment.
    es:
      title: Disponibilidad
      stake: Con un 99,9 % el servicio puede caer 43 minutos al mes; con un 99 %, más de siete horas.
      note: Compruebe que las ventanas de mantenimiento, que no cuentan como caída, están acotadas.
      wording: El Proveedor garantiza una disponibilidad del servicio de al menos el 99,9 % en cada mes natural.
      comment: Nuestros equipos usarán el servicio a diario, por lo que pedimos un compromiso medible.

  # Our data, and artificial intelligence

  - id: data_sale
    title: Sale of our data
    term: sells_customer_data
    preferred: {is: false}
    prohibited: {is: true}
    if_absent: accept
    severity: critical
    approver: legal_director
    stake: Data that has been sold cannot be recalled, and we answer for it to the people concerned.
    wording: Vendor shall not sell, rent or license Customer's data to anyone.
    comment: We cannot enter into a contract that allows our data to be sold.
    es:
      title: Venta de nuestros datos
      stake: Los datos vendidos no se recuperan, y respondemos de ellos ante los afectados.
      wording: El Proveedor no venderá, alquilará ni licenciará a nadie los datos del Cliente.
      comment: No podemos firmar un contrato que permita vender nuestros datos.

  - id: ai_training
    title: Training on our data
    term: trains_on_customer_data
    when: {uses_ai: true}
    preferred: {is: false}
    walk_away: {is: true}
    severity: high
    approver: legal
    approver_for: {walk_away: [privacy, legal_director]}
    stake: What a model has learned from our content cannot be deleted, and may surface for other customers.
    note: Training with our written opt-in, or of a model that only we use, is acceptable.
    wording: >-
      Vendor shall not use Customer's data, inputs or outputs to train or improve any artificial intelligence model, and
      shall bind its model providers likewise.
    comment: Our content includes information that others have entrusted to us, so we cannot offer it for training.
    es:
      title: Entrenamiento con nuestros datos
      stake: Lo que un modelo aprende de nuestro contenido no se puede borrar y puede aflorar ante otros clientes.
      note: Es aceptable entrenar con nuestra autorización escrita, o un modelo que solo usemos nosotros.
      wording: >-
        El Proveedor no utilizará los datos, entradas ni resultados del Cliente para entrenar o mejorar modelos de
        inteligencia artificial, e impondrá lo mismo a sus proveedores de modelos.
      comment: Nuestro contenido incluye información que otros nos han confiado, y no podemos cederla para entrenar.

  # Data protection. Where the GDPR applies, the rules that cite Article 28 are statutory: they go to privacy, and no
  # business approver can waive them. The hours and days are our policy, not the law's.

  - id: subprocessor_notice
    title: Notice of a new subprocessor (Art. 28(2))
    term: subprocessor_notice_days
    when: {personal_data: true}
    preferred: {at_least: 30 days}
    fallback: {at_least: 14 days}
    severity: medium
    approver: privacy
    stake: Our data could reach a new company before we have had time to assess it.
    wording: Vendor shall notify Customer at least thirty (30) days before it engages a new subprocessor.
    comment: We need this time to assess the change and to tell our own customers.
    es:
      title: Preaviso de un nuevo subencargado (art. 28.2)
      stake: Nuestros datos podrían llegar a otra empresa antes de que podamos evaluarla.
      wording: El Proveedor avisará al Cliente con al menos treinta (30) días de antelación antes de recurrir a un nuevo subencargado.
      comment: Necesitamos ese tiempo para evaluar el cambio e informar a nuestros clientes.

  - id: breach_notice
    title: Notice of a data breach (Art. 33(2))
    term: breach_notice_hours
    when: {personal_data: true}
    preferred: {at_most: 24 hours}
    fallback: {at_most: 48 hours}
    walk_away: {more_than: 72 hours}
    severity: high
    approver: privacy
    approver_for: {walk_away: [privacy, security], absent: [privacy, security]}
    stake: Until we are told, we can neither contain the harm nor warn the regulator and the people affected.
    note: >-
      The GDPR's 72 hours are ours, towards the regulator; the vendor owes notice "without undue delay". Accept 72 hours
      from the vendor only by exception.
    wording: >-
      Vendor shall notify Customer of a personal data breach without undue delay, and in any event within twenty-four
      (24) hours of becoming aware of it.
    comment: A first notice with what is known is enough. Details can follow.
    es:
      title: Aviso de una brecha de datos (art. 33.2)
      stake: Hasta que nos avisen no podemos contener el daño ni informar a la autoridad y a los afectados.
      note: >-
        Las 72 horas del RGPD son nuestras, frente a la autoridad; el proveedor debe avisar «sin dilación indebida».
        Acepte 72 horas del proveedor solo como excepción.
      wording: >-
        El Proveedor notificará al Cliente toda violación de la seguridad de los datos personales sin dilación indebida
        y, en todo caso, en las veinticuatro (24) horas siguientes a conocerla.
      comment: Basta un primer aviso con lo que se sepa. Los detalles pueden llegar después.

  - id: deletion
    title: Deadline for deletion
    term: deletion_days
    when: {personal_data: true}
    preferred: {at_most: 30 days}
    fallback: {at_most: 60 days}
    severity: medium
    approver: privacy
    stake: We stay answerable for the data for as long as the vendor keeps it.
    note: Ninety days for backups is acceptable.
    wording: Vendor shall delete Customer's data within thirty (30) days after termination or, if later, after Customer has exported it.
    comment: A fixed date lets us close our own records of the processing.
    es:
      title: Plazo de supresión
      stake: Seguimos respondiendo de los datos mientras el proveedor los conserve.
      note: Son aceptables noventa días para las copias de seguridad.
      wording: >-
        El Proveedor suprimirá los datos del Cliente en los treinta (30) días siguientes a la terminación o, si es
        posterior, a su exportación por el Cliente.
      comment: Una fecha cierta nos permite cerrar nuestro registro del tratamiento.

  - id: audit
    title: Right to audit (Art. 28(3)(h))
    term: audit_right
    when: {personal_data: true}
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: privacy
    stake: Reports alone show us only what the vendor chooses to show.
    note: Reports first, with an inspection if they are not enough, is acceptable.
    wording: >-
      Customer or its auditor may audit Vendor's compliance, including by inspection, once a year and after any security
      incident, on reasonable notice.
    comment: We will rely on your reports wherever they answer our questions.
    es:
      title: Derecho de auditoría (art. 28.3.h)
      stake: Los informes solo nos enseñan lo que el proveedor decide enseñar.
      note: Es aceptable empezar por los informes, con inspección si no bastan.
      wording: >-
        El Cliente o su auditor podrá auditar el cumplimiento del Proveedor, incluso mediante inspecciones, una vez al
        año y tras cualquier incidente de seguridad, con un preaviso razonable.
      comment: Nos apoyaremos en sus informes siempre que respondan a nuestras preguntas.

# Matters that go to a specialist when the paper mentions them. With `ask`, only if the answer is yes.
triggers:
  - id: biometrics
    title: Biometric data
    mentions: [biometric, facial recognition, voiceprint, biométrico, biometría, reconocimiento facial]
    ask: biometrics_used
    escalate_to: privacy
    stake: Biometric data needs its own legal basis and, usually, an impact assessment.
    es:
      title: Datos biométricos
      stake: Los datos biométricos requieren su propia base jurídica y, por lo general, una evaluación de impacto.

  - id: health
    title: Health data
    mentions: [protected health information, business associate agreement, historia clínica, datos de salud]
    when: {personal_data: true}
    ask: health_data
    escalate_to: privacy
    stake: Many vendors forbid health data, or accept it only under a separate agreement.
    es:
      title: Datos de salud
      stake: Muchos proveedores prohíben los datos de salud, o solo los admiten con un acuerdo aparte.

  - id: tax_gross_up
    title: Tax gross-up
    mentions: [gross up, gross-up, grossed up, grossed-up, elevación al íntegro, elevar al íntegro]
    escalate_to: tax
    stake: We would bear the vendor's withholding tax on top of the price.
    es:
      title: Elevación al íntegro
      stake: Soportaríamos las retenciones del proveedor además del precio.

  - id: export_control
    title: Export control
    mentions: [International Traffic in Arms, ITAR, dual-use, doble uso]
    ask: controlled_technology
    escalate_to: trade_compliance
    stake: Putting controlled data into a foreign service can be an export that needs a licence.
    es:
      title: Control de exportaciones
      stake: Subir datos controlados a un servicio extranjero puede ser una exportación sujeta a licencia.
