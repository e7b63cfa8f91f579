/* The real program, read from another process over AT-SPI as a screen reader reads it. */
#include <gio/gio.h>
#include <sys/prctl.h>

#include "config.h"
#include "support/support.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define MOST_ROWS 3

/* From AT-SPI's enumerations. */
enum {
  STATE_FOCUSABLE = 11,
  STATE_VISIBLE = 30,
  COORDS_OF_WINDOW = 1,
};

static const char *const control_roles[] = {
    [7] = "check box", [27] = "image",         [31] = "list",         [32] = "list item",
    [37] = "page tab", [43] = "push button",   [44] = "radio button", [52] = "spin button",
    [61] = "text",     [62] = "toggle button", [79] = "entry",        [90] = "table row",
    [98] = "list box",
};

static GDBusConnection *session, *accessibility;

typedef struct {
  const char *bus_name;
  const char *path;
} Node;

/* NULL if the widget has gone meanwhile. */
static GVariant *
call(Node node, const char *interface, const char *method, GVariant *parameters)
{
  g_autoptr(GVariant) reply =
      g_dbus_connection_call_sync(accessibility, node.bus_name, node.path, interface, method,
                                  parameters, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value(reply, 0) : NULL;
}

static char *
read_name(Node node)
{
  g_autoptr(GVariant) boxed = call(node, "org.freedesktop.DBus.Properties", "Get",
                                   g_variant_new("(ss)", ACCESSIBLE, "Name"));
  g_autoptr(GVariant) name = boxed != NULL ? g_variant_get_variant(boxed) : NULL;

  return name != NULL ? g_variant_dup_string(name, NULL) : NULL;
}

/* GTK also lists the pages of a stack that have never been shown. */
static gboolean
has_been_laid_out(Node node)
{
  g_autoptr(GVariant) extents =
      call(node, "org.a11y.atspi.Component", "GetExtents", g_variant_new("(u)", COORDS_OF_WINDOW));
  int width = 0;

  if (extents != NULL)
    g_variant_get_child(extents, 2, "i", &width);
  return width > 0;
}

/* Adds a line "ROLE: NAME" for each control that can take the focus. */
static void
read_controls(Node node, GPtrArray *lines)
{
  g_autoptr(GVariant) states = call(node, ACCESSIBLE, "GetState", NULL);
  g_autoptr(GVariant) role = call(node, ACCESSIBLE, "GetRole", NULL);
  g_autoptr(GVariant) children = call(node, ACCESSIBLE, "GetChildren", NULL);
  guint32 state = 0;

  if (states == NULL || role == NULL || children == NULL)
    return;

  guint32 number = g_variant_get_uint32(role);
  const char *role_name = number < G_N_ELEMENTS(control_roles) ? control_roles[number] : NULL;
  gboolean is_list = g_strcmp0(role_name, "list") == 0;
  g_variant_get_child(states, 0, "u", &state);
  if ((state & 1U << STATE_FOCUSABLE) && (state & 1U << STATE_VISIBLE) && role_name != NULL &&
      has_been_laid_out(node)) {
    g_autofree char *name = read_name(node);

    if (name != NULL)
      g_ptr_array_add(lines, g_strdup_printf("%s: %s", role_name, name));
  }
  for (gsize i = 0; i < g_variant_n_children(children) && (!is_list || i < MOST_ROWS); i++) {
    Node child;

    g_variant_get_child(children, i, "(&s&o)", &child.bus_name, &child.path);
    read_controls(child, lines);
  }
}

static char *
read_desktop(void)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  read_controls((Node){"org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"}, lines);
  g_ptr_array_add(lines, g_strdup(""));
  return g_strjoinv("\n", (GStrv)lines->pdata);
}

