/* Options, charts, corrections to the map, and reveals. */
#include "game/settings.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "game/game-private.h"
#include "game/rows.h"
#include "game/secrets.h"
#include "game/tasks.h"
#include "game/turns.h"

gboolean
hl_game_set_options(HlGame *self, const HlFields *values, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autofree char *text = hl_fields_format(values);

  if (draft == NULL)
    return FALSE;
  for (guint i = 0; i < values->length; i++) {
    if (!hl_opening_set_option(self->state, values->items[i].name, values->items[i].text, error))
      return FALSE;
  }
  hl_draft_set_text(draft, _("Options: %s"), text);
  return hl_state_settle(self->state, error) && hl_game_finish(draft, error);
}

/* Charts */

/* The game has them whatever comes of this, so a failure is not the caller's concern. */
static void
remember_cells(HlGame *self, const HlEntry *entry)
{
  HlRuleset *ruleset = self->state->ruleset;
  g_autoptr(HlCharts) owners =
      hl_game_get_path(self) != NULL ? hl_charts_open_owners(ruleset, NULL) : NULL;
  guint count = entry->changes->len;

  /* Cells that are taken back go first, to make room for a band. */
  for (guint i = 0; owners != NULL && i < 2 * count; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i % count);
    const HlChart *chart = hl_declaration_find(ruleset->charts, change->row);

    if (g_str_equal(change->log, HL_LOG_CHARTS) && chart != NULL &&
        (change->after == NULL) == (i < count))
      hl_charts_set(owners, chart, change->column, change->after, NULL);
  }
  if (owners != NULL && count > 0)
    hl_charts_save_owners(owners, NULL);
}

static gboolean
take_charts(HlDraft *draft, const HlCharts *charts, GError **error)
{
  HlGame *self = draft->game;

  hl_opening_take_charts(self->state, charts, TRUE);
  hl_rows_complete_all(self->state);
  if (!hl_tasks_retry(draft, NULL, error) || !hl_game_finish(draft, error))
    return FALSE;
  remember_cells(self, draft->entry);
  return TRUE;
}

gboolean
hl_game_replace_charts(HlGame *self, const HlCharts *charts, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);

  if (draft == NULL)
    return FALSE;
  hl_draft_set_text(draft, "%s", _("Filled in charts"));
  return take_charts(draft, charts, error);
}

gboolean
hl_game_set_chart(HlGame *self, const HlChart *chart, const HlFields *cells, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autoptr(HlCharts) charts = hl_charts_copy(self->state->charts);

  if (draft == NULL)
    return FALSE;
  for (guint i = 0; i < cells->length; i++) {
    if (!hl_charts_set(charts, chart, cells->items[i].name, cells->items[i].text, error))
      return FALSE;
  }
  hl_draft_set_text(
      draft,
      ngettext("Chart “%s”: %u cell filled in", "Chart “%s”: %u cells filled in", cells->length),
      chart->label.name, cells->length);
  return take_charts(draft, charts, error);
}

/* The map */

static gboolean
is_correctable(const HlState *state, const char *key)
{
  static const char *const own[] = {"terrain", "coastal", "also", "settlement", "port", NULL};
  const HlMap *map = hl_state_get_map(state);
  const HlMapField *field = hl_declaration_find(state->ruleset->hex_fields, key);

  return g_strv_contains(own, key) || hl_map_find_layer(map, key) >= 0 ||
         hl_map_find_feature(map, key) >= 0 || (field != NULL && field->from == HL_FIELD_PLACE);
}

/* A base or a town that is named after the place, and stood there, goes with it. */
static gboolean
move_namesakes(HlDraft *draft, const char *name, HlNode from, const char *to, GError **error)
{
  HlState *state = draft->state;
  g_auto(HlFields) values = {0};

  hl_fields_set(&values, HL_UNIT_HEX, to);
  for (guint i = 0; i < state->ruleset->logs->len; i++) {
    const HlLog *log = state->ruleset->logs->pdata[i];
    const HlColumn *column = hl_state_find_column(state, log, HL_UNIT_HEX);
    HlRow *row = column != NULL && column->kind == HL_COLUMN_STORED && log->key != NULL &&
                         log->key->type->kind == HL_TYPE_TEXT
                     ? hl_state_look_up_row(state, log, name, NULL)
                     : NULL;
    g_auto(HlValue) hex = row != NULL ? hl_state_get(state, row, column) : HL_BLANK;

    if (hl_value_equal(hex, hl_value_hex(from)) &&
        hl_draft_edit(draft, &(HlEdit){log, row->id, .values = values}, error) == 0)
      return FALSE;
  }
  return TRUE;
}

static gboolean
put_place(HlDraft *draft, HlMap *trial, HlNode hex, const char *name, GError **error)
{
  HlState *state = draft->state;
  HlNode from = hl_map_find(trial, name, NULL, NULL);
  const char *seat = state->seat;
  char label[HL_LABEL_SIZE];

  if (!hl_map_correct(trial, hex, HL_CORRECT_PLACE, name, error))
    return FALSE;
  hl_map_format_reference(trial, hex, label);

  g_auto(GStrv) known = hl_cells_list_rows(state->cells, HL_LOG_PLACES);
  for (guint i = 0; known[i] != NULL; i++) {
    if (hl_text_equal_folded(known[i], name))
      name = known[i];
  }
  hl_state_put(state, HL_LOG_PLACES, name, HL_CELL_VALUE, label);
  state->seat = g_intern_static_string(HL_SEAT_REFEREE);

  gboolean moved = hl_state_settle(state, error) && move_namesakes(draft, name, from, label, error);

  state->seat = seat;
  return moved;
}

