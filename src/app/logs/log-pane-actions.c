/* What can be done to a log and to its selected rows. */
#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/keyboard.h"
#include "app/common/window.h"
#include "app/logs/log-dialogs.h"
#include "app/logs/log-pane-private.h"
#include "app/play/action-dialog.h"
#include "app/play/action-grid.h"
#include "app/play/dialogs.h"
#include "app/play/errand.h"
#include "exchange/tables/log-table.h"
#include "game/copies.h"
#include "game/logs.h"
#include "game/settings.h"

static GArray *
get_selection(gpointer self)
{
  const HlLog *log = HL_LOG_PANE(self)->log;

  return log->single ? hl_game_list_rows(hl_page_get_game(self), log)
                     : hl_table_get_selection(hl_log_pane_get_table(self));
}

/* NULL, after saying so, if there is none. */
static GArray *
require_selection(gpointer self)
{
  g_autoptr(GArray) rows = get_selection(self);

  if (rows->len > 0)
    return g_steal_pointer(&rows);
  hl_toast(self, "%s", _("Select some rows first"));
  return NULL;
}

static const HlLog *
get_log(gpointer self)
{
  return HL_LOG_PANE(self)->log;
}

static const HlProcedure *
find_action(gpointer self, GVariant *id)
{
  return hl_declaration_find(hl_game_get_ruleset(hl_page_get_game(self))->actions,
                             g_variant_get_string(id, NULL));
}

static void
conclude(gpointer self, const char *done, const GError *error)
{
  if (error == NULL)
    hl_announce_text(self, done);
  else
    hl_report_failure(self, _("Nothing Was Changed"), error);
}

static void
act(GSimpleAction *action, GVariant *id, gpointer self)
{
  g_autoptr(GArray) rows = get_selection(self);

  hl_action_dialog_open(self, hl_page_get_game(self), find_action(self, id), rows);
}

static void
open_grid(GSimpleAction *action, GVariant *id, gpointer self)
{
  g_autoptr(GArray) rows = get_selection(self);

  hl_action_grid_open(self, hl_page_get_game(self), find_action(self, id),
                      rows->len > 1 ? rows : NULL);
}

static void
add_row(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_ask_new_row(self, hl_page_get_game(self), get_log(self));
}

static void
edit_rows(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GArray) rows = require_selection(self);

  if (rows != NULL)
    hl_ask_row_values(self, hl_page_get_game(self), get_log(self), rows);
}

static void
close_rows(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GArray) rows = require_selection(self);
  g_autoptr(GError) error = NULL;

  if (rows != NULL && !hl_edit_rows(self, hl_page_get_game(self), rows,
                                    &(HlEdit){get_log(self), .close = TRUE}, &error))
    conclude(self, NULL, error);
}

static void
select_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const GArray *shown = hl_table_get_shown(hl_log_pane_get_table(self));

  hl_table_select(hl_log_pane_get_table(self), (const gint64 *)shown->data, shown->len);
}

static void
invert(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_table_invert_selection(hl_log_pane_get_table(self));
}

static void
select_group(GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) rows = hl_game_select_rows(hl_page_get_game(self), get_log(self),
                                               g_variant_get_string(name, NULL), &error);

  if (rows != NULL)
    hl_table_select(hl_log_pane_get_table(self), (const gint64 *)rows->data, rows->len);
  else
    hl_toast(self, "%s", error->message);
}

static void
save_group(const char *name, gpointer self)
{
  g_autoptr(GArray) rows = get_selection(self);
  g_autoptr(GError) error = NULL;

  hl_game_save_group(hl_page_get_game(self), name, (const gint64 *)rows->data, rows->len, &error);
  conclude(self, _("Group saved"), error);
}

static void
ask_group(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GArray) rows = require_selection(self);

  if (rows != NULL)
    hl_ask_text(self, _("Name of the Group"),
                _("Type its name wherever an action asks for one of its rows, to act on them all."),
                NULL, _("_Save"), save_group, self);
}

static void
drop_group(GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr(GError) error = NULL;

  hl_game_save_group(hl_page_get_game(self), g_variant_get_string(name, NULL), NULL, 0, &error);
  conclude(self, _("Group removed"), error);
}

static void
reveal_rows(const char *response, gpointer self)
{
  g_autoptr(GArray) rows = get_selection(self);
  g_autoptr(GError) error = NULL;

  if (g_str_equal(response, "cancel"))
    return;
  hl_game_reveal_rows(hl_page_get_game(self), get_log(self), (const gint64 *)rows->data,
                      g_str_equal(response, "all") ? 0 : rows->len, &error);
  conclude(self, _("Revealed until the turn ends"), error);
}

