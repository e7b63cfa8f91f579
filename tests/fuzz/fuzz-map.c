/* A map document, or else the rows of a small one. What loads must survive being written. */
#include "fuzz.h"
#include "map/map-file.h"
#include "map/problems.h"

static GBytes *
wrap_rows(const guint8 *data, size_t size)
{
  GString *text = g_string_new_len((const char *)data, (gssize)size);

  g_string_replace(text, "\n", "</row><row>", 0);
  g_string_prepend(
      text, "<map format='1' name='m'><grid columns='3' rows='2'/><terrain id='clear' symbol='c'/>"
            "<terrain id='sea' symbol='.' surface='water'/><rows><row>");
  return g_string_free_to_bytes(g_string_append(text, "</row></rows></map>"));
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autoptr(GBytes) bytes =
      size > 0 && data[0] == '<' ? g_bytes_new(data, size) : wrap_rows(data, size);
  g_autoptr(HlMap) map = hl_map_load_bytes(bytes, "fuzz.xml", NULL);

  if (map == NULL || hl_map_count_cells(map) > 10000)
    return 0;
  g_ptr_array_unref(hl_map_list_problems(map));
  hl_map_set_about(map, &(HlMapAbout){"changed"});

  g_autoptr(GBytes) written = hl_map_to_bytes(map);
  g_autoptr(GError) error = NULL;
  g_autoptr(HlMap) reread = hl_map_load_bytes(written, "written.xml", &error);
  g_assert_no_error(error);
  g_assert_cmpint(hl_map_count_hexes(reread), ==, hl_map_count_hexes(map));
  return 0;
}
