foreach name : ['bundled-maps', 'edit', 'grid', 'infer', 'map-file', 'route']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, map_dep])
  test(name, program, suite: 'map', kwargs: test_options)
endforeach
