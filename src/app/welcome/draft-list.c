#include "app/welcome/draft-list.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/editing/draft.h"
#include "app/launchers.h"

static const HlDraftInfo *
draft_of(GtkWidget *row)
{
  return g_object_get_data(G_OBJECT(row), "draft");
}

static void
recover(GtkWidget *row)
{
  HlApplication *application = hl_application_get_default();
  g_autoptr(GError) error = NULL;
  GtkWindow *editor = hl_recover_draft(GTK_APPLICATION(application), draft_of(row)->kind,
                                       draft_of(row)->id, &error);

  if (editor != NULL)
    hl_application_present(application, editor);
  else
    hl_alert(row, _("The Work Could Not Be Recovered"), error->message);
}

static void
on_discard_answered(const char *answer, gpointer row)
{
  GtkWidget *list = gtk_widget_get_parent(row);
  g_autoptr(GError) error = NULL;

  if (!g_str_equal(answer, "discard"))
    return;
  if (!hl_draft_discard(draft_of(row)->id, &error)) {
    hl_toast(row, "%s", error->message);
    return;
  }
  gtk_list_box_remove(GTK_LIST_BOX(list), row);
  gtk_widget_set_visible(gtk_widget_get_parent(list), gtk_widget_get_first_child(list) != NULL);
}

static void
ask_to_discard(GtkWidget *row)
{
  const HlResponse responses[] = {
      {"cancel", _("_Cancel")}, {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};

  hl_ask(row, _("Discard the Unsaved Work?"), _("It cannot be brought back."), NULL, responses,
         on_discard_answered, row);
}

/* Takes the draft. */
static GtkWidget *
row_new(HlDraftInfo *draft)
{
  g_autoptr(GDateTime) local = g_date_time_to_local(draft->modified);
  g_autofree char *when = g_date_time_format(local, "%x %R");
  GtkWidget *row = hl_row_new(draft->title, when, "document-edit-symbolic");
  GtkWidget *buttons[] = {
      hl_button_new(_("Recover"), "suggested-action", G_CALLBACK(recover), row),
      hl_icon_button_new("user-trash-symbolic", _("Discard Unsaved Work"), NULL)};

  g_object_set_data_full(G_OBJECT(row), "draft", draft, (GDestroyNotify)hl_draft_info_free);
  g_signal_connect_swapped(buttons[1], "clicked", G_CALLBACK(ask_to_discard), row);
  for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
    gtk_widget_set_valign(buttons[i], GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), buttons[i]);
  }
  return row;
}

GtkWidget *
hl_draft_list_new(void)
{
  g_autoptr(GPtrArray) drafts = hl_draft_list_abandoned();
  GtkWidget *section = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 8, "visible", drafts->len > 0, NULL);
  GtkWidget *list = hl_boxed_list_new();

  while (drafts->len > 0)
    gtk_list_box_append(GTK_LIST_BOX(list), row_new(g_ptr_array_steal_index(drafts, 0)));
  gtk_box_append(GTK_BOX(section), hl_label_new(_("Unsaved Work"), "heading"));
  gtk_box_append(GTK_BOX(section), list);
  return section;
}
