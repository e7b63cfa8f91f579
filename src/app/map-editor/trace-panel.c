/* A ruleset's trace, run over the map as it is being edited. */
#include "app/common/background.h"
#include "app/common/compat.h"
#include "app/map-editor/editor-private.h"
#include "app/map-editor/trace-search.h"
#include "app/ruling/value-entry.h"
#include "game/traces.h"

#define DELAY_MS 250

struct HlTracePanel {
  HlFieldGrid *fields;
  AdwBin *input_holder;
  HlFieldGrid *inputs;
  char *inputs_of; /* the id of the trace that they were made for */
  GtkWidget *goal_button;
  GtkWidget *verdict;

  GPtrArray *sources; /* ids or paths, of rulesets and of scenarios */
  guint n_rulesets;
  HlGame *game; /* NULL while a thread has it, or if the map or the source has changed */
  HlArguments *arguments;
  HlNode goal;
  HlNode start;
  guint timer;
  GCancellable *running;
};

static void
drop_game(HlTracePanel *self)
{
  g_clear_pointer(&self->arguments, hl_arguments_free);
  g_clear_object(&self->game);
}

void
hl_trace_panel_free(HlTracePanel *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  hl_work_cancel(&self->running);
  drop_game(self);
  g_ptr_array_unref(self->sources);
  g_free(self->inputs_of);
  g_free(self);
}

static gboolean
uses_scenario(const HlTracePanel *self)
{
  return (guint)hl_field_grid_get_int(self->fields, "source") >= self->n_rulesets;
}

static void
list_traces(HlTracePanel *self)
{
  const GPtrArray *traces = hl_game_get_ruleset(self->game)->traces;
  g_autofree const char **names = g_new0(const char *, traces->len + 1);
  guint selected = 0;
  for (guint i = 0; i < traces->len; i++) {
    const HlLabel *label = traces->pdata[i];

    names[i] = label->name;
    if (g_strcmp0(label->id, self->inputs_of) == 0)
      selected = i;
  }
  hl_field_grid_set_choices(self->fields, "trace", names, selected);
}

static void schedule(HlMapEditor *editor);

/* Such an input names where the route leads, so the clicked goal can stand in for it. */
static gboolean
takes_goal(const HlInput *input)
{
  return input->required && hl_type_get_element(input->type)->kind == HL_TYPE_HEX;
}

static void
add_input(HlFieldGrid *fields, const HlInput *input)
{
  g_auto(GStrv) labels =
      hl_type_get_element(input->type) == input->type ? hl_type_list_labels(input->type) : NULL;

  if (labels == NULL) {
    hl_field_grid_add_text(fields, input->label.id, input->label.name, NULL,
                           takes_goal(input) ? _("The goal") : input->fallback_text);
    return;
  }

  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (!input->required)
    g_strv_builder_add(builder, _("Default"));
  g_strv_builder_addv(builder, (const char **)labels);

  g_auto(GStrv) choices = g_strv_builder_end(builder);
  hl_field_grid_add_choice(fields, input->label.id, input->label.name, (const char *const *)choices,
                           0);
}

static gboolean
read_input(HlMapEditor *editor, const HlInput *input, HlArguments *arguments, GError **error)
{
  HlTracePanel *self = editor->trace;
  const char *id = input->label.id;
  gpointer control = hl_field_grid_get_control(self->inputs, id);
  const char *text = control != NULL ? hl_field_grid_get_text(self->inputs, id) : NULL;
  char goal[HL_LABEL_SIZE];

  if (GTK_IS_DROP_DOWN(control) && !input->required && hl_field_grid_get_int(self->inputs, id) == 0)
    return TRUE;
  if (text == NULL && takes_goal(input) && self->goal != HL_NO_NODE)
    text = hl_map_format_reference(hl_map_editor_get_map(editor), self->goal, goal);
  if (text != NULL)
    return hl_arguments_parse(arguments, hl_game_get_context(self->game), id, text, error);
  if (!input->required)
    return TRUE;
  return hl_fail(error, HL_ERROR_NEEDS_ANSWER,
                 takes_goal(input) ? _("Click a hex for “%s”.") : _("Fill in “%s”."),
                 input->label.name);
}

