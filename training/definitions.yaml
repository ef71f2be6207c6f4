# Model-written definitions of the built-in terms, three for each, as lawyers would type them for terms of their own.
# The reader of such terms learns from them how a question, key phrases and examples relate to real clauses.
liability_cap_months:
  - question: At how many months of fees is the vendor's general liability capped?
    phrases: [limitation of liability, aggregate liability, shall not exceed, fees paid, responsabilidad total, límite de responsabilidad]
    examples:
      - Vendor's aggregate liability under this Agreement shall not exceed the fees paid in the 12 months before the claim arose.
      - La responsabilidad total del Proveedor no superará el importe abonado por el Cliente en los doce meses anteriores al hecho que la origine.
  - question: What is the most we can recover from the supplier, in months of charges?
    phrases: [maximum liability, total cumulative liability, limited to the amounts paid]
    examples:
      - Each party's maximum liability for all claims is limited to the charges payable for the preceding six (6) months.
  - question: Liability cap in months?
    phrases: [liability cap, total liability]
data_liability_above_cap:
  - question: Is the vendor's liability for data or confidentiality breaches outside the general cap, or under a higher one?
    phrases: [limitations do not apply, breach of confidentiality, data protection obligations, enhanced cap, no se aplicará el límite, incumplimiento de confidencialidad]
    examples:
      - The limitations in this section do not apply to a party's breach of its confidentiality or data protection obligations.
      - El límite anterior no se aplicará a los daños derivados del incumplimiento del deber de confidencialidad o de la normativa de protección de datos.
  - question: Can we recover more than the ordinary limit if the supplier leaks our data?
    phrases: [super cap, excluded claims, liability for security incidents]
    examples:
      - Supplier's liability for a Security Incident is subject to a separate, higher limit.
      - Except for unauthorized disclosure of Customer Data, neither party's liability will exceed the annual fees.
  - question: Data breach carved out of the cap?
    examples:
      - Nothing in this Agreement limits Provider's liability for a breach of its data security obligations.
data_cap_months:
  - question: How many months of fees is the vendor's higher cap for data or confidentiality breaches?
    phrases: [enhanced cap, super cap, liability for data breach, times the fees, límite superior, responsabilidad por protección de datos]
    examples:
      - For breaches of its data protection obligations, Vendor's liability shall not exceed the fees paid in the preceding 36 months.
      - En caso de brecha de datos personales, la responsabilidad del Proveedor se elevará hasta el importe de 24 mensualidades.
  - question: How large is the separate limit for security claims?
    phrases: [increased cap, separate limit, data protection claims]
    examples:
      - Supplier's total liability for security and confidentiality claims is limited to three times the annual charges.
  - question: ¿Cuál es el tope especial de responsabilidad por brechas de datos?
    phrases: [límite ampliado]
    examples:
      - Para los incumplimientos de confidencialidad, el límite será de dos veces el precio anual.
uncapped_misconduct:
  - question: Are fraud, wilful misconduct or gross negligence outside the vendor's liability cap?
    phrases: [gross negligence, wilful misconduct, fraud, nothing limits liability, dolo, culpa grave]
    examples:
      - Nothing in this Agreement limits either party's liability for fraud, gross negligence or wilful misconduct.
      - Las limitaciones de responsabilidad no serán aplicables en caso de dolo o culpa grave.
  - question: Is the supplier liable without limit when it does wrong on purpose?
    phrases: [intentional misconduct, fraudulent misrepresentation, deliberate default]
    examples:
      - The cap above does not apply to losses caused by Supplier's intentional misconduct or fraudulent misrepresentation.
  - question: Gross negligence uncapped?
    phrases: [gross negligence, willful misconduct]
uncapped_indemnity:
  - question: Is the vendor's indemnity outside the general liability cap?
    phrases: [indemnification obligations, cap does not apply, except for indemnification, unlimited liability, obligaciones de indemnidad, excluidas del límite]
    examples:
      - The liability cap does not apply to either party's indemnification obligations.
      - Las obligaciones de indemnidad del Proveedor quedan excluidas del límite de responsabilidad.
  - question: If the supplier has to indemnify us, does it pay in full, whatever the limit?
    phrases: [amounts payable under the indemnity, excluding indemnities, uncapped]
    examples:
      - Other than amounts payable under the infringement indemnity, Supplier's total liability is limited to the annual charges.
      - Supplier's liability under its indemnities is unlimited.
  - question: Are indemnities uncapped?
    phrases: [indemnity]
    examples:
      - Nothing in this clause limits Provider's duty to indemnify Customer.
vendor_ip_indemnity:
  - question: Does the vendor defend or indemnify us against claims that the service infringes intellectual property?
    phrases: [defend and indemnify, infringement claim, third party intellectual property, hold Customer harmless, mantendrá indemne al Cliente, infracción de propiedad intelectual]
    examples:
      - Vendor shall defend and indemnify Customer against any third-party claim that the Service infringes its intellectual property rights.
      - El Proveedor mantendrá indemne al Cliente frente a reclamaciones de terceros por infracción de derechos de propiedad intelectual por el Servicio.
  - question: Will the supplier cover us if someone sues over a patent or copyright in its product?
    phrases: [infringes or misappropriates, patent or copyright, damages finally awarded]
    examples:
      - We will defend you against any suit alleging that our software infringes a patent, copyright or trade secret, and pay the damages finally awarded.
  - question: Is there a clause on IP indemnity from the vendor?
    phrases: [IP indemnity, infringement]
performance_warranty:
  - question: Does the vendor warrant that the service will perform as described, or with reasonable skill and care?
    phrases: [warrants that the service, in accordance with the documentation, reasonable skill and care, perform materially, garantiza que el servicio, diligencia profesional]
    examples:
      - Vendor warrants that the Service will perform materially in accordance with the Documentation.
      - El Proveedor garantiza que el Servicio funcionará conforme a sus especificaciones y se prestará con la debida diligencia profesional.
  - question: Do we get a promise that the product actually works?
    phrases: [substantially conform, professional and workmanlike manner, limited warranty]
    examples:
      - Supplier represents that the Software will substantially conform to its published specifications.
      - We will provide the services in a professional and workmanlike manner.
  - question: ¿Garantiza el proveedor el funcionamiento del servicio?
    examples:
      - El Prestador garantiza el correcto funcionamiento de la plataforma de acuerdo con la documentación.
insurance:
  - question: Must the vendor carry insurance?
    phrases: [maintain insurance, insurance coverage, certificate of insurance, póliza de seguro, seguro de responsabilidad civil]
    examples:
      - Vendor shall maintain adequate insurance with reputable insurers throughout the Term.
      - El Proveedor mantendrá en vigor una póliza de seguro de responsabilidad civil durante toda la vigencia del Contrato.
  - question: Is the supplier required to be insured?
    phrases: [commercial general liability, carry policies, insurer]
    examples:
      - Supplier will carry, at its own cost, commercial general liability and errors and omissions policies.
  - question: Is there a clause on insurance?
    phrases: [insurance]
