/* An entry or text view that shows one string of a document. */
#include "app/common/widgets.h"
#include "app/design/controls.h"

#define BINDING_KEY "hl-binding"

typedef struct {
  HlDocument *document;
  HlModelFunc get_model;
  gsize offset;
  HlTextShape shape;
  char *shown; /* the model's text when the widget last took it */
} Binding;

static void
binding_free(gpointer data)
{
  Binding *self = data;

  g_object_unref(self->document);
  g_free(self->shown);
  g_free(self);
}

static char **
get_member(const Binding *self)
{
  return G_STRUCT_MEMBER_P(self->get_model(self->document), self->offset);
}

static GObject *
get_text_holder(GtkWidget *widget)
{
  return GTK_IS_TEXT_VIEW(widget) ? G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)))
                                  : G_OBJECT(widget);
}

static void
show_text(GtkWidget *widget, Binding *self)
{
  hl_string_replace(&self->shown, *get_member(self));
  g_object_set(get_text_holder(widget), "text", self->shown != NULL ? self->shown : "", NULL);
}

/* Another change must not wipe out what is being typed here. */
static void
on_document_changed(GtkWidget *widget)
{
  Binding *self = g_object_get_data(G_OBJECT(widget), BINDING_KEY);

  if (g_strcmp0(self->shown, *get_member(self)) != 0)
    show_text(widget, self);
}

static void
apply(GtkWidget *widget)
{
  Binding *self = g_object_get_data(G_OBJECT(widget), BINDING_KEY);
  g_autofree char *typed = NULL;

  g_object_get(get_text_holder(widget), "text", &typed, NULL);
  const char *text = *g_strstrip(typed) != '\0' ? typed : NULL;
  if (text == NULL && self->shape == HL_TEXT_NAME) {
    show_text(widget, self);
  } else if (g_strcmp0(text, self->shown) != 0) {
    hl_string_replace(get_member(self), text);
    hl_string_replace(&self->shown, text);
    hl_document_commit(self->document, hl_get_accessible_label(widget));
  }
}

static GtkWidget *
text_view_new(gboolean is_code)
{
  return g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                      "monospace", is_code, "top-margin", 8, "bottom-margin", 8, "left-margin", 8,
                      "right-margin", 8, NULL);
}

GtkWidget *
hl_bound_text_new(HlDocument *document, HlModelFunc get_model, gsize offset, const char *label,
                  HlTextShape shape)
{
  gboolean is_line = shape == HL_TEXT_LINE || shape == HL_TEXT_NAME;
  GtkWidget *widget = is_line ? gtk_entry_new() : text_view_new(shape == HL_TEXT_CODE);
  GtkEventController *focus = gtk_event_controller_focus_new();
  Binding *self = g_new(Binding, 1);

  *self = (Binding){g_object_ref(document), get_model, offset, shape, NULL};
  g_object_set_data_full(G_OBJECT(widget), BINDING_KEY, self, binding_free);
  hl_set_accessible_label(widget, label);
  show_text(widget, self);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), widget,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(focus, "leave", G_CALLBACK(apply), widget, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(widget, focus);
  if (is_line) {
    g_signal_connect(widget, "activate", G_CALLBACK(apply), NULL);
    return widget;
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", widget, "has-frame", TRUE,
                      "min-content-height", 72, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
