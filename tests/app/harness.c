#include "harness.h"

#include <gdk/x11/gdkx.h>
#include <stdlib.h>

#include "app/common/cell-label.h"
#include "app/common/gradual.h"
#include "app/common/progress.h"
#include "app/common/table.h"
#include "app/common/widgets.h"
#include "app/play/page.h"

#define SKIPPED_STATUS 77
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

static HlApplication *application;

void
hl_app_test_init(int *argc, char ***argv)
{
  g_setenv("GDK_BACKEND", "x11", TRUE);
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  g_setenv("GTK_A11Y", "test", FALSE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_setenv("ADW_DISABLE_PORTAL", "1", TRUE);
  g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv("MESA_SHADER_CACHE_DISABLE", "true", TRUE);
  g_setenv("GDK_DEBUG", "gl-disable", FALSE);

  /* Isolating the folders hides the system's icons and X authority, so find both first. */
  g_auto(GStrv) system_folders = g_strdupv((GStrv)g_get_system_data_dirs());
  g_autofree char *authority = g_build_filename(g_get_home_dir(), ".Xauthority", NULL);

  g_setenv("XAUTHORITY", authority, FALSE);
  g_free(g_content_type_guess("icon.svg", NULL, 0, NULL));
  g_settings_schema_source_get_default();
  hl_test_init(argc, argv);
  gtk_disable_setlocale();
  if (!gtk_init_check()) {
    g_print("1..0 # SKIP there is no display\n");
    exit(SKIPPED_STATUS);
  }
  for (guint i = 0; system_folders[i] != NULL; i++) {
    g_autofree char *icons = g_build_filename(system_folders[i], "icons", NULL);

    gtk_icon_theme_add_search_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                   icons);
  }
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-font-name",
               "Cantarell 11", "gtk-cursor-blink", FALSE, "gtk-recent-files-enabled", FALSE, NULL);
}

static void
start(void)
{
  g_autoptr(GError) error = NULL;

  g_mkdir_with_parents(g_get_home_dir(), 0700);
  application = hl_application_new(G_APPLICATION_NON_UNIQUE);
  g_application_set_default(G_APPLICATION(application));
  g_application_register(G_APPLICATION(application), NULL, &error);
  g_assert_no_error(error);
}

static void
ignore_activation(GApplication *stopping)
{
  g_signal_stop_emission_by_name(stopping, "activate");
}

static void
stop(void)
{
  GListModel *windows = gtk_window_get_toplevels();

  for (guint n; (n = g_list_model_get_n_items(windows)) > 0;) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, n - 1);

    gtk_window_destroy(window);
  }
  hl_app_test_settle();
  /* Only a run shuts an application down; with nothing to activate, it ends at once. */
  g_signal_connect(application, "activate", G_CALLBACK(ignore_activation), NULL);
  g_application_run(G_APPLICATION(application), 0, NULL);
  g_clear_object(&application);
}

void
hl_app_test_restart(void)
{
  g_action_group_activate_action(G_ACTION_GROUP(application), "quit", NULL);
  hl_app_test_settle();
  g_assert_null(gtk_application_get_windows(GTK_APPLICATION(application)));
  stop();
  start();
}

static void
run_in_application(gconstpointer test)
{
  start();
  ((GTestFunc)test)();
  stop();
}

void
hl_app_test_add(const char *path, GTestFunc test)
{
  g_test_add_data_func(path, (gconstpointer)test, run_in_application);
}

static void
drain(void)
{
  for (guint i = 0; i < 1000 && g_main_context_iteration(NULL, FALSE); i++) {
  }
}

void
hl_app_test_wait_step(gint64 began, const char *what)
{
  if (g_get_monotonic_time() - began > PATIENCE)
    g_error("Waited in vain for %s", what);
  g_usleep(2 * G_TIME_SPAN_MILLISECOND);
  drain();
}

