#include "app/game-map/map-page.h"

#include <glib/gi18n.h>

#include "app/canvas/map-pane.h"
#include "app/common/widgets.h"
#include "app/game-map/hex-details.h"

struct _HlMapPage {
  HlPage parent_instance;
  HlMapCanvas *canvas; /* NULL if the game has no map */
  HlHexDetails *details;
  GArray *sources;
  GtkWidget *layers, *units, *control;
  GtkBox *legend;
};

G_DEFINE_FINAL_TYPE(HlMapPage, hl_map_page, HL_TYPE_PAGE)

static const HlLayerSource *
get_source(HlMapPage *self)
{
  guint item = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->layers));

  return item < self->sources->len ? &g_array_index(self->sources, HlLayerSource, item) : NULL;
}

static void
show_legend(HlMapPage *self, const HlType *shades)
{
  hl_remove_children(GTK_WIDGET(self->legend));
  for (guint i = 0; shades != NULL && i < shades->n_choices; i++) {
    const HlChoice *choice = &shades->choices[i];
    g_autofree char *letter = hl_layer_abbreviate(shades, i);
    gboolean whole = g_str_equal(letter, choice->name);
    g_autofree char *markup = g_markup_printf_escaped(
        "<span foreground='%s'>●</span> <b>%s</b> %s",
        choice->colour != NULL ? choice->colour : "#9a9996", letter, whole ? "" : choice->name);

    gtk_box_append(self->legend, g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE,
                                              "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  }
  if (shades != NULL)
    gtk_box_append(self->legend, hl_line_label_new(_("? Not known"), "dim-label"));
}

/* A game file holds its map but not the scan under it, which is looked for where the map came from.
 */
static void
find_scan(HlMapPage *self, const HlMap *map)
{
  const char *reference = hl_game_get_setup(hl_page_get_game(self))->scenario->map;
  g_autofree char *path = reference != NULL && hl_map_get_scan(map) != NULL
                              ? hl_catalog_find(HL_DOCUMENT_MAP, reference, NULL)
                              : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname(path) : NULL;

  if (folder != NULL)
    hl_map_canvas_set_folder(self->canvas, folder);
}

static gboolean
is_ticked(GtkWidget *check)
{
  return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static void
refresh(HlPage *page)
{
  HlMapPage *self = HL_MAP_PAGE(page);
  HlGame *game = hl_page_get_game(page);

  if (self->canvas == NULL)
    return;

  const HlLayerSource *source = get_source(self);
  hl_map_canvas_set_map(self->canvas, hl_game_get_map(game));
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_CONTROL,
                            is_ticked(self->control) ? hl_control_overlay_new(game) : NULL);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_MARKERS,
                            source != NULL ? hl_marker_overlay_new(game, source) : NULL);
  hl_map_canvas_set_overlay(self->canvas, HL_SLOT_UNITS,
                            is_ticked(self->units) ? hl_unit_overlay_new(game) : NULL);
  show_legend(self, source != NULL ? hl_layer_get_shades(source->view) : NULL);
  hl_hex_details_show(self->details, hl_hex_details_get_hex(self->details), source);
}

static void
on_hex_clicked(HlMapPage *self, int hex)
{
  hl_hex_details_show(self->details, hex, get_source(self));
}

static gboolean
grab_focus(GtkWidget *page)
{
  return HL_MAP_PAGE(page)->canvas != NULL &&
         gtk_widget_grab_focus(GTK_WIDGET(HL_MAP_PAGE(page)->canvas));
}

static void
reveal(HlPage *page, GVariant *target)
{
  HlMapPage *self = HL_MAP_PAGE(page);
  HlNode hex = g_variant_get_int32(target);

  if (self->canvas == NULL || hex < 0 ||
      hex >= hl_map_count_nodes(hl_game_get_map(hl_page_get_game(page))))
    return;
  hl_map_canvas_go_to(self->canvas, hex);
  on_hex_clicked(self, hex);
  grab_focus(GTK_WIDGET(self));
}

static GtkWidget *
toggle_new(HlMapPage *self, const char *label, gboolean offered)
{
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "use-underline", TRUE,
                                  "active", offered, "visible", offered, NULL);

  g_signal_connect_swapped(check, "toggled", G_CALLBACK(hl_page_queue_refresh), self);
  return check;
}

