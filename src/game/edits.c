/* Rows as players type them. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/text.h"
#include "game/game-private.h"
#include "game/state/rows.h"
#include "game/state/secrets.h"

#define MOST_HINTS 400

/* The values of one edit, parsed. */
typedef struct {
  GPtrArray *columns; /* HlColumn */
  GArray *values;
  char *absence; /* nullable: why the row that the key names had to be added */
} Values;

static void
clear_values(Values *self)
{
  g_ptr_array_unref(self->columns);
  g_array_unref(self->values);
  g_free(self->absence);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Values, clear_values)

static gint64 edit_row(HlDraft *self, const HlEdit *edit, guint depth, GError **error);

static gboolean
is_empty(const char *text)
{
  return text == NULL || text[strspn(text, " \t\r\n")] == '\0';
}

/* A key may name a row that its own log does not have yet. */
static gboolean
ensure_named_row(HlDraft *self, Values *parsed, const HlColumn *column, const char *text,
                 guint depth, GError **error)
{
  const HlLog *log = column->type->log;
  g_autoptr(GError) absence = NULL;

  if (column != column->log->key || column->type->kind != HL_TYPE_ROW || log->key == NULL ||
      depth >= HL_MAX_NAME_DEPTH || *text == '#' || is_empty(text) ||
      hl_state_look_up_row(self->state, log, text, NULL) != NULL)
    return TRUE;
  /* A hint takes a search of every name, which a long import cannot afford for each row. */
  if (self->n_runs < MOST_HINTS)
    hl_state_look_up_row(self->state, log, text, &absence);

  if (absence != NULL)
    hl_string_replace(&parsed->absence, absence->message);
  return edit_row(self, &(HlEdit){log, .name = text}, depth + 1, error) != 0;
}

static gboolean
add_value(HlDraft *self, Values *parsed, const HlColumn *column, const char *text, guint depth,
          GError **error)
{
  g_auto(HlValue) value = HL_BLANK;
  gboolean lifts_override = column->kind != HL_COLUMN_STORED && is_empty(text);

  if (!lifts_override &&
      !(ensure_named_row(self, parsed, column, text, depth, error) &&
        hl_value_parse(text, column->type, hl_state_get_naming(self->state), &value, error) &&
        hl_range_check(&column->range, value, error))) {
    g_prefix_error(error, "%s: ", column->label.id);
    return FALSE;
  }
  g_ptr_array_add(parsed->columns, (gpointer)column);
  hl_value_array_add(parsed->values, hl_value_steal(&value));
  return TRUE;
}

static gboolean
parse_values(HlDraft *self, const HlEdit *edit, Values *parsed, guint depth, GError **error)
{
  for (guint i = 0; i < edit->values.length; i++) {
    const HlNamedText *given = &edit->values.items[i];
    const HlColumn *column =
        hl_declaration_require(edit->log->columns, given->name, _("column"), error);

    if (column == NULL || !add_value(self, parsed, column, given->text, depth, error))
      return FALSE;
  }
  return TRUE;
}

static HlValue
find_value(const Values *parsed, const HlColumn *column)
{
  guint index = 0;

  return g_ptr_array_find(parsed->columns, column, &index)
             ? g_array_index(parsed->values, HlValue, index)
             : HL_BLANK;
}

/* Leaves `*row` NULL if the edit adds one. */
static gboolean
find_row(HlState *state, const HlEdit *edit, HlRow **row, GError **error)
{
  const HlLog *log = edit->log;
  const char *name = edit->name != NULL ? edit->name : "";
  gboolean must_exist = edit->close || *name == '#' || (log->key == NULL && !is_empty(name));

  if (edit->row != 0) {
    *row = hl_state_get_shown_row(state, edit->row);
    return (*row != NULL && (*row)->log == log) ||
           hl_fail(error, HL_ERROR_BAD_INPUT, _("%s no longer has that row"), log->label.name);
  }
  if (must_exist || log->single)
    return (*row = hl_state_look_up_row(state, log, name, error)) != NULL;
  *row = is_empty(name) ? NULL : hl_state_look_up_row(state, log, name, NULL);
  return TRUE;
}

/* Opens a row, unless the key among the values is one that the log has. */
static HlRow *
open_row(HlDraft *self, const HlEdit *edit, Values *parsed, guint depth, gboolean *is_new,
         GError **error)
{
  HlState *state = self->state;
  const HlLog *log = edit->log;
  const HlColumn *side = hl_state_find_column(state, log, "side");

  if (log->key != NULL && hl_value_is_blank(find_value(parsed, log->key)) &&
      (!is_empty(edit->name) || log->key->required) &&
      !add_value(self, parsed, log->key, edit->name != NULL ? edit->name : "", depth, error))
    return NULL;

  HlValue key = find_value(parsed, log->key);
  HlRow *row = hl_state_find_key(state, log, key);

  if (key.kind == HL_VALUE_TEXT && *key.text == '\0') {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: a value is needed"), log->key->label.id);
    return NULL;
  }
  if (row != NULL && !hl_state_shows_row(state, row)) {
    hl_fail(error, HL_ERROR_BAD_INPUT, _("this seat cannot add that row to %s"), log->label.name);
    return NULL;
  }
  *is_new = row == NULL;
  if (*is_new && self->entry->actor != NULL && side != NULL && side->required &&
      !g_ptr_array_find(parsed->columns, side, NULL))
    add_value(self, parsed, side, self->entry->actor, depth, NULL);
  return row != NULL ? row : hl_rows_open(state, log, key);
}

