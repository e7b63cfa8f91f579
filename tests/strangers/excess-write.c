#include <sqlite3.h>
#include <unistd.h>

#include "exchange/zip.h"
#include "game/game.h"
#include "strangers/excess.h"

static const char *const companions[][2] = {
    {"rules.xml", "<ruleset format='1' id='r'><chart id='c' type='int'><key id='a' type='int'/>"
                  "<key id='b' type='int'/></chart><procedure id='p'><output id='x'>1</output>"
                  "</procedure></ruleset>"},
    {"endless.xml",
     "<ruleset format='1' id='r'><log id='l' key='k' core='true'><column id='k' type='int'/>"
     "<column id='c'>count([range(k, 200000) for a in range(1, 200000)])</column>"
     "<warn when='c > 0'>x</warn></log></ruleset>"},
    {"recipe.xml", "<recipe format='1'><projection kind='mercator' west='0' east='9' south='0' "
                   "north='9'/><map format='1' name='m'><grid columns='9' rows='9'/>"
                   "<terrain id='t' symbol='t'/></map><land terrain='t' water='t'>"
                   "<outline file='input'/></land></recipe>"},
    {"wide.xml", "<map format='1' name='m'><grid columns='60' rows='60'/></map>"},
    {"scanned.xml", "<map format='1' name='m'><grid columns='2' rows='2'/><scan image='input' "
                    "width='9' height='9' transform='1 0 0 0 1 0 0 0 1'/></map>"},
};

static const char *const workbook_parts[][2] = {
    {"xl/workbook.xml", "<workbook><sheet name='A' id='1'/></workbook>"},
    {"xl/_rels/workbook.xml.rels", "<R><Relationship Id='1' Target='sheet.xml'/></R>"},
    {"xl/sheet.xml", "<worksheet/>"},
};

static void
append_repeated(GString *text, const char *item, gsize count)
{
  gsize start = text->len;

  if (item == NULL)
    return;
  if (strpbrk(item, "#^") == NULL) {
    gsize length = strlen(item) * count;

    g_string_append(text, item);
    while (text->len - start < length)
      g_string_append_len(text, text->str + start,
                          (gssize)MIN(text->len - start, start + length - text->len));
    return;
  }
  for (gsize i = 0; i < count; i++)
    for (const char *at = item; *at != '\0'; at++)
      if (*at == '#' || *at == '^')
        g_string_append_printf(text, "%zu", i + (*at == '^'));
      else
        g_string_append_c(text, *at);
}

static GBytes *
make_text(const HlExcess *self)
{
  GString *text = g_string_new(self->head);

  append_repeated(text, self->item, self->count);
  append_repeated(text, self->middle, 1);
  append_repeated(text, self->closing, self->count);
  append_repeated(text, self->tail, 1);
  return g_string_free_to_bytes(text);
}

static void
add_text(HlBundle *members, const char *name, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  hl_bundle_add(members, name, bytes);
}

/* A member named "*" stands for `count` empty ones. */
static GBytes *
make_archive(const HlExcess *self)
{
  g_autoptr(HlBundle) members = hl_bundle_new_in_memory("input");
  g_autoptr(GBytes) text = make_text(self);

  for (gsize i = 0; g_str_has_prefix(self->member, "xl/") && i < G_N_ELEMENTS(workbook_parts); i++)
    add_text(members, workbook_parts[i][0], workbook_parts[i][1]);
  for (gsize i = 0; g_str_equal(self->member, "*") && i < self->count; i++) {
    g_autofree char *name = g_strdup_printf("%zu", i);

    add_text(members, name, "");
  }
  hl_bundle_add(members, self->member, text);
  return hl_zip_pack(members, NULL, NULL);
}

static void
write_file(const char *folder, const char *name, const char *data, gsize size, gsize padded_size)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);

  g_assert_true(
      g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  if (padded_size > 0)
    g_assert_no_errno(truncate(path, (off_t)padded_size));
}

static void
write_game(const char *folder, const char *sql)
{
  g_autofree char *path = g_build_filename(folder, "input", NULL);
  g_autoptr(HlSetup) setup = hl_setup_load("primer/narrow-sea", NULL);
  sqlite3 *db = NULL;

  g_object_unref(hl_game_new(path, setup, NULL, NULL));
  g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
  g_assert_cmpint(sqlite3_exec(db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close(db);
}

void
hl_excess_write(const HlExcess *self, const char *folder)
{
  if (self->sql != NULL) {
    write_game(folder, self->sql);
    return;
  }

  g_autoptr(GBytes) bytes = self->member != NULL ? make_archive(self) : make_text(self);

  for (gsize i = 0; i < G_N_ELEMENTS(companions); i++)
    write_file(folder, companions[i][0], companions[i][1], strlen(companions[i][1]), 0);
  write_file(folder, "input", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
             self->padded_size);
}
