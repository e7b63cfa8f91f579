#include "app/play/dialogs.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/common/window.h"
#include "app/ruling/result-view.h"

#define DIALOG_WIDTH 580
#define FRAME_WIDTH 12
#define TALLEST_BODY 520

typedef struct {
  HlQuestion question;
  GtkWindow *dialog;
  GtkWidget *complaint;
} Asking;

static void
free_asking(gpointer data)
{
  Asking *asking = data;

  if (asking->question.destroy != NULL)
    asking->question.destroy(asking->question.data);
  g_free(asking);
}

static void
on_accept(Asking *asking)
{
  g_autoptr(GtkWindow) dialog = g_object_ref(asking->dialog);
  g_autoptr(GError) error = NULL;

  if (asking->question.accept(asking->question.data, &error))
    gtk_window_close(dialog);
  else if (error != NULL && !hl_offer_rescue(GTK_WIDGET(dialog), error))
    hl_label_show(asking->complaint, error->message);
}

GtkWindow *
hl_ask_question(GtkWidget *parent, GtkWidget *body, const HlQuestion *question)
{
  Asking *asking = g_new(Asking, 1);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scrolled = hl_scrolled_new(body, 0);

  asking->question = *question;
  asking->complaint = hl_label_new(NULL, "table-refusal");
  gtk_widget_hide(asking->complaint);
  gtk_widget_add_css_class(body, "page");
  gtk_widget_set_focusable(scrolled, FALSE);
  gtk_box_append(GTK_BOX(box), scrolled);
  gtk_box_append(GTK_BOX(box), asking->complaint);
  asking->dialog = hl_dialog_new(parent, question->title, box, DIALOG_WIDTH, -1);
  g_object_set_data_full(G_OBJECT(asking->dialog), "hl-asking", asking, free_asking);

  GtkWidget *button =
      hl_dialog_add_accept(asking->dialog, question->accept_label, G_CALLBACK(on_accept), asking);
  int height = 0;

  gtk_widget_measure(body, GTK_ORIENTATION_VERTICAL, DIALOG_WIDTH - FRAME_WIDTH, &height, NULL,
                     NULL, NULL);
  gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(scrolled),
                                             MIN(height, TALLEST_BODY));
  gtk_window_present(asking->dialog);
  if (!gtk_widget_child_focus(body, GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus(button);
  return asking->dialog;
}

GtkWindow *
hl_confirm_report(GtkWidget *parent, const HlReport *preview, GtkWidget *extra,
                  const HlQuestion *question)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
  /* An entry's words are in the past tense, so they are only quoted. */
  g_autofree char *entry =
      g_strdup_printf(_("If you agree, the journal will say: “%s”"), preview->text);

  gtk_box_append(box, hl_label_new(_("Nothing has changed yet"), "title-4"));
  gtk_box_append(box, hl_label_new(entry, NULL));
  if (extra != NULL)
    gtk_box_append(box, extra);
  gtk_box_append(box, hl_report_view_new(preview));
  if (preview->changes->len == 0)
    gtk_box_append(box, hl_label_new(_("No cell of the logs will change."), "dim-label"));

  GtkWindow *dialog = hl_ask_question(parent, GTK_WIDGET(box), question);
  gtk_widget_grab_focus(gtk_window_get_default_widget(dialog));
  return dialog;
}

void
hl_show_report(GtkWidget *parent, const HlReport *report)
{
  GtkWidget *view = hl_report_view_new(report);

  gtk_widget_add_css_class(view, "page");
  gtk_window_present(
      hl_dialog_new(parent, report->text, hl_scrolled_new(view, 0), DIALOG_WIDTH, TALLEST_BODY));
}

void
hl_announce(GtkWidget *widget, const HlReport *report)
{
  if (report->id == 0)
    hl_toast(widget, "%s", _("Nothing has changed"));
  else
    hl_announce_text(widget, report->text);
}

void
hl_announce_text(GtkWidget *widget, const char *text)
{
  hl_toast_with_button(widget, text, _("_Undo"), "win.undo");
}

void
hl_report_failure(GtkWidget *widget, const char *heading, const GError *error)
{
  if (!hl_offer_rescue(widget, error))
    hl_alert(widget, heading, error->message);
}

char *
hl_game_path_complete(const char *path)
{
  return g_strconcat(path, g_str_has_suffix(path, HL_GAME_SUFFIX) ? "" : HL_GAME_SUFFIX, NULL);
}
