/* Turning documents into a ruleset. Private to this folder.
 *
 * Only the first error is kept. After it every function here still gives something harmless, so
 * that a declaration can be read straight through without a test on each line. */
#pragma once

#include "base/xml.h"
#include "formula/checker.h"
#include "rules/program.h"

typedef enum {
  HL_SYMBOL_CHART,
  HL_SYMBOL_OPTION,
  HL_SYMBOL_LOG,
  HL_SYMBOL_PROCEDURE, /* of any kind, and a named formula */
  HL_SYMBOL_COLUMN,
  HL_SYMBOL_HEX_FIELD,
} HlSymbolKind;

/* Declarations stand in any order, so each is checked when another first needs it. */
typedef struct {
  HlSymbolKind kind;
  gpointer declaration; /* begins with its HlLabel */
  xmlNode *node;        /* only while loading */
  enum {
    HL_UNCHECKED,
    HL_BEING_CHECKED,
    HL_CHECKED
  } state;
  guint depth; /* of the longest chain of calls that starts here */
} HlSymbol;

typedef struct {
  HlRuleset ruleset;
  HlArena *arena;
  GHashTable *callables;    /* id -> HlSymbol */
  GHashTable *values;       /* id -> HlSymbol: logs, options, named formulas */
  GHashTable *types;        /* id -> HlType: enums and rows */
  GHashTable *input_groups; /* id -> xmlNode, only while loading */
  GPtrArray *symbols;       /* HlSymbol: all, in the order declared */
  GPtrArray *columns;       /* HlSymbol, by serial */
  GPtrArray *hex_fields;    /* HlSymbol, by index */
  gboolean translates;      /* FALSE in a language for which there is no translation */
  HlSymbol *checking;
  guint nesting;
  GError *error;
  GMutex compiling; /* for hl_ruleset_compile() */
} HlLoader;

