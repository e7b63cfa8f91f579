#include "app/welcome/new-game.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/common/compat.h"
#include "app/common/progress.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/play/dialogs.h"
#include "app/play/game-window.h"
#include "app/ruling/field-list.h"
#include "scenario/check.h"
#include "scenario/turns.h"

typedef struct {
  HlSetup *setup;
  GtkWindow *dialog;
  char *folder;
  GtkWidget *folder_label;
  HlFieldList *basics, *figures, *options;
} NewGame;

static void
free_new_game(gpointer data)
{
  NewGame *self = data;

  hl_setup_free(self->setup);
  g_free(self->folder);
  g_free(self);
}

static char *
build_path(const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);

  return hl_game_path_complete(path);
}

static char *
suggest_name(const NewGame *self)
{
  g_autofree char *stem = g_strdelimit(g_strdup(self->setup->scenario->name), "/", '-');

  for (guint number = 1;; number++) {
    g_autofree char *name = number > 1 ? g_strdup_printf("%s (%u)", stem, number) : g_strdup(stem);
    g_autofree char *path = build_path(self->folder, name);

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&name);
  }
}

typedef struct {
  GtkWindow *dialog; /* held, for it owns the set-up */
  const HlSetup *setup;
  char *path, *turn;
  HlFields answers, options;
  HlGame *game;
} Starting;

static gboolean
make_game(gpointer data, GCancellable *cancellable, GError **error)
{
  Starting *self = data;

  self->game = hl_game_new(
      self->path, self->setup,
      &(HlGameStart){self->turn, self->answers, self->options, .cancellable = cancellable}, error);
  return self->game != NULL;
}

static void
show_game(gpointer dialog, gpointer data, const GError *error)
{
  Starting *self = data;
  HlApplication *application = hl_application_get_default();

  if (error != NULL) {
    hl_alert(dialog, _("The Game Could Not Be Started"), error->message);
    return;
  }

  g_autoptr(GtkWindow) launcher = g_object_ref(gtk_window_get_transient_for(dialog));

  gtk_window_destroy(dialog);
  hl_recent_files_add(self->path);
  hl_application_present(application, hl_game_window_new(GTK_APPLICATION(application), self->game));
  gtk_window_close(launcher);
}

static void
starting_clear(gpointer data)
{
  Starting *self = data;

  g_clear_object(&self->game);
  hl_fields_clear(&self->answers);
  hl_fields_clear(&self->options);
  g_free(self->turn);
  g_free(self->path);
  g_object_unref(self->dialog);
}

/* The dialog stays until the game is made. */
static gboolean
start(gpointer data, GError **error)
{
  static const HlWork work = {make_game, show_game, starting_clear, .lasts = TRUE};
  const NewGame *self = data;
  g_autofree char *name = hl_field_list_get(self->basics, "name");

  if (name == NULL || strchr(name, '/') != NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("Give the game a name, with no “/” in it"));

  const Starting starting = {g_object_ref(self->dialog),
                             self->setup,
                             build_path(self->folder, name),
                             hl_field_list_get(self->basics, "turn"),
                             hl_field_list_get_changes(self->figures),
                             hl_field_list_get_changes(self->options)};
  hl_progress_run(GTK_WIDGET(self->dialog), _("Starting the Game"), &work,
                  g_memdup2(&starting, sizeof starting));
  return FALSE;
}

static void
set_folder(const char *folder, gpointer data)
{
  NewGame *self = data;
  g_autofree char *shown = g_filename_display_name(folder);
  g_autofree char *text = g_strdup_printf(_("It is saved after every change, in %s"), shown);

  hl_string_replace(&self->folder, folder);
  gtk_label_set_text(GTK_LABEL(self->folder_label), text);
}

static void
choose_folder(NewGame *self)
{
  hl_choose_file(
      self->folder_label,
      &(HlFileRequest){_("Where to Keep the Game"), .folder = self->folder, .choose_folder = TRUE},
      set_folder, self);
}

static GtkWidget *
build_folder_line(NewGame *self)
{
  const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

  self->folder_label = hl_label_new(NULL, "dim-label");
  gtk_widget_set_hexpand(self->folder_label, TRUE);
  gtk_box_append(GTK_BOX(line), self->folder_label);
  gtk_box_append(GTK_BOX(line),
                 hl_button_new(_("Change _Folder…"), NULL, G_CALLBACK(choose_folder), self));
  set_folder(documents != NULL && g_file_test(documents, G_FILE_TEST_IS_DIR) ? documents
                                                                             : g_get_home_dir(),
             self);
  return line;
}

