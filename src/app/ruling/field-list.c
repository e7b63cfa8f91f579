#include "app/ruling/field-list.h"

#include "app/common/widgets.h"
#include "app/ruling/names.h"

#define CONTROL_WIDTH 240

typedef struct {
  char *id;
  char *initial;
  HlValueEntry *entry;
  const HlType *type;
  HlGame *game;
} Field;

struct _HlFieldList {
  GtkBox parent_instance;
  GPtrArray *fields;
};

G_DEFINE_FINAL_TYPE(HlFieldList, hl_field_list, GTK_TYPE_BOX)

static void
free_field(gpointer data)
{
  Field *field = data;

  g_free(field->id);
  g_free(field->initial);
  g_clear_object(&field->game);
  g_free(field);
}

static void
hl_field_list_finalize(GObject *object)
{
  g_ptr_array_unref(HL_FIELD_LIST(object)->fields);
  G_OBJECT_CLASS(hl_field_list_parent_class)->finalize(object);
}

static void
hl_field_list_class_init(HlFieldListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_field_list_finalize;
}

static void
hl_field_list_init(HlFieldList *self)
{
  self->fields = g_ptr_array_new_with_free_func(free_field);
}

HlFieldList *
hl_field_list_new(void)
{
  return g_object_new(HL_TYPE_FIELD_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                      NULL);
}

void
hl_field_list_add_text(HlFieldList *self, const char *text, const char *classes)
{
  if (text != NULL)
    gtk_box_append(GTK_BOX(self), hl_label_new(text, classes));
}

static void
accept(GtkWidget *entry)
{
  GtkWidget *button = gtk_window_get_default_widget(GTK_WINDOW(gtk_widget_get_root(entry)));

  if (button != NULL)
    gtk_widget_activate(button);
}

HlValueEntry *
hl_field_list_add(HlFieldList *self, const HlLabel *label, const HlType *type, const char *text)
{
  Field *field = g_new0(Field, 1);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

  field->id = g_strdup(label->id);
  field->type = type != NULL ? type : hl_type_simple(HL_TYPE_TEXT);
  field->entry = HL_VALUE_ENTRY(hl_value_entry_new(field->type, label->name));
  hl_value_entry_set_text(field->entry, text);
  field->initial = hl_value_entry_get_text(field->entry);
  g_ptr_array_add(self->fields, field);
  g_signal_connect(field->entry, "activate", G_CALLBACK(accept), NULL);
  hl_value_entry_lay_out(field->entry, GTK_BOX(box), label, CONTROL_WIDTH);
  gtk_box_append(GTK_BOX(self), box);
  return field->entry;
}

static GStrv
suggest(gpointer data)
{
  const Field *field = data;

  return hl_list_names(field->game, field->type);
}

/* A turn comes as it is stored, and is shown in the user's language. */
static char *
word_initial_text(HlGame *game, const HlType *type, const char *text)
{
  gint64 turn = 0;

  if (type != NULL && type->kind == HL_TYPE_TURN && text != NULL &&
      hl_game_parse_turn(game, text, &turn, NULL))
    return hl_game_describe_turn(game, turn);
  return g_strdup(text);
}

HlValueEntry *
hl_field_list_add_in_game(HlFieldList *self, HlGame *game, const HlLabel *label, const HlType *type,
                          const char *text)
{
  g_autofree char *initial = word_initial_text(game, type, text);
  HlValueEntry *entry = hl_field_list_add(self, label, type, initial);
  Field *field = self->fields->pdata[self->fields->len - 1];
  HlTypeKind kind = hl_type_get_element(field->type)->kind;

  field->game = g_object_ref(game);
  if (kind == HL_TYPE_ROW || kind == HL_TYPE_HEX)
    hl_value_entry_suggest(entry, FALSE, suggest, field);
  return entry;
}

HlFields
hl_field_list_get_changes(HlFieldList *self)
{
  HlFields changes = {0};

  for (guint i = 0; i < self->fields->len; i++) {
    const Field *field = self->fields->pdata[i];
    g_autofree char *text = hl_value_entry_get_text(field->entry);

    if (g_strcmp0(text, field->initial) != 0)
      hl_fields_set(&changes, field->id, text != NULL ? text : "");
  }
  return changes;
}

char *
hl_field_list_get(HlFieldList *self, const char *id)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (g_str_equal(((const Field *)self->fields->pdata[i])->id, id))
      return hl_value_entry_get_text(((const Field *)self->fields->pdata[i])->entry);
  return NULL;
}
