#include "render/counter-symbols.h"

#include "base/text.h"

enum {
  INFANTRY = 1 << 0,
  ARMOUR = 1 << 1,
  CAVALRY = 1 << 2,
  ARTILLERY = 1 << 3,
  ANTI_TANK = 1 << 4,
  ANTI_AIR = 1 << 5,
  ENGINEER = 1 << 6,
  AIRBORNE = 1 << 7,
  MARINE = 1 << 8,
  MOUNTAIN = 1 << 9,
  MOTORISED = 1 << 10,
  SUPPLY = 1 << 11,
  HEADQUARTERS = 1 << 12,
  FORT = 1 << 13,
};

enum {
  CRUISER,
  CARRIER,
  BATTLESHIP,
  DESTROYER,
  SUBMARINE,
  MERCHANT,
  FIGHTER,
  BOMBER
};

typedef struct {
  const char *words; /* each between spaces */
  HlDomain domain;
  guint meaning;
} Keyword;

/* On land the marks add up; elsewhere the first match counts. */
static const Keyword keywords[] = {
    {" infantry inf rifle foot militia garrison grenadier ", HL_DOMAIN_LAND, INFANTRY},
    {" armour armor armoured armored arm tank tanks panzer pz ", HL_DOMAIN_LAND, ARMOUR},
    {" mechanised mechanized mech panzergrenadier ", HL_DOMAIN_LAND, ARMOUR | INFANTRY},
    {" cavalry cav recon recce rcce reconnaissance ", HL_DOMAIN_LAND, CAVALRY},
    {" artillery art arty howitzer rocket ", HL_DOMAIN_LAND, ARTILLERY},
    {" antitank at ", HL_DOMAIN_LAND, ANTI_TANK},
    {" antiair antiaircraft aa flak ", HL_DOMAIN_LAND, ANTI_AIR},
    {" engineer engineers eng construction pioneer ", HL_DOMAIN_LAND, ENGINEER},
    {" airborne parachute para glider ", HL_DOMAIN_LAND, AIRBORNE | INFANTRY},
    {" marine marines amphibious ", HL_DOMAIN_LAND, MARINE | INFANTRY},
    {" mountain mtn alpine ", HL_DOMAIN_LAND, MOUNTAIN | INFANTRY},
    {" motorised motorized mot ", HL_DOMAIN_LAND, MOTORISED},
    {" supply depot logistics ", HL_DOMAIN_LAND, SUPPLY},
    {" hq headquarters ", HL_DOMAIN_LAND, HEADQUARTERS},
    {" fort fortress fortification ", HL_DOMAIN_LAND, FORT},
    {" carrier cv cvl cve cvb ", HL_DOMAIN_SEA, CARRIER},
    {" battleship battlecruiser capital bb bc ", HL_DOMAIN_SEA, BATTLESHIP},
    {" destroyer escort frigate corvette minesweeper dd de pt ", HL_DOMAIN_SEA, DESTROYER},
    {" submarine sub ss ", HL_DOMAIN_SEA, SUBMARINE},
    {" merchant transport tanker oiler auxiliary ap apa ak ao av ms ", HL_DOMAIN_SEA, MERCHANT},
    {" cruiser ca cl cla claa ship naval ", HL_DOMAIN_SEA, CRUISER},
    {" bomber patrol transport ", HL_DOMAIN_AIR, BOMBER},
    {" fighter air aircraft ", HL_DOMAIN_AIR, FIGHTER},
};

static const struct {
  const char *words;
  const char *mark;
} echelons[] = {
    {" company co coy battery bty i ", "I"},
    {" battalion bn ii ", "II"},
    {" regiment rgt regt iii ", "III"},
    {" brigade bde x ", "X"},
    {" division div xx ", "XX"},
    {" corps cp xxx ", "XXX"},
    {" army xxxx ", "XXXX"},
};

static gboolean
names_any(const char *list, const char *const *words)
{
  for (; *words != NULL; words++) {
    g_autofree char *spaced = g_strconcat(" ", *words, " ", NULL);

    if (strstr(list, spaced) != NULL)
      return TRUE;
  }
  return FALSE;
}

static GStrv
split_words(const char *text)
{
  g_autofree char *id = hl_text_to_id(text != NULL ? text : "");
  g_autoptr(GString) joined = g_string_new(id);

  g_string_replace(joined, "anti-", "anti", 0);
  return g_strsplit(joined->str, "-", 16);
}

