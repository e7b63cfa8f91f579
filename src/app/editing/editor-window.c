#include "app/editing/editor-window.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/widgets.h"
#include "base/file.h"
#include "base/text.h"

#define CHECK_DELAY_MS 400
#define BUSY_ICON "content-loading-symbolic"

typedef struct {
  HlDocument *document;
  AdwBin *body;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *disk_notice;
  AdwButtonContent *problem_count;
  HlProblemList *problems;
  guint check_timer;
  GCancellable *checking;
  guint close_idle;
  gboolean close_when_saved;
  gboolean may_close;
} HlEditorWindowPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(HlEditorWindow, hl_editor_window, HL_TYPE_WINDOW)

#define PRIVATE(self) ((HlEditorWindowPrivate *)hl_editor_window_get_instance_private(self))

enum {
  PROP_DOCUMENT = 1
};

GtkWindow *
hl_editor_window_new(GType type, GtkApplication *application, HlDocument *document)
{
  return g_object_new(type, "application", application, "document", document, NULL);
}

HlDocument *
hl_editor_window_get_document(HlEditorWindow *self)
{
  return PRIVATE(self)->document;
}

void
hl_editor_window_set_body(HlEditorWindow *self, GtkWidget *body)
{
  adw_bin_set_child(PRIVATE(self)->body, body);
}

HlProblemList *
hl_editor_window_get_problems(HlEditorWindow *self)
{
  HlEditorWindowPrivate *priv = PRIVATE(self);

  return priv->check_timer == 0 && priv->checking == NULL ? priv->problems : NULL;
}

typedef struct {
  const HlCheck *check;
  gpointer job;
} Checking;

static gboolean
run_check(gpointer data, GCancellable *cancellable, GError **error)
{
  const Checking *checking = data;

  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  checking->check->run(checking->job);
  return TRUE;
}

static void
on_checked(gpointer self, gpointer data, const GError *error)
{
  HlEditorWindowPrivate *priv = PRIVATE(self);
  const Checking *checking = data;

  g_clear_object(&priv->checking);
  hl_problem_list_clear(priv->problems);
  checking->check->report(self, checking->job, priv->problems);

  guint count = hl_problem_list_get_count(priv->problems);
  g_autofree char *label = g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
  adw_button_content_set_label(priv->problem_count, count > 0 ? label : _("No problems"));
  adw_button_content_set_icon_name(priv->problem_count,
                                   count > 0 ? "dialog-warning-symbolic" : "emblem-ok-symbolic");
}

static void
clear_checking(gpointer data)
{
  const Checking *checking = data;

  checking->check->clear(checking->job);
  g_free(checking->job);
}

static void
on_check_due(gpointer self)
{
  static const HlWork work = {run_check, on_checked, clear_checking};
  HlEditorWindowPrivate *priv = PRIVATE(self);
  const HlCheck *check = &HL_EDITOR_WINDOW_GET_CLASS(self)->check;
  Checking *checking = g_new(Checking, 1);

  priv->check_timer = 0;
  *checking = (Checking){check, check->prepare(self)};
  adw_button_content_set_icon_name(priv->problem_count, BUSY_ICON);
  hl_work_start(&work, checking, self, &priv->checking);
}

void
hl_editor_window_recheck(HlEditorWindow *self)
{
  HlEditorWindowPrivate *priv = PRIVATE(self);

  hl_work_cancel(&priv->checking);
  g_clear_handle_id(&priv->check_timer, g_source_remove);
  priv->check_timer = g_timeout_add_once(CHECK_DELAY_MS, on_check_due, self);
  /* Drawing comes first. */
  g_source_set_priority(g_main_context_find_source_by_id(NULL, priv->check_timer),
                        G_PRIORITY_DEFAULT_IDLE);
}

static void
on_problem_chosen(HlEditorWindow *self, const char *target)
{
  HL_EDITOR_WINDOW_GET_CLASS(self)->show_problem(self, target);
}

static void
show_step(HlEditorWindow *self, const char *action, GtkWidget *button, const char *format,
          const char *step)
{
  g_autofree char *tip = step != NULL ? g_strdup_printf(format, step) : NULL;

  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), step != NULL);
  gtk_widget_set_tooltip_text(button, tip != NULL ? tip : hl_get_accessible_label(button));
}

