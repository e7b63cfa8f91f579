cli_deps = [
  base_dep,
  json_dep,
]

cli_lib = static_library(
  'cli',
  'commands.c',
  'invocation.c',
  'output.c',
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