/* loader.c */
void hl_loader_fail(HlLoader *self, const xmlNode *node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Takes a cause from elsewhere, and gives it this place. */
void hl_loader_fail_with(HlLoader *self, const xmlNode *node, GError *cause);
/* In the user's language, with single spaces. NULL gives NULL. */
const char *hl_loader_words(HlLoader *self, const char *text);
HlLabel hl_loader_label(HlLoader *self, const xmlNode *node);
/* A zeroed declaration with its label read, added to `siblings`, where its id must be new. */
gpointer hl_loader_add(HlLoader *self, GPtrArray *siblings, gsize size, const xmlNode *node);
/* The declaration that an attribute names; NULL if the attribute is absent, or on failure. */
gpointer hl_loader_refer(HlLoader *self, const xmlNode *node, const char *id,
                         const GPtrArray *declarations, const char *what);
/* `table` is nullable. */
HlSymbol *hl_loader_declare(HlLoader *self, GHashTable *table, HlSymbolKind kind,
                            gpointer declaration, xmlNode *node);
/* Checks the symbol if that is still to do. `user` is the place that needs it. */
gboolean hl_loader_ensure(HlLoader *self, HlSymbol *symbol, HlSource user);
/* The index of an attribute's value among NULL-terminated words; 0 if it is absent. */
guint hl_loader_keyword(const xmlNode *node, const char *attribute, const char *const *words);
/* Split at white space. Transfer full. */
GStrv hl_loader_split(const char *text);

/* types.c */
void hl_loader_read_sides(HlLoader *self, const GPtrArray *nodes);
void hl_loader_read_enum(HlLoader *self, xmlNode *node);
void hl_loader_name_type(HlLoader *self, const xmlNode *node, const HlType *type);
/* From the attribute `type`; NULL if it is absent. */
const HlType *hl_loader_type(HlLoader *self, const xmlNode *node);
HlRange hl_loader_range(HlLoader *self, const xmlNode *node, const HlType *type);

/* settings.c. The calendar's node is nullable. */
void hl_loader_read_calendar(HlLoader *self, xmlNode *node);
void hl_loader_read_option(HlLoader *self, xmlNode *node);
void hl_loader_declare_phases(HlLoader *self, xmlNode *sequence);
void hl_loader_check_phases(HlLoader *self, xmlNode *sequence);

/* charts.c */
void hl_loader_read_chart(HlLoader *self, xmlNode *node, const char *topic);

/* logs.c. The middle two serve <log> and <extend> alike. */
void hl_loader_declare_log(HlLoader *self, xmlNode *node, const char *topic);
void hl_loader_declare_columns(HlLoader *self, xmlNode *node);
void hl_loader_finish_log(HlLoader *self, xmlNode *node);
void hl_loader_check_column(HlLoader *self, HlColumn *column, xmlNode *node);
void hl_loader_read_unit_type(HlLoader *self, xmlNode *node);
void hl_loader_read_worksheet(HlLoader *self, xmlNode *node);

/* procedures.c */
void hl_loader_declare_procedure(HlLoader *self, xmlNode *node, const char *topic);
void hl_loader_check_procedure(HlLoader *self, HlProcedure *procedure, xmlNode *node);

/* map.c */
void hl_loader_declare_built_in_fields(HlLoader *self);
void hl_loader_declare_fields(HlLoader *self, xmlNode *map);
void hl_loader_check_field(HlLoader *self, HlMapField *field, xmlNode *node);

/* The names that one formula, or one procedure's formulas, can see. */
typedef struct {
  HlChecker checker;
  HlLoader *loader;
  HlEffects allowed;
  const HlLog *log;       /* nullable: its row is the subject */
  HlProcedure *procedure; /* nullable: it gathers the effects, charts and questions met */
  guint repeats;          /* how many <repeat>s enclose this place */
} HlScope;

#define HL_MAY_READ (HL_EFFECT_READS_GAME | HL_EFFECT_READS_SETTINGS)

/* scope.c. A `wanted` type is nullable. */
HlScope hl_scope_open(HlLoader *loader, HlEffects allowed);
HlScope hl_scope_open_for_row(HlLoader *loader, const HlLog *log);
void hl_scope_close(HlScope *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlScope, hl_scope_close)
/* Takes a parsed formula, or the NULL of a failed parse. `what` names it in messages. */
const HlExpr *hl_scope_check(HlScope *self, HlExpr *parsed, const HlType *wanted, const char *what);
/* These three give NULL if the attribute is absent. */
const HlExpr *hl_scope_attribute(HlScope *self, const xmlNode *node, const char *name,
                                 const HlType *wanted);
const HlExpr *hl_scope_condition(HlScope *self, const xmlNode *node, const char *name);
const HlExpr *hl_scope_template_attribute(HlScope *self, const xmlNode *node, const char *name);
/* The attribute `for`, whose names stay visible. NULL if it is absent, or on failure. */
HlLoop *hl_scope_loop(HlScope *self, const xmlNode *node);
/* The element's formula, or its <case> or <add> lines. */
const HlExpr *hl_scope_body(HlScope *self, xmlNode *node, const HlType *wanted, const char *what);
const HlExpr *hl_scope_template(HlScope *self, const xmlNode *node);
/* NULL gives NULL. */
const HlFormula *hl_scope_seal(HlScope *self, const HlExpr *expr);
HlNotice *hl_scope_notice(HlScope *self, const xmlNode *node);
gboolean hl_has_body(xmlNode *node);
/* The value of the attribute `default`, which reads nothing; without one, false or blank. */
HlValue hl_loader_constant_default(HlLoader *self, const xmlNode *node, const HlType *type);

/* names.c */
extern const HlDeclarations hl_ruleset_declarations;

/* steps.c. Of the children of `parent`, it reads those that are steps. */
GPtrArray *hl_scope_read_steps(HlScope *self, xmlNode *parent);
/* Reads a <let> as the procedure's only output. */
GPtrArray *hl_scope_read_named_formula(HlScope *self, xmlNode *node);
HlStep *hl_scope_new_step(HlScope *self, const xmlNode *node, HlStepKind kind);
/* Makes the step's id visible, with the step's type. */
void hl_scope_name_step(HlScope *self, const xmlNode *node, HlStep *step);

/* writes.c */
void hl_scope_read_write(HlScope *self, xmlNode *node, HlStep *step);

/* traces.c */
void hl_scope_read_trace(HlScope *self, xmlNode *node);
