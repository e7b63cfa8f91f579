render_deps = [
  base_dep,
  map_dep,
  scenario_dep,
  dependency('pangocairo', include_type: 'system'),
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
]

render_lib = static_library(
  'render',
  'booklet.c',
  'counter-symbols.c',
  'counter.c',
  'kit-counters.c',
  'kit-forces.c',
  'kit-logs.c',
  'kit-setup.c',
  'kit.c',
  'lettering.c',
  'map-export.c',
  'map-painter.c',
  'overlay-paint.c',
  'overlay.c',
  'paint-boxes.c',
  'paint-features.c',
  'paint-lines.c',
  'paint-patterns.c',
  'paint-terrain.c',
  'pen.c',
  'picture.c',
  'scan-image.c',
  'tiling.c',
  'view.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