insurance_amount:
  - question: How much cyber or professional liability insurance must the vendor carry?
    phrases: [cyber liability insurance, professional indemnity, errors and omissions, per claim, suma asegurada, seguro de ciberriesgos]
    examples:
      - Vendor shall maintain cyber liability insurance of not less than $2,000,000 per claim.
      - El Proveedor contratará un seguro de responsabilidad civil profesional con una suma asegurada mínima de 1.000.000 de euros.
  - question: What are the limits of the supplier's E&O or cyber policy?
    phrases: [coverage limits, per occurrence, technology errors and omissions]
    examples:
      - Supplier will hold technology errors and omissions cover with limits of at least USD 5 million per occurrence.
  - question: Amount of cyber cover?
    examples:
      - Provider carries cyber insurance of £3,000,000.
auto_renewal:
  - question: Does the contract renew automatically unless someone stops it?
    phrases: [automatically renew, successive terms, unless either party gives notice, renovación automática, prórroga tácita]
    examples:
      - This Agreement renews automatically for successive terms unless either party gives notice of non-renewal.
      - El Contrato se prorrogará tácitamente por periodos sucesivos salvo que alguna de las partes comunique lo contrario.
  - question: Will our subscription roll over if we do nothing?
    phrases: [auto-renew, evergreen, extended for further periods]
    examples:
      - Your subscription will be extended for a further period at the end of each term unless you cancel it.
  - question: ¿Se renueva solo el contrato?
    phrases: [se renovará automáticamente, prórroga]
renewal_notice_days:
  - question: How much notice must we give to stop a renewal?
    phrases: [notice of non-renewal, before the term ends, intention not to renew, preaviso de no renovación, antelación al vencimiento]
    examples:
      - Either party may prevent renewal by written notice at least 60 days before the end of the current term.
      - La parte que no desee la prórroga deberá comunicarlo con al menos 30 días de antelación al vencimiento.
  - question: How far ahead of the renewal date does the customer have to cancel?
    phrases: [prior to the renewal date, opt out of renewal, prior to expiration]
    examples:
      - The subscription continues unless you cancel no later than ninety (90) days prior to the renewal date.
      - Customer may opt out of renewal on one month's notice.
  - question: Non-renewal notice period?
    phrases: [non-renewal]
    examples:
      - Notice of non-renewal must be given 45 days before expiry.
renewal_term_months:
  - question: How long is each renewal term?
    phrases: [renewal term, successive periods of, renew for additional, periodos sucesivos, prórrogas anuales]
    examples:
      - The Agreement will renew for successive periods of 12 months each.
      - El Contrato se renovará por periodos sucesivos de un año.
  - question: For how long are we locked in again when the contract rolls over?
    phrases: [further period, extension term, consecutive one-year terms]
    examples:
      - After the initial term, the subscription extends for consecutive two-year terms.
  - question: Length of renewals?
    phrases: [renewal term, renewal period]
price_increase_percent:
  - question: By what percentage, at most, may the vendor raise its prices?
    phrases: [price increase, increase the fees, by no more than, uplift, incremento del precio, revisión de precios]
    examples:
      - Any increase in the fees on renewal shall not exceed 5% of the fees for the previous term.
      - El incremento anual del precio no podrá superar el 3 %.
  - question: What is the ceiling on fee rises?
    phrases: [annual adjustment, raise its rates, increase capped at]
    examples:
      - Supplier may adjust its rates once a year by up to seven percent (7%).
  - question: ¿Cuánto puede subir el precio como máximo?
    phrases: [subida de tarifas]
    examples:
      - Las tarifas podrán subir hasta un 4 % en cada renovación.
payment_days:
  - question: How long do we have to pay an invoice?
    phrases: [payment terms, due within, invoice date, plazo de pago, vencimiento de la factura]
    examples:
      - Customer shall pay each invoice within 30 days of its date.
      - El Cliente abonará cada factura en los 30 días siguientes a su emisión.
  - question: When do the supplier's bills fall due?
    phrases: [net 30, payable within, receipt of invoice]
    examples:
      - All charges are payable net forty-five (45) days from receipt of invoice.
      - You must settle our invoices no later than 14 days after we issue them.
  - question: Days to pay?
    examples:
      - Fees are due 60 days from invoice.
monthly_interest_percent:
  - question: What interest do we pay each month on late payments?
    phrases: [late payment interest, per month, overdue amounts, interés de demora, interés mensual]
    examples:
      - Overdue amounts bear interest at 1.5% per month until paid.
      - Las cantidades vencidas e impagadas devengarán un interés de demora del 1 % mensual.
  - question: What is the monthly charge on a past-due balance?
    phrases: [finance charge, past due, late fee]
    examples:
      - We may add a finance charge of two percent of the unpaid balance for each month that it is past due.
  - question: Monthly late interest rate?
    phrases: [late charge, interest per month]
yearly_interest_percent:
  - question: What interest do we pay each year on late payments?
    phrases: [interest on late payments, per annum, overdue sums, intereses de demora, interés anual]
    examples:
      - Late payments accrue interest at 8% per annum from the due date.
      - El retraso en el pago devengará un interés del 10 % anual.
  - question: What annual rate does the supplier charge on arrears?
    phrases: [annual rate, default interest, unpaid invoices]
    examples:
      - Supplier may charge default interest on unpaid invoices at an annual rate of twelve percent (12%).
  - question: ¿Qué interés anual se aplica si pagamos tarde?
    examples:
      - Las facturas impagadas generarán un interés moratorio del 9 % al año.
termination_for_cause:
  - question: May we terminate the contract if the vendor breaches it?
    phrases: [terminate for cause, material breach, either party may terminate, resolución por incumplimiento, incumplimiento grave]
    examples:
      - Either party may terminate this Agreement if the other commits a material breach and fails to cure it.
      - Cualquiera de las partes podrá resolver el Contrato en caso de incumplimiento grave de la otra.
  - question: Can the customer walk away when the supplier is in default?
    phrases: [termination for default, fails to perform, materially breaches]
    examples:
      - Customer may end this contract by written notice if Supplier fails to perform any material obligation.
  - question: Is there a clause on termination for breach that we can use?
    phrases: [termination for breach]
cure_days:
  - question: How long does a party have to cure a breach before the other may terminate?
    phrases: [cure period, fails to cure, remedy the breach, remains uncured, subsanar el incumplimiento, plazo de subsanación]
    examples:
      - Either party may terminate if the other fails to cure a material breach within 30 days of written notice.
      - El Contrato podrá resolverse si el incumplimiento no se subsana en los 15 días siguientes al requerimiento.
  - question: How many days are allowed to put a default right?
    phrases: [not remedied within, correct the default, opportunity to cure]
    examples:
      - If the default is not remedied within twenty (20) business days after notice, the innocent party may end the contract.
  - question: Cure period?
    phrases: [cure]
    examples:
      - The breaching party has 10 days from notice to cure.
refund_on_termination:
  - question: Do we get prepaid fees back if we terminate for the vendor's breach?
    phrases: [refund prepaid fees, pro rata refund, remainder of the term, reembolso proporcional, devolución de cantidades anticipadas]
    examples:
      - If Customer terminates for Vendor's breach, Vendor shall refund any prepaid fees for the remainder of the term.
      - Si el Cliente resuelve por incumplimiento del Proveedor, este le reembolsará la parte proporcional de lo pagado por adelantado.
  - question: Must the supplier repay unused charges when we leave because of its default?
    phrases: [unused fees, repay, paid in advance]
    examples:
      - Where you terminate for cause, we will repay the unused portion of the charges you paid in advance.
  - question: ¿Nos devuelven lo prepagado si resolvemos por su incumplimiento?
    phrases: [reembolso, importes no consumidos]
