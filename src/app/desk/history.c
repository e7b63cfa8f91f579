#include "app/desk/history.h"

#include <glib/gi18n.h>

#include "app/common/index.h"
#include "app/common/settings.h"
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
  HlIndex *index; /* its ids are positions in the records */
  GtkWidget *reopen;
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
is_waiting(GVariant *record)
{
  gboolean waits = FALSE;

  g_variant_get_child(record, IS_WAITING, "b", &waits);
  return waits;
}

static gboolean
is_continued_by(GVariant *record, const char *key, const char *dice)
{
  return is_waiting(record) && g_str_equal(get_text(record, KEY), key) &&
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
get_chosen(HlDeskHistory *self)
{
  return g_variant_get_child_value(self->records,
                                   g_ascii_strtoull(hl_index_get_chosen(self->index), NULL, 10));
}

static void
show_chosen(HlDeskHistory *self)
{
  g_autoptr(GVariant) record = get_chosen(self);

  gtk_label_set_text(GTK_LABEL(self->text), get_text(record, TEXT));
}

static char *
make_subtitle(GVariant *record)
{
  gint64 seconds = 0;

  g_variant_get_child(record, TIME, "x", &seconds);

  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(seconds);
  g_autofree char *when = time != NULL ? g_date_time_format(time, "%x %R") : g_strdup("");
  return g_strjoin(" · ", when, is_waiting(record) ? _("waits for a cell") : NULL, NULL);
}

static void
fill(HlDeskHistory *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_clear_pointer(&self->records, g_variant_unref);
  self->records = g_settings_get_value(hl_settings(), SETTING);

  guint count = MIN(g_variant_n_children(self->records), MOST_RULINGS);
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  HlIndexItem items[MOST_RULINGS];

  for (guint i = 0; i < count; i++) {
    g_autoptr(GVariant) record = g_variant_get_child_value(self->records, i);
    char *id = g_strdup_printf("%u", i);
    char *subtitle = make_subtitle(record);

    g_ptr_array_add(texts, id);
    g_ptr_array_add(texts, subtitle);
    items[i] = (HlIndexItem){id, get_text(record, TITLE), .subtitle = subtitle,
                             .keywords = get_text(record, TEXT)};
  }
  hl_index_set_items(self->index, items, count);
  hl_index_choose(self->index, "0");
  gtk_widget_set_visible(self->detail, count > 0);
  if (count > 0)
    show_chosen(self);
}

static void
reopen(HlDeskHistory *self)
{
  g_autoptr(GVariant) record = get_chosen(self);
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

/* A label selects all its text as the focus passes through, and leaves it so. */
static void
unselect(GtkLabel *text)
{
  gtk_label_select_region(text, 0, 0);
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
  GtkEventController *focus = gtk_event_controller_focus_new();

  self->index = hl_index_new(_("Find a past ruling"), 290);
  self->reopen = hl_button_new(_("_Reopen"), "suggested-action", G_CALLBACK(reopen), self);
  self->text = hl_label_new(NULL, "monospace padded");
  self->detail =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  g_object_set(self->text, "selectable", TRUE, "yalign", 0.0, "vexpand", TRUE, NULL);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(unselect), self->text);
  gtk_widget_add_controller(self->text, focus);
  gtk_widget_add_css_class(buttons, "toolbar-strip");
  gtk_box_append(GTK_BOX(buttons), self->reopen);
  gtk_box_append(GTK_BOX(buttons), hl_button_new(_("_Copy as Text"), NULL, G_CALLBACK(copy), self));
  gtk_box_append(GTK_BOX(self->detail), buttons);
  gtk_box_append(GTK_BOX(self->detail), hl_scrolled_new(self->text, 0));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->index));
  gtk_box_append(GTK_BOX(self), self->detail);

  hl_index_set_advice(self->index, _("Each ruling that you make on the desk is kept here."));
  g_signal_connect_swapped(self->index, "chosen", G_CALLBACK(show_chosen), self);
  g_signal_connect_swapped(self->index, "entered", G_CALLBACK(gtk_widget_grab_focus), self->reopen);
  g_signal_connect_after(self, "map", G_CALLBACK(fill), NULL);
  g_signal_connect_object(hl_settings(), "changed::" SETTING, G_CALLBACK(fill), self,
                          G_CONNECT_SWAPPED);
}

GtkWidget *
hl_desk_history_new(void)
{
  return g_object_new(HL_TYPE_DESK_HISTORY, NULL);
}
