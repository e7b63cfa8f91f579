#include "ledger/entry.h"

static const char *const kind_ids[] = {
    [HL_ENTRY_START] = "start",     [HL_ENTRY_HISTORY] = "history", [HL_ENTRY_ACTION] = "action",
    [HL_ENTRY_ANSWER] = "answer",   [HL_ENTRY_EDIT] = "edit",       [HL_ENTRY_NOTE] = "note",
    [HL_ENTRY_ADVANCE] = "advance", [HL_ENTRY_SETTING] = "setting", [HL_ENTRY_UPGRADE] = "upgrade",
    [HL_ENTRY_AMEND] = "amend",     [HL_ENTRY_UNDO] = "undo",       [HL_ENTRY_REDO] = "redo",
};

const char *
hl_entry_kind_to_id(HlEntryKind kind)
{
  return kind_ids[kind];
}

gboolean
hl_entry_kind_from_id(const char *id, HlEntryKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS(kind_ids); i++) {
    if (g_strcmp0(id, kind_ids[i]) == 0) {
      *kind = i;
      return TRUE;
    }
  }
  return FALSE;
}

HlEntry *
hl_entry_new(HlEntryKind kind)
{
  HlEntry *self = g_new0(HlEntry, 1);

  self->kind = kind;
  self->text = "";
  self->changes = g_array_new(FALSE, FALSE, sizeof(HlCellChange));
  self->details = g_array_new(FALSE, FALSE, sizeof(HlEntryDetail));
  self->strings = g_string_chunk_new(512);
  return self;
}

void
hl_entry_free(HlEntry *self)
{
  if (self == NULL)
    return;
  g_array_unref(self->changes);
  g_array_unref(self->details);
  g_string_chunk_free(self->strings);
  g_free(self);
}

const char *
hl_entry_keep(HlEntry *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert(self->strings, text) : NULL;
}

void
hl_entry_add_change(HlEntry *self, const HlCellChange *change)
{
  HlCellChange kept = {
      .log = hl_entry_keep(self, change->log),
      .row = hl_entry_keep(self, change->row),
      .column = hl_entry_keep(self, change->column),
      .before = hl_entry_keep(self, change->before),
      .after = hl_entry_keep(self, change->after),
      .secret = hl_entry_keep(self, change->secret),
  };

  g_array_append_val(self->changes, kept);
}

void
hl_entry_add_detail(HlEntry *self, const HlEntryDetail *detail)
{
  HlEntryDetail kept = {
      .run = detail->run,
      .kind = hl_entry_keep(self, detail->kind),
      .name = hl_entry_keep(self, detail->name != NULL ? detail->name : ""),
      .value = hl_entry_keep(self, detail->value != NULL ? detail->value : ""),
      .secret = hl_entry_keep(self, detail->secret),
  };

  g_array_append_val(self->details, kept);
}

const char *
hl_entry_find_detail(const HlEntry *self, guint run, const char *kind)
{
  for (guint i = 0; i < self->details->len; i++) {
    const HlEntryDetail *detail = &g_array_index(self->details, HlEntryDetail, i);

    if (detail->run == run && g_str_equal(detail->kind, kind))
      return detail->value;
  }
  return NULL;
}