static void
wait_for_frame(GtkWidget *window)
{
  hl_app_test_wait_until(!gtk_widget_get_visible(window) || gtk_widget_get_mapped(window));
  if (!gtk_widget_get_mapped(window))
    return;

  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
  gint64 frame = gdk_frame_clock_get_frame_counter(clock);

  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  hl_app_test_wait_until(!gtk_widget_get_mapped(window) ||
                         gdk_frame_clock_get_frame_counter(clock) > frame);
}

static gboolean
is_filling_in(GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_mapped(child) && is_filling_in(child))
      return TRUE;
  return g_str_equal(gtk_widget_get_name(widget), HL_INQUIRY_BAR_NAME) ||
         hl_has_more_to_show(widget) ||
         (HL_IS_TABLE(widget) && hl_table_is_filling(HL_TABLE(widget)));
}

static gboolean
shows_progress(GListModel *windows)
{
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);

    if (g_str_equal(gtk_widget_get_name(window), HL_PROGRESS_NAME) || is_filling_in(window))
      return TRUE;
  }
  return hl_progress_is_pending();
}

void
hl_app_test_settle(void)
{
  GListModel *windows = gtk_window_get_toplevels();

  gdk_display_sync(gdk_display_get_default());
  drain();
  hl_app_test_wait_until(!shows_progress(windows));
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);

    wait_for_frame(window);
  }
  drain();
}

GtkWidget *
hl_app_test_top_window(void)
{
  GListModel *windows = gtk_window_get_toplevels();

  for (guint n = g_list_model_get_n_items(windows); n > 0; n--) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, n - 1);

    if (gtk_widget_get_visible(window))
      return window;
  }
  g_error("No window is open");
}

GtkWidget *
hl_app_test_welcome(void)
{
  g_application_activate(G_APPLICATION(application));
  hl_app_test_settle();
  return hl_app_test_top_window();
}

GtkWidget *
hl_app_test_open(const char *path)
{
  g_autoptr(GError) error = NULL;
  GtkWindow *window = hl_application_open_path(application, path, &error);

  g_assert_no_error(error);
  hl_app_test_settle();
  return GTK_WIDGET(window);
}

typedef gboolean (*WidgetTest)(GtkWidget *widget, gconstpointer data);

static GtkWidget *
search(GtkWidget *widget, WidgetTest test, gconstpointer data)
{
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if (test(widget, data))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    GtkWidget *found = search(child, test, data);

    if (found != NULL)
      return found;
  }
  return NULL;
}

static const char *
own_text(GtkWidget *widget)
{
  if (GTK_IS_LABEL(widget))
    return gtk_label_get_text(GTK_LABEL(widget));
  if (HL_IS_CELL_LABEL(widget))
    return hl_cell_label_get_text(HL_CELL_LABEL(widget));
  return GTK_IS_TEXT(widget) ? gtk_editable_get_text(GTK_EDITABLE(widget)) : NULL;
}

static gboolean
has_text(GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0(own_text(widget), text) == 0;
}

static gboolean
has_name(GtkWidget *widget, gconstpointer name)
{
  if (GTK_IS_BUTTON(widget) && search(widget, has_text, name) != NULL)
    return TRUE;
  if (ADW_IS_PREFERENCES_ROW(widget) &&
      g_strcmp0(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(widget)), name) == 0)
    return TRUE;
  return g_str_equal(gtk_widget_get_name(widget), name) ||
         g_strcmp0(hl_get_accessible_label(widget), name) == 0 ||
         g_strcmp0(gtk_widget_get_tooltip_text(widget), name) == 0;
}