data_export:
  - question: Can we export our data or have it returned to us?
    phrases: [export Customer Data, retrieve its data, return of data, machine-readable format, exportar sus datos, devolución de los datos]
    examples:
      - Customer may export its Customer Data in a machine-readable format at any time.
      - El Cliente podrá exportar sus datos o solicitar su devolución en un formato de uso común.
  - question: Is the customer able to take its content with it when it leaves?
    phrases: [download your content, data portability, copy of the data]
    examples:
      - On request, Supplier will give Customer a complete copy of its content.
      - You can download your content using the tools in the service.
  - question: Can we get our data out?
    phrases: [export, download, retrieve]
export_days:
  - question: For how long after the contract ends can we export our data?
    phrases: [available for export, retrieval period, days after termination, descargar los datos, tras la finalización del contrato]
    examples:
      - Vendor shall keep Customer Data available for export for 30 days after termination.
      - El Cliente dispondrá de 60 días tras la finalización del Contrato para descargar sus datos.
  - question: How long is the window to collect our content once the subscription is over?
    phrases: [retrieve your content, post-termination access, grace period]
    examples:
      - You will have ninety (90) days following expiry in which to retrieve your content.
  - question: Export window after termination?
    examples:
      - Customer can download its data for 14 days after the account closes.
unilateral_changes:
  - question: May the vendor change the terms of the contract on its own?
    phrases: [modify these terms, update this agreement, continued use constitutes acceptance, modificar estas condiciones, modificación unilateral]
    examples:
      - Vendor may modify these Terms at any time by posting a revised version, and continued use constitutes acceptance.
      - El Proveedor se reserva el derecho a modificar unilateralmente las presentes condiciones.
  - question: Can the supplier rewrite the agreement without our signature?
    phrases: [amend from time to time, revised terms, right to change]
    examples:
      - We may amend this agreement from time to time and will email you before the new version applies.
  - question: Is there a clause on the vendor changing its terms?
    phrases: [changes to terms]
    examples:
      - We can update these terms whenever we need to.
dpa_prevails:
  - question: Do the data processing terms prevail over the main agreement in a conflict?
    phrases: [DPA shall prevail, order of precedence, conflict or inconsistency, prevalecerá el contrato de encargo, en caso de conflicto]
    examples:
      - In the event of a conflict between this DPA and the Agreement, this DPA shall prevail.
      - En caso de conflicto con el Contrato principal, prevalecerá lo dispuesto en este Acuerdo de Encargo del Tratamiento.
  - question: Does the privacy addendum win when it contradicts the master terms?
    phrases: [addendum controls, takes precedence, to the extent of conflict]
    examples:
      - The Data Protection Addendum takes precedence over the master terms to the extent that they are inconsistent.
  - question: DPA overrides the MSA?
    phrases: [DPA prevails, DPA controls]
governing_law:
  - question: Which state's or country's law governs the contract?
    phrases: [governing law, governed by the laws of, construed in accordance with, ley aplicable, se regirá por]
    examples:
      - This Agreement is governed by the laws of the State of Delaware.
      - El presente Contrato se regirá por la legislación española.
  - question: Whose law applies to our deal?
    phrases: [choice of law, subject to the law of, conflict of laws]
    examples:
      - These terms, and any dispute about them, are subject to the law of England and Wales.
      - California law applies, without regard to its conflict of laws rules.
  - question: ¿Qué ley se aplica?
    phrases: [legislación aplicable, se rige por]
vendor_confidentiality:
  - question: Must the vendor keep our information confidential?
    phrases: [confidential information, hold in confidence, shall not disclose, receiving party, deber de confidencialidad, información confidencial]
    examples:
      - Each party shall hold the other's Confidential Information in confidence and shall not disclose it to any third party.
      - El Proveedor guardará estricta confidencialidad sobre la información del Cliente y no la revelará a terceros.
  - question: Is the supplier bound to secrecy about what we share with it?
    phrases: [non-disclosure, same degree of care, keep secret]
    examples:
      - The recipient will protect the discloser's non-public information with the same degree of care as its own.
      - Supplier must not reveal Customer's business information to anyone.
  - question: Is there a confidentiality clause binding the vendor?
    phrases: [confidentiality]
confidentiality_years:
  - question: For how many years does the duty of confidentiality last after the contract ends or after disclosure?
    phrases: [confidentiality obligations survive, years after termination, years from disclosure, obligación de confidencialidad subsistirá, años tras la terminación]
    examples:
      - The confidentiality obligations survive for three years after termination of this Agreement.
      - La obligación de confidencialidad subsistirá durante cinco años tras la terminación del Contrato.
  - question: How long do our secrets stay protected?
    phrases: [confidentiality period, remain in effect, date of disclosure]
    examples:
      - The recipient's duty of non-disclosure expires five (5) years from the date of disclosure.
  - question: Confidentiality tail?
    phrases: [survive]
    examples:
      - Confidentiality duties survive 2 years after expiry.
residual_knowledge:
  - question: May the recipient use confidential information that its people remember?
    phrases: [residuals, unaided memory, residual knowledge, conocimientos residuales, retenidos en la memoria]
    examples:
      - The receiving party may use for any purpose information retained in the unaided memory of its personnel.
      - La parte receptora podrá utilizar los conocimientos residuales que su personal retenga en la memoria.
  - question: Are the supplier's staff free to reuse what they learn from us and keep in their heads?
    phrases: [general knowledge and skills, mental impressions, know-how retained]
    examples:
      - Nothing prevents Supplier from using ideas, concepts and know-how that its employees remember from their work for Customer.
  - question: Is there a residuals clause?
    phrases: [residuals]
compelled_disclosure_notice:
  - question: Must the recipient tell us before disclosing our information when the law compels it?
    phrases: [compelled disclosure, required by law, prior notice, protective order, requerimiento judicial, obligada por ley a revelar]
    examples:
      - If the receiving party is required by law to disclose Confidential Information, it shall give the disclosing party prompt prior notice.
      - Si la parte receptora se viera obligada a revelar información por requerimiento judicial, lo notificará previamente a la otra parte.
  - question: Will we be warned if the supplier is subpoenaed for our information?
    phrases: [subpoena, court order, opportunity to contest]
    examples:
      - Supplier will alert Customer to any subpoena or court order for its information so that Customer can contest it.
  - question: Notice of legally required disclosure?
    examples:
      - Recipient may disclose information as the law requires, provided it first notifies Discloser.
confidential_information_returned:
  - question: Must confidential information be returned or destroyed?
    phrases: [return or destroy, all copies of confidential information, certify destruction, devolver o destruir, información confidencial recibida]
    examples:
      - On termination or request, each party shall return or destroy all of the other's Confidential Information.
      - A la terminación del Contrato, cada parte devolverá o destruirá la información confidencial recibida de la otra.
  - question: Does the supplier have to hand back or shred our confidential papers?
    phrases: [return of materials, destroy confidential materials]
    examples:
      - When the discloser asks, the recipient must hand back or erase all confidential materials and keep no copies.
  - question: ¿Hay que devolver o destruir la información confidencial?
    phrases: [destrucción de la información confidencial]
    examples:
      - El receptor restituirá toda la documentación confidencial cuando se le solicite.
