#include "app/desk/history.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/sidebar.h"
#include "app/common/widgets.h"
#include "app/common/window.h"

#define SETTING "desk-history"
#define MOST_RULINGS 100
#define LONGEST_TEXT 4000

/* The members of one record of the setting. */
enum {
  TIME,
  KEY,
  TITLE,
  VALUES,
  DICE,
  TEXT,
  IS_WAITING
};

struct _HlDeskHistory {
  GtkBox parent_instance;
  GVariant *records;
  GtkListBox *list;
  GtkWidget *detail;
  GtkWidget *text;
};

G_DEFINE_FINAL_TYPE(HlDeskHistory, hl_desk_history, GTK_TYPE_BOX)

/* Lives as long as the array that holds the record. */
static const char *
get_text(GVariant *record, gsize member)
{
  const char *text = NULL;

  g_variant_get_child(record, member, "&s", &text);
  return text;
}

static gboolean
is_continued_by(GVariant *record, const char *key, const char *dice)
{
  gboolean is_waiting = FALSE;

  g_variant_get_child(record, IS_WAITING, "b", &is_waiting);
  return is_waiting && g_str_equal(get_text(record, KEY), key) &&
         g_str_has_prefix(dice, get_text(record, DICE));
}

static char *
make_title(const HlDeskItem *item, const HlRuling *ruling, const HlContext *context)
{
  const GPtrArray *outputs = ruling->procedure->outputs;
  const HlOutput *shown = outputs->len > 0 ? outputs->pdata[outputs->len - 1] : NULL;

  for (guint i = outputs->len; i-- > 0;)
    if (((const HlOutput *)outputs->pdata[i])->headline)
      shown = outputs->pdata[i];
  if (ruling->error != NULL || shown == NULL)
    return g_strdup(item->label->name);

  g_autofree char *value = hl_value_describe(g_array_index(ruling->outputs, HlValue, shown->index),
                                             shown->type, hl_context_get_naming(context));
  return g_strdup_printf("%s: %s", item->label->name, value);
}

void
hl_desk_history_record(const HlDeskItem *item, const HlRuling *ruling, const HlFields *values)
{
  HlContext context = hl_book_get_context(item->book);
  g_autoptr(GVariant) before = g_settings_get_value(hl_settings(), SETTING);
  g_autoptr(GVariantBuilder) records = g_variant_builder_new(g_variant_get_type(before));
  g_autoptr(GVariantBuilder) given = g_variant_builder_new(G_VARIANT_TYPE("a{ss}"));
  g_autofree char *title = make_title(item, ruling, &context);
  g_autofree char *dice = hl_ruling_format_dice(ruling);
  g_autofree char *whole = hl_ruling_describe(ruling, &context);
  g_autofree char *text = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_TEXT));

  for (guint i = 0; i < values->length; i++)
    g_variant_builder_add(given, "{ss}", values->items[i].name, values->items[i].text);
  g_variant_builder_add(records, "(xssa{ss}ssb)", g_get_real_time() / G_USEC_PER_SEC, item->key,
                        title, given, dice, text, ruling->error != NULL);
  for (gsize i = 0; i < MIN(g_variant_n_children(before), MOST_RULINGS - 1); i++) {
    g_autoptr(GVariant) record = g_variant_get_child_value(before, i);

    if (ruling->rolls->len == 0 && i == 0 && g_str_equal(get_text(record, TEXT), text))
      continue;
    if (!is_continued_by(record, item->key, dice))
      g_variant_builder_add_value(records, record);
  }
  g_settings_set_value(hl_settings(), SETTING, g_variant_builder_end(records));
}

static GVariant *
get_selected(HlDeskHistory *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

  return row != NULL ? g_variant_get_child_value(self->records, gtk_list_box_row_get_index(row))
                     : NULL;
}

static void
show_selected(HlDeskHistory *self)
{
  g_autoptr(GVariant) record = get_selected(self);

  if (gtk_widget_in_destruction(GTK_WIDGET(self->list)))
    return;
  gtk_widget_set_visible(self->detail, record != NULL);
  if (record != NULL)
    gtk_label_set_text(GTK_LABEL(self->text), get_text(record, TEXT));
}

