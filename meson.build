project(
  'hexledger',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.hexledger.Hexledger'
pkgdatadir = get_option('prefix') / get_option('datadir') / 'hexledger'
libexecdir = get_option('prefix') / get_option('libexecdir')

config = configuration_data()
config.set_quoted('HL_APP_ID', app_id)
config.set_quoted('HL_RESOURCES', '/' + app_id.replace('.', '/'))
config.set_quoted('HL_VERSION', meson.project_version())
config.set_quoted('HL_RELEASE_DATE', '2026-12-25')
config.set_quoted('HL_PKGDATADIR', pkgdatadir)
config.set_quoted('HL_LIBEXECDIR', libexecdir)
config.set_quoted('HL_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

# Tells a program run from the build folder where the bundled games are.
configure_file(
  input: 'data/uninstalled.ini.in',
  output: 'uninstalled.ini',
  configuration: {
    'data': meson.project_source_root() / 'data',
    'locale': meson.project_build_root() / 'po',
    'programs': meson.project_build_root(),
  },
)

add_project_arguments(
  '-DGETTEXT_PACKAGE="hexledger"',
  '-DG_LOG_DOMAIN="hexledger"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

project_includes = include_directories('.', 'src')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
libxml_dep = dependency('libxml-2.0', include_type: 'system')
math_dep = cc.find_library('m')

subdir('po')
subdir('data')
subdir('schemas')
subdir('ui')
subdir('src')

full_cli_program = executable(
  'hexledger-cli-full',
  'src/cli/main-full.c',
  dependencies: cli_dep,
  install: true,
  install_dir: libexecdir,
)
cli_program = executable(
  'hexledger-cli',
  'src/cli/main.c',
  dependencies: cli_dep,
  link_depends: [full_cli_program, catalogues],
  install: true,
)
window_program = executable('hexledger', 'src/app/main.c', dependencies: app_dep, install: true)

subdir('tests')
