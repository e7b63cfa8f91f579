/* Choosing a ruleset, a map or forces. */
#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"

#define CHOOSER_KEY "hl-chooser"

typedef struct {
  HlDocumentKind kind;
  gboolean optional;
  HlChosenFunc chosen;
  gpointer data;
  GStrv ids;
  guint shown; /* the position of the document's own reference */
  gboolean updating;
} Chooser;

static void
chooser_free(gpointer self)
{
  g_strfreev(((Chooser *)self)->ids);
  g_free(self);
}

/* The items are perhaps "None", the ids, "Another file…", and perhaps the present file. */
void
hl_reference_chooser_show(GtkWidget *chooser, const char *reference)
{
  Chooser *self = g_object_get_data(G_OBJECT(chooser), CHOOSER_KEY);
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  g_autofree char *file = reference != NULL ? g_filename_display_basename(reference) : NULL;

  self->shown = 0;
  if (self->optional)
    g_ptr_array_add(items, _("None"));
  for (guint i = 0; self->ids[i] != NULL; i++)
    g_ptr_array_add(items, self->ids[i]);
  g_ptr_array_add(items, _("Another file…"));
  if (reference != NULL &&
      !g_ptr_array_find_with_equal_func(items, reference, g_str_equal, &self->shown)) {
    self->shown = items->len;
    g_ptr_array_add(items, file);
  }
  g_ptr_array_add(items, NULL);
  self->updating = TRUE;
  hl_choice_set_items(chooser, (const char *const *)items->pdata);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), self->shown);
  self->updating = FALSE;
  gtk_widget_set_tooltip_text(chooser, reference);
}

static void
on_file_chosen(const char *path, gpointer data)
{
  Chooser *self = data;

  self->chosen(self->kind, path, self->data);
}

/* Not while the drop-down is still announcing its choice, since its items may change. */
static void
act_on_choice(gpointer data)
{
  g_autoptr(GtkWidget) chooser = data;
  Chooser *self = g_object_get_data(G_OBJECT(chooser), CHOOSER_KEY);
  guint position = hl_choice_get(chooser);
  guint n_ids = g_strv_length(self->ids);
  HlFileRequest request = {
      .title = _("Choose a File"), .filter_name = _("XML documents"), .patterns = "*.xml"};

  if (position == self->shown || gtk_widget_get_root(chooser) == NULL)
    return;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), self->shown);
  if (self->optional && position-- == 0)
    self->chosen(self->kind, NULL, self->data);
  else if (position < n_ids)
    self->chosen(self->kind, self->ids[position], self->data);
  else
    hl_choose_file(chooser, &request, on_file_chosen, self);
}

static void
on_selected(GtkWidget *chooser, GParamSpec *property, Chooser *self)
{
  if (!self->updating)
    g_idle_add_once(act_on_choice, g_object_ref(chooser));
}

GtkWidget *
hl_reference_chooser_new(HlDocumentKind kind, const char *label, gboolean optional,
                         HlChosenFunc chosen, gpointer data)
{
  GtkWidget *chooser = hl_drop_down_new(label, NULL);
  Chooser *self = g_new(Chooser, 1);

  *self = (Chooser){kind, optional, chosen, data, hl_catalog_list(kind)};
  g_object_set_data_full(G_OBJECT(chooser), CHOOSER_KEY, self, chooser_free);
  g_signal_connect(chooser, "notify::selected", G_CALLBACK(on_selected), self);
  return chooser;
}
