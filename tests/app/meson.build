harness_deps = [app_dep, support_dep, dependency('gtk4-x11', include_type: 'system')]
harness_dep = declare_dependency(
  link_with: static_library('harness', 'accessibility.c', 'editor-driver.c', 'game-driver.c', 'harness.c', 'map-driver.c', 'map-editor-driver.c', 'table-driver.c', dependencies: harness_deps),
  dependencies: harness_deps,
  include_directories: include_directories('.'),
)

app_tests = [
  'accessibility',
  'campaign',
  'errands',
  'game-files',
  'history',
  'keyboard',
  'logs',
  'plain-text',
  'ruling',
  'scenarios',
  'shell',
  'table',
]

# The referee's desk and charts
app_tests += 'desk'

# The map canvas and editor
app_tests += ['canvas', 'map-files', 'map-sources', 'map-tools', 'map-trace']

# The editors of forces and scenarios
app_tests += ['designer', 'editor-work', 'forces-editor', 'scenario-editor']

# GTK keeps much until the process ends, so only the core is checked for leaks.
app_test_options = test_options + {'env': test_options['env'] + {'ASAN_OPTIONS': 'detect_leaks=0'}}

# They share one display and its keyboard focus, so they take turns.
foreach name : app_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: harness_dep)
  test(name, program, suite: 'app', is_parallel: false, kwargs: app_test_options)
endforeach

test(
  'screen-reader',
  executable('test-screen-reader', 'test-screen-reader.c', dependencies: support_dep),
  suite: 'app',
  is_parallel: false,
  kwargs: app_test_options + {'depends': [cli_program, window_program]},
)

executable('screenshots', 'screenshots.c', dependencies: harness_dep)