static void
show_state(HlEditorWindow *self)
{
  HlEditorWindowPrivate *priv = PRIVATE(self);
  HlDocument *document = priv->document;
  const char *path = hl_document_get_path(document);
  g_autofree char *folder = path != NULL ? g_path_get_dirname(path) : NULL;
  g_autofree char *shown_folder = folder != NULL ? g_filename_display_name(folder) : NULL;
  g_autofree char *title = g_strconcat(hl_document_is_dirty(document) ? "• " : "",
                                       hl_document_get_title(document), NULL);
  const char *subtitle =
      path == NULL ? _("Not saved yet") : _("Bundled; saving makes your own copy");

  hl_window_set_titles(HL_WINDOW(self), title,
                       hl_document_can_save_in_place(document) ? shown_folder : subtitle);
  hl_window_set_path(HL_WINDOW(self), path);
  show_step(self, "undo", priv->undo_button, _("Undo: %s"), hl_document_get_undo_label(document));
  show_step(self, "redo", priv->redo_button, _("Redo: %s"), hl_document_get_redo_label(document));
  gtk_widget_set_visible(priv->disk_notice, hl_document_changed_on_disk(document));
}

static void
close_now(gpointer self)
{
  PRIVATE(self)->close_idle = 0;
  gtk_window_close(self);
}

/* Not at once: the dialog that asked must go before its parent. */
static void
close_for_good(HlEditorWindow *self)
{
  if (!PRIVATE(self)->may_close)
    PRIVATE(self)->close_idle = g_idle_add_once(close_now, self);
  PRIVATE(self)->may_close = TRUE;
}

typedef struct {
  char *path;
  GBytes *bytes;
} Saving;

static gboolean
write_file(gpointer job, GCancellable *cancellable, GError **error)
{
  const Saving *saving = job;

  return hl_file_write(saving->path, g_bytes_get_data(saving->bytes, NULL),
                       g_bytes_get_size(saving->bytes), error);
}

static void
on_written(gpointer self, gpointer job, const GError *error)
{
  const Saving *saving = job;
  g_autoptr(GError) failure = error != NULL ? g_error_copy(error) : NULL;

  if (failure != NULL ||
      !hl_document_end_save(PRIVATE(self)->document, saving->path, saving->bytes, &failure))
    hl_alert(self, _("Could Not Save"), failure->message);
  else if (PRIVATE(self)->close_when_saved)
    close_for_good(self);
}

static void
clear_saving(gpointer job)
{
  Saving *saving = job;

  g_free(saving->path);
  g_bytes_unref(saving->bytes);
}

static void
save_to(const char *path, gpointer self)
{
  static const HlWork work = {write_file, on_written, clear_saving, .lasts = TRUE};
  g_autoptr(GError) error = NULL;
  GBytes *bytes = hl_document_begin_save(PRIVATE(self)->document, path, &error);

  if (bytes == NULL)
    hl_alert(self, _("Could Not Save"), error->message);
  else
    hl_progress_run(self, _("Saving"), &work,
                    g_memdup2(&(Saving){g_strdup(path), bytes}, sizeof(Saving)));
}

static void
ask_where_to_save(HlEditorWindow *self)
{
  HlDocument *document = PRIVATE(self)->document;
  g_autofree char *stem = hl_text_to_id(hl_document_get_title(document));
  g_autofree char *new_name = g_strconcat(stem, ".xml", NULL);
  g_autofree char *folder =
      hl_document_can_save_in_place(document) ? hl_document_get_folder(document, NULL) : NULL;
  HlFileRequest request = {
      .title = _("Save As"),
      .save_name =
          hl_document_get_path(document) != NULL ? hl_document_get_title(document) : new_name,
      .folder = folder,
      .filter_name = _("XML documents"),
      .patterns = "*.xml",
  };

  hl_choose_file(GTK_WIDGET(self), &request, save_to, self);
}

static void
on_overwrite_answered(const char *answer, gpointer self)
{
  if (g_str_equal(answer, "overwrite"))
    save_to(hl_document_get_path(PRIVATE(self)->document), self);
  else if (g_str_equal(answer, "elsewhere"))
    ask_where_to_save(self);
}

static void
save(HlEditorWindow *self)
{
  HlDocument *document = PRIVATE(self)->document;
  const HlResponse responses[] = {
      {"cancel", _("_Cancel")},
      {"elsewhere", _("Save _As…")},
      {"overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
      {NULL},
  };

  if (!hl_document_can_save_in_place(document))
    ask_where_to_save(self);
  else if (hl_document_check_disk(document))
    hl_ask(GTK_WIDGET(self), _("Overwrite the Other Changes?"),
           _("Another program has changed this file since it was opened here."), NULL, responses,
           on_overwrite_answered, self);
  else
    save_to(hl_document_get_path(document), self);
}

/* Text that is still being typed is applied when its entry loses the focus. */
void
hl_editor_window_finish_typing(HlEditorWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

  if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus))
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

