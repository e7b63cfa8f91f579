#include "app/common/table-rows.h"

#include "app/common/matching.h"
#include "base/text.h"

/* A GtkColumnView makes widgets for its first 200 rows, and no more however many follow. */
#define ROWS_WITH_WIDGETS 200
#define ROWS_AT_A_TIME 40

struct _HlTableRows {
  GObject parent_instance;
  HlTableSource source;
  gpointer data;
  guint n_columns;
  GArray *all;
  GArray *shown;
  guint offered;       /* how many of those the list model has so far */
  guint offering;      /* the idle source that adds more */
  GPtrArray *searched; /* each row's folded text, made by the first search */
  char *filter;
  int sort_column;
  gboolean numeric;
  GtkSortType order;
};

typedef struct {
  gint64 row;
  gboolean empty;
  double number;
  char *text;
} SortKey;

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return HL_TABLE_ROWS(model)->offered;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *model)
{
  model->get_item_type = get_item_type;
  model->get_n_items = get_n_items;
  model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(HlTableRows, hl_table_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void
hl_table_cell_clear(HlTableCell *cell)
{
  g_free(cell->text);
  g_free(cell->tooltip);
  g_free(cell->suffix);
}

static void
hl_table_rows_finalize(GObject *object)
{
  HlTableRows *self = HL_TABLE_ROWS(object);

  g_array_unref(self->all);
  g_array_unref(self->shown);
  g_ptr_array_unref(self->searched);
  g_free(self->filter);
  G_OBJECT_CLASS(hl_table_rows_parent_class)->finalize(object);
}

static void
hl_table_rows_class_init(HlTableRowsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_table_rows_finalize;
}

static void
hl_table_rows_init(HlTableRows *self)
{
  self->all = g_array_new(FALSE, FALSE, sizeof(gint64));
  self->shown = g_array_new(FALSE, FALSE, sizeof(gint64));
  self->searched = g_ptr_array_new_with_free_func(g_free);
  self->filter = g_strdup("");
  self->sort_column = -1;
}

HlTableRows *
hl_table_rows_new(const HlTableSource *source, gpointer data)
{
  HlTableRows *self = g_object_new(HL_TYPE_TABLE_ROWS, NULL);

  self->source = *source;
  self->data = data;
  return self;
}

void
hl_table_rows_set(HlTableRows *self, const gint64 *rows, guint count, guint n_columns)
{
  self->n_columns = n_columns;
  g_array_set_size(self->all, 0);
  g_array_append_vals(self->all, rows, count);
  g_ptr_array_set_size(self->searched, 0);
}

void
hl_table_rows_set_filter(HlTableRows *self, const char *text)
{
  g_free(self->filter);
  self->filter = hl_text_fold(text);
}

void
hl_table_rows_set_order(HlTableRows *self, int column, gboolean numeric, GtkSortType order)
{
  self->sort_column = column;
  self->numeric = numeric;
  self->order = order;
}

static char *
fold_row(HlTableRows *self, gint64 row)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint column = 0; column < self->n_columns; column++) {
    g_auto(HlTableCell) cell = {0};

    self->source.read(row, column, &cell, self->data);
    g_string_append_c(g_string_append(text, cell.text != NULL ? cell.text : ""), ' ');
  }
  return hl_text_fold(text->str);
}

static gboolean
passes_filter(HlTableRows *self, guint index)
{
  if (*self->filter == '\0')
    return TRUE;
  if (index == self->searched->len)
    g_ptr_array_add(self->searched, fold_row(self, g_array_index(self->all, gint64, index)));
  return hl_fit(self->filter, self->searched->pdata[index]) != HL_FIT_NONE;
}

/* Pads each run of digits, so that "2nd Division" comes before "10th Division". */
static char *
make_natural_key(const char *text)
{
  g_autofree char *folded = hl_text_fold(text);
  GString *key = g_string_new(NULL);

  for (const char *at = folded; *at != '\0';) {
    gsize digits = strspn(at, "0123456789");

    for (gsize width = digits; digits > 0 && width < 10; width++)
      g_string_append_c(key, '0');
    g_string_append_len(key, at, MAX(digits, 1));
    at += MAX(digits, 1);
  }
  return g_string_free(key, FALSE);
}

