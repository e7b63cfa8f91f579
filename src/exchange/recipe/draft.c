/* Writing a first recipe from the answers to a few questions. */
#include <glib/gi18n.h>

#include "base/xml-writer.h"
#include "exchange/recipe/recipe.h"
#include "map/map-file.h"
#include "map/map-xml.h"

/* `file` is nullable; names and values of the other attributes follow it. */
G_GNUC_NULL_TERMINATED
static void
write_element(HlXmlWriter *xml, const char *element, const char *file, ...)
{
  va_list attributes;

  hl_xml_writer_open(xml, element);
  va_start(attributes, file);
  for (const char *name; (name = va_arg(attributes, const char *)) != NULL;)
    hl_xml_writer_attr(xml, name, va_arg(attributes, const char *));
  va_end(attributes);
  hl_xml_writer_attr(xml, "file", file);
  hl_xml_writer_close(xml);
}

static void
write_frame(HlXmlWriter *xml, const HlRecipeDraft *draft)
{
  hl_xml_writer_open(xml, "map");
  hl_xml_writer_attr_int(xml, "format", HL_MAP_FORMAT);
  hl_xml_writer_attr(xml, "name", draft->name != NULL ? draft->name : _("Untitled map"));
  write_element(xml, "grid", NULL, "orientation", hl_orientation_names[draft->orientation], NULL);
  write_element(xml, "terrain", NULL, "id", "sea", "name", _("Sea"), "symbol", ".", "colour",
                "#b5d4e8", "surface", "water", NULL);
  write_element(xml, "terrain", NULL, "id", "clear", "name", _("Clear"), "symbol", "c", "colour",
                "#e9e2c0", NULL);
  write_element(xml, "terrain", NULL, "id", "mountain", "name", _("Mountain"), "symbol", "m",
                "colour", "#b49f84", "pattern", "mountains", NULL);
  write_element(xml, "terrain", NULL, "id", "desert", "name", _("Desert"), "symbol", "d", "colour",
                "#f1dc9f", "pattern", "desert", NULL);
  write_element(xml, "feature", NULL, "id", "river", "name", _("River"), "kind", "side", "colour",
                "#4a8fc7", "pattern", "river", NULL);
  write_element(xml, "feature", NULL, "id", "rail", "name", _("Railway"), "kind", "link", "pattern",
                "rail", NULL);
  write_element(xml, "layer", NULL, "id", "country", "name", _("Countries"), "outlined", "true",
                NULL);
  hl_xml_writer_close(xml);
}

static void
write_projection(HlXmlWriter *xml, const HlRecipeDraft *draft)
{
  hl_xml_writer_open(xml, "projection");
  hl_xml_writer_attr(xml, "kind", draft->projection);
  hl_xml_writer_attr_double(xml, "west", draft->west);
  hl_xml_writer_attr_double(xml, "east", draft->east);
  hl_xml_writer_attr_double(xml, "south", draft->south);
  hl_xml_writer_attr_double(xml, "north", draft->north);
  hl_xml_writer_attr_double(xml, "kilometres", draft->kilometres);
  hl_xml_writer_close(xml);
}

GBytes *
hl_recipe_draft_write(const HlRecipeDraft *draft)
{
  HlXmlWriter *xml = hl_xml_writer_new("recipe", HL_RECIPE_FORMAT);

  write_projection(xml, draft);
  write_frame(xml, draft);
  hl_xml_writer_open(xml, "land");
  hl_xml_writer_attr(xml, "terrain", "clear");
  hl_xml_writer_attr(xml, "water", "sea");
  write_element(xml, "outline", draft->land, NULL);
  hl_xml_writer_close(xml);
  if (draft->mountains != NULL) {
    write_element(xml, "paint", draft->mountains, "terrain", "desert", "where", "featurecla", "is",
                  "Desert", NULL);
    write_element(xml, "paint", draft->mountains, "terrain", "mountain", "where", "featurecla",
                  "is", "Range/mtn", NULL);
  }
  if (draft->rivers != NULL)
    write_element(xml, "line", draft->rivers, "feature", "river", NULL);
  if (draft->countries != NULL) {
    write_element(xml, "region", draft->countries, "layer", "country", NULL);
    write_element(xml, "spread", NULL, "layer", "country", NULL);
  }
  if (draft->places != NULL)
    write_element(xml, "places", draft->places, "settlement", "town", NULL);
  return hl_xml_writer_finish(xml);
}
