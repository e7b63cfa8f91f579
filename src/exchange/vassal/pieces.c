#include "exchange/vassal/pieces.h"

#include <glib/gi18n.h>

#include "base/bounds.h"
#include "exchange/maps/import.h"
#include "scenario/oob.h"

#define MOST_TRAITS 200
#define MOST_PROTOTYPES 40 /* of one piece */
#define MOST_BOARDS 8
#define MOST_MARKERS 100

typedef struct {
  GBytes *bytes;
  const char *path;
  GHashTable *prototypes; /* name -> its element */
  GHashTable *maps;       /* a board's name -> its HlMap, or NULL */
  GPtrArray *listed;      /* of HlFields, as is the next */
  GPtrArray *stacked;
} Module;

/* Takes the text up to the first delimiter that no backslash escapes. Transfer full. */
static char *
take_token(const char **text, char delimiter)
{
  GString *token = g_string_new(NULL);
  const char *at = *text;

  for (; *at != '\0' && *at != delimiter; at++) {
    if (*at == '\\' && at[1] == delimiter)
      at++;
    g_string_append_c(token, *at);
  }
  *text = *at != '\0' ? at + 1 : at;
  if (token->len >= 2 && token->str[0] == '\'' && token->str[token->len - 1] == '\'')
    g_string_truncate(g_string_erase(token, 0, 1), token->len - 1);
  return g_string_free(token, FALSE);
}

static char *
get_token(const char *text, char delimiter, guint position)
{
  while (position-- > 0)
    g_free(take_token(&text, delimiter));
  return take_token(&text, delimiter);
}

/* An outer trait hides an inner one. */
static void
set_once(HlFields *piece, const char *name, char *text)
{
  if (*name != '\0' && *g_strstrip(text) != '\0' && piece->length < MOST_MARKERS &&
      hl_fields_get(piece, name) == NULL)
    hl_fields_set(piece, name, text);
  g_free(text);
}

static void read_piece(const Module *self, const xmlNode *node, HlFields *piece, GHashTable *seen);

static void
read_trait(const Module *self, const char *type, const char *state, HlFields *piece,
           GHashTable *seen)
{
  if (g_str_has_prefix(type, "piece;")) {
    set_once(piece, "Name", get_token(type, ';', 4));
    set_once(piece, "Image", get_token(type, ';', 3));
  } else if (g_str_has_prefix(type, "prototype;")) {
    g_autofree char *name = get_token(type, ';', 1);
    const xmlNode *prototype = g_hash_table_lookup(self->prototypes, name);

    set_once(piece, "Prototype", g_steal_pointer(&name));
    if (prototype != NULL && g_hash_table_size(seen) < MOST_PROTOTYPES &&
        g_hash_table_add(seen, (gpointer)prototype))
      read_piece(self, prototype, piece, seen);
  } else if (g_str_has_prefix(type, "mark;")) {
    for (const char *keys = type + strlen("mark;"); *keys != '\0';) {
      g_autofree char *key = take_token(&keys, ',');
      g_autofree char *folded = g_ascii_strdown(key, -1);
      /* These would be taken for the unit's own id and formation. */
      gboolean clashes = g_str_equal(folded, "id") || g_str_equal(folded, "parent");
      g_autofree char *heading = g_strconcat(clashes ? "Marker " : "", key, NULL);

      set_once(piece, heading, take_token(&state, ','));
    }
  }
}

/* The text is +/id/type/state; both of those are a trait, a tab, and the rest in the same form. */
static void
read_piece(const Module *self, const xmlNode *node, HlFields *piece, GHashTable *seen)
{
  g_autofree char *text = hl_xml_text(node);
  g_autofree char *types = get_token(text, '/', 2);
  g_autofree char *states = get_token(text, '/', 3);

  for (guint i = 0; *types != '\0' && i < MOST_TRAITS && strlen(text) < HL_MAX_TEXT_BYTES; i++) {
    g_autofree char *outer_types = types;
    g_autofree char *outer_states = states;
    g_autofree char *type = get_token(outer_types, '\t', 0);
    g_autofree char *state = get_token(outer_states, '\t', 0);

    types = get_token(outer_types, '\t', 1);
    states = get_token(outer_states, '\t', 1);
    read_trait(self, type, state, piece, seen);
  }
}

static void
free_map(gpointer map)
{
  if (map != NULL)
    hl_map_unref(map);
}

/* By way of the map that importing the board gives, so that the labels are that map's. */
static char *
name_pixel(Module *self, const char *board, HlPoint pixel)
{
  const char *key = board != NULL ? board : "";
  char label[HL_LABEL_SIZE];

  if (!g_hash_table_contains(self->maps, key) && g_hash_table_size(self->maps) < MOST_BOARDS) {
    g_autoptr(HlMapImport) import =
        hl_map_import_bytes(self->bytes, self->path, &(HlMapImportOptions){.board = board}, NULL);

    g_hash_table_insert(self->maps, (gpointer)key, import != NULL ? hl_map_ref(import->map) : NULL);
  }
  const HlMap *map = g_hash_table_lookup(self->maps, key);
  HlNode node = map != NULL ? hl_map_node_at_pixel(map, pixel) : HL_NO_NODE;
  return g_strdup(node != HL_NO_NODE ? hl_map_format_reference(map, node, label) : "");
}

