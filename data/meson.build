install_subdir('games', install_dir: pkgdatadir)
install_data('nations.ini', install_dir: pkgdatadir)
install_subdir('../schemas', install_dir: pkgdatadir, exclude_files: ['meson.build', 'schemas.gresource.xml'])

settings_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')

foreach part : [
  ['desktop', 'desktop', 'applications'],
  ['metainfo.xml', 'xml', 'metainfo'],
  ['mime.xml', 'xml', 'mime/packages'],
]
  name = app_id + '.' + part[0]
  i18n.merge_file(
    input: name + '.in',
    output: name,
    type: part[1],
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / part[2],
  )
endforeach

install_man('hexledger.6')
install_data(
  'completion.bash',
  rename: 'hexledger-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
gnome.post_install(glib_compile_schemas: true, update_desktop_database: true, update_mime_database: true)
