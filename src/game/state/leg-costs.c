/* A large map has millions of moves, but few that differ in what a leg's rules ask about them. So
 * the rules run once for each kind of move, and the fields that they read grow a decision tree that
 * prices the rest. It also means that a costly field is computed only where it matters. */
#include "game/state/leg-costs.h"

#include <glib/gi18n.h>

#include "base/bounds.h"

#define MOST_BRANCHES 64

typedef enum {
  ASK_FROM,
  ASK_TO,
  ASK_EDGE,
} Subject;

typedef struct Decision Decision;
struct Decision {
  HlValue answer; /* to its parent's question */
  Decision *sibling;

  const HlMapField *field; /* NULL in a leaf */
  Subject subject;
  Decision *children;
  guint n_children;
  guint16 cost;
};

typedef struct {
  HlNode from, to;
  guint direction;
} Move;

typedef struct {
  HlState *state;
  HlTraceRun *run;
  HlLegCosts *costs;
  gboolean learns;
  Decision *root;
  GArray *reads; /* HlFieldRead */
  GError **error;
} Pricing;

static void
free_decisions(Decision *self)
{
  while (self != NULL) {
    Decision *next = self->sibling;

    free_decisions(self->children);
    hl_value_clear(&self->answer);
    g_free(self);
    self = next;
  }
}

static gboolean
find_in_palette(Pricing *self, HlValue cost, guint16 *index)
{
  GArray *palette = self->costs->palette;

  *index = 0;
  if (hl_value_is_blank(cost))
    return TRUE;
  while (*index < palette->len) {
    if (hl_value_equal(g_array_index(palette, HlValue, (*index)++), cost))
      return TRUE;
  }
  if (palette->len == HL_MAX_MOVE_COSTS)
    return hl_fail(self->error, HL_ERROR_LIMIT, _("A trace has more than %d different move costs"),
                   HL_MAX_MOVE_COSTS);
  g_array_append_val(palette, cost);
  *index = palette->len;
  return TRUE;
}

static gboolean
run_rules(Pricing *self, HlNode from, HlNode to, guint16 *index)
{
  HlState *state = self->state;
  GArray *outer_reads = state->field_reads;
  guint outer_reader = state->field_reader;
  HlValue cost = HL_BLANK;

  state->field_reads = g_array_set_size(self->reads, 0);
  state->field_reader = state->dependencies.reader;

  gboolean priced =
      self->costs->ignores_blocks
          ? hl_trace_run_open_cost(self->run, self->costs->leg, from, to, &cost, self->error)
          : hl_trace_run_cost(self->run, self->costs->leg, from, to, &cost, NULL, self->error);

  state->field_reads = outer_reads;
  state->field_reader = outer_reader;
  return priced && find_in_palette(self, cost, index);
}

/* The answer is borrowed. */
static gboolean
ask(Pricing *self, const Decision *question, const Move *move, HlValue *answer)
{
  if (question->subject == ASK_EDGE) {
    *answer =
        hl_board_get_side_field(self->state->board, move->from, move->direction, question->field);
    return TRUE;
  }

  const HlValue *value =
      hl_state_read_field(self->state, question->subject == ASK_FROM ? move->from : move->to,
                          question->field, self->error);
  if (value != NULL)
    *answer = *value;
  return value != NULL;
}

static Decision *
add_branch(Decision *parent, HlValue answer)
{
  Decision *branch = g_new0(Decision, 1);

  branch->answer = hl_value_copy(answer);
  branch->sibling = parent->children;
  parent->children = branch;
  parent->n_children++;
  return branch;
}

static Decision *
find_branch(const Decision *parent, HlValue answer)
{
  Decision *branch = parent->children;

  while (branch != NULL && !hl_value_equal(branch->answer, answer))
    branch = branch->sibling;
  return branch;
}

/* Whether the way from the root to `leaf` already puts the question. */
static gboolean
is_asked(Pricing *self, const Move *move, const Decision *leaf, const Decision *question)
{
  HlValue answer = HL_BLANK;

  for (const Decision *at = self->root; at != leaf; at = find_branch(at, answer)) {
    if (at->field == question->field && at->subject == question->subject)
      return TRUE;
    ask(self, at, move, &answer);
  }
  return FALSE;
}

