/* The list of what can be painted. */
#include "app/map-editor/editor-private.h"

struct HlPalette {
  HlFieldGrid *pages;
  GtkListBox *list;
  GtkWidget *edit_button;
  GtkWidget *layer_button;
  GArray *inks;
  HlMap *shown; /* the map that the list was made from */
  gboolean filling;
};

void
hl_palette_free(HlPalette *self)
{
  g_clear_pointer(&self->inks, g_array_unref);
  g_clear_pointer(&self->shown, hl_map_unref);
  g_free(self);
}

static GtkWidget *
row_new(HlInk ink, const HlMap *map)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_box_append(GTK_BOX(row), hl_swatch_new(ink, map));
  gtk_box_append(GTK_BOX(row), hl_line_label_new(hl_ink_get_name(ink, map), NULL));
  return row;
}

static void
list_pages(HlMapEditor *self, const HlMap *map, guint page)
{
  g_autofree const char **names =
      g_new0(const char *, HL_PAGE_FIRST_LAYER + hl_map_count_layers(map) + 1);

  names[HL_PAGE_TERRAIN] = _("Terrain");
  names[HL_PAGE_HEXSIDES] = _("Rivers and roads");
  for (guint i = 0; i < hl_map_count_layers(map); i++)
    names[HL_PAGE_FIRST_LAYER + i] = hl_map_get_layer(map, i)->name;
  hl_field_grid_set_choices(self->palette->pages, "page", names, page);
}

/* What is being painted must be in sight. */
static void
show_ink_on_map(HlMapEditor *self)
{
  HlMapStyle style = *hl_map_canvas_get_style(self->canvas);

  style.tinted_layer = self->ink.kind == HL_INK_REGION ? (int)self->ink.layer : -1;
  style.shown &= ~HL_SHOW_BARRIERS;
  style.shown |= hl_ink_is_for_hexes(self->ink)
                     ? HL_SHOW_TERRAIN
                     : HL_SHOW_HEXSIDES | HL_SHOW_LINKS | HL_SHOW_BARRIERS;
  hl_map_canvas_set_style(self->canvas, &style);
}

/* Selects the editor's ink or, if the page no longer has it, the first. */
static void
select_ink(HlMapEditor *self)
{
  HlPalette *palette = self->palette;
  guint position = palette->inks->len - 1;

  while (position > 0 && !hl_ink_equal(g_array_index(palette->inks, HlInk, position), self->ink))
    position--;
  self->ink = g_array_index(palette->inks, HlInk, position);
  palette->filling = TRUE;
  gtk_list_box_select_row(palette->list,
                          gtk_list_box_get_row_at_index(palette->list, (int)position));
  palette->filling = FALSE;
  gtk_widget_set_sensitive(palette->edit_button, hl_ink_is_declared(self->ink));
  gtk_widget_set_visible(palette->layer_button, self->ink.kind == HL_INK_REGION);
}

static void
fill_list(HlMapEditor *self, guint page)
{
  HlPalette *palette = self->palette;
  const HlMap *map = hl_map_editor_get_map(self);

  palette->filling = TRUE;
  hl_remove_children(GTK_WIDGET(palette->list));
  g_clear_pointer(&palette->inks, g_array_unref);
  palette->inks = hl_ink_list_page(map, page);
  for (guint i = 0; i < palette->inks->len; i++)
    gtk_list_box_append(palette->list, row_new(g_array_index(palette->inks, HlInk, i), map));
  select_ink(self);
}

void
hl_map_editor_refresh_palette(HlMapEditor *self)
{
  const HlMap *map = hl_map_editor_get_map(self);
  g_autoptr(HlMap) before = self->palette->shown;
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(HlNode));
  guint page = hl_ink_get_page(self->ink);

  self->palette->shown = hl_map_copy(map);
  if (before != NULL && hl_map_diff_cells(before, map, cells))
    return;
  if (page >= HL_PAGE_FIRST_LAYER + hl_map_count_layers(map))
    page = HL_PAGE_TERRAIN;
  list_pages(self, map, page);
  fill_list(self, page);
}

