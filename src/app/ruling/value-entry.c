#include "app/ruling/value-entry.h"

#include <glib/gi18n.h>

#include "app/common/keyboard.h"
#include "app/common/widgets.h"
#include "base/text.h"

struct _HlValueEntry {
  AdwBin parent_instance;
  const HlType *type;
  GtkWidget *control;
  gboolean given; /* of a check or a drop-down, which always shows something */
  gboolean quiet;
  guint fallback; /* the drop-down's item, or the check's state, while nothing is given */
};

G_DEFINE_FINAL_TYPE(HlValueEntry, hl_value_entry, ADW_TYPE_BIN)

const HlType *
hl_type_get_element(const HlType *type)
{
  return type->kind == HL_TYPE_LIST ? type->item : type;
}

GStrv
hl_type_list_labels(const HlType *type)
{
  g_autoptr(GStrvBuilder) labels = g_strv_builder_new();

  if (type->kind == HL_TYPE_BOOL)
    g_strv_builder_add_many(labels, _("no"), _("yes"), NULL);
  else if (type->kind != HL_TYPE_ENUM)
    return NULL;
  for (guint i = 0; i < type->n_choices; i++)
    g_strv_builder_add(labels, type->choices[i].name);
  return g_strv_builder_end(labels);
}

static void
on_changed(HlValueEntry *self)
{
  if (self->quiet)
    return;
  self->given = TRUE;
  g_signal_emit_by_name(self, "changed");
}

static void
on_activate(HlValueEntry *self)
{
  g_signal_emit_by_name(self, "activate");
}

static void
step_number(HlValueEntry *self, int step)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->control));
  const char *fallback = gtk_entry_get_placeholder_text(GTK_ENTRY(self->control));
  gint64 number = 0;

  if (!hl_text_parse_int(*text != '\0' || fallback == NULL ? text : fallback, &number))
    number = 0;

  g_autofree char *stepped =
      g_strdup_printf("%" G_GINT64_FORMAT, CLAMP(number, -G_MAXINT, G_MAXINT) + step);
  gtk_editable_set_text(GTK_EDITABLE(self->control), stepped);
  gtk_editable_select_region(GTK_EDITABLE(self->control), 0, -1);
}

/* A letter picks the next item that starts with it, with no need to open the list. */
static gboolean
pick_by_letter(GtkDropDown *drop_down, gunichar letter)
{
  GListModel *items = gtk_drop_down_get_model(drop_down);
  guint count = g_list_model_get_n_items(items);

  for (guint step = 1; step <= count && g_unichar_isalnum(letter); step++) {
    guint item = (gtk_drop_down_get_selected(drop_down) + step) % count;
    const char *label = gtk_string_list_get_string(GTK_STRING_LIST(items), item);

    if (g_unichar_tolower(g_utf8_get_char(label)) == g_unichar_tolower(letter)) {
      gtk_drop_down_set_selected(drop_down, item);
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_key(HlValueEntry *self, guint key, guint code, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || focus == NULL ||
      gtk_widget_get_native(focus) != gtk_widget_get_native(GTK_WIDGET(self)))
    return GDK_EVENT_PROPAGATE;
  if (hl_type_is_numeric(self->type) && (key == GDK_KEY_Up || key == GDK_KEY_Down))
    step_number(self, key == GDK_KEY_Up ? 1 : -1);
  else if (!GTK_IS_ENTRY(self->control) && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    on_activate(self);
  else
    return GTK_IS_DROP_DOWN(self->control) &&
           pick_by_letter(GTK_DROP_DOWN(self->control), gdk_keyval_to_unicode(key));
  return GDK_EVENT_STOP;
}

static gboolean
hl_value_entry_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(HL_VALUE_ENTRY(widget)->control);
}

static void
hl_value_entry_class_init(HlValueEntryClass *klass)
{
  GTK_WIDGET_CLASS(klass)->focus = hl_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = hl_value_entry_grab_focus;
  g_signal_new("changed", HL_TYPE_VALUE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("activate", HL_TYPE_VALUE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
hl_value_entry_init(HlValueEntry *self)
{
  hl_capture_keys(GTK_WIDGET(self), G_CALLBACK(on_key), self);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

/* Its first item stands for blank. */
static GtkWidget *
build_drop_down(HlValueEntry *self)
{
  g_auto(GStrv) labels = hl_type_list_labels(self->type);
  GtkWidget *drop_down = hl_drop_down_new(NULL, (const char *const[]){"—", NULL});

  gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down))), 1, 0,
                         (const char *const *)labels);
  g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_changed), self);
  return drop_down;
}

static GStrv
suggest_choices(gpointer self)
{
  return hl_type_list_labels(hl_type_get_element(HL_VALUE_ENTRY(self)->type));
}

