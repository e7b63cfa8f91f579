#include "app/import-preview/rehearsal.h"

#include <glib/gi18n.h>

static gpointer
copy_sheet(gconstpointer original, gpointer unused)
{
  const HlRecords *sheet = original;
  HlRecords *copy = g_memdup2(sheet, sizeof *sheet);

  copy->columns = g_memdup2(sheet->columns, sheet->n_columns * sizeof *sheet->columns);
  for (guint i = 0; i < sheet->n_columns; i++) {
    copy->columns[i].heading = g_strdup(sheet->columns[i].heading);
    copy->columns[i].written = g_strdup(sheet->columns[i].written);
  }
  copy->rows = g_array_copy(sheet->rows);
  copy->skipped = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < sheet->skipped->len; i++)
    g_ptr_array_add(copy->skipped, g_strdup(sheet->skipped->pdata[i]));
  return copy;
}

static void
preview(HlRehearsal *self, gpointer data)
{
  for (guint i = 0; i < self->ticked->len; i++) {
    const GPtrArray *skipped = ((const HlRecords *)self->ticked->pdata[i])->skipped;

    for (guint j = 0; j < skipped->len; j++)
      g_ptr_array_add(self->notices,
                      g_strdup_printf(_("Skipped %s"), (const char *)skipped->pdata[j]));
  }
  self->summary = self->ticked->len > 0
                      ? self->importer->preview(self->ticked, self->notices, data, &self->failure)
                      : g_strdup(_("Tick at least one sheet."));
}

HlRehearsal *
hl_rehearsal_new(const HlImporter *importer, const HlRecords *shown, const GPtrArray *ticked)
{
  HlRehearsal *self = g_new(HlRehearsal, 1);

  *self = (HlRehearsal){
      .importer = importer,
      .shown = copy_sheet(shown, NULL),
      .ticked = g_ptr_array_new_with_free_func((GDestroyNotify)hl_records_free),
      .cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
      .notices = g_ptr_array_new_with_free_func(g_free),
  };
  g_ptr_array_extend(self->ticked, (GPtrArray *)ticked, copy_sheet, NULL);
  if (importer->trial_new != NULL)
    self->trial = importer->trial_new(importer->data);
  else
    preview(self, importer->data);
  return self;
}

void
hl_rehearsal_run(HlRehearsal *self, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) unheeded = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < self->shown->n_columns && !g_cancellable_is_cancelled(cancellable); i++)
    g_ptr_array_add(self->cells, hl_records_read_column(self->shown, i, unheeded));
  if (self->trial != NULL && !g_cancellable_is_cancelled(cancellable))
    preview(self, self->trial);
}

void
hl_rehearsal_free(HlRehearsal *self)
{
  if (self->trial != NULL)
    self->importer->trial_free(self->trial);
  hl_records_free(self->shown);
  g_ptr_array_unref(self->ticked);
  g_ptr_array_unref(self->cells);
  g_ptr_array_unref(self->notices);
  g_free(self->summary);
  g_clear_error(&self->failure);
  g_free(self);
}