static gboolean
apply_keywords(HlSymbol *symbol, const char *const *words, gboolean knows_domain)
{
  gboolean matched = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS(keywords); i++) {
    if (((knows_domain || matched) && keywords[i].domain != symbol->domain) ||
        !names_any(keywords[i].words, words))
      continue;
    symbol->domain = keywords[i].domain;
    if (symbol->domain != HL_DOMAIN_LAND) {
      symbol->outline = keywords[i].meaning;
      return TRUE;
    }
    symbol->marks |= keywords[i].meaning;
    matched = TRUE;
  }
  return matched;
}

HlSymbol
hl_symbol_read(const char *words, const char *size, const HlUnitType *type)
{
  const glong most_letters = 4;
  HlSymbol symbol = {.domain = type != NULL ? type->domain : HL_DOMAIN_LAND};
  g_auto(GStrv) parts = split_words(words);
  g_auto(GStrv) sizes = split_words(size);

  symbol.outline = symbol.domain == HL_DOMAIN_AIR ? FIGHTER : CRUISER;
  gboolean matched = apply_keywords(&symbol, (const char *const *)parts, type != NULL);
  gboolean is_code = words != NULL && g_str_is_ascii(words) && (glong)strlen(words) <= most_letters;
  if (symbol.marks & HEADQUARTERS)
    g_strlcpy(symbol.letters, symbol.marks == HEADQUARTERS ? "HQ" : "", sizeof symbol.letters);
  else if (words != NULL && g_str_is_ascii(words) &&
           (symbol.domain == HL_DOMAIN_LAND ? !matched : is_code))
    g_strlcpy(symbol.letters, words, (gsize)most_letters + is_code);
  for (char *letter = symbol.letters; *letter != '\0'; letter++)
    *letter = g_ascii_toupper(*letter);
  for (gsize i = 0; i < G_N_ELEMENTS(echelons); i++)
    if (names_any(echelons[i].words, (const char *const *)sizes))
      symbol.echelon = echelons[i].mark;
  return symbol;
}

void
hl_counter_show_text(cairo_t *cr, const char *text, HlPoint centre, double size, double width)
{
  const double narrowest = 0.6;
  double natural = 0;
  double height = 0;

  if (text == NULL || *text == '\0')
    return;
  g_autoptr(PangoLayout) layout = hl_pen_layout(cr, text, size, HL_FONT_BOLD);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  hl_pen_measure(layout, &natural, &height);
  if (natural * narrowest > width) {
    pango_layout_set_width(layout, (int)(width / narrowest * PANGO_SCALE));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    natural = width / narrowest;
  }
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_scale(cr, natural > width ? width / natural : 1, 1);
  hl_pen_show_centred(cr, layout, 0, 0);
  cairo_restore(cr);
}

/* Drawings are lists of x, y. NEXT starts another stroke, or closed shape. */
#define NEXT G_MAXINT8
#define END G_MININT8

static void
trace_points(cairo_t *cr, const gint8 *points)
{
  for (cairo_new_path(cr); *points != END;) {
    if (*points == NEXT) {
      cairo_new_sub_path(cr);
      points++;
    }
    cairo_line_to(cr, points[0], points[1]);
    points += 2;
  }
}

/* The frame runs from -24,-15 to 24,15. */
static const struct {
  guint mark;
  gint8 points[20];
} strokes[] = {
    {INFANTRY, {-24, -15, 24, 15, NEXT, -24, 15, 24, -15, END}},
    {CAVALRY, {-24, 15, 24, -15, END}},
    {ANTI_TANK, {-24, 15, 0, -15, 24, 15, END}},
    {ENGINEER, {-12, 6, -12, -4, 12, -4, 12, 6, NEXT, 0, -4, 0, 6, END}},
    {AIRBORNE, {-9, 12, -5, 8, 0, 12, 5, 8, 9, 12, END}},
    {MARINE, {-12, 13, -8, 9, -4, 13, 0, 9, 4, 13, 8, 9, 12, 13, END}},
    {MOUNTAIN, {-6, 15, 0, 6, 6, 15, END}},
    {MOTORISED, {0, -15, 0, 15, END}},
    {SUPPLY, {-24, 7, 24, 7, END}},
    {HEADQUARTERS, {-24, 15, -24, 22, END}},
    {FORT, {-16, 5, -8, 5, -8, -5, 8, -5, 8, 5, 16, 5, END}},
};

