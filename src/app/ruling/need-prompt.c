#include "app/ruling/need-prompt.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/ruling/value-entry.h"

struct _HlNeedPrompt {
  GtkBox parent_instance;
  const char *id;
  GtkWidget *address;
  HlValueEntry *cell;
  HlValueEntry *answer;
  GtkWidget *complaint;
};

G_DEFINE_FINAL_TYPE(HlNeedPrompt, hl_need_prompt, GTK_TYPE_BOX)

void
hl_need_prompt_complain(HlNeedPrompt *self, const char *message)
{
  hl_label_show(self->complaint, message);
}

static void
give(HlNeedPrompt *self, const char *signal, const char *key, HlValueEntry *entry)
{
  g_autofree char *text = hl_value_entry_get_text(entry);
  g_autofree char *own_key = g_strdup(key);

  if (text == NULL && GTK_IS_CHECK_BUTTON(adw_bin_get_child(ADW_BIN(entry))))
    text = g_strdup("false");
  if (text != NULL)
    g_signal_emit_by_name(self, signal, own_key, text);
  else
    gtk_widget_grab_focus(GTK_WIDGET(entry));
}

static void
give_cell(HlNeedPrompt *self)
{
  give(self, "cell-given", gtk_editable_get_text(GTK_EDITABLE(self->address)), self->cell);
}

static void
give_answer(HlNeedPrompt *self)
{
  give(self, "answer-given", self->id, self->answer);
}

static void
postpone(HlNeedPrompt *self)
{
  g_signal_emit_by_name(self, "postponed");
}

static HlValueEntry *
add_choice(HlNeedPrompt *self, const char *label, const HlType *type, const char *button,
           GCallback give_it)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *entry = hl_value_entry_new(type, label);
  gboolean first = self->cell == NULL;

  gtk_widget_set_hexpand(entry, TRUE);
  g_signal_connect_swapped(entry, "activate", give_it, self);
  gtk_box_append(GTK_BOX(line), entry);
  gtk_box_append(GTK_BOX(line),
                 hl_button_new(button, first ? "suggested-action" : NULL, give_it, self));
  gtk_box_append(GTK_BOX(self), hl_label_new(label, NULL));
  gtk_box_append(GTK_BOX(self), line);
  return HL_VALUE_ENTRY(entry);
}

static char *
describe_cell(const HlNeed *need)
{
  g_auto(GStrv) headings = g_strsplit(need->address, ",", need->chart->keys->len);
  GString *text = g_string_new(NULL);

  for (guint i = 0; headings[i] != NULL; i++) {
    const HlChartKey *key = need->chart->keys->pdata[i];

    g_string_append_printf(text, "%s%s %s", i > 0 ? ", " : "", key->label.name,
                           hl_type_name_choice(key->type, headings[i]));
  }
  return g_string_free(text, FALSE);
}

static void
ask_for_cell(HlNeedPrompt *self, const HlNeed *need)
{
  const HlChartKey *key =
      *need->address == '@' ? hl_declaration_find(need->chart->keys, need->address + 1) : NULL;
  g_autofree char *heading =
      g_strdup_printf(_("Look it up on your chart: %s"), need->chart->label.name);
  g_autofree char *where =
      key != NULL
          ? g_strdup_printf(_("Its headings for “%s”, with commas between"), key->label.name)
          : describe_cell(need);

  gtk_box_append(GTK_BOX(self), hl_label_new(heading, "heading"));
  if (need->chart->label.help != NULL)
    gtk_box_append(GTK_BOX(self), hl_label_new(need->chart->label.help, "caption dim-label"));
  self->cell =
      add_choice(self, where, key != NULL ? hl_type_simple(HL_TYPE_TEXT) : need->chart->type,
                 key != NULL ? _("_Give Headings") : _("_Give This Cell"), G_CALLBACK(give_cell));
  self->address = g_object_new(GTK_TYPE_ENTRY, "text", need->address, "margin-top", 4,
                               "tooltip-text", _("Write a heading as a band, such as 7..8"), NULL);
  hl_set_accessible_label(self->address, _("The cell’s headings"));
  gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_EXPANDER, "label", _("It covers a band"),
                                             "child", self->address, "visible", key == NULL, NULL));
}

static gboolean
hl_need_prompt_grab_focus(GtkWidget *widget)
{
  HlNeedPrompt *self = HL_NEED_PROMPT(widget);

  return gtk_widget_grab_focus(GTK_WIDGET(self->cell != NULL ? self->cell : self->answer));
}

static void
hl_need_prompt_class_init(HlNeedPromptClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = hl_need_prompt_grab_focus;
  g_signal_new("cell-given", HL_TYPE_NEED_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new("answer-given", HL_TYPE_NEED_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new("postponed", HL_TYPE_NEED_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
hl_need_prompt_init(HlNeedPrompt *self)
{
  hl_add_css_classes(GTK_WIDGET(self), "card padded");
}

GtkWidget *
hl_need_prompt_new(const HlNeed *need)
{
  HlNeedPrompt *self = g_object_new(HL_TYPE_NEED_PROMPT, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);
  GtkWidget *later = hl_button_new(_("Answer _Later"), "flat", G_CALLBACK(postpone), self);
  gboolean for_cell = need->kind == HL_NEED_CELL;

  self->id = need->id;
  if (for_cell)
    ask_for_cell(self, need);
  if (need->id != NULL) {
    g_autofree char *label =
        g_strdup_printf(for_cell ? _("Or type the result: %s") : "%s", need->name);

    self->answer =
        add_choice(self, label, need->type, for_cell ? _("_Use This Result") : _("_Answer"),
                   G_CALLBACK(give_answer));
  }
  self->complaint = hl_label_new(NULL, "error");
  gtk_widget_hide(self->complaint);
  gtk_widget_set_halign(later, GTK_ALIGN_END);
  gtk_box_append(GTK_BOX(self), self->complaint);
  gtk_box_append(GTK_BOX(self), later);
  return GTK_WIDGET(self);
}