/* Waits for the control `awaited`. Then no name may be empty, a type's, doubled or underlined. */
static void
assert_well_named(const char *awaited)
{
  g_autoptr(GRegex) fault =
      g_regex_new("^.*: (|(Gtk|Adw|Hl)[A-Z].*|(.+) \\3|.*_.*)$", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *heard = read_desktop();

  for (gint64 began = g_get_monotonic_time(); strstr(heard, awaited) == NULL;) {
    if (g_get_monotonic_time() - began > PATIENCE)
      g_error("Waited in vain for “%s” among:\n%s", awaited, heard);
    g_usleep(100 * G_TIME_SPAN_MILLISECOND);
    g_free(heard);
    heard = read_desktop();
  }
  if (g_regex_match(fault, heard, 0, &match))
    g_error("“%s” is badly named, among:\n%s", g_match_info_fetch(match, 0), heard);
}

static void
activate(const char *object, const char *action, const char *target)
{
  g_autofree char *path = g_strconcat(HL_RESOURCES, object, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
      session, HL_APP_ID, path, "org.gtk.Actions", "Activate",
      target != NULL ? g_variant_new_parsed("(%s, [<%s>], @a{sv} {})", action, target)
                     : g_variant_new_parsed("(%s, @av [], @a{sv} {})", action),
      NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, &error);

  g_assert_no_error(error);
}

/* So that a failed test leaves no window on the display. */
static void
end_with_parent(gpointer unused)
{
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

/* `file` is nullable. */
static GSubprocess *
launch(const char *file)
{
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "..", "..", "hexledger", NULL);
  g_autoptr(GError) error = NULL;

  g_subprocess_launcher_setenv(launcher, "GTK_A11Y", "atspi", TRUE);
  g_subprocess_launcher_setenv(launcher, "GDK_DEBUG", "gl-disable", TRUE);
  g_subprocess_launcher_setenv(launcher, "ADW_DISABLE_PORTAL", "1", TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", g_get_user_config_dir(), TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_STATE_HOME", g_get_user_state_dir(), TRUE);
  g_subprocess_launcher_unsetenv(launcher, "XDG_DATA_DIRS");
  g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);

  GSubprocess *process = g_subprocess_launcher_spawn(launcher, &error, program, file, NULL);
  g_assert_no_error(error);
  return process;
}

static void
quit(GSubprocess *process)
{
  g_autoptr(GError) error = NULL;

  activate("", "quit", NULL);
  g_subprocess_wait_check(process, NULL, &error);
  g_assert_no_error(error);
}

static void
test_welcome_and_desk(void)
{
  g_autoptr(GSubprocess) process = launch(NULL);

  assert_well_named("list item: Take the Tour\n");
  activate("/window/1", "new-game", "primer/narrow-sea");
  assert_well_named("push button: Optional rules and readings\n");
  activate("", "tool", "desk");
  assert_well_named("entry: A name, a word or a rule number\n");
  activate("/window/2", "page", "history");
  assert_well_named("entry: Find a past ruling\n");
  activate("/window/2", "page", "charts");
  assert_well_named("push button: Import…\n");
  activate("", "tool", "maps");
  assert_well_named("list item: VASSAL Module\n");
  quit(process);
}

static void
test_game(void)
{
  static const char *const steps[][3] = {
      {"page", "logs", "push button: Add a Row\n"},
      {"show-log", "ships", "table row: Ship: Albatross\n"},
      {"show-ruling", "attack", "text: Attacking strength\n"},
      {"page", "map", "image: Map\n"},
      {"page", "forces", "list: Forces\n"},
      {"page", "charts", "entry: Find a chart\n"},
      {"page", "journal", "entry: Search the journal\n"},
      {"page", "dice", "list item: Today\n"},
      {"finder", NULL, "list: What was found\n"},
  };
  g_autofree char *path = hl_test_scratch_path("game.hexledger");

  json_node_unref(hl_test_cli_json("new game.hexledger --scenario primer/narrow-sea"));

  g_autoptr(GSubprocess) process = launch(path);
  assert_well_named("push button: Advance the Turn\n");
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    activate("/window/1", steps[i][0], steps[i][1]);
    assert_well_named(steps[i][2]);
  }
  quit(process);
}

static void
test_editors(void)
{
  static const char *const files[][2] = {
      {"maps/coast.xml", "list item: Forest\n"},
      {"forces/narrow-sea.xml", "list item: Blue Army\n"},
      {"scenarios/narrow-sea.xml", "push button: Test Now\n"},
      {"ruleset.xml", "push button: Main Menu\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *name = g_build_filename("data/games/primer", files[i][0], NULL);
    g_autofree char *path = hl_test_source_path(name);
    g_autoptr(GSubprocess) process = launch(path);

    assert_well_named(files[i][1]);
    quit(process);
  }
}

static GDBusConnection *
connect_to_accessibility(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(session, "org.a11y.Bus", "/org/a11y/bus",
                                                          "org.a11y.Bus", "GetAddress", NULL, NULL,
                                                          G_DBUS_CALL_FLAGS_NONE, -1, NULL, &error);
  const char *address = NULL;

  g_assert_no_error(error);
  g_variant_get(reply, "(&s)", &address);

  GDBusConnection *bus =
      g_dbus_connection_new_for_address_sync(address,
                                             G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                 G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                             NULL, NULL, &error);
  g_assert_no_error(error);
  return bus;
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  /* On a real desktop it would read, and close, the user's own windows. */
  if (g_strcmp0(g_getenv("GTK_A11Y"), "test") != 0 ||
      (session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL)) == NULL) {
    g_print("1..0 # SKIP it needs the private display and bus of ./dev test\n");
    return 77;
  }
  accessibility = connect_to_accessibility();
  g_test_add_func("/screen-reader/welcome-and-desk", test_welcome_and_desk);
  g_test_add_func("/screen-reader/game", test_game);
  g_test_add_func("/screen-reader/editors", test_editors);
  return g_test_run();
}
