foreach name : ['kept-files', 'promises']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, cli_dep])
  test(name, program, suite: 'compatibility', kwargs: test_options)
endforeach
