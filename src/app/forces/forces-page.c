#include "app/forces/forces-page.h"

#include <glib/gi18n.h>

#include "app/common/table.h"
#include "app/common/widgets.h"
#include "app/forces/row-counter.h"
#include "app/ruling/names.h"
#include "base/text.h"
#include "game/logs.h"
#include "game/status.h"

#define COUNTER_SIZE 64

enum {
  COLUMN_UNIT,
  COLUMN_SIDE,
  COLUMN_FORMATION,
  COLUMN_KIND,
  COLUMN_FACE,
  COLUMN_WHERE,
  COLUMN_WHEN,
  N_COLUMNS
};
enum {
  SHOW_ALL,
  SHOW_IN_PLAY,
  SHOW_TO_COME
};

/* A unit in play is its row; one still to come is -1 less its place in `arrivals`. */
struct _HlForcesPage {
  HlPage parent_instance;
  HlTable *table;
  GArray *arrivals;
  GHashTable *timetable; /* an HlUnit in play -> the HlArrival that is its latest news */
  GtkWidget *filter, *count, *empty, *strip, *counter, *name, *to_log, *to_map;
};

G_DEFINE_FINAL_TYPE(HlForcesPage, hl_forces_page, HL_TYPE_PAGE)

static const HlArrival *
get_arrival(HlForcesPage *self, gint64 id)
{
  return id < 0 ? &g_array_index(self->arrivals, HlArrival, -1 - id) : NULL;
}

static HlCounter *
make_counter(HlForcesPage *self, gint64 id)
{
  HlGame *game = hl_page_get_game(self);

  return id < 0
             ? hl_counter_new_for_unit(hl_game_get_ruleset(game), get_arrival(self, id)->unit, NULL)
             : hl_row_counter_new(game, id);
}

/* NULL if its log has no such column. */
static char *
describe_column(HlGame *game, gint64 row, const char *id)
{
  const HlLog *log = row > 0 ? hl_game_get_row_log(game, row) : NULL;
  const HlColumn *column = log != NULL ? hl_declaration_find(log->columns, id) : NULL;

  return column != NULL ? hl_game_describe_cell(game, row, column) : NULL;
}

static char *
describe_formation(HlGame *game, gint64 id, const HlUnit *unit)
{
  g_autofree char *stored = describe_column(game, id, "formation");
  const char *name = stored != NULL || unit == NULL ? stored : unit->parent->name;

  return g_strdup(hl_text_translate(hl_game_get_ruleset(game)->label.id, name));
}

static char *
describe_path(HlGame *game, const HlUnit *unit)
{
  const char *label = hl_unit_get_label(unit);

  if (unit->members != NULL)
    label = hl_text_translate(hl_game_get_ruleset(game)->label.id, label);
  if (unit->parent->parent == NULL)
    return g_strdup(label);

  g_autofree char *above = describe_path(game, unit->parent);
  return g_strconcat(above, HL_PATH_SEPARATOR, label, NULL);
}

static char *
describe_kind(HlGame *game, gint64 id, const HlUnit *unit)
{
  const HlUnitType *type = unit != NULL ? hl_unit_find_type(unit, hl_game_get_ruleset(game)) : NULL;
  const HlLog *log = id > 0 ? hl_game_get_row_log(game, id) : NULL;

  return g_strdup(type != NULL ? type->label.name : log != NULL ? log->label.name : NULL);
}

static char *
describe_place(HlGame *game, gint64 id, const HlArrival *arrival)
{
  HlNode hex = arrival == NULL ? hl_find_row_hex(game, id) : HL_NO_NODE;

  return hex != HL_NO_NODE ? hl_map_describe(hl_game_get_map(game), hex)
                           : g_strdup(arrival != NULL ? arrival->at : NULL);
}

static void
read_when(HlForcesPage *self, const HlUnit *unit, const HlArrival *arrival, HlTableCell *cell)
{
  const HlArrival *next = arrival != NULL ? arrival : g_hash_table_lookup(self->timetable, unit);

  if (next == NULL)
    return;

  g_autofree char *turn = hl_game_describe_turn(hl_page_get_game(self), next->turn);
  cell->text = g_strdup_printf(next->withdraws ? _("Leaves %s") : _("Arrives %s"), turn);
  cell->has_key = TRUE;
  cell->key = (double)next->turn;
}

