/* Logs with their columns, notices, views and opening rows; unit types and worksheets. */
#include <glib/gi18n.h>

#include "rules/load/loader.h"

/* What each kind of view shows. HL_TYPE_NOTHING admits any type. */
static const struct {
  HlViewKind view;
  const char *role;
  gboolean required;
  HlTypeKind kind;
  gboolean is_list;
} roles[] = {
    {HL_VIEW_MAP, "hex", TRUE, HL_TYPE_HEX},
    {HL_VIEW_MAP, "label"},
    {HL_VIEW_MAP, "shade", FALSE, HL_TYPE_TEXT},
    {HL_VIEW_MAP, "side", FALSE, HL_TYPE_TEXT},
    {HL_VIEW_MAP, "route", FALSE, HL_TYPE_HEX, TRUE},
    {HL_VIEW_CONTROL, "hex", TRUE, HL_TYPE_HEX},
    {HL_VIEW_CONTROL, "side", TRUE, HL_TYPE_TEXT},
    {HL_VIEW_TIMELINE, "from", TRUE, HL_TYPE_TURN},
    {HL_VIEW_TIMELINE, "to", TRUE, HL_TYPE_TURN},
    {HL_VIEW_TIMELINE, "label"},
    {HL_VIEW_TIMELINE, "marks", FALSE, HL_TYPE_TURN, TRUE},
    {HL_VIEW_GRID, "columns", TRUE, HL_TYPE_NOTHING, TRUE},
    {HL_VIEW_GRID, "ticked", TRUE, HL_TYPE_NOTHING, TRUE},
    {HL_VIEW_GRID, "missed", FALSE, HL_TYPE_NOTHING, TRUE},
    {HL_VIEW_GRID, "current", TRUE},
    {HL_VIEW_PLOT, "value", TRUE, HL_TYPE_NUMBER},
};

void
hl_loader_declare_log(HlLoader *self, xmlNode *node, const char *topic)
{
  HlLog *log = hl_loader_add(self, self->ruleset.logs, sizeof *log, node);
  const char *group = hl_loader_words(self, hl_xml_attr(node, "group"));
  HlType row_type = {HL_TYPE_ROW, .id = log->label.id, .log = log};

  log->index = self->ruleset.logs->len - 1;
  log->group = group != NULL ? group : topic;
  log->core = hl_xml_attr_bool(node, "core", FALSE);
  log->single = hl_xml_attr_bool(node, "single", FALSE);
  log->internal = hl_xml_attr_bool(node, "internal", FALSE);
  log->row_type = hl_arena_memdup(self->arena, &row_type, sizeof row_type);
  log->columns = hl_arena_array(self->arena);
  log->warnings = hl_arena_array(self->arena);
  log->dues = hl_arena_array(self->arena);
  log->views = hl_arena_array(self->arena);
  log->opening_rows = hl_arena_array(self->arena);
  hl_loader_name_type(self, node, log->row_type);
  hl_loader_declare(self, self->values, HL_SYMBOL_LOG, log, node);
}

static HlLog *
find_log(HlLoader *self, const xmlNode *node)
{
  return hl_loader_refer(self, node, hl_xml_attr(node, hl_xml_is(node, "log") ? "id" : "log"),
                         self->ruleset.logs, _("log"));
}

static void
declare_column(HlLoader *self, HlLog *log, xmlNode *node)
{
  HlColumn *column = hl_loader_add(self, log->columns, sizeof *column, node);
  const HlType *type = hl_loader_type(self, node);
  gboolean has_default = hl_xml_attr(node, "default") != NULL;

  column->log = log;
  column->index = log->columns->len - 1;
  column->serial = self->ruleset.n_columns++;
  column->type = type;
  column->range = hl_loader_range(self, node, type);
  column->refresh =
      hl_loader_refer(self, node, hl_xml_attr(node, "refresh"), self->ruleset.phases, _("phase"));
  column->kind = !hl_has_body(node)        ? HL_COLUMN_STORED
                 : column->refresh != NULL ? HL_COLUMN_HELD
                                           : HL_COLUMN_COMPUTED;
  column->hidden = hl_xml_attr_bool(node, "hidden", FALSE);
  column->watch = hl_xml_attr_bool(node, "watch", FALSE);
  g_ptr_array_add(self->columns, hl_loader_declare(self, NULL, HL_SYMBOL_COLUMN, column, node));

  if (column->kind != HL_COLUMN_STORED) {
    if (has_default)
      hl_loader_fail(self, node, _("a column with a formula takes no default"));
  } else if (type == NULL || column->refresh != NULL) {
    hl_loader_fail(self, node, _("a column without a formula needs a type, and no “refresh”"));
  } else {
    column->required =
        !has_default && !type->optional && type->kind != HL_TYPE_BOOL && type->kind != HL_TYPE_LIST;
  }
}

