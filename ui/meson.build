app_resources = gnome.compile_resources(
  'app-resources',
  'app.gresource.xml',
  c_name: 'hl_app',
  extra_args: ['--manual-register'],
)
app_resource_includes = include_directories('.')

install_data(
  'icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
