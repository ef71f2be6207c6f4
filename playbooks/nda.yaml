# yaml-language-server: $schema=playbook.schema.json
#
# These positions are model-drafted starting points. They are not market data and not legal advice: have your own
# lawyer adapt them before you rely on a review. vendor.yaml explains how to read a rule.

name: Non-disclosure agreement playbook
version: 1
side: customer
description: >-
  For any non-disclosure agreement, mutual or one-way, whether we disclose information, receive it or both. The
  positions are model-drafted starting points for your lawyer to adapt, not market data or legal advice.
es:
  name: Playbook de acuerdos de confidencialidad
  description: >-
    Para cualquier acuerdo de confidencialidad, recíproco o unilateral, tanto si revelamos información como si la
    recibimos o hacemos ambas cosas. Las posiciones son un punto de partida redactado por un modelo para que su abogado
    las adapte, no datos de mercado ni asesoramiento jurídico.

# Counsel works this out from the paper when the agreement is mutual, or when it knows our name: give that as `company`
# in a playbook that extends this one, or with --company. Otherwise it asks.
deal:
  our_side:
    question: Under this agreement, do we disclose information, receive it, or both?
    type: choice
    choices: [both, discloser, recipient]
    from_paper: our_side
    es: {question: "En este acuerdo, ¿revelamos información, la recibimos o hacemos ambas cosas?"}

documents:
  master: required

due: 2 days
overdue_to: legal_director

