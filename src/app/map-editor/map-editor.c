#include "app/common/background.h"
#include "app/map-editor/editor-private.h"
#include "app/map-editor/scan-dialog.h"

#define TOOLS_WIDTH 224
#define SIDE_WIDTH 264

G_DEFINE_FINAL_TYPE(HlMapEditor, hl_map_editor, HL_TYPE_EDITOR_WINDOW)

GtkWindow *
hl_map_editor_recover(GtkApplication *application, const char *draft_id, GError **error)
{
  g_autoptr(HlDocument) document = g_object_new(HL_TYPE_MAP_DOCUMENT, NULL);

  return hl_document_recover(document, draft_id, error)
             ? hl_editor_window_new(HL_TYPE_MAP_EDITOR, application, document)
             : NULL;
}

const HlMap *
hl_map_editor_get_map(HlMapEditor *self)
{
  return hl_map_document_get_map(self->document);
}

static void
show_selection(HlMapEditor *self)
{
  const HlMap *map = hl_map_editor_get_map(self);
  HlOverlay *overlay = hl_overlay_new();
  HlBlock block = self->selection;

  for (int i = 0; i < block.columns * block.rows; i++)
    hl_overlay_select(overlay, hl_map_node_of(map, (HlCell){block.column + i % block.columns,
                                                            block.row + i / block.columns}));
  if (block.columns == 0)
    hl_overlay_select(overlay, self->inspected);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_SELECTION, overlay);
}

void
hl_map_editor_select(HlMapEditor *self, HlBlock block)
{
  self->selection = hl_block_intersect(block, (HlBlock){0, 0, self->grid.columns, self->grid.rows});
  show_selection(self);
}

void
hl_map_editor_inspect(HlMapEditor *self, HlNode node)
{
  const HlMap *map = hl_map_editor_get_map(self);

  self->inspected = node;
  if (self->selection.columns * self->selection.rows != 1 ||
      node != hl_map_node_of(map, (HlCell){self->selection.column, self->selection.row}))
    self->selection = (HlBlock){0};
  show_selection(self);
  hl_map_editor_refresh_inspector(self);
}

/* A change of size gives every node another meaning. */
static void
forget_nodes(HlMapEditor *self)
{
  self->inspected = HL_NO_NODE;
  self->selection = (HlBlock){0};
  g_hash_table_remove_all(self->named_hexes);
  g_hash_table_remove_all(self->doubts);
  hl_map_editor_trace_to(self, HL_NO_NODE);
  for (guint slot = 0; slot < HL_OVERLAY_SLOTS; slot++)
    hl_map_canvas_set_overlay(self->canvas, slot, NULL);
  hl_map_canvas_fit(self->canvas);
}

static void
on_document_changed(HlMapEditor *self)
{
  const HlMap *map = hl_map_editor_get_map(self);
  gboolean resized = memcmp(&self->grid, hl_map_get_grid(map), sizeof self->grid) != 0;

  hl_document_suggest_title(HL_DOCUMENT(self->document), hl_map_get_about(map)->name);
  hl_map_editor_drop_stroke(self);
  self->grid = *hl_map_get_grid(map);
  hl_map_canvas_set_map(self->canvas, map);
  if (hl_map_get_scan(map) != NULL) {
    g_autofree char *folder = hl_document_get_folder(HL_DOCUMENT(self->document), NULL);

    hl_map_canvas_set_folder(self->canvas, folder);
  }
  if (resized)
    forget_nodes(self);
  hl_map_editor_refresh_palette(self);
  hl_map_editor_refresh_inspector(self);
  hl_map_editor_show_doubts(self);
  hl_map_editor_refresh_trace(self);
}

static void
add_sheet(HlMapEditor *self)
{
  hl_map_editor_edit_sheet(self, hl_map_count_sheets(hl_map_editor_get_map(self)));
}

static void
edit_sheet(HlMapEditor *self)
{
  const HlMap *map = hl_map_editor_get_map(self);
  int sheet = hl_map_is_hex(map, self->inspected)
                  ? hl_map_sheet_of(map, hl_map_get_cell(map, self->inspected))
                  : 0;

  hl_map_editor_edit_sheet(self, MAX(sheet, 0));
}

