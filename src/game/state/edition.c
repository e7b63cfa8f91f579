#include "game/state/edition.h"

#include <glib/gi18n.h>

#include "scenario/stands.h"
#include "scenario/turns.h"

gboolean
hl_edition_parse_turn(const HlEdition *self, const char *text, HlSource where, gint64 *turn,
                      GError **error)
{
  g_autoptr(GError) cause = NULL;

  return hl_setup_parse_turn(self->setup, text, turn, &cause) ||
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
    service.zone = hl_setup_find_open_zone(self->setup, &service.deployment);
    g_array_append_val(self->services, service);
  }
  return TRUE;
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

HlEdition *
hl_edition_load(HlBundle *packed, const char *own_rules, GError **error)
{
  g_autoptr(HlEdition) self = g_new0(HlEdition, 1);
  g_autofree char *document =
      g_strdup_printf("<ruleset format=\"%d\">%s</ruleset>", HL_RULESET_FORMAT, own_rules);
  g_autoptr(GBytes) bytes = g_bytes_new(document, strlen(document));
  HlRulesetPart own = {_("the players’ own columns"), bytes};

  g_mutex_init(&self->lock);
  self->services = g_array_new(FALSE, FALSE, sizeof(HlService));
  self->formulas = g_hash_table_new(NULL, NULL);
  self->asks_for_blockers =
      mentions(packed, "blocked-by") || strstr(own_rules, "blocked-by") != NULL;
  self->setup = hl_setup_load_packed(packed, &own, *own_rules != '\0' ? 1 : 0, error);
  if (self->setup == NULL ||
      !hl_setup_get_turns(self->setup, &self->first_turn, &self->last_turn, error) ||
      !list_services(self, error))
    return NULL;
  hl_scenario_translate(self->setup->scenario, self->setup->ruleset->label.id);
  return g_steal_pointer(&self);
}

void
hl_edition_free(HlEdition *self)
{
  g_clear_pointer(&self->setup, hl_setup_free);
  g_array_unref(self->services);
  g_hash_table_unref(self->formulas);
  g_mutex_clear(&self->lock);
  g_free(self);
}

const HlFormula *
hl_edition_compile(HlEdition *self, const char *text, HlTypeKind wanted, HlSource where,
                   GError **error)
{
  g_mutex_lock(&self->lock);

  const HlFormula *formula = g_hash_table_lookup(self->formulas, text);

  if (formula == NULL) {
    formula = hl_ruleset_compile(self->setup->ruleset, text, hl_type_simple(wanted), where, error);
    g_hash_table_insert(self->formulas, (gpointer)text, (gpointer)formula);
  }
  g_mutex_unlock(&self->lock);
  return formula;
}
