# `./dev bench NAME` runs the benchmark called NAME. Each prints its figures.
benchmark('canvas', executable('bench-canvas', 'bench-canvas.c', dependencies: app_dep), timeout: 600)

benchmark('game', executable('bench-game', 'bench-game.c', 'mixed-map.c', dependencies: game_dep), timeout: 600)

benchmark('map-load', executable('bench-map-load', 'bench-map-load.c', 'mixed-map.c', dependencies: map_dep))

if get_option('boost-benchmark')
  add_languages('cpp', native: false)
  trace_bench = executable(
    'bench-trace',
    'bench-trace.c',
    'boost-graph.cpp',
    'mixed-map.c',
    cpp_args: '-DNDEBUG',
    dependencies: map_dep,
  )
  benchmark('trace', trace_bench, timeout: 120)
endif

foreach name : ['forces', 'stalls', 'window']
  program = executable('bench-' + name, 'bench-' + name + '.c', 'frames.c', dependencies: app_dep)
  benchmark(name, program, timeout: 600)
endforeach

benchmark('limits', executable('bench-limits', 'bench-limits.c', dependencies: excess_dep), args: cli_program, timeout: 600)

benchmark(
  'rulings',
  executable('bench-rulings', 'bench-rulings.c', dependencies: rules_dep),
  depends: cli_program,
  timeout: 300,
)