void
hl_loader_declare_columns(HlLoader *self, xmlNode *node)
{
  HlLog *log = find_log(self, node);

  HL_XML_FOR_EACH (child, node)
    if (self->error == NULL && hl_xml_is(child, "column"))
      declare_column(self, log, child);
  if (self->error != NULL || hl_xml_attr(node, "key") == NULL)
    return;
  log->key = hl_loader_refer(self, node, hl_xml_attr(node, "key"), log->columns, _("column"));
  if (log->key != NULL && (log->key->kind != HL_COLUMN_STORED || log->key->type->item != NULL))
    hl_loader_fail(self, node, _("the key must be a stored column that is not a list"));
}

static gboolean
can_be_shown(const HlType *type)
{
  return type->kind == HL_TYPE_LIST ? can_be_shown(type->item) : type->kind != HL_TYPE_RECORD;
}

void
hl_loader_check_column(HlLoader *self, HlColumn *column, xmlNode *node)
{
  if (column->kind == HL_COLUMN_STORED)
    return;

  g_auto(HlScope) scope = hl_scope_open_for_row(self, column->log);
  const HlExpr *expr = hl_scope_body(&scope, node, column->type, column->label.id);
  column->formula = hl_scope_seal(&scope, expr);
  if (column->type == NULL)
    column->type = expr->type;
  if (column->kind == HL_COLUMN_HELD && !can_be_shown(column->type))
    hl_loader_fail(self, node, _("a held column keeps one output of a call, not all of them"));
}

static const HlFormula *
read_secret(HlScope *scope, const xmlNode *node)
{
  return hl_scope_seal(scope,
                       hl_scope_attribute(scope, node, "secret-to", scope->loader->ruleset.sides));
}

static void
finish_column(HlScope *scope, const xmlNode *node)
{
  HlColumn *column = (HlColumn *)hl_declaration_find(scope->log->columns, hl_xml_attr(node, "id"));

  if (column->kind == HL_COLUMN_STORED)
    column->formula =
        hl_scope_seal(scope, hl_scope_attribute(scope, node, "default", column->type));
  column->secret_to = read_secret(scope, node);
}

static void
read_show(HlScope *scope, HlView *view, xmlNode *node)
{
  HlShow *show = hl_arena_new0(scope->checker.arena, HlShow, 1);

  show->label = hl_loader_label(scope->loader, node);
  for (gsize i = 0; i < G_N_ELEMENTS(roles); i++) {
    if (roles[i].view != view->kind || !g_str_equal(roles[i].role, show->label.id))
      continue;

    const HlType *item = hl_type_simple(roles[i].kind);
    HlType list = {HL_TYPE_LIST, .item = item};
    const HlType *wanted = roles[i].kind == HL_TYPE_NOTHING ? NULL
                           : roles[i].is_list               ? &list
                                                            : item;
    const HlExpr *expr = hl_scope_body(scope, node, wanted, show->label.id);
    if (roles[i].is_list && expr->type->kind != HL_TYPE_LIST)
      hl_loader_fail(scope->loader, node, _("“%s” needs a list"), show->label.id);
    show->formula = hl_scope_seal(scope, expr);
    g_ptr_array_add(view->shows, show);
    return;
  }
  hl_loader_fail(scope->loader, node, _("this kind of view shows no “%s”"), show->label.id);
}

static const HlProcedure *
refer_to_row_action(HlScope *scope, const xmlNode *node, const char *attribute)
{
  HlLoader *loader = scope->loader;
  const HlProcedure *action = hl_loader_refer(loader, node, hl_xml_attr(node, attribute),
                                              loader->ruleset.actions, _("action"));

  if (action != NULL && (action->inputs->len == 0 ||
                         ((const HlInput *)action->inputs->pdata[0])->type->log != scope->log))
    hl_loader_fail(loader, node, _("the first input of “%s” must be a row of this log"),
                   action->label.id);
  return action;
}

static HlView *
read_view(HlScope *scope, xmlNode *node)
{
  static const char *const kinds[] = {"map", "control", "timeline", "grid", "plot", NULL};
  HlLoader *loader = scope->loader;
  HlView *view = hl_arena_new0(loader->arena, HlView, 1);

  view->label = hl_loader_label(loader, node);
  view->kind = hl_loader_keyword(node, "kind", kinds);
  view->label.id = kinds[view->kind];
  if (*view->label.name == '\0')
    view->label.name = scope->log->label.name;
  view->shows = hl_arena_array(loader->arena);
  view->action = refer_to_row_action(scope, node, "action");
  view->undo_action = refer_to_row_action(scope, node, "undo-action");
  HL_XML_FOR_EACH (show, node)
    read_show(scope, view, show);
  for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
    if (roles[i].view == view->kind && roles[i].required && !hl_view_find(view, roles[i].role))
      hl_loader_fail(loader, node, _("this kind of view must show “%s”"), roles[i].role);
  return view;
}