static void
build_inputs(HlMapEditor *editor, const HlProcedure *trace)
{
  HlTracePanel *self = editor->trace;

  self->inputs = hl_field_grid_new();
  for (guint i = 0; i < trace->inputs->len; i++)
    add_input(self->inputs, trace->inputs->pdata[i]);
  g_signal_connect_swapped(self->inputs, "changed", G_CALLBACK(schedule), editor);
  adw_bin_set_child(self->input_holder, GTK_WIDGET(self->inputs));
  g_free(self->inputs_of);
  self->inputs_of = g_strdup(trace->label.id);
}

static gboolean
read_arguments(HlMapEditor *editor, GError **error)
{
  HlTracePanel *self = editor->trace;
  const GPtrArray *traces = hl_game_get_ruleset(self->game)->traces;

  if (traces->len == 0)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("These rules have no traces."));

  const HlProcedure *trace = traces->pdata[hl_field_grid_get_int(self->fields, "trace")];
  g_autoptr(HlArguments) arguments = hl_arguments_new(trace);
  if (g_strcmp0(trace->label.id, self->inputs_of) != 0)
    build_inputs(editor, trace);
  for (guint i = 0; i < trace->inputs->len; i++)
    if (!read_input(editor, trace->inputs->pdata[i], arguments, error))
      return FALSE;
  self->arguments = g_steal_pointer(&arguments);
  return TRUE;
}

/* Draws the route, and lists its legs in `text`. */
static void
add_route(HlOverlay *overlay, const HlTraced *traced, GString *text)
{
  g_autoptr(GPtrArray) legs = g_ptr_array_new();

  for (guint i = 1; i < traced->steps->len; i++) {
    const HlTraceStep *step = &g_array_index(traced->steps, HlTraceStep, i);
    guint leg = legs->len;

    if (!g_ptr_array_find(legs, step->leg, &leg))
      g_ptr_array_add(legs, (gpointer)step->leg);
    if (i == 1 || step->leg != step[-1].leg)
      g_string_append_printf(text, "%s%s", i == 1 ? "\n" : " → ", step->leg->name);
    hl_overlay_add_move(overlay, step[-1].node, step->node, leg);
  }
}

static void
show_route(HlMapEditor *editor)
{
  HlTracePanel *self = editor->trace;
  g_autoptr(GError) error = NULL;
  g_autoptr(HlTraced) traced = self->arguments != NULL && self->start != HL_NO_NODE
                                   ? hl_game_trace(self->game, self->arguments, self->start, &error)
                                   : NULL;
  HlOverlay *overlay = hl_overlay_new();
  g_autoptr(GString) text = g_string_new(error != NULL ? error->message : "");

  if (traced != NULL) {
    g_autofree char *from = hl_map_describe(hl_map_editor_get_map(editor), self->start);
    g_autofree char *cost =
        traced->reached ? hl_value_format(traced->cost, hl_game_get_naming(self->game)) : NULL;

    g_string_printf(
        text, traced->reached ? _("From %s it costs %s.") : _("From %s there is no route: %s"),
        from, traced->reached ? cost : traced->blocked_by);
    if (traced->reached)
      add_route(overlay, traced, text);
    hl_overlay_add_blocker(overlay, HL_NO_NODE, traced->blocked);
    hl_overlay_add_note(overlay, self->start, traced->reached ? cost : _("No route"));
  }
  hl_label_show(self->verdict, text->str);
  hl_map_canvas_set_overlay(editor->canvas, HL_SLOT_ROUTE, overlay);
}

static void
show_failure(HlMapEditor *editor, const GError *error)
{
  HlTracePanel *self = editor->trace;

  g_clear_pointer(&self->arguments, hl_arguments_free);
  hl_map_canvas_set_overlay(editor->canvas, HL_SLOT_REACH, NULL);
  hl_field_grid_remark(self->fields, error->message, error->code != HL_ERROR_NEEDS_ANSWER);
  show_route(editor);
}

static void
on_searched(gpointer owner, gpointer job, const GError *error)
{
  HlMapEditor *editor = owner;
  HlTracePanel *self = editor->trace;
  HlTraceSearch *search = job;

  g_clear_object(&self->running);
  self->game = g_steal_pointer(&search->game);
  self->arguments = g_steal_pointer(&search->arguments);
  if (error != NULL) {
    show_failure(editor, error);
    return;
  }

  g_autofree char *text =
      g_strdup_printf(ngettext("%u hex is in reach, at a cost of up to %g.",
                               "%u hexes are in reach, at a cost of up to %g.", search->n_reached),
                      search->n_reached, search->dearest);
  hl_field_grid_remark(self->fields, text, FALSE);
  hl_map_canvas_set_overlay(editor->canvas, HL_SLOT_REACH, g_steal_pointer(&search->reach));
  show_route(editor);
}

