/* Whatever is typed for a hex: a node that is found must lead back to itself. */
#include "fuzz.h"
#include "map/infer.h"

static HlMap *
make_map(void)
{
  HlMap *map = hl_map_new(&(HlGrid){60, 30, HL_POINTY_TOP, HL_STAGGER_EVEN}, NULL);
  const HlCount digits = {HL_COUNT_DIGITS, 5, 2, TRUE};

  hl_map_set_sheet(map, 0, &(HlSheet){"A", NULL, {0, 0, 20, 30}, HL_NUMBERING_DEFAULT});
  hl_map_set_sheet(
      map, 1,
      &(HlSheet){
          NULL, NULL, {20, 0, 20, 30}, {digits, {HL_COUNT_DOUBLED_LETTERS, 1}, TRUE, NULL, -1}});
  hl_map_set_sheet(
      map, 2,
      &(HlSheet){"E ", NULL, {40, 0, 20, 30}, {{HL_COUNT_SERIAL_LETTERS, 20}, digits, FALSE, "-"}});
  hl_map_set_place(map, 0, &(HlPlace){"São Tomé", 7});
  return map;
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autoptr(HlMap) map = make_map();
  g_autofree char *text = g_utf8_make_valid(size > 0 ? (const char *)data : "", (gssize)size);
  g_autoptr(GError) error = NULL;
  HlNode node = hl_map_find(map, text, NULL, &error);
  char label[HL_LABEL_SIZE];

  if (node != HL_NO_NODE)
    g_assert_cmpint(hl_map_find_label(map, hl_map_format_reference(map, node, label), NULL), ==,
                    node);
  hl_map_infer_numbering(map, 0, (HlNamedCell[]){{{1, 2}, text}, {{4, 7}, "A0508"}}, 2, NULL, NULL);
  return 0;
}
