foreach name : ['kit', 'map-export', 'map-painter']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, render_dep])
  test(name, program, suite: 'render', kwargs: test_options)
endforeach
