#include "walk-through.h"

#include "base/text.h"
#include "game/journal.h"
#include "game/logs.h"
#include "game/play.h"
#include "game/settings.h"

const char *
hl_player_word(const HlPlayer *self, guint index)
{
  return index < self->words->len ? self->words->pdata[index] : NULL;
}

const HlLog *
hl_player_find_log(HlPlayer *self, guint word, GError **error)
{
  return hl_declaration_require(hl_game_get_ruleset(self->game)->logs, hl_player_word(self, word),
                                "log", error);
}

HlArguments *
hl_player_make_arguments(HlPlayer *self, const HlProcedure *procedure, GError **error)
{
  g_autoptr(HlArguments) arguments = hl_arguments_new(procedure);

  for (guint i = 0; i < self->values.length; i++) {
    if (!hl_arguments_parse(arguments, hl_game_get_context(self->game), self->values.items[i].name,
                            self->values.items[i].text, error))
      return NULL;
  }
  return g_steal_pointer(&arguments);
}

static HlRoller
next_dice(HlPlayer *self)
{
  return (HlRoller){hl_fields_get(&self->flags, "dice"), TRUE, ++self->seed};
}

static gboolean
keep_report(HlPlayer *self, HlReport *report)
{
  g_clear_pointer(&self->report, hl_report_free);
  self->report = report;
  return report != NULL;
}

static HlSetup *
load_setup(const HlPlayer *self, const char *name, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(self->script);
  g_autofree char *beside = g_build_filename(folder, name, NULL);

  if (g_str_has_suffix(name, ".xml"))
    return hl_setup_load(beside, error);
  return strchr(name, '/') != NULL ? hl_setup_load(name, error)
                                   : hl_game_make_bare_setup(name, NULL, error);
}

static gboolean
play_new(HlPlayer *self, GError **error)
{
  HlGameStart start = {hl_fields_get(&self->flags, "at"), self->values, .seeded = TRUE};

  if (self->game != NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, "a script plays one game");

  g_autoptr(HlSetup) setup = load_setup(self, hl_player_word(self, 1), error);
  if (setup == NULL || (self->game = hl_game_new(self->game_path, setup, &start, error)) == NULL)
    return FALSE;
  self->start = hl_walk_through_dump(self->game);
  return TRUE;
}

static gboolean
play_option(HlPlayer *self, GError **error)
{
  return hl_game_set_options(self->game, &self->values, error);
}