/* Makes a new leaf ask all that the rules have just read of the move. */
static gboolean
learn(Pricing *self, const Move *move, Decision *leaf, guint16 cost)
{
  for (guint i = 0; i < self->reads->len; i++) {
    const HlFieldRead *read = &g_array_index(self->reads, HlFieldRead, i);
    Decision question = {.field = read->field, .subject = ASK_EDGE};
    HlValue answer;

    if (read->hex == move->from)
      question.subject = ASK_FROM;
    else if (read->hex == move->to)
      question.subject = ASK_TO;
    else if (read->hex != HL_NO_NODE)
      continue;
    if (is_asked(self, move, leaf, &question))
      continue;
    if (!ask(self, &question, move, &answer))
      return FALSE;
    leaf->field = question.field;
    leaf->subject = question.subject;
    leaf = add_branch(leaf, answer);
  }
  leaf->cost = cost;
  return TRUE;
}

static gboolean
price_move(Pricing *self, const Move *move, guint16 *cost)
{
  Decision *at = self->root;
  HlValue answer = HL_BLANK;

  while (at != NULL && at->field != NULL) {
    if (!ask(self, at, move, &answer))
      return FALSE;

    Decision *next = find_branch(at, answer);
    if (next == NULL)
      return run_rules(self, move->from, move->to, cost) &&
             (at->n_children == MOST_BRANCHES || learn(self, move, add_branch(at, answer), *cost));
    at = next;
  }
  if (at != NULL) {
    *cost = at->cost;
    return TRUE;
  }
  return run_rules(self, move->from, move->to, cost) &&
         (!self->learns || learn(self, move, self->root = g_new0(Decision, 1), *cost));
}

static void
mark_ends(HlLegCosts *costs, HlNode from, HlNode to)
{
  costs->ends[from] |= HL_LEG_LEAVES;
  costs->ends[to] |= HL_LEG_ARRIVES;
}

static gboolean
price_hexsides(Pricing *self)
{
  const HlNode *neighbours = hl_board_get_neighbours(self->state->board);
  int n_moves = hl_map_count_cells(hl_state_get_map(self->state)) * HL_DIRECTIONS;

  self->costs->moves = g_new0(guint16, n_moves);
  for (int i = 0; i < n_moves; i++) {
    Move move = {i / HL_DIRECTIONS, neighbours[i], i % HL_DIRECTIONS};

    if (move.to == HL_NO_NODE)
      continue;
    if (!price_move(self, &move, &self->costs->moves[i]))
      return FALSE;
    if (self->costs->moves[i] != 0)
      mark_ends(self->costs, move.from, move.to);
  }
  return TRUE;
}

static gboolean
price_connections(Pricing *self)
{
  const HlMap *map = hl_state_get_map(self->state);

  for (guint i = 0; i < 2 * hl_map_count_connections(map); i++) {
    const HlConnection *link = hl_map_get_connection(map, i / 2);
    HlJump jump = i % 2 == 0 ? (HlJump){link->from, link->to} : (HlJump){link->to, link->from};

    if (!run_rules(self, jump.from, jump.to, &jump.cost))
      return FALSE;
    if (jump.cost != 0) {
      g_array_append_val(self->costs->jumps, jump);
      mark_ends(self->costs, jump.from, jump.to);
    }
  }
  return TRUE;
}

HlLegCosts *
hl_leg_costs_new(HlState *state, const HlProcedure *trace, HlTraceRun *run, guint leg,
                 gboolean ignores_blocks, GError **error)
{
  g_autoptr(HlLegCosts) self = g_rc_box_new0(HlLegCosts);
  g_autoptr(GArray) reads = g_array_new(FALSE, FALSE, sizeof(HlFieldRead));
  const HlMoveReads *declared = hl_trace_get_reads(trace, leg);
  Pricing pricing = {state, run,   self, !declared->whole_from && !declared->whole_to,
                     NULL,  reads, error};

  self->leg = leg;
  self->ignores_blocks = ignores_blocks;
  self->key = hl_trace_run_get_cost_key(run, leg);
  self->palette = hl_value_array_new();
  self->jumps = g_array_new(FALSE, FALSE, sizeof(HlJump));
  self->ends = g_malloc0(hl_map_count_nodes(hl_state_get_map(state)));

  gboolean priced = price_hexsides(&pricing) && price_connections(&pricing);

  free_decisions(pricing.root);
  return priced ? g_steal_pointer(&self) : NULL;
}

HlLegCosts *
hl_leg_costs_ref(HlLegCosts *self)
{
  return g_rc_box_acquire(self);
}

static void
clear_leg_costs(gpointer data)
{
  HlLegCosts *self = data;

  hl_value_clear(&self->key);
  g_array_unref(self->palette);
  g_array_unref(self->jumps);
  g_free(self->moves);
  g_free(self->ends);
}

void
hl_leg_costs_unref(HlLegCosts *self)
{
  g_rc_box_release_full(self, clear_leg_costs);
}
