render_deps = [
  base_dep,
  map_dep,
  dependency('pangocairo', include_type: 'system'),
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
]

render_lib = static_library(
  'render',
  'pen.c',
  'picture.c',
  'tiling.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