static void
add_row(HlDeskHistory *self, GVariant *record)
{
  gint64 seconds = 0;
  gboolean is_waiting = FALSE;

  g_variant_get_child(record, TIME, "x", &seconds);
  g_variant_get_child(record, IS_WAITING, "b", &is_waiting);

  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(seconds);
  g_autofree char *when = time != NULL ? g_date_time_format(time, "%x %R") : g_strdup("");
  g_autofree char *subtitle =
      g_strjoin(" · ", when, is_waiting ? _("waits for a cell") : NULL, NULL);
  gtk_list_box_append(self->list, hl_list_row_new(get_text(record, TITLE), subtitle));
}

static void
fill(HlDeskHistory *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  hl_remove_children(GTK_WIDGET(self->list));
  g_clear_pointer(&self->records, g_variant_unref);
  self->records = g_settings_get_value(hl_settings(), SETTING);
  for (gsize i = 0; i < g_variant_n_children(self->records); i++) {
    g_autoptr(GVariant) record = g_variant_get_child_value(self->records, i);

    add_row(self, record);
  }
  gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
  show_selected(self);
}

static void
reopen(HlDeskHistory *self)
{
  g_autoptr(GVariant) record = get_selected(self);
  g_autoptr(GVariantIter) given = NULL;
  g_auto(HlFields) values = {0};
  const char *name = NULL;
  const char *text = NULL;

  g_variant_get_child(record, VALUES, "a{ss}", &given);
  while (g_variant_iter_next(given, "{&s&s}", &name, &text))
    hl_fields_set(&values, name, text);
  g_signal_emit_by_name(self, "reopen",
                        &(HlPastRuling){get_text(record, KEY), values, get_text(record, DICE)});
}

static void
copy(HlDeskHistory *self)
{
  hl_copy_text(GTK_WIDGET(self), gtk_label_get_text(GTK_LABEL(self->text)));
}

static void
hl_desk_history_finalize(GObject *object)
{
  g_clear_pointer(&HL_DESK_HISTORY(object)->records, g_variant_unref);
  G_OBJECT_CLASS(hl_desk_history_parent_class)->finalize(object);
}

static void
hl_desk_history_class_init(HlDeskHistoryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_desk_history_finalize;
  g_signal_new("reopen", HL_TYPE_DESK_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_POINTER);
}

static void
hl_desk_history_init(HlDeskHistory *self)
{
  GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  self->list = GTK_LIST_BOX(hl_side_list_new(
      _("Past rulings"), _("Each ruling that you make on the desk is kept here.")));
  self->text = hl_label_new(NULL, "monospace padded");
  self->detail =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  g_object_set(self->text, "selectable", TRUE, "yalign", 0.0, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class(buttons, "toolbar-strip");
  gtk_box_append(GTK_BOX(buttons),
                 hl_button_new(_("_Reopen"), "suggested-action", G_CALLBACK(reopen), self));
  gtk_box_append(GTK_BOX(buttons), hl_button_new(_("_Copy as Text"), NULL, G_CALLBACK(copy), self));
  gtk_box_append(GTK_BOX(self->detail), buttons);
  gtk_box_append(GTK_BOX(self->detail), hl_scrolled_new(self->text, 0));
  gtk_box_append(GTK_BOX(self), hl_sidebar_new(hl_label_new(_("Past rulings"), "heading"),
                                               GTK_WIDGET(self->list)));
  gtk_box_append(GTK_BOX(self), self->detail);

  gtk_list_box_set_activate_on_single_click(self->list, FALSE);
  g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(show_selected), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(reopen), self);
  g_signal_connect_after(self, "map", G_CALLBACK(fill), NULL);
  g_signal_connect_object(hl_settings(), "changed::" SETTING, G_CALLBACK(fill), self,
                          G_CONNECT_SWAPPED);
}

GtkWidget *
hl_desk_history_new(void)
{
  return g_object_new(HL_TYPE_DESK_HISTORY, NULL);
}
