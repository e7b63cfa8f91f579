base_deps = [gio_dep, libxml_dep, math_dep]

base_lib = static_library(
  'base',
  'bundle.c',
  'catalog.c',
  'decode.c',
  'errors.c',
  'file.c',
  'text.c',
  'xml-feed.c',
  'xml-writer.c',
  'xml.c',
  schema_resources,
  dependencies: base_deps,
  include_directories: project_includes,
)

base_dep = declare_dependency(
  link_with: base_lib,
  dependencies: base_deps,
  include_directories: project_includes,
)
