/* Nothing that a release offered may vanish. released.txt lists it all, as "SUBJECT: NAME NAME…";
 * `./dev release` adds what is new. */
#include "base/catalog.h"
#include "base/text.h"
#include "base/xml.h"
#include "cli/command.h"
#include "formula/builtins.h"
#include "rules/ruleset.h"
#include "support/support.h"

#define LIST "tests/compatibility/released.txt"

/* A set of "SUBJECT: NAME". */
typedef GHashTable Names;

static void
add(Names *names, const char *subject, const char *name)
{
  g_hash_table_add(names, g_strdelimit(g_strdup_printf("%s: %s", subject, name), "\n", ' '));
}

static void
add_commands(Names *names)
{
  for (const HlCommand *const *command = hl_commands(); *command != NULL; command++) {
    g_autofree char *subject = g_strconcat("flags of ", (*command)->name, NULL);

    add(names, "commands", (*command)->name);
    for (const HlFlag *flag = (*command)->flags; flag != NULL && flag->name != NULL; flag++)
      add(names, subject, flag->name);
  }
}

static void
add_ids(Names *names, const char *what, const char *owner, const GPtrArray *declarations)
{
  g_autofree char *subject = g_strdup_printf("%s of %s", what, owner);

  for (guint i = 0; i < declarations->len; i++)
    add(names, subject, ((const HlLabel *)declarations->pdata[i])->id);
}

static void
add_procedures(Names *names, const char *what, const char *game, const GPtrArray *procedures)
{
  g_autofree char *subject = g_strdup_printf("%s of %s", what, game);

  for (guint i = 0; i < procedures->len; i++) {
    const HlProcedure *procedure = procedures->pdata[i];
    g_autofree char *owner = g_strjoin("/", game, procedure->label.id, NULL);

    if (procedure->internal)
      continue;
    add(names, subject, procedure->label.id);
    add_ids(names, "inputs", owner, procedure->inputs);
    if (procedure->kind != HL_PROCEDURE_TRACE)
      add_ids(names, "outputs", owner, procedure->outputs);
  }
}

static void
add_ruleset(Names *names, const char *game)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open(game, NULL);

  add_procedures(names, "procedures", game, ruleset->procedures);
  add_procedures(names, "actions", game, ruleset->actions);
  add_procedures(names, "traces", game, ruleset->traces);
  add_ids(names, "options", game, ruleset->options);
  add_ids(names, "charts", game, ruleset->charts);
  add_ids(names, "logs", game, ruleset->logs);
  for (guint i = 0; i < ruleset->logs->len; i++) {
    const HlLog *log = ruleset->logs->pdata[i];
    g_autofree char *owner = g_strjoin("/", game, log->label.id, NULL);

    if (!log->internal)
      add_ids(names, "columns", owner, log->columns);
  }
}

static void
add_bundled(Names *names)
{
  static const char *const kinds[] = {"rulesets", "maps", "forces", "scenarios"};

  for (HlDocumentKind kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
    g_auto(GStrv) ids = hl_catalog_list(kind);

    for (char **id = ids; *id != NULL; id++) {
      add(names, kinds[kind], *id);
      if (kind == HL_DOCUMENT_RULESET)
        add_ruleset(names, *id);
    }
  }
}

static void
add_schema_names(Names *names, const char *subject, xmlNode *node)
{
  const char *name = hl_xml_attr(node, hl_xml_is(node, "enumeration") ? "value" : "name");
  g_autofree char *attribute = g_strconcat("@", name, NULL);

  if (name != NULL && (hl_xml_is(node, "element") || hl_xml_is(node, "enumeration")))
    add(names, subject, name);
  else if (name != NULL && hl_xml_is(node, "attribute"))
    add(names, subject, attribute);
  HL_XML_FOR_EACH (child, node)
    add_schema_names(names, subject, child);
}

