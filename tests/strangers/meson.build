excess_dep = declare_dependency(
  link_with: static_library('excess', 'excess.c', 'excess-write.c', dependencies: [support_dep, exchange_dep]),
  dependencies: [support_dep, exchange_dep],
)

foreach name : ['confinement', 'limits', 'text']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: excess_dep)
  test(name, program, suite: 'strangers', kwargs: test_options)
endforeach
