ledger_deps = [base_dep, dependency('sqlite3', version: '>= 3.37', include_type: 'system')]

ledger_lib = static_library(
  'ledger',
  'backup.c',
  'copy.c',
  'database.c',
  'entry.c',
  'ledger.c',
  'read.c',
  'schema.c',
  'verify.c',
  dependencies: ledger_deps,
)

ledger_dep = declare_dependency(link_with: ledger_lib, dependencies: ledger_deps)
