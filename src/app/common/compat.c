#include "app/common/compat.h"

#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "config.h"

#define CHOOSER_KEY "hl-file-chooser"

typedef struct {
  HlTextFunc func;
  gpointer data;
} Callback;

static char *preset_path;

static void
free_callback(gpointer callback, GClosure *closure)
{
  g_free(callback);
}

static void
connect_response(gpointer dialog, GCallback handler, HlTextFunc func, gpointer data)
{
  const Callback callback = {func, data};

  g_signal_connect_data(dialog, "response", handler, g_memdup2(&callback, sizeof callback),
                        free_callback, 0);
}

static void
on_file_chosen(GtkFileChooser *chooser, int response, const Callback *callback)
{
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

  if (file != NULL && g_file_peek_path(file) != NULL)
    callback->func(g_file_peek_path(file), callback->data);
}

static void
add_filter(GtkFileChooser *chooser, const char *name, const char *patterns)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  g_auto(GStrv) globs = g_strsplit(patterns, " ", -1);

  gtk_file_filter_set_name(filter, name);
  for (guint i = 0; globs[i] != NULL; i++) {
    if (g_str_has_prefix(globs[i], "*."))
      gtk_file_filter_add_suffix(filter, globs[i] + strlen("*."));
    else if (*globs[i] != '\0')
      gtk_file_filter_add_pattern(filter, globs[i]);
  }
  gtk_file_chooser_add_filter(chooser, filter);
}

static GtkFileChooserAction
chooser_action(const HlFileRequest *request)
{
  if (request->choose_folder)
    return GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
  return request->save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
}

void
hl_choose_file(GtkWidget *parent, const HlFileRequest *request, HlTextFunc chosen, gpointer data)
{
  if (preset_path != NULL) {
    g_autofree char *path = g_steal_pointer(&preset_path);

    chosen(path, data);
    return;
  }

  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(
      gtk_file_chooser_native_new(request->title, window, chooser_action(request), NULL, NULL));
  g_autoptr(GFile) folder = request->folder != NULL ? g_file_new_for_path(request->folder) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  if (request->save_name != NULL)
    gtk_file_chooser_set_current_name(chooser, request->save_name);
  if (request->filter_name != NULL) {
    add_filter(chooser, request->filter_name, request->patterns);
    add_filter(chooser, _("All files"), "*");
  }
  connect_response(chooser, G_CALLBACK(on_file_chosen), chosen, data);
  /* A native dialog is no widget, so its window must keep it alive. */
  g_object_set_data_full(G_OBJECT(window), CHOOSER_KEY, chooser, g_object_unref);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void
hl_choose_file_preset(const char *path)
{
  g_free(preset_path);
  preset_path = g_strdup(path);
}

static AdwMessageDialog *
build_message(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
              const HlResponse *responses)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, body));

  for (const HlResponse *response = responses; response->id != NULL; response++) {
    adw_message_dialog_add_response(dialog, response->id, response->label);
    adw_message_dialog_set_response_appearance(dialog, response->id, response->appearance);
    if (response->appearance != ADW_RESPONSE_DESTRUCTIVE)
      adw_message_dialog_set_default_response(dialog, response->id);
  }
  adw_message_dialog_set_close_response(dialog, responses[0].id);
  adw_message_dialog_set_extra_child(dialog, extra);
  hl_dialog_tie_to_parent(GTK_WINDOW(dialog));
  return dialog;
}

static void
on_answered(AdwMessageDialog *dialog, const char *response, const Callback *callback)
{
  callback->func(response, callback->data);
}

GtkWindow *
hl_ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
       const HlResponse *responses, HlTextFunc answered, gpointer data)
{
  AdwMessageDialog *dialog = build_message(parent, heading, body, extra, responses);

  if (answered != NULL)
    connect_response(dialog, G_CALLBACK(on_answered), answered, data);
  gtk_window_present(GTK_WINDOW(dialog));
  return GTK_WINDOW(dialog);
}

void
hl_alert(GtkWidget *parent, const char *heading, const char *body)
{
  const HlResponse responses[] = {{"close", _("_Close")}, {NULL}};

  hl_ask(parent, heading, body, NULL, responses, NULL, NULL);
}

static void
on_text_answered(AdwMessageDialog *dialog, const char *response, const Callback *callback)
{
  GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));

  if (g_str_equal(response, "accept"))
    callback->func(gtk_editable_get_text(entry), callback->data);
}

static void
accept_text(AdwMessageDialog *dialog)
{
  g_autoptr(AdwMessageDialog) kept = g_object_ref(dialog);

  adw_message_dialog_response(kept, "accept");
  gtk_window_destroy(GTK_WINDOW(kept));
}

GtkWindow *
hl_ask_text(GtkWidget *parent, const char *heading, const char *body, const char *initial,
            const char *accept_label, HlTextFunc accepted, gpointer data)
{
  const HlResponse responses[] = {
      {"cancel", _("_Cancel")}, {"accept", accept_label, ADW_RESPONSE_SUGGESTED}, {NULL}};
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", initial != NULL ? initial : "", NULL);
  AdwMessageDialog *dialog = build_message(parent, heading, body, entry, responses);

  hl_set_accessible_label(entry, heading);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(accept_text), dialog);
  connect_response(dialog, G_CALLBACK(on_text_answered), accepted, data);
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(entry);
  return GTK_WINDOW(dialog);
}

void
hl_show_about(GtkWindow *parent)
{
  adw_show_about_window(
      parent, "application-name", "Hexledger", "application-icon", HL_APP_ID, "version", HL_VERSION,
      "license-type", GTK_LICENSE_MIT_X11, "comments",
      _("A clerk for big board wargames on a real table. It has no tie to the games’ publishers."),
      NULL);
}

void
hl_show_shortcuts(GtkWindow *parent)
{
  g_autoptr(GtkBuilder) builder = hl_builder_new("shortcuts.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));

  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}

void
hl_show_file(GtkWidget *parent, const char *path)
{
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

  if (uri != NULL)
    gtk_show_uri(GTK_WINDOW(gtk_widget_get_root(parent)), uri, GDK_CURRENT_TIME);
}

GdkRGBA
hl_widget_get_color(GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
  return color;
}

GdkRGBA
hl_widget_get_named_color(GtkWidget *widget, const char *name)
{
  GdkRGBA color;

  if (!gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color))
    return hl_widget_get_color(widget);
  return color;
}

GtkWidget *
hl_color_button_new(const char *label)
{
  GtkWidget *button = g_object_new(GTK_TYPE_COLOR_BUTTON, "title", label, "tooltip-text", label,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  hl_set_accessible_label(button, label);
  return button;
}

void
hl_requeue_event(GdkEvent *event)
{
  gdk_display_put_event(gdk_event_get_display(event), event);
}
