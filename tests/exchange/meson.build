foreach name : ['recipe', 'tiled', 'vassal-map', 'oob-import', 'oob-matching', 'package', 'records', 'table-import', 'workbook']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, exchange_dep])
  test(name, program, suite: 'exchange', kwargs: test_options)
endforeach
