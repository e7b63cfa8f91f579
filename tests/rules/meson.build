fixture_deps = [support_dep, rules_dep]
fixture_lib = static_library('rules-fixture', 'fixture.c', dependencies: fixture_deps)

foreach name : ['bundled', 'commands', 'formulas', 'loading', 'rulings']
  program = executable('test-' + name, 'test-' + name + '.c', link_with: fixture_lib, dependencies: fixture_deps)
  test(name, program, suite: 'rules', kwargs: test_options)
endforeach
