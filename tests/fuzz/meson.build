# `./dev fuzz` builds these for libFuzzer. In any other build each replays inputs/NAME as a test.
fuzz_targets = [
  'formula',
  'hex-label',
  'map',
  'map-import',
  'spreadsheet',
  'typed-value',
]

foreach name : fuzz_targets
  source = 'fuzz-' + name + '.c'
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, source, dependencies: exchange_dep, link_args: '-fsanitize=fuzzer')
  else
    program = executable(
      'fuzz-' + name,
      source,
      'replay.c',
      c_args: '-DFUZZ_TARGET="@0@"'.format(name),
      dependencies: [exchange_dep, support_dep],
    )
    test('fuzz-' + name, program, suite: 'fuzz', kwargs: test_options)
  endif
endforeach
