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
#   fallback_wording      for the vendor, only if you choose to offer the fallback
#   es                    the same words in Spanish, used when the contract or the reader is Spanish

name: Vendor playbook
version: 1
side: customer
description: >-
  For a mid-size company that buys SaaS or AI services and shares personal data. The positions are model-drafted
  starting points for your lawyer to adapt, not market data or legal advice.
es:
  name: Playbook de proveedores, en dólares
  description: >-
    Para una empresa mediana que contrata servicios SaaS o de IA y comparte datos personales. Las posiciones son un
    punto de partida redactado por un modelo para que su abogado las adapte, no datos de mercado ni asesoramiento
    jurídico.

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
    es: {question: "¿Cuánto depende el negocio del servicio (poco, lo normal o es crítico)?"}
  contract_value:
    question: What will we pay in a year, in US dollars?
    type: money
    currency: USD
    from_paper: yearly_value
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

# Approvals in proportion. The first tier that fits the deal sends matters to its approver, in place of the roles that
# the rules name. The findings are the same, and a prohibited term is never rerouted. `tiers: []` switches this off.
tiers:
  # A small purchase with no personal data: one role decides everything.
  - when: {contract_value: {at_most: 5000}, personal_data: false, criticality: {none_of: critical}}
    approver: legal
    instead_of: [legal_director, finance, business, security, privacy, tax]
  # A moderate one: privacy and security keep their matters, and a walk-away goes where its rule says.
  - when: {contract_value: {at_most: 20000}, criticality: {none_of: critical}}
    approver: legal
    instead_of: [legal_director, finance, business]
    for: [outside, absent, conflict, undetermined]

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

  - id: data_liability
    title: Higher cap for data and confidentiality breaches
    term: data_liability_above_cap
    when: {personal_data: true}
    preferred: {is: true}
    if_absent: accept
    severity: high
    approver: legal_director
    stake: A data breach can cost many times the fees, and the general cap would leave the rest with us.
    note: >-
      Check the amount. Aim for no cap, or the greater of five times annual fees and USD 5 million; settle for the
      greater of three times and USD 1 million.
    wording: >-
      The limit of liability does not apply to Vendor's breach of its confidentiality, security or data protection
      obligations.
    comment: The cost of a data incident bears no relation to the fees, so we ask that it be treated apart.
    es:
      title: Límite superior para datos y confidencialidad
      stake: Una brecha de datos puede costar muchas veces el precio, y el límite general nos dejaría el resto.
      note: >-
        Compruebe el importe. Pida que no haya límite, o el mayor entre cinco anualidades y 5 millones; acepte el mayor
        entre tres anualidades y 1 millón.
      wording: >-
        El límite de responsabilidad no se aplicará al incumplimiento por el Proveedor de sus obligaciones de
        confidencialidad, seguridad o protección de datos.
      comment: El coste de un incidente de datos no guarda relación con el precio, por lo que pedimos tratarlo aparte.

  - id: data_cap
    title: Size of the higher cap
    term: data_cap_months
    when: {personal_data: true}
    preferred: {at_least: 60 months}
    fallback: {at_least: 36 months}
    if_absent: accept
    severity: high
    approver: legal_director
    stake: A higher cap that is still small leaves most of a data breach with us.
    note: On a small contract, also ask for a floor of USD 5 million, and settle for USD 1 million.
    wording: >-
      For a breach of its confidentiality or data protection obligations, Vendor's liability shall not exceed five (5)
      times the annual fees.
    fallback_wording: >-
      For a breach of data protection, Vendor's liability shall not exceed three (3) times the annual fees.
    comment: If these claims must have a cap, it should reflect what an incident costs.
    es:
      title: Cuantía del límite superior
      stake: Un límite superior que siga siendo bajo nos deja casi todo el coste de una brecha.
      note: En un contrato pequeño, pida además un mínimo de 5 millones, y acepte 1 millón.
      wording: >-
        Por el incumplimiento de sus obligaciones de confidencialidad o de protección de datos, la responsabilidad del
        Proveedor no excederá de cinco (5) veces las cuotas anuales.
      fallback_wording: >-
        Por protección de datos, el Proveedor responderá hasta tres (3) veces las cuotas anuales.
      comment: Si estas reclamaciones han de tener un límite, debe reflejar lo que cuesta un incidente.

  - id: uncapped_misconduct
    title: No cap on fraud or wilful misconduct
    term: uncapped_misconduct
    preferred: {is: true}
    if_absent: accept
    severity: medium
    approver: legal_director
    stake: Without the exception, a deliberate breach can be cheaper for the vendor than performing.
    wording: Nothing in this Agreement limits either party's liability for fraud, wilful misconduct or gross negligence.
    comment: This exception is mutual and concerns only conduct that neither of us expects.
    es:
      title: Sin límite en caso de dolo o fraude
      stake: Sin la excepción, incumplir a sabiendas puede salirle al proveedor más barato que cumplir.
      wording: >-
        Nada de lo previsto en el Contrato limita la responsabilidad de las partes por fraude, dolo o culpa grave.
      comment: La excepción es recíproca y solo afecta a conductas que ninguna de las partes espera.

  - id: uncapped_indemnity
    title: Vendor's indemnity outside the cap
    term: uncapped_indemnity
    preferred: {is: true}
    if_absent: accept
    severity: medium
    approver: legal_director
    stake: An infringement claim can exhaust the general cap in legal fees alone.
    note: An indemnity under a higher, separate cap is acceptable.
    wording: No limitation of liability applies to Vendor's indemnification obligations, which are uncapped.
    comment: We cannot control third-party claims about the service, so we ask that they sit outside the cap.
    es:
      title: Indemnidad del proveedor fuera del límite
      stake: Una reclamación por infracción puede agotar el límite general solo en costas.
      note: Es aceptable una indemnidad sujeta a un límite propio y más alto.
      wording: >-
        El límite de responsabilidad no se aplicará a la obligación de indemnidad del Proveedor por reclamaciones de
        terceros.
      comment: No controlamos las reclamaciones de terceros sobre el servicio, por lo que pedimos excluirlas del límite.

  - id: indirect_loss
    title: Exclusion of indirect loss
    term: indirect_loss_waiver
    preferred: {is: mutual}
    walk_away: {is: vendor_only}
    if_absent: accept
    severity: medium
    approver: legal
    stake: A one-way exclusion leaves us liable for losses that the vendor never is.
    note: Check that the costs of responding to a data breach count as direct loss.
    wording: >-
      Neither party is liable for indirect or consequential loss. The reasonable costs of responding to a security
      incident are direct loss.
    comment: We are content to exclude indirect loss, provided that the exclusion protects both parties.
    es:
      title: Exclusión de daños indirectos
      stake: Una exclusión unilateral nos hace responder de daños de los que el proveedor nunca responde.
      note: Compruebe que los costes de responder a una brecha de datos cuentan como daño directo.
      wording: >-
        Ninguna de las partes responderá de los daños indirectos o consecuentes. Los costes razonables de responder a
        un incidente de seguridad son daño directo.
      comment: Aceptamos excluir los daños indirectos, siempre que la exclusión proteja a ambas partes.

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

  - id: our_indemnity
    title: The indemnity that we give
    term: customer_indemnity
    preferred: {is: limited}
    walk_away: {is: any_breach}
    if_absent: accept
    severity: medium
    approver: legal_director
    stake: An indemnity for any breach turns every slip of ours into a debt, often with no cap.
    wording: >-
      Customer shall indemnify Vendor only against third-party claims that Customer's content infringes that third
      party's rights.
    comment: We will stand behind our own content. Other matters are covered by the ordinary remedies.
    es:
      title: La indemnidad que damos
      stake: Una indemnidad por cualquier incumplimiento convierte cada fallo nuestro en deuda, a menudo sin límite.
      wording: >-
        El Cliente mantendrá indemne al Proveedor únicamente frente a reclamaciones de terceros que aleguen que el
        contenido del Cliente vulnera sus derechos.
      comment: Respondemos de nuestro propio contenido. Para lo demás bastan las acciones ordinarias.

  - id: warranty
    title: Warranty that the service works
    term: performance_warranty
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: legal
    stake: With no warranty we may have to keep paying for a service that does not do what was described.
    note: A remedy of a fix within 30 to 45 days, or else a refund, is acceptable.
    wording: >-
      Vendor warrants that throughout the term the service will perform in accordance with its documentation and that
      its functionality will not be materially reduced.
    comment: We ask only that the service do what your documentation says.
    es:
      title: Garantía de funcionamiento
      stake: Sin garantía podríamos seguir pagando por un servicio que no hace lo descrito.
      note: Es aceptable que el remedio sea corregir en 30 a 45 días o, si no, reembolsar.
      wording: >-
        El Proveedor garantiza que, durante toda la vigencia, el servicio funcionará conforme a su documentación y que
        su funcionalidad no se reducirá de forma sustancial.
      comment: Solo pedimos que el servicio haga lo que dice su documentación.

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

  - id: renewal_term
    title: Length of each renewal
    term: renewal_term_months
    preferred: {at_most: 12 months}
    walk_away: {at_least: 24 months}
    if_absent: accept
    severity: medium
    approver: business
    stake: One missed notice could bind us for several years.
    note: If it renews for "the same period", check the length of the first term in the order.
    wording: Each renewal term lasts no more than twelve (12) months.
    comment: We budget by the year, and ask that renewals follow the same cycle.
    es:
      title: Duración de cada prórroga
      stake: Un solo preaviso olvidado podría vincularnos varios años.
      note: Si se prorroga «por periodos iguales», compruebe la duración inicial en el pedido.
      wording: Cada prórroga tendrá una duración máxima de doce (12) meses.
      comment: Presupuestamos por años y pedimos que las prórrogas sigan el mismo ciclo.

  - id: price_changes
    title: When prices can rise
    term: price_changes
    preferred: {is: fixed}
    fallback: {is: at_renewal}
    walk_away: {is: any_time}
    if_absent: accept
    severity: medium
    approver: finance
    stake: A rise in mid-term reaches us when we cannot leave.
    note: A rise at renewal should be notified before our last day to opt out.
    wording: The fees are fixed for the term of each order.
    fallback_wording: >-
      The fees are fixed during each term, and may change only at renewal.
    comment: We need to know the cost of the term to which we commit.
    es:
      title: Cuándo pueden subir los precios
      stake: Una subida a mitad de periodo nos llega cuando no podemos irnos.
      note: La subida en la renovación debe comunicarse antes de nuestro último día para no renovar.
      wording: Los precios permanecerán fijos durante la vigencia de cada pedido.
      fallback_wording: >-
        Los precios permanecerán fijos durante cada periodo y solo podrán cambiar en la renovación.
      comment: Necesitamos conocer el coste del periodo al que nos comprometemos.

  - id: price_increase
    title: Size of a price rise
    term: price_increase_percent
    preferred: {at_most: 3%}
    fallback: {at_most: 5%}
    if_absent: accept
    severity: low
    approver: finance
    stake: Rises compound at each renewal, when changing vendor is hardest.
    wording: >-
      The fees may increase only on renewal, and by no more than the lower of consumer price inflation and three percent (3%).
    comment: A known ceiling lets us plan for a long relationship.
    es:
      title: Cuantía de la subida de precios
      stake: Las subidas se acumulan en cada renovación, cuando más cuesta cambiar de proveedor.
      wording: >-
        Los precios solo podrán subir en la renovación y, como máximo, el menor entre el IPC y el tres por ciento (3 %).
      comment: Un techo conocido nos permite planificar una relación larga.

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
      All fees are invoiced, and Customer shall pay each invoice within forty-five (45) days of receipt. Customer may
      withhold any amount that it disputes in good faith.
    comment: This matches our payment cycle, so that your invoices are paid on time.
    es:
      title: Plazo de pago
      stake: Un plazo más corto que nuestro ciclo de pagos nos pone en mora de forma habitual.
      wording: >-
        El Cliente pagará cada factura en los cuarenta y cinco (45) días siguientes a su recepción, y podrá retener los
        importes que discuta de buena fe.
      comment: Este plazo se ajusta a nuestro ciclo de pagos, para que sus facturas se abonen puntualmente.

  - id: monthly_interest
    title: Monthly interest on late payment
    term: monthly_interest_percent
    preferred: {at_most: 1%}
    if_absent: accept
    severity: low
    approver: finance
    stake: A rate of 1.5% a month is 18% a year, on any invoice that is held up.
    wording: Interest on undisputed overdue amounts shall not exceed one percent (1%) per month.
    comment: This covers the cost of a delay without becoming a penalty.
    es:
      title: Interés de demora mensual
      stake: Un 1,5 % mensual es un 18 % anual sobre cualquier factura que se retrase.
      wording: El interés de demora sobre importes no discutidos no excederá del uno por ciento (1 %) mensual.
      comment: Así se cubre el coste del retraso sin convertirlo en una penalización.

  - id: yearly_interest
    title: Yearly interest on late payment
    term: yearly_interest_percent
    preferred: {at_most: 12%}
    if_absent: accept
    severity: low
    approver: finance
    stake: A margin over a base rate rises with that rate.
    note: Where the rate is a margin, add today's base rate before you compare it with 12%.
    wording: Interest on undisputed overdue amounts shall not exceed twelve percent (12%) per year.
    comment: We ask for a ceiling that we can know in advance.
    es:
      title: Interés de demora anual
      stake: Un diferencial sobre un tipo de referencia sube con ese tipo.
      note: Si el tipo es un diferencial, súmele el tipo de referencia vigente antes de compararlo con el 12 %.
      wording: El interés de demora sobre importes no discutidos no excederá del doce por ciento (12 %) anual.
      comment: Pedimos un techo que podamos conocer de antemano.

  # Ending the contract

  - id: termination_for_cause
    title: Our right to terminate for breach
    term: termination_for_cause
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: legal
    stake: Without it we may stay bound, and paying, while the vendor is in breach.
    wording: >-
      Either party may terminate this Agreement if the other commits a material breach and does not cure it within
      thirty (30) days of notice.
    comment: We ask for the same right for both parties.
    es:
      title: Nuestro derecho a resolver por incumplimiento
      stake: Sin él podríamos seguir vinculados, y pagando, mientras el proveedor incumple.
      wording: >-
        Cualquiera de las partes podrá resolver el Contrato si la otra incurre en un incumplimiento grave y no lo
        subsana en los treinta (30) días siguientes al requerimiento.
      comment: Pedimos el mismo derecho para ambas partes.

  - id: cure_period
    title: Time to cure a breach
    term: cure_days
    preferred: {at_most: 30 days}
    fallback: {at_most: 60 days}
    if_absent: accept
    severity: low
    approver: legal
    stake: We must live with a breach for this long before we can leave.
    wording: A party may terminate for a material breach that is not cured within thirty (30) days of notice.
    comment: Thirty days should be enough for either of us to put a breach right.
    es:
      title: Plazo para subsanar un incumplimiento
      stake: Es el tiempo que debemos soportar un incumplimiento antes de poder irnos.
      wording: >-
        Cada parte podrá resolver el Contrato por un incumplimiento grave que no se subsane en los treinta (30) días
        siguientes al requerimiento.
      comment: Treinta días deberían bastar a cualquiera de las partes para subsanar.

  - id: refund
    title: Refund when the vendor is at fault
    term: refund_on_termination
    preferred: {is: true}
    walk_away: {is: false}
    if_absent: accept
    severity: medium
    approver: legal
    stake: We would lose what we prepaid for a service that we no longer receive.
    wording: If Customer terminates for Vendor's breach, Vendor shall refund the prepaid fees for the rest of the term.
    comment: We ask to pay only for the time in which the service was provided.
    es:
      title: Reembolso si incumple el proveedor
      stake: Perderíamos lo pagado por adelantado por un servicio que ya no recibimos.
      wording: >-
        Si el Cliente resuelve el Contrato por incumplimiento del Proveedor, este reembolsará lo pagado por adelantado
        por el periodo restante.
      comment: Pedimos pagar solo por el tiempo en que se prestó el servicio.

  - id: convenience_exit
    title: Termination without cause
    term: convenience_termination
    preferred: {is: customer}
    fallback: {is: neither}
    walk_away: {is: vendor_only}
    if_absent: accept
    severity: medium
    approver: business
    stake: The vendor could withdraw the service at will while we stay committed.
    note: Having no exit of our own is acceptable on a term of one year.
    wording: Customer may terminate this Agreement for convenience on thirty (30) days' written notice.
    fallback_wording: >-
      Neither party may terminate this Agreement for convenience during the term.
    comment: Our needs may change during the term, and we ask for an orderly way to leave.
    es:
      title: Desistimiento sin causa
      stake: El proveedor podría retirar el servicio a voluntad mientras nosotros seguimos obligados.
      note: No tener salida propia es aceptable si la duración es de un año.
      wording: >-
        El Cliente podrá resolver el Contrato sin necesidad de causa con un preaviso escrito de treinta (30) días.
      fallback_wording: >-
        Ninguna de las partes podrá resolver el Contrato sin causa durante su vigencia.
      comment: Nuestras necesidades pueden cambiar, y pedimos una forma ordenada de terminar.

  - id: suspension
    title: Suspension of the service
    term: suspension
    preferred: {is: with_notice}
    fallback: {is: for_cause}
    walk_away: {is: at_discretion}
    if_absent: accept
    severity: medium
    approver: legal
    stake: The vendor could cut off the service, and our data with it, for no stated reason.
    note: Ask for 30 days' notice for non-payment and settle for 10. Immediate suspension is fair for a security threat.
    wording: >-
      Vendor may suspend the service only for non-payment of undisputed fees, after thirty (30) days' prior written
      notice, or so far as is needed to stop a threat to its security.
    fallback_wording: >-
      Vendor may suspend the service only for non-payment of undisputed fees or a security threat.
    comment: We accept suspension for real cause, and ask for the chance to put things right first.
    es:
      title: Suspensión del servicio
      stake: El proveedor podría cortar el servicio, y el acceso a nuestros datos, sin dar motivo.
      note: Pida 30 días de preaviso por impago y acepte 10. La suspensión inmediata es razonable ante una amenaza.
      wording: >-
        El Proveedor solo podrá suspender el servicio por impago de importes no discutidos, previo aviso escrito de
        treinta (30) días, o en lo necesario para atajar una amenaza a su seguridad.
      fallback_wording: >-
        El Proveedor solo podrá suspender el servicio por impago o por una amenaza a su seguridad.
      comment: Aceptamos la suspensión por causa justificada y pedimos poder subsanar antes.

  - id: data_export
    title: Getting our data back
    term: data_export
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: business
    stake: If we cannot take our data out, we cannot change vendor.
    wording: Customer may export its data in a standard format, at no charge, during the term and on termination.
    comment: We need to be able to retrieve our own records.
    es:
      title: Recuperación de nuestros datos
      stake: Si no podemos sacar nuestros datos, no podemos cambiar de proveedor.
      wording: >-
        El Cliente podrá exportar sus datos en un formato estándar, sin coste, durante la vigencia y a su término.
      comment: Necesitamos poder recuperar nuestra propia información.

  - id: export_window
    title: Time to export after the end
    term: export_days
    preferred: {at_least: 60 days}
    fallback: {at_least: 30 days}
    if_absent: accept
    severity: low
    approver: business
    stake: A short window may close before the migration is finished.
    wording: Customer may export its data for sixty (60) days after termination.
    comment: A migration takes some weeks, and we ask for time to finish it.
    es:
      title: Plazo para exportar tras la terminación
      stake: Un plazo corto puede vencer antes de acabar la migración.
      wording: El Cliente podrá exportar sus datos durante los sesenta (60) días siguientes a la terminación.
      comment: Una migración lleva semanas, y pedimos tiempo para completarla.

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

  - id: dpa_precedence
    title: Data terms prevail in a conflict
    term: dpa_prevails
    when: {personal_data: true}
    preferred: {is: true}
    if_absent: accept
    severity: low
    approver: legal
    stake: General terms could override the protection in the data processing agreement.
    wording: In the event of a conflict on personal data, the data processing agreement prevails over this Agreement.
    comment: This settles in advance which document governs personal data.
    es:
      title: Prevalencia del acuerdo de tratamiento
      stake: Las condiciones generales podrían desplazar la protección del acuerdo de tratamiento de datos.
      wording: >-
        En caso de conflicto sobre datos personales, el acuerdo de tratamiento de datos prevalecerá sobre el Contrato.
      comment: Así queda claro de antemano qué documento rige los datos personales.

  - id: assignment
    title: Assignment of the contract
    term: assignment
    preferred: {is: mutual}
    walk_away: {is: vendor_only}
    if_absent: accept
    severity: low
    approver: legal
    stake: Our contract and data could pass to anyone, even a competitor, while we cannot reorganise.
    note: An exception for a merger or sale is acceptable with notice, if the buyer is not our competitor.
    wording: Neither party may assign this Agreement without the other's prior written consent.
    comment: We chose you as our vendor, and ask for the same rule for both parties.
    es:
      title: Cesión del contrato
      stake: >-
        El contrato y los datos podrían pasar a cualquiera, incluso a un competidor, sin que podamos hacer lo mismo.
      note: Es aceptable una excepción por fusión o venta, con aviso, si el adquirente no es competidor nuestro.
      wording: Ninguna de las partes podrá ceder el Contrato sin el consentimiento previo y escrito de la otra.
      comment: Les hemos elegido a ustedes como proveedor, y pedimos la misma regla para ambas partes.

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
    fallback_wording: >-
      This Agreement is governed by the laws of England and Wales.
    comment: We propose a law that both parties' advisers are likely to know.
    es:
      title: Ley aplicable
      stake: Una ley o un tribunal desconocidos encarecen el ejercicio de cualquier derecho del contrato.
      note: Ponga su propia ley en «preferred». Compruebe que los tribunales designados son los del mismo lugar.
      wording: El Contrato se rige por las leyes del Estado de Nueva York, a cuyos tribunales se someten las partes.
      fallback_wording: >-
        El Contrato se rige por las leyes de Inglaterra y Gales.
      comment: Proponemos una ley que los asesores de ambas partes probablemente conocen.

  - id: confidentiality
    title: Vendor keeps our information confidential
    term: vendor_confidentiality
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: legal
    stake: Our business information would have no protection in the vendor's hands.
    note: Ask for the term plus five years and settle for three. Our data stays protected for as long as it is held.
    wording: >-
      Each party shall keep the other's confidential information, which includes Customer's data, in confidence during
      the term and for five (5) years afterwards.
    comment: Each of us will see the other's information, so we ask that the duty be mutual.
    es:
      title: Confidencialidad de nuestra información
      stake: Nuestra información empresarial quedaría sin protección en manos del proveedor.
      note: Pida la vigencia más cinco años y acepte tres. Nuestros datos quedan protegidos mientras se conserven.
      wording: >-
        Cada parte mantendrá en secreto la información confidencial de la otra, incluidos los datos del Cliente, durante
        la vigencia y los cinco (5) años siguientes.
      comment: Cada parte conocerá información de la otra, por lo que pedimos que el deber sea recíproco.

  - id: publicity
    title: Use of our name and logo
    term: publicity
    preferred: {is: with_consent}
    fallback: {is: revocable}
    if_absent: accept
    severity: low
    approver: legal
    stake: Our name would endorse the vendor, with no way to withdraw it.
    wording: Vendor shall not use Customer's name or logo in marketing without Customer's prior written consent.
    fallback_wording: >-
      Vendor may use Customer's name and logo in marketing until Customer asks Vendor to stop.
    comment: We are glad to consider references one at a time.
    es:
      title: Uso de nuestro nombre y logotipo
      stake: Nuestro nombre avalaría al proveedor sin que pudiéramos retirarlo.
      wording: >-
        El Proveedor no usará el nombre ni el logotipo del Cliente con fines publicitarios sin su consentimiento previo.
      fallback_wording: >-
        El Proveedor podrá usar el nombre y el logotipo del Cliente hasta que este se oponga.
      comment: Estudiaremos con gusto cada solicitud de referencia.

  - id: insurance
    title: Vendor's insurance
    term: insurance
    preferred: {is: true}
    if_absent: accept
    severity: low
    approver: finance
    stake: A cap is worth little if the vendor cannot pay it.
    note: If no amount is given, ask for the certificate of insurance.
    wording: Vendor shall maintain cyber and professional liability insurance of at least USD 5,000,000 during the term.
    comment: We ask this of every vendor that holds our data.
    es:
      title: Seguro del proveedor
      stake: De poco sirve el límite si el proveedor no puede pagarlo.
      note: Si no consta el importe, pida el certificado del seguro.
      wording: >-
        El Proveedor mantendrá durante la vigencia un seguro de responsabilidad civil profesional y de ciberriesgos de
        al menos 5.000.000 EUR.
      comment: Lo pedimos a todos los proveedores que custodian nuestros datos.

  - id: insurance_amount
    title: Amount of insurance
    term: insurance_amount
    preferred: {at_least: [USD 5m, EUR 5m, GBP 5m]}
    fallback: {at_least: [USD 2m, EUR 2m, GBP 2m]}
    if_absent: accept
    severity: low
    approver: finance
    stake: One incident may hit all the vendor's customers, who then share its cover.
    wording: Vendor's cyber and professional liability insurance shall have a limit of at least USD 5,000,000.
    comment: We ask for cover in proportion to the data that you will hold.
    es:
      title: Suma asegurada
      stake: Un incidente puede afectar a todos los clientes del proveedor, que se repartirán su cobertura.
      wording: El seguro de ciberriesgos y de responsabilidad profesional del Proveedor cubrirá al menos 5.000.000 EUR.
      comment: Pedimos una cobertura proporcionada a los datos que van a custodiar.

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

  - id: service_credits
    title: Credits for downtime
    term: service_credits
    when: {criticality: [normal, critical]}
    preferred: {is: true}
    if_absent: accept
    severity: low
    approver: business
    stake: Without credits, missing the service level costs the vendor nothing.
    note: Ask for automatic credits of 10% to 30%. Having to claim within 30 days is acceptable.
    wording: >-
      For each month in which availability is below the service level, Vendor shall give Customer a service credit of
      ten percent (10%) of that month's fees.
    comment: Credits give both of us a simple way to settle a bad month.
    es:
      title: Compensación por caídas
      stake: Sin compensación, incumplir el nivel de servicio no le cuesta nada al proveedor.
      note: Pida créditos automáticos del 10 % al 30 %. Es aceptable tener que reclamarlos en 30 días.
      wording: >-
        Por cada mes en que la disponibilidad sea inferior al nivel de servicio, el Proveedor abonará al Cliente un
        crédito de servicio del diez por ciento (10 %) de la cuota de ese mes.
      comment: Los créditos nos dan a ambos una forma sencilla de saldar un mal mes.

  - id: chronic_failure
    title: Exit after repeated outages
    term: chronic_failure_exit
    when: {criticality: critical}
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: business
    stake: If credits are the only remedy, we stay bound to a service that keeps failing.
    wording: >-
      Customer may terminate this Agreement, with a refund of prepaid fees, if Vendor misses the service level in two
      consecutive months or in any three months out of twelve.
    comment: Credits suit an occasional outage. For a persistent one we need to be able to move.
    es:
      title: Salida por caídas reiteradas
      stake: Si los créditos son el único remedio, seguimos atados a un servicio que falla una y otra vez.
      wording: >-
        El Cliente podrá resolver el Contrato, con reembolso de lo pagado por adelantado, si el Proveedor incumple el
        nivel de servicio dos meses consecutivos o tres meses de cada doce.
      comment: Los créditos sirven para una caída ocasional. Si persiste, necesitamos poder cambiar.

  - id: support_response
    title: Response to a critical incident
    term: support_response_hours
    when: {criticality: [normal, critical]}
    preferred: {at_most: 1 hour}
    fallback: {at_most: 4 hours}
    if_absent: accept
    severity: low
    approver: security
    stake: This is how long an outage can last before anyone has to look at it.
    wording: Vendor shall respond to a critical incident within one (1) hour, at any time of any day.
    comment: We ask for this speed only when the service is down.
    es:
      title: Respuesta a una incidencia crítica
      stake: Es lo que puede durar una caída antes de que alguien tenga que atenderla.
      wording: >-
        El Proveedor responderá a una incidencia crítica en el plazo de una (1) hora, cualquier día y a cualquier hora.
      comment: Solo pedimos esta rapidez cuando el servicio está caído.

  - id: disaster_recovery
    title: Disaster recovery
    term: disaster_recovery
    when: {criticality: critical}
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: security
    stake: With no tested plan, one failed data centre could stop our business and lose our data.
    note: Ask for recovery in 4 hours with at most 1 hour of data lost, and settle for 24 hours of each.
    wording: >-
      Vendor shall maintain, and test each year, a disaster recovery plan that restores the service within four (4)
      hours with the loss of at most one (1) hour of data.
    comment: Our own continuity plan depends on yours.
    es:
      title: Recuperación ante desastres
      stake: Sin un plan probado, el fallo de un centro de datos podría parar el negocio y perder nuestros datos.
      note: Pida recuperación en 4 horas con 1 hora de datos perdidos como máximo, y acepte 24 horas en ambos casos.
      wording: >-
        El Proveedor mantendrá, y probará cada año, un plan de recuperación ante desastres que restablezca el servicio
        en cuatro (4) horas con una pérdida máxima de una (1) hora de datos.
      comment: Nuestro propio plan de continuidad depende del suyo.

  - id: recovery_time
    title: Recovery time
    term: recovery_time_hours
    when: {criticality: critical}
    preferred: {at_most: 4 hours}
    fallback: {at_most: 24 hours}
    if_absent: accept
    approver: security
    stake: This is how long our business could stand still after a disaster.
    wording: Vendor shall meet a recovery time objective of four (4) hours.
    comment: Our own continuity plan assumes this time.
    es:
      title: Tiempo de recuperación
      stake: Es el tiempo que nuestro negocio podría estar parado tras un desastre.
      wording: El Proveedor cumplirá un objetivo de tiempo de recuperación de cuatro (4) horas.
      comment: Nuestro propio plan de continuidad cuenta con este plazo.

  - id: recovery_point
    title: Recovery point
    term: recovery_point_hours
    when: {criticality: critical}
    preferred: {at_most: 1 hour}
    fallback: {at_most: 24 hours}
    if_absent: accept
    approver: security
    stake: Work done since the last recoverable copy is lost for good.
    wording: Vendor shall meet a recovery point objective of one (1) hour.
    comment: We could not recreate more lost work than this.
    es:
      title: Punto de recuperación
      stake: El trabajo posterior a la última copia recuperable se pierde para siempre.
      wording: El Proveedor cumplirá un objetivo de punto de recuperación de una (1) hora.
      comment: No podríamos rehacer más trabajo perdido que este.

  - id: assurance
    title: Independent security assurance
    term: security_certification
    when: {personal_data: true, criticality: [normal, critical]}
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: security
    stake: Without an independent report we have only the vendor's word for its security.
    note: Ask for the report and check its date and scope. A Type I report with a dated plan for Type II is acceptable.
    wording: >-
      Vendor shall maintain a SOC 2 Type II report or ISO 27001 certification that covers the service, and shall provide
      it on request.
    comment: An independent report spares you our own questionnaires.
    es:
      title: Certificación de seguridad independiente
      stake: Sin un informe independiente solo tenemos la palabra del proveedor sobre su seguridad.
      note: Pida el informe y compruebe su fecha y alcance. Es aceptable un Tipo I con un plan fechado para el Tipo II.
      wording: >-
        El Proveedor mantendrá un informe SOC 2 Tipo II o una certificación ISO 27001 que cubra el servicio, y lo
        facilitará cuando se le pida.
      comment: Un informe independiente les ahorra nuestros cuestionarios.

  - id: penetration_tests
    title: Penetration tests
    term: penetration_tests
    when: {criticality: [normal, critical]}
    preferred: {is: true}
    if_absent: accept
    severity: low
    approver: security
    stake: Weaknesses that nobody looks for are found by attackers first.
    wording: Vendor shall have an independent firm carry out a penetration test of the service at least once a year.
    comment: A summary of the results is enough for us.
    es:
      title: Pruebas de penetración
      stake: Los fallos que nadie busca los encuentran antes los atacantes.
      wording: >-
        El Proveedor encargará a una firma independiente una prueba de penetración del servicio al menos una vez al año.
      comment: Nos basta con un resumen de los resultados.

  # Our data, and artificial intelligence

  - id: data_ownership
    title: We own our data
    term: customer_owns_data
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: legal_director
    stake: Unless the contract says that the data is ours, the vendor may treat it as its own.
    wording: Customer retains all right, title and interest in its data. Vendor may use it only to provide the service.
    comment: This records what we take to be common ground.
    es:
      title: Los datos son nuestros
      stake: Si el contrato no dice que los datos son nuestros, el proveedor podría tratarlos como propios.
      wording: >-
        El Cliente conserva la titularidad de sus datos. El Proveedor solo podrá usarlos para prestar el servicio.
      comment: Se trata de recoger algo en lo que entendemos que ambos coincidimos.

  - id: data_licence
    title: Perpetual licence to our data
    term: perpetual_data_licence
    preferred: {is: false}
    walk_away: {is: true}
    if_absent: accept
    severity: high
    approver: legal_director
    stake: The vendor could go on using our content after we leave, for ever.
    note: Use of de-identified usage metrics, and of our feedback, is acceptable.
    wording: Customer grants Vendor a licence to use Customer's data during the term, solely to provide the service.
    comment: We are glad to grant the rights that you need to run the service, for as long as you run it.
    es:
      title: Licencia perpetua sobre nuestros datos
      stake: El proveedor podría seguir usando nuestro contenido para siempre, aunque nos vayamos.
      note: Es aceptable el uso de métricas de uso anonimizadas y de nuestras sugerencias.
      wording: >-
        El Cliente concede al Proveedor una licencia para usar los datos del Cliente durante la vigencia, con el único
        fin de prestar el servicio.
      comment: Concedemos con gusto los derechos necesarios para prestar el servicio, mientras se preste.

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

  - id: ai_output
    title: We own what the AI produces
    term: customer_owns_output
    when: {uses_ai: true}
    preferred: {is: true}
    walk_away: {is: false}
    if_absent: accept
    severity: medium
    approver: legal
    stake: We could not freely use, or keep to ourselves, work produced from our own inputs.
    note: >-
      Ask too that the infringement indemnity cover outputs. It may be conditional on our using the vendor's filters.
    wording: As between the parties, Customer owns all output that the service generates for Customer.
    comment: We will build the outputs into our own work, so we need clear title to them.
    es:
      title: Los resultados de la IA son nuestros
      stake: No podríamos usar libremente, ni reservarnos, lo generado a partir de nuestras propias entradas.
      note: >-
        Pida también que la indemnidad cubra los resultados. Puede condicionarse a que usemos los filtros del proveedor.
      wording: Entre las partes, el Cliente es titular de todos los resultados generados para él por el servicio.
      comment: Incorporaremos los resultados a nuestro trabajo, por lo que necesitamos una titularidad clara.

  - id: ai_retention
    title: Retention of prompts and outputs
    term: ai_retention_days
    when: {uses_ai: true}
    preferred: {at_most: 0 days}
    fallback: {at_most: 30 days}
    if_absent: accept
    severity: medium
    approver: privacy
    stake: Stored prompts are one more copy of our information that can leak or be demanded.
    note: Ask too for the model providers' names, 60 days' notice of a change, and a way to switch the features off.
    wording: >-
      Vendor and its model providers shall not retain prompts or outputs after returning a response. Vendor shall name
      those providers and give sixty (60) days' notice before changing them.
    fallback_wording: >-
      Vendor and its model providers shall retain prompts and outputs for at most thirty (30) days.
    comment: We need to tell our own customers where their information goes and for how long.
    es:
      title: Conservación de entradas y resultados
      stake: Las entradas guardadas son otra copia de nuestra información que puede filtrarse o ser requerida.
      note: >-
        Pida también el nombre de los proveedores de modelos, 60 días de preaviso de cambios y poder desactivar la IA.
      wording: >-
        El Proveedor y sus proveedores de modelos no conservarán los prompts ni los resultados una vez devuelta la
        respuesta. El Proveedor identificará a esos proveedores y avisará con sesenta (60) días antes de cambiarlos.
      fallback_wording: >-
        El Proveedor conservará los prompts y los resultados treinta (30) días como máximo.
      comment: Debemos poder decir a nuestros clientes adónde va su información y por cuánto tiempo.

  # Data protection. Where the GDPR applies, the rules that cite Article 28 are statutory: they go to privacy, and no
  # business approver can waive them. The hours and days are our policy, not the law's.

  - id: processing_details
    title: Description of the processing (Art. 28(3))
    term: processing_details
    when: &gdpr {personal_data: true, gdpr: true}
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: privacy
    stake: The law requires the contract to say what data is processed, about whom, why and for how long.
    note: A reference to a completed order form is acceptable. Check that the annex has been filled in.
    wording: >-
      The annex to this Agreement sets out the subject matter, duration, nature and purpose of the processing, the types
      of personal data, the categories of data subjects, and Customer's rights and obligations.
    comment: Article 28(3) GDPR requires these details. We can help to complete them.
    es:
      title: Descripción del tratamiento (art. 28.3)
      stake: La ley exige que el contrato diga qué datos se tratan, de quién, para qué y por cuánto tiempo.
      note: Es aceptable la remisión a un pedido cumplimentado. Compruebe que el anexo no está en blanco.
      wording: >-
        El anexo del Contrato establece el objeto, la duración, la naturaleza y la finalidad del tratamiento, el tipo de
        datos personales, las categorías de interesados y los derechos y obligaciones del Cliente.
      comment: El artículo 28.3 del RGPD exige estos detalles. Podemos ayudarles a completarlos.

  - id: instructions
    title: Processing only on our instructions (Art. 28(3)(a))
    term: documented_instructions
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: privacy
    stake: A vendor that is not bound by our instructions can use the data for its own ends.
    note: It is acceptable for the contract and our settings to be the instructions.
    wording: >-
      Vendor shall process personal data only on Customer's documented instructions, including on international
      transfers. If the law requires otherwise, Vendor shall first tell Customer, unless that law forbids it.
    comment: Article 28(3)(a) GDPR requires this commitment.
    es:
      title: Tratamiento solo según nuestras instrucciones (art. 28.3.a)
      stake: Un proveedor no sujeto a nuestras instrucciones puede usar los datos para sus propios fines.
      note: Es aceptable que las instrucciones sean el contrato y nuestra configuración.
      wording: >-
        El Proveedor tratará los datos personales únicamente siguiendo instrucciones documentadas del Cliente, también
        en cuanto a transferencias internacionales. Si la ley exige otra cosa, lo avisará antes, salvo que esta lo
        prohíba.
      comment: El artículo 28.3.a) del RGPD exige este compromiso.

  - id: staff_confidentiality
    title: Staff bound to confidentiality (Art. 28(3)(b))
    term: staff_confidentiality
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: privacy
    stake: The people who see the data would owe no duty to keep it secret.
    wording: >-
      Vendor shall ensure that its personnel have access to personal data only as they need it, and are bound by a
      written duty of confidentiality.
    comment: Article 28(3)(b) GDPR requires this commitment.
    es:
      title: Confidencialidad del personal (art. 28.3.b)
      stake: Quienes acceden a los datos no estarían obligados a guardar secreto.
      wording: >-
        El Proveedor garantizará que su personal solo accede a los datos personales que necesita y se ha comprometido
        por escrito a respetar la confidencialidad.
      comment: El artículo 28.3.b) del RGPD exige este compromiso.

  - id: security_measures
    title: Security measures (Arts. 28(3)(c) and 32)
    term: security_measures
    when: {personal_data: true}
    preferred: {is: true}
    walk_away: {is: false}
    severity: critical
    approver: [security, privacy]
    stake: With no commitment, a careless vendor is not even in breach.
    note: >-
      Look for an annex that covers multi-factor authentication, logging and patch times. Updates must not weaken it.
    wording: >-
      Vendor shall implement and maintain appropriate technical and organisational measures to protect personal data,
      including multi-factor authentication, logging and timely patching, and shall not weaken them.
    comment: We may entrust personal data only to a vendor that commits to protecting it.
    es:
      title: Medidas de seguridad (arts. 28.3.c y 32)
      stake: Sin compromiso, un proveedor descuidado ni siquiera incumple.
      note: >-
        Busque un anexo con autenticación multifactor, registros y plazos de parcheo. Sus cambios no deben debilitarlo.
      wording: >-
        El Proveedor aplicará y mantendrá medidas técnicas y organizativas apropiadas para proteger los datos
        personales, incluidos la autenticación multifactor, los registros y el parcheo puntual, y no las debilitará.
      comment: Solo podemos confiar datos personales a un proveedor que se comprometa a protegerlos.

  - id: encryption
    title: Encryption
    term: encryption
    when: {personal_data: true}
    preferred: {is: true}
    if_absent: accept
    severity: medium
    approver: security
    stake: Data that is lost unencrypted usually has to be reported to the people concerned.
    wording: Vendor shall encrypt Customer's data in transit and at rest.
    comment: We expect that you already do this, and ask that the contract say so.
    es:
      title: Cifrado
      stake: La pérdida de datos sin cifrar suele obligar a avisar a los afectados.
      wording: El Proveedor cifrará los datos del Cliente en tránsito y en reposo.
      comment: Suponemos que ya lo hacen, y pedimos que el contrato lo recoja.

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
      wording: >-
        El Proveedor avisará al Cliente con al menos treinta (30) días de antelación antes de recurrir a un nuevo
        subencargado.
      comment: Necesitamos ese tiempo para evaluar el cambio e informar a nuestros clientes.

  - id: subprocessor_objection
    title: Right to object to a subprocessor (Art. 28(2))
    term: subprocessor_objection
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: privacy
    stake: We would have no say in who else receives the data.
    wording: >-
      Customer may object to a new subprocessor and, if the objection is not resolved, terminate the affected service
      with a refund of prepaid fees.
    comment: Article 28(2) GDPR requires that we have the opportunity to object.
    es:
      title: Derecho a oponerse a un subencargado (art. 28.2)
      stake: No tendríamos voz sobre quién más recibe los datos.
      wording: >-
        El Cliente podrá oponerse a un nuevo subencargado y, si no hay acuerdo, resolver el servicio afectado con
        reembolso de lo pagado por adelantado.
      comment: El artículo 28.2 del RGPD exige que tengamos la oportunidad de oponernos.

  - id: subprocessor_terms
    title: Subprocessors bound by the same duties (Art. 28(3)(d) and (4))
    term: subprocessor_flow_down
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: privacy
    stake: The protection that we negotiate would end at the vendor's first supplier.
    wording: >-
      Vendor shall impose on each subprocessor, by written contract, the same data protection obligations as bind
      Vendor.
    comment: Article 28(4) GDPR requires this commitment.
    es:
      title: Mismas obligaciones para los subencargados (art. 28.3.d y 28.4)
      stake: La protección que negociemos acabaría en el primer subcontratista del proveedor.
      wording: >-
        El Proveedor impondrá a cada subencargado, mediante contrato escrito, las mismas obligaciones de protección de
        datos que él asume.
      comment: El artículo 28.4 del RGPD exige este compromiso.

  - id: subprocessor_liability
    title: Vendor answers for its subprocessors (Art. 28(4))
    term: subprocessor_liability
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: privacy
    stake: We would have to pursue a company with which we have no contract.
    wording: Vendor remains fully liable to Customer for the acts and omissions of its subprocessors.
    comment: Article 28(4) GDPR places this responsibility on the processor.
    es:
      title: El proveedor responde de sus subencargados (art. 28.4)
      stake: Tendríamos que reclamar a una empresa con la que no tenemos contrato.
      wording: >-
        El Proveedor seguirá siendo plenamente responsable ante el Cliente de los actos y omisiones de sus
        subencargados.
      comment: El artículo 28.4 del RGPD atribuye esta responsabilidad al encargado.

  - id: data_subject_requests
    title: Help with individuals' requests (Art. 28(3)(e))
    term: data_subject_assistance
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: privacy
    stake: We have a month to answer a request, and the data is in the vendor's systems.
    note: Forwarding within 5 to 10 business days, and self-service tools, are acceptable.
    wording: >-
      Vendor shall forward any request from a data subject to Customer within two (2) business days, and shall assist
      Customer, at no charge, in responding to it.
    comment: Article 28(3)(e) GDPR requires this assistance.
    es:
      title: Ayuda con los derechos de los interesados (art. 28.3.e)
      stake: Tenemos un mes para responder a una solicitud, y los datos están en los sistemas del proveedor.
      note: Son aceptables el traslado en 5 a 10 días hábiles y las herramientas de autoservicio.
      wording: >-
        El Proveedor trasladará al Cliente en dos (2) días hábiles toda solicitud de ejercicio de derechos de un
        interesado, y le asistirá sin coste para responderla.
      comment: El artículo 28.3.e) del RGPD exige esta asistencia.

  - id: compliance_assistance
    title: Help with impact assessments and regulators (Art. 28(3)(f))
    term: compliance_assistance
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: privacy
    stake: We cannot assess or explain processing that only the vendor understands.
    note: Help at a reasonable cost is acceptable.
    wording: >-
      Vendor shall assist Customer, at no charge, with security, breach notification, data protection impact assessments
      and prior consultation under Articles 32 to 36 GDPR.
    comment: Article 28(3)(f) GDPR requires this assistance.
    es:
      title: Ayuda con evaluaciones de impacto y autoridades (art. 28.3.f)
      stake: No podemos evaluar ni explicar un tratamiento que solo el proveedor conoce.
      note: Es aceptable la ayuda a un coste razonable.
      wording: >-
        El Proveedor ayudará al Cliente, sin coste, en materia de seguridad, notificación de brechas, evaluaciones de
        impacto y consultas previas, conforme a los artículos 32 a 36 del RGPD.
      comment: El artículo 28.3.f) del RGPD exige esta asistencia.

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

  - id: delete_or_return
    title: Data deleted or returned at the end (Art. 28(3)(g))
    term: delete_or_return
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: privacy
    stake: The vendor could keep personal data for as long as it likes.
    note: The choice between deletion and return must be ours.
    wording: >-
      On termination Vendor shall, at Customer's choice, delete or return all personal data, and certify that it has.
    comment: Article 28(3)(g) GDPR requires this commitment.
    es:
      title: Supresión o devolución al terminar (art. 28.3.g)
      stake: El proveedor podría conservar los datos personales cuanto quisiera.
      note: La elección entre suprimir y devolver debe ser nuestra.
      wording: >-
        Al terminar el Contrato, el Proveedor suprimirá o devolverá, a elección del Cliente, todos los datos personales,
        y lo certificará.
      comment: El artículo 28.3.g) del RGPD exige este compromiso.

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
    wording: >-
      Vendor shall delete Customer's data within thirty (30) days after termination or, if later, after Customer has
      exported it.
    comment: A fixed date lets us close our own records of the processing.
    es:
      title: Plazo de supresión
      stake: Seguimos respondiendo de los datos mientras el proveedor los conserve.
      note: Son aceptables noventa días para las copias de seguridad.
      wording: >-
        El Proveedor suprimirá los datos del Cliente en los treinta (30) días siguientes a la terminación o, si es
        posterior, a su exportación por el Cliente.
      comment: Una fecha cierta nos permite cerrar nuestro registro del tratamiento.

  - id: compliance_information
    title: Information to show compliance (Art. 28(3)(h))
    term: compliance_information
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: medium
    approver: privacy
    stake: We must be able to show a regulator that our processor complies.
    wording: >-
      Vendor shall make available to Customer all information necessary to demonstrate compliance with these
      obligations.
    comment: Article 28(3)(h) GDPR requires this commitment.
    es:
      title: Información para demostrar el cumplimiento (art. 28.3.h)
      stake: Debemos poder acreditar ante la autoridad que nuestro encargado cumple.
      wording: >-
        El Proveedor pondrá a disposición del Cliente toda la información necesaria para demostrar el cumplimiento de
        estas obligaciones.
      comment: El artículo 28.3.h) del RGPD exige este compromiso.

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

  - id: unlawful_instructions
    title: Warning of an unlawful instruction (Art. 28(3))
    term: unlawful_instruction_notice
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: low
    approver: privacy
    stake: The vendor could see that we are breaking the law and say nothing.
    wording: Vendor shall immediately inform Customer if, in its opinion, an instruction infringes data protection law.
    comment: The last sentence of Article 28(3) GDPR requires this commitment.
    es:
      title: Aviso de una instrucción ilícita (art. 28.3)
      stake: El proveedor podría ver que infringimos la ley y no decir nada.
      wording: >-
        El Proveedor informará inmediatamente al Cliente si, en su opinión, una instrucción infringe la normativa de
        protección de datos.
      comment: El último párrafo del artículo 28.3 del RGPD exige este compromiso.

  - id: transfers
    title: International transfers (Arts. 44 to 46)
    term: transfer_safeguards
    when: *gdpr
    preferred: {is: true}
    walk_away: {is: false}
    severity: high
    approver: privacy
    stake: A transfer with no valid safeguard is unlawful, and the fine would be ours too.
    note: Check the regions, that the right module is chosen, and that the UK addendum is there if we need it.
    wording: >-
      Vendor shall transfer personal data outside the European Economic Area or the United Kingdom only under an
      adequacy decision or the 2021 Standard Contractual Clauses, with the UK Addendum where it applies.
    comment: Articles 44 to 46 GDPR require a safeguard for each transfer.
    es:
      title: Transferencias internacionales (arts. 44 a 46)
      stake: Una transferencia sin garantía válida es ilícita, y la sanción también sería nuestra.
      note: Compruebe las regiones, que se elige el módulo correcto y que figura el anexo británico si lo necesitamos.
      wording: >-
        El Proveedor solo transferirá datos personales fuera del Espacio Económico Europeo al amparo de una decisión de
        adecuación o de las cláusulas contractuales tipo de 2021.
      comment: Los artículos 44 a 46 del RGPD exigen una garantía para cada transferencia.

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
