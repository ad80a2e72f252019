rules:
- expr: in_range(payroll/staff, min = 6, max = 120)
  name: wage
  label: Pay per head
  description: ''
  created: 2027-01-04 22:43:20
  origin: make.R
  meta:
    language: validate 1.1.6
    severity: error
- expr: sales == goods_for_the_home_market + goods_for_export + services_for_the_home_market
    + services_for_export + other
  name: total
  label: ''
  description: ''
  created: 2027-01-04 22:43:20
  origin: make.R
  meta:
    language: validate 1.1.6
    severity: error
- expr: if (region %in% c("North", "South") & staff > 0L) payroll > 0 else payroll
    == 0
  name: V3
  label: ''
  description: ''
  created: 2027-01-04 22:43:20
  origin: make.R
  meta:
    language: validate 1.1.6
    severity: error
- expr: '!is.na(staff)'
  name: known
  label: ''
  description: ''
  created: 2027-01-04 22:43:20
  origin: make.R
  meta:
    language: validate 1.1.6
    severity: error
- expr: abs(sales - 2 * payroll) <= 500
  name: V5
  label: ''
  description: ''
  created: 2027-01-04 22:43:20
  origin: make.R
  meta:
    language: validate 1.1.6
    severity: error