static void
add_language(Names *names)
{
  const HlBuiltin *tables[] = {hl_number_builtins, hl_list_builtins, hl_choice_builtins,
                               hl_game_builtins};
  g_autofree char *folder = hl_test_source_path("schemas");
  g_autoptr(GDir) schemas = g_dir_open(folder, 0, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
    for (const HlBuiltin *builtin = tables[i]; builtin->name != NULL; builtin++)
      if (g_ascii_isalpha(*builtin->name))
        add(names, "functions", builtin->name);
  for (const char *name; (name = g_dir_read_name(schemas)) != NULL;) {
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autoptr(xmlDoc) schema =
        g_str_has_suffix(name, ".xsd") ? hl_xml_parse(bytes, name, NULL) : NULL;

    if (schema != NULL)
      add_schema_names(names, name, xmlDocGetRootElement(schema));
  }
}

static void
add_keys(Names *names, const char *subject, const char *path, JsonNode *node)
{
  /* The members of these are ids, addresses or counts, rather than keys. */
  static const char *const open_objects[] = {"outputs", "inputs", "cells", "terrain",
                                             "options", "totals", "types", NULL};

  if (JSON_NODE_HOLDS_ARRAY(node))
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++)
      add_keys(names, subject, path, json_array_get_element(json_node_get_array(node), i));
  if (!JSON_NODE_HOLDS_OBJECT(node))
    return;

  g_autoptr(GList) members = json_object_get_members(json_node_get_object(node));
  for (const GList *member = members; member != NULL; member = member->next) {
    JsonNode *child = json_object_get_member(json_node_get_object(node), member->data);
    g_autofree char *key = g_strconcat(path, member->data, NULL);
    g_autofree char *inside = g_strconcat(key, ".", NULL);

    add(names, subject, key);
    if (!JSON_NODE_HOLDS_OBJECT(child) || !g_strv_contains(open_objects, member->data))
      add_keys(names, subject, inside, child);
  }
}

static void
add_json(Names *names)
{
  static const char *const commands[] = {
      "list scenarios",
      "procedures primer",
      "procedures primer attack",
      "resolve primer attack attack=4 defence=2 --dice 3",
      "odds witp ground-combat attack=4 defense=2",
      "odds primer attack attack=4 defence=2",
      "chart primer crt",
      "distance witp/pacific Truk Jaluit",
      "check primer",
      "info primer",
      "info primer/coast",
      "info primer/narrow-sea",
      "export primer/narrow-sea -o narrow-sea.hexpack",
      "import forces.csv --kind oob -o forces.xml",
      "info forces.xml",
      "new game.hexledger --scenario witp/december-1941",
      "actions game.hexledger",
      "do game.hexledger begin-repair ship=Saratoga 'port=Pearl Harbor' damage=3 --dice 3,4",
      "set game.hexledger bases Jaluit supply-distance=20",
      "note game.hexledger Hello",
      "amend game.hexledger 2 damage=2",
      "advance game.hexledger",
      "status game.hexledger",
      "show game.hexledger",
      "trace game.hexledger supply-line Jaluit side=japan",
      "undo game.hexledger",
      "redo game.hexledger",
      "journal game.hexledger",
      "dice game.hexledger",
      "score game.hexledger",
      "upgrade game.hexledger --preview",
      "verify game.hexledger",
      "info game.hexledger",
  };

  g_free(hl_test_write("forces.csv", "Name,Type\nAjax,ship\n"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(JsonNode) root = hl_test_cli_json("%s", commands[i]);
    g_autofree char *subject =
        g_strdup_printf("keys of %.*s", (int)strcspn(commands[i], " "), commands[i]);

    add_keys(names, subject, "", root);
  }
}

static Names *
read_released(const char *path)
{
  Names *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_auto(GStrv) halves = g_strsplit(*line, ": ", 2);
    g_auto(GStrv) words = g_strsplit(halves[1], " ", -1);

    for (char **word = words; *word != NULL; word++)
      add(names, halves[0], *word);
  }
  return names;
}

static void
write_released(const char *path, Names *names)
{
  g_autofree char **sorted = (char **)g_hash_table_get_keys_as_array(names, NULL);
  g_autoptr(GString) text = g_string_new(NULL);

  hl_text_sort(sorted);
  for (guint i = 0; sorted[i] != NULL; i++) {
    gsize length = strcspn(sorted[i], ":") + 1;
    gboolean goes_on = i > 0 && strncmp(sorted[i], sorted[i - 1], length) == 0;

    g_string_append(text, i > 0 && !goes_on ? "\n" : "");
    g_string_append(text, sorted[i] + (goes_on ? length : 0));
  }
  g_assert_true(g_file_set_contents(path, g_string_append_c(text, '\n')->str, -1, NULL));
}

static void
test_nothing_has_vanished(void)
{
  g_autofree char *path = hl_test_source_path(LIST);
  g_autoptr(GHashTable) released = read_released(path);
  g_autoptr(GHashTable) present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter promises;
  gpointer promise = NULL;

  add_commands(present);
  add_bundled(present);
  add_language(present);
  add_json(present);
  for (g_hash_table_iter_init(&promises, released);
       g_hash_table_iter_next(&promises, &promise, NULL);)
    if (!g_hash_table_contains(present, promise))
      g_test_fail_printf("gone from the %s", (const char *)promise);
  if (hl_test_is_recording() && !g_test_failed())
    write_released(path, present);
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/promises/nothing-has-vanished", test_nothing_has_vanished);
  return g_test_run();
}