static gboolean
has_type(GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

GtkWidget *
hl_app_test_lookup(GtkWidget *root, const char *name)
{
  GtkWidget *named = search(root, has_name, name);

  return named != NULL ? named : search(root, has_text, name);
}

GtkWidget *
hl_app_test_find(GtkWidget *root, const char *name)
{
  GtkWidget *found = hl_app_test_lookup(root, name);

  if (found == NULL)
    g_error("Nothing on screen is called “%s”. It shows:\n%s", name, hl_app_test_text(root));
  return found;
}

GtkWidget *
hl_app_test_find_type(GtkWidget *root, GType type)
{
  GtkWidget *found = search(root, has_type, &type);

  if (found == NULL)
    g_error("There is no %s on screen", g_type_name(type));
  return found;
}

static gboolean
collect_text(GtkWidget *widget, gconstpointer text)
{
  const char *pieces[] = {own_text(widget),
                          HL_IS_CELL_LABEL(widget)
                              ? hl_cell_label_get_tooltip(HL_CELL_LABEL(widget))
                              : gtk_widget_get_tooltip_text(widget),
                          hl_get_accessible_label(widget)};

  for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++)
    if (pieces[i] != NULL && *pieces[i] != '\0')
      g_string_append_printf((GString *)text, "%s\n", pieces[i]);
  return FALSE;
}

char *
hl_app_test_text(GtkWidget *root)
{
  GString *text = g_string_new(NULL);

  search(root, collect_text, text);
  return g_string_free(text, FALSE);
}

gboolean
hl_app_test_shows(GtkWidget *root, const char *text)
{
  g_autofree char *shown = hl_app_test_text(root);

  return strstr(shown, text) != NULL;
}

static gboolean
press_widget(GtkWidget *widget)
{
  if (GTK_IS_BUTTON(widget))
    g_signal_emit_by_name(widget, "clicked");
  else if (GTK_IS_MENU_BUTTON(widget))
    gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
  else if (GTK_IS_SWITCH(widget))
    gtk_switch_set_active(GTK_SWITCH(widget), !gtk_switch_get_active(GTK_SWITCH(widget)));
  else if (g_str_equal(gtk_widget_get_css_name(widget), "modelbutton"))
    g_signal_emit_by_name(widget, "clicked");
  else if (GTK_IS_CHECK_BUTTON(widget) || GTK_IS_LIST_BOX_ROW(widget) || GTK_IS_EXPANDER(widget))
    gtk_widget_activate(widget);
  else
    return FALSE;
  return TRUE;
}

void
hl_app_test_click(GtkWidget *root, const char *name)
{
  GtkWidget *widget = hl_app_test_find(root, name);

  if (!gtk_widget_is_sensitive(widget))
    g_error("“%s” is greyed out", name);
  while (!press_widget(widget))
    if ((widget = gtk_widget_get_parent(widget)) == NULL)
      g_error("“%s” cannot be pressed", name);
  hl_app_test_settle();
}

static void
pick_item(GtkDropDown *drop_down, const char *text)
{
  GListModel *items = gtk_drop_down_get_model(drop_down);

  for (guint i = 0; i < g_list_model_get_n_items(items); i++) {
    if (g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(items), i), text)) {
      gtk_drop_down_set_selected(drop_down, i);
      return;
    }
  }
  g_error("The drop-down has no item “%s”", text);
}

static gboolean
takes_text(GtkWidget *widget, gconstpointer unused)
{
  return GTK_IS_EDITABLE(widget) || GTK_IS_DROP_DOWN(widget);
}

void
hl_app_test_fill(GtkWidget *root, const char *name, const char *text)
{
  GtkWidget *field = search(hl_app_test_find(root, name), takes_text, NULL);

  if (field == NULL)
    g_error("“%s” takes no text", name);
  if (GTK_IS_DROP_DOWN(field))
    pick_item(GTK_DROP_DOWN(field), text);
  else
    gtk_editable_set_text(GTK_EDITABLE(field), text);
  if (GTK_IS_SPIN_BUTTON(field))
    gtk_spin_button_update(GTK_SPIN_BUTTON(field));
  if (GTK_IS_SEARCH_ENTRY(field))
    g_signal_emit_by_name(field, "search-changed");
  hl_app_test_settle();
}

void
hl_app_test_activate(GtkWidget *widget, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
  if (!gtk_widget_activate_action_variant(widget, name, target))
    g_error("There is no action %s", name);
  hl_app_test_settle();
}