uptime_percent:
  - question: What availability does the vendor commit to?
    phrases: [uptime, monthly availability, service level, available at least, disponibilidad del servicio, nivel de servicio]
    examples:
      - Vendor shall make the Service available at least 99.9% of the time in each calendar month.
      - El Proveedor garantiza una disponibilidad mensual del Servicio del 99,5 %.
  - question: What share of the time must the platform be up?
    phrases: [uptime commitment, availability target, operational]
    examples:
      - We will use commercially reasonable efforts to keep the platform operational 99.95% of each quarter.
  - question: SLA uptime?
    phrases: [uptime, availability]
service_credits:
  - question: Do we earn credits when the vendor misses a service level?
    phrases: [service credits, credit against future fees, fails to meet the SLA, créditos de servicio, compensación por indisponibilidad]
    examples:
      - If Vendor fails to meet the service level, Customer is entitled to a service credit against future fees.
      - Si no se alcanza el nivel de servicio, el Cliente tendrá derecho a un descuento en la siguiente factura.
  - question: Is there money off for downtime?
    phrases: [SLA credit, downtime credit, percentage of monthly fee]
    examples:
      - For each hour of downtime beyond the target, we will credit your account with 5% of the monthly fee.
  - question: Is there a clause on service credits?
    examples:
      - Customer receives credits for any month in which uptime is below the commitment.
chronic_failure_exit:
  - question: May we terminate if the vendor keeps missing its service levels?
    phrases: [chronic failure, consecutive months, terminate for missed service levels, incumplimiento reiterado del SLA, meses consecutivos]
    examples:
      - Customer may terminate without penalty if Vendor misses the availability commitment in three consecutive months.
      - El Cliente podrá resolver el Contrato si los niveles de servicio se incumplen durante tres meses consecutivos.
  - question: Can the customer get out over repeated outages?
    phrases: [persistent downtime, repeated service level failures, right to terminate]
    examples:
      - If uptime falls below 98% in any two months of a year, you may cancel the affected order.
  - question: Exit right for SLA misses?
    phrases: [SLA termination, chronic outage]
support_response_hours:
  - question: Within how many hours does the vendor first respond to the most severe incidents?
    phrases: [initial response time, severity 1, critical incident, tiempo de respuesta, incidencia crítica]
    examples:
      - Vendor shall respond to Severity 1 incidents within 1 hour.
      - El tiempo de respuesta para las incidencias críticas será de 2 horas como máximo.
  - question: How fast does support get back to us when the system is down?
    phrases: [priority 1, first response, urgent tickets]
    examples:
      - Urgent (P1) tickets receive a first response in 30 minutes.
      - We acknowledge reports of a total outage within four business hours.
  - question: ¿En cuánto tiempo responde el soporte a una incidencia crítica?
    phrases: [tiempo de respuesta, prioridad alta]
disaster_recovery:
  - question: Does the vendor keep a disaster recovery or business continuity plan?
    phrases: [disaster recovery plan, business continuity, tested annually, plan de continuidad de negocio, recuperación ante desastres]
    examples:
      - Vendor shall maintain and regularly test a business continuity and disaster recovery plan.
      - El Proveedor dispondrá de un plan de continuidad de negocio y de recuperación ante desastres.
  - question: Is the supplier prepared to keep running after a catastrophe?
    phrases: [BCP, contingency plan, continuity procedures]
    examples:
      - Supplier has documented contingency procedures for restoring the service after a major disruption.
  - question: Is there a clause on disaster recovery?
    phrases: [disaster recovery, BCDR]
recovery_time_hours:
  - question: Within how many hours must the vendor restore the service after a disaster?
    phrases: [recovery time objective, RTO, restore the service within, objetivo de tiempo de recuperación]
    examples:
      - Vendor's recovery time objective (RTO) is 4 hours.
      - El objetivo de tiempo de recuperación del Servicio tras un desastre es de 8 horas.
  - question: How long may the system stay down after a disaster?
    phrases: [time to recover, resume operations, RTO]
    examples:
      - Following a declared disaster, Supplier will resume operations within twenty-four (24) hours.
  - question: RTO?
    phrases: [RTO]
recovery_point_hours:
  - question: How many hours of data may be lost in a disaster?
    phrases: [recovery point objective, RPO, maximum data loss, objetivo de punto de recuperación]
    examples:
      - Vendor's recovery point objective (RPO) is 1 hour.
      - El objetivo de punto de recuperación será de 24 horas como máximo.
  - question: How old can the restored data be after a failover?
    phrases: [recovery point, data loss window]
    examples:
      - After a failover, no more than four hours of Customer's data will be lost.
  - question: What's the RPO?
    examples:
      - The service has an RPO of 12 hours.
security_certification:
  - question: Does the vendor itself hold a security certification such as SOC 2 or ISO 27001?
    phrases: [SOC 2 Type II, ISO 27001, maintain certification, certificación ISO 27001, Esquema Nacional de Seguridad]
    examples:
      - Vendor shall maintain its ISO 27001 certification and obtain a SOC 2 Type II report each year.
      - El Proveedor está certificado conforme a la norma ISO 27001 y mantendrá dicha certificación.
  - question: Has an outside auditor attested to the supplier's security?
    phrases: [independent attestation, certified, SOC report]
    examples:
      - We are audited every year by an independent firm against the SOC 2 standard.
  - question: Vendor SOC 2 or ISO certified?
    phrases: [SOC 2, ISO 27001]
penetration_tests:
  - question: Does the vendor have its service penetration tested?
    phrases: [penetration test, independent security firm, at least annually, pruebas de penetración, test de intrusión]
    examples:
      - Vendor shall have an independent firm perform a penetration test of the Service at least annually.
      - El Proveedor someterá el Servicio a pruebas de penetración al menos una vez al año.
  - question: Does the supplier hire people to try to break into its systems?
    phrases: [pen test, ethical hacking, red team]
    examples:
      - We engage outside specialists to run regular pen tests against our production systems.
  - question: ¿Hace el proveedor pruebas de intrusión?
    phrases: [pentest, pruebas de intrusión, hacking ético]
security_measures:
  - question: Does the vendor commit to security measures that protect our data?
    phrases: [technical and organisational measures, appropriate safeguards, protect Customer Data, medidas técnicas y organizativas, medidas de seguridad]
    examples:
      - Vendor shall implement and maintain appropriate technical and organisational measures to protect Customer Data.
      - El Encargado aplicará las medidas técnicas y organizativas apropiadas para garantizar la seguridad de los datos.
  - question: Is the supplier obliged to keep our information safe?
    phrases: [information security program, administrative and physical safeguards, unauthorized access]
    examples:
      - We will maintain an information security program with safeguards designed to prevent unauthorized access to your content.
  - question: Is there a clause on data security?
    phrases: [security measures]
    examples:
      - Provider will use industry-standard security measures to protect the data.
