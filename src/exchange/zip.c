#include "exchange/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "base/bounds.h"
#include "base/errors.h"

#define MEMBER_MODE 0644

struct HlZip {
  GBytes *bytes;
  char *file;
  GPtrArray *names;
  guint64 claimed; /* by all the members together */
  gsize unpacked;
  gsize budget;
};

typedef struct {
  const char *name;
  guint64 size; /* as its header claims */
} Member;

/* libarchive converts names to the locale's character set, so it runs in a UTF-8 one. */
typedef struct {
  struct archive *archive;
  locale_t utf8;
  locale_t previous;
} Session;

static Session
session_begin(struct archive *archive)
{
  Session session = {archive, newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0)};

  session.previous = uselocale(session.utf8);
  return session;
}

static void
session_end(Session *self)
{
  archive_free(self->archive);
  uselocale(self->previous);
  if (self->utf8 != (locale_t)0)
    freelocale(self->utf8);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, session_end)

static gboolean
fail_damaged(const HlZip *self, GError **error)
{
  return hl_fail(error, HL_ERROR_BAD_FILE, _("%s: the archive is damaged, incomplete or encrypted"),
                 self->file);
}

static gboolean
start_reading(const HlZip *self, struct archive *archive, GError **error)
{
  gsize size = 0;
  const void *data = g_bytes_get_data(self->bytes, &size);

  archive_read_support_format_zip_seekable(archive);
  return archive_read_open_memory(archive, data, size) == ARCHIVE_OK || fail_damaged(self, error);
}

/* Moves to the next regular file. Its name is NULL at the end. */
static gboolean
next_member(const HlZip *self, struct archive *archive, Member *member, GError **error)
{
  struct archive_entry *entry = NULL;

  for (;;) {
    int status = archive_read_next_header(archive, &entry);

    member->name = NULL;
    if (status == ARCHIVE_EOF)
      return TRUE;
    if (status < ARCHIVE_WARN)
      return fail_damaged(self, error);
    *member = (Member){archive_entry_pathname(entry),
                       MIN((guint64)archive_entry_size(entry), G_MAXUINT32)};
    if (member->name != NULL && g_utf8_validate(member->name, -1, NULL) &&
        archive_entry_filetype(entry) == AE_IFREG)
      return TRUE;
  }
}

gboolean
hl_zip_sniff(GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);

  /* A record's type is a control character, which tells it from a table headed "PK". */
  return size > 2 && data[0] == 'P' && data[1] == 'K' && (guchar)data[2] < '\t';
}

HlZip *
hl_zip_open(GBytes *bytes, const char *file, GError **error)
{
  g_autoptr(HlZip) self = g_new0(HlZip, 1);
  g_auto(Session) session = session_begin(archive_read_new());
  Member member;

  self->bytes = g_bytes_ref(bytes);
  self->file = g_strdup(file);
  self->names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  self->budget = HL_MAX_UNPACKED_BYTES;
  if (!start_reading(self, session.archive, error))
    return NULL;
  while (next_member(self, session.archive, &member, error)) {
    if (member.name == NULL)
      return g_steal_pointer(&self);
    if (self->names->len == HL_MAX_ARCHIVE_MEMBERS) {
      hl_fail(error, HL_ERROR_LIMIT, _("%s: the archive holds more than %d files"), file,
              HL_MAX_ARCHIVE_MEMBERS);
      break;
    }
    g_ptr_array_add(self->names, g_strdup(member.name));
    self->claimed += member.size;
  }
  return NULL;
}

void
hl_zip_free(HlZip *self)
{
  g_bytes_unref(self->bytes);
  g_free(self->file);
  g_ptr_array_unref(self->names);
  g_free(self);
}

const char *const *
hl_zip_list(const HlZip *self)
{
  return (const char *const *)self->names->pdata;
}

gboolean
hl_zip_contains(const HlZip *self, const char *name)
{
  return g_strv_contains(hl_zip_list(self), name);
}

static gboolean
check_size(const HlZip *self, const char *name, guint64 size, gsize limit, GError **error)
{
  g_autofree char *most = size > limit ? g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS) : NULL;

  return most == NULL ||
         hl_fail(error, HL_ERROR_LIMIT, _("%s%s%s is too large when unpacked (the limit is %s)"),
                 self->file, name != NULL ? "/" : "", name != NULL ? name : "", most);
}

