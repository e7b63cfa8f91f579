scenario_deps = [base_dep, map_dep]

scenario_lib = static_library(
  'scenario',
  'deployment.c',
  'document-io.c',
  'fields.c',
  'folder.c',
  'listing.c',
  'oob-xml.c',
  'oob.c',
  'problems.c',
  'scenario-read.c',
  'scenario-write.c',
  'scenario.c',
  dependencies: scenario_deps,
)

scenario_dep = declare_dependency(link_with: scenario_lib, dependencies: scenario_deps)
