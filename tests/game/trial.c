#include "trial.h"

char *
hl_trial_get_scenario(void)
{
  return hl_test_source_path("tests/games/engine/scenario.xml");
}

HlGame *
hl_trial_new(const char *name)
{
  g_autofree char *scenario = hl_trial_get_scenario();
  g_autofree char *path = name != NULL ? hl_test_scratch_path(name) : NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(HlSetup) setup = hl_setup_load(scenario, &error);

  g_assert_no_error(error);

  HlGame *game = hl_game_new(path, setup, NULL, &error);
  g_assert_no_error(error);
  return game;
}

HlGame *
hl_trial_open(const char *name)
{
  g_autofree char *path = hl_test_scratch_path(name);
  g_autoptr(GError) error = NULL;
  HlGame *game = hl_game_open(path, &error);

  g_assert_no_error(error);
  return game;
}

void
hl_trial_play_at(HlGame *game, const char *lines, const char *where)
{
  g_autoptr(GError) error = NULL;

  if (!hl_walk_through_continue(game, lines, &error))
    g_error("%s: %s", where, error->message);
}

const HlLog *
hl_trial_get_log(HlGame *game, const char *id)
{
  const HlLog *log = hl_declaration_find(hl_game_get_ruleset(game)->logs, id);

  g_assert_nonnull(log);
  return log;
}

const HlColumn *
hl_trial_get_column(HlGame *game, const char *log, const char *id)
{
  const HlColumn *column = hl_declaration_find(hl_trial_get_log(game, log)->columns, id);

  g_assert_nonnull(column);
  return column;
}

gint64
hl_trial_get_row(HlGame *game, const char *log, const char *name)
{
  g_autoptr(GError) error = NULL;
  gint64 row = hl_game_find_row(game, hl_trial_get_log(game, log), name, &error);

  g_assert_no_error(error);
  return row;
}

static void
append_run(GString *text, const HlReportRun *run)
{
  const GPtrArray *lists[] = {run->lines, run->warnings, run->notes};
  const HlFields *fields[] = {&run->inputs, &run->outputs};

  g_string_append_printf(text, "%s\n%s\n", run->title, run->waits_for ? run->waits_for : "");
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
    for (guint j = 0; j < lists[i]->len; j++)
      g_string_append_printf(text, "%s\n", ((const HlLine *)lists[i]->pdata[j])->text);
  }
  for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
    for (guint j = 0; j < fields[i]->length; j++)
      g_string_append_printf(text, "%s=%s\n", fields[i]->items[j].name, fields[i]->items[j].text);
  }
}

char *
hl_trial_describe_report(const HlReport *report)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%s\n", report->text);
  for (guint i = 0; i < report->runs->len; i++)
    append_run(text, report->runs->pdata[i]);
  for (guint i = 0; i < report->changes->len; i++) {
    g_autofree char *change = hl_change_describe(report->changes->pdata[i]);

    g_string_append_printf(text, "%s\n", change);
  }
  for (guint i = 0; i < report->notices->len; i++)
    g_string_append_printf(text, "%s\n", (const char *)report->notices->pdata[i]);
  return g_string_free(text, FALSE);
}

gboolean
hl_trial_file_holds(const char *path, const char *text)
{
  g_autofree char *bytes = NULL;
  gsize size = 0;

  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  for (gsize i = 0; i < size; i++) {
    if (bytes[i] == '\0')
      bytes[i] = ' ';
  }
  return strstr(bytes, text) != NULL;
}