static void
read_cell(gint64 id, guint column, HlTableCell *cell, gpointer self)
{
  HlGame *game = hl_page_get_game(self);
  const HlArrival *arrival = get_arrival(self, id);

  if (id > 0 && hl_game_get_row_log(game, id) == NULL)
    return;

  const HlUnit *unit = arrival != NULL ? arrival->unit : hl_game_get_row_unit(game, id);
  g_autoptr(HlCounter) counter = column == COLUMN_FACE ? make_counter(self, id) : NULL;

  switch (column) {
  case COLUMN_UNIT:
    cell->text = arrival != NULL ? g_strdup(hl_unit_get_label(unit)) : hl_game_name_row(game, id);
    break;
  case COLUMN_SIDE:
    if ((cell->text = describe_column(game, id, "side")) == NULL && unit != NULL &&
        hl_unit_get_side(unit) != NULL)
      cell->text = g_strdup(hl_game_describe_seat(game, hl_unit_get_side(unit)));
    break;
  case COLUMN_FORMATION:
    cell->text = describe_formation(game, id, unit);
    cell->tooltip =
        unit != NULL && unit->parent->parent != NULL ? describe_path(game, unit->parent) : NULL;
    break;
  case COLUMN_KIND:
    cell->text = describe_kind(game, id, unit);
    break;
  case COLUMN_FACE:
    cell->text = g_strdup(hl_counter_get_text(counter, hl_counter_is_flipped(counter)));
    break;
  case COLUMN_WHERE:
    cell->text = describe_place(game, id, arrival);
    break;
  default:
    read_when(self, unit, arrival, cell);
  }
}

static void
draw_counter(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer counter)
{
  hl_counter_paint_upper_face(cr, COUNTER_SIZE, counter);
}

static void
show_cursor(HlForcesPage *self)
{
  gint64 id = 0;
  guint column = 0;
  gboolean any = hl_table_get_cursor(self->table, &id, &column);

  gtk_widget_set_visible(self->strip, any);
  if (!any)
    return;

  HlGame *game = hl_page_get_game(self);
  const HlUnit *unit = id < 0 ? get_arrival(self, id)->unit : hl_game_get_row_unit(game, id);
  g_autofree char *name = unit != NULL ? describe_path(game, unit) : hl_game_name_row(game, id);
  HlNode hex = id > 0 ? hl_find_row_hex(game, id) : HL_NO_NODE;

  gtk_label_set_text(GTK_LABEL(self->name), name);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->counter), draw_counter,
                                 make_counter(self, id), (GDestroyNotify)hl_counter_free);
  hl_set_action(self->to_log, "win.show-row", g_variant_new_int64(id));
  hl_set_action(self->to_map, "win.show-hex", g_variant_new_int32(hex));
  gtk_widget_set_visible(self->to_log, id > 0);
  gtk_widget_set_visible(self->to_map, hex != HL_NO_NODE);
}

static void
refresh(HlPage *page)
{
  HlForcesPage *self = HL_FORCES_PAGE(page);
  HlGame *game = hl_page_get_game(page);
  guint shown = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->filter));
  g_autoptr(GArray) ids = hl_list_unit_rows(game);
  guint in_play = ids->len;
  guint to_come = 0;

  if (shown == SHOW_TO_COME)
    g_array_set_size(ids, 0);
  g_hash_table_remove_all(self->timetable);
  g_clear_pointer(&self->arrivals, g_array_unref);
  self->arrivals = hl_game_list_arrivals(game);
  for (guint i = 0; i < self->arrivals->len; i++) {
    HlArrival *arrival = &g_array_index(self->arrivals, HlArrival, i);
    gboolean comes = !arrival->withdraws && arrival->turn > hl_game_get_turn(game);

    to_come += comes;
    if (!comes)
      g_hash_table_insert(self->timetable, (gpointer)arrival->unit, arrival);
    else if (shown != SHOW_IN_PLAY)
      g_array_append_vals(ids, &(gint64){-1 - (gint64)i}, 1);
  }

  g_autofree char *count = g_strdup_printf(_("%u in play, %u to come"), in_play, to_come);
  gtk_label_set_text(GTK_LABEL(self->count), count);
  hl_table_set_rows(self->table, (const gint64 *)ids->data, ids->len);
  gtk_widget_set_visible(self->empty, in_play + to_come == 0);
  gtk_widget_set_visible(GTK_WIDGET(self->table), in_play + to_come > 0);
  show_cursor(self);
}