static GtkWidget *
build_entry(HlValueEntry *self)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 18, NULL);

  if (self->type->kind == HL_TYPE_LIST && self->type->item->kind == HL_TYPE_ENUM)
    hl_entry_suggest(GTK_ENTRY(entry), TRUE, suggest_choices, self);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), self);
  return entry;
}

GtkWidget *
hl_value_entry_new(const HlType *type, const char *label)
{
  HlValueEntry *self = g_object_new(HL_TYPE_VALUE_ENTRY, NULL);

  self->type = type;
  if (type->kind == HL_TYPE_BOOL && !type->optional) {
    self->control = gtk_check_button_new();
    g_signal_connect_swapped(self->control, "toggled", G_CALLBACK(on_changed), self);
  } else if (type->kind == HL_TYPE_BOOL || type->kind == HL_TYPE_ENUM) {
    self->control = build_drop_down(self);
  } else {
    self->control = build_entry(self);
  }
  hl_set_accessible_label(self->control, label);
  adw_bin_set_child(ADW_BIN(self), self->control);
  return GTK_WIDGET(self);
}

void
hl_value_entry_lay_out(HlValueEntry *self, GtkBox *box, const HlLabel *about, int width)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = hl_label_new(about->name, NULL);
  g_autofree char *rule = about->rule != NULL ? g_strdup_printf(_("Rule %s"), about->rule) : NULL;

  gtk_widget_set_tooltip_text(line, rule);
  g_object_set(label, "hexpand", TRUE, "max-width-chars", 1, NULL);
  if (GTK_IS_CHECK_BUTTON(self->control)) {
    gtk_check_button_set_child(GTK_CHECK_BUTTON(self->control), label);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self));
  } else {
    gtk_widget_set_size_request(GTK_WIDGET(self), width, -1);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line),
                   g_object_new(ADW_TYPE_CLAMP, "child", self, "maximum-size", width,
                                "tightening-threshold", width, "hexpand", FALSE, NULL));
  }
  gtk_box_append(box, line);
  if (about->help != NULL)
    gtk_box_append(box, hl_label_new(about->help, "caption dim-label"));
}

char *
hl_value_entry_get_text(HlValueEntry *self)
{
  if (GTK_IS_ENTRY(self->control)) {
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));

    return *g_strstrip(text) != '\0' ? g_steal_pointer(&text) : NULL;
  }
  if (!self->given)
    return NULL;
  if (GTK_IS_CHECK_BUTTON(self->control))
    return g_strdup(gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control)) ? "true"
                                                                                 : "false");

  guint item = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));
  if (item == 0)
    return self->type->optional ? g_strdup("") : NULL;
  if (self->type->kind == HL_TYPE_BOOL)
    return g_strdup(item == 2 ? "true" : "false");
  return g_strdup(self->type->choices[item - 1].id);
}

static guint
find_item(HlValueEntry *self, HlValue value)
{
  if (GTK_IS_CHECK_BUTTON(self->control))
    return hl_value_is_true(value);
  if (value.kind == HL_VALUE_BOOL)
    return 1 + hl_value_is_true(value);
  return value.kind == HL_VALUE_TEXT ? 1 + hl_type_find_choice(self->type, value.text) : 0;
}

static void
show_item(HlValueEntry *self, guint item)
{
  self->quiet = TRUE;
  if (GTK_IS_CHECK_BUTTON(self->control))
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control), item != 0);
  else
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), item);
  self->quiet = FALSE;
}

void
hl_value_entry_set_text(HlValueEntry *self, const char *text)
{
  g_auto(HlValue) value = HL_BLANK;

  if (GTK_IS_ENTRY(self->control)) {
    self->quiet = TRUE;
    gtk_editable_set_text(GTK_EDITABLE(self->control), text != NULL ? text : "");
    self->quiet = FALSE;
    return;
  }
  self->given = text != NULL && hl_value_parse(text, self->type, (HlNaming){0}, &value, NULL);
  show_item(self, self->given ? find_item(self, value) : self->fallback);
}

void
hl_value_entry_set_default(HlValueEntry *self, HlValue value, HlNaming naming, const char *hint)
{
  if (GTK_IS_ENTRY(self->control)) {
    g_autofree char *text = hl_value_describe(value, self->type, naming);

    gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), *text != '\0' ? text : hint);
    return;
  }
  self->fallback = find_item(self, value);
  if (!self->given)
    show_item(self, self->fallback);
}

void
hl_value_entry_suggest(HlValueEntry *self, gboolean several, HlSuggestFunc list, gpointer data)
{
  if (GTK_IS_ENTRY(self->control))
    hl_entry_suggest(GTK_ENTRY(self->control), several || self->type->kind == HL_TYPE_LIST, list,
                     data);
}
