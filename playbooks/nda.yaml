# yaml-language-server: $schema=playbook.schema.json
#
# These positions are model-drafted starting points. They are not market data and not legal advice: have your own
# lawyer adapt them before you rely on a review. vendor.yaml explains how to read a rule.

name: Non-disclosure agreement playbook
version: 1
side: customer
description: >-
  For a non-disclosure agreement under which we share information with a prospective vendor. The positions are
  model-drafted starting points for your lawyer to adapt, not market data or legal advice.
es:
  name: Playbook de acuerdos de confidencialidad
  description: >-
    Para un acuerdo de confidencialidad con el que compartimos información con un posible proveedor. Las posiciones son
    un punto de partida redactado por un modelo para que su abogado las adapte, no datos de mercado ni asesoramiento
    jurídico.

documents:
  master: required

due: 2 days
overdue_to: legal_director

rules:
  - id: confidentiality
    title: Our information is protected
    term: vendor_confidentiality
    preferred: {is: true}
    walk_away: {is: false}
    severity: critical
    stake: A one-way agreement binds us and leaves our own information unprotected.
    wording: >-
      Each party shall keep the other's confidential information in confidence, and shall use it only for the purpose
      for which it was disclosed.
    comment: Both of us will share information, so we ask that the duty be mutual.
    es:
      title: Nuestra información queda protegida
      stake: Un acuerdo unilateral nos obliga y deja sin protección nuestra propia información.
      wording: >-
        Cada parte mantendrá en secreto la información confidencial de la otra, y solo la usará para el fin con que se
        le facilitó.
      comment: Ambas partes compartiremos información, por lo que pedimos que el deber sea recíproco.

  - id: duration
    title: How long the duty lasts
    term: confidentiality_years
    preferred: {at_least: 3 years}
    fallback: {at_least: 2 years}
    walk_away: {less_than: 1 year}
    severity: high
    stake: When the period ends, whatever we disclosed is free to use.
    wording: >-
      The duty of confidentiality continues for three (3) years after this Agreement ends and, for a trade secret, for
      as long as it remains one.
    comment: The information that we expect to share keeps its value for some years.
    es:
      title: Duración del deber
      stake: Al vencer el plazo, lo revelado podrá usarse libremente.
      wording: >-
        El deber de confidencialidad subsistirá durante tres (3) años tras la terminación del Contrato y, para los
        secretos empresariales, mientras lo sean.
      comment: La información que prevemos compartir conserva su valor varios años.

  - id: residuals
    title: Use of remembered information
    term: residual_knowledge
    preferred: {is: false}
    walk_away: {is: true}
    if_absent: accept
    severity: high
    stake: A residuals clause lets the other side use whatever its people can remember.
    wording: >-
      The recipient shall not use confidential information for any other purpose, even if retained in unaided memory.
    comment: We can speak more openly if the same duty covers what is remembered and what is written down.
    es:
      title: Uso de la información recordada
      stake: Una cláusula de conocimientos residuales permite a la otra parte usar cuanto recuerde su personal.
      wording: >-
        La parte receptora no podrá usar para otro fin la información confidencial, ni siquiera la retenida en la
        memoria.
      comment: Hablaremos con más libertad si el mismo deber cubre lo recordado y lo escrito.

  - id: compelled_disclosure
    title: Notice before a compelled disclosure
    term: compelled_disclosure_notice
    preferred: {is: true}
    severity: medium
    stake: Without notice we cannot ask a court to protect the information.
    wording: >-
      If it is required by law to disclose confidential information, the recipient shall first notify the discloser,
      where the law allows.
    comment: Notice gives either of us the chance to seek a protective order.
    es:
      title: Aviso antes de una revelación obligada
      stake: Sin aviso no podemos pedir a un tribunal que proteja la información.
      wording: >-
        Si la ley le obliga a revelar información confidencial, la parte receptora lo notificará antes a la otra,
        siempre que esté permitido.
      comment: El aviso permite a cualquiera de las partes pedir medidas de protección.

  - id: return
    title: Return or destruction
    term: confidential_information_returned
    preferred: {is: true}
    severity: medium
    stake: Copies would stay with the other side after the talks end.
    wording: On request, the recipient shall return or destroy the confidential information.
    comment: This lets both of us close the matter cleanly if we do not go ahead.
    es:
      title: Devolución o destrucción
      stake: La otra parte conservaría copias al acabar las conversaciones.
      wording: La parte receptora devolverá o destruirá la información confidencial cuando se le pida.
      comment: Así ambas partes podremos cerrar el asunto si no seguimos adelante.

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
    title: Restraint on hiring or competing
    mentions: [non-solicitation, not solicit, non-compete, not compete, no competencia, no captación]
    escalate_to: legal_director
    stake: These go beyond confidentiality, and bind us whether or not a deal follows.
    es:
      title: Pacto de no captación o de no competencia
      stake: Van más allá de la confidencialidad y nos obligan haya o no acuerdo después.
