#include "app/common/suggestions.h"

#include <glib/gi18n.h>

#include "app/common/keyboard.h"
#include "app/common/matching.h"
#include "app/common/widgets.h"
#include "base/text.h"

#define STATE_KEY "hl-suggestions"
#define MOST_SHOWN 9

typedef struct {
  GtkEntry *entry;
  gboolean several;
  HlSuggestFunc list;
  gpointer data;
  GStrv names; /* fetched once for each visit to the entry */
  GStrv folded;
  GtkWidget *popover; /* only while it shows */
  GtkListBox *rows;
  gboolean focused;
} Suggestions;

static void
hide(Suggestions *self)
{
  g_clear_pointer(&self->popover, gtk_widget_unparent);
}

static void
reset(Suggestions *self)
{
  hide(self);
  g_clear_pointer(&self->names, g_strfreev);
  g_clear_pointer(&self->folded, g_strfreev);
}

static gboolean
fetch_names(Suggestions *self)
{
  if (self->names != NULL)
    return TRUE;
  if ((self->names = self->list(self->data)) == NULL)
    return FALSE;
  self->folded = g_new0(char *, g_strv_length(self->names) + 1);
  for (guint i = 0; self->names[i] != NULL; i++)
    self->folded[i] = hl_text_fold(self->names[i]);
  return TRUE;
}

static const char *
find_last_name(const Suggestions *self, const char *text)
{
  const char *comma = self->several ? strrchr(text, ',') : NULL;

  return comma != NULL ? comma + 1 + strspn(comma + 1, " ") : text;
}

static void
take_row(Suggestions *self, GtkListBoxRow *row)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
  g_autofree char *completed =
      g_strdup_printf("%.*s%s", (int)(find_last_name(self, text) - text), text,
                      gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))));
  gboolean focused = self->focused;

  self->focused = FALSE;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), completed);
  gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
  self->focused = focused;
  hide(self);
}

static void
build_popover(Suggestions *self)
{
  self->rows = g_object_new(GTK_TYPE_LIST_BOX, "can-focus", FALSE, NULL);
  self->popover =
      g_object_new(GTK_TYPE_POPOVER, "child", self->rows, "autohide", FALSE, "has-arrow", FALSE,
                   "can-focus", FALSE, "halign", GTK_ALIGN_START, "width-request",
                   gtk_widget_get_width(GTK_WIDGET(self->entry)), NULL);
  gtk_widget_add_css_class(self->popover, "suggestions");
  hl_set_accessible_label(GTK_WIDGET(self->rows), _("Suggestions"));
  g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(take_row), self);
  gtk_widget_set_parent(self->popover, GTK_WIDGET(self->entry));
}

static GPtrArray *
list_best(const Suggestions *self, const char *typed)
{
  GPtrArray *best = g_ptr_array_new();

  for (HlFit wanted = HL_FIT_WHOLE; wanted > HL_FIT_NONE; wanted--)
    for (guint i = 0; self->names[i] != NULL && best->len < MOST_SHOWN; i++)
      if (hl_fit(typed, self->folded[i]) == wanted)
        g_ptr_array_add(best, self->names[i]);
  return best;
}

static void
show(Suggestions *self, gboolean even_if_empty)
{
  g_autofree char *typed =
      hl_text_fold(find_last_name(self, gtk_editable_get_text(GTK_EDITABLE(self->entry))));
  gboolean wanted = self->focused && gtk_widget_get_mapped(GTK_WIDGET(self->entry)) &&
                    (even_if_empty || *typed != '\0') && fetch_names(self);
  g_autoptr(GPtrArray) best = wanted ? list_best(self, typed) : NULL;

  if (best == NULL || best->len == 0) {
    hide(self);
    return;
  }
  if (self->popover == NULL)
    build_popover(self);
  hl_remove_children(GTK_WIDGET(self->rows));
  for (guint i = 0; i < best->len; i++)
    gtk_list_box_append(
        self->rows, g_object_new(GTK_TYPE_LABEL, "label", best->pdata[i], "xalign", 0.0F, NULL));
  gtk_list_box_select_row(self->rows, gtk_list_box_get_row_at_index(self->rows, 0));
  gtk_popover_popup(GTK_POPOVER(self->popover));
  gtk_popover_present(GTK_POPOVER(self->popover));
}

static void
on_changed(Suggestions *self)
{
  show(self, FALSE);
}

static void
on_focus(Suggestions *self, GParamSpec *property, GtkEventControllerFocus *focus)
{
  self->focused = gtk_event_controller_focus_contains_focus(focus);
  reset(self);
}

static gboolean
on_key(Suggestions *self, guint key)
{
  if (self->popover == NULL) {
    if (key == GDK_KEY_Down)
      show(self, TRUE);
    return self->popover != NULL;
  }

  GtkListBoxRow *marked = gtk_list_box_get_selected_row(self->rows);
  int index = gtk_list_box_row_get_index(marked);

  switch (key) {
  case GDK_KEY_Down:
  case GDK_KEY_Up:
    marked =
        gtk_list_box_get_row_at_index(self->rows, MAX(index + (key == GDK_KEY_Up ? -1 : 1), 0));
    if (marked != NULL)
      gtk_list_box_select_row(self->rows, marked);
    return GDK_EVENT_STOP;
  case GDK_KEY_Escape:
    hide(self);
    return GDK_EVENT_STOP;
  case GDK_KEY_Tab:
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    take_row(self, marked);
    return GDK_EVENT_PROPAGATE;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

void
hl_entry_suggest(GtkEntry *entry, gboolean several, HlSuggestFunc list, gpointer data)
{
  Suggestions *self = g_new(Suggestions, 1);
  GtkEventController *focus = gtk_event_controller_focus_new();

  *self = (Suggestions){.entry = entry, .several = several, .list = list, .data = data};
  g_object_set_data_full(G_OBJECT(entry), STATE_KEY, self, g_free);
  g_signal_connect_swapped(focus, "notify::contains-focus", G_CALLBACK(on_focus), self);
  hl_capture_keys(GTK_WIDGET(entry), G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(entry), focus);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(entry, "unmap", G_CALLBACK(reset), self);
  g_signal_connect_swapped(entry, "destroy", G_CALLBACK(reset), self);
}