static gboolean
correct(HlDraft *draft, HlMap *trial, HlNode hex, const HlNamedText *value, GError **error)
{
  HlState *state = draft->state;
  const HlMapField *field = hl_declaration_find(state->ruleset->hex_fields, value->name);
  g_auto(HlValue) parsed = HL_BLANK;
  char label[HL_LABEL_SIZE];

  if (!is_correctable(state, value->name))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("a hex has no such thing"));
  if ((field != NULL && field->from == HL_FIELD_PLACE && *value->text != '\0' &&
       !hl_value_parse(value->text, field->type, hl_state_get_naming(state), &parsed, error)) ||
      !hl_map_correct(trial, hex, value->name, value->text, error))
    return FALSE;
  hl_state_put(state, HL_LOG_MAP, hl_map_format_reference(trial, hex, label), value->name,
               value->text);
  return TRUE;
}

gboolean
hl_game_correct_map(HlGame *self, HlNode hex, const HlFields *values, GError **error)
{
  if (self->state->board == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This game has no map"));

  g_autofree char *listed = hl_fields_format(values);
  g_autofree char *text = hl_game_check_words(listed, _("A correction"), error);
  g_autoptr(HlDraft) draft =
      text != NULL ? hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error) : NULL;
  g_autoptr(HlMap) trial = hl_map_copy(hl_game_get_map(self));
  g_autofree char *where = hl_map_describe(trial, hex);
  const char *place = hl_fields_get(values, HL_CORRECT_PLACE);

  if (draft == NULL || (place != NULL && !put_place(draft, trial, hex, place, error)))
    return FALSE;
  for (guint i = 0; i < values->length; i++) {
    if (!g_str_equal(values->items[i].name, HL_CORRECT_PLACE) &&
        !correct(draft, trial, hex, &values->items[i], error)) {
      g_prefix_error(error, "%s: ", values->items[i].name);
      return FALSE;
    }
  }
  hl_draft_set_text(draft, _("Corrected the map at %s: %s"), where, text);
  return hl_state_settle(self->state, error) && hl_game_finish(draft, error);
}

/* Reveals */

static void
reveal_row(HlDraft *draft, HlRow *row)
{
  HlState *state = draft->state;
  g_autofree char *name = hl_state_name_row(state, row->id);
  g_autoptr(GString) shown = g_string_new(NULL);
  gboolean has_secret = FALSE;

  for (guint i = 0; i < row->log->columns->len; i++) {
    const HlColumn *column = row->log->columns->pdata[i];
    const char *secret = hl_state_get_cell_secret(state, row, column);
    g_autofree char *text = hl_game_describe_cell(draft->game, row->id, column);

    if (!hl_state_shows(state, secret))
      continue;
    has_secret |= secret != NULL;
    if (!column->hidden && column != row->log->key && *text != '\0')
      g_string_append_printf(shown, "%s %s %s", shown->len > 0 ? ";" : ":", column->label.name,
                             text);
  }
  if (!has_secret)
    return;

  g_autofree char *reveal = g_strjoin(" ", row->stored_id.text, state->seat, NULL);
  hl_draft_notify(draft, NULL, "%s%s", name, shown->str);
  hl_state_put(state, HL_LOG_REVEALS, row->log->label.id, reveal, "true");
}

gboolean
hl_game_reveal_rows(HlGame *self, const HlLog *log, const gint64 *rows, guint n_rows,
                    GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autoptr(GArray) ids =
      n_rows > 0 ? g_array_append_vals(hl_ids_new(), rows, n_rows) : hl_game_list_rows(self, log);

  if (draft == NULL)
    return FALSE;
  for (guint i = 0; i < ids->len; i++) {
    HlRow *row = hl_state_get_shown_row(self->state, g_array_index(ids, gint64, i));

    if (row != NULL)
      reveal_row(draft, row);
  }
  if (hl_state_mark(self->state) == 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This seat has no secret there to reveal"));
  hl_draft_set_text(draft, _("%s revealed: %s"), hl_game_describe_seat(self, self->state->seat),
                    log->label.name);
  return hl_game_finish(draft, error);
}

gboolean
hl_game_reveal_entry(HlGame *self, gint64 entry, GError **error)
{
  HlState *state = self->state;
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_SETTING, HL_COMMIT, error);
  g_autoptr(HlEntry) target =
      draft != NULL ? hl_journal_read(state, entry, HL_READ_HEADING, error) : NULL;

  if (target == NULL)
    return FALSE;

  /* Once two sides have each revealed their part, it is as if the referee had. */
  const char *earlier =
      hl_cells_get(state->cells, HL_LOG_REVEALS, HL_ROW_ENTRIES, HL_DIGITS(entry));
  if (g_str_equal(state->seat, HL_SEAT_PUBLIC))
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("This seat has no secret there to reveal"));
  hl_state_put(state, HL_LOG_REVEALS, HL_ROW_ENTRIES, HL_DIGITS(entry),
               hl_secret_combine(earlier, state->seat));
  hl_draft_set_text(draft, _("%s revealed entry %ld: %s"), hl_game_describe_seat(self, state->seat),
                    (long)entry, target->text);
  return hl_game_finish(draft, error);
}
