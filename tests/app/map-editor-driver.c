#include "map-editor-driver.h"

#include "map/edit.h"
#include "map/map-file.h"

HlTestEditor
hl_test_editor_find(void)
{
  hl_app_test_settle();

  GtkWidget *window = hl_app_test_top_window();
  g_assert_true(HL_IS_MAP_EDITOR(window));
  return (HlTestEditor){window, hl_test_find_canvas(window),
                        hl_editor_window_get_document(HL_EDITOR_WINDOW(window))};
}

HlTestEditor
hl_test_editor_open_blank(void)
{
  g_autoptr(HlMap) map = hl_map_new(&(HlGrid){12, 9}, NULL);
  g_autofree char *path = hl_test_write("map.xml", "");

  hl_map_set_about(map, &(HlMapAbout){"Test"});
  hl_map_add_starter_palette(map);
  g_assert_true(hl_map_save(map, path, NULL));
  hl_app_test_open(path);
  return hl_test_editor_find();
}

const HlMap *
hl_test_editor_map(HlTestEditor editor)
{
  return hl_map_editor_get_map(HL_MAP_EDITOR(editor.window));
}

const char *
hl_test_editor_terrain(HlTestEditor editor, const char *label)
{
  int terrain =
      hl_map_get_hex_terrain(hl_test_editor_map(editor), hl_test_node(editor.canvas, label));

  return terrain >= 0 ? hl_map_get_terrain(hl_test_editor_map(editor), terrain)->id : "-";
}

int
hl_test_editor_count(HlTestEditor editor, const char *terrain)
{
  const HlMap *map = hl_test_editor_map(editor);
  int wanted = hl_map_find_terrain(map, terrain);
  int count = 0;

  g_assert_cmpint(wanted, >=, 0);
  for (HlNode hex = 0; hex < hl_map_count_cells(map); hex++)
    count += hl_map_get_hex_terrain(map, hex) == wanted;
  return count;
}

void
hl_test_apply(const char *name, ...)
{
  GtkWidget *dialog = hl_app_test_top_window();
  va_list fields;

  va_start(fields, name);
  for (; name != NULL; name = va_arg(fields, const char *))
    hl_app_test_fill(dialog, name, va_arg(fields, const char *));
  va_end(fields);
  hl_app_test_click(dialog, "Apply");
}