encryption:
  - question: Does the vendor encrypt our data?
    phrases: [encryption, encrypted at rest, in transit, AES-256, cifrado de datos]
    examples:
      - Vendor shall encrypt Customer Data in transit and at rest.
      - Los datos del Cliente se cifrarán tanto en tránsito como en reposo.
  - question: Is customer content stored and sent in encrypted form?
    phrases: [TLS, strong cryptography, encrypts]
    examples:
      - All traffic to the platform is protected with TLS 1.2 or higher.
      - Stored files are encrypted with 256-bit keys.
  - question: Encryption?
    phrases: [encrypt]
customer_owns_data:
  - question: Do we keep ownership of our data and content?
    phrases: [owns Customer Data, retains all rights, right title and interest, titularidad de los datos, propiedad del Cliente]
    examples:
      - As between the parties, Customer retains all right, title and interest in Customer Data.
      - Los datos y contenidos del Cliente son y seguirán siendo de su exclusiva propiedad.
  - question: Does what the customer uploads still belong to the customer?
    phrases: [your content is yours, retain ownership, claims no ownership]
    examples:
      - You retain ownership of everything you upload.
      - Supplier acquires no ownership rights in Client Materials.
  - question: ¿Los datos siguen siendo nuestros?
    examples:
      - El Cliente conserva la titularidad de toda la información que aloje en la plataforma.
perpetual_data_licence:
  - question: Is the vendor's licence to our data or content perpetual or irrevocable?
    phrases: [perpetual licence, irrevocable, licence to Customer Content, licencia perpetua, con carácter irrevocable]
    examples:
      - Customer grants Vendor a perpetual, irrevocable, worldwide licence to use Customer Content.
      - El Cliente concede al Proveedor una licencia perpetua e irrevocable sobre los contenidos que aporte.
  - question: Can the supplier go on using our content for ever?
    phrases: [in perpetuity, license survives termination, irrevocable right]
    examples:
      - You give us the right to copy, adapt and display your content in perpetuity, even after you close your account.
  - question: Perpetual license to our data?
    phrases: [perpetual]
    examples:
      - You grant us a perpetual license to your data.
sells_customer_data:
  - question: May the vendor sell our data?
    phrases: [sell Customer Data, sale of personal information, sell or share, vender los datos, comercializar los datos]
    examples:
      - Vendor may sell or license Customer Data to third parties.
      - El Proveedor podrá vender o comercializar los datos del Cliente a terceros.
  - question: Is the supplier allowed to make money by passing our information to others?
    phrases: [monetize, data brokers, valuable consideration]
    examples:
      - We may provide your information to advertisers and data brokers in exchange for payment.
  - question: Can they sell our data?
    phrases: [sell, rent data]
trains_on_customer_data:
  - question: May the vendor train or improve AI models on our data?
    phrases: [train models, machine learning, improve its algorithms, training data, entrenar modelos, inteligencia artificial]
    examples:
      - Vendor may use Customer Data to train and improve its machine learning models.
      - El Proveedor podrá utilizar los datos del Cliente, incluso anonimizados, para entrenar sus modelos de inteligencia artificial.
  - question: Does our content end up teaching the supplier's AI?
    phrases: [model training, fine-tune, develop artificial intelligence]
    examples:
      - Unless you opt out, your prompts and files may be used to fine-tune our models.
      - We use de-identified customer content to develop our AI systems.
  - question: ¿Puede entrenar su IA con nuestros datos?
    phrases: [entrenamiento de modelos, aprendizaje automático]
customer_owns_output:
  - question: Do we own what the service's AI generates for us?
    phrases: [owns the output, generated content, assigns rights in output, resultados generados, titularidad de los resultados]
    examples:
      - As between the parties, Customer owns all Output generated by the AI features.
      - Los resultados generados por las funciones de inteligencia artificial pertenecen al Cliente.
  - question: Do AI responses belong to the customer?
    phrases: [AI output, inputs and outputs, rights in responses]
    examples:
      - We assign to you any rights we have in the text and images that the model produces for you.
  - question: AI output ours?
    examples:
      - You own the Output.
ai_retention_days:
  - question: For how many days does the vendor keep the prompts and outputs of its AI features?
    phrases: [prompts and outputs, retained for, zero data retention, conservación de las consultas, entradas y resultados]
    examples:
      - Prompts and outputs of the AI features are retained for no more than 30 days.
      - Las consultas y las respuestas del asistente de IA se conservarán durante un máximo de 90 días.
  - question: How long are our AI conversations stored?
    phrases: [AI inputs, prompt logs, stored for up to]
    examples:
      - The model provider stores inputs and completions for up to seven days to monitor abuse, then erases them.
  - question: Prompt retention period?
    phrases: [prompt retention, prompts deleted]
processing_details:
  - question: Does the contract describe the processing, with the types of personal data and the data subjects?
    phrases: [categories of data subjects, types of personal data, nature and purpose, details of processing, categorías de interesados, tipos de datos personales]
    examples:
      - The personal data processed are names, email addresses and usage records of Customer's employees and clients.
      - El Anexo I describe el objeto del tratamiento, los tipos de datos personales y las categorías de interesados.
  - question: Are we told whose data and what data the processor handles?
    phrases: [description of processing, data subjects include, categories of data]
    examples:
      - Data subjects include the controller's staff, contractors and end users.
      - The categories of data are contact details, job titles and IP addresses.
  - question: Is there a clause on the details of the processing?
    phrases: [data subjects, categories of personal data]
documented_instructions:
  - question: Does the vendor process personal data only on our instructions?
    phrases: [documented instructions, only in accordance with instructions, on behalf of Customer, instrucciones documentadas, siguiendo instrucciones del responsable]
    examples:
      - Processor shall process Personal Data only on Customer's documented instructions.
      - El Encargado tratará los datos personales únicamente siguiendo las instrucciones documentadas del Responsable.
  - question: Is the supplier limited to doing what we tell it with personal information?
    phrases: [written instructions, as directed by, no other purpose]
    examples:
      - Supplier shall not process personal information except as directed in writing by Customer.
  - question: ¿Trata los datos solo según nuestras instrucciones?
    phrases: [instrucciones del responsable]
    examples:
      - El encargado no tratará los datos al margen de las instrucciones del responsable.
staff_confidentiality:
  - question: Are the vendor's people bound to keep the personal data confidential?
    phrases: [persons authorised to process, committed themselves to confidentiality, personnel are bound, personas autorizadas, compromiso de confidencialidad]
    examples:
      - Processor shall ensure that persons authorised to process Personal Data are bound by a duty of confidentiality.
      - El Encargado garantizará que las personas autorizadas para tratar los datos se comprometan a respetar la confidencialidad.
  - question: Do the supplier's employees sign NDAs that cover our data?
    phrases: [employee confidentiality agreements, staff, duty of secrecy]
    examples:
      - All our employees and contractors with access to your data have signed non-disclosure agreements.
  - question: Staff under confidentiality?
    phrases: [personnel confidentiality]
