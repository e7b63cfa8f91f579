# Pinning the versions keeps newer toolkits from warning about what common/compat.c wraps.
adwaita_dep = declare_dependency(
  dependencies: dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)

app_deps = [
  adwaita_dep,
  base_dep,
  exchange_dep,
  game_dep,
  render_dep,
]

app_sources = files(
  'application.c',
  'common/background.c',
  'common/compat.c',
  'common/matching.c',
  'common/settings.c',
  'common/suggestions.c',
  'common/table-cells.c',
  'common/table-input.c',
  'common/table-rows.c',
  'common/table.c',
  'common/widgets.c',
  'common/window.c',
  'launchers.c',
  'ruling/attempt.c',
  'ruling/form-rows.c',
  'ruling/form.c',
  'ruling/names.c',
  'ruling/need-prompt.c',
  'ruling/odds-bars.c',
  'ruling/odds-view.c',
  'ruling/result-view.c',
  'ruling/ruling-panel-show.c',
  'ruling/ruling-panel.c',
  'ruling/value-entry.c',
  'welcome/draft-list.c',
  'welcome/welcome-window.c',
)

# The referee's desk and charts

# The map canvas and editor
app_sources += files(
  'canvas/canvas-input.c',
  'canvas/canvas-scan.c',
  'canvas/map-canvas.c',
  'canvas/map-pane.c',
  'canvas/tile-cache.c',
  'editing/document.c',
  'editing/draft.c',
  'editing/editor-window.c',
  'editing/history.c',
  'editing/problem-list.c',
  'map-editor/clipboard.c',
  'map-editor/edit-dialog.c',
  'map-editor/export-dialog.c',
  'map-editor/field-grid.c',
  'map-editor/import-dialog.c',
  'map-editor/ink.c',
  'map-editor/inspector.c',
  'map-editor/item-dialogs.c',
  'map-editor/map-document.c',
  'map-editor/map-editor.c',
  'map-editor/palette-dialogs.c',
  'map-editor/palette.c',
  'map-editor/preview-dialog.c',
  'map-editor/proposals.c',
  'map-editor/recipe-fields.c',
  'map-editor/scan-dialog.c',
  'map-editor/sheet-dialogs.c',
  'map-editor/start-window.c',
  'map-editor/swatch.c',
  'map-editor/tool-table.c',
  'map-editor/tools.c',
  'map-editor/trace-panel.c',
)

# The editors of forces and scenarios
app_sources += files(
  'design/bound-text.c',
  'design/controls.c',
  'design/file-watch.c',
  'design/kit-dialog.c',
  'design/reference-chooser.c',
  'forces-editor/forces-document.c',
  'forces-editor/forces-editor-edit.c',
  'forces-editor/forces-editor-exchange.c',
  'forces-editor/forces-editor.c',
  'forces-editor/formation-tree.c',
  'forces-editor/unit-table.c',
  'import-preview/column-grid.c',
  'import-preview/import-window.c',
  'ruleset-editor/new-ruleset-window.c',
  'ruleset-editor/ruleset-window.c',
  'scenario-editor/balance-panel.c',
  'scenario-editor/cells.c',
  'scenario-editor/item-panel.c',
  'scenario-editor/orders-panel.c',
  'scenario-editor/overview-panel.c',
  'scenario-editor/panel.c',
  'scenario-editor/rows-panel.c',
  'scenario-editor/scenario-document.c',
  'scenario-editor/setup-panel.c',
  'scenario-editor/track-panel.c',
)

app_lib = static_library(
  'app',
  app_sources,
  app_resources,
  dependencies: app_deps,
  include_directories: app_resource_includes,
)

app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps, sources: settings_schema)
