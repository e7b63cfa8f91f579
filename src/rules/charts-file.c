/* The <charts> document, in which an owner's cells are kept. */
#include <errno.h>
#include <glib/gi18n.h>

#include "base/catalog.h"
#include "base/file.h"
#include "base/xml-writer.h"
#include "base/xml.h"
#include "rules/charts-private.h"

static void
load_entry(HlCharts *self, const char *chart_id, const xmlNode *node)
{
  g_autoptr(GError) cause = NULL;
  const HlChart *chart =
      hl_declaration_require(self->ruleset->charts, chart_id, _("chart"), &cause);
  HlSource source = hl_xml_source(node);
  g_autofree char *value = hl_xml_text(node);
  g_autofree char *address = hl_xml_is(node, "headings")
                                 ? g_strconcat("@", hl_xml_attr(node, "key"), NULL)
                                 : g_strdup(hl_xml_attr(node, "at"));

  if (chart != NULL && hl_charts_set(self, chart, address, value, &cause))
    return;
  hl_chart_entries_add(self->misfits, chart_id, address, value);
  g_ptr_array_add(self->causes,
                  g_strdup_printf("%s:%u: %s", source.file, source.line, cause->message));
}

const char *const *
hl_charts_get_misfits(const HlCharts *self)
{
  return (const char *const *)self->causes->pdata;
}

gboolean
hl_charts_load(HlCharts *self, GBytes *bytes, const char *file, GError **error)
{
  g_autoptr(xmlDoc) document = hl_xml_load(bytes, file, "charts", HL_CHARTS_FORMAT, error);

  if (document == NULL)
    return FALSE;
  HL_XML_FOR_EACH (chart, xmlDocGetRootElement(document))
    if (xmlChildElementCount(chart) > HL_MAX_CHART_CELLS + HL_MAX_CHART_KEYS)
      return hl_fail_at(error, hl_xml_source(chart), _("the chart has too many cells"));
  HL_XML_FOR_EACH (chart, xmlDocGetRootElement(document))
    HL_XML_FOR_EACH (entry, chart)
      load_entry(self, hl_xml_attr(chart, "id"), entry);
  return TRUE;
}

static void
write_entries(HlXmlWriter *writer, const GPtrArray *entries)
{
  const char *open_chart = NULL;

  for (guint i = 0; i < entries->len; i++) {
    const HlChartEntry *entry = entries->pdata[i];
    gboolean is_headings = *entry->address == '@';

    if (g_strcmp0(open_chart, entry->chart) != 0) {
      if (open_chart != NULL)
        hl_xml_writer_close(writer);
      open_chart = entry->chart;
      hl_xml_writer_open(writer, "chart");
      hl_xml_writer_attr(writer, "id", open_chart);
    }
    hl_xml_writer_open(writer, is_headings ? "headings" : "cell");
    hl_xml_writer_attr(writer, is_headings ? "key" : "at", entry->address + is_headings);
    hl_xml_writer_text(writer, entry->value);
    hl_xml_writer_close(writer);
  }
  if (open_chart != NULL)
    hl_xml_writer_close(writer);
}

GBytes *
hl_charts_save(const HlCharts *self)
{
  HlXmlWriter *writer = hl_xml_writer_new("charts", HL_CHARTS_FORMAT);
  g_autoptr(GPtrArray) entries = hl_charts_list_entries(self);

  hl_xml_writer_attr(writer, "ruleset", self->ruleset->label.id);
  write_entries(writer, entries);
  write_entries(writer, self->misfits);
  return hl_xml_writer_finish(writer);
}

static char *
build_owners_path(const HlRuleset *ruleset)
{
  g_autofree char *name = g_strconcat(ruleset->label.id, ".xml", NULL);

  return hl_catalog_build_user_path("charts", name, NULL);
}

HlCharts *
hl_charts_open_owners(HlRuleset *ruleset, GError **error)
{
  g_autoptr(HlCharts) self = hl_charts_new(ruleset);
  g_autofree char *path = build_owners_path(ruleset);

  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&self);
  g_autoptr(GBytes) bytes = hl_file_read(path, HL_MAX_RULESET_BYTES, error);
  return bytes != NULL && hl_charts_load(self, bytes, path, error) ? g_steal_pointer(&self) : NULL;
}

gboolean
hl_charts_save_owners(const HlCharts *self, GError **error)
{
  g_autofree char *path = build_owners_path(self->ruleset);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GBytes) bytes = hl_charts_save(self);

  if (g_mkdir_with_parents(folder, 0700) != 0)
    return hl_fail(error, HL_ERROR_STORAGE, "%s: %s", folder, g_strerror(errno));
  return hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

gboolean
hl_charts_remember(HlRuleset *ruleset, const HlChart *chart, const char *address, const char *value,
                   GError **error)
{
  g_autoptr(HlCharts) saved = hl_charts_open_owners(ruleset, error);

  return saved != NULL && hl_charts_set(saved, chart, address, value, error) &&
         hl_charts_save_owners(saved, error);
}