static void
ask_reveal(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr(GArray) rows = get_selection(self);
  const HlResponse responses[] = {
      {"cancel", _("_Cancel")},
      {"all", _("The _Whole Log"), ADW_RESPONSE_DESTRUCTIVE},
      {rows->len > 0 ? "selected" : NULL, _("The _Selected Rows"), ADW_RESPONSE_DESTRUCTIVE},
      {NULL}};

  hl_ask(
      self, _("Reveal to Everybody?"),
      _("Every seat will see these rows until the turn ends, and the journal keeps what was shown."),
      NULL, responses, reveal_rows, self);
}

static void
keep(GSimpleAction *action, GVariant *kept, gpointer self)
{
  g_autoptr(GError) error = NULL;

  hl_game_keep_log(hl_page_get_game(self), get_log(self), g_variant_get_boolean(kept), &error);
  conclude(self,
           g_variant_get_boolean(kept) ? _("This log is now kept here")
                                       : _("This log is left on paper"),
           error);
}

static void
paste(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_import_into_log(self, hl_page_get_game(self), get_log(self), TRUE);
}

static void
import(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_import_into_log(self, hl_page_get_game(self), get_log(self), FALSE);
}

typedef struct {
  const HlLog *log;
  char *path;
} Export;

static void
free_export(gpointer export)
{
  g_free(((Export *)export)->path);
  g_free(export);
}

static gboolean
write_table(HlGame *game, gpointer data, HlReport **report, GError **error)
{
  const Export *export = data;
  g_autoptr(HlDataTable) table = hl_log_export(game, export->log);

  return hl_data_table_save(table, export->path, g_cancellable_get_current(), error);
}

static void
tell_exported(GtkWidget *self, const HlReport *report, gpointer export)
{
  hl_toast(self, "%s", _("Exported"));
}

static void
export_to(const char *path, gpointer self)
{
  Export export = {get_log(self),
                   g_strconcat(path, hl_data_table_can_save(path) ? "" : ".csv", NULL)};

  hl_run_errand(self, hl_page_get_game(self),
                &(HlErrand){_("Saving"), _("The File Was Not Saved"), HL_ERRAND_SAVES, write_table,
                            tell_exported, g_memdup2(&export, sizeof export), free_export});
}

static void
ask_export(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = g_strconcat(get_log(self)->label.id, ".xlsx", NULL);

  hl_choose_file(self, &(HlFileRequest){_("Export as xlsx or CSV"), name}, export_to, self);
}

static void
add_column(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hl_ask_own_column(self, hl_page_get_game(self), get_log(self));
}

static void
show_all_columns(GSimpleAction *action, GVariant *shown, gpointer self)
{
  g_simple_action_set_state(action, shown);
  hl_log_table_show_all_columns(HL_LOG_PANE(self)->table, g_variant_get_boolean(shown));
}

void
hl_log_pane_init_actions(HlLogPane *self)
{
  static const GActionEntry looking[] = {
      {"select-all", select_all},
      {"invert", invert},
      {"select-group", select_group, "s"},
      {"export", ask_export},
      {"all-columns", NULL, NULL, "false", show_all_columns},
  };
  static const GActionEntry changing[] = {
      {"act", act, "s"},
      {"grid", open_grid, "s"},
      {"edit-rows", edit_rows},
      {"save-group", ask_group},
      {"drop-group", drop_group, "s"},
      {"reveal", ask_reveal},
      {"keep", keep, "b"},
      {"paste", paste},
      {"import", import},
      {"add-column", add_column},
  };
  static const GActionEntry resizing[] = {{"add-row", add_row}, {"close-rows", close_rows}};
  static const char *const shortcuts[][2] = {
      {"Insert|<Control>plus", "page.add-row"},
      {"<Control>e", "page.edit-rows"},
      {"<Control>i", "page.invert"},
      {"<Control>g", "page.save-group"},
      {"<Control>v", "page.paste"},
  };
  GActionMap *actions = hl_page_add_actions(self, looking, G_N_ELEMENTS(looking));

  if (!hl_game_is_view(hl_page_get_game(self))) {
    g_action_map_add_action_entries(actions, changing, G_N_ELEMENTS(changing), self);
    g_action_map_add_action_entries(actions, resizing,
                                    self->log->single ? 0 : G_N_ELEMENTS(resizing), self);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    hl_add_shortcut(GTK_WIDGET(self), shortcuts[i][0], shortcuts[i][1]);
  hl_add_shortcut(GTK_WIDGET(self->views), "Delete", "page.close-rows");
}
