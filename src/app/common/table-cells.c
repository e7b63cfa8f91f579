/* The widgets that show an HlTable's cells. */
#include "app/common/cell-label.h"
#include "app/common/drawing.h"
#include "app/common/table-private.h"
#include "app/common/widgets.h"

#define COLUMN_KEY "hl-column"
#define STYLE_KEY "hl-style"
#define SWATCH "● "
#define ROWS_MEASURED 150
#define CELL_PADDING 24
#define WIDEST_COLUMN 420

static guint
get_column(gpointer object)
{
  return GPOINTER_TO_UINT(g_object_get_data(object, COLUMN_KEY));
}

static char *
compose(const HlTableCell *cell)
{
  return g_strconcat(cell->colour != NULL ? SWATCH : "", cell->mark != NULL ? cell->mark : "",
                     cell->mark != NULL ? " " : "", cell->text, cell->suffix, NULL);
}

static PangoAttrList *
colour_swatch(const char *colour)
{
  PangoColor parsed;

  if (colour == NULL || !pango_color_parse(&parsed, colour))
    return NULL;

  PangoAttrList *attributes = pango_attr_list_new();
  PangoAttribute *ink = pango_attr_foreground_new(parsed.red, parsed.green, parsed.blue);

  ink->end_index = strlen(SWATCH);
  pango_attr_list_insert(attributes, ink);
  return attributes;
}

/* The focus is on a whole row, so the row tells a screen reader of its cell under the cursor, and
 * then of its first. */
static void
name_row(HlTable *self, GtkWidget *widget, const char *text)
{
  GtkWidget *cell = gtk_widget_get_parent(widget);
  GtkAccessible *row = GTK_ACCESSIBLE(cell != NULL ? gtk_widget_get_parent(cell) : NULL);
  guint column = get_column(widget);

  if (row != NULL && column == 0)
    gtk_accessible_update_property(row, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  if (row != NULL && column == self->cursor_column && column < self->columns->len) {
    g_autofree char *name =
        g_strdup_printf("%s: %s", g_array_index(self->columns, HlTableColumn, column).title, text);

    gtk_accessible_update_property(row, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  }
}

static void
paint_cell(HlTable *self, GtkWidget *widget, GtkListItem *item)
{
  g_auto(HlTableCell) cell = {0};
  const char *old_style = g_object_get_data(G_OBJECT(widget), STYLE_KEY);

  hl_table_rows_read(self->rows, gtk_list_item_get_position(item), get_column(widget), &cell);

  g_autofree char *text = compose(&cell);
  g_autoptr(PangoAttrList) attributes = colour_swatch(cell.colour);

  hl_cell_label_set(HL_CELL_LABEL(widget), g_strdelimit(text, "\n", ' '), attributes);
  hl_cell_label_set_tooltip(HL_CELL_LABEL(widget), cell.tooltip);
  if (old_style != NULL && old_style != cell.style)
    gtk_widget_remove_css_class(widget, old_style);
  if (cell.style != NULL)
    gtk_widget_add_css_class(widget, cell.style);
  g_object_set_data(G_OBJECT(widget), STYLE_KEY, (gpointer)cell.style);
  hl_set_css_class(widget, "cursor", get_column(widget) == self->cursor_column);
  name_row(self, widget, text);
}

static void
set_up_cell(HlTable *self, GtkListItem *item, GObject *factory)
{
  guint column = get_column(factory);
  gboolean is_numeric =
      column < self->columns->len && g_array_index(self->columns, HlTableColumn, column).numeric;
  GtkWidget *widget = hl_cell_label_new(is_numeric ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);

  g_object_set_data(G_OBJECT(widget), COLUMN_KEY, GUINT_TO_POINTER(column));
  gtk_list_item_set_child(item, widget);
}

static void
bind_cell(HlTable *self, GtkListItem *item)
{
  g_hash_table_insert(self->cells, gtk_list_item_get_child(item), item);
  paint_cell(self, gtk_list_item_get_child(item), item);
}

static void
unbind_cell(HlTable *self, GtkListItem *item)
{
  g_hash_table_remove(self->cells, gtk_list_item_get_child(item));
}

GtkListItemFactory *
hl_table_make_factory(HlTable *self, guint column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  g_object_set_data(G_OBJECT(factory), COLUMN_KEY, GUINT_TO_POINTER(column));
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_cell), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_cell), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_cell), self, G_CONNECT_SWAPPED);
  return factory;
}

void
hl_table_repaint(HlTable *self)
{
  GHashTableIter cells;
  gpointer widget = NULL;
  gpointer item = NULL;

  for (g_hash_table_iter_init(&cells, self->cells); g_hash_table_iter_next(&cells, &widget, &item);)
    paint_cell(self, widget, item);
}

GtkWidget *
hl_table_find_cell(HlTable *self, guint position, guint column)
{
  GHashTableIter cells;
  gpointer widget = NULL;
  gpointer item = NULL;

  for (g_hash_table_iter_init(&cells, self->cells); g_hash_table_iter_next(&cells, &widget, &item);)
    if (gtk_list_item_get_position(item) == position && get_column(widget) == column)
      return widget;
  return NULL;
}

gboolean
hl_table_identify(HlTable *self, GtkWidget *widget, guint *position, guint *column)
{
  for (int depth = 0; widget != NULL && depth < 3; depth++) {
    GtkListItem *item = g_hash_table_lookup(self->cells, widget);

    if (item != NULL) {
      *position = gtk_list_item_get_position(item);
      *column = get_column(widget);
      return TRUE;
    }
    widget = gtk_widget_get_first_child(widget);
  }
  return FALSE;
}

/* In tenths of a digit. Measuring every cell's text would take too long. */
static guint
estimate_width(const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char(text))
    width += g_unichar_iswide(g_utf8_get_char(text))    ? 18
             : strchr("mwMW", *text) != NULL            ? 14
             : strchr("fijlrtI .,:()/-", *text) != NULL ? 5
                                                        : 10;
  return width;
}

static char *
find_longest(HlTable *self, guint column)
{
  guint count = MIN(hl_table_rows_get_shown(self->rows)->len, ROWS_MEASURED);
  char *longest = g_strdup("");

  for (guint position = 0; position < count; position++) {
    g_auto(HlTableCell) cell = {0};

    hl_table_rows_read(self->rows, position, column, &cell);

    g_autofree char *text = compose(&cell);
    if (estimate_width(text) > estimate_width(longest)) {
      g_free(longest);
      longest = g_steal_pointer(&text);
    }
  }
  return longest;
}

/* Columns only ever widen, so that the table keeps still while it is edited. */
void
hl_table_fit_columns(HlTable *self)
{
  for (guint i = 0; i < self->columns->len; i++) {
    const HlTableColumn *column = &g_array_index(self->columns, HlTableColumn, i);
    GtkColumnViewColumn *shown = hl_table_get_view_column(self, i);

    if (column->hidden)
      continue;

    g_autofree char *sample =
        column->width > 0 ? g_strnfill(column->width, '0') : find_longest(self, i);
    int title = hl_measure_text(GTK_WIDGET(self), column->title, NULL);
    /* The cells' digits are all of one width. */
    int content = hl_measure_text(GTK_WIDGET(self), g_strdelimit(sample, "123456789", '0'), NULL);
    int width = MIN(MAX(title, content) + CELL_PADDING, WIDEST_COLUMN);

    if (width > gtk_column_view_column_get_fixed_width(shown))
      gtk_column_view_column_set_fixed_width(shown, width);
  }
}
