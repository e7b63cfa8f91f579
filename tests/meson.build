support_lib = static_library('support', 'support/support.c', dependencies: [base_dep, json_dep])
support_dep = declare_dependency(
  link_with: support_lib,
  dependencies: [base_dep, json_dep],
  include_directories: include_directories('.'),
)

test_options = {
  'protocol': 'tap',
  'timeout': 1200,
  'env': {'G_DEBUG': 'fatal-warnings', 'LC_ALL': 'C.UTF-8'},
  'depends': cli_program,
}

test('layers', executable('test-layers', 'test-layers.c', dependencies: support_dep), kwargs: test_options)

subdir('base')
subdir('map')

subdir('rules')

subdir('scenario')

subdir('ledger')

subdir('render')

subdir('exchange')

subdir('strangers')

subdir('games')

subdir('game')

subdir('translations')

subdir('app')

subdir('fuzz')

subdir('compatibility')

subdir('docs')

test(
  'installed-files',
  find_program('install/check-files'),
  args: meson.project_build_root(),
  suite: 'install',
  kwargs: test_options,
)

subdir('bench')
