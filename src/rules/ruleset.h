/* A loaded, checked ruleset. It never changes, so threads may share it, and it owns every
 * declaration, type and string that is reached through it. Each GPtrArray is in document order. */
#pragma once

#include "base/bundle.h"
#include "base/errors.h"
#include "formula/calendar.h"

#define HL_RULESET_FORMAT 1

/* A compiled formula or template: see rules/evaluate.h. */
typedef struct HlFormula HlFormula;
typedef struct HlStep HlStep;
typedef struct HlTraceRules HlTraceRules;

/* The first member of every declaration. */
typedef struct {
  const char *id;
  const char *name; /* never NULL */
  const char *rule; /* nullable */
  const char *help; /* nullable */
  HlSource source;
} HlLabel;

/* What people may type. */
typedef struct {
  HlValue min; /* blank if unbounded */
  HlValue max;
  guint min_count;
  guint max_count; /* G_MAXUINT if unbounded */
  gboolean distinct;
} HlRange;

typedef struct {
  HlLabel label;
  guint index;
  const HlType *type;
  HlRange range;
  HlValue fallback;
} HlOption;

/* Charts */

typedef enum {
  HL_KEY_MATCH_EXACT,
  HL_KEY_MATCH_DOWN,
  HL_KEY_MATCH_UP,
} HlKeyMatch;

typedef struct {
  HlLabel label;
  const HlType *type;
  HlKeyMatch match;
  gboolean clamp;
} HlChartKey;

typedef struct HlChartCells HlChartCells;

/* Read its headings and cells through rules/charts.h. */
typedef struct {
  HlLabel label;
  guint index;
  const char *topic;
  const HlType *type;
  HlRange range;
  GPtrArray *keys; /* HlChartKey */
  HlChartCells *printed;
} HlChart;

/* Procedures, functions, actions and traces */

typedef struct {
  HlLabel label;
  guint index; /* among its procedure's inputs */
  const HlType *type;
  HlRange range;
  const HlFormula *fallback; /* nullable */
  const char *fallback_text; /* nullable: that formula as written */
  const HlFormula *when;     /* nullable */
  const HlFormula *where;    /* nullable */
  const char *group;         /* nullable */
  gboolean required;
  gboolean rare;
  gboolean shared;
} HlInput;

typedef struct {
  HlLabel label;
  guint index; /* among its procedure's outputs */
  const HlType *type;
  gboolean headline;
  guint slot;
} HlOutput;

typedef struct {
  HlLabel label;
  guint index;
  const char *side;      /* nullable */
  const HlFormula *when; /* nullable */
  GPtrArray *checklist;  /* HlNotice */
} HlPhase;

typedef enum {
  HL_PROCEDURE_RULING,
  HL_PROCEDURE_FUNCTION,
  HL_PROCEDURE_ACTION,
  HL_PROCEDURE_TRACE,
} HlProcedureKind;

struct HlProcedure {
  HlLabel label;
  HlProcedureKind kind;
  const char *topic;
  const char *keywords; /* nullable */
  gboolean internal;
  gboolean rolls;     /* it may need dice */
  GPtrArray *inputs;  /* HlInput */
  GPtrArray *outputs; /* HlOutput */
  GPtrArray *charts;  /* HlChart: all that it may read, through calls too */

  /* Actions only; each is nullable. `when` and `each` have no subject. */
  const HlLog *log;
  const HlPhase *phase;
  const HlFormula *when;
  const HlFormula *each; /* a list: the action runs once with each item as `each_input` */
  const HlInput *each_input;
  gboolean automatic;

  const HlTraceRules *trace; /* traces only: see rules/trace.h */

  /* For the evaluator. */
  GPtrArray *steps; /* HlStep */
  const HlFormula *title;
  const HlFormula *secret_to;
  GPtrArray *typable;   /* HlStep: questions, through calls too, and steps that may be overridden */
  const HlType *result; /* of a call */
  guint effects;        /* HlEffects */
  guint n_slots;        /* the inputs have the first ones */
};

/* Logs. The subject of every formula here is the row. */

typedef enum {
  HL_COLUMN_STORED,
  HL_COLUMN_COMPUTED,
  HL_COLUMN_HELD,
} HlColumnKind;

struct HlColumn {
  HlLabel label;
  const HlLog *log;
  guint index;  /* among its log's columns */
  guint serial; /* among all the ruleset's columns */
  HlColumnKind kind;
  const HlType *type;
  HlRange range;
  const HlFormula *formula;   /* computed and held; for a stored column its default, or NULL */
  gboolean required;          /* stored, with no default and no natural empty value */
  const HlPhase *refresh;     /* held */
  const HlFormula *secret_to; /* nullable */
  gboolean hidden;
  gboolean watch;
};

/* A warning, a due item, or a line of a phase's checklist. */
typedef struct {
  const char *rule;      /* nullable */
  const HlFormula *when; /* nullable */
  const HlFormula *text;
  const HlFormula *on; /* due items: a turn, or blank */
  guint lead;
} HlNotice;

typedef enum {
  HL_VIEW_MAP,
  HL_VIEW_CONTROL,
  HL_VIEW_TIMELINE,
  HL_VIEW_GRID,
  HL_VIEW_PLOT,
} HlViewKind;

typedef struct {
  HlLabel label; /* its id is its role, and may repeat */
  const HlFormula *formula;
} HlShow;

typedef struct {
  HlLabel label;
  HlViewKind kind;
  GPtrArray *shows;               /* HlShow */
  const HlProcedure *action;      /* nullable; its first input is the row */
  const HlProcedure *undo_action; /* likewise */
} HlView;