static void
add_layer(HlMapEditor *self)
{
  hl_map_editor_edit_layer(self, hl_map_count_layers(hl_map_editor_get_map(self)));
}

static gboolean
take_scan(HlMap *map, GBytes *image, GtkWidget *parent, GError **error)
{
  HlMapDocument *document = HL_MAP_EDITOR(parent)->document;

  return hl_map_document_store_image(document, map, image, error) &&
         hl_map_document_try_replace(document, map, _("Add Scan"), error);
}

static void
add_scan(HlMapEditor *self)
{
  HlDocument *document = HL_DOCUMENT(self->document);

  if (hl_document_get_path(document) != NULL && !hl_document_can_save_in_place(document))
    hl_toast_with_button(GTK_WIDGET(self), _("First save your own copy of this bundled map"),
                         _("Save As"), "win.save-as");
  else
    hl_scan_dialog_choose(GTK_WIDGET(self), hl_map_editor_get_map(self), take_scan);
}

static void
remove_scan(HlMapEditor *self)
{
  g_autoptr(HlMap) map = hl_map_copy(hl_map_editor_get_map(self));

  if (hl_map_get_scan(map) == NULL)
    return;
  hl_map_set_scan(map, NULL);
  hl_map_document_replace(self->document, map, _("Remove Scan"));
}

static void
deselect(HlMapEditor *self)
{
  hl_map_editor_use_tool(self, self->tool->id);
  hl_map_editor_inspect(self, HL_NO_NODE);
}

static const struct {
  const char *name;
  void (*run)(HlMapEditor *self);
  const char *keys;
  const char *label; /* in the Map menu */
  gboolean begins_section;
} commands[] = {
    {"cut", hl_map_editor_cut, "<Control>x", N_("Cu_t"), TRUE},
    {"copy", hl_map_editor_copy, "<Control>c", N_("_Copy")},
    {"paste", hl_map_editor_paste, "<Control>v", N_("_Paste")},
    {"clear", hl_map_editor_clear_selection, "Delete", N_("C_lear")},
    {"select-all", hl_map_editor_select_all, "<Control>a", N_("Select _All")},
    {"about-map", hl_map_editor_edit_about, NULL, N_("_Name and Notes…"), TRUE},
    {"resize", hl_map_editor_resize, NULL, N_("_Resize…")},
    {"edit-sheet", edit_sheet, NULL, N_("_Sheet and Numbering…")},
    {"add-sheet", add_sheet, NULL, N_("Add S_heet…")},
    {"add-layer", add_layer, NULL, N_("Add Re_gion Layer…")},
    {"add-scan", add_scan, NULL, N_("Lay a Scan _Underneath…"), TRUE},
    {"propose-terrain", hl_map_editor_propose_terrain, NULL, N_("Propose Terrain _from the Scan")},
    {"remove-scan", remove_scan, NULL, N_("Re_move the Scan")},
    {"export", hl_map_editor_export, "<Control>e", N_("_Export as PDF, PNG or SVG…"), TRUE},
    {"deselect", deselect, "Escape"},
};

static GtkWidget *
build_commands(HlMapEditor *self)
{
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) section = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
    g_autofree char *name = g_strconcat("win.", commands[i].name, NULL);

    g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].run), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    if (commands[i].keys != NULL)
      hl_window_add_shortcut(HL_WINDOW(self), commands[i].keys, name);
    if (commands[i].begins_section) {
      g_clear_object(&section);
      section = g_menu_new();
      g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    if (commands[i].label != NULL)
      g_menu_append(section, _(commands[i].label), name);
  }
  return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("_Map"), "use-underline", TRUE, "menu-model",
                      menu, "has-frame", FALSE, NULL);
}