subprocessor_notice_days:
  - question: How many days' notice do we get before the vendor uses a new subprocessor?
    phrases: [new subprocessor, prior notice, addition or replacement, nuevo subencargado, días de antelación]
    examples:
      - Processor shall notify Customer at least 30 days before engaging a new Subprocessor.
      - El Encargado comunicará la incorporación de un nuevo subencargado con 15 días de antelación.
  - question: How far in advance are changes to the sub-processor list announced?
    phrases: [update the sub-processor list, intended changes, in advance]
    examples:
      - We will update our list of sub-processors ten (10) days before a new one gets access to your data.
  - question: Subprocessor notice period?
    examples:
      - Provider gives 14 days' notice of new sub-processors.
subprocessor_objection:
  - question: May we object to a new subprocessor, or must we approve it?
    phrases: [object to a subprocessor, reasonable grounds, prior written authorisation, oponerse al subencargado, autorización previa]
    examples:
      - Customer may object to a new Subprocessor on reasonable data protection grounds.
      - El Responsable podrá oponerse a la incorporación de un nuevo subencargado.
  - question: Does the customer get a say in who the supplier subcontracts processing to?
    phrases: [right to object, approve sub-processors, consent to subcontracting]
    examples:
      - Supplier shall not appoint a sub-processor without Customer's prior written consent.
      - If you disagree with our choice of a new sub-processor, you can send us a written objection.
  - question: ¿Podemos oponernos a un subencargado?
    phrases: [oposición, nuevo subencargado]
subprocessor_flow_down:
  - question: Must subprocessors be bound by the same or equivalent data protection duties?
    phrases: [same data protection obligations, no less protective, written agreement with subprocessor, mismas obligaciones, contrato con el subencargado]
    examples:
      - Processor shall impose on each Subprocessor, by written contract, obligations no less protective than those in this DPA.
      - El Encargado impondrá al subencargado, mediante contrato, las mismas obligaciones de protección de datos.
  - question: Does the supplier pass its privacy commitments down to its subcontractors?
    phrases: [flow down, substantially similar terms, equivalent obligations]
    examples:
      - We require our sub-processors to agree to terms substantially similar to this addendum.
  - question: Flow-down to subs?
    phrases: [equivalent obligations]
    examples:
      - Sub-processors must sign up to equivalent obligations.
subprocessor_liability:
  - question: Does the vendor remain liable for its subprocessors and subcontractors?
    phrases: [remains fully liable, acts and omissions of subprocessors, responsible for subcontractors, plenamente responsable, responderá de los subcontratistas]
    examples:
      - Processor remains fully liable to Customer for the acts and omissions of its Subprocessors.
      - El Encargado seguirá siendo plenamente responsable ante el Responsable del cumplimiento de los subencargados.
  - question: Can we hold the supplier to account for its subcontractors' mistakes?
    phrases: [as if its own, subcontracting does not relieve, answerable]
    examples:
      - Subcontracting does not relieve Supplier of any obligation, and it answers for its subcontractors' conduct as if it were its own.
  - question: Vendor on the hook for subcontractors?
    phrases: [liable for subprocessors, responsible for subcontractors]
data_subject_assistance:
  - question: Does the vendor help us answer individuals' requests about their data?
    phrases: [data subject requests, assist Customer in responding, exercise their rights, ejercicio de derechos, solicitudes de los interesados]
    examples:
      - Processor shall assist Customer in responding to requests from data subjects to exercise their rights.
      - El Encargado asistirá al Responsable en la respuesta a las solicitudes de ejercicio de derechos de los interesados.
  - question: Will the supplier cooperate when someone asks us to see or erase their data?
    phrases: [access or erasure request, DSAR, consumer requests]
    examples:
      - We will give you reasonable help with any individual's request to access, correct or delete personal information.
  - question: Is there a clause on help with DSARs?
    phrases: [data subject request]
compliance_assistance:
  - question: Does the vendor help us with impact assessments, prior consultation or Articles 32 to 36 of the GDPR?
    phrases: [data protection impact assessment, prior consultation, Articles 32 to 36, evaluación de impacto, consulta previa]
    examples:
      - Processor shall give Customer reasonable assistance with data protection impact assessments and prior consultations.
      - El Encargado dará apoyo al Responsable en las evaluaciones de impacto y en las consultas previas a la autoridad de control.
  - question: Can we count on the supplier's input for a DPIA?
    phrases: [DPIA, privacy impact assessment, consult the regulator]
    examples:
      - Supplier will cooperate in any privacy impact assessment that Customer must carry out and in any related consultation with a regulator.
  - question: ¿Nos ayuda con las evaluaciones de impacto?
    examples:
      - El encargado colaborará en el cumplimiento de los artículos 32 a 36 del RGPD.
breach_notice_hours:
  - question: Within how many hours must the vendor tell us of a data breach?
    phrases: [personal data breach, notify Customer within, after becoming aware, security incident, violación de seguridad, notificará al responsable]
    examples:
      - Processor shall notify Customer within 48 hours after becoming aware of a Personal Data Breach.
      - El Encargado notificará al Responsable cualquier violación de la seguridad de los datos en un plazo máximo de 24 horas.
  - question: How quickly do we hear that the supplier has been hacked?
    phrases: [incident notification, unauthorized access, of discovery]
    examples:
      - We will inform you of any unauthorized access to your data no later than seventy-two (72) hours from its discovery.
  - question: Breach notification deadline?
    phrases: [breach notification, security incident]
delete_or_return:
  - question: Must the vendor delete or return our data when the contract ends?
    phrases: [delete or return, end of the services, delete existing copies, suprimir o devolver, finalizada la prestación]
    examples:
      - At the end of the Services, Processor shall, at Customer's choice, delete or return all Personal Data.
      - Finalizada la prestación, el Encargado suprimirá o devolverá los datos personales, a elección del Responsable.
  - question: Is the supplier required to get rid of our data once we leave?
    phrases: [erase upon termination, securely destroy, purge]
    examples:
      - After your subscription expires we will securely erase your content from our systems.
      - Supplier shall not keep any Customer Data after termination.
  - question: Is there a clause on deleting our data at the end?
    phrases: [deletion]
    examples:
      - Provider will delete Customer Data on termination.
deletion_days:
  - question: Within how many days after the contract ends must the vendor delete our data?
    phrases: [delete Customer Data within, days after termination, deletion of data, plazo de supresión, eliminará los datos]
    examples:
      - Vendor shall delete all Customer Data within 60 days after termination.
      - El Proveedor eliminará los datos del Cliente en un plazo de 30 días desde la finalización del Contrato.
  - question: By when is our content wiped after we leave?
    phrases: [permanently erased, purged within, account closure]
    examples:
      - Your content will be permanently erased no later than ninety (90) days after account closure.
  - question: ¿En qué plazo borran nuestros datos al terminar?
    phrases: [borrado de los datos]
    examples:
      - Los datos se borrarán a los 45 días de la baja.
compliance_information:
  - question: Must the vendor give us the information or reports that show its compliance?
    phrases: [demonstrate compliance, make available all information, audit reports on request, demostrar el cumplimiento, pondrá a disposición la información]
    examples:
      - Processor shall make available to Customer all information necessary to demonstrate compliance with this DPA.
      - El Encargado pondrá a disposición del Responsable toda la información necesaria para demostrar el cumplimiento de sus obligaciones.
  - question: Can we ask the supplier for evidence that it keeps its privacy and security promises?
    phrases: [security questionnaire, copy of audit report, evidence of compliance]
    examples:
      - On request, we will send you our latest audit report and answer a reasonable security questionnaire.
  - question: Do they have to show us proof of compliance?
    phrases: [demonstrate compliance]
