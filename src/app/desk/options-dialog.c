#include "app/desk/options-dialog.h"

#include <glib/gi18n.h>

#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/ruling/value-entry.h"

typedef struct {
  HlBook *book;
  const HlOption *option;
  GtkWidget *parent;
  void (*changed)(GtkWidget *parent);
} Choice;

static void
on_changed(HlValueEntry *entry, const Choice *choice)
{
  HlNaming naming = {choice->book->ruleset->calendar};
  g_autofree char *typed = hl_value_entry_get_text(entry);
  g_autofree char *fallback = hl_value_format(choice->option->fallback, naming);
  g_autoptr(GError) error = NULL;

  if (hl_book_set_option(choice->book, choice->option, typed != NULL ? typed : fallback, &error))
    choice->changed(choice->parent);
  hl_set_css_class(GTK_WIDGET(entry), "error", error != NULL);
  gtk_widget_set_tooltip_text(GTK_WIDGET(entry), error != NULL ? error->message : NULL);
}

static GtkWidget *
option_row_new(Choice choice)
{
  const HlOption *option = choice.option;
  const HlLabel *label = &option->label;
  HlNaming naming = {choice.book->ruleset->calendar};
  g_autofree char *title = label->rule != NULL
                               ? g_strdup_printf("%s (%s)", label->name, label->rule)
                               : g_strdup(label->name);
  g_autofree char *text =
      hl_value_format(g_array_index(choice.book->options, HlValue, option->index), naming);
  GtkWidget *row = hl_row_new(title, label->help, NULL);
  GtkWidget *entry = hl_value_entry_new(option->type, label->name);
  Choice *kept = g_memdup2(&choice, sizeof choice);

  hl_value_entry_set_default(HL_VALUE_ENTRY(entry), option->fallback, naming, NULL);
  hl_value_entry_set_text(HL_VALUE_ENTRY(entry), text);
  gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);
  g_object_set_data_full(G_OBJECT(entry), "choice", kept, g_free);
  g_signal_connect(entry, "changed", G_CALLBACK(on_changed), kept);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), entry);
  return row;
}

void
hl_book_options_open(GtkWidget *parent, HlBook *book, GCallback changed)
{
  const GPtrArray *options = book->ruleset->options;
  g_autofree char *title = g_strdup_printf(_("Options: %s"), book->ruleset->label.name);
  GtkWidget *list = hl_boxed_list_new();

  for (guint i = 0; i < options->len; i++)
    gtk_list_box_append(
        GTK_LIST_BOX(list),
        option_row_new((Choice){book, options->pdata[i], parent, (void (*)(GtkWidget *))changed}));
  hl_set_margins(list, 12);
  gtk_widget_set_valign(list, GTK_ALIGN_START);
  gtk_window_present(hl_dialog_new(parent, title, hl_scrolled_new(list, 0), 760, 600));
}
