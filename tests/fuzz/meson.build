# `./dev fuzz` builds these for libFuzzer. In any other build each replays inputs/NAME as a test.
# Targets that share a source differ in their inputs, which decide the reader that is reached.
fuzz_targets = {
  'csv': 'spreadsheet',
  'formula': 'formula',
  'hex-label': 'hex-label',
  'map': 'map',
  'package': 'package',
  'recipe': 'map-import',
  'tiled': 'map-import',
  'typed-value': 'typed-value',
  'vassal': 'map-import',
  'workbook': 'spreadsheet',
}

foreach name, source : fuzz_targets
  sources = ['fuzz-' + source + '.c', 'parts.c']
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, sources, dependencies: exchange_dep, link_args: '-fsanitize=fuzzer')
  else
    program = executable(
      'fuzz-' + name,
      sources,
      'replay.c',
      c_args: '-DFUZZ_TARGET="@0@"'.format(name),
      dependencies: [exchange_dep, support_dep],
    )
    test('fuzz-' + name, program, suite: 'fuzz', kwargs: test_options)
  endif
endforeach