static void
paint_frame(const HlSymbol *self, cairo_t *cr)
{
  cairo_set_line_width(cr, 2.4);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  for (gsize i = 0; i < G_N_ELEMENTS(strokes); i++)
    if (self->marks & strokes[i].mark) {
      trace_points(cr, strokes[i].points);
      cairo_stroke(cr);
    }
  cairo_rectangle(cr, -24, -15, 48, 30);
  if (self->marks & ARMOUR)
    hl_pen_rounded(cr, (HlRect){-16, -7, 32, 14}, 7);
  if (self->marks & ANTI_AIR) {
    cairo_move_to(cr, -24, 15);
    cairo_curve_to(cr, -14, -6, 14, -6, 24, 15);
  }
  cairo_stroke(cr);
  if (self->marks & ARTILLERY) {
    hl_pen_circle(cr, 0, 0, 4.5);
    cairo_fill(cr);
  }
  hl_counter_show_text(cr, self->letters, (HlPoint){0, 0}, 18, 42);
  hl_counter_show_text(cr, self->echelon, (HlPoint){0, -22}, 12, 48);
}

/* Ships from the side, bow to the right; aircraft from above. */
// clang-format off
static const gint8 outlines[][72] = {
    [CRUISER] = {-38,12, -40,5, -26,5, -26,1, -16,1, -16,-7, -11,-7, -10,0, -5,0, -5,-7, 0,-7,
        1,0, 6,0, 7,-14, 10,-14, 13,0, 24,1, 24,4, 42,3, 37,12, END},
    [CARRIER] = {-37,12, -39,4, -36,1, -43,0, -43,-3, 2,-3, 2,-10, 8,-10, 9,-16, 11,-16, 12,-10,
        16,-9, 16,-3, 43,-3, 43,0, 39,2, 35,12, END},
    [BATTLESHIP] = {-40,13, -43,4, -30,4, -30,0, -38,-2, -38,-3, -21,-2, -21,-5, -12,-5, -12,-11,
        -5,-11, -4,-5, 0,-5, 1,-19, 6,-19, 9,-5, 19,-5, 19,-2, 36,-4, 36,-3, 28,0, 28,3, 44,2,
        40,13, END},
    [DESTROYER] = {-31,11, -32,6, -12,6, -14,-2, -9,-2, -7,5, -3,5, -5,-2, 0,-2, 2,5, 7,4, 7,-8,
        9,-8, 10,-2, 15,-1, 16,3, 34,2, 29,11, END},
    [SUBMARINE] = {-36,7, -28,3, -5,2, -4,-5, 0,-5, 0,-11, 2,-11, 2,-5, 7,-5, 8,2, 36,2, 33,8,
        20,10, -24,10, END},
    [MERCHANT] = {-35,13, -38,1, -25,2, -25,-12, -23,-12, -23,3, -10,3, -10,-4, -4,-4, -4,-11,
        2,-11, 2,-4, 9,-5, 9,3, 21,3, 21,-12, 23,-12, 23,2, 38,0, 35,13, END},
    [FIGHTER] = {0,-18, 3,-14, 3,-9, 21,-6, 21,-2, 3,1, 2,12, 9,14, 9,17, -9,17, -9,14, -2,12,
        -3,1, -21,-2, -21,-6, -3,-9, -3,-14, END},
    [BOMBER] = {0,-19, 3,-15, 3,-8, 10,-8, 10,-14, 14,-14, 14,-7, 35,-4, 35,-1, 3,2, 2,12, 13,14,
        13,17, -13,17, -13,14, -2,12, -3,2, -35,-1, -35,-4, -14,-7, -14,-14, -10,-14, -10,-8,
        -3,-8, -3,-15, END},
};
// clang-format on

void
hl_symbol_paint(const HlSymbol *self, cairo_t *cr)
{
  cairo_save(cr);
  cairo_translate(cr, 50, 49);
  if (self->domain == HL_DOMAIN_LAND) {
    paint_frame(self, cr);
  } else {
    trace_points(cr, outlines[self->outline]);
    cairo_fill(cr);
    hl_counter_show_text(cr, self->letters, (HlPoint){-30, -17}, 14, 30);
  }
  cairo_restore(cr);
}
