cli_deps = [
  base_dep,
  exchange_dep,
  json_dep,
  render_dep,
]

cli_lib = static_library(
  'cli',
  'cmd-check.c',
  'cmd-distance.c',
  'cmd-export.c',
  'cmd-info.c',
  'cmd-locate.c',
  'commands.c',
  'document-map.c',
  'document.c',
  'invocation.c',
  'output.c',
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
