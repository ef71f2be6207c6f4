name: Ten more own terms
documents: {master: required}
terms:
  benchmarking_ban:
    question: Are we forbidden to benchmark the service or to publish performance tests?
    type: boolean
    phrases: [benchmarking, benchmark tests, publish performance results, competitive analysis, pruebas comparativas, pruebas de rendimiento]
    examples:
      - Customer shall not benchmark the Service or publish the results of any performance test.
      - El Cliente no podrá realizar pruebas comparativas del Servicio ni publicar los resultados de pruebas de rendimiento.
  resale_ban:
    question: Are we forbidden to resell, rent or sublicense the service?
    type: boolean
    phrases: [resell, rent or lease, sublicense the service, service bureau, revender, sublicenciar]
    examples:
      - Customer shall not sell, resell, rent, lease or sublicense the Service to any third party.
      - El Cliente no podrá revender, alquilar ni sublicenciar el Servicio a terceros.
  usage_statistics:
    question: May the vendor collect and use usage data or aggregated statistics for its own purposes?
    type: boolean
    phrases: [usage data, aggregated data, aggregated and anonymized, statistical information, datos de uso, datos agregados]
    examples:
      - Vendor may collect usage data and aggregated statistics and use them to improve its products and for its other business purposes.
      - El Proveedor podrá recopilar datos de uso y estadísticas agregadas y utilizarlos para mejorar sus productos y para otros fines propios.
  may_discontinue:
    question: May the vendor change or discontinue the service or its features?
    type: boolean
    phrases: [modify or discontinue, change the service, remove features, update the services, modificar el servicio, retirar funcionalidades]
    examples:
      - Vendor may modify or discontinue the Service or any of its features at any time.
      - El Proveedor podrá modificar o dejar de prestar el Servicio o cualquiera de sus funcionalidades en cualquier momento.
  third_party_rights:
    question: Do third parties have rights under the contract?
    type: boolean
    phrases: [third-party beneficiaries, rights of third parties, third party may enforce, confer rights on any person, terceros beneficiarios, estipulación a favor de tercero]
    examples:
      - Vendor's affiliates and licensors are third-party beneficiaries of this Agreement and may enforce it.
      - Las filiales y los licenciantes del Proveedor son terceros beneficiarios de este Contrato y podrán exigir su cumplimiento.
  trials_as_is:
    question: Are free trials or beta features supplied with no warranty?
    type: boolean
    phrases: [free trial, beta features, beta services provided as is, trial without warranty, prueba gratuita, versiones beta]
    examples:
      - Free trials and beta features are provided "as is", without warranty of any kind.
      - Las pruebas gratuitas y las versiones beta se ofrecen «tal cual», sin garantía de ningún tipo.
  claim_deadline_months:
    question: How many months do we have to bring a claim against the vendor?
    type: duration
    unit: months
    phrases: [cause of action, claim must be brought, limitation period, permanently barred, plazo para reclamar, prescripción de acciones]
    examples:
      - Any claim under this Agreement must be brought within 12 months after the cause of action arose.
      - Toda acción contra el Proveedor deberá ejercitarse en el plazo de un año desde el hecho que la motive.
  price_notice_days:
    question: How many days' notice do we get before a change of price?
    type: duration
    unit: days
    phrases: [price change, fee increase, change the fees, notice of new prices, modificación de precios, cambio de tarifas]
    examples:
      - Vendor shall give Customer at least 30 days' notice before any change to the fees takes effect.
      - El Proveedor comunicará cualquier modificación de los precios con al menos 30 días de antelación.
  informal_resolution_days:
    question: How many days must the parties try to settle a dispute before going to court or arbitration?
    type: duration
    unit: days
    phrases: [resolve the dispute informally, good faith negotiations, dispute is not resolved, notice of dispute, solución amistosa, negociar de buena fe]
    examples:
      - The parties shall try in good faith to resolve any dispute for 30 days before either starts court proceedings or arbitration.
      - Las partes intentarán resolver la controversia de forma amistosa durante 30 días antes de acudir a los tribunales o al arbitraje.
  liability_fixed_sum:
    question: What fixed sum of money does the vendor's general liability cap name, alone or as the greater or lesser of two amounts?
    type: money
    phrases: [aggregate liability, total liability, liability shall not exceed, liability is limited to, responsabilidad máxima, responsabilidad total]
    examples:
      - Vendor's total liability shall not exceed the greater of USD 100,000 and the fees paid in the previous 12 months.
      - La responsabilidad total del Proveedor no excederá de 50.000 euros.
rules:
  - {id: benchmarking_ban, term: benchmarking_ban, preferred: false, if_absent: accept}
  - {id: resale_ban, term: resale_ban, preferred: false, if_absent: accept}
  - {id: usage_statistics, term: usage_statistics, preferred: false, if_absent: accept}
  - {id: may_discontinue, term: may_discontinue, preferred: false, if_absent: accept}
  - {id: third_party_rights, term: third_party_rights, preferred: false, if_absent: accept}
  - {id: trials_as_is, term: trials_as_is, preferred: false, if_absent: accept}
  - {id: claim_deadline_months, term: claim_deadline_months, preferred: {at_least: 24 months}, if_absent: accept}
  - {id: price_notice_days, term: price_notice_days, preferred: {at_least: 30 days}, if_absent: accept}
  - {id: informal_resolution_days, term: informal_resolution_days, preferred: {at_most: 30 days}, if_absent: accept}
  - {id: liability_fixed_sum, term: liability_fixed_sum, preferred: {at_least: [USD 50000, EUR 50000, GBP 50000]}, if_absent: accept}
