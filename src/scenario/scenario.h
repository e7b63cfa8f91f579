/* A scenario as written. See docs/formats/scenario.md.
 *
 * Values stay text, so it loads and saves without a ruleset or map; setup.h loads those too. The
 * structs are the model: each owns its strings, and each array frees its items. A string is NULL
 * when the document leaves it out. A "location" is a hex label, or a place or box of the map. */
#pragma once

#include "base/errors.h"
#include "scenario/fields.h"

typedef enum {
  HL_OFFER_LISTED,
  HL_OFFER_FEATURED, /* heads the welcome page */
  HL_OFFER_SAMPLE,   /* for a newcomer who owns no game */
} HlOffer;

typedef enum {
  HL_LOG_START_DEFAULT, /* as the ruleset says */
  HL_LOG_START_ON,
  HL_LOG_START_PAPER,
} HlLogStart;

typedef struct {
  HlFields values; /* by column id */
  HlSource source;
} HlScenarioRow;

typedef struct {
  char *id;
  HlLogStart start;
  GPtrArray *rows; /* of HlScenarioRow */
  HlSource source;
} HlScenarioLog;

/* An opening figure that only the owner's scenario book has: one cell, or one option. */
typedef struct {
  char *id;
  char *prompt;
  char *log, *row, *column; /* `row` is the key of an opening row, or a unit's id */
  char *option;
  char *suggested;
  HlSource source;
} HlOpeningQuestion;

/* Where the owner may set units up: the union of what is given. */
typedef struct {
  char *id;
  char *name;
  char *near; /* a location */
  guint within;
  char *region;
  GPtrArray *hexes; /* of locations */
  HlSource source;
} HlSetupZone;

typedef enum {
  HL_ORDER_PLACE,    /* in play at the start */
  HL_ORDER_ARRIVE,   /* a reinforcement */
  HL_ORDER_WITHDRAW, /* leaves play */
  HL_ORDER_OMIT,     /* in the order of battle, but not in this scenario */
} HlOrderKind;

/* An order to a formation covers every unit in it that has no order of its own. */
typedef struct {
  HlOrderKind kind;
  char *unit;
  char *turn;      /* for arriving and withdrawing */
  char *at;        /* a location; with no zone either, the unit is in play off the map */
  char *zone;      /* a zone's id */
  HlFields values; /* replace the unit's own, such as opening damage */
  HlSource source;
} HlUnitOrder;

/* Later entries win over earlier ones. */
typedef struct {
  char *side;
  char *region;
  GPtrArray *hexes; /* of locations */
  HlSource source;
} HlOpeningControl;

/* Happens once: on the first turn, from `turn` on, in which `when` holds. */
typedef struct {
  char *id;
  char *name;
  char *turn;
  char *when; /* a formula */
  char *side; /* who alone may see it */
  char *text;
  char *action;    /* an action of the ruleset; without one, the event is a reminder */
  HlFields values; /* the action's inputs */
  HlSource source;
} HlScenarioEvent;

/* While `when` holds, `side` scores `points`; with no points, it wins outright. */
typedef struct {
  char *id;
  char *name;
  char *side;
  char *when;   /* a formula; NULL always holds */
  char *points; /* a formula */
  HlSource source;
} HlVictoryCondition;

/* A rule in words, for the players to keep. */
typedef struct {
  char *name;
  char *text;
  HlSource source;
} HlSpecialRule;

typedef struct {
  char *name;
  char *summary;
  char *provenance;
  char *notes;
  HlOffer offer;
  char *ruleset, *map, *forces; /* references; the last two are optional */
  char *first_turn, *last_turn; /* NULL for the calendar's own */
  HlFields sides;               /* id -> what the scenario calls it; empty if all play */
  HlFields options;
  GPtrArray *logs;          /* of HlScenarioLog */
  GPtrArray *questions;     /* of HlOpeningQuestion */
  GPtrArray *zones;         /* of HlSetupZone */
  GPtrArray *orders;        /* of HlUnitOrder */
  GPtrArray *control;       /* of HlOpeningControl */
  GPtrArray *events;        /* of HlScenarioEvent */
  GPtrArray *victory;       /* of HlVictoryCondition */
  GPtrArray *special_rules; /* of HlSpecialRule */
  char *rules;              /* elements of the ruleset language that only this scenario has */
  HlSource rules_source;
  HlSource source;
} HlScenario;

HlScenario *hl_scenario_new(const char *name, const char *ruleset);
void hl_scenario_free(HlScenario *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlScenario, hl_scenario_free)

/* `file` names the bytes in messages. All transfer full. */
HlScenario *hl_scenario_parse(GBytes *bytes, const char *file, GError **error);
HlScenario *hl_scenario_load(const char *id_or_path, GError **error);
GBytes *hl_scenario_serialize(const HlScenario *self);
gboolean hl_scenario_save(const HlScenario *self, const char *path, GError **error);
/* Puts its words in the user's language, if the game with that id is translated. This is for
 * showing it: one that is to be saved keeps its author's words. */
void hl_scenario_translate(HlScenario *self, const char *game);

/* Each appends an item for the caller to fill in. An id is made from the name. Transfer none. */
HlScenarioRow *hl_scenario_add_row(HlScenario *self, const char *log);
HlOpeningQuestion *hl_scenario_add_question(HlScenario *self, const char *prompt);
HlSetupZone *hl_scenario_add_zone(HlScenario *self, const char *name);
HlUnitOrder *hl_scenario_add_order(HlScenario *self, HlOrderKind kind, const char *unit);
HlOpeningControl *hl_scenario_add_control(HlScenario *self, const char *side);
HlScenarioEvent *hl_scenario_add_event(HlScenario *self, const char *name);
HlVictoryCondition *hl_scenario_add_victory(HlScenario *self, const char *name, const char *side);
HlSpecialRule *hl_scenario_add_special_rule(HlScenario *self, const char *name);
HlScenarioLog *hl_scenario_ensure_log(HlScenario *self, const char *id);

/* Gives one of the questions, zones, events or victory conditions an id made from `name`. Orders
 * follow a zone. */
void hl_scenario_remake_id(HlScenario *self, const GPtrArray *items, guint index, const char *name);

/* NULL if there is none. */
HlScenarioLog *hl_scenario_find_log(const HlScenario *self, const char *id);
HlSetupZone *hl_scenario_find_zone(const HlScenario *self, const char *id);
/* Every side plays if it names none. */
gboolean hl_scenario_has_side(const HlScenario *self, const char *id);

/* The scenario's own rules as a <ruleset> document whose lines are numbered as in the scenario, or
 * NULL if it has none. Transfer full. */
GBytes *hl_scenario_wrap_rules(const HlScenario *self);

/* Appends copies of the locations in a text that separates them by commas or line breaks. */
void hl_locations_parse(const char *text, GPtrArray *into);
