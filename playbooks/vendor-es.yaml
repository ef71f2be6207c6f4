# yaml-language-server: $schema=playbook.schema.json
#
# Edición para una empresa española. Hereda todas las reglas de `vendor`, cuyos textos en español están en los bloques
# `es` de vendor.yaml, y cambia solo lo que depende del país: la ley, la divisa y los plazos legales.
#
# Estas posiciones son un punto de partida redactado por un modelo. No son datos de mercado ni asesoramiento jurídico:
# pida a su abogado que las adapte antes de confiar en una revisión. Para ello basta un archivo breve que empiece por
# `extends: vendor-es` y recoja únicamente lo que cambia.
#
# Cómo leer una regla
#   preferred, fallback   posición preferida y alternativa aceptable: pasan sin aprobación
#   walk_away             línea roja: va al aprobador, igual que lo que no encaja en ninguna posición
#   prohibited            detiene la revisión con «no firmar»
#   if_absent: accept     el silencio se anota y pasa; si no, va al aprobador
#   stake, note           solo para uso interno
#   wording, comment      para el proveedor, en el documento con cambios

name: Playbook de proveedores
version: 1
extends: vendor
language: es
description: >-
  Para una empresa española mediana que contrata servicios SaaS o de IA y comparte datos personales. Las posiciones son
  un punto de partida redactado por un modelo para que su abogado las adapte, no datos de mercado ni asesoramiento
  jurídico.
en:
  name: Vendor playbook for Spain
  description: >-
    For a mid-size Spanish company that buys SaaS or AI services and shares personal data. The positions are
    model-drafted starting points for your lawyer to adapt, not market data or legal advice.

deal:
  contract_value:
    question: ¿Cuánto pagaremos al año, en euros?
    currency: EUR
    en: {question: "What will we pay in a year, in euros?"}

rules:
  - id: governing_law
    preferred: {one_of: [Spain]}
    fallback: {one_of: [Ireland, Germany, France, Netherlands, Portugal, Italy, Belgium, Luxembourg, England and Wales]}
    note: Compruebe que los tribunales designados son los del mismo país que la ley.
    wording: El Contrato se rige por la ley española, y las partes se someten a los juzgados y tribunales de Madrid.
    comment: Proponemos la ley del lugar en que se recibe el servicio.
    en:
      note: Check that the courts named are those of the same country as the law.
      wording: This Agreement is governed by the laws of Spain, and the parties submit to the courts of Madrid.
      comment: We propose the law of the place where the service is received.

  - id: payment
    preferred: {at_least: 45 días, at_most: 60 días}
    fallback: {at_least: 30 días, at_most: 60 días}
    note: La Ley 3/2004, de lucha contra la morosidad, no permite pactar más de 60 días naturales.
    en: {note: "Spain's late payment act (Law 3/2004) does not allow a term of more than 60 calendar days."}

  - id: uncapped_misconduct
    note: Bajo ley española es nula la renuncia a reclamar por dolo (art. 1102 del Código Civil).
    en: {note: "Under Spanish law a waiver of liability for wilful breach is void (Civil Code, Art. 1102)."}

  - id: deletion
    note: >-
      Son aceptables noventa días para las copias de seguridad. El encargado puede conservar los datos bloqueados
      mientras puedan derivarse responsabilidades (art. 33.4 de la LOPDGDD).
    en:
      note: >-
        Ninety days for backups is acceptable. A processor may keep the data blocked for as long as claims can arise
        (Spanish data protection act, Art. 33(4)).
