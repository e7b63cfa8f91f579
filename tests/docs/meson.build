foreach name : ['coverage-tables', 'manual']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, rules_dep])
  test(name, program, suite: 'docs', kwargs: test_options)
endforeach
