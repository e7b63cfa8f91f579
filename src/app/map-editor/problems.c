/* What is wrong with the map, and the hexes in doubt, for the editor's list. */
#include "map/problems.h"

#include "app/map-editor/editor-private.h"

#define MOST_DOUBTS_LISTED 200

static void
add_problem(HlProblemList *list, gboolean is_error, const char *text, HlNode node)
{
  g_autofree char *target = g_strdup_printf("%d", node);

  hl_problem_list_add(list, is_error, text, node != HL_NO_NODE ? target : NULL);
}

typedef struct {
  HlMap *map;
  GPtrArray *problems;
} Check;

static gpointer
prepare_check(HlEditorWindow *window)
{
  return g_memdup2(&(Check){hl_map_copy(hl_map_editor_get_map(HL_MAP_EDITOR(window)))},
                   sizeof(Check));
}

static void
run_check(gpointer job)
{
  Check *check = job;

  check->problems = hl_map_list_problems(check->map);
}

static void
clear_check(gpointer job)
{
  Check *check = job;

  hl_map_unref(check->map);
  g_clear_pointer(&check->problems, g_ptr_array_unref);
}

static void
report_check(HlEditorWindow *window, gpointer job, HlProblemList *list)
{
  HlMapEditor *self = HL_MAP_EDITOR(window);
  const HlMap *map = hl_map_editor_get_map(self);
  const GPtrArray *problems = ((const Check *)job)->problems;
  guint doubts = 0;

  for (guint i = 0; i < problems->len; i++) {
    const HlMapProblem *problem = problems->pdata[i];

    add_problem(list, problem->kind == HL_MAP_LABEL_TWICE, problem->message, problem->node);
  }
  for (HlNode hex = 0; g_hash_table_size(self->doubts) > 0 && doubts < MOST_DOUBTS_LISTED &&
                       hex < hl_map_count_cells(map);
       hex++) {
    if (!hl_map_editor_is_doubtful(self, hex))
      continue;

    g_autofree char *name = hl_map_describe(map, hex);
    g_autofree char *text =
        g_strdup_printf(_("%s may not be %s; paint it to settle that"), name,
                        hl_map_get_terrain(map, hl_map_get_hex_terrain(map, hex))->name);
    add_problem(list, FALSE, text, hex);
    doubts++;
  }
}

static void
show_problem(HlEditorWindow *window, const char *target)
{
  HlMapEditor *self = HL_MAP_EDITOR(window);
  HlNode node = (HlNode)g_ascii_strtoll(target, NULL, 10);

  if (node >= hl_map_count_nodes(hl_map_editor_get_map(self)))
    return;
  hl_map_canvas_go_to(self->canvas, node);
  hl_map_editor_inspect(self, node);
}

void
hl_map_editor_class_add_problems(HlEditorWindowClass *class)
{
  class->check = (HlCheck){prepare_check, run_check, report_check, clear_check};
  class->show_problem = show_problem;
}
