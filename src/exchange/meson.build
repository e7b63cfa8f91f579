exchange_deps = [
  scenario_dep,
  dependency('libarchive', include_type: 'system'),
  dependency('xlsxwriter', include_type: 'system'),
]

exchange_lib = static_library(
  'exchange',
  'cell-dates.c',
  'cell-numbers.c',
  'chart-table.c',
  'data-table.c',
  'delimited.c',
  'ods.c',
  'oob-export.c',
  'oob-import.c',
  'oob-rows-link.c',
  'oob-rows-ruleset.c',
  'oob-rows.c',
  'oob-targets.c',
  'records-memory.c',
  'records-values.c',
  'records.c',
  'table-export.c',
  'workbook.c',
  'xlsx.c',
  'xml-stream.c',
  'zip.c',
  dependencies: exchange_deps,
)

exchange_dep = declare_dependency(link_with: exchange_lib, dependencies: exchange_deps)
