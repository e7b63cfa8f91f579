/* All that the map says about one hex or box, with the means to change it by keyboard. */
#include "app/map-editor/editor-private.h"

typedef enum {
  EDIT_SHEET,
  EDIT_PLACE,
  EDIT_BOX,
  EDIT_LINK,
} Subject;

typedef struct {
  HlMapEditor *editor;
  Subject subject;
  guint index;
  HlInk ink; /* for a hexside, whose direction is `index` */
} Control;

static void
connect_control(GtkWidget *widget, const char *signal, GCallback handler, Control control)
{
  Control *kept = g_memdup2(&control, sizeof control);

  g_object_set_data_full(G_OBJECT(widget), "control", kept, g_free);
  g_signal_connect(widget, signal, handler, kept);
}

static void
append(HlMapEditor *self, GtkWidget *widget)
{
  gtk_box_append(GTK_BOX(self->inspector), widget);
}

static void
add_heading(HlMapEditor *self, const char *text)
{
  GtkWidget *label = hl_line_label_new(text, "heading");

  gtk_widget_set_margin_top(label, 10);
  append(self, label);
}

static void
add_fact(HlMapEditor *self, const char *name, const char *value)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *shown = hl_line_label_new(value, NULL);

  g_object_set(shown, "hexpand", TRUE, "xalign", 1.0, "tooltip-text", value, NULL);
  gtk_box_append(GTK_BOX(row), hl_line_label_new(name, "dim-label"));
  gtk_box_append(GTK_BOX(row), shown);
  append(self, row);
}

static void
on_edit(GtkButton *button, const Control *control)
{
  HlMapEditor *self = control->editor;
  HlNode node = self->inspected;

  if (control->subject == EDIT_SHEET)
    hl_map_editor_edit_sheet(self, control->index);
  else if (control->subject == EDIT_PLACE)
    hl_map_editor_edit_place(self, control->index, node);
  else if (control->subject == EDIT_BOX)
    hl_map_editor_edit_box(self, control->index, (HlRect){0});
  else
    hl_map_editor_edit_connection(
        self, control->index,
        (HlConnection){node, HL_NO_NODE, 1, hl_map_get_surface(hl_map_editor_get_map(self), node)});
}

static void
add_button(HlMapEditor *self, const char *icon, const char *text, Subject subject, guint index)
{
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

  gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name(icon));
  gtk_box_append(GTK_BOX(content), hl_line_label_new(text, "body"));
  hl_set_accessible_label(button, text);
  connect_control(button, "clicked", G_CALLBACK(on_edit), (Control){self, subject, index});
  append(self, button);
}

static void
add_attributes(HlMapEditor *self, HlAttributes attributes)
{
  for (HlAttributes pair = attributes; pair != NULL && *pair != NULL; pair += 2)
    add_fact(self, pair[0], pair[1]);
}

static void
add_places_and_links(HlMapEditor *self, const HlMap *map, HlNode node)
{
  add_heading(self, _("Places and Links"));
  for (guint i = 0; i < hl_map_count_places(map); i++) {
    if (hl_map_get_place(map, i)->node != node)
      continue;
    add_button(self, "document-edit-symbolic", hl_map_get_place(map, i)->name, EDIT_PLACE, i);
    add_attributes(self, hl_map_get_place(map, i)->attributes);
  }
  for (guint i = 0; i < hl_map_count_connections(map); i++) {
    const HlConnection *link = hl_map_get_connection(map, i);

    if (link->from != node && link->to != node)
      continue;

    g_autofree char *other = hl_map_describe(map, link->from == node ? link->to : link->from);
    g_autofree char *text = g_strdup_printf(_("%d to %s"), link->cost, other);
    add_button(self, "document-edit-symbolic", text, EDIT_LINK, i);
  }
  add_button(self, "list-add-symbolic", _("Add Place"), EDIT_PLACE, hl_map_count_places(map));
  add_button(self, "list-add-symbolic", _("Add Link"), EDIT_LINK, hl_map_count_connections(map));
}

static void
on_side_toggled(GtkToggleButton *button, const Control *control)
{
  HlMapEditor *self = control->editor;
  g_autoptr(HlMap) map = hl_map_copy(hl_map_editor_get_map(self));

  hl_ink_paint_side(control->ink, map, self->inspected, control->index,
                    !gtk_toggle_button_get_active(button));
  /* Rebuilding the inspector would take the focus from the button. */
  self->inspector_is_editing = TRUE;
  hl_map_document_replace(self->document, map, _("Change Hexside"));
  self->inspector_is_editing = FALSE;
}

