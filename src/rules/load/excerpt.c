#include "rules/load/excerpt.h"

#define LONGEST_ID 100

/* An element directly inside a file's root. */
typedef struct {
  const char *start;
  const char *end;
  gboolean kept;
} Declaration;

typedef struct {
  GPtrArray *files;     /* char: names, the root first */
  GArray *declarations; /* Declaration, file after file */
  GHashTable *by_id;    /* id -> GSList of their indexes */
  GArray *unread;       /* guint: kept, but not yet searched for names */
} Excerpt;

static void
excerpt_clear(Excerpt *self)
{
  g_ptr_array_unref(self->files);
  g_array_unref(self->declarations);
  g_hash_table_unref(self->by_id);
  g_array_unref(self->unread);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Excerpt, excerpt_clear)

static gboolean
starts_with(const char *at, const char *end, const char *prefix)
{
  return (gsize)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

/* Just past the tag or comment that starts here, or NULL. */
static const char *
skip_tag(const char *at, const char *end)
{
  if (starts_with(at, end, "<!--")) {
    at = g_strstr_len(at, end - at, "-->");
    return at != NULL ? at + 3 : NULL;
  }
  for (; at < end && *at != '>'; at++)
    if ((*at == '"' || *at == '\'') && (at = memchr(at + 1, *at, end - at - 1)) == NULL)
      return NULL;
  return at < end ? at + 1 : NULL;
}

/* `opening` is as in ` id="`. Transfer full. */
static char *
read_attribute(const char *tag, const char *end, const char *opening)
{
  const char *value = g_strstr_len(tag, end - tag, opening);
  const char *quote = NULL;

  if (value == NULL)
    return NULL;
  value += strlen(opening);
  quote = memchr(value, '"', end - value);
  return quote != NULL ? g_strndup(value, quote - value) : NULL;
}

static gboolean
is_any_of(const char *tag, const char *end, const char *const *names)
{
  for (; *names != NULL; names++)
    if (starts_with(tag + 1, end, *names) && !g_ascii_isalpha(tag[1 + strlen(*names)]))
      return TRUE;
  return FALSE;
}

static void
keep(Excerpt *self, guint index)
{
  Declaration *declaration = &g_array_index(self->declarations, Declaration, index);

  if (!declaration->kept)
    g_array_append_val(self->unread, index);
  declaration->kept = TRUE;
}

static void
add_declaration(Excerpt *self, const char *tag, const char *end)
{
  static const char *const always[] = {"include", "side", "calendar", "option", NULL};
  static const char *const by_name[] = {"procedure", "function", "chart", "enum",
                                        "let",       "inputs",   NULL};
  guint index = self->declarations->len;
  char *id = is_any_of(tag, end, by_name) ? read_attribute(tag, end, " id=\"") : NULL;
  char *file = starts_with(tag, end, "<include") ? read_attribute(tag, end, " file=\"") : NULL;

  g_array_append_vals(self->declarations, &(Declaration){tag, end}, 1);
  if (file != NULL)
    g_ptr_array_add(self->files, file);
  if (id != NULL)
    g_hash_table_insert(self->by_id, id,
                        g_slist_prepend(g_slist_copy(g_hash_table_lookup(self->by_id, id)),
                                        GUINT_TO_POINTER(index)));
  else if (is_any_of(tag, end, always) || is_any_of(tag, end, by_name))
    keep(self, index);
}

static gboolean
list_declarations(Excerpt *self, GBytes *bytes)
{
  const char *at = g_bytes_get_data(bytes, NULL);
  const char *end = at + g_bytes_get_size(bytes);
  int depth = 0;

  while (at < end && (at = memchr(at, '<', end - at)) != NULL) {
    const char *tag = at;

    at = skip_tag(tag, end);
    if (at == NULL || starts_with(tag, end, "<![") || (depth == 0 && tag[1] == '/'))
      return FALSE;
    if (tag[1] == '!' || tag[1] == '?')
      continue;
    if (depth == 1 && tag[1] != '/')
      add_declaration(self, tag, at);
    if (depth == 2 && tag[1] == '/')
      g_array_index(self->declarations, Declaration, self->declarations->len - 1).end = at;
    depth += tag[1] == '/' ? -1 : at[-2] != '/';
  }
  return depth == 0;
}

static void
keep_named(Excerpt *self, const char *id)
{
  for (const GSList *index = g_hash_table_lookup(self->by_id, id); index; index = index->next)
    keep(self, GPOINTER_TO_UINT(index->data));
}

/* Keeps whatever has the id of some word in the declaration, its labels aside. */
static void
follow_names(Excerpt *self, Declaration declaration)
{
  static const char *const labels[] = {"name", "help", "keywords", "group", NULL};

  for (const char *at = declaration.start; at != NULL && at < declaration.end; at++) {
    char word[LONGEST_ID + 1];
    gsize length = 0;

    for (at += *at == '-'; g_ascii_isalnum(*at) || *at == '-'; at++)
      if (length < LONGEST_ID)
        word[length++] = *at;
    word[length] = '\0';
    if (at[0] == '=' && at[1] == '"' && g_strv_contains(labels, word))
      at = memchr(at + 2, '"', declaration.end - at - 2);
    else if (length > 0)
      keep_named(self, word);
    if (at == NULL)
      return;
  }
}

/* `*next` is the index of the file's first declaration, and is moved past its last. */
static GBytes *
cut_file(const Excerpt *self, GBytes *bytes, guint *next)
{
  const char *at = g_bytes_get_data(bytes, NULL);
  const char *end = at + g_bytes_get_size(bytes);
  GString *text = g_string_new(NULL);
  gboolean has_any = FALSE;

  for (; *next < self->declarations->len; ++*next) {
    const Declaration *declaration = &g_array_index(self->declarations, Declaration, *next);

    if ((guintptr)declaration->start < (guintptr)at ||
        (guintptr)declaration->start >= (guintptr)end)
      break;
    has_any |= declaration->kept;
    g_string_append_len(text, at, (declaration->kept ? declaration->end : declaration->start) - at);
    for (at = declaration->start;
         !declaration->kept && (at = memchr(at, '\n', declaration->end - at)) != NULL; at++)
      g_string_append_c(text, '\n');
    at = declaration->end;
  }
  g_string_append_len(text, at, end - at);
  if (!has_any)
    g_string_truncate(text, 0);
  return g_string_free_to_bytes(text);
}

HlBundle *
hl_excerpt_cut(HlBundle *whole, const char *root, const char *procedure)
{
  g_auto(Excerpt) self = {
      g_ptr_array_new_with_free_func(g_free), g_array_new(FALSE, FALSE, sizeof(Declaration)),
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_slist_free),
      g_array_new(FALSE, FALSE, sizeof(guint))};
  guint n_files = 1;
  guint next = 0;

  g_ptr_array_add(self.files, g_strdup(root));
  for (guint i = 0; i < n_files; i++) {
    GBytes *bytes = hl_bundle_read(whole, self.files->pdata[i], NULL);

    if (bytes == NULL || !list_declarations(&self, bytes))
      return NULL;
    if (i == 0)
      n_files = self.files->len;
  }
  keep_named(&self, procedure);
  for (guint i = 0; i < self.unread->len; i++)
    follow_names(
        &self, g_array_index(self.declarations, Declaration, g_array_index(self.unread, guint, i)));

  HlBundle *excerpt = hl_bundle_new_in_memory(hl_bundle_get_folder(whole));
  for (guint i = 0; i < n_files; i++) {
    g_autoptr(GBytes) bytes =
        cut_file(&self, hl_bundle_read(whole, self.files->pdata[i], NULL), &next);

    hl_bundle_add(excerpt, self.files->pdata[i], bytes);
  }
  return excerpt;
}
