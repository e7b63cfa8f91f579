#include <glib/gi18n.h>

#include "app/common/window.h"
#include "app/import-preview/import-window.h"
#include "app/logs/log-dialogs.h"
#include "app/play/dialogs.h"
#include "app/ruling/field-list.h"
#include "exchange/tables/log-table.h"

/* The window, rather than the page, since a change of rules replaces the page. */
typedef struct {
  GtkWidget *window;
  HlGame *game;
  const HlLog *log;
  GArray *items; /* the rows to edit, or an import's targets */
  HlFieldList *fields;
  char *texts[2];
} Job;

static Job *
job_new(GtkWidget *parent, HlGame *game, const HlLog *log, GArray *items)
{
  const Job job = {GTK_WIDGET(hl_window_of(parent)), g_object_ref(game), log, items};

  return g_memdup2(&job, sizeof job);
}

static void
free_job(gpointer data)
{
  Job *job = data;

  g_object_unref(job->game);
  g_array_unref(job->items);
  g_free(job->texts[0]);
  g_free(job->texts[1]);
  g_free(job);
}

static void
announce(GtkWidget *parent, const HlReport *report)
{
  if (report->notices->len == 1)
    hl_announce_text(parent, report->notices->pdata[0]);
  else
    hl_announce(parent, report);
}

gboolean
hl_edit_rows(GtkWidget *parent, HlGame *game, const GArray *rows, const HlEdit *edit,
             GError **error)
{
  g_autofree HlEdit *edits = g_new(HlEdit, rows->len);

  for (guint i = 0; i < rows->len; i++) {
    edits[i] = *edit;
    edits[i].row = g_array_index(rows, gint64, i);
  }

  g_autoptr(HlReport) report = hl_game_edit(game, edits, rows->len, HL_COMMIT, error);
  if (report != NULL)
    announce(parent, report);
  return report != NULL;
}

static gboolean
apply_fields(gpointer data, GError **error)
{
  const Job *job = data;
  g_auto(HlFields) values = hl_field_list_get_changes(job->fields);

  return values.length == 0 || hl_edit_rows(job->window, job->game, job->items,
                                            &(HlEdit){job->log, .values = values}, error);
}

static void
add_columns(Job *job, gboolean stored, gint64 row)
{
  for (guint i = 0; i < job->log->columns->len; i++) {
    const HlColumn *column = job->log->columns->pdata[i];
    g_auto(HlReading) reading = row != 0 ? hl_game_read(job->game, row, column) : (HlReading){0};

    if ((column->kind == HL_COLUMN_STORED) != stored || (column->hidden && !stored) ||
        reading.hidden || (column == job->log->key && job->items->len > 1))
      continue;

    g_autofree char *text = row != 0 && (stored || reading.overridden)
                                ? hl_value_format(reading.value, hl_game_get_naming(job->game))
                                : NULL;
    hl_field_list_add_in_game(job->fields, job->game, &column->label, column->type, text);
  }
}

static void
ask_values(Job *job, const char *title, const char *accept_label, const char *advice)
{
  gint64 only = job->items->len == 1 ? g_array_index(job->items, gint64, 0) : 0;

  job->fields = hl_field_list_new();
  hl_field_list_add_text(job->fields, advice, "dim-label");
  add_columns(job, TRUE, only);
  for (guint i = 0; i < job->log->columns->len; i++) {
    const HlColumn *column = job->log->columns->pdata[i];

    if (column->kind != HL_COLUMN_STORED && !column->hidden) {
      hl_field_list_add_text(job->fields, _("Worked out by the rules, unless you type a figure"),
                             "heading form-heading");
      break;
    }
  }
  add_columns(job, FALSE, only);
  hl_ask_question(job->window, GTK_WIDGET(job->fields),
                  &(HlQuestion){title, accept_label, apply_fields, job, free_job});
}

void
hl_ask_new_row(GtkWidget *parent, HlGame *game, const HlLog *log)
{
  GArray *new_row = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(gint64)), 1);
  g_autofree char *title = g_strdup_printf(_("Add to %s"), log->label.name);

  ask_values(job_new(parent, game, log, new_row), title, _("_Add"),
             _("Type it as it stands today. What you leave alone takes its usual value."));
}

void
hl_ask_row_values(GtkWidget *parent, HlGame *game, const HlLog *log, const GArray *rows)
{
  g_autofree char *title =
      rows->len == 1
          ? hl_game_name_row(game, g_array_index(rows, gint64, 0))
          : g_strdup_printf(ngettext("Edit %u Row", "Edit %u Rows", rows->len), rows->len);

  ask_values(job_new(parent, game, log, g_array_copy((GArray *)rows)), title, _("_Apply"),
             rows->len > 1 ? _("What you fill in is set in every selected row.") : NULL);
}

static char *
preview_import(GPtrArray *sheets, GPtrArray *notices, gpointer data, GError **error)
{
  const Job *job = data;
  g_autoptr(HlReport) report = hl_log_import(job->game, job->log, sheets, HL_PREVIEW, error);

  for (guint i = 0; report != NULL && i < report->notices->len; i++)
    g_ptr_array_add(notices, g_strdup(report->notices->pdata[i]));
  return report != NULL ? g_strdup(report->text) : NULL;
}

static gboolean
commit_import(GPtrArray *sheets, gpointer data, GError **error)
{
  const Job *job = data;
  g_autoptr(HlReport) report = hl_log_import(job->game, job->log, sheets, HL_COMMIT, error);

  if (report != NULL)
    hl_announce(job->window, report);
  return report != NULL;
}

void
hl_import_into_log(GtkWidget *parent, HlGame *game, const HlLog *log, gboolean pasted)
{
  Job *job = job_new(parent, game, log, hl_log_list_targets(log));
  const HlImporter importer = {
      .title = job->texts[0] = g_strdup_printf(_("Import into %s"), log->label.name),
      .scope = job->texts[1] = hl_log_get_import_scope(game, log),
      .targets = (const HlImportTarget *)job->items->data,
      .n_targets = job->items->len,
      .preview = preview_import,
      .import = commit_import,
      .data = job,
      .destroy = free_job,
  };

  if (pasted)
    hl_import_window_paste(GTK_WINDOW(job->window), &importer);
  else
    hl_import_window_choose_file(GTK_WINDOW(job->window), &importer);
}
