foreach name : ['checks', 'documents', 'editing']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, scenario_dep])
  test(name, program, suite: 'scenario', kwargs: test_options)
endforeach
