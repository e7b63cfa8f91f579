#include <glib/gi18n.h>

#include "cli/game-io.h"
#include "game/journal.h"

static void
add_heading(HlTextTable *table, HlGame *game, const HlReport *report)
{
  const struct {
    gboolean holds;
    const char *word;
  } marks[] = {
      {report->undone, _("undone")},       {report->voided, _("void")},
      {report->amended, _("amended")},     {report->pending, _("pending")},
      {report->overruled, _("overruled")}, {report->secret != NULL, _("secret")},
  };
  g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, report->id);
  g_autofree char *turn = hl_game_describe_turn(game, report->turn);
  g_autoptr(GString) text = g_string_new(report->text);

  for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
    if (marks[i].holds)
      g_string_append_printf(text, " [%s]", marks[i].word);
  }
  hl_text_table_add(table, id);
  hl_text_table_add(table, turn);
  hl_text_table_add(table, report->actor);
  hl_text_table_add(table, text->str);
}

static GPtrArray *
list_reports(const HlInvocation *call, HlGame *game, GError **error)
{
  gint64 number = 0;

  if (hl_invocation_argument(call, 1) == NULL)
    return hl_invocation_int(call, "last", 1, G_MAXINT, &number, error)
               ? hl_game_list_journal(game,
                                      &(HlJournalQuery){0, (guint)number,
                                                        hl_invocation_value(call, "search"),
                                                        hl_invocation_wants_json(call)},
                                      error)
               : NULL;

  HlReport *report =
      hl_cli_read_entry(call, 1, &number, error) ? hl_game_get_report(game, number, error) : NULL;
  if (report == NULL)
    return NULL;

  GPtrArray *reports = g_ptr_array_new_with_free_func((GDestroyNotify)hl_report_free);
  g_ptr_array_add(reports, report);
  return reports;
}

static gboolean
run(const HlInvocation *call, GError **error)
{
  g_autoptr(HlGame) game = hl_cli_open_game(call, error);
  g_autoptr(GPtrArray) reports = game != NULL ? list_reports(call, game, error) : NULL;
  g_autoptr(JsonBuilder) json = json_builder_begin_array(json_builder_new());
  g_autoptr(HlTextTable) table = hl_text_table_new(4);

  if (reports == NULL)
    return FALSE;
  if (hl_invocation_wants_json(call)) {
    for (guint i = reports->len; i-- > 0;) {
      hl_cli_add_report(json_builder_begin_object(json), game, reports->pdata[i]);
      json_builder_end_object(json);
    }
    hl_print_json(json_builder_end_array(json));
    return TRUE;
  }
  for (guint i = reports->len; i-- > 0;)
    add_heading(table, game, reports->pdata[i]);
  hl_text_table_print(table);
  if (reports->len == 0)
    hl_print("%s", _("No entry holds those words"));
  if (hl_invocation_argument(call, 1) != NULL)
    hl_cli_print_report(game, reports->pdata[0], TRUE);
  return TRUE;
}

static const HlFlag flags[] = {
    {"search", "WORDS", N_("Only the entries that hold all these words")},
    {"last", "N", N_("Only the latest N")},
    HL_SEAT_FLAG,
    {NULL},
};

const HlCommand hl_command_journal = {
    .name = "journal",
    .arguments = "GAME [ENTRY]",
    .summary = N_("List all that has happened, or show one entry in full"),
    .least_arguments = 1,
    .most_arguments = 2,
    .flags = flags,
    .run = run,
};