void
hl_zip_set_budget(HlZip *self, gsize budget)
{
  self->budget = budget;
}

/* A member is held to the size that it claims, so one too large is refused without unpacking it. */
static GBytes *
read_data(HlZip *self, struct archive *archive, Member member, gsize limit, GError **error)
{
  if (!check_size(self, member.name, member.size, limit, error) ||
      !check_size(self, NULL, self->unpacked + member.size, self->budget, error))
    return NULL;

  g_autofree guint8 *data = g_malloc(member.size + 1);
  self->unpacked += member.size;
  if (archive_read_data(archive, data, member.size + 1) != (la_ssize_t)member.size) {
    fail_damaged(self, error);
    return NULL;
  }
  return g_bytes_new_take(g_steal_pointer(&data), member.size);
}

GBytes *
hl_zip_read(HlZip *self, const char *name, gsize limit, GError **error)
{
  g_auto(Session) session = session_begin(archive_read_new());
  Member member;

  if (!start_reading(self, session.archive, error))
    return NULL;
  while (next_member(self, session.archive, &member, error)) {
    if (member.name == NULL) {
      hl_fail(error, HL_ERROR_BAD_FILE, _("%s does not contain “%s”"), self->file, name);
      break;
    }
    if (g_str_equal(member.name, name))
      return read_data(self, session.archive, member, limit, error);
  }
  return NULL;
}

HlBundle *
hl_zip_unpack(HlZip *self, GError **error)
{
  g_auto(Session) session = session_begin(archive_read_new());
  g_autoptr(HlBundle) members = hl_bundle_new_in_memory(self->file);
  Member member;

  if (!check_size(self, NULL, self->claimed, self->budget, error) ||
      !start_reading(self, session.archive, error))
    return NULL;
  while (next_member(self, session.archive, &member, error)) {
    if (member.name == NULL)
      return g_steal_pointer(&members);
    g_autoptr(GBytes) bytes = read_data(self, session.archive, member, self->budget, error);
    if (bytes == NULL)
      break;
    hl_bundle_add(members, member.name, bytes);
  }
  return NULL;
}

static la_ssize_t
append_output(struct archive *archive, void *output, const void *data, size_t length)
{
  g_byte_array_append(output, data, (guint)length);
  return (la_ssize_t)length;
}

static gboolean
write_member(struct archive *archive, HlBundle *members, const char *name, gboolean compressed)
{
  gsize size = 0;
  const void *data = g_bytes_get_data(hl_bundle_read(members, name, NULL), &size);
  struct archive_entry *entry = archive_entry_new();

  archive_entry_set_pathname(entry, name);
  archive_entry_set_filetype(entry, AE_IFREG);
  archive_entry_set_perm(entry, MEMBER_MODE);
  archive_entry_set_size(entry, (la_int64_t)size);
  if (compressed)
    archive_write_zip_set_compression_deflate(archive);
  else
    archive_write_zip_set_compression_store(archive);
  gboolean written = archive_write_header(archive, entry) == ARCHIVE_OK &&
                     archive_write_data(archive, data, size) == (la_ssize_t)size &&
                     archive_write_finish_entry(archive) == ARCHIVE_OK;
  archive_entry_free(entry);
  return written;
}

GBytes *
hl_zip_pack(HlBundle *members, const char *first, GError **error)
{
  g_autoptr(GByteArray) output = g_byte_array_new();
  g_auto(Session) session = session_begin(archive_write_new());
  g_auto(GStrv) names = hl_bundle_list(members);

  archive_write_set_format_zip(session.archive);
  archive_write_set_bytes_in_last_block(session.archive, 1);
  gboolean written =
      archive_write_open(session.archive, output, NULL, append_output, NULL) == ARCHIVE_OK &&
      (first == NULL || write_member(session.archive, members, first, FALSE));
  for (guint i = 0; written && names[i] != NULL; i++)
    if (g_strcmp0(names[i], first) != 0)
      written = write_member(session.archive, members, names[i], TRUE);
  if (archive_write_close(session.archive) != ARCHIVE_OK || !written) {
    hl_fail(error, HL_ERROR_STORAGE, _("the archive could not be made"));
    return NULL;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&output));
}
