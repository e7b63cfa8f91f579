scenario_deps = [base_dep, map_dep, rules_dep]

scenario_lib = static_library(
  'scenario',
  'areas-paint.c',
  'areas.c',
  'balance.c',
  'check-forces.c',
  'check-orders.c',
  'check.c',
  'checker.c',
  'deployment.c',
  'document-io.c',
  'fields.c',
  'folder.c',
  'listing.c',
  'new-ruleset.c',
  'oob-xml.c',
  'oob.c',
  'orders.c',
  'problems.c',
  'reference.c',
  'scenario-read.c',
  'scenario-translate.c',
  'scenario-write.c',
  'scenario.c',
  'setup.c',
  'unit-types.c',
  dependencies: scenario_deps,
)

scenario_dep = declare_dependency(link_with: scenario_lib, dependencies: scenario_deps)