static gboolean
play_log(HlPlayer *self, GError **error)
{
  const GPtrArray *logs = hl_game_get_ruleset(self->game)->logs;
  gboolean kept = g_str_equal(hl_player_word(self, self->words->len - 1), "on");
  gboolean is_all = g_str_equal(hl_player_word(self, 1), "all");

  for (guint i = 0; i < (is_all ? logs->len : self->words->len - 2); i++) {
    const HlLog *log = is_all ? logs->pdata[i] : hl_player_find_log(self, i + 1, error);

    if (log == NULL || !hl_game_keep_log(self->game, log, kept, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
play_chart(HlPlayer *self, GError **error)
{
  const HlChart *chart = hl_declaration_require(hl_game_get_ruleset(self->game)->charts,
                                                hl_player_word(self, 1), "chart", error);

  return chart != NULL && hl_game_set_chart(self->game, chart, &self->values, error);
}

static gboolean
play_edit(HlPlayer *self, GError **error)
{
  const char *name = hl_player_word(self, 2);
  HlEdit edit = {hl_player_find_log(self, 1, error), .name = g_str_equal(name, "-") ? NULL : name,
                 .values = self->values, .close = g_str_equal(hl_player_word(self, 0), "delete")};
  g_autoptr(HlReport) report =
      edit.log != NULL ? hl_game_edit(self->game, &edit, 1, HL_COMMIT, error) : NULL;

  return report != NULL;
}

static gboolean
play_do(HlPlayer *self, GError **error)
{
  const HlRuleset *ruleset = hl_game_get_ruleset(self->game);
  const char *id = hl_player_word(self, 1);
  const char *each = hl_fields_get(&self->flags, "each");
  const HlProcedure *action = hl_declaration_find(ruleset->procedures, id);

  if (action == NULL)
    action = hl_declaration_require(ruleset->actions, id, "action", error);

  g_autoptr(HlArguments) arguments = action ? hl_player_make_arguments(self, action, error) : NULL;
  g_autoptr(GArray) rows = NULL;
  HlDeed deed = {arguments, next_dice(self), hl_fields_get(&self->flags, "overrule") != NULL};

  if (arguments == NULL)
    return FALSE;
  if (each != NULL) {
    if ((deed.each = hl_action_find_row_input(action, NULL)) == NULL)
      return hl_fail(error, HL_ERROR_BAD_INPUT, "%s takes no row", id);
    if ((rows = hl_game_select_rows(self->game, deed.each->type->log, each, error)) == NULL)
      return FALSE;
    deed.rows = (const gint64 *)rows->data;
    deed.n_rows = rows->len;
  }
  return keep_report(self, hl_game_act(self->game, &deed, error));
}

static gboolean
play_answer(HlPlayer *self, GError **error)
{
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, 0);
  const char *action = hl_player_word(self, 1);
  HlAnswer answer = {self->values, hl_fields_get(&self->flags, "cell"),
                     hl_fields_get(&self->flags, "address"), next_dice(self)};

  for (guint i = 0; i < tasks->len; i++) {
    const HlTask *task = tasks->pdata[i];

    if (action != NULL ? g_str_equal(hl_arguments_get_procedure(task->arguments)->label.id, action)
                       : i == tasks->len - 1)
      return keep_report(
          self, hl_game_answer(self->game, (const char *[]){task->id, NULL}, &answer, error));
  }
  return hl_fail(error, HL_ERROR_BAD_INPUT, "no such task is open");
}

static gboolean
play_dismiss(HlPlayer *self, GError **error)
{
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(self->game, 0);
  g_autofree const char **ids = g_new0(const char *, tasks->len + 1);

  for (guint i = 0; i < tasks->len; i++)
    ids[i] = ((const HlTask *)tasks->pdata[i])->id;
  return hl_game_dismiss(self->game, ids, error);
}

/* Typed dice go to the last of several turns. */
static gboolean
take_stride(HlPlayer *self, HlAdvance advance, gboolean is_last, GError **error)
{
  advance.automatic = hl_fields_get(&self->flags, "auto") != NULL;
  advance.overrule = hl_fields_get(&self->flags, "overrule") != NULL;
  advance.skip_backup = TRUE;
  advance.dice = next_dice(self);
  if (!is_last)
    advance.dice.typed = NULL;

  g_autoptr(HlReport) report = hl_game_advance(self->game, &advance, HL_COMMIT, error);
  return report != NULL;
}

static gboolean
advance_to(HlPlayer *self, GError **error)
{
  const char *label = hl_player_word(self, 2);
  const char *phase = hl_player_word(self, 3);
  HlAdvance last = {phase != NULL ? HL_STRIDE_TO : HL_STRIDE_TURN};

  if (!hl_game_parse_turn(self->game, label != NULL ? label : "", &last.turn, error) ||
      (phase != NULL &&
       (last.phase = hl_declaration_require(hl_game_get_ruleset(self->game)->phases, phase, "phase",
                                            error)) == NULL))
    return FALSE;
  if (hl_game_get_turn(self->game) + (phase == NULL) > last.turn)
    return hl_fail(error, HL_ERROR_BAD_INPUT, "that turn has come already");
  while (hl_game_get_turn(self->game) + 1 < last.turn) {
    if (!take_stride(self, (HlAdvance){HL_STRIDE_TURN}, FALSE, error))
      return FALSE;
  }
  return take_stride(self, last, TRUE, error);
}

static gboolean
play_advance(HlPlayer *self, GError **error)
{
  const char *how = hl_player_word(self, 1);
  gint64 turns = 1;

  if (g_strcmp0(how, "to") == 0)
    return advance_to(self, error);
  if (g_strcmp0(how, "phase") == 0)
    return take_stride(self, (HlAdvance){HL_STRIDE_PHASE}, TRUE, error);
  if (how != NULL && !hl_text_parse_int(how, &turns))
    return hl_fail(error, HL_ERROR_BAD_INPUT, "“%s” is not a number of turns", how);
  while (turns-- > 0) {
    if (!take_stride(self, (HlAdvance){HL_STRIDE_TURN}, turns == 0, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
play_as(HlPlayer *self, GError **error)
{
  return hl_game_set_seat(self->game, hl_player_word(self, 1), error);
}

static gboolean
play_undo(HlPlayer *self, GError **error)
{
  return keep_report(self, hl_game_undo(self->game, error));
}

static gboolean
play_redo(HlPlayer *self, GError **error)
{
  return keep_report(self, hl_game_redo(self->game, error));
}

static gboolean
play_reopen(HlPlayer *self, GError **error)
{
  keep_report(self, NULL);
  g_object_unref(self->game);
  return (self->game = hl_game_open(self->game_path, error)) != NULL;
}

static const HlVerb moves[] = {
    {"new", 2, play_new},         {"option", 1, play_option}, {"log", 3, play_log},
    {"chart", 2, play_chart},     {"set", 3, play_edit},      {"delete", 3, play_edit},
    {"do", 2, play_do},           {"answer", 1, play_answer}, {"dismiss", 1, play_dismiss},
    {"advance", 1, play_advance}, {"as", 2, play_as},         {"undo", 1, play_undo},
    {"redo", 1, play_redo},       {"reopen", 1, play_reopen}, {NULL},
};

static const HlVerb *
find_verb(const HlVerb *verbs, const char *name)
{
  while (verbs->name != NULL && !g_str_equal(verbs->name, name))
    verbs++;
  return verbs->name != NULL ? verbs : NULL;
}

static gboolean
sort_words(HlPlayer *self, char **words, guint n_plain, GError **error)
{
  static const char *const switches[] = {"--auto", "--overrule", NULL};
  static const char *const flags[] = {"--dice", "--at", "--each", "--cell", "--address", NULL};
  HlFields *into = &self->values;

  g_ptr_array_set_size(self->words, 0);
  hl_fields_clear(&self->values);
  hl_fields_clear(&self->results);
  hl_fields_clear(&self->flags);
  for (char **word = words; *word != NULL; word++) {
    char *sign = self->words->len >= n_plain ? strchr(*word, '=') : NULL;

    if (g_str_equal(*word, "--")) {
      into = &self->results;
    } else if (g_strv_contains(switches, *word)) {
      hl_fields_set(&self->flags, *word + 2, "");
    } else if (g_strv_contains(flags, *word) && word[1] != NULL) {
      hl_fields_set(&self->flags, *word + 2, word[1]);
      word++;
    } else if (g_str_has_prefix(*word, "--")) {
      return hl_fail(error, HL_ERROR_BAD_FILE, "unknown flag %s", *word);
    } else if (sign != NULL) {
      *sign = '\0';
      hl_fields_set(into, *word, sign + 1);
    } else {
      g_ptr_array_add(self->words, *word);
    }
  }
  return TRUE;
}

static gboolean
play_words(HlPlayer *self, char **words, GError **error)
{
  const HlVerb *verb = find_verb(moves, words[0]);

  if (verb == NULL && (verb = find_verb(hl_walk_through_checks, words[0])) == NULL)
    return hl_fail(error, HL_ERROR_BAD_FILE, "unknown line “%s”", words[0]);
  if (self->game == NULL && verb->play != play_new)
    return hl_fail(error, HL_ERROR_BAD_FILE, "a script begins with “new”");
  if (!sort_words(self, words, verb->least_words, error))
    return FALSE;
  if (self->words->len < verb->least_words)
    return hl_fail(error, HL_ERROR_BAD_FILE, "“%s” needs more words", verb->name);
  return verb->play(self, error);
}

static gboolean
play_line(HlPlayer *self, const char *line, GError **error)
{
  g_auto(GStrv) words = NULL;
  g_autoptr(GError) refusal = NULL;

  if (!g_shell_parse_argv(line, NULL, &words, error))
    return FALSE;
  if (!g_str_equal(words[0], "refuse") || g_strv_length(words) < 3)
    return play_words(self, words, error);
  if (play_words(self, words + 2, &refusal))
    return hl_fail(error, HL_ERROR_BAD_INPUT, "it was not refused");
  return strstr(refusal->message, words[1]) != NULL ||
         hl_fail(error, HL_ERROR_BAD_INPUT, "it was refused otherwise: %s", refusal->message);
}

static gboolean
play_lines(HlPlayer *self, const char *text, GError **error)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(GString) line = g_string_new(NULL);

  for (guint i = 0; lines[i] != NULL; i++) {
    g_string_append(line, g_strstrip(lines[i]));
    if (g_str_has_suffix(line->str, "\\") && *line->str != '#') {
      line->str[line->len - 1] = ' ';
      continue;
    }
    if (line->len > 0 && *line->str != '#' && !play_line(self, line->str, error)) {
      g_prefix_error(error, "%s:%u: %s\n  ", self->script, i + 1, line->str);
      return FALSE;
    }
    g_string_truncate(line, 0);
  }
  return self->game != NULL || hl_fail(error, HL_ERROR_BAD_FILE, "%s is empty", self->script);
}

char *
hl_walk_through_dump(HlGame *game)
{
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  const HlPhase *phase = hl_game_get_phase(game);
  g_autoptr(GPtrArray) tasks = hl_game_list_tasks(game, 0);
  GString *dump = g_string_new(NULL);

  g_string_printf(dump, "turn %" G_GINT64_FORMAT " %s, %u tasks\n", hl_game_get_turn(game),
                  phase != NULL ? phase->label.id : "", tasks->len);
  for (guint i = 0; i < logs->len; i++) {
    const HlLog *log = logs->pdata[i];
    g_autoptr(GArray) rows = hl_game_list_rows(game, log);

    for (guint j = 0; j < rows->len * log->columns->len; j++) {
      const HlColumn *column = log->columns->pdata[j % log->columns->len];
      gint64 row = g_array_index(rows, gint64, j / log->columns->len);
      g_autofree char *text =
          column->kind != HL_COLUMN_COMPUTED ? hl_game_describe_cell(game, row, column) : NULL;

      if (text != NULL)
        g_string_append_printf(dump, "%s %" G_GINT64_FORMAT " %s: %s\n", log->label.id, row,
                               column->label.id, text);
    }
  }
  return g_string_free(dump, FALSE);
}

gboolean
hl_walk_through_unwind(HlGame *game, const char *start, GError **error)
{
  if (!hl_game_set_seat(game, HL_SEAT_REFEREE, error) || !hl_game_verify(game, error))
    return FALSE;
  for (char *next; (next = hl_game_describe_undo(game)) != NULL;) {
    g_autoptr(HlReport) report = hl_game_undo(game, error);

    g_free(next);
    if (report == NULL)
      return FALSE;
  }

  g_autofree char *end = hl_walk_through_dump(game);
  return g_str_equal(start, end) ||
         hl_fail(error, HL_ERROR_BAD_FILE, "undoing everything does not restore the start");
}

static void
clear_player(HlPlayer *self)
{
  keep_report(self, NULL);
  g_clear_object(&self->game);
  g_free(self->start);
  g_ptr_array_unref(self->words);
  hl_fields_clear(&self->values);
  hl_fields_clear(&self->results);
  hl_fields_clear(&self->flags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlPlayer, clear_player)

gboolean
hl_walk_through_continue(HlGame *game, const char *lines, GError **error)
{
  g_auto(HlPlayer) self = {"lines", .game = g_object_ref(game), .words = g_ptr_array_new()};

  return play_lines(&self, lines, error);
}

gboolean
hl_walk_through_play(const char *script, const char *game_path, GError **error)
{
  g_auto(HlPlayer) self = {script, game_path, .words = g_ptr_array_new()};
  g_autofree char *text = NULL;

  return g_file_get_contents(script, &text, NULL, error) && play_lines(&self, text, error) &&
         hl_walk_through_unwind(self.game, self.start, error);
}