static GtkWidget *
column_new(int width, GtkWidget *top, GtkWidget *rest)
{
  GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   8, "width-request", width, "hexpand", FALSE, NULL);

  gtk_widget_add_css_class(column, "map-column");
  gtk_widget_set_vexpand(rest, TRUE);
  gtk_box_append(GTK_BOX(column), top);
  gtk_box_append(GTK_BOX(column), rest);
  return column;
}

static void
on_side_page_changed(HlMapEditor *self)
{
  gboolean tracing = g_strcmp0(gtk_stack_get_visible_child_name(self->side_pages), "trace") == 0;

  if (self->trace != NULL && tracing != hl_map_editor_is_using(self, "trace"))
    hl_map_editor_use_tool(self, tracing ? "trace" : "pan");
}

static GtkWidget *
build_side(HlMapEditor *self)
{
  self->inspector = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  self->side_pages = GTK_STACK(gtk_stack_new());
  gtk_stack_add_titled(self->side_pages, hl_scrolled_new(self->inspector, 0), "hex",
                       _("Inspector"));
  gtk_stack_add_titled(self->side_pages, hl_scrolled_new(hl_map_editor_build_trace_panel(self), 0),
                       "trace", _("Trace Preview"));
  g_signal_connect_swapped(self->side_pages, "notify::visible-child-name",
                           G_CALLBACK(on_side_page_changed), self);
  return column_new(SIDE_WIDTH,
                    g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->side_pages, NULL),
                    GTK_WIDGET(self->side_pages));
}

static GtkWidget *
build_body(HlMapEditor *self)
{
  GtkWidget *body = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *pane = hl_map_pane_new();

  self->canvas = hl_map_pane_get_canvas(HL_MAP_PANE(pane));
  hl_map_canvas_set_style(self->canvas, &HL_MAP_STYLE_DEFAULT);
  gtk_box_append(GTK_BOX(body), column_new(TOOLS_WIDTH, hl_map_editor_build_tools(self),
                                           hl_map_editor_build_palette(self)));
  gtk_box_append(GTK_BOX(body), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  gtk_box_append(GTK_BOX(body), pane);
  gtk_box_append(GTK_BOX(body), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  gtk_box_append(GTK_BOX(body), build_side(self));
  gtk_widget_set_size_request(pane, 360, -1);
  return body;
}

static void
hl_map_editor_constructed(GObject *object)
{
  HlMapEditor *self = HL_MAP_EDITOR(object);

  G_OBJECT_CLASS(hl_map_editor_parent_class)->constructed(object);
  self->document = HL_MAP_DOCUMENT(hl_editor_window_get_document(HL_EDITOR_WINDOW(self)));
  hl_editor_window_set_body(HL_EDITOR_WINDOW(self), build_body(self));
  adw_header_bar_pack_start(hl_window_get_header(HL_WINDOW(self)), build_commands(self));
  g_menu_prepend(hl_window_get_menu(HL_WINDOW(self)), _("_New Map…"), "app.tool::maps");
  g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
  on_document_changed(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));
}

static void
hl_map_editor_dispose(GObject *object)
{
  HlMapEditor *self = HL_MAP_EDITOR(object);

  hl_work_cancel(&self->pasting);
  hl_map_editor_drop_stroke(self);
  g_clear_pointer(&self->palette, hl_palette_free);
  g_clear_pointer(&self->trace, hl_trace_panel_free);
  g_clear_pointer(&self->named_hexes, g_hash_table_unref);
  g_clear_pointer(&self->doubts, g_hash_table_unref);
  G_OBJECT_CLASS(hl_map_editor_parent_class)->dispose(object);
}

static void
hl_map_editor_class_init(HlMapEditorClass *class)
{
  G_OBJECT_CLASS(class)->constructed = hl_map_editor_constructed;
  G_OBJECT_CLASS(class)->dispose = hl_map_editor_dispose;
  hl_map_editor_class_add_problems(HL_EDITOR_WINDOW_CLASS(class));
}

static void
hl_map_editor_init(HlMapEditor *self)
{
  self->inspected = HL_NO_NODE;
  self->named_hexes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->doubts = g_hash_table_new(NULL, NULL);
}
