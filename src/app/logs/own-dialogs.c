/* A player's own columns and logs. */
#include <glib/gi18n.h>

#include "app/common/window.h"
#include "app/logs/log-dialogs.h"
#include "app/play/dialogs.h"
#include "app/ruling/field-list.h"
#include "game/settings.h"

#define FIRST_COLUMNS 4

static const HlChoice plain_kinds[] = {
    {"text", N_("Text")},      {"int", N_("A whole number")}, {"number", N_("Any number")},
    {"bool", N_("Yes or no")}, {"turn", N_("A turn")},        {"hex", N_("A hex")},
};

typedef struct {
  HlGame *game;
  const HlLog *log; /* NULL for a new one */
  HlFieldList *fields;
  GArray *kinds; /* HlChoice: the plain ones, and a row of each log */
  HlType kind_type;
} Design;

static void
free_design(gpointer data)
{
  Design *design = data;

  g_object_unref(design->game);
  g_array_unref(design->kinds);
  g_free(design);
}

static Design *
design_new(HlGame *game, const HlLog *log)
{
  const GPtrArray *logs = hl_game_get_ruleset(game)->logs;
  Design *self = g_new(Design, 1);

  *self = (Design){g_object_ref(game), log, hl_field_list_new(),
                   g_array_new(FALSE, FALSE, sizeof(HlChoice))};
  for (gsize i = 0; i < G_N_ELEMENTS(plain_kinds); i++)
    g_array_append_vals(self->kinds, &(HlChoice){plain_kinds[i].id, _(plain_kinds[i].name)}, 1);
  for (guint i = 0; i < logs->len; i++) {
    const HlLog *other = logs->pdata[i];

    if (!other->internal && !other->single && hl_game_keeps_log(game, other))
      g_array_append_vals(self->kinds, &(HlChoice){other->label.id, other->label.name}, 1);
  }
  self->kind_type = (HlType){HL_TYPE_ENUM, .choices = (const HlChoice *)self->kinds->data,
                             .n_choices = self->kinds->len};
  return self;
}

static void
offer_secrecy(Design *self)
{
  if (hl_type_find_choice(hl_game_get_ruleset(self->game)->sides, hl_game_get_seat(self->game)) >=
      0)
    hl_field_list_add(self->fields, &(HlLabel){"secret", _("Only this side may see it")},
                      hl_type_simple(HL_TYPE_BOOL), "false");
}

static gboolean
is_secret(const Design *self)
{
  g_autofree char *secret = hl_field_list_get(self->fields, "secret");

  return g_strcmp0(secret, "true") == 0;
}

static gboolean
add_column(gpointer data, GError **error)
{
  const Design *self = data;
  g_autofree char *name = hl_field_list_get(self->fields, "name");
  g_autofree char *kind = hl_field_list_get(self->fields, "kind");
  g_autofree char *formula = hl_field_list_get(self->fields, "formula");

  if (name == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("Give it a name"));
  return hl_game_add_column(self->game, self->log,
                            &(HlOwnColumn){name, formula == NULL ? kind : NULL, formula},
                            is_secret(self), error);
}

void
hl_ask_own_column(GtkWidget *parent, HlGame *game, const HlLog *log)
{
  Design *self = design_new(game, log);
  g_autoptr(GString) help = g_string_new(_("As in a spreadsheet, over this row’s columns:"));

  for (guint i = 0; i < log->columns->len; i++)
    g_string_append_printf(help, "%s %s", i > 0 ? "," : "",
                           ((const HlColumn *)log->columns->pdata[i])->label.id);
  hl_field_list_add(self->fields, &(HlLabel){"name", _("Name")}, NULL, NULL);
  hl_field_list_add(self->fields, &(HlLabel){"kind", _("It holds")}, &self->kind_type, "text");
  hl_field_list_add(self->fields,
                    &(HlLabel){"formula", _("Or it is worked out by"), .help = help->str}, NULL,
                    NULL);
  offer_secrecy(self);
  hl_ask_question(parent, GTK_WIDGET(self->fields),
                  &(HlQuestion){_("Add a Column"), _("_Add"), add_column, self, free_design});
}

static char *
get_numbered(const Design *self, const char *stem, guint number)
{
  g_autofree char *id = g_strdup_printf("%s-%u", stem, number);

  return hl_field_list_get(self->fields, id);
}

static gboolean
add_log(gpointer data, GError **error)
{
  const Design *self = data;
  g_autofree char *name = hl_field_list_get(self->fields, "name");
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  HlOwnColumn columns[FIRST_COLUMNS];
  guint count = 0;

  for (guint i = 0; i < FIRST_COLUMNS; i++) {
    char *heading = get_numbered(self, "column", i);
    char *kind = get_numbered(self, "kind", i);

    g_ptr_array_add(texts, heading);
    g_ptr_array_add(texts, kind);
    if (heading != NULL)
      columns[count++] = (HlOwnColumn){heading, kind};
  }
  if (name == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("Give it a name"));
  if (!hl_game_add_log(self->game, name, columns, count, is_secret(self), error))
    return FALSE;

  const HlLog *added =
      hl_declaration_require(hl_game_get_ruleset(self->game)->logs, name, _("log"), NULL);
  if (added != NULL)
    gtk_widget_activate_action(GTK_WIDGET(hl_window_of(GTK_WIDGET(self->fields))), "win.show-log",
                               "s", added->label.id);
  return TRUE;
}

void
hl_ask_own_log(GtkWidget *parent, HlGame *game)
{
  Design *self = design_new(game, NULL);

  hl_field_list_add(
      self->fields,
      &(HlLabel){
          "name", _("Name"),
          .help = _("Each row will have a name, and the columns below. You can add more later.")},
      NULL, NULL);
  for (guint i = 0; i < FIRST_COLUMNS; i++) {
    g_autofree char *column = g_strdup_printf("column-%u", i);
    g_autofree char *kind = g_strdup_printf("kind-%u", i);
    g_autofree char *column_label = g_strdup_printf(_("Column %u"), i + 1);
    g_autofree char *kind_label = g_strdup_printf(_("Column %u holds"), i + 1);

    hl_field_list_add(self->fields, &(HlLabel){column, column_label}, NULL, NULL);
    hl_field_list_add(self->fields, &(HlLabel){kind, kind_label}, &self->kind_type, "text");
  }
  offer_secrecy(self);
  hl_ask_question(parent, GTK_WIDGET(self->fields),
                  &(HlQuestion){_("New Log"), _("_Add"), add_log, self, free_design});
}