static void
add_sides(HlMapEditor *self, const HlMap *map, HlNode hex, HlInk ink)
{
  const char *names[2][HL_DIRECTIONS] = {
      [HL_FLAT_TOP] = {_("N"), _("NE"), _("SE"), _("S"), _("SW"), _("NW")},
      [HL_POINTY_TOP] = {_("NE"), _("E"), _("SE"), _("SW"), _("W"), _("NW")},
  };
  GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  hl_add_css_classes(row, "linked map-sides");
  for (guint side = 0; side < HL_DIRECTIONS; side++) {
    const char *name = names[self->grid.orientation][side];
    g_autofree char *label = g_strdup_printf("%s, %s", hl_ink_get_name(ink, map), name);
    gboolean present = hl_ink_is_on_side(ink, map, hex, side);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", name, "active", present, "sensitive",
                     present || hl_map_neighbour(map, hex, side) != HL_NO_NODE, NULL);

    hl_set_accessible_label(button, label);
    connect_control(button, "toggled", G_CALLBACK(on_side_toggled),
                    (Control){self, .index = side, .ink = ink});
    gtk_box_append(GTK_BOX(row), button);
  }
  append(self, hl_line_label_new(hl_ink_get_name(ink, map), "caption"));
  append(self, row);
}

static void
describe_hex(HlMapEditor *self, const HlMap *map, HlNode hex)
{
  const char *surfaces[] = {_("Impassable"), _("Land"), _("Water"), _("Land and water")};
  g_autoptr(GArray) inks = hl_ink_list_page(map, HL_PAGE_HEXSIDES);
  int sheet = hl_map_sheet_of(map, hl_map_get_cell(map, hex));

  add_fact(self, _("Terrain"),
           hl_ink_get_name((HlInk){HL_INK_TERRAIN, hl_map_get_hex_terrain(map, hex)}, map));
  add_fact(self, _("Surface"), surfaces[hl_map_get_surface(map, hex)]);
  for (guint layer = 0; layer < hl_map_count_layers(map); layer++)
    if (hl_map_get_hex_region(map, layer, hex) != HL_NO_REGION)
      add_fact(self, hl_map_get_layer(map, layer)->name,
               hl_map_get_region(map, layer, hl_map_get_hex_region(map, layer, hex))->name);
  if (sheet >= 0)
    add_button(self, "document-edit-symbolic", _("Sheet and Numbering"), EDIT_SHEET, sheet);
  add_places_and_links(self, map, hex);
  add_heading(self, _("Hexsides"));
  for (guint i = 0; i < inks->len; i++)
    add_sides(self, map, hex, g_array_index(inks, HlInk, i));
}

static void
describe_map(HlMapEditor *self, const HlMap *map)
{
  const HlMapAbout *about = hl_map_get_about(map);
  g_autofree char *size = g_strdup_printf("%d × %d", self->grid.columns, self->grid.rows);
  g_autofree char *places = g_strdup_printf("%u", hl_map_count_places(map));
  const char *paragraphs[] = {about->note, about->credit,
                              _("Click a hex or a box to see what is there.")};

  add_fact(self, _("Columns and rows"), size);
  add_fact(self, _("Places"), places);
  for (gsize i = 0; i < G_N_ELEMENTS(paragraphs); i++) {
    if (paragraphs[i] == NULL)
      continue;

    GtkWidget *label = hl_label_new(paragraphs[i], "caption");
    g_object_set(label, "max-width-chars", 20, "margin-top", 8, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                 NULL);
    append(self, label);
  }
}

void
hl_map_editor_refresh_inspector(HlMapEditor *self)
{
  const HlMap *map = hl_map_editor_get_map(self);
  HlNode node = self->inspected;
  const HlBox *box = hl_map_box_of(map, node);
  gboolean exists = box != NULL || hl_map_is_hex(map, node);
  g_autofree char *title =
      exists ? hl_map_describe(map, node) : g_strdup(hl_map_get_about(map)->name);

  if (self->inspector_is_editing)
    return;
  hl_remove_children(self->inspector);
  append(self, hl_line_label_new(title, "title-4"));
  if (box != NULL) {
    add_attributes(self, box->attributes);
    add_button(self, "document-edit-symbolic", _("Edit Box"), EDIT_BOX,
               node - hl_map_count_cells(map));
    add_places_and_links(self, map, node);
  } else if (exists) {
    describe_hex(self, map, node);
  } else {
    describe_map(self, map);
  }
}