static gboolean
write_values(HlState *state, HlRow *row, const Values *parsed, gboolean is_new, GError **error)
{
  for (guint i = 0; i < parsed->columns->len; i++) {
    const HlColumn *column = parsed->columns->pdata[i];

    if (!is_new && !hl_state_shows(state, hl_state_get_cell_secret(state, row, column)))
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s: this is another seat’s secret"),
                     column->label.id);
    if (column->kind == HL_COLUMN_STORED &&
        !hl_rows_write(state, row, column, g_array_index(parsed->values, HlValue, i), error))
      return FALSE;
  }
  /* An override notes what the rules give, so it comes after the cells that they read. */
  for (guint i = 0; i < parsed->columns->len; i++) {
    const HlColumn *column = parsed->columns->pdata[i];

    if (column->kind != HL_COLUMN_STORED)
      hl_rows_override(state, row, column, g_array_index(parsed->values, HlValue, i));
  }
  return TRUE;
}

/* Transfer full. */
static char *
make_title(HlState *state, const HlRow *row, const Values *parsed, const char *verb)
{
  g_autofree char *name = hl_state_name_row(state, row->id);
  const char *log = row->log->label.name;

  if (g_str_equal(verb, "open"))
    return g_strdup_printf(_("%s: added %s"), log, name);
  if (g_str_equal(verb, "close"))
    return g_strdup_printf(_("%s: removed %s"), log, name);

  GString *title = g_string_new(log);
  if (!row->log->single)
    g_string_append_printf(title, ", %s", name);
  for (guint i = 0; i < parsed->columns->len; i++) {
    const HlColumn *column = parsed->columns->pdata[i];
    g_autofree char *value = hl_value_describe(g_array_index(parsed->values, HlValue, i),
                                               column->type, hl_state_get_naming(state));

    g_string_append_printf(title, "%s %s %s", i == 0 ? ":" : ";", column->label.name,
                           *value != '\0' ? value : "–");
  }
  return g_string_free(title, FALSE);
}

static void
record(HlDraft *self, HlRow *row, const Values *parsed, const char *verb)
{
  HlState *state = self->state;
  g_autofree char *title = make_title(state, row, parsed, verb);
  const char *secret = hl_state_get_row_secret(state, row);

  for (guint i = 0; i < parsed->columns->len; i++) {
    secret =
        hl_secret_combine(secret, hl_state_get_cell_secret(state, row, parsed->columns->pdata[i]));
    secret = hl_secret_combine(
        secret, hl_state_get_value_secret(state, g_array_index(parsed->values, HlValue, i)));
  }
  /* Its hint may name any row that this seat can see. */
  if (parsed->absence != NULL)
    hl_draft_notify(
        self,
        g_str_equal(state->seat, HL_SEAT_PUBLIC) ? secret : hl_secret_combine(secret, state->seat),
        _("Added, because %s"), parsed->absence);
  hl_draft_begin_run(self, HL_DETAIL_EDIT, row->log->label.id, title, secret, NULL);
  hl_draft_add_to_run(self, HL_DETAIL_ROW, verb, row->stored_id.text, secret);
  for (guint i = 0; i < parsed->columns->len; i++) {
    const HlColumn *column = parsed->columns->pdata[i];
    HlValue value = g_array_index(parsed->values, HlValue, i);

    hl_draft_add_input(self, column->label.id, value, secret);
    if (column->kind != HL_COLUMN_STORED && !hl_value_is_blank(value))
      hl_draft_add(self, HL_DETAIL_OVERRULED, NULL, NULL, secret);
  }
}

static gint64
edit_row(HlDraft *self, const HlEdit *edit, guint depth, GError **error)
{
  g_auto(Values) parsed = {g_ptr_array_new(), hl_value_array_new()};
  gboolean is_new = FALSE;
  HlRow *row = NULL;

  if (!find_row(self->state, edit, &row, error))
    return 0;
  if (edit->close) {
    gint64 id = row->id;

    if (edit->log->single)
      return hl_fail(error, HL_ERROR_BAD_INPUT, _("%s always has one row"), edit->log->label.name);
    record(self, row, &parsed, "close");
    hl_rows_close(self->state, row);
    return id;
  }
  if (!parse_values(self, edit, &parsed, depth, error) ||
      (row == NULL && (row = open_row(self, edit, &parsed, depth, &is_new, error)) == NULL) ||
      !write_values(self->state, row, &parsed, is_new, error))
    return 0;
  record(self, row, &parsed, is_new ? "open" : "change");
  return row->id;
}

gint64
hl_draft_edit(HlDraft *self, const HlEdit *edit, GError **error)
{
  gint64 id = edit_row(self, edit, 0, error);

  if (id == 0 && edit->origin != NULL)
    g_prefix_error(error, "%s: ", edit->origin);
  return id;
}