static void
add_basics(NewGame *self)
{
  g_autofree char *name = suggest_name(self);
  gint64 first = 0;
  gint64 last = 0;

  hl_field_list_add(self->basics, &(HlLabel){"name", _("Name")}, NULL, name);

  HlValueEntry *turn = hl_field_list_add(
      self->basics,
      &(HlLabel){
          "turn", _("Start at turn"),
          .help = _(
              "To join a campaign under way, give the turn it has reached. No penalty is made up for the turns before.")},
      hl_type_simple(HL_TYPE_TURN), NULL);
  if (hl_setup_get_turns(self->setup, &first, &last, NULL))
    hl_value_entry_set_default(turn, hl_value_turn(first),
                               (HlNaming){self->setup->ruleset->calendar}, NULL);
}

/* NULL, for plain text, if it is a row or a hex: there is no game yet to look those up in. */
static const HlType *
find_question_type(const HlRuleset *ruleset, const HlOpeningQuestion *question)
{
  const HlOption *option =
      question->option != NULL ? hl_declaration_find(ruleset->options, question->option) : NULL;
  const HlLog *log =
      question->log != NULL ? hl_declaration_find(ruleset->logs, question->log) : NULL;
  const HlColumn *column = log != NULL && question->column != NULL
                               ? hl_declaration_find(log->columns, question->column)
                               : NULL;

  return option != NULL ? option->type : column != NULL ? column->type : NULL;
}

static void
add_figures(NewGame *self)
{
  const GPtrArray *questions = self->setup->scenario->questions;

  if (questions->len > 0) {
    hl_field_list_add_text(self->figures, _("From Your Scenario Book"), "heading form-heading");
    hl_field_list_add_text(self->figures, _("These can also be typed into the logs later."),
                           "caption dim-label");
  }
  for (guint i = 0; i < questions->len; i++) {
    const HlOpeningQuestion *question = questions->pdata[i];

    hl_field_list_add(self->figures, &(HlLabel){question->id, question->prompt},
                      find_question_type(self->setup->ruleset, question), question->suggested);
  }
}

static GtkWidget *
build_options(NewGame *self)
{
  const HlRuleset *ruleset = self->setup->ruleset;

  for (guint i = 0; i < ruleset->options->len; i++) {
    const HlOption *option = ruleset->options->pdata[i];
    const char *given = hl_fields_get(&self->setup->scenario->options, option->label.id);
    g_autofree char *fallback = hl_value_format(option->fallback, (HlNaming){ruleset->calendar});

    hl_field_list_add(self->options, &option->label, option->type,
                      given != NULL ? given : fallback);
  }
  gtk_widget_set_margin_top(GTK_WIDGET(self->options), 8);
  return g_object_new(GTK_TYPE_EXPANDER, "label", _("_Optional rules and readings"),
                      "use-underline", TRUE, "child", self->options, "visible",
                      ruleset->options->len > 0, NULL);
}

static void
append_text(GtkBox *box, const char *text, const char *classes)
{
  if (text != NULL)
    gtk_box_append(box, hl_label_new(text, classes));
}

/* Takes the set-up. */
static void
ask(GtkWidget *parent, HlSetup *setup)
{
  NewGame *self = g_new(NewGame, 1);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));

  hl_scenario_translate(setup->scenario, setup->ruleset->label.id);
  *self = (NewGame){setup, .basics = hl_field_list_new(), .figures = hl_field_list_new(),
                    .options = hl_field_list_new()};
  append_text(box, setup->scenario->name, "title-3");
  append_text(box, setup->scenario->summary, NULL);
  append_text(box, setup->scenario->provenance, "caption dim-label");
  gtk_box_append(box, GTK_WIDGET(self->basics));
  gtk_box_append(box, build_folder_line(self));
  gtk_box_append(box, GTK_WIDGET(self->figures));
  gtk_box_append(box, build_options(self));
  add_basics(self);
  add_figures(self);
  self->dialog =
      hl_ask_question(parent, GTK_WIDGET(box),
                      &(HlQuestion){_("New Game"), _("_Start"), start, self, free_new_game});
}

typedef struct {
  char *scenario;
  HlSetup *setup;
} Reading;

static gboolean
read_scenario(gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *self = data;

  self->setup = hl_setup_load(self->scenario, error);
  return self->setup != NULL && hl_setup_require_sound(self->setup, error);
}

static void
on_scenario_read(gpointer parent, gpointer data, const GError *error)
{
  if (error != NULL)
    hl_alert(parent, _("The Scenario Could Not Be Read"), error->message);
  else
    ask(parent, g_steal_pointer(&((Reading *)data)->setup));
}

static void
reading_clear(gpointer data)
{
  Reading *self = data;

  g_clear_pointer(&self->setup, hl_setup_free);
  g_free(self->scenario);
}

void
hl_new_game_open(GtkWidget *parent, const char *scenario)
{
  static const HlWork work = {read_scenario, on_scenario_read, reading_clear};
  const Reading reading = {g_strdup(scenario)};

  hl_progress_run(parent, _("Reading the Scenario"), &work, g_memdup2(&reading, sizeof reading));
}
