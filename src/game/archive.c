#include "game/archive.h"

#include <glib/gi18n.h>

#include "base/bounds.h"

static void
free_edition(HlEdition *self)
{
  g_clear_pointer(&self->setup, hl_setup_free);
  g_array_unref(self->services);
  g_hash_table_unref(self->formulas);
  g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlEdition, free_edition)

HlArchive *
hl_archive_new(HlLedger *ledger)
{
  HlArchive *self = g_rc_box_new0(HlArchive);

  self->ledger = ledger;
  self->editions =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)free_edition);
  self->documents =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  return self;
}

HlArchive *
hl_archive_ref(HlArchive *self)
{
  return g_rc_box_acquire(self);
}

static void
clear_archive(gpointer data)
{
  HlArchive *self = data;

  hl_ledger_free(self->ledger);
  g_hash_table_unref(self->editions);
  g_hash_table_unref(self->documents);
}

void
hl_archive_unref(HlArchive *self)
{
  g_rc_box_release_full(self, clear_archive);
}

char *
hl_archive_offer(HlArchive *self, GBytes *bytes)
{
  char *digest = hl_ledger_digest(bytes);

  g_hash_table_replace(self->documents, g_strdup(digest), g_bytes_ref(bytes));
  return digest;
}

gboolean
hl_archive_append(HlArchive *self, HlEntry *entry, GError **error)
{
  for (guint i = 0; i < entry->changes->len; i++) {
    const HlCellChange *change = &g_array_index(entry->changes, HlCellChange, i);
    GBytes *bytes = change->after != NULL && g_str_equal(change->log, HL_LOG_DOCUMENTS)
                        ? g_hash_table_lookup(self->documents, change->after)
                        : NULL;

    if (bytes != NULL && !hl_ledger_put_document(self->ledger, bytes, error))
      return FALSE;
  }
  return hl_ledger_append(self->ledger, entry, error);
}

gboolean
hl_archive_step_back(HlArchive *self, gint64 *id, GError **error)
{
  HlLedgerMark mark;

  if (!hl_ledger_get_mark(self->ledger, *id - 1, &mark, error))
    return FALSE;
  *id = mark.undoable;
  return TRUE;
}

gboolean
hl_edition_parse_turn(const HlEdition *self, const char *text, HlSource where, gint64 *turn,
                      GError **error)
{
  g_autoptr(GError) cause = NULL;

  return hl_calendar_parse(self->setup->ruleset->calendar, text != NULL ? text : "", turn,
                           &cause) ||
         hl_fail_at(error, where, "%s", cause->message);
}

static gboolean
list_services(HlEdition *self, GError **error)
{
  g_autoptr(GArray) deployments = hl_deployment_list(self->setup->scenario, self->setup->forces);

  for (guint i = 0; i < deployments->len; i++) {
    HlService service = {g_array_index(deployments, HlDeployment, i), G_MININT64, HL_NEVER};
    const HlUnitOrder *entry = service.deployment.entry;
    const HlUnitOrder *exit = service.deployment.withdrawal;

    if (!hl_deployment_takes_part(&service.deployment))
      continue;
    if (entry->kind == HL_ORDER_ARRIVE &&
        !hl_edition_parse_turn(self, entry->turn, entry->source, &service.arrives, error))
      return FALSE;
    if (exit != NULL &&
        !hl_edition_parse_turn(self, exit->turn, exit->source, &service.withdraws, error))
      return FALSE;
    g_array_append_val(self->services, service);
  }
  return TRUE;
}