static void
pass_on_warnings(HlDraft *draft, const HlEdit *edit, gint64 id)
{
  HlRow *row = hl_state_get_row(draft->state, id);
  g_autoptr(GPtrArray) warnings = hl_game_list_row_warnings(draft->game, id);

  for (guint i = 0; i < warnings->len; i++) {
    const HlItem *warning = warnings->pdata[i];
    /* They were filtered for this seat, so they may be its secret. */
    const char *secret =
        hl_secret_combine(hl_state_get_row_secret(draft->state, row), warning->secret);

    if (edit->origin != NULL)
      hl_draft_notify(draft, secret, "%s: %s", edit->origin, warning->text);
    else
      hl_draft_notify(draft, secret, "%s", warning->text);
  }
}

static gint64
edit_stored_columns(HlDraft *draft, const HlEdit *edit, GError **error)
{
  g_auto(HlFields) stored = {0};
  HlEdit plain = *edit;

  for (guint i = 0; i < edit->values.length; i++) {
    const HlNamedText *given = &edit->values.items[i];
    const HlColumn *column = hl_declaration_find(edit->log->columns, given->name);

    if (column == NULL || column->kind == HL_COLUMN_STORED)
      hl_fields_set(&stored, given->name, given->text);
  }
  plain.values = stored;
  return hl_draft_edit(draft, &plain, error);
}

static gboolean
override_if_different(HlDraft *draft, const HlEdit *edit, gint64 id, const HlColumn *column,
                      GError **error)
{
  HlState *state = draft->state;
  const char *text = hl_fields_get(&edit->values, column->label.id);
  HlRow *row = hl_state_get_row(state, id);

  if (column->kind == HL_COLUMN_STORED || text == NULL || row == NULL)
    return TRUE;

  g_auto(HlValue) ruled = hl_state_get(state, row, column);
  g_autofree char *words = hl_value_format(ruled, hl_state_get_naming(state));
  g_auto(HlValue) given = HL_BLANK;
  g_auto(HlFields) override = {0};

  if (g_str_equal(text, words) ||
      (hl_value_parse(text, column->type, hl_state_get_naming(state), &given, NULL) &&
       hl_value_equal(given, ruled)))
    return TRUE;
  hl_fields_set(&override, column->label.id, text);
  hl_draft_notify(draft, hl_state_get_cell_secret(state, row, column),
                  _("%s: %s “%s” overrides the rules, which give “%s”"),
                  edit->origin != NULL ? edit->origin : edit->log->label.name, column->label.name,
                  text, words);
  return hl_draft_edit(draft, &(HlEdit){edit->log, id, .values = override, .origin = edit->origin},
                       error) != 0;
}

/* Gives the last row's id, or 0. */
static gint64
make_edits(HlDraft *draft, const HlEdit *edits, guint n_edits, GError **error)
{
  g_autofree gint64 *ids = g_new(gint64, n_edits);

  if (n_edits == 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("There are no rows to change"));
  for (guint i = 0; i < n_edits; i++) {
    ids[i] =
        (edits[i].only_differences ? edit_stored_columns : hl_draft_edit)(draft, &edits[i], error);
    if (ids[i] == 0)
      return 0;
  }
  hl_rows_complete(draft->state);
  for (guint i = 0; i < n_edits; i++) {
    for (guint j = 0; edits[i].only_differences && j < edits[i].log->columns->len; j++) {
      if (!override_if_different(draft, &edits[i], ids[i], edits[i].log->columns->pdata[j], error))
        return 0;
    }
  }
  for (guint i = 0; i < n_edits; i++)
    pass_on_warnings(draft, &edits[i], ids[i]);

  g_autofree char *summary =
      g_strdup_printf(ngettext("%s: %u row edited", "%s: %u rows edited", n_edits),
                      edits[0].log->label.name, n_edits);
  hl_draft_sum_up(draft, summary);
  return ids[n_edits - 1];
}

HlReport *
hl_game_edit(HlGame *self, const HlEdit *edits, guint n_edits, HlCommitMode mode, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_EDIT, mode, error);

  return draft != NULL && make_edits(draft, edits, n_edits, error) != 0
             ? hl_game_commit(draft, error)
             : NULL;
}

static gint64
commit_edit(HlGame *self, const HlEdit *edit, GError **error)
{
  g_autoptr(HlDraft) draft = hl_game_begin(self, HL_ENTRY_EDIT, HL_COMMIT, error);
  gint64 id = draft != NULL ? make_edits(draft, edit, 1, error) : 0;

  return id != 0 && hl_game_finish(draft, error) ? id : 0;
}

gboolean
hl_game_set_cell(HlGame *self, gint64 row, const HlColumn *column, const char *text, GError **error)
{
  g_auto(HlFields) values = {0};

  hl_fields_set(&values, column->label.id, text);
  return commit_edit(self, &(HlEdit){column->log, row, .values = values}, error) != 0;
}

gint64
hl_game_add_row(HlGame *self, const HlLog *log, const char *name, GError **error)
{
  return commit_edit(self, &(HlEdit){log, .name = name}, error);
}
