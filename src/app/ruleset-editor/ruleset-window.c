#include "app/ruleset-editor/ruleset-window.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/background.h"
#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/editing/editor-window.h"
#include "app/scenario-editor/scenario-editor.h"
#include "base/bounds.h"
#include "base/file.h"

#define PATH_KEY "hl-path"
#define ORIGINAL_KEY "hl-original" /* the file as it was when the typing began */

struct _HlRulesetWindow {
  HlWindow parent_instance;
  char *root;
  gboolean is_bundled;
  gboolean closes_when_saved;
  GtkStack *files;
  GPtrArray *views; /* a GtkTextView for each file */
  GtkWidget *verdict, *go_to;
  HlFileWatch *watch;
  GCancellable *checking;
};

G_DEFINE_FINAL_TYPE(HlRulesetWindow, hl_ruleset_window, HL_TYPE_WINDOW)

static const char *
get_path(GtkTextView *view)
{
  return g_object_get_data(G_OBJECT(view), PATH_KEY);
}

static gboolean
is_modified(GtkTextView *view)
{
  return gtk_text_buffer_get_modified(gtk_text_view_get_buffer(view));
}

static char *
get_text(GtkTextView *view)
{
  char *text = NULL;

  g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
  return text;
}

static gboolean
has_changes(HlRulesetWindow *self)
{
  for (guint i = 0; i < self->views->len; i++)
    if (is_modified(self->views->pdata[i]))
      return TRUE;
  return FALSE;
}

static void
show_title(HlRulesetWindow *self)
{
  g_autofree char *folder = g_path_get_dirname(self->root);
  g_autofree char *game = g_filename_display_basename(folder);
  g_autofree char *title = g_strconcat(has_changes(self) ? "• " : "", game, NULL);
  g_autofree char *place = g_filename_display_name(folder);

  hl_window_set_titles(HL_WINDOW(self), title,
                       self->is_bundled ? _("Bundled; copy it to change it") : place);
}

/* Empty if it cannot be read. */
static char *
read_from_disk(GtkTextView *view)
{
  g_autoptr(GBytes) bytes = hl_file_read(get_path(view), HL_MAX_DOCUMENT_BYTES, NULL);
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;

  return g_utf8_make_valid(size > 0 ? data : "", (gssize)size);
}

/* What has been typed here and not saved is never replaced. */
static void
read_file(GtkTextView *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  GtkTextIter start;

  if (is_modified(view))
    return;

  g_autofree char *shown = get_text(view);
  char *text = read_from_disk(view);
  g_object_set_data_full(G_OBJECT(view), ORIGINAL_KEY, text, g_free);
  if (g_str_equal(text, shown))
    return;
  gtk_text_buffer_set_text(buffer, text, -1);
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_buffer_place_cursor(buffer, &start);
  gtk_text_buffer_set_modified(buffer, FALSE);
}

static void
add_file(HlRulesetWindow *self, const char *name)
{
  g_autofree char *folder = g_path_get_dirname(self->root);
  GtkTextView *view = g_object_new(
      GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "editable", !self->is_bundled, "accepts-tab", FALSE,
      "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 12, "top-margin", 12, "indent", -32, NULL);

  g_object_set_data_full(G_OBJECT(view), PATH_KEY, g_build_filename(folder, name, NULL), g_free);
  hl_set_accessible_label(GTK_WIDGET(view), name);
  g_signal_connect_object(gtk_text_view_get_buffer(view), "modified-changed",
                          G_CALLBACK(show_title), self, G_CONNECT_SWAPPED);
  g_ptr_array_add(self->views, view);
  gtk_stack_add_titled(self->files, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL),
                       name, name);
}

typedef struct {
  char *root;
  char *counts;
} Check;

static gboolean
run_check(gpointer job, GCancellable *cancellable, GError **error)
{
  Check *check = job;
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open(check->root, error);

  if (ruleset == NULL)
    return FALSE;
  check->counts = g_strdup_printf(
      _("No errors. Procedures: %u, charts: %u, logs: %u, actions: %u."), ruleset->procedures->len,
      ruleset->charts->len, ruleset->logs->len, ruleset->actions->len);
  return TRUE;
}

static void
clear_check(gpointer job)
{
  Check *check = job;

  g_free(check->root);
  g_free(check->counts);
}

static void
show_verdict(HlRulesetWindow *self, const char *text, gboolean is_error)
{
  gtk_label_set_text(GTK_LABEL(self->verdict), text);
  hl_set_css_class(self->verdict, "error", is_error);
  gtk_widget_set_visible(self->go_to, is_error);
}