void
hl_map_editor_set_ink(HlMapEditor *self, HlInk ink)
{
  guint page = hl_ink_get_page(ink);
  gboolean turns_page = page != hl_ink_get_page(self->ink);

  self->ink = ink;
  if (turns_page) {
    list_pages(self, hl_map_editor_get_map(self), page);
    fill_list(self, page);
  }
  select_ink(self);
  show_ink_on_map(self);
  if (!self->tool->paints)
    hl_map_editor_use_tool(self, "brush");
}

static void
on_page_chosen(HlMapEditor *self)
{
  fill_list(self, hl_field_grid_get_int(self->palette->pages, "page"));
  show_ink_on_map(self);
}

static void
on_row_chosen(HlMapEditor *self, GtkListBoxRow *row)
{
  if (row != NULL && self->palette != NULL && !self->palette->filling)
    hl_map_editor_set_ink(
        self, g_array_index(self->palette->inks, HlInk, gtk_list_box_row_get_index(row)));
}

static void
on_edit(HlMapEditor *self)
{
  if (self->ink.kind == HL_INK_TERRAIN)
    hl_map_editor_edit_terrain(self, self->ink.index);
  else if (self->ink.kind == HL_INK_FEATURE)
    hl_map_editor_edit_feature(self, self->ink.index);
  else
    hl_map_editor_edit_region(self, self->ink.layer, self->ink.index);
}

static void
on_add(HlMapEditor *self)
{
  const HlMap *map = hl_map_editor_get_map(self);
  guint page = hl_ink_get_page(self->ink);

  if (page == HL_PAGE_TERRAIN)
    hl_map_editor_edit_terrain(self, hl_map_count_terrains(map));
  else if (page == HL_PAGE_HEXSIDES)
    hl_map_editor_edit_feature(self, hl_map_count_features(map));
  else
    hl_map_editor_edit_region(self, self->ink.layer, hl_map_count_regions(map, self->ink.layer));
}

static void
on_edit_layer(HlMapEditor *self)
{
  hl_map_editor_edit_layer(self, self->ink.layer);
}

static GtkWidget *
add_button(HlMapEditor *self, GtkWidget *bar, const char *icon, const char *label,
           GCallback clicked)
{
  GtkWidget *button = hl_icon_button_new(icon, label, NULL);

  gtk_widget_add_css_class(button, "flat");
  g_signal_connect_swapped(button, "clicked", clicked, self);
  gtk_box_append(GTK_BOX(bar), button);
  return button;
}

GtkWidget *
hl_map_editor_build_palette(HlMapEditor *self)
{
  HlPalette *palette = self->palette = g_new0(HlPalette, 1);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);

  palette->pages = hl_field_grid_new();
  hl_field_grid_add_choice(palette->pages, "page", NULL, (const char *[]){NULL}, 0);
  hl_set_accessible_label(hl_field_grid_get_control(palette->pages, "page"), _("Palette page"));
  g_signal_connect_swapped(palette->pages, "changed", G_CALLBACK(on_page_chosen), self);

  palette->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  hl_add_css_classes(GTK_WIDGET(palette->list), "navigation-sidebar map-palette");
  hl_set_accessible_label(GTK_WIDGET(palette->list), _("Palette"));
  g_signal_connect_swapped(palette->list, "row-selected", G_CALLBACK(on_row_chosen), self);
  g_signal_connect_swapped(palette->list, "row-activated", G_CALLBACK(on_row_chosen), self);

  add_button(self, bar, "list-add-symbolic", _("Add to Palette"), G_CALLBACK(on_add));
  palette->edit_button =
      add_button(self, bar, "document-edit-symbolic", _("Edit Palette Entry"), G_CALLBACK(on_edit));
  palette->layer_button = add_button(self, bar, "hl-layers-symbolic", _("Edit Region Layer"),
                                     G_CALLBACK(on_edit_layer));

  GtkWidget *scrolled = hl_scrolled_new(GTK_WIDGET(palette->list), 0);
  gtk_widget_set_vexpand(scrolled, TRUE);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(palette->pages));
  gtk_box_append(GTK_BOX(box), scrolled);
  gtk_box_append(GTK_BOX(box), bar);
  return box;
}