static void
open_row(HlForcesPage *self, gint64 id)
{
  if (id > 0)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-row", "x", id);
}

static GtkWidget *
build_toolbar(HlForcesPage *self)
{
  GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *search = hl_search_entry_new(_("Unit, formation or place"));

  self->count = hl_line_label_new(NULL, "dim-label");
  self->filter = hl_drop_down_new(
      _("Which units"), (const char *const[]){_("All"), _("In play"), _("To come"), NULL});
  gtk_widget_set_hexpand(self->count, TRUE);
  gtk_editable_set_width_chars(GTK_EDITABLE(search), 24);
  gtk_widget_add_css_class(GTK_WIDGET(bar), "toolbar-strip");
  gtk_box_append(bar, hl_line_label_new(_("Forces"), "title-3"));
  gtk_box_append(bar, self->count);
  gtk_box_append(bar, self->filter);
  gtk_box_append(bar, search);
  hl_table_follow_search(self->table, GTK_SEARCH_ENTRY(search));
  hl_page_set_search(self, search);
  g_signal_connect_swapped(self->filter, "notify::selected", G_CALLBACK(hl_page_queue_refresh),
                           self);
  return GTK_WIDGET(bar);
}

static GtkWidget *
build_strip(HlForcesPage *self)
{
  GtkBox *strip = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));

  self->counter =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", COUNTER_SIZE, "content-height",
                   COUNTER_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->name = hl_label_new(NULL, "heading");
  gtk_widget_set_hexpand(self->name, TRUE);
  hl_add_css_classes(GTK_WIDGET(strip), "ruling-controls padded");
  gtk_box_append(strip, self->counter);
  gtk_box_append(strip, self->name);
  gtk_box_append(strip, self->to_log = hl_button_new(_("Show in Its _Log"), NULL, NULL, NULL));
  gtk_box_append(strip, self->to_map = hl_button_new(_("Show on the _Map"), NULL, NULL, NULL));
  return GTK_WIDGET(strip);
}

static void
build(HlPage *page)
{
  HlForcesPage *self = HL_FORCES_PAGE(page);
  const HlTableColumn columns[N_COLUMNS] = {{_("Unit")},    {_("Side")},    {_("Formation")},
                                            {_("Kind")},    {_("Counter")}, {_("Where")},
                                            {_("When"), 22}};
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

  self->table = HL_TABLE(hl_table_new(_("Forces"), &(HlTableSource){read_cell}, self));
  self->empty = hl_status_page_new(
      "hl-counter-symbolic", _("No Units to Show"),
      _("Add the ones you want to track to their log, by typing a name or pasting a table."));
  hl_table_set_columns(self->table, columns, N_COLUMNS);
  gtk_box_append(box, build_toolbar(self));
  gtk_box_append(box, GTK_WIDGET(self->table));
  gtk_box_append(box, self->empty);
  gtk_box_append(box, self->strip = build_strip(self));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
  g_signal_connect_object(self->table, "cursor-moved", G_CALLBACK(show_cursor), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->table, "row-activated", G_CALLBACK(open_row), self,
                          G_CONNECT_SWAPPED);
}

static gboolean
grab_focus(GtkWidget *page)
{
  return gtk_widget_grab_focus(GTK_WIDGET(HL_FORCES_PAGE(page)->table));
}

static void
hl_forces_page_finalize(GObject *object)
{
  g_clear_pointer(&HL_FORCES_PAGE(object)->arrivals, g_array_unref);
  g_hash_table_unref(HL_FORCES_PAGE(object)->timetable);
  G_OBJECT_CLASS(hl_forces_page_parent_class)->finalize(object);
}

static void
hl_forces_page_class_init(HlForcesPageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_forces_page_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
  HL_PAGE_CLASS(klass)->build = build;
  HL_PAGE_CLASS(klass)->refresh = refresh;
}

static void
hl_forces_page_init(HlForcesPage *self)
{
  self->timetable = g_hash_table_new(NULL, NULL);
}