static void
on_checked(gpointer owner, gpointer job, const GError *error)
{
  const Check *check = job;
  g_autofree char *folder = g_path_get_dirname(check->root);
  const char *message = error != NULL ? error->message : check->counts;

  if (g_str_has_prefix(message, folder))
    message += strlen(folder) + 1;
  show_verdict(owner, message, error != NULL);
}

static void
start_check(HlRulesetWindow *self)
{
  static const HlWork work = {run_check, on_checked, clear_check};
  Check *check = g_new0(Check, 1);

  check->root = g_strdup(self->root);
  show_verdict(self, _("Checking…"), FALSE);
  hl_work_start(&work, check, self, &self->checking);
}

static void
reload(gpointer data)
{
  HlRulesetWindow *self = data;
  g_auto(GStrv) names = hl_ruleset_list_files(self->root);

  for (guint i = 0; names[i] != NULL; i++)
    if (gtk_stack_get_child_by_name(self->files, names[i]) == NULL)
      add_file(self, names[i]);
  hl_file_watch_clear(self->watch);
  for (guint i = 0; i < self->views->len; i++) {
    read_file(self->views->pdata[i]);
    hl_file_watch_add(self->watch, get_path(self->views->pdata[i]));
  }
  start_check(self);
  show_title(self);
}

/* The verdict begins "FILE:LINE:". */
static void
go_to_error(HlRulesetWindow *self)
{
  g_auto(GStrv) parts = g_strsplit(gtk_label_get_text(GTK_LABEL(self->verdict)), ":", 3);
  GtkWidget *page =
      g_strv_length(parts) == 3 ? gtk_stack_get_child_by_name(self->files, parts[0]) : NULL;
  GtkTextIter start;

  if (page == NULL)
    return;
  GtkTextView *view = GTK_TEXT_VIEW(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(page)));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  gtk_text_buffer_get_iter_at_line(buffer, &start,
                                   MAX((int)g_ascii_strtoll(parts[1], NULL, 10) - 1, 0));
  GtkTextIter end = start;
  gtk_text_iter_forward_to_line_end(&end);
  gtk_stack_set_visible_child(self->files, page);
  gtk_text_buffer_select_range(buffer, &start, &end);
  gtk_text_view_scroll_to_mark(view, gtk_text_buffer_get_insert(buffer), 0.2, FALSE, 0, 0);
  gtk_widget_grab_focus(GTK_WIDGET(view));
}

static gboolean
write_file(GtkTextView *view, GError **error)
{
  g_autofree char *text = get_text(view);

  if (!hl_file_write(get_path(view), text, strlen(text), error))
    return FALSE;
  gtk_text_buffer_set_modified(gtk_text_view_get_buffer(view), FALSE);
  return TRUE;
}

