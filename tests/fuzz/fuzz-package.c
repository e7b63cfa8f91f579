/* A package, or else the documents of one. They are checked, a game is started from them, and the
 * scenario and forces must survive being written. */
#include "exchange/package.h"
#include "exchange/zip.h"
#include "fuzz.h"
#include "game/review.h"
#include "parts.h"

static GBytes *
make_archive(const guint8 *data, size_t size)
{
  static const char *const names[] = {HL_PACKED_SCENARIO, (HL_PACKED_RULESET), HL_PACKED_FORCES,
                                      HL_PACKED_MAP,      "charts.xml",        NULL};
  g_autoptr(HlBundle) members = hl_fuzz_split(data, size, names);

  return size > 0 && data[0] == '<' ? hl_zip_pack(members, NULL, NULL) : g_bytes_new(data, size);
}

static void
check_written(const HlSetup *setup)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) written = hl_scenario_serialize(setup->scenario);
  g_autoptr(HlScenario) scenario = hl_scenario_parse(written, "scenario.xml", &error);

  g_assert_no_error(error);
  if (setup->forces == NULL)
    return;

  g_autoptr(GBytes) units = hl_oob_serialize(setup->forces);
  g_autoptr(HlOob) forces = hl_oob_parse(units, "forces.xml", &error);
  g_assert_no_error(error);
}

int
LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
  g_autoptr(GBytes) archive = make_archive(data, size);
  g_autofree char *path = hl_fuzz_write("input", archive);
  g_autoptr(HlPackage) package = hl_package_open(path, NULL);

  if (package != NULL) {
    g_ptr_array_unref(hl_setup_review(package->setup));
    check_written(package->setup);
  }
  return 0;
}
