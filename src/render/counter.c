#include "render/counter.h"

#include "base/catalog.h"
#include "base/text.h"
#include "render/counter-symbols.h"

#define UNITS 100.0
#define SMALLEST_WITH_NAME 26.0
#define MOST_LOOSE_VALUES 3

struct HlCounter {
  char *name;
  char *front;
  char *back;
  HlSymbol symbol;
  HlColour colour;
  gboolean is_flipped;
};

static const HlColour spare_colours[] = {0x5b7fa6, 0xa65b5b, 0x6f9a63, 0xb59a52,
                                         0x86689e, 0x4f9696, 0xb0764a, 0x7d8590};

static gboolean
find_choice_colour(const HlType *type, const char *id, HlColour *colour)
{
  int index = id != NULL && type->kind == HL_TYPE_ENUM ? hl_type_find_choice(type, id) : -1;

  return index >= 0 && hl_colour_parse(type->choices[index].colour, colour);
}

/* Read once and kept. Without the file, nations take the spare colours. */
static GKeyFile *
get_nations(void)
{
  static GKeyFile *nations;

  if (g_once_init_enter(&nations)) {
    g_autofree char *path = g_build_filename(hl_catalog_get_data_dir(), "nations.ini", NULL);
    GKeyFile *loaded = g_key_file_new();

    g_key_file_load_from_file(loaded, path, G_KEY_FILE_NONE, NULL);
    g_once_init_leave(&nations, loaded);
  }
  return nations;
}

static gboolean
find_national_colour(const char *name, HlColour *colour)
{
  g_autofree char *id = hl_text_to_id(name != NULL ? name : "");
  g_autofree char *text = g_key_file_get_value(get_nations(), "colours", id, NULL);

  return hl_colour_parse(text, colour);
}

HlColour
hl_side_get_colour(const HlRuleset *ruleset, const char *side)
{
  int index = ruleset != NULL ? hl_ruleset_find_side(ruleset, side) : -1;
  HlColour colour =
      spare_colours[g_str_hash(side != NULL ? side : "") % G_N_ELEMENTS(spare_colours)];

  if (index < 0 || !hl_colour_parse(ruleset->sides->choices[index].colour, &colour))
    find_national_colour(side, &colour);
  return colour;
}

static HlColour
choose_colour(const HlRuleset *ruleset, const HlUnitType *type, const HlFields *values)
{
  static const char *const nation_names[] = {"nation", "nationality", "navy", "country"};
  const char *side = hl_fields_get(values, "side");
  HlColour colour = 0;

  if (hl_colour_parse(hl_fields_get(values, "colour"), &colour) ||
      hl_colour_parse(hl_fields_get(values, "color"), &colour))
    return colour;
  for (gsize i = 0; i < G_N_ELEMENTS(nation_names); i++) {
    const char *nation = hl_fields_get(values, nation_names[i]);
    const HlColumn *column =
        type != NULL ? hl_declaration_find(type->log->columns, nation_names[i]) : NULL;

    if (nation != NULL && ((column != NULL && find_choice_colour(column->type, nation, &colour)) ||
                           find_national_colour(nation, &colour)))
      return colour;
    if (side == NULL)
      side = nation;
  }
  return hl_side_get_colour(ruleset, side);
}

/* With no ruleset to say, the first few small numbers are taken for the counter's values. */
static char *
guess_counter_text(const HlFields *values)
{
  GString *text = g_string_new(NULL);
  guint count = 0;

  for (guint i = 0; i < values->length && count < MOST_LOOSE_VALUES; i++) {
    const HlNamedText *value = &values->items[i];
    gint64 number = 0;

    if (strlen(value->text) <= 2 && hl_text_parse_int(value->text, &number) &&
        !g_str_has_prefix(value->name, HL_UNIT_BACK_PREFIX) &&
        !g_str_has_suffix(value->name, "id") && !g_str_has_suffix(value->name, "name") &&
        !g_str_equal(value->name, HL_UNIT_ARRIVES))
      g_string_append_printf(text, "%s{%s}", count++ > 0 ? "-" : "", value->name);
  }
  return g_string_free(text, FALSE);
}

static char *
read_back(const HlUnitType *type, const char *front, const HlFields *values)
{
  g_autofree char *plain = hl_counter_text_fill(front, values, FALSE);
  g_autofree char *turned = hl_counter_text_fill(front, values, TRUE);

  if (hl_fields_get(values, HL_UNIT_BACK) != NULL)
    return g_strdup(hl_fields_get(values, HL_UNIT_BACK));
  if (!g_str_equal(plain, turned))
    return g_steal_pointer(&turned);
  return type != NULL && type->back != NULL ? hl_counter_text_fill(type->back, values, TRUE) : NULL;
}