audit_right:
  - question: May we audit or inspect the vendor?
    phrases: [right to audit, audits including inspections, on-site audit, auditor mandated by Customer, auditorías e inspecciones, derecho de auditoría]
    examples:
      - Processor shall allow for and contribute to audits, including inspections, by Customer or its auditor.
      - El Responsable podrá realizar auditorías e inspecciones en las instalaciones del Encargado.
  - question: Is the customer allowed to go in and check the supplier's controls?
    phrases: [inspect facilities, access to premises, Customer may audit]
    examples:
      - Once a year, on reasonable notice, you or your appointed auditor may inspect our facilities and records.
  - question: Audit rights for us?
    examples:
      - Customer may audit Provider's compliance with this Agreement.
unlawful_instruction_notice:
  - question: Must the vendor tell us if an instruction of ours breaks the law?
    phrases: [instruction infringes, immediately inform, in its opinion, instrucción infringe, informará inmediatamente]
    examples:
      - Processor shall immediately inform Customer if, in its opinion, an instruction infringes data protection law.
      - Si el Encargado considera que una instrucción infringe la normativa de protección de datos, informará inmediatamente al Responsable.
  - question: Will the supplier warn us when we ask for something illegal with the data?
    phrases: [unlawful instruction, violates applicable law, believes an instruction]
    examples:
      - We will let you know if we believe that one of your instructions violates privacy laws.
  - question: ¿Nos avisa si una instrucción es ilegal?
    phrases: [instrucción contraria a la normativa, instrucción ilícita]
transfer_safeguards:
  - question: Does personal data leave Europe only under safeguards such as standard clauses or an adequacy decision?
    phrases: [standard contractual clauses, adequacy decision, transfer outside the EEA, appropriate safeguards, cláusulas contractuales tipo, transferencias internacionales]
    examples:
      - Processor shall not transfer Personal Data outside the EEA unless an adequacy decision or the Standard Contractual Clauses cover the transfer.
      - Las transferencias internacionales de datos se realizarán únicamente al amparo de cláusulas contractuales tipo u otras garantías adecuadas.
  - question: Is our data protected when it is sent abroad, or else kept in Europe?
    phrases: [SCCs, restricted transfer, binding corporate rules, remains in the EU]
    examples:
      - The SCCs are incorporated into this addendum and apply to every restricted transfer.
      - Your data is stored and processed only in the European Union.
  - question: SCCs or similar for transfers?
    phrases: [SCCs, standard contractual clauses, adequacy]
no_liability:
  - question: Does the vendor exclude all liability, or liability even for its own negligence?
    phrases: [no liability whatsoever, any damages of any kind, even if negligent, disclaims all liability, no asume responsabilidad alguna, exoneración de responsabilidad]
    examples:
      - Vendor shall have no liability whatsoever for any loss or damage, even if caused by its negligence.
      - El Proveedor no asume responsabilidad alguna por los daños de cualquier naturaleza derivados del Servicio.
  - question: Are we left with nothing to claim, whatever the supplier does?
    phrases: [not liable for any damages, direct or indirect, under no circumstances]
    examples:
      - Under no circumstances will we be liable to you for any damages, direct or indirect.
  - question: Is there a total exclusion of liability?
    examples:
      - Provider accepts no liability of any kind.
own_use_of_data:
  - question: May the vendor use or disclose our data for its own purposes?
    phrases: [for its own purposes, own business purposes, marketing purposes, fines propios, fines comerciales]
    examples:
      - Vendor may use and disclose Customer Data for its own business purposes, including marketing.
      - El Proveedor podrá utilizar los datos del Cliente para fines propios, incluidos los comerciales.
  - question: Can the supplier do things with our information beyond serving us?
    phrases: [any lawful purpose, develop new products, share with partners]
    examples:
      - We may analyze your content to develop new products and share it with our business partners.
  - question: Secondary use of our data?
    phrases: [own purposes]
    examples:
      - We may use your data for any purpose.
hacking_as_force_majeure:
  - question: Does an attack on the vendor's systems excuse it from performing?
    phrases: [cyberattack, denial of service, force majeure, hackers, ataques informáticos, fuerza mayor]
    examples:
      - Vendor is not liable for failures caused by events beyond its control, including cyberattacks and denial-of-service attacks.
      - Se considerarán causas de fuerza mayor los ataques informáticos contra los sistemas del Proveedor.
  - question: Is being hacked treated as outside the supplier's control?
    phrases: [malicious third-party attacks, ransomware, hacking]
    examples:
      - Excused events include fire, flood, war, hacking and ransomware.
  - question: ¿Cuenta un ciberataque como fuerza mayor?
    phrases: [ciberataque]
    examples:
      - El Prestador no responderá de las interrupciones debidas a ciberataques u otros casos de fuerza mayor.
arbitration:
  - question: Must disputes go to binding arbitration, or do we waive class actions or a jury?
    phrases: [binding arbitration, class action waiver, waive jury trial, arbitrator, arbitraje, laudo arbitral]
    examples:
      - Any dispute under this Agreement shall be finally settled by binding arbitration.
      - Toda controversia derivada de este Contrato se resolverá definitivamente mediante arbitraje de derecho.
  - question: Are we giving up our day in court, a jury or a class claim?
    phrases: [trial by jury, individual basis, arbitration rules]
    examples:
      - Each party waives its right to a trial by jury.
      - You may not bring claims as a member of a class, and must arbitrate on an individual basis.
  - question: Is there an arbitration clause or jury waiver?
    phrases: [arbitration, jury]
non_refundable:
  - question: Are prepaid fees non-refundable?
    phrases: [non-refundable, no refunds, non-cancellable, no reembolsable, sin derecho a devolución]
    examples:
      - All fees paid are non-refundable.
      - Las cantidades abonadas por adelantado no serán reembolsables en ningún caso.
  - question: Does the supplier keep what we paid in advance even if we stop using the service?
    phrases: [payments are final, no refund or credit, partial months]
    examples:
      - We do not give refunds or credits for partial months or unused seats.
  - question: Is there a no-refunds clause?
    phrases: [nonrefundable, no refund]
vendor_audit:
  - question: May the vendor audit us?
    phrases: [audit Customer's use, verify compliance, inspect Customer's records, auditar al Cliente, verificar el uso de licencias]
    examples:
      - Vendor may audit Customer's records and systems to verify its compliance with the licence.
      - El Proveedor podrá auditar el uso que el Cliente haga del Software para verificar el cumplimiento de la licencia.
  - question: Do we have to open our books or systems to the supplier?
    phrases: [license audit, books and records, usage verification]
    examples:
      - Licensee shall allow Licensor's accountants to examine its books and records during business hours.
  - question: Can they audit our usage?
    phrases: [audit]
    examples:
      - We may audit your use of the software.