static void
on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_editor_window_finish_typing(self);
  PRIVATE(self)->close_when_saved = FALSE;
  if (g_str_equal(g_action_get_name(G_ACTION(action)), "save-as"))
    ask_where_to_save(self);
  else
    save(self);
}

static void
run_or_alert(HlEditorWindow *self, gboolean (*operation)(HlDocument *, GError **),
             const char *heading)
{
  g_autoptr(GError) error = NULL;

  if (!operation(PRIVATE(self)->document, &error))
    hl_alert(GTK_WIDGET(self), heading, error->message);
}

static void
on_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  run_or_alert(self, hl_document_undo, _("Could Not Undo"));
}

static void
on_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  run_or_alert(self, hl_document_redo, _("Could Not Redo"));
}

static void
on_reload(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (hl_document_get_path(PRIVATE(self)->document) != NULL)
    run_or_alert(self, hl_document_reload, _("Could Not Reload"));
}

static void
on_keep_mine(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (hl_document_changed_on_disk(PRIVATE(self)->document))
    hl_document_ignore_disk(PRIVATE(self)->document);
}

static void
on_draft_failed(GtkWidget *self, const char *message)
{
  hl_toast(self, _("Unsaved work is not protected against a crash: %s"), message);
}

void
hl_ask_to_save(GtkWindow *window, const char *body, HlTextFunc answered)
{
  const HlResponse responses[] = {
      {"cancel", _("_Cancel")},
      {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
      {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };

  hl_ask(GTK_WIDGET(window), _("Save Changes?"), body, NULL, responses, answered, window);
}

static void
on_close_answered(const char *answer, gpointer self)
{
  if (g_str_equal(answer, "discard")) {
    close_for_good(self);
  } else if (g_str_equal(answer, "save")) {
    PRIVATE(self)->close_when_saved = TRUE;
    save(self);
  }
}

static gboolean
hl_editor_window_close_request(GtkWindow *window)
{
  HlEditorWindowPrivate *priv = PRIVATE(HL_EDITOR_WINDOW(window));

  hl_editor_window_finish_typing(HL_EDITOR_WINDOW(window));
  if (!priv->may_close && hl_document_is_dirty(priv->document)) {
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."),
                                            hl_document_get_title(priv->document));

    hl_ask_to_save(window, body, on_close_answered);
    return TRUE;
  }
  hl_document_close(priv->document);
  return GTK_WINDOW_CLASS(hl_editor_window_parent_class)->close_request(window);
}

static GtkWidget *
build_disk_notice(void)
{
  GtkWidget *notice = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = hl_label_new(_("This file was changed or removed by another program."), NULL);

  gtk_widget_set_hexpand(label, TRUE);
  hl_add_css_classes(notice, "toolbar");
  gtk_box_append(GTK_BOX(notice), g_object_new(GTK_TYPE_IMAGE, "icon-name",
                                               "dialog-warning-symbolic", "margin-start", 6, NULL));
  gtk_box_append(GTK_BOX(notice), label);
  gtk_box_append(GTK_BOX(notice),
                 hl_button_for_action(_("_Keep Mine"), NULL, "win.keep-mine", NULL));
  gtk_box_append(GTK_BOX(notice), hl_button_for_action(_("_Reload"), NULL, "win.reload", NULL));
  return notice;
}

static void
build_header(HlEditorWindow *self)
{
  HlEditorWindowPrivate *priv = PRIVATE(self);
  AdwHeaderBar *header = hl_window_get_header(HL_WINDOW(self));

  priv->undo_button = hl_icon_button_new("edit-undo-symbolic", _("Undo"), "win.undo");
  priv->redo_button = hl_icon_button_new("edit-redo-symbolic", _("Redo"), "win.redo");
  priv->problem_count =
      g_object_new(ADW_TYPE_BUTTON_CONTENT, "label", _("Problems"), "icon-name", BUSY_ICON, NULL);
  adw_header_bar_pack_start(header, priv->undo_button);
  adw_header_bar_pack_start(header, priv->redo_button);
  adw_header_bar_pack_end(header, hl_button_for_action(_("_Save"), NULL, "win.save", NULL));
  adw_header_bar_pack_end(header, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", priv->problem_count,
                                               "action-name", "win.problems", "has-frame", FALSE,
                                               "tooltip-text", _("Show Problems (F8)"), NULL));
  g_menu_append(hl_window_get_menu(HL_WINDOW(self)), _("Save _As…"), "win.save-as");
}

