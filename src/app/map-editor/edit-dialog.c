/* The frame of the dialogs that edit one thing, and the fields that they share. */
#include "app/map-editor/editor-private.h"
#include "base/text.h"

typedef struct {
  HlMapEditor *editor;
  HlFieldGrid *fields;
  HlMapEdit edit;
} Question;

static const char *
get_title(const Question *question)
{
  return gtk_window_get_title(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(question->fields))));
}

static gboolean
accept(HlFieldGrid *fields, gpointer data, GError **error)
{
  const Question *question = data;
  g_autoptr(HlMap) map = hl_map_copy(hl_map_editor_get_map(question->editor));

  if (!question->edit.apply(&map, fields, &question->edit.target, error) ||
      !hl_map_document_try_replace(question->editor->document, map, get_title(question), error))
    return FALSE;
  if (question->edit.applied != NULL)
    question->edit.applied(question->editor, &question->edit.target);
  return TRUE;
}

static void
on_remove(const Question *question)
{
  g_autoptr(HlMap) map = hl_map_copy(hl_map_editor_get_map(question->editor));
  g_autoptr(GError) error = NULL;

  question->edit.remove(map, &question->edit.target);
  if (hl_map_document_try_replace(question->editor->document, map, _("Remove"), &error))
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(question->fields))));
  else
    hl_field_grid_remark(question->fields, error->message, TRUE);
}

void
hl_map_editor_ask(HlMapEditor *self, const char *title, HlFieldGrid *fields, const HlMapEdit *edit)
{
  Question *question = g_new(Question, 1);

  *question = (Question){self, fields, *edit};
  g_object_set_data_full(G_OBJECT(fields), "question", question, g_free);
  if (edit->remove != NULL) {
    GtkWidget *button =
        hl_button_new(_("_Remove"), "destructive-action", G_CALLBACK(on_remove), question);

    g_object_set(button, "halign", GTK_ALIGN_START, "margin-top", 10, NULL);
    hl_field_grid_add(fields, NULL, NULL, button);
  }
  hl_field_grid_present(fields, GTK_WIDGET(self), title, _("_Apply"), accept, question);
}

const char *
hl_require_name(HlFieldGrid *fields, GError **error)
{
  const char *name = hl_field_grid_get_text(fields, "name");

  if (name == NULL)
    hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: this cannot be left empty"),
            hl_get_accessible_label(hl_field_grid_get_control(fields, "name")));
  return name;
}

HlNode
hl_require_node(HlFieldGrid *fields, const char *id, const HlMap *map, GError **error)
{
  const char *text = hl_field_grid_get_text(fields, id);
  HlNode node = hl_map_find(map, text != NULL ? text : "", NULL, error);

  if (node == HL_NO_NODE)
    g_prefix_error(error, "%s: ", hl_get_accessible_label(hl_field_grid_get_control(fields, id)));
  return node;
}

char *
hl_require_id(HlFieldGrid *fields, const HlMap *map, const HlEditTarget *target,
              int (*holder)(const HlMap *map, guint layer, const char *id), GError **error)
{
  const char *name = hl_require_name(fields, error);
  const char *typed = hl_field_grid_get_text(fields, "id");

  if (name == NULL)
    return NULL;

  g_autofree char *id = typed != NULL ? g_strdup(typed) : hl_text_to_id(name);
  int other = holder(map, target->layer, id);
  if (other < 0 || other == (int)target->index)
    return g_steal_pointer(&id);
  hl_fail(error, HL_ERROR_BAD_INPUT, _("The id “%s” is taken; choose another name or id"), id);
  return NULL;
}

HlFieldGrid *
hl_named_fields_new(const char *name, const char *id)
{
  HlFieldGrid *fields = hl_field_grid_new();

  hl_field_grid_add_text(fields, "name", _("Name"), name, NULL);
  hl_field_grid_add_text(fields, "id", _("Id in rules"), id, _("Made from the name"));
  return fields;
}

void
hl_add_word_field(HlFieldGrid *fields, const char *id, const char *label, const HlWord *words,
                  const char *word)
{
  g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  guint chosen = G_MAXUINT;

  for (guint i = 0; words[i].label != NULL; i++) {
    g_ptr_array_add(labels, _(words[i].label));
    if (g_strcmp0(words[i].word, word) == 0)
      chosen = i;
  }
  if (chosen == G_MAXUINT) {
    chosen = labels->len;
    g_ptr_array_add(labels, (char *)word);
  }
  hl_field_grid_add_choice(fields, id, label, (const char *const *)labels->pdata, chosen);
}

const char *
hl_get_word_field(HlFieldGrid *fields, const char *id, const HlWord *words)
{
  const HlWord *chosen = &words[hl_field_grid_get_int(fields, id)];

  return chosen->label != NULL ? chosen->word : hl_field_grid_get_text(fields, id);
}