static gboolean
require_goal(const HlTracePanel *self, GError **error)
{
  return self->goal != HL_NO_NODE || uses_scenario(self) ||
         hl_fail(error, HL_ERROR_NEEDS_ANSWER, _("Click the hex that routes should lead to."));
}

/* The thread has the game to itself. If the search is superseded, another game is started. */
static void
search(HlMapEditor *editor)
{
  static const HlWork work = {hl_trace_search_run, on_searched, hl_trace_search_clear};
  HlTracePanel *self = editor->trace;
  g_autoptr(GError) error = NULL;

  if (!read_arguments(editor, &error) || !require_goal(self, &error)) {
    show_failure(editor, error);
    return;
  }

  HlTraceSearch *job = g_new(HlTraceSearch, 1);
  *job =
      (HlTraceSearch){g_steal_pointer(&self->game), g_steal_pointer(&self->arguments), self->goal};
  hl_work_start(&work, job, editor, &self->running);
}

static void
on_started(gpointer owner, gpointer job, const GError *error)
{
  HlMapEditor *editor = owner;
  HlTracePanel *self = editor->trace;

  g_clear_object(&self->running);
  if (error != NULL) {
    show_failure(editor, error);
    return;
  }
  self->game = g_steal_pointer(&((HlTraceStart *)job)->game);
  list_traces(self);
  search(editor);
}

static void
on_due(gpointer data)
{
  static const HlWork work = {hl_trace_start_run, on_started, hl_trace_start_clear};
  HlMapEditor *editor = data;
  HlTracePanel *self = editor->trace;
  guint chosen = hl_field_grid_get_int(self->fields, "source");

  self->timer = 0;
  if (self->game != NULL) {
    search(editor);
  } else if (chosen >= self->sources->len) {
    hl_field_grid_remark(self->fields, _("Open a ruleset to try its traces on this map."), TRUE);
  } else {
    HlTraceStart *job = g_new(HlTraceStart, 1);

    *job = (HlTraceStart){g_strdup(self->sources->pdata[chosen]), uses_scenario(self),
                          hl_map_copy(hl_map_editor_get_map(editor))};
    hl_work_start(&work, job, editor, &self->running);
  }
}

/* Once there is a goal, the preview stays on under every tool and follows each edit. */
static void
update_after(HlMapEditor *editor, guint delay_ms)
{
  HlTracePanel *self = editor->trace;

  hl_work_cancel(&self->running);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->arguments, hl_arguments_free);
  gtk_widget_set_sensitive(self->goal_button, self->goal != HL_NO_NODE);
  if (hl_map_editor_is_using(editor, "trace") || self->goal != HL_NO_NODE) {
    self->timer = g_timeout_add_once(delay_ms, on_due, editor);
    hl_field_grid_remark(self->fields, _("Tracing…"), FALSE);
  } else {
    hl_map_canvas_set_overlay(editor->canvas, HL_SLOT_REACH, NULL);
    hl_map_canvas_set_overlay(editor->canvas, HL_SLOT_ROUTE, NULL);
  }
}

/* For typing and painting, of which more is likely to follow. */
static void
schedule(HlMapEditor *editor)
{
  if (editor->trace != NULL)
    update_after(editor, DELAY_MS);
}

void
hl_map_editor_refresh_trace(HlMapEditor *self)
{
  HlTracePanel *panel = self->trace;
  int count = hl_map_count_nodes(hl_map_editor_get_map(self));

  drop_game(panel);
  if (panel->goal >= count)
    panel->goal = HL_NO_NODE;
  if (panel->start >= count)
    panel->start = HL_NO_NODE;
  schedule(self);
}

void
hl_map_editor_trace_to(HlMapEditor *self, HlNode goal)
{
  self->trace->goal = goal;
  update_after(self, 0);
}

void
hl_map_editor_trace_from(HlMapEditor *self, HlNode start)
{
  const HlMap *map = hl_map_editor_get_map(self);

  if (!hl_map_is_hex(map, start) && hl_map_box_of(map, start) == NULL)
    return;
  self->trace->start = start;
  if (self->trace->timer == 0 && self->trace->running == NULL)
    show_route(self);
}