exclusivity:
  - question: Must we buy only from the vendor?
    phrases: [exclusive supplier, purchase exclusively from, sole provider, proveedor exclusivo, en exclusiva]
    examples:
      - Customer shall purchase all of its requirements for the Services exclusively from Vendor.
      - El Cliente se obliga a contratar estos servicios en exclusiva con el Proveedor.
  - question: Is the customer barred from using other suppliers?
    phrases: [exclusivity, similar services from third parties, all its requirements]
    examples:
      - During the term, Customer shall not obtain similar services from any other provider.
  - question: ¿Hay cláusula de exclusividad a favor del proveedor?
    phrases: [exclusividad]
non_compete:
  - question: Are we forbidden to compete with the vendor?
    phrases: [shall not compete, competing business, non-competition, no competencia, actividad competidora]
    examples:
      - Customer shall not compete with Vendor, directly or indirectly, during the Term and for one year afterwards.
      - El Cliente no podrá desarrollar ninguna actividad que compita con la del Proveedor.
  - question: Does the contract keep the customer out of the supplier's line of business?
    phrases: [engage in any competitive business, restricted territory, competing products]
    examples:
      - You agree not to own, operate or invest in any business that sells competing products in the Territory.
  - question: Is there a non-compete on us?
    phrases: [non-compete, compete]
minimum_commitment:
  - question: Must we buy or spend a minimum, or pay the shortfall?
    phrases: [minimum commitment, minimum purchase, shortfall, committed spend, consumo mínimo, compromiso mínimo de compra]
    examples:
      - Customer shall spend at least the Minimum Commitment in each contract year and shall pay any shortfall.
      - El Cliente se compromete a un consumo mínimo anual y abonará la diferencia si no lo alcanza.
  - question: Is there a volume we pay for whether we use it or not?
    phrases: [take or pay, minimum volume, order no fewer than]
    examples:
      - Buyer must order no fewer than 5,000 units each quarter.
      - If usage is below the monthly minimum, you will be billed for the minimum.
  - question: Minimum spend?
    examples:
      - Customer commits to a minimum annual spend of $100,000.
most_favoured_nation:
  - question: Must we give the vendor terms as good as the best we give anyone else?
    phrases: [most favoured nation, no less favourable, more favourable terms, nación más favorecida, condiciones más favorables]
    examples:
      - If Customer grants any third party more favourable terms, it shall offer the same terms to Vendor.
      - Si el Cliente concede a un tercero condiciones más favorables, deberá extenderlas al Proveedor.
  - question: Is the supplier entitled to our best deal?
    phrases: [most favored, best pricing, at least as favorable]
    examples:
      - The rates that Customer gives Supplier will be at least as favorable as those it gives any other partner.
  - question: Is there an MFN clause in the vendor's favour?
    phrases: [MFN, most favored nation]
non_solicitation:
  - question: Are we forbidden to hire or solicit the vendor's staff or clients?
    phrases: [non-solicitation, solicit or hire, employees of the other party, no captación, contratar a empleados]
    examples:
      - Customer shall not solicit or hire any employee of Vendor during the Term and for 12 months afterwards.
      - El Cliente se abstendrá de captar o contratar a empleados del Proveedor durante la vigencia del Contrato.
  - question: Is poaching the supplier's people or customers off limits?
    phrases: [entice away, no-hire, induce to leave]
    examples:
      - Neither party will entice away the other's personnel or customers.
  - question: ¿Nos prohíben fichar a su personal?
    examples:
      - El Cliente no podrá ofrecer empleo a los trabajadores del Prestador.
liquidated_damages:
  - question: Do we owe a penalty, fixed damages or a fee for leaving early?
    phrases: [liquidated damages, early termination fee, penalty, cláusula penal, penalización por baja anticipada]
    examples:
      - If Customer terminates early, it shall pay as liquidated damages 50% of the fees for the rest of the Term.
      - En caso de baja anticipada, el Cliente abonará una penalización equivalente a tres mensualidades.
  - question: Is there a set sum the customer pays for cancelling or breaching?
    phrases: [cancellation charge, genuine pre-estimate of loss, termination charge]
    examples:
      - You must pay a cancellation charge if you end the order before it expires.
      - For each breach of this section Customer will pay $10,000 as agreed damages.
  - question: Early exit fee or penalty?
    phrases: [termination fee, liquidated damages]
ip_assignment:
  - question: Do our work, inventions or content become the vendor's property?
    phrases: [hereby assigns to Vendor, property of Vendor, work made for hire, cede al Proveedor, cesión de derechos de propiedad]
    examples:
      - Customer hereby assigns to Vendor all right, title and interest in any inventions or works that it creates using the Service.
      - El Cliente cede al Proveedor todos los derechos de propiedad intelectual sobre los desarrollos que realice.
  - question: Does the supplier take ownership of things we create?
    phrases: [shall vest in, transfer of ownership, improvements made by Customer]
    examples:
      - Any improvements or derivative works made by Licensee shall vest in Licensor on creation.
  - question: Do we assign IP to them?
    phrases: [assigns]
    examples:
      - Anything you build on the platform becomes our property.
non_disparagement:
  - question: Are we forbidden to criticise the vendor?
    phrases: [non-disparagement, disparage, negative statements, harm the reputation, comentarios negativos, desprestigiar]
    examples:
      - Customer shall not make any statement that disparages Vendor or its products.
      - El Cliente se abstendrá de realizar manifestaciones que desprestigien al Proveedor o sus servicios.
  - question: Does the contract stop the customer from posting bad reviews?
    phrases: [derogatory remarks, negative reviews, bring into disrepute]
    examples:
      - You agree not to publish negative reviews or derogatory remarks about us.
  - question: Is there a clause on non-disparagement?
    phrases: [disparage]
first_refusal:
  - question: Does the vendor have a right of first refusal, first offer or first negotiation?
    phrases: [right of first refusal, right of first offer, first negotiation, match the offer, derecho de tanteo, derecho preferente]
    examples:
      - Before buying similar services from a third party, Customer shall give Vendor a right of first refusal on the same terms.
      - El Proveedor tendrá un derecho de tanteo sobre cualquier servicio similar que el Cliente pretenda contratar.
  - question: Must we go to the supplier first before dealing with someone else?
    phrases: [opportunity to match, first offer to, ROFR]
    examples:
      - Customer will tell Supplier of any competing bid and allow it 30 days to match the bid.
  - question: ¿Tiene el proveedor derecho de tanteo?
    phrases: [tanteo, derecho de adquisición preferente]
covenant_not_to_sue:
  - question: Do we promise not to sue the vendor or not to challenge its intellectual property?
    phrases: [covenant not to sue, shall not challenge, contest the validity, renuncia a ejercitar acciones, no impugnar]
    examples:
      - Customer covenants not to sue Vendor and shall not challenge the validity of Vendor's intellectual property.
      - El Cliente renuncia a ejercitar acciones contra el Proveedor y se obliga a no impugnar sus derechos de propiedad industrial.
  - question: Is the customer barred from bringing claims against the supplier or attacking its patents and marks?
    phrases: [not assert any claim, no challenge, dispute ownership]
    examples:
      - Licensee will not attack Licensor's title to the trademarks, or help anyone else to do so.
      - You agree never to assert a patent claim against us.
  - question: Is there a covenant not to sue?
    examples:
      - Customer agrees not to bring any action against Provider.
