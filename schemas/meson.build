schema_resources = gnome.compile_resources(
  'schema-resources',
  'schemas.gresource.xml',
  c_name: 'hl_schemas',
  extra_args: ['--manual-register'],
)

install_subdir(
  '.',
  install_dir: pkgdatadir / 'schemas',
  exclude_files: ['meson.build', 'schemas.gresource.xml'],
)