typedef struct {
  HlSource source;
  GPtrArray *texts; /* for each column by index, its value as typed or NULL; may be short */
} HlOpeningRow;

struct HlLog {
  HlLabel label;
  guint index;
  const char *group; /* its own, or else its file's topic */
  gboolean core;
  gboolean single;
  gboolean internal;
  const HlType *row_type;
  const HlColumn *key;        /* nullable */
  const HlFormula *title;     /* nullable */
  const HlFormula *secret_to; /* nullable */
  GPtrArray *columns;         /* HlColumn */
  GPtrArray *warnings;        /* HlNotice */
  GPtrArray *dues;            /* HlNotice */
  GPtrArray *views;           /* HlView */
  GPtrArray *opening_rows;    /* HlOpeningRow */
};

typedef enum {
  HL_DOMAIN_LAND,
  HL_DOMAIN_SEA,
  HL_DOMAIN_AIR,
} HlDomain;

typedef struct {
  HlLabel label;
  const HlLog *log;
  HlDomain domain;
  guint stacking;     /* 0 if unlimited */
  const char *symbol; /* these three are nullable texts with attribute names in braces */
  const char *front;
  const char *back;
  const HlColumn *flipped; /* nullable: the bool that turns a counter on its back */
} HlUnitType;

typedef struct {
  HlLabel label;
  const HlLog *log;
  const HlProcedure *action;
  GPtrArray *other_actions; /* HlProcedure */
} HlWorksheet;

/* The map, as formulas see it */

typedef enum {
  HL_FIELD_LABEL,
  HL_FIELD_NAME, /* of a place there, else the label */
  HL_FIELD_LAND, /* of a hex or an edge, as are the next two */
  HL_FIELD_WATER,
  HL_FIELD_OFF_MAP,
  HL_FIELD_SHEET,  /* text */
  HL_FIELD_COLUMN, /* as printed, within the sheet */
  HL_FIELD_ROW,
  HL_FIELD_TERRAIN,
  HL_FIELD_REGION,   /* the region's id in the layer named by the field's id */
  HL_FIELD_PLACE,    /* a place's attribute named by the field's id */
  HL_FIELD_COMPUTED, /* its formula's subject is the hex */
  HL_FIELD_COST,     /* of an edge */
  HL_FIELD_FEATURE,  /* of an edge: the hexside feature or link named by the field's id */
} HlFieldSource;

struct HlMapField {
  HlLabel label;
  guint index; /* among hex_fields, or edge_fields */
  HlFieldSource from;
  const HlType *type;
  HlValue fallback; /* where the map says nothing, or something that is not of the type */
  const HlFormula *formula;
};

typedef struct {
  HlLabel label;              /* its help is the <about> text */
  const HlType *sides;        /* an enum, perhaps with no values */
  const HlCalendar *calendar; /* never NULL; plain numbers from 1 if none is declared */
  GPtrArray *phases;          /* HlPhase */
  GPtrArray *options;         /* HlOption */
  GPtrArray *charts;          /* HlChart */
  GPtrArray *procedures;      /* HlProcedure: the rulings, internal ones too */
  GPtrArray *actions;         /* HlProcedure */
  GPtrArray *traces;          /* HlProcedure */
  GPtrArray *logs;            /* HlLog */
  GPtrArray *unit_types;      /* HlUnitType */
  GPtrArray *worksheets;      /* HlWorksheet */
  GPtrArray *hex_fields;      /* HlMapField, the built-in ones too */
  GPtrArray *edge_fields;     /* HlMapField */
  guint n_columns;
} HlRuleset;

/* More declarations from outside the ruleset's folder: a scenario's rules, a player's columns. */
typedef struct {
  const char *name; /* for messages */
  GBytes *bytes;    /* a <ruleset> document without includes */
} HlRulesetPart;

/* Reads `root` and what it includes; afterwards the bundle lists exactly those files. */
HlRuleset *hl_ruleset_load(HlBundle *bundle, const char *root, const HlRulesetPart *parts,
                           guint n_parts, GError **error);
/* By bundled id or path. */
HlRuleset *hl_ruleset_open(const char *id_or_path, GError **error);
/* The same, but of a bundled ruleset, which the tests check whole, it reads only what that
 * procedure needs. No other procedure of the result may be run. */
HlRuleset *hl_ruleset_open_for(const char *id_or_path, const char *procedure, GError **error);
HlRuleset *hl_ruleset_ref(HlRuleset *self);
void hl_ruleset_unref(HlRuleset *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlRuleset, hl_ruleset_unref)

/* The declaration with that id in any of the arrays above, or NULL. */
gconstpointer hl_declaration_find(const GPtrArray *declarations, const char *id);
/* As people name it: by id or label, in any case. Fails with HL_ERROR_BAD_INPUT and the nearest
 * name; `what` is a translated noun such as "log". */
gconstpointer hl_declaration_require(const GPtrArray *declarations, const char *name,
                                     const char *what, GError **error);
/* To end a message about an unknown name: the nearest id, or all if they are few. Transfer full. */
char *hl_declaration_hint(const GPtrArray *declarations, const char *name);
/* The first formula shown in that role, or NULL. */
const HlFormula *hl_view_find(const HlView *view, const char *role);

/* Compiles a formula that sees the game and has no subject, such as a victory condition. `wanted`
 * is nullable. The ruleset keeps the result. */
const HlFormula *hl_ruleset_compile(HlRuleset *self, const char *text, const HlType *wanted,
                                    HlSource where, GError **error);

/* Fails with HL_ERROR_BAD_INPUT, giving the cause but not the field. */
gboolean hl_range_check(const HlRange *self, HlValue value, GError **error);