static void
save_all(HlRulesetWindow *self)
{
  g_autoptr(GError) error = NULL;

  for (guint i = 0; error == NULL && i < self->views->len; i++)
    if (is_modified(self->views->pdata[i]))
      write_file(self->views->pdata[i], &error);
  reload(self);
  if (error != NULL)
    hl_alert(GTK_WIDGET(self), _("Could Not Save"), error->message);
  else if (self->closes_when_saved)
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean
was_changed_elsewhere(GtkTextView *view)
{
  g_autofree char *text = read_from_disk(view);

  return !g_str_equal(text, g_object_get_data(G_OBJECT(view), ORIGINAL_KEY));
}

static void
on_overwrite_answered(const char *answer, gpointer self)
{
  if (g_str_equal(answer, "overwrite"))
    save_all(self);
}

static void
save_unless_changed(HlRulesetWindow *self, gboolean closes)
{
  const HlResponse responses[] = {
      {"cancel", _("_Cancel")},
      {"overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
      {NULL},
  };

  self->closes_when_saved = closes;
  for (guint i = 0; i < self->views->len; i++) {
    GtkTextView *view = self->views->pdata[i];

    if (is_modified(view) && was_changed_elsewhere(view)) {
      gtk_stack_set_visible_child(self->files, gtk_widget_get_parent(GTK_WIDGET(view)));
      hl_ask(GTK_WIDGET(self), _("Overwrite the Other Changes?"),
             _("Another program has changed this file since it was opened here."), NULL, responses,
             on_overwrite_answered, self);
      return;
    }
  }
  save_all(self);
}

static void
copy_named(const char *name, gpointer self)
{
  hl_ruleset_window_copy(self, HL_RULESET_WINDOW(self)->root, name);
}

static void
save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (HL_RULESET_WINDOW(self)->is_bundled)
    hl_ask_text(self, _("Name of Your Copy"), _("It goes among your own games."), "", _("C_opy"),
                copy_named, self);
  else
    save_unless_changed(self, FALSE);
}

static void
new_scenario(HlRulesetWindow *self)
{
  g_autoptr(GError) error = NULL;
  GtkWindow *editor = hl_scenario_editor_new_with(gtk_window_get_application(GTK_WINDOW(self)),
                                                  self->root, NULL, &error);

  if (editor != NULL)
    hl_application_present(hl_application_get_default(), editor);
  else
    hl_alert(GTK_WIDGET(self), _("Mend This First"), error->message);
}

static void
show_folder(HlRulesetWindow *self)
{
  g_autofree char *folder = g_path_get_dirname(self->root);

  hl_show_file(GTK_WIDGET(self), folder);
}

static void
on_close_answered(const char *answer, gpointer self)
{
  if (g_str_equal(answer, "discard"))
    gtk_window_destroy(self);
  else if (g_str_equal(answer, "save"))
    save_unless_changed(self, TRUE);
}

static gboolean
hl_ruleset_window_close_request(GtkWindow *window)
{
  if (!has_changes(HL_RULESET_WINDOW(window)))
    return GTK_WINDOW_CLASS(hl_ruleset_window_parent_class)->close_request(window);
  hl_ask_to_save(window, _("The ruleset has changes that are not saved."), on_close_answered);
  return TRUE;
}

static void
build(HlRulesetWindow *self)
{
  static const GActionEntry actions[] = {{"save", save}};
  AdwHeaderBar *header = hl_window_get_header(HL_WINDOW(self));
  GtkBox *body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *editor = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *strip = GTK_BOX(hl_strip_new());

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  hl_window_add_shortcut(HL_WINDOW(self), "<Control>s", "win.save");
  adw_header_bar_pack_start(header,
                            hl_button_new(_("New Scenario"), NULL, G_CALLBACK(new_scenario), self));
  adw_header_bar_pack_start(header,
                            hl_button_new(_("Open Folder"), NULL, G_CALLBACK(show_folder), self));
  adw_header_bar_pack_end(
      header,
      hl_action_button_new(self->is_bundled ? _("C_opy to Edit…") : _("_Save"), "win.save"));
  self->files = g_object_new(GTK_TYPE_STACK, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self->verdict = hl_label_new("", NULL);
  self->go_to = hl_button_new(_("_Go to Error"), NULL, G_CALLBACK(go_to_error), self);
  gtk_widget_set_hexpand(self->verdict, TRUE);
  gtk_widget_set_size_request(self->verdict, -1, 34);
  gtk_box_append(strip, self->verdict);
  gtk_box_append(strip, self->go_to);
  gtk_box_append(editor, g_object_new(GTK_TYPE_STACK_SIDEBAR, "stack", self->files, NULL));
  gtk_box_append(editor, GTK_WIDGET(self->files));
  gtk_box_append(body, GTK_WIDGET(strip));
  gtk_box_append(body, GTK_WIDGET(editor));
  hl_window_set_body(HL_WINDOW(self), GTK_WIDGET(body));
}

static void
hl_ruleset_window_dispose(GObject *object)
{
  HlRulesetWindow *self = HL_RULESET_WINDOW(object);

  hl_work_cancel(&self->checking);
  g_clear_pointer(&self->watch, hl_file_watch_free);
  g_ptr_array_set_size(self->views, 0);
  G_OBJECT_CLASS(hl_ruleset_window_parent_class)->dispose(object);
}

static void
hl_ruleset_window_finalize(GObject *object)
{
  g_ptr_array_unref(HL_RULESET_WINDOW(object)->views);
  g_free(HL_RULESET_WINDOW(object)->root);
  G_OBJECT_CLASS(hl_ruleset_window_parent_class)->finalize(object);
}

static void
hl_ruleset_window_class_init(HlRulesetWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_ruleset_window_dispose;
  G_OBJECT_CLASS(klass)->finalize = hl_ruleset_window_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = hl_ruleset_window_close_request;
}

static void
hl_ruleset_window_init(HlRulesetWindow *self)
{
  self->views = g_ptr_array_new();
  self->watch = hl_file_watch_new(reload, self);
  hl_file_watch_start(self->watch);
}

GtkWindow *
hl_ruleset_window_open(GtkApplication *application, const char *path, GError **error)
{
  HlRulesetWindow *self = g_object_new(HL_TYPE_RULESET_WINDOW, "application", application, NULL);

  self->root = g_canonicalize_filename(path, NULL);
  self->is_bundled = hl_path_is_bundled(self->root);
  hl_window_set_path(HL_WINDOW(self), self->root);
  build(self);
  reload(self);
  return GTK_WINDOW(self);
}
