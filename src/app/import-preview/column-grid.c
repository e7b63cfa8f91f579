#include "app/import-preview/column-grid.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"

#define ROWS_SHOWN 7
#define WIDEST_CELL 22

struct _HlColumnGrid {
  AdwBin parent_instance;
  gboolean keeps_unmatched;
  HlRecords *sheet;
  GtkWidget *scroller;
  GtkGrid *grid;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(HlColumnGrid, hl_column_grid, ADW_TYPE_BIN)

enum {
  HEADING_ROW,
  CHOICE_ROW,
  FIRST_CELL_ROW
};

static guint changed_signal;

/* The choices are "Leave out", perhaps "Keep", then the targets. */
static guint
count_leading_choices(const HlColumnGrid *self)
{
  return self->keeps_unmatched ? 2 : 1;
}

static guint
choice_of(const HlColumnGrid *self, const HlRecordColumn *column)
{
  if (column->target != NULL)
    return count_leading_choices(self) + (guint)(column->target - self->sheet->targets);
  return self->keeps_unmatched && !column->ignored;
}

static GtkWidget *
get_cell(const HlColumnGrid *self, guint column, int row)
{
  return gtk_grid_get_child_at(self->grid, (int)column, FIRST_CELL_ROW + row);
}

static void
update_column(HlColumnGrid *self, guint index)
{
  guint choice = choice_of(self, &self->sheet->columns[index]);

  self->updating = TRUE;
  gtk_drop_down_set_selected(
      GTK_DROP_DOWN(gtk_grid_get_child_at(self->grid, (int)index, CHOICE_ROW)), choice);
  self->updating = FALSE;
  for (int row = 0; row < ROWS_SHOWN; row++)
    hl_set_css_class(get_cell(self, index, row), "left-out", choice == 0);
}

void
hl_column_grid_fill(HlColumnGrid *self, const GPtrArray *columns)
{
  for (guint i = 0; i < columns->len; i++) {
    const char *const *cells = columns->pdata[i];

    for (int row = 0; row < ROWS_SHOWN && cells[row] != NULL; row++) {
      g_autofree char *line = g_strdelimit(g_strdup(cells[row]), "\n", ' ');

      gtk_label_set_text(GTK_LABEL(get_cell(self, i, row)), line);
    }
  }
}

static void
on_chosen(GtkDropDown *choices, GParamSpec *property, HlColumnGrid *self)
{
  guint choice = gtk_drop_down_get_selected(choices);
  guint leading = count_leading_choices(self);
  int column = 0;

  if (self->updating || choice == GTK_INVALID_LIST_POSITION)
    return;
  const HlImportTarget *target = choice >= leading ? &self->sheet->targets[choice - leading] : NULL;
  int holder = target != NULL ? hl_records_find(self->sheet, target->id) : -1;
  gtk_grid_query_child(self->grid, GTK_WIDGET(choices), &column, NULL, NULL, NULL);
  hl_records_set_target(self->sheet, (guint)column, target);
  self->sheet->columns[column].ignored = choice == 0;
  update_column(self, (guint)column);
  if (holder >= 0)
    update_column(self, (guint)holder);
  g_signal_emit(self, changed_signal, 0);
}

static GtkStringList *
list_choices(const HlColumnGrid *self)
{
  GtkStringList *choices = gtk_string_list_new(NULL);

  gtk_string_list_append(choices, _("Leave out"));
  if (self->keeps_unmatched)
    gtk_string_list_append(choices, _("Keep as it is"));
  for (guint i = 0; i < self->sheet->n_targets; i++)
    gtk_string_list_append(choices, self->sheet->targets[i].label);
  return choices;
}

static GtkWidget *
cell_new(const char *text, const char *classes)
{
  GtkWidget *label = hl_line_label_new(text, classes);

  gtk_label_set_max_width_chars(GTK_LABEL(label), WIDEST_CELL);
  gtk_widget_set_margin_start(label, 10);
  return label;
}

static void
add_column(HlColumnGrid *self, guint index, GtkStringList *choices)
{
  const char *heading = self->sheet->columns[index].heading;
  g_autofree char *label = g_strdup_printf(_("Take “%s” as"), heading);
  GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(g_object_ref(choices)), NULL);

  hl_set_accessible_label(chooser, label);
  gtk_grid_attach(self->grid, cell_new(heading, "heading"), (int)index, HEADING_ROW, 1, 1);
  gtk_grid_attach(self->grid, chooser, (int)index, CHOICE_ROW, 1, 1);
  for (int row = 0; row < ROWS_SHOWN; row++)
    gtk_grid_attach(self->grid, cell_new("", NULL), (int)index, FIRST_CELL_ROW + row, 1, 1);
  update_column(self, index);
  g_signal_connect_object(chooser, "notify::selected", G_CALLBACK(on_chosen), self, 0);
}

void
hl_column_grid_show(HlColumnGrid *self, HlRecords *sheet)
{
  self->sheet = sheet;
  self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, NULL);
  hl_set_margins(GTK_WIDGET(self->grid), 12);
  gtk_widget_set_margin_bottom(GTK_WIDGET(self->grid), 30); /* for the scrollbar */

  g_autoptr(GtkStringList) choices = list_choices(self);
  for (guint i = 0; i < sheet->n_columns; i++)
    add_column(self, i, choices);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(self->scroller),
                                g_object_new(GTK_TYPE_VIEWPORT, "child", self->grid,
                                             "scroll-to-focus", TRUE, "hscroll-policy",
                                             GTK_SCROLL_NATURAL, NULL));
}

static void
hl_column_grid_class_init(HlColumnGridClass *klass)
{
  changed_signal = g_signal_new("changed", HL_TYPE_COLUMN_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
hl_column_grid_init(HlColumnGrid *self)
{
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER,
                                "overlay-scrolling", FALSE, NULL);
  gtk_widget_add_css_class(self->scroller, "view");
  adw_bin_set_child(ADW_BIN(self), self->scroller);
}

GtkWidget *
hl_column_grid_new(gboolean keeps_unmatched)
{
  HlColumnGrid *self = g_object_new(HL_TYPE_COLUMN_GRID, NULL);

  self->keeps_unmatched = keeps_unmatched;
  return GTK_WIDGET(self);
}
