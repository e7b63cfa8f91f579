/* Reading and writing an order of battle. */
#include <glib/gi18n.h>

#include "base/bounds.h"
#include "base/file.h"
#include "scenario/document-io.h"
#include "scenario/oob.h"

#define OOB_FORMAT 1

typedef struct {
  HlOob *forces;
  HlUnit *open; /* the innermost unit or formation whose element has not ended */
} Reader;

static const char *const unit_attributes[] = {"id", "name", "type", "side", NULL};

static gboolean
check_room(const HlOob *self, const xmlNode *node, const HlUnit *parent, GError **error)
{
  const HlUnit *twin = hl_oob_find(self, hl_xml_attr(node, "id"));

  if (twin != NULL)
    return hl_fail_at(error, hl_xml_source(node), _("the id “%s” is already used on line %u"),
                      twin->id, twin->source.line);
  if (g_hash_table_size(self->by_id) >= HL_MAX_UNITS)
    return hl_fail_at(error, hl_xml_source(node), _("there are more than %d units"), HL_MAX_UNITS);
  if (hl_xml_is(node, "formation") && hl_unit_get_depth(parent) >= HL_MAX_FORMATION_DEPTH)
    return hl_fail_at(error, hl_xml_source(node), _("the formations are nested too deeply"));
  return TRUE;
}

static gboolean
enter_element(const xmlNode *node, gpointer data, GError **error)
{
  Reader *reader = data;
  HlOob *self = reader->forces;
  gboolean is_formation = hl_xml_is(node, "formation");

  if (hl_xml_is(node, "oob")) {
    self->name = g_strdup(hl_xml_attr(node, "name"));
    self->ruleset = hl_xml_dup_attr(node, "ruleset");
    self->source = hl_xml_source(node);
  }
  if (!is_formation && !hl_xml_is(node, "unit"))
    return TRUE;
  if (!check_room(self, node, reader->open, error))
    return FALSE;

  HlUnit *unit = (is_formation ? hl_oob_add_formation : hl_oob_add_unit)(
      self, reader->open, hl_xml_attr(node, "id"), hl_xml_attr(node, "name"));
  unit->type = hl_xml_dup_attr(node, "type");
  unit->side = hl_xml_dup_attr(node, "side");
  unit->source = hl_xml_source(node);
  reader->open = unit;
  return hl_fields_read_attributes(&unit->values, node, unit_attributes, error);
}

static gboolean
leave_element(const xmlNode *node, gpointer data, GError **error)
{
  Reader *reader = data;

  if (hl_xml_is(node, "value"))
    return hl_fields_read_value(&reader->open->values, node, error);
  if (hl_xml_is(node, "provenance"))
    reader->forces->provenance = hl_xml_dup_text(node);
  else
    reader->open = reader->open->parent;
  return TRUE;
}

HlOob *
hl_oob_parse(GBytes *bytes, const char *file, GError **error)
{
  g_autoptr(HlOob) self = hl_oob_new(NULL);
  HlXmlVisitor visitor = {enter_element, leave_element, &(Reader){self, self->root}};

  return hl_xml_walk(bytes, file, "oob", OOB_FORMAT, &visitor, error) ? g_steal_pointer(&self)
                                                                      : NULL;
}

HlOob *
hl_oob_load(const char *id_or_path, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr(GBytes) bytes = hl_xml_document_read(HL_DOCUMENT_FORCES, id_or_path, &path, error);

  return bytes != NULL ? hl_oob_parse(bytes, path, error) : NULL;
}

static void
write_members(HlXmlWriter *writer, const HlUnit *formation)
{
  for (guint i = 0; i < formation->members->len; i++) {
    const HlUnit *unit = formation->members->pdata[i];

    hl_xml_writer_open(writer, unit->members != NULL ? "formation" : "unit");
    hl_xml_writer_attr(writer, "id", unit->id);
    hl_xml_writer_attr(writer, "name", *unit->name != '\0' ? unit->name : NULL);
    hl_xml_writer_attr(writer, "type", unit->type);
    hl_xml_writer_attr(writer, "side", unit->side);
    hl_fields_write(&unit->values, writer, unit_attributes);
    if (unit->members != NULL)
      write_members(writer, unit);
    hl_xml_writer_close(writer);
  }
}

GBytes *
hl_oob_serialize(const HlOob *self)
{
  HlXmlWriter *writer = hl_xml_writer_new("oob", OOB_FORMAT);

  hl_xml_writer_attr(writer, "name", self->name);
  hl_xml_writer_attr(writer, "ruleset", self->ruleset);
  hl_xml_writer_element(writer, "provenance", self->provenance);
  write_members(writer, self->root);
  return hl_xml_writer_finish(writer);
}

gboolean
hl_oob_save(const HlOob *self, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = hl_oob_serialize(self);
  /* Better to refuse now than to leave a file that will not open. */
  g_autoptr(HlOob) reread = hl_oob_parse(bytes, path, error);

  return reread != NULL &&
         hl_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