static void
read_position(Module *self, const xmlNode *stack, HlFields *piece)
{
  const char *location = hl_xml_attr(stack, "location");
  int x = (int)CLAMP(hl_xml_attr_int(stack, "x", 0), -G_MAXINT, G_MAXINT);
  int y = (int)CLAMP(hl_xml_attr_int(stack, "y", 0), -G_MAXINT, G_MAXINT);

  if (hl_xml_attr_bool(stack, "useGridLocation", FALSE) && location != NULL)
    set_once(piece, "Hex", g_strdup(location));
  else
    set_once(piece, "Hex", name_pixel(self, hl_xml_attr(stack, "owningBoard"), (HlPoint){x, y}));
  if (hl_fields_get(piece, "Hex") == NULL)
    set_once(piece, HL_UNIT_PIXEL, g_strdup_printf("%d x %d", x, y));
}

static void
add_piece(Module *self, const xmlNode *slot, const char *path)
{
  HlFields *piece = g_new0(HlFields, 1);
  gboolean is_stacked = hl_vassal_is(slot->parent, "SetupStack");
  const char *name = hl_xml_attr(slot, "entryName");
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  set_once(piece, "Name", g_strdup(name != NULL ? name : ""));
  set_once(piece, "Formation", g_strdup(path));
  if (is_stacked)
    read_position(self, slot->parent, piece);
  read_piece(self, slot, piece, seen);
  g_ptr_array_add(is_stacked ? self->stacked : self->listed, piece);
}

static void
find_prototypes(Module *self, xmlNode *parent)
{
  HL_XML_FOR_EACH (node, parent)
    if (hl_vassal_is(node, "PrototypeDefinition") && hl_xml_attr(node, "name") != NULL)
      g_hash_table_insert(self->prototypes, (gpointer)hl_xml_attr(node, "name"), node);
    else
      find_prototypes(self, node);
}

/* The panels of a palette, and the stacks, become formations. */
static void
find_pieces(Module *self, xmlNode *parent, const char *path)
{
  HL_XML_FOR_EACH (node, parent) {
    const char *name = hl_xml_attr(node, hl_vassal_is(node, "SetupStack") ? "name" : "entryName");
    g_autofree char *inner =
        name != NULL && *name != '\0'
            ? g_strconcat(path, *path != '\0' ? HL_PATH_SEPARATOR : "", name, NULL)
            : g_strdup(path);

    if (hl_vassal_is(node, "PieceSlot"))
      add_piece(self, node, path);
    else
      find_pieces(self, node, inner);
  }
}

static void
add_sheet(HlWorkbook *workbook, const char *file, const char *name, const GPtrArray *pieces)
{
  g_auto(HlFields) headings = {0};

  if (pieces->len == 0)
    return;
  HlDataTable *table = hl_data_table_new(file, name);
  hl_fields_set(&headings, "Name", "");
  hl_fields_set(&headings, "Formation", "");
  for (guint i = 0; i < pieces->len && headings.length < MOST_MARKERS; i++)
    hl_fields_set_all(&headings, pieces->pdata[i]);
  for (guint row = 0; row <= pieces->len; row++) {
    hl_data_table_add_row(table, 0);
    for (guint i = 0; i < headings.length; i++)
      hl_data_table_add_cell(
          table, row == 0 ? headings.items[i].name
                          : hl_fields_get(pieces->pdata[row - 1], headings.items[i].name));
  }
  g_ptr_array_add(workbook->tables, table);
}

HlWorkbook *
hl_vassal_read_pieces(GBytes *bytes, const char *path, xmlNode *root, GError **error)
{
  g_autoptr(GHashTable) prototypes = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) maps = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_map);
  g_autoptr(GPtrArray) listed = g_ptr_array_new_with_free_func((GDestroyNotify)hl_fields_free);
  g_autoptr(GPtrArray) stacked = g_ptr_array_new_with_free_func((GDestroyNotify)hl_fields_free);
  g_autoptr(HlWorkbook) workbook = hl_workbook_new();
  Module module = {bytes, path, prototypes, maps, listed, stacked};

  find_prototypes(&module, root);
  find_pieces(&module, root, "");
  add_sheet(workbook, path, "Pieces", listed);
  add_sheet(workbook, path, "Set-up", stacked);
  if (workbook->tables->len > 0)
    return g_steal_pointer(&workbook);
  hl_fail(error, HL_ERROR_BAD_FILE, _("%s: the module has no pieces"), path);
  return NULL;
}
