foreach name : ['files', 'text', 'xml']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'base', kwargs: test_options)
endforeach
