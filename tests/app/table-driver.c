#include "table-driver.h"

#include <gdk/x11/gdkx.h>

#include "app/common/table-private.h"
#include "app/common/widgets.h"

static HlTable *
search(GtkWidget *widget, const char *name)
{
  HlTable *found = NULL;

  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if (HL_IS_TABLE(widget) &&
      g_strcmp0(hl_get_accessible_label(GTK_WIDGET(HL_TABLE(widget)->view)), name) == 0)
    return HL_TABLE(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling(child))
    found = search(child, name);
  return found;
}

HlTable *
hl_test_find_table(GtkWidget *window, const char *name)
{
  HlTable *table = search(window, name);

  if (table == NULL)
    g_error("No table “%s” is on screen", name);
  return table;
}

static char *
read_text(HlTable *table, gint64 row, guint column)
{
  g_auto(HlTableCell) cell = {0};

  table->source.read(row, column, &cell, table->data);
  return g_strdup(cell.text != NULL ? cell.text : "");
}

static guint
find_position(HlTable *table, const char *name)
{
  const GArray *shown = hl_table_get_shown(table);

  for (guint i = 0; i < shown->len; i++) {
    g_autofree char *text = read_text(table, g_array_index(shown, gint64, i), 0);

    if (g_str_equal(text, name))
      return i;
  }
  g_error("The table has no row “%s”", name);
}

static gint64
find_row(HlTable *table, const char *name)
{
  return g_array_index(hl_table_get_shown(table), gint64, find_position(table, name));
}

static guint
find_column(HlTable *table, const char *title)
{
  for (guint i = 0; i < table->columns->len; i++)
    if (g_str_equal(g_array_index(table->columns, HlTableColumn, i).title, title))
      return i;
  g_error("The table has no column “%s”", title);
}

char *
hl_test_read_cell(HlTable *table, const char *row, const char *column)
{
  return read_text(table, find_row(table, row), find_column(table, column));
}

void
hl_test_select_rows(HlTable *table, const char *rows)
{
  g_auto(GStrv) names = g_strsplit(rows, "|", -1);
  g_autofree gint64 *ids = g_new(gint64, g_strv_length(names));

  for (guint i = 0; names[i] != NULL; i++)
    ids[i] = find_row(table, names[i]);
  hl_table_select(table, ids, g_strv_length(names));
  hl_app_test_settle();
}

void
hl_test_finish_cell(HlTable *table, const char *text)
{
  g_assert_true(table->editing);
  gtk_editable_set_text(GTK_EDITABLE(table->editor), text);
  g_signal_emit_by_name(table->editor, "activate");
  hl_app_test_settle();
}

void
hl_test_edit_cells(HlTable *table, const char *rows, const char *column, const char *text)
{
  g_autofree char *first = g_strndup(rows, strcspn(rows, "|"));

  hl_table_set_cursor(table, find_row(table, first), find_column(table, column));
  hl_test_select_rows(table, rows);
  g_assert_true(hl_table_edit(table));
  hl_test_finish_cell(table, text);
}

void
hl_test_edit_shown(HlTable *table, const char *column, const char *text)
{
  const GArray *shown = hl_table_get_shown(table);

  g_assert_cmpuint(shown->len, >, 0);
  hl_table_set_cursor(table, g_array_index(shown, gint64, 0), find_column(table, column));
  hl_table_select(table, (const gint64 *)shown->data, shown->len);
  g_assert_true(hl_table_edit(table));
  hl_test_finish_cell(table, text);
}

static void
point_at(GtkWidget *widget, double x, double y, const char *then)
{
  GtkNative *window = gtk_widget_get_native(widget);
  gulong id = gdk_x11_surface_get_xid(gtk_native_get_surface(window));
  double left = 0;
  double top = 0;

  gtk_widget_translate_coordinates(widget, GTK_WIDGET(window), x, y, &x, &y);
  gtk_native_get_surface_transform(window, &left, &top);
  g_autofree char *command = g_strdup_printf("xdotool mousemove --window %lu %d %d %s", id,
                                             (int)(x + left), (int)(y + top), then);
  g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
  hl_app_test_settle();
}

static void
pause_briefly(void)
{
  const gint64 drag_delay = 150 * G_TIME_SPAN_MILLISECOND;
  gint64 until = g_get_monotonic_time() + drag_delay;

  hl_app_test_wait_until(g_get_monotonic_time() > until);
}

/* GTK starts a drag only some time after the press, and a target needs a motion to accept it. */
void
hl_test_drag_row(HlTable *table, const char *row, GtkWidget *target, double x, double y)
{
  GtkWidget *cell = hl_table_find_cell(table, find_position(table, row), 0);

  point_at(cell, 10, 8, "mousedown 1");
  pause_briefly();
  point_at(cell, 40, 8, "");
  point_at(cell, 50, 8, "");
  for (int step = 2; step >= 0; step--) {
    point_at(target, x + step, y, "");
    pause_briefly();
  }
  point_at(target, x, y, "mouseup 1");
}