static void
on_source_chosen(HlMapEditor *editor)
{
  if (editor->trace == NULL)
    return;
  g_clear_pointer(&editor->trace->inputs_of, g_free);
  adw_bin_set_child(editor->trace->input_holder, NULL);
  hl_field_grid_set_choices(editor->trace->fields, "trace", (const char *[]){NULL}, 0);
  drop_game(editor->trace);
  schedule(editor);
}

/* Every ruleset's file has the same name, so its folder tells it apart. */
static char *
name_source(const char *id_or_path)
{
  g_autofree char *folder = g_path_get_dirname(id_or_path);

  return g_path_is_absolute(id_or_path) ? g_filename_display_basename(folder)
                                        : g_strdup(id_or_path);
}

static void
list_sources(HlTracePanel *self, guint chosen)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  for (guint i = 0; i < self->sources->len; i++)
    g_ptr_array_add(names, name_source(self->sources->pdata[i]));
  hl_field_grid_set_choices(self->fields, "source", (const char *const *)names->pdata, chosen);
}

static void
on_ruleset_opened(const char *path, gpointer data)
{
  HlMapEditor *editor = data;

  g_ptr_array_insert(editor->trace->sources, 0, g_strdup(path));
  editor->trace->n_rulesets++;
  list_sources(editor->trace, 0);
  on_source_chosen(editor);
}

static void
on_open_ruleset(GtkWidget *editor)
{
  hl_choose_file(
      editor,
      &(HlFileRequest){_("Open Ruleset"), .filter_name = _("Rulesets"), .patterns = "*.xml"},
      on_ruleset_opened, editor);
}

static void
on_clear_goal(HlMapEditor *editor)
{
  hl_map_editor_trace_to(editor, HL_NO_NODE);
}

/* A map in a game's folder most likely belongs to that game. */
static guint
guess_source(HlMapEditor *editor)
{
  const char *path = hl_document_get_path(HL_DOCUMENT(editor->document));

  for (guint i = 0; path != NULL && i < editor->trace->n_rulesets; i++) {
    g_autofree char *folder =
        g_strdup_printf("/%s/maps/", (char *)editor->trace->sources->pdata[i]);

    if (strstr(path, folder) != NULL)
      return i;
  }
  return 0;
}

static void
add_sources(HlTracePanel *self, HlDocumentKind kind)
{
  g_auto(GStrv) ids = hl_catalog_list(kind);

  for (char **id = ids; *id != NULL; id++)
    g_ptr_array_add(self->sources, g_strdup(*id));
}

GtkWidget *
hl_map_editor_build_trace_panel(HlMapEditor *self)
{
  HlTracePanel *panel = self->trace = g_new0(HlTracePanel, 1);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  panel->goal = panel->start = HL_NO_NODE;
  panel->sources = g_ptr_array_new_with_free_func(g_free);
  add_sources(panel, HL_DOCUMENT_RULESET);
  panel->n_rulesets = panel->sources->len;
  add_sources(panel, HL_DOCUMENT_SCENARIO);

  panel->fields = hl_field_grid_new();
  panel->input_holder = ADW_BIN(adw_bin_new());
  hl_field_grid_add_choice(panel->fields, "source", _("Rules"), (const char *[]){NULL}, 0);
  hl_field_grid_add_choice(panel->fields, "trace", _("Trace"), (const char *[]){NULL}, 0);
  hl_set_accessible_label(hl_field_grid_get_control(panel->fields, "trace"), _("Which trace"));
  hl_field_grid_add(panel->fields, NULL, NULL, GTK_WIDGET(panel->input_holder));
  list_sources(panel, guess_source(self));
  g_signal_connect_swapped(hl_field_grid_get_control(panel->fields, "source"), "notify::selected",
                           G_CALLBACK(on_source_chosen), self);
  g_signal_connect_swapped(panel->fields, "changed", G_CALLBACK(schedule), self);

  panel->verdict = hl_label_new("", "heading");
  g_object_set(panel->verdict, "max-width-chars", 20, "visible", FALSE, "wrap-mode",
               PANGO_WRAP_WORD_CHAR, NULL);
  panel->goal_button = hl_button_new(_("Clear Goal"), NULL, G_CALLBACK(on_clear_goal), self);
  gtk_box_append(GTK_BOX(buttons),
                 hl_button_new(_("Open Rules…"), NULL, G_CALLBACK(on_open_ruleset), self));
  gtk_box_append(GTK_BOX(buttons), panel->goal_button);
  gtk_box_append(GTK_BOX(box), buttons);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(panel->fields));
  gtk_box_append(GTK_BOX(box), panel->verdict);
  return box;
}
