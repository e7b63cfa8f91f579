/* Remembering which target the user chose for a heading. */
#include <glib/gstdio.h>

#include "base/catalog.h"
#include "base/file.h"
#include "base/text.h"
#include "exchange/spreadsheet/records.h"

#define IGNORED "-"
#define UNMATCHED ""

static char *
memory_path(void)
{
  return hl_catalog_build_user_path("import-columns.ini", NULL);
}

static GKeyFile *
load_memory(void)
{
  GKeyFile *memory = g_key_file_new();
  g_autofree char *path = memory_path();

  /* A missing or damaged file only means that the guesses stand. */
  g_key_file_load_from_file(memory, path, G_KEY_FILE_NONE, NULL);
  return memory;
}

static char *
key_for(const char *text)
{
  g_autofree char *folded = hl_text_fold(text);

  return g_uri_escape_string(folded, NULL, FALSE);
}

void
hl_records_recall(HlRecords *self, const char *scope)
{
  g_autoptr(GKeyFile) memory = load_memory();
  g_autofree char *group = key_for(scope);

  for (guint i = 0; i < self->n_columns; i++) {
    g_autofree char *key = key_for(self->columns[i].heading);
    g_autofree char *id = g_key_file_get_string(memory, group, key, NULL);
    const HlImportTarget *target = id != NULL ? hl_records_find_target(self, id) : NULL;

    if (target != NULL || g_strcmp0(id, IGNORED) == 0 || g_strcmp0(id, UNMATCHED) == 0) {
      hl_records_set_target(self, i, target);
      self->columns[i].ignored = g_str_equal(id, IGNORED);
    }
  }
}

gboolean
hl_records_remember(const HlRecords *self, const char *scope, GError **error)
{
  g_autoptr(GKeyFile) memory = load_memory();
  g_autoptr(HlRecords) guessed = hl_records_new(self->table, self->targets, self->n_targets);
  g_autofree char *group = key_for(scope);

  hl_records_set_header(guessed, self->header);
  for (guint i = 0; i < self->n_columns; i++) {
    const HlRecordColumn *column = &self->columns[i];
    g_autofree char *key = key_for(column->heading);

    /* A guess is not kept: beside other columns, the same heading may deserve another. */
    if (column->ignored)
      g_key_file_set_string(memory, group, key, IGNORED);
    else if (column->target == guessed->columns[i].target)
      g_key_file_remove_key(memory, group, key, NULL);
    else
      g_key_file_set_string(memory, group, key, column->target ? column->target->id : UNMATCHED);
  }

  gsize size = 0;
  g_autofree char *text = g_key_file_to_data(memory, &size, NULL);
  g_autofree char *path = memory_path();
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  return hl_file_write(path, text, size, error);
}
