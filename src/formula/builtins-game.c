/* Turns and hexes. */
#include <glib/gi18n.h>

#include "formula/builtins.h"

/* Keeps every sum of ordinals far from overflow. */
#define FURTHEST_TURN G_GINT64_CONSTANT(1000000000)

gboolean
hl_builtin_today(HlMachine *machine, const HlExpr *expr, const HlValue *operands, HlValue *result)
{
  *result = hl_value_turn(machine->naming.world->today(machine->naming.world));
  return TRUE;
}

static gboolean
give_turn(HlMachine *machine, const HlExpr *expr, gint64 turn, HlValue *result)
{
  *result = hl_value_turn(turn);
  return ABS(turn) <= FURTHEST_TURN || hl_machine_fail_overflow(machine, expr);
}

/* A quoted label is read now, so that a wrong one fails at load. */
static const HlType *
infer_turn(HlChecker *checker, HlExpr *call)
{
  const HlCalendar *calendar = checker->calendar;
  const HlExpr *first = call->operands[0];
  g_autoptr(GError) cause = NULL;
  gint64 turn = 0;

  if (call->n_operands == 1 && first->constant.kind == HL_VALUE_TEXT) {
    if (!hl_calendar_parse(calendar, first->constant.text, &turn, &cause)) {
      hl_fail_at(checker->error, call->source, "%s", cause->message);
      return NULL;
    }
    call->constant = hl_value_turn(turn);
    return hl_type_simple(HL_TYPE_TURN);
  }
  if (call->n_operands != calendar->n_units) {
    hl_fail_at(checker->error, call->source,
               _("turn() needs a label in quotes, or each unit from the largest"));
    return NULL;
  }
  for (guint i = 0; i < calendar->n_units; i++)
    if (!hl_checker_expect(checker, call->operands[i], calendar->units[i].type,
                           calendar->units[i].id))
      return NULL;
  return hl_type_simple(HL_TYPE_TURN);
}

HL_APPLY(apply_turn)
{
  const HlCalendar *calendar = machine->naming.calendar;
  gint64 parts[HL_MAX_CALENDAR_UNITS];
  gint64 turn = expr->constant.integer;

  if (!hl_value_is_blank(expr->constant))
    return give_turn(machine, expr, turn, result);
  for (guint i = 0; i < calendar->n_units; i++)
    parts[i] = operands[i].kind == HL_VALUE_TEXT
                   ? hl_type_find_choice(calendar->units[i].type, operands[i].text)
                   : operands[i].integer;
  if (!hl_calendar_compose(calendar, parts, &turn))
    return hl_machine_fail(machine, expr, _("the calendar has no such turn"));
  return give_turn(machine, expr, turn, result);
}

/* Keeps the unit named by the third operand in the call's slot. */
static gboolean
find_unit(HlChecker *checker, HlExpr *call)
{
  const char *id = call->operands[2]->constant.text;
  int unit = hl_calendar_find_unit(checker->calendar, id);

  call->slot = (guint)unit;
  return unit >= 0 ||
         hl_fail_at(checker->error, call->source, _("the calendar has no unit “%s”"), id);
}

static const HlType *
infer_later(HlChecker *checker, HlExpr *call)
{
  return find_unit(checker, call) ? hl_type_simple(HL_TYPE_TURN) : NULL;
}

HL_APPLY(apply_later)
{
  if (ABS(operands[1].integer) > FURTHEST_TURN)
    return hl_machine_fail_overflow(machine, expr);
  return give_turn(machine, expr,
                   hl_calendar_later(machine->naming.calendar, operands[0].integer,
                                     operands[1].integer, expr->slot),
                   result);
}

static const HlType *
infer_between(HlChecker *checker, HlExpr *call)
{
  return find_unit(checker, call) ? hl_type_simple(HL_TYPE_INT) : NULL;
}

HL_APPLY(apply_between)
{
  *result = hl_value_int(hl_calendar_between(machine->naming.calendar, operands[0].integer,
                                             operands[1].integer, expr->slot));
  return TRUE;
}

HL_APPLY(apply_distance)
{
  HlWorld *world = machine->naming.world;

  *result = world->distance(world, operands[0].integer, operands[1].integer);
  return TRUE;
}

static const HlType *
infer_hexes(HlChecker *checker, HlExpr *call)
{
  return hl_checker_list_of(checker, hl_type_simple(HL_TYPE_HEX), call->source);
}

HL_APPLY(apply_within)
{
  HlWorld *world = machine->naming.world;
  gint64 radius = CLAMP(operands[1].integer, -1, 100000);

  if (!hl_machine_reserve(machine, expr, 3 * radius * (radius + 1) + 1))
    return FALSE;
  *result = world->hexes_around(world, operands[0].integer, 0, radius);
  return TRUE;
}

HL_APPLY(apply_neighbours)
{
  HlWorld *world = machine->naming.world;

  *result = world->hexes_around(world, operands[0].integer, 1, 1);
  return TRUE;
}

HL_APPLY(apply_place)
{
  HlWorld *world = machine->naming.world;

  if (!world->look_up(world, expr->type, operands[0].text, result, NULL))
    *result = HL_BLANK;
  return hl_machine_spend(machine, 50);
}

const HlBuiltin hl_game_builtins[] = {
    {"turn", "a+", apply_turn, .infer = infer_turn},
    {"later", "tiq", apply_later, .infer = infer_later},
    {"between", "ttq", apply_between, .infer = infer_between},
    {"distance", "hh", apply_distance, HL_TYPE_INT, .effects = HL_EFFECT_READS_GAME},
    {"within", "hi", apply_within, .infer = infer_hexes, .effects = HL_EFFECT_READS_GAME},
    {"neighbours", "h", apply_neighbours, .infer = infer_hexes, .effects = HL_EFFECT_READS_GAME},
    {"place", "s", apply_place, HL_TYPE_HEX, .effects = HL_EFFECT_READS_GAME},
    {NULL},
};