static GtkWidget *
build_toolbar(HlMapPage *self)
{
  HlGame *game = hl_page_get_game(self);
  GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  g_autoptr(GArray) controls = hl_list_layer_sources(game, HL_VIEW_CONTROL);

  self->sources = hl_list_layer_sources(game, HL_VIEW_MAP);
  self->layers = hl_drop_down_new(_("What to mark on the map"), NULL);

  GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->layers)));
  for (guint i = 0; i < self->sources->len; i++) {
    const HlLayerSource *source = &g_array_index(self->sources, HlLayerSource, i);

    gtk_string_list_take(
        names, g_strdup_printf(_("%s: %s"), source->log->label.name, source->view->label.name));
  }
  gtk_string_list_append(names, _("No markers"));
  self->legend = g_object_new(GTK_TYPE_BOX, "spacing", 10, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(bar), "toolbar-strip");
  gtk_box_append(bar, self->layers);
  gtk_box_append(bar, GTK_WIDGET(self->legend));
  gtk_box_append(bar, self->units = toggle_new(self, _("_Units"),
                                               hl_game_get_ruleset(game)->unit_types->len > 0));
  gtk_box_append(bar, self->control = toggle_new(self, _("_Control"), controls->len > 0));
  g_signal_connect_swapped(self->layers, "notify::selected", G_CALLBACK(hl_page_queue_refresh),
                           self);
  return GTK_WIDGET(bar);
}

static void
build(HlPage *page)
{
  HlMapPage *self = HL_MAP_PAGE(page);
  const HlMap *map = hl_game_get_map(hl_page_get_game(page));

  if (map == NULL) {
    adw_bin_set_child(
        ADW_BIN(self),
        hl_status_page_new("hl-hex-symbolic", _("This Game Has No Map"),
                           _("Its scenario names none, so type distances into the logs.")));
    return;
  }

  GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *pane = hl_map_pane_new();
  GtkWidget *note = hl_line_label_new(hl_map_get_about(map)->note, "caption dim-label map-note");

  self->canvas = hl_map_pane_get_canvas(HL_MAP_PANE(pane));
  self->details = hl_hex_details_new(hl_page_get_game(page), self->canvas);
  find_scan(self, map);
  g_object_set(pane, "hexpand", TRUE, "vexpand", TRUE, NULL);
  g_object_set(note, "tooltip-text", hl_map_get_about(map)->note, "visible",
               hl_map_get_about(map)->note != NULL, NULL);
  gtk_box_append(row, pane);
  gtk_box_append(row, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  gtk_box_append(row, GTK_WIDGET(self->details));
  gtk_box_append(column, build_toolbar(self));
  gtk_box_append(column, GTK_WIDGET(row));
  gtk_box_append(column, note);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
  g_signal_connect_swapped(self->canvas, "hex-clicked", G_CALLBACK(on_hex_clicked), self);
}

static void
hl_map_page_finalize(GObject *object)
{
  g_clear_pointer(&HL_MAP_PAGE(object)->sources, g_array_unref);
  G_OBJECT_CLASS(hl_map_page_parent_class)->finalize(object);
}

static void
hl_map_page_class_init(HlMapPageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_map_page_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
  HL_PAGE_CLASS(klass)->build = build;
  HL_PAGE_CLASS(klass)->refresh = refresh;
  HL_PAGE_CLASS(klass)->reveal = reveal;
}

static void
hl_map_page_init(HlMapPage *self)
{
}