/* There is no window manager, so the focus is given by hand each time. */
static void
run_xdotool(const char *const *words)
{
  GtkWidget *window = hl_app_test_top_window();
  g_autofree char *id =
      g_strdup_printf("%lu", gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window))));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autoptr(GError) error = NULL;
  int status = 0;

  g_strv_builder_add_many(builder, "xdotool", "windowfocus", "--sync", id, NULL);
  for (guint i = 0; words[i] != NULL; i++)
    g_strv_builder_add(builder, i > 0 && g_str_equal(words[i - 1], "--window") ? id : words[i]);

  g_auto(GStrv) argv = g_strv_builder_end(builder);
  g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, &error);
  g_assert_no_error(error);
  g_assert_cmpint(status, ==, 0);
}

static void
send_input(const char *const *words)
{
  run_xdotool(words);
  hl_app_test_settle();
}

void
hl_app_test_press_ahead(const char *keys)
{
  g_auto(GStrv) names = g_strsplit(keys, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    run_xdotool((const char *const[]){"key", "--", names[i], NULL});
  gdk_display_sync(gdk_display_get_default());
  drain();
}

guint
hl_app_test_point(GtkWidget *widget, const char *held)
{
  GtkNative *window = gtk_widget_get_native(widget);
  graphene_rect_t bounds;
  double left = 0;
  double top = 0;

  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
  gtk_native_get_surface_transform(window, &left, &top);

  g_autofree char *x = g_strdup_printf("%d", (int)(left + bounds.origin.x + bounds.size.width / 2));
  g_autofree char *y = g_strdup_printf("%d", (int)(top + bounds.origin.y + bounds.size.height / 2));
  if (held != NULL)
    send_input((const char *const[]){"keydown", held, NULL});
  send_input(
      (const char *const[]){"mousemove", "--window", "", x, y, "click", "--delay", "0", "1", NULL});
  if (held != NULL)
    send_input((const char *const[]){"keyup", held, NULL});
  return 1;
}

guint
hl_app_test_press(const char *keys)
{
  g_auto(GStrv) names = g_strsplit(keys, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    send_input((const char *const[]){"key", "--", names[i], NULL});
  return g_strv_length(names);
}

guint
hl_app_test_type(const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++) {
    if (i > 0)
      hl_app_test_press("Return");
    if (*lines[i] != '\0')
      send_input((const char *const[]){"type", "--", lines[i], NULL});
  }
  return (guint)g_utf8_strlen(text, -1);
}

void
hl_app_test_set_dark(gboolean dark)
{
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     dark ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_DEFAULT);
  hl_app_test_settle();
}

void
hl_app_test_save_png(GtkWidget *widget, const char *path)
{
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);

  gtk_widget_queue_draw(widget);
  hl_app_test_settle();
  hl_app_test_settle();

  GtkSnapshot *snapshot = gtk_snapshot_new();
  const graphene_rect_t area =
      GRAPHENE_RECT_INIT(0, 0, gdk_paintable_get_intrinsic_width(paintable),
                         gdk_paintable_get_intrinsic_height(paintable));

  gdk_paintable_snapshot(paintable, snapshot, area.size.width, area.size.height);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  g_autoptr(GdkTexture) texture = gsk_renderer_render_texture(
      gtk_native_get_renderer(gtk_widget_get_native(widget)), node, &area);
  g_assert_true(gdk_texture_save_to_png(texture, path));
}

void
hl_app_test_screenshot(GtkWidget *window, const char *name)
{
  const char *folder = g_getenv("HEXLEDGER_SHOTS");

  for (int dark = 1; folder != NULL && dark >= 0; dark--) {
    g_autofree char *path = g_strdup_printf("%s/%s-%s.png", folder, name, dark ? "dark" : "light");

    hl_app_test_set_dark(dark);
    hl_app_test_save_png(window, path);
  }
}