static SortKey
make_key(HlTableRows *self, gint64 row)
{
  g_auto(HlTableCell) cell = {0};
  SortKey key = {.row = row};

  self->source.read(row, self->sort_column, &cell, self->data);
  key.empty = cell.text == NULL || *cell.text == '\0';
  if (cell.has_key)
    key.number = cell.key;
  else if (!key.empty && self->numeric)
    key.number = g_ascii_strtod(cell.text, NULL);
  else if (!key.empty)
    key.text = make_natural_key(cell.text);
  return key;
}

/* Empty cells come last in either direction. */
static int
compare_keys(gconstpointer first, gconstpointer second, gpointer rows)
{
  const SortKey *a = first;
  const SortKey *b = second;
  int order =
      a->number != b->number ? (a->number < b->number ? -1 : 1) : g_strcmp0(a->text, b->text);

  if (a->empty != b->empty)
    return a->empty - b->empty;
  return HL_TABLE_ROWS(rows)->order == GTK_SORT_DESCENDING ? -order : order;
}

static void
sort_shown(HlTableRows *self)
{
  gint64 *rows = (gint64 *)self->shown->data;
  g_autofree SortKey *keys = g_new(SortKey, self->shown->len);

  for (guint i = 0; i < self->shown->len; i++)
    keys[i] = make_key(self, rows[i]);
  g_qsort_with_data(keys, self->shown->len, sizeof *keys, compare_keys, self);
  for (guint i = 0; i < self->shown->len; i++) {
    rows[i] = keys[i].row;
    g_free(keys[i].text);
  }
}

static void
offer(HlTableRows *self, guint most)
{
  guint before = self->offered;

  self->offered = most < ROWS_WITH_WIDGETS ? MIN(most, self->shown->len) : self->shown->len;

  guint kept = MIN(before, self->offered);
  if (before != self->offered)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, self->offered - kept);
}

static gboolean
offer_more(gpointer rows)
{
  HlTableRows *self = rows;

  offer(self, self->offered + ROWS_AT_A_TIME);
  if (!hl_table_rows_are_all_offered(self))
    return G_SOURCE_CONTINUE;
  self->offering = 0;
  return G_SOURCE_REMOVE;
}

void
hl_table_rows_offer_all(HlTableRows *self)
{
  offer(self, G_MAXUINT);
}

void
hl_table_rows_stop_offering(HlTableRows *self)
{
  g_clear_handle_id(&self->offering, g_source_remove);
}

gboolean
hl_table_rows_are_all_offered(HlTableRows *self)
{
  return self->offered == self->shown->len;
}

void
hl_table_rows_arrange(HlTableRows *self)
{
  g_array_set_size(self->shown, 0);
  for (guint i = 0; i < self->all->len; i++)
    if (passes_filter(self, i))
      g_array_append_val(self->shown, g_array_index(self->all, gint64, i));
  if (self->sort_column >= 0)
    sort_shown(self);
  offer(self, self->offered + ROWS_AT_A_TIME);
  if (self->offering == 0 && !hl_table_rows_are_all_offered(self))
    self->offering = g_idle_add(offer_more, self);
}

const GArray *
hl_table_rows_get_shown(HlTableRows *self)
{
  return self->shown;
}

void
hl_table_rows_read(HlTableRows *self, guint position, guint column, HlTableCell *cell)
{
  if (position < self->shown->len && column < self->n_columns)
    self->source.read(g_array_index(self->shown, gint64, position), column, cell, self->data);
}

GtkBitset *
hl_table_rows_locate(HlTableRows *self, const gint64 *rows, guint count)
{
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_int64_hash, g_int64_equal);
  GtkBitset *positions = gtk_bitset_new_empty();

  for (guint i = 0; i < count; i++)
    g_hash_table_add(wanted, (gpointer)&rows[i]);
  for (guint i = 0; count > 0 && i < self->shown->len; i++)
    if (g_hash_table_contains(wanted, &g_array_index(self->shown, gint64, i)))
      gtk_bitset_add(positions, i);
  return positions;
}