static void
check_opening_value(HlLoader *self, const xmlNode *node, const HlColumn *column, const char *text)
{
  const HlType *item = column->type;
  g_auto(HlValue) value = HL_BLANK;
  g_autoptr(GError) cause = NULL;

  while (item->kind == HL_TYPE_LIST)
    item = item->item;
  if (item->kind != HL_TYPE_ROW && item->kind != HL_TYPE_HEX &&
      !hl_value_parse(text, column->type, (HlNaming){self->ruleset.calendar}, &value, &cause))
    hl_loader_fail(self, node, "%s: %s", column->label.id, cause->message);
}

static HlOpeningRow *
read_opening_row(HlLoader *self, const HlLog *log, const xmlNode *node)
{
  HlOpeningRow *row = hl_arena_new0(self->arena, HlOpeningRow, 1);

  *row = (HlOpeningRow){hl_xml_source(node), hl_arena_array(self->arena)};
  for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
    const char *id = (const char *)attribute->name;
    const HlColumn *column = hl_loader_refer(self, node, id, log->columns, _("column"));

    if (column == NULL)
      break;
    check_opening_value(self, node, column, hl_xml_attr(node, id));
    g_ptr_array_set_size(row->texts, (int)MAX(row->texts->len, column->index + 1));
    row->texts->pdata[column->index] = (char *)hl_arena_strdup(self->arena, hl_xml_attr(node, id));
  }
  return row;
}

void
hl_loader_finish_log(HlLoader *self, xmlNode *node)
{
  HlLog *log = find_log(self, node);
  g_auto(HlScope) scope = hl_scope_open_for_row(self, log);

  if (hl_xml_is(node, "log")) {
    log->title = hl_scope_seal(&scope, hl_scope_template_attribute(&scope, node, "title"));
    log->secret_to = read_secret(&scope, node);
  }
  HL_XML_FOR_EACH (child, node) {
    /* Each formula runs alone, so all may use the same few slots. */
    scope.checker.n_slots = 1;
    if (hl_xml_is(child, "column"))
      finish_column(&scope, child);
    else if (hl_xml_is(child, "view"))
      g_ptr_array_add(log->views, read_view(&scope, child));
    else if (hl_xml_is(child, "row"))
      g_ptr_array_add(log->opening_rows, read_opening_row(self, log, child));
    else
      g_ptr_array_add(hl_xml_is(child, "due") ? log->dues : log->warnings,
                      hl_scope_notice(&scope, child));
  }
}

void
hl_loader_read_unit_type(HlLoader *self, xmlNode *node)
{
  static const char *const domains[] = {"land", "sea", "air", NULL};
  HlUnitType *type = hl_loader_add(self, self->ruleset.unit_types, sizeof *type, node);

  type->log = find_log(self, node);
  type->domain = hl_loader_keyword(node, "domain", domains);
  type->stacking = (guint)MIN(hl_xml_attr_int(node, "stacking", 0), G_MAXINT32);
  type->symbol = hl_arena_strdup(self->arena, hl_xml_attr(node, "symbol"));
  type->front = hl_arena_strdup(self->arena, hl_xml_attr(node, "front"));
  type->back = hl_arena_strdup(self->arena, hl_xml_attr(node, "back"));
  if (type->log == NULL)
    return;
  type->flipped =
      hl_loader_refer(self, node, hl_xml_attr(node, "flipped"), type->log->columns, _("column"));
  if (type->flipped != NULL && type->flipped->type->kind != HL_TYPE_BOOL)
    hl_loader_fail(self, node, _("“flipped” must name a column of type bool"));
}

void
hl_loader_read_worksheet(HlLoader *self, xmlNode *node)
{
  const GPtrArray *actions = self->ruleset.actions;
  HlWorksheet *sheet = hl_loader_add(self, self->ruleset.worksheets, sizeof *sheet, node);
  g_auto(GStrv) others = hl_loader_split(hl_xml_attr(node, "actions"));

  sheet->log = find_log(self, node);
  sheet->action = hl_loader_refer(self, node, hl_xml_attr(node, "action"), actions, _("action"));
  sheet->other_actions = hl_arena_array(self->arena);
  for (char **id = others; *id != NULL; id++)
    g_ptr_array_add(sheet->other_actions, hl_loader_refer(self, node, *id, actions, _("action")));
}