static HlBundle *
gather_documents(HlArchive *self, const HlCells *cells, GError **error)
{
  const char *path = hl_ledger_get_path(self->ledger);
  g_autoptr(HlBundle) packed = hl_bundle_new_in_memory(path != NULL ? path : _("the game"));
  g_auto(GStrv) names = hl_cells_list_rows(cells, HL_LOG_DOCUMENTS);
  gsize total = 0;

  for (guint i = 0; names[i] != NULL; i++) {
    const char *digest = hl_cells_get(cells, HL_LOG_DOCUMENTS, names[i], HL_CELL_VALUE);

    if (digest == NULL)
      continue;

    GBytes *offered = g_hash_table_lookup(self->documents, digest);
    g_autoptr(GBytes) bytes = offered != NULL ? g_bytes_ref(offered)
                                              : hl_ledger_get_document(self->ledger, digest, error);

    if (bytes == NULL)
      return NULL;
    total += g_bytes_get_size(bytes);
    if (total > HL_MAX_UNPACKED_BYTES) {
      hl_fail(error, HL_ERROR_LIMIT, _("The game’s documents are larger than the limit"));
      return NULL;
    }
    hl_bundle_add(packed, names[i], bytes);
  }
  return g_steal_pointer(&packed);
}

static void
append_value(const char *log, const char *row, const char *column, const char *value, gpointer text)
{
  g_string_append_printf(text, "%s\n", value);
}

static gboolean
mentions(HlBundle *packed, const char *word)
{
  g_auto(GStrv) names = hl_bundle_list(packed);

  for (guint i = 0; names[i] != NULL; i++) {
    gsize size = 0;
    const char *text = g_bytes_get_data(hl_bundle_read(packed, names[i], NULL), &size);

    if (size > 0 && !g_str_equal(names[i], HL_PACKED_MAP) &&
        !g_str_equal(names[i], HL_PACKED_FORCES) && g_strstr_len(text, (gssize)size, word) != NULL)
      return TRUE;
  }
  return FALSE;
}

static HlEdition *
load_edition(HlArchive *self, const HlCells *cells, GError **error)
{
  g_autoptr(HlEdition) edition = g_new0(HlEdition, 1);
  g_autoptr(HlBundle) packed = gather_documents(self, cells, error);
  g_autoptr(GString) rules = g_string_new(NULL);

  edition->services = g_array_new(FALSE, FALSE, sizeof(HlService));
  edition->formulas = g_hash_table_new(NULL, NULL);
  if (packed == NULL)
    return NULL;
  hl_cells_visit_log(cells, HL_LOG_RULES, append_value, rules);

  g_autofree char *document =
      g_strdup_printf("<ruleset format=\"%d\">%s</ruleset>", HL_RULESET_FORMAT, rules->str);
  g_autoptr(GBytes) bytes = g_bytes_new(document, strlen(document));
  HlRulesetPart own = {_("the players’ own columns"), bytes};

  edition->asks_for_blockers =
      mentions(packed, "blocked-by") || strstr(document, "blocked-by") != NULL;
  edition->setup = hl_setup_load_packed(packed, &own, rules->len > 0 ? 1 : 0, error);
  if (edition->setup == NULL ||
      !hl_setup_get_turns(edition->setup, &edition->first_turn, &edition->last_turn, error) ||
      !list_services(edition, error))
    return NULL;
  hl_scenario_translate(edition->setup->scenario, edition->setup->ruleset->label.id);
  return g_steal_pointer(&edition);
}

HlEdition *
hl_archive_get_edition(HlArchive *self, const HlCells *cells, GError **error)
{
  g_autoptr(GString) key = g_string_new(NULL);

  hl_cells_visit_log(cells, HL_LOG_DOCUMENTS, append_value, key);
  hl_cells_visit_log(cells, HL_LOG_RULES, append_value, key);

  HlEdition *edition = g_hash_table_lookup(self->editions, key->str);
  if (edition == NULL && (edition = load_edition(self, cells, error)) != NULL)
    g_hash_table_insert(self->editions, g_strdup(key->str), edition);
  return edition;
}

const HlFormula *
hl_edition_compile(HlEdition *self, const char *text, HlTypeKind wanted, HlSource where,
                   GError **error)
{
  const HlFormula *formula = g_hash_table_lookup(self->formulas, text);

  if (formula == NULL) {
    formula = hl_ruleset_compile(self->setup->ruleset, text, hl_type_simple(wanted), where, error);
    g_hash_table_insert(self->formulas, (gpointer)text, (gpointer)formula);
  }
  return formula;
}