HlCounter *
hl_counter_new(const HlRuleset *ruleset, const HlUnitType *type, const HlFields *values)
{
  HlCounter *self = g_new0(HlCounter, 1);
  const char *own_symbol = hl_fields_get(values, "symbol");
  const char *own_front = hl_fields_get(values, HL_UNIT_FRONT);
  g_autofree char *front = type != NULL ? g_strdup(type->front) : guess_counter_text(values);
  g_autofree char *symbol =
      hl_counter_text_fill(type != NULL ? type->symbol : "{type}", values, FALSE);

  self->name = g_strdup(hl_fields_get(values, "name"));
  self->front =
      own_front != NULL ? g_strdup(own_front) : hl_counter_text_fill(front, values, FALSE);
  self->back = read_back(type, front, values);
  self->symbol =
      hl_symbol_read(own_symbol != NULL ? own_symbol : symbol, hl_fields_get(values, "size"), type);
  /* A class such as "cv" is shown once, in capitals. */
  if (*self->front != '\0' && g_ascii_strcasecmp(self->front, self->symbol.letters) == 0) {
    hl_string_replace(&self->front, self->symbol.letters);
    self->symbol.letters[0] = '\0';
  }
  self->colour = choose_colour(ruleset, type, values);
  self->is_flipped = self->back != NULL && type != NULL && type->flipped != NULL &&
                     g_strcmp0(hl_fields_get(values, type->flipped->label.id), "true") == 0;
  return self;
}

HlCounter *
hl_counter_new_for_unit(const HlRuleset *ruleset, const HlUnit *unit, const HlFields *changes)
{
  const HlUnitType *type = hl_unit_find_type(unit, ruleset);
  g_auto(HlFields) values = {0};

  hl_unit_collect_values(unit, &values);
  hl_fields_set(&values, "name", *unit->name != '\0' ? unit->name : unit->parent->name);
  hl_fields_set(&values, "side", hl_unit_get_side(unit));
  if (changes != NULL)
    hl_fields_set_all(&values, changes);
  if (type != NULL)
    hl_unit_type_add_defaults(type, ruleset, &values);
  else
    hl_fields_set(&values, "type", hl_unit_get_type(unit));
  return hl_counter_new(ruleset, type, &values);
}

void
hl_counter_free(HlCounter *self)
{
  g_free(self->name);
  g_free(self->front);
  g_free(self->back);
  g_free(self);
}

const char *
hl_counter_get_text(const HlCounter *self, gboolean back)
{
  return back ? self->back : self->front;
}

gboolean
hl_counter_is_flipped(const HlCounter *self)
{
  return self->is_flipped;
}

HlColour
hl_counter_get_colour(const HlCounter *self)
{
  return self->colour;
}

static void
paint_face(const HlCounter *self, cairo_t *cr, double size, gboolean back)
{
  const char *text = hl_counter_get_text(self, back);
  HlColour band = hl_colour_mix(self->colour, 0xffffff, 0.75);
  HlColour ink = hl_colour_ink_for(self->colour);

  cairo_save(cr);
  cairo_scale(cr, size / UNITS, size / UNITS);
  cairo_new_path(cr);
  hl_pen_rounded(cr, (HlRect){0, 0, UNITS, UNITS}, 5);
  hl_pen_colour(cr, self->colour, 1);
  cairo_fill(cr);
  /* A pale band tells the back from the front at a glance. */
  if (back && text != NULL) {
    cairo_rectangle(cr, 0, 71, UNITS, 24);
    hl_pen_colour(cr, band, 1);
    cairo_fill(cr);
  }
  hl_pen_colour(cr, ink, 1);
  if (size >= SMALLEST_WITH_NAME)
    hl_counter_show_text(cr, self->name, (HlPoint){50, 13}, 15, 90);
  if (!back || text != NULL)
    hl_symbol_paint(&self->symbol, cr);
  hl_pen_colour(cr, back ? hl_colour_ink_for(band) : ink, 1);
  hl_counter_show_text(cr, text, (HlPoint){50, 83}, 24, 90);
  cairo_restore(cr);
}

void
hl_counter_paint(cairo_t *cr, double size, gpointer counter)
{
  paint_face(counter, cr, size, FALSE);
}

void
hl_counter_paint_back(cairo_t *cr, double size, gpointer counter)
{
  paint_face(counter, cr, size, TRUE);
}

void
hl_counter_paint_upper_face(cairo_t *cr, double size, gpointer counter)
{
  paint_face(counter, cr, size, hl_counter_is_flipped(counter));
}
