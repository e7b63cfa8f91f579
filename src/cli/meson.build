cli_deps = [
  base_dep,
  exchange_dep,
  json_dep,
  render_dep,
]

cli_lib = static_library(
  'cli',
  'cmd-cases.c',
  'cmd-chart.c',
  'cmd-check.c',
  'cmd-distance.c',
  'cmd-export.c',
  'cmd-import.c',
  'cmd-info.c',
  'cmd-list.c',
  'cmd-locate.c',
  'cmd-odds.c',
  'cmd-procedures.c',
  'cmd-resolve.c',
  'commands.c',
  'document-map.c',
  'document-oob.c',
  'document-recipe.c',
  'document-ruleset.c',
  'document-scenario.c',
  'document.c',
  'import-map.c',
  'import-oob.c',
  'import-sheets.c',
  'invocation.c',
  'output.c',
  'program.c',
  'question.c',
  'ruling-io.c',
  'scenario-io.c',
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)

custom_target(
  output: 'hexledger-cli.6',
  command: executable('write-man-page', 'man-page.c', dependencies: cli_dep),
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man6',
)