# A rule's own positions are for a mutual agreement. `instead` gives those for when we only disclose or only receive.
rules:
  # Who is bound, for how long and to what end

  - id: confidentiality
    title: The duty binds both parties
    term: mutual_confidentiality
    preferred: {is: true}
    if_absent: escalate
    severity: critical
    stake: Both of us will share information, and a one-way duty may leave ours unprotected.
    wording: >-
      Each party shall keep the other's Confidential Information in confidence. Each party is the Discloser of the
      information that it discloses and the Recipient of the information that it receives.
    comment: Both of us will share information, so we ask that the duty be mutual.
    es:
      title: El deber obliga a ambas partes
      stake: Ambas partes compartiremos información, y un deber unilateral puede dejar la nuestra sin protección.
      wording: >-
        Cada parte mantendrá en secreto la Información Confidencial de la otra. Cada parte será la Parte Reveladora de
        la información que revele y la Parte Receptora de la que reciba.
      comment: Ambas partes compartiremos información, por lo que pedimos que el deber sea recíproco.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept
      - when: {our_side: recipient}
        preferred: {is: true}
        walk_away: {is: false}
        if_absent: escalate
        stake: A one-way agreement binds only us, and leaves unprotected whatever we reveal in the talks.
        wording: >-
          Each party shall keep the other's Confidential Information in confidence. Each party is the Discloser of the
          information that it discloses and the Recipient of the information that it receives.
        comment: We may also need to share information as the talks go on, so we ask that the duty be mutual.
        es:
          stake: Un acuerdo unilateral solo nos obliga a nosotros y deja sin protección lo que revelemos al negociar.
          wording: >-
            Cada parte mantendrá en secreto la Información Confidencial de la otra. Cada parte será la Parte Reveladora
            de la información que revele y la Parte Receptora de la que reciba.
          comment: Es posible que también debamos compartir información, por lo que pedimos que el deber sea recíproco.

  - id: duration
    title: How long the duty lasts
    term: confidentiality_years
    preferred: {at_least: 2 years, at_most: 5 years}
    fallback: {at_least: 1 year}
    walk_away: {less_than: 1 year}
    if_absent: accept
    severity: high
    stake: A short period frees our information too soon, and a long one binds us after theirs has lost its value.
    wording: >-
      The Recipient's duty of confidentiality continues for three (3) years after this Agreement ends and, for a trade
      secret, for as long as it remains one.
    comment: We propose a period that protects both parties' information while it keeps its value.
    es:
      title: Duración del deber
      stake: >-
        Un plazo corto libera nuestra información antes de tiempo, y uno largo nos obliga cuando la suya ya ha perdido
        su valor.
      wording: >-
        El deber de confidencialidad de la Parte Receptora subsistirá durante tres (3) años tras la terminación del
        Contrato y, para los secretos empresariales, mientras lo sean.
      comment: Proponemos un plazo que proteja la información de ambas partes mientras conserve su valor.
    instead:
      - when: {our_side: discloser}
        preferred: {at_least: 3 years}
        fallback: {at_least: 2 years}
        walk_away: {less_than: 1 year}
        if_absent: accept
        stake: When the period ends, whatever we disclosed is free to use.
        wording: >-
          The Recipient's duty of confidentiality continues for three (3) years after this Agreement ends and, for a
          trade secret, for as long as it remains one.
        comment: The information that we expect to share keeps its value for some years.
        es:
          stake: Al vencer el plazo, lo que hayamos revelado podrá usarse libremente.
          wording: >-
            El deber de confidencialidad de la Parte Receptora subsistirá durante tres (3) años tras la terminación del
            Contrato y, para los secretos empresariales, mientras lo sean.
          comment: La información que prevemos compartir conserva su valor varios años.
      - when: {our_side: recipient}
        preferred: {at_most: 3 years}
        fallback: {at_most: 5 years}
        walk_away: {more_than: 10 years}
        if_absent: escalate
        stake: A long or endless duty exposes us to claims well after the information has lost its value.
        wording: The Recipient's duty of confidentiality continues for three (3) years from the date of this Agreement.
        comment: We ask for a fixed period that we can track and honour, and believe that three years is enough.
        es:
          stake: Un deber largo o indefinido nos expone a reclamaciones cuando la información ya ha perdido su valor.
          wording: El deber de confidencialidad de la Parte Receptora durará tres (3) años desde la fecha del Contrato.
          comment: Pedimos un plazo cierto que podamos controlar y cumplir, y creemos que tres años son suficientes.

  - id: survival
    title: The duties outlast the agreement
    term: duties_survive
    preferred: {is: true}
    fallback: {is: false}
    if_absent: accept
    severity: medium
    stake: If the duties end with the agreement, so does the protection of what we have already disclosed.
    es:
      title: Las obligaciones subsisten tras el contrato
      stake: Si las obligaciones se extinguen con el contrato, lo que ya hayamos revelado queda sin protección.
    instead:
      - when: {our_side: discloser}
        preferred: {is: true}
        if_absent: escalate
        wording: >-
          The Recipient's obligations as to Confidential Information survive the expiry or termination of this
          Agreement.
        comment: Our information will still be sensitive when the agreement ends, so we ask that the duties continue.
        es:
          wording: >-
            Las obligaciones de la Parte Receptora sobre la Información Confidencial subsistirán tras el vencimiento o
            la terminación del Contrato.
          comment: >-
            Nuestra información seguirá siendo sensible al terminar el contrato, por lo que pedimos que las obligaciones
            subsistan.
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  - id: purpose
    title: Use only for the purpose
    term: use_limited_to_purpose
    preferred: {is: true}
    if_absent: escalate
    severity: high
    stake: A duty of secrecy alone does not stop the other side from using our information for its own benefit.
    wording: The Recipient shall use Confidential Information only for the purpose for which it was disclosed.
    comment: The information is shared for one purpose, and we ask that its use be limited to that purpose.
    es:
      title: Uso solo para la finalidad pactada
      stake: El mero deber de secreto no impide a la otra parte usar nuestra información en beneficio propio.
      wording: La Parte Receptora usará la Información Confidencial únicamente para la finalidad con que se le reveló.
      comment: La información se comparte con una finalidad concreta, y pedimos que su uso se limite a ella.
    instead:
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  # What is protected

  - id: marking
    title: Whether information must be marked
    term: marking_required
    preferred: {is: false}
    fallback: {is: true}
    if_absent: accept
    severity: medium
    stake: Whatever our people forget to mark as confidential would be unprotected.
    es:
      title: Necesidad de marcar la información
      stake: Lo que nuestro personal olvide marcar como confidencial quedaría sin protección.
    instead:
      - when: {our_side: discloser}
        preferred: {is: false}
        if_absent: accept
        wording: >-
          Confidential Information includes all information that a reasonable person would understand to be
          confidential, whether or not it is marked as such.
        comment: Not everything can be marked in practice, so we ask that what is plainly confidential be covered too.
        es:
          wording: >-
            La Información Confidencial comprende toda información que una persona razonable consideraría confidencial,
            esté o no marcada como tal.
          comment: >-
            En la práctica no todo puede marcarse, por lo que pedimos que se proteja también lo que sea claramente
            confidencial.
      - when: {our_side: recipient}
        preferred: {is: true}
        fallback: {is: false}
        if_absent: accept

  - id: scope
    title: Business information is covered
    term: technical_information_only
    preferred: {is: false}
    if_absent: accept
    severity: medium
    stake: A definition that is only technical leaves our prices, plans and customer lists unprotected.
    wording: Confidential Information includes business, financial, commercial and technical information of any kind.
    comment: We expect to share business information as well as technical, and ask that both be covered.
    es:
      title: Se protege la información comercial
      stake: Una definición solo técnica deja sin protección nuestros precios, planes y listas de clientes.
      wording: >-
        La Información Confidencial comprende la información empresarial, financiera, comercial y técnica de cualquier
        clase.
      comment: Prevemos compartir información comercial además de técnica, y pedimos que se protejan ambas.
    instead:
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  - id: oral
    title: What is said aloud is covered
    term: oral_information_covered
    preferred: {is: true}
    if_absent: accept
    severity: medium
    stake: What we say in meetings and calls would be unprotected.
    wording: Confidential Information includes information disclosed orally, visually, in writing or in any other form.
    comment: Much will be shared in conversation, and we ask that it have the same protection as documents.
    es:
      title: Se protege la información verbal
      stake: Lo que digamos en reuniones y llamadas quedaría sin protección.
      wording: >-
        La Información Confidencial comprende la revelada de forma verbal, visual, escrita o por cualquier otro medio.
      comment: Buena parte se compartirá de palabra, y pedimos que tenga la misma protección que los documentos.
    instead:
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  - id: existence
    title: The talks themselves are secret
    term: agreement_itself_confidential
    preferred: {is: true}
    fallback: {is: false}
    if_absent: accept
    severity: low
    stake: The other side could make it known that we are in talks, and on what terms.
    es:
      title: Las propias conversaciones son secretas
      stake: La otra parte podría dar a conocer que estamos negociando, y en qué condiciones.

  # Exceptions to the duty

  - id: public
    title: Public information is excepted
    term: public_information_excepted
    preferred: {is: true}
    if_absent: escalate
    severity: medium
    stake: We would have to keep secret what anyone else is free to use.
    wording: >-
      Confidential Information does not include information that is or becomes public other than through the Recipient's
      breach of this Agreement.
    comment: We ask for the usual exception for information that is public through no fault of the recipient.
    es:
      title: Se exceptúa la información pública
      stake: Tendríamos que guardar secreto sobre lo que cualquier otro puede usar libremente.
      wording: >-
        No es Información Confidencial la que sea o pase a ser de dominio público sin que medie incumplimiento del
        Contrato por la Parte Receptora.
      comment: Pedimos la excepción habitual para la información que sea pública sin culpa de quien la recibe.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: prior_knowledge
    title: What was already known is excepted
    term: prior_knowledge_excepted
    preferred: {is: true}
    if_absent: escalate
    severity: medium
    stake: The other side could restrict our use of what we already know merely by disclosing it to us.
    wording: >-
      Confidential Information does not include information that the Recipient lawfully knew or possessed before the
      Discloser disclosed it.
    comment: We ask for the usual exception for what the recipient knew before the disclosure.
    es:
      title: Se exceptúa lo ya conocido
      stake: La otra parte podría limitar nuestro uso de lo que ya sabemos con solo revelárnoslo.
      wording: >-
        No es Información Confidencial la que la Parte Receptora ya conociera o poseyera lícitamente antes de que se la
        revelara la Parte Reveladora.
      comment: Pedimos la excepción habitual para lo que el receptor ya conocía antes de la revelación.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: third_party_source
    title: What comes from others is excepted
    term: third_party_information_excepted
    preferred: {is: true}
    if_absent: escalate
    severity: medium
    stake: We could be in breach for using what someone else lawfully tells us.
    wording: >-
      Confidential Information does not include information that the Recipient lawfully receives from a third party who
      owes no duty of confidence in respect of it.
    comment: We ask for the usual exception for information that comes lawfully from another source.
    es:
      title: Se exceptúa lo obtenido de terceros
      stake: Podríamos incumplir por usar lo que un tercero nos comunique lícitamente.
      wording: >-
        No es Información Confidencial la que la Parte Receptora obtenga lícitamente de un tercero que no esté obligado
        a mantenerla en secreto.
      comment: Pedimos la excepción habitual para la información obtenida lícitamente de otra fuente.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: independent_development
    title: Independent development is excepted
    term: independent_development
    preferred: {is: true}
    if_absent: escalate
    severity: medium
    stake: Our own work could be challenged because it resembles something that we were shown.
    wording: >-
      Confidential Information does not include information that the Recipient develops independently, without use of
      the Discloser's Confidential Information.
    comment: We ask for the usual exception for work done without any use of the information disclosed.
    es:
      title: Se exceptúa el desarrollo independiente
      stake: Nuestro propio trabajo podría cuestionarse por parecerse a algo que se nos mostró.
      wording: >-
        No es Información Confidencial la que la Parte Receptora desarrolle de forma independiente, sin usar la
        Información Confidencial de la Parte Reveladora.
      comment: Pedimos la excepción habitual para lo que se desarrolle sin usar la información revelada.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: compelled_disclosure
    title: Notice before a compelled disclosure
    term: compelled_disclosure_notice
    preferred: {is: true}
    if_absent: escalate
    severity: medium
    stake: Without notice we cannot ask a court to protect our information.
    wording: >-
      If it is required by law to disclose Confidential Information, the Recipient shall first notify the Discloser,
      where the law allows.
    comment: We ask for notice so that the discloser has the chance to seek a protective order.
    es:
      title: Aviso antes de una revelación obligada
      stake: Sin aviso no podemos pedir a un tribunal que proteja nuestra información.
      wording: >-
        Si la ley le obliga a revelar Información Confidencial, la Parte Receptora lo notificará antes a la Parte
        Reveladora, siempre que esté permitido.
      comment: Pedimos el aviso para que la parte reveladora pueda solicitar medidas de protección.
    instead:
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  # Who may see it, and what may be done with it

  - id: employees
    title: Sharing with staff
    term: shared_with_employees
    preferred: {is: true}
    if_absent: accept
    severity: medium
    stake: We could be in breach by passing the information to the colleagues who must work with it.
    wording: >-
      The Recipient may disclose Confidential Information to its employees and officers who need to know it and are
      bound by duties of confidence no less strict than those in this Agreement.
    comment: Each of us will need to involve some of its staff, who would be bound to the same confidence.
    es:
      title: Comunicación al personal
      stake: Podríamos incumplir al facilitar la información a los compañeros que deben trabajar con ella.
      wording: >-
        La Parte Receptora podrá comunicar la Información Confidencial a sus empleados y directivos que necesiten
        conocerla y estén sujetos a deberes de confidencialidad no menos estrictos que los del Contrato.
      comment: Ambas partes necesitaremos contar con parte de nuestro personal, que quedará sujeto al mismo secreto.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept
      - when: {our_side: recipient}
        preferred: {is: true}
        if_absent: escalate
        wording: >-
          The Recipient may disclose Confidential Information to its employees and officers who need to know it and are
          bound by duties of confidence no less strict than those in this Agreement.
        comment: We will need to involve some of our staff, who would be bound to the same confidence.
        es:
          wording: >-
            La Parte Receptora podrá comunicar la Información Confidencial a sus empleados y directivos que necesiten
            conocerla y estén sujetos a deberes de confidencialidad no menos estrictos que los del Contrato.
          comment: Necesitaremos contar con parte de nuestro personal, que quedará sujeto al mismo secreto.

  - id: advisers
    title: Sharing with advisers and affiliates
    term: shared_with_third_parties
    preferred: {is: true}
    fallback: {is: false}
    if_absent: accept
    severity: medium
    stake: The recipient may need its advisers, and each outsider who sees the information adds to the risk of a leak.
    es:
      title: Comunicación a asesores y filiales
      stake: >-
        El receptor puede necesitar a sus asesores, y cada tercero que ve la información aumenta el riesgo de
        filtración.
    instead:
      - when: {our_side: discloser}
        preferred: {is: false}
        fallback: {is: true}
        if_absent: accept
      - when: {our_side: recipient}
        preferred: {is: true}
        if_absent: escalate
        stake: We could not consult our lawyers, accountants or affiliates without the other side's consent.
        wording: >-
          The Recipient may disclose Confidential Information to its professional advisers, contractors and affiliates
          who need to know it and are bound by duties of confidence no less strict than those in this Agreement.
        comment: We may need to consult our advisers and affiliates, who would be bound to the same confidence.
        es:
          stake: >-
            No podríamos consultar a nuestros abogados, auditores o filiales sin el consentimiento de la otra parte.
          wording: >-
            La Parte Receptora podrá comunicar la Información Confidencial a sus asesores profesionales, contratistas y
            filiales que necesiten conocerla y estén sujetos a deberes de confidencialidad no menos estrictos que los
            del Contrato.
          comment: Podemos necesitar consultar a nuestros asesores y filiales, que quedarán sujetos al mismo secreto.

  - id: copies
    title: Making copies
    term: copies_allowed
    preferred: {is: true}
    fallback: {is: false}
    if_absent: accept
    severity: low
    stake: Ordinary work needs copies, and each copy makes the information harder to control.
    es:
      title: Realización de copias
      stake: El trabajo ordinario exige copias, y cada copia dificulta el control de la información.
    instead:
      - when: {our_side: discloser}
        preferred: {is: false}
        fallback: {is: true}
        if_absent: accept
      - when: {our_side: recipient}
        preferred: {is: true}
        if_absent: accept
        stake: Forwarding an email or saving a file could put us in breach.
        wording: >-
          The Recipient may copy Confidential Information as reasonably necessary for the purpose for which it was
          disclosed.
        comment: We will need working copies, and will protect them as we do the originals.
        es:
          stake: Reenviar un correo o guardar un archivo podría suponer un incumplimiento por nuestra parte.
          wording: >-
            La Parte Receptora podrá copiar la Información Confidencial en la medida razonablemente necesaria para la
            finalidad con que se le reveló.
          comment: Necesitaremos copias de trabajo, que protegeremos igual que los originales.

  - id: reverse_engineering
    title: No reverse engineering
    term: no_reverse_engineering
    preferred: {is: true}
    if_absent: accept
    severity: medium
    stake: The other side could take our software or samples apart to learn what we chose not to disclose.
    wording: >-
      The Recipient shall not reverse engineer, decompile or disassemble any software, sample or other item that
      contains Confidential Information.
    comment: We propose that neither party take apart the software or samples that the other provides.
    es:
      title: Prohibición de la ingeniería inversa
      stake: La otra parte podría analizar nuestros programas o muestras para averiguar lo que decidimos no revelar.
      wording: >-
        La Parte Receptora no someterá a ingeniería inversa, descompilará ni desensamblará ningún programa, muestra u
        otro objeto que contenga Información Confidencial.
      comment: Proponemos que ninguna parte someta a ingeniería inversa los programas o muestras de la otra.
    instead:
      - when: {our_side: discloser}
        preferred: {is: true}
        if_absent: escalate
        wording: >-
          The Recipient shall not reverse engineer, decompile or disassemble any software, sample or other item that
          contains Confidential Information.
        comment: We can share software and samples more readily if they will not be reverse engineered.
        es:
          wording: >-
            La Parte Receptora no someterá a ingeniería inversa, descompilará ni desensamblará ningún programa, muestra
            u otro objeto que contenga Información Confidencial.
          comment: Nos será más fácil facilitar programas y muestras si no se someten a ingeniería inversa.
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  - id: no_licence
    title: No licence is granted
    term: no_licence_granted
    preferred: {is: true}
    if_absent: accept
    severity: medium
    stake: The other side could claim a right to exploit what we showed it.
    wording: >-
      Confidential Information remains the property of the Discloser. Nothing in this Agreement grants the Recipient any
      licence or other right in it, except to use it as this Agreement permits.
    comment: We propose that each party keep its rights, and that any licence be left to a later agreement.
    es:
      title: No se concede licencia
      stake: La otra parte podría invocar un derecho a explotar lo que le mostremos.
      wording: >-
        La Información Confidencial seguirá siendo propiedad de la Parte Reveladora. Nada de lo dispuesto en el Contrato
        concede a la Parte Receptora licencia ni derecho alguno sobre ella, salvo el de usarla conforme al Contrato.
      comment: Proponemos que cada parte conserve sus derechos y que toda licencia se deje para un contrato posterior.
    instead:
      - when: {our_side: discloser}
        preferred: {is: true}
        if_absent: escalate
        wording: >-
          Confidential Information remains the property of the Discloser. Nothing in this Agreement grants the Recipient
          any licence or other right in it, except to use it as this Agreement permits.
        comment: We ask to confirm that we keep our rights. Any licence can be settled in a later agreement.
        es:
          wording: >-
            La Información Confidencial seguirá siendo propiedad de la Parte Reveladora. Nada de lo dispuesto en el
            Contrato concede a la Parte Receptora licencia ni derecho alguno sobre ella, salvo el de usarla conforme al
            Contrato.
          comment: Pedimos que conste que conservamos nuestros derechos. Toda licencia puede pactarse más adelante.
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  - id: residuals
    title: Use of remembered information
    term: residual_knowledge
    preferred: {is: false}
    walk_away: {is: true}
    if_absent: accept
    severity: high
    stake: A residuals clause lets the other side use whatever its people can remember.
    wording: >-
      Nothing in this Agreement permits the Recipient to use Confidential Information for any purpose other than that
      for which it was disclosed, even if retained in unaided memory.
    comment: We can speak more openly if the same duty covers what is remembered and what is written down.
    es:
      title: Uso de la información recordada
      stake: Una cláusula de conocimientos residuales permite a la otra parte usar cuanto recuerde su personal.
      wording: >-
        Nada de lo dispuesto en el Contrato permite a la Parte Receptora usar la Información Confidencial para una
        finalidad distinta de aquella con que se le reveló, ni siquiera la retenida en la memoria.
      comment: Hablaremos con más libertad si el mismo deber cubre lo recordado y lo escrito.
    instead:
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  # When the talks end

  - id: return
    title: Return or destruction
    term: confidential_information_returned
    preferred: {is: true}
    if_absent: escalate
    severity: medium
    stake: Our information would stay with the other side after the talks end.
    wording: On the Discloser's request, the Recipient shall promptly return or destroy the Confidential Information.
    comment: This lets both of us close the matter cleanly if we do not go ahead.
    es:
      title: Devolución o destrucción
      stake: La otra parte conservaría nuestra información al acabar las conversaciones.
      wording: >-
        A petición de la Parte Reveladora, la Parte Receptora devolverá o destruirá sin demora la Información
        Confidencial.
      comment: Así ambas partes podremos cerrar el asunto si no seguimos adelante.
    instead:
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  - id: return_at_end
    title: Return when the agreement ends
    term: returned_on_termination
    preferred: {is: true}
    fallback: {is: false}
    if_absent: accept
    severity: low
    stake: Unless we remember to ask for it, our information stays with the other side after the end.
    es:
      title: Devolución al terminar el contrato
      stake: Si olvidamos reclamarla, nuestra información seguirá en poder de la otra parte tras la terminación.
    instead:
      - when: {our_side: discloser}
        preferred: {is: true}
        if_absent: accept
        wording: >-
          When this Agreement expires or is terminated, the Recipient shall promptly return or destroy the Confidential
          Information.
        comment: We ask that the information be returned or destroyed at the end, with no need for a separate request.
        es:
          wording: >-
            Al vencimiento o a la terminación del Contrato, la Parte Receptora devolverá o destruirá sin demora la
            Información Confidencial.
          comment: Pedimos que la información se devuelva o destruya al terminar, sin necesidad de requerimiento.
      - when: {our_side: recipient}
        preferred: [true, false]
        if_absent: accept

  - id: archive_copies
    title: Archive and backup copies
    term: copies_kept_after_return
    preferred: {is: true}
    fallback: {is: false}
    if_absent: accept
    severity: low
    stake: The recipient can seldom erase every backup, and whatever it keeps remains at risk.
    es:
      title: Copias de archivo y de seguridad
      stake: El receptor rara vez puede borrar todas las copias de seguridad, y lo que conserve sigue expuesto.
    instead:
      - when: {our_side: discloser}
        preferred: {is: false}
        fallback: {is: true}
        if_absent: accept
      - when: {our_side: recipient}
        preferred: {is: true}
        if_absent: accept
        stake: We would be in breach for keeping routine backups, or records that the law requires of us.
        wording: >-
          The Recipient may retain one archival copy of the Confidential Information, copies in routine backups and any
          copy that the law requires it to keep. Retained copies remain subject to this Agreement.
        comment: We ask to keep only an archive copy, backups and what the law requires, all of it still in confidence.
        es:
          stake: Incumpliríamos por conservar copias de seguridad ordinarias o documentos que la ley nos exige guardar.
          wording: >-
            La Parte Receptora podrá conservar una copia de archivo de la Información Confidencial, las copias de
            seguridad ordinarias y las que la ley le exija guardar. Las copias conservadas seguirán sujetas al Contrato.
          comment: >-
            Pedimos conservar solo una copia de archivo, las de seguridad y las que exija la ley, siempre con el mismo
            deber de secreto.

  # Terms that go beyond confidentiality

  - id: non_solicitation
    title: No restraint on hiring or soliciting
    term: non_solicitation
    preferred: {is: false}
    if_absent: accept
    severity: medium
    stake: Our ordinary recruiting or selling could be a breach, whether or not a deal follows.
    wording: >-
      Nothing in this Agreement restricts either party from soliciting or hiring the other's employees, or from
      soliciting its customers, provided that it does not use the other's Confidential Information to do so.
    comment: We would prefer to keep this agreement to confidentiality, and leave any such restraint to a later deal.
    es:
      title: Sin pacto de no captación
      stake: >-
        Nuestra actividad ordinaria de selección o de venta podría ser un incumplimiento, haya o no acuerdo después.
      wording: >-
        Nada de lo dispuesto en el Contrato impide a ninguna de las partes captar o contratar a empleados de la otra, ni
        captar a sus clientes, siempre que no use para ello la Información Confidencial de la otra.
      comment: >-
        Preferimos limitar este contrato a la confidencialidad y dejar ese pacto para un eventual acuerdo posterior.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: non_compete
    title: No restraint on competing
    term: competition_restrained
    preferred: {is: false}
    walk_away: {is: true}
    if_absent: accept
    severity: high
    stake: We would give up markets or other deals in exchange for talks that may lead nowhere.
    wording: >-
      Nothing in this Agreement restricts either party from competing with the other or from dealing with any third
      party, provided that it does not use or disclose the other's Confidential Information in doing so.
    comment: We will protect your information, but cannot agree to limit our business at this stage.
    es:
      title: Sin restricciones a la libertad de competir
      stake: Renunciaríamos a mercados o a otras operaciones a cambio de unas conversaciones que pueden no prosperar.
      wording: >-
        Nada de lo dispuesto en el Contrato impide a ninguna de las partes competir con la otra ni contratar con
        terceros, siempre que al hacerlo no use ni revele la Información Confidencial de la otra.
      comment: Protegeremos su información, pero en esta fase no podemos comprometernos a limitar nuestra actividad.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: developments
    title: We keep our own developments
    term: developments_assigned
    preferred: {is: false}
    if_absent: accept
    severity: high
    stake: Our own inventions, improvements or feedback would go to the other side.
    wording: >-
      Nothing in this Agreement assigns or licenses to the Discloser any invention, improvement or feedback of the
      Recipient.
    comment: We suggest that rights in any new work be settled in a later agreement, if we go ahead.
    es:
      title: Conservamos nuestros desarrollos
      stake: Nuestras propias invenciones, mejoras o sugerencias pasarían a la otra parte.
      wording: >-
        Nada de lo dispuesto en el Contrato supone la cesión ni la licencia a la Parte Reveladora de invención, mejora o
        sugerencia alguna de la Parte Receptora.
      comment: Sugerimos regular los derechos sobre nuevos desarrollos en un contrato posterior, si seguimos adelante.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: indemnity
    title: No indemnity for a breach
    term: recipient_indemnifies
    preferred: {is: false}
    if_absent: accept
    severity: medium
    stake: An indemnity can make us pay for losses and costs that ordinary damages would not cover.
    wording: >-
      Nothing in this Agreement requires the Recipient to indemnify the Discloser. The Discloser keeps its ordinary
      remedies at law for a breach.
    comment: We believe that the ordinary remedies for breach are protection enough in an agreement of this kind.
    es:
      title: Sin obligación de indemnidad
      stake: Una obligación de indemnidad puede hacernos pagar daños y gastos que las reglas generales no cubrirían.
      wording: >-
        Nada de lo dispuesto en el Contrato obliga a la Parte Receptora a mantener indemne a la Parte Reveladora. Esta
        conserva las acciones que la ley le reconoce en caso de incumplimiento.
      comment: >-
        Creemos que las acciones ordinarias por incumplimiento son protección suficiente en un contrato como este.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  - id: penalty
    title: No fixed penalty
    term: penalty_for_breach
    preferred: {is: false}
    if_absent: accept
    severity: high
    stake: We could owe a fixed sum for a breach that caused little or no loss.
    wording: Nothing in this Agreement requires the Recipient to pay a penalty or liquidated damages for a breach.
    comment: We propose that any compensation follow the loss actually suffered, rather than a sum fixed in advance.
    es:
      title: Sin cláusula penal
      stake: Podríamos deber una suma fija por un incumplimiento que apenas cause daño, o que no cause ninguno.
      wording: >-
        Nada de lo dispuesto en el Contrato obliga a la Parte Receptora a pagar una pena ni una indemnización prefijada
        en caso de incumplimiento.
      comment: Proponemos que la indemnización responda al daño realmente sufrido, y no a una suma fijada de antemano.
    instead:
      - when: {our_side: discloser}
        preferred: [true, false]
        if_absent: accept

  # Disputes

  - id: governing_law
    title: Governing law
    term: governing_law
    preferred: {one_of: [Delaware, New York]}
    fallback: {one_of: [California, England and Wales, Ireland, Spain]}
    severity: low
    stake: An injunction is slower and dearer to get under an unfamiliar law.
    note: Put your home law under "preferred".
    wording: This Agreement is governed by the laws of the State of New York.
    comment: We propose a law that both parties' advisers are likely to know.
    es:
      title: Ley aplicable
      stake: Obtener medidas cautelares es más lento y caro bajo una ley desconocida.
      note: Ponga su propia ley en «preferred».
      wording: El Contrato se rige por las leyes del Estado de Nueva York.
      comment: Proponemos una ley que los asesores de ambas partes probablemente conocen.

triggers:
  - id: restraints
    title: A first call on our business
    mentions: [right of first refusal, right of first offer, derecho de tanteo, derecho de adquisición preferente]
    escalate_to: legal_director
    stake: This goes beyond confidentiality, and binds us whether or not a deal follows.
    es:
      title: Preferencia sobre nuestro negocio
      stake: Va más allá de la confidencialidad y nos obliga haya o no acuerdo después.
