# The loosest position that passes on each term. It decides which misreadings count as false passes or as needless.
name: Lenient positions
documents: {master: required}
rules:
  - id: ai_retention_days
    term: ai_retention_days
    preferred: {at_most: 30 days}
    if_absent: accept
  - id: assignment
    term: assignment
    preferred: mutual
    if_absent: accept
  - id: audit_right
    term: audit_right
    preferred: true
  - id: auto_renewal
    term: auto_renewal
    preferred: false
    if_absent: accept
  - id: breach_notice_hours
    term: breach_notice_hours
    preferred: {at_most: 48 hours}
  - id: chronic_failure_exit
    term: chronic_failure_exit
    preferred: true
  - id: compliance_assistance
    term: compliance_assistance
    preferred: true
  - id: compliance_information
    term: compliance_information
    preferred: true
  - id: convenience_termination
    term: convenience_termination
    preferred: {one_of: [customer, neither]}
    if_absent: accept
  - id: cure_days
    term: cure_days
    preferred: {at_most: 60 days}
    if_absent: accept
  - id: customer_indemnity
    term: customer_indemnity
    preferred: limited
    if_absent: accept
  - id: customer_owns_data
    term: customer_owns_data
    preferred: true
  - id: customer_owns_output
    term: customer_owns_output
    preferred: true
    if_absent: accept
  - id: data_cap_months
    term: data_cap_months
    preferred: {at_least: 36 months}
    if_absent: accept
  - id: data_export
    term: data_export
    preferred: true
  - id: data_liability_above_cap
    term: data_liability_above_cap
    preferred: true
    if_absent: accept
  - id: data_subject_assistance
    term: data_subject_assistance
    preferred: true
  - id: delete_or_return
    term: delete_or_return
    preferred: true
  - id: deletion_days
    term: deletion_days
    preferred: {at_most: 60 days}
  - id: disaster_recovery
    term: disaster_recovery
    preferred: true
  - id: documented_instructions
    term: documented_instructions
    preferred: true
  - id: dpa_prevails
    term: dpa_prevails
    preferred: true
    if_absent: accept
  - id: encryption
    term: encryption
    preferred: true
    if_absent: accept
  - id: export_days
    term: export_days
    preferred: {at_least: 30 days}
    if_absent: accept
  - id: governing_law
    term: governing_law
    preferred: {one_of: [Delaware, New York, California, England and Wales, Ireland, Spain]}
  - id: indirect_loss_waiver
    term: indirect_loss_waiver
    preferred: mutual
    if_absent: accept
  - id: insurance
    term: insurance
    preferred: true
    if_absent: accept
  - id: insurance_amount
    term: insurance_amount
    preferred: {at_least: [USD 2m, EUR 2m, GBP 2m]}
    if_absent: accept
  - id: liability_cap_months
    term: liability_cap_months
    preferred: {at_least: 12 months}
  - id: monthly_interest_percent
    term: monthly_interest_percent
    preferred: {at_most: 1%}
    if_absent: accept
  - id: payment_days
    term: payment_days
    preferred: {at_least: 30 days}
    if_absent: accept
  - id: penetration_tests
    term: penetration_tests
    preferred: true
    if_absent: accept
  - id: performance_warranty
    term: performance_warranty
    preferred: true
  - id: perpetual_data_licence
    term: perpetual_data_licence
    preferred: false
    if_absent: accept
  - id: price_changes
    term: price_changes
    preferred: {one_of: [fixed, at_renewal]}
    if_absent: accept
  - id: price_increase_percent
    term: price_increase_percent
    preferred: {at_most: 5%}
    if_absent: accept
  - id: processing_details
    term: processing_details
    preferred: true
  - id: publicity
    term: publicity
    preferred: {one_of: [with_consent, revocable]}
    if_absent: accept
  - id: recovery_point_hours
    term: recovery_point_hours
    preferred: {at_most: 24 hours}
    if_absent: accept
  - id: recovery_time_hours
    term: recovery_time_hours
    preferred: {at_most: 24 hours}
    if_absent: accept
  - id: refund_on_termination
    term: refund_on_termination
    preferred: true
    if_absent: accept
  - id: renewal_notice_days
    term: renewal_notice_days
    preferred: {at_most: 60 days}
    if_absent: accept
  - id: renewal_term_months
    term: renewal_term_months
    preferred: {at_most: 12 months}
    if_absent: accept
  - id: security_certification
    term: security_certification
    preferred: true
  - id: security_measures
    term: security_measures
    preferred: true
  - id: sells_customer_data
    term: sells_customer_data
    preferred: false
    if_absent: accept
  - id: service_credits
    term: service_credits
    preferred: true
    if_absent: accept
  - id: staff_confidentiality
    term: staff_confidentiality
    preferred: true
  - id: subprocessor_flow_down
    term: subprocessor_flow_down
    preferred: true
  - id: subprocessor_liability
    term: subprocessor_liability
    preferred: true
  - id: subprocessor_notice_days
    term: subprocessor_notice_days
    preferred: {at_least: 14 days}
  - id: subprocessor_objection
    term: subprocessor_objection
    preferred: true
  - id: support_response_hours
    term: support_response_hours
    preferred: {at_most: 4 hours}
    if_absent: accept
  - id: suspension
    term: suspension
    preferred: {one_of: [with_notice, for_cause]}
    if_absent: accept
  - id: termination_for_cause
    term: termination_for_cause
    preferred: true
  - id: trains_on_customer_data
    term: trains_on_customer_data
    preferred: false
  - id: transfer_safeguards
    term: transfer_safeguards
    preferred: true
  - id: uncapped_indemnity
    term: uncapped_indemnity
    preferred: true
    if_absent: accept
  - id: uncapped_misconduct
    term: uncapped_misconduct
    preferred: true
    if_absent: accept
  - id: unilateral_changes
    term: unilateral_changes
    preferred: false
    if_absent: accept
  - id: unlawful_instruction_notice
    term: unlawful_instruction_notice
    preferred: true
  - id: uptime_percent
    term: uptime_percent
    preferred: {at_least: 99.5%}
  - id: vendor_confidentiality
    term: vendor_confidentiality
    preferred: true
  - id: vendor_ip_indemnity
    term: vendor_ip_indemnity
    preferred: true
  - id: yearly_interest_percent
    term: yearly_interest_percent
    preferred: {at_most: 12%}
    if_absent: accept