/* Before any GtkPaned, which has a use of its own for this key. */
static void
add_problems_key(HlEditorWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F8, 0),
                                                        gtk_named_action_new("win.problems")));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void
add_actions(HlEditorWindow *self, GtkWidget *problem_panel)
{
  static const GActionEntry actions[] = {
      {"save", on_save}, {"save-as", on_save},  {"undo", on_undo},
      {"redo", on_redo}, {"reload", on_reload}, {"keep-mine", on_keep_mine},
  };
  static const char *const shortcuts[][2] = {
      {"<Control>s", "win.save"},
      {"<Control><Shift>s", "win.save-as"},
      {"<Control>z", "win.undo"},
      {"<Control><Shift>z|<Control>y", "win.redo"},
  };
  g_autoptr(GPropertyAction) toggle = g_property_action_new("problems", problem_panel, "visible");

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(toggle));
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    hl_window_add_shortcut(HL_WINDOW(self), shortcuts[i][0], shortcuts[i][1]);
  add_problems_key(self);
}

static void
hl_editor_window_init(HlEditorWindow *self)
{
  HlEditorWindowPrivate *priv = PRIVATE(self);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *problem_panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  priv->disk_notice = build_disk_notice();
  priv->body = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, NULL);
  priv->problems = g_object_new(HL_TYPE_PROBLEM_LIST, NULL);
  g_signal_connect_swapped(priv->problems, "chosen", G_CALLBACK(on_problem_chosen), self);
  gtk_box_append(GTK_BOX(problem_panel), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append(GTK_BOX(problem_panel), GTK_WIDGET(priv->problems));
  gtk_widget_set_visible(problem_panel, FALSE);
  gtk_box_append(GTK_BOX(box), priv->disk_notice);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(priv->body));
  gtk_box_append(GTK_BOX(box), problem_panel);
  hl_window_set_body(HL_WINDOW(self), box);
  add_actions(self, problem_panel);
  build_header(self);
}

static void
hl_editor_window_constructed(GObject *object)
{
  HlEditorWindow *self = HL_EDITOR_WINDOW(object);
  HlDocument *document = PRIVATE(self)->document;

  G_OBJECT_CLASS(hl_editor_window_parent_class)->constructed(object);
  g_signal_connect_swapped(document, "state-changed", G_CALLBACK(show_state), self);
  g_signal_connect_swapped(document, "changed", G_CALLBACK(hl_editor_window_recheck), self);
  g_signal_connect_swapped(document, "draft-failed", G_CALLBACK(on_draft_failed), self);
  hl_document_attend(document);
  show_state(self);
  hl_editor_window_recheck(self);
}

static void
hl_editor_window_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PRIVATE(HL_EDITOR_WINDOW(object))->document = g_value_dup_object(value);
}

static void
hl_editor_window_dispose(GObject *object)
{
  HlEditorWindowPrivate *priv = PRIVATE(HL_EDITOR_WINDOW(object));

  g_signal_handlers_disconnect_by_data(priv->document, object);
  g_clear_handle_id(&priv->check_timer, g_source_remove);
  hl_work_cancel(&priv->checking);
  g_clear_handle_id(&priv->close_idle, g_source_remove);
  g_action_map_remove_action(G_ACTION_MAP(object), "problems");
  G_OBJECT_CLASS(hl_editor_window_parent_class)->dispose(object);
}

static void
hl_editor_window_finalize(GObject *object)
{
  g_object_unref(PRIVATE(HL_EDITOR_WINDOW(object))->document);
  G_OBJECT_CLASS(hl_editor_window_parent_class)->finalize(object);
}

static void
hl_editor_window_class_init(HlEditorWindowClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->constructed = hl_editor_window_constructed;
  object_class->set_property = hl_editor_window_set_property;
  object_class->dispose = hl_editor_window_dispose;
  object_class->finalize = hl_editor_window_finalize;
  GTK_WINDOW_CLASS(class)->close_request = hl_editor_window_close_request;
  g_object_class_install_property(
      object_class, PROP_DOCUMENT,
      g_param_spec_object("document", NULL, NULL, HL_TYPE_DOCUMENT,
                          G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}
