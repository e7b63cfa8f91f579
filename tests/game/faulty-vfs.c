#include "faulty-vfs.h"

#include <sqlite3.h>

#define MOST_KINDS 4

static struct {
  gboolean is_armed, lasts, has_struck;
  guint healthy;
  int status;
} fault;

static sqlite3_vfs *real_vfs;

/* A file keeps its own methods but for three. A database and its journal have different ones. */
typedef struct {
  sqlite3_io_methods faulty; /* first, so that a file leads to its Kind */
  const sqlite3_io_methods *real;
} Kind;

static Kind kinds[MOST_KINDS];

static gboolean
strikes(void)
{
  if (!fault.is_armed || (fault.has_struck && !fault.lasts))
    return FALSE;
  if (fault.healthy > 0) {
    fault.healthy--;
    return FALSE;
  }
  return fault.has_struck = TRUE;
}

static const sqlite3_io_methods *
get_real(const sqlite3_file *file)
{
  return ((const Kind *)file->pMethods)->real;
}

static int
faulty_write(sqlite3_file *file, const void *data, int size, sqlite3_int64 offset)
{
  if (!strikes())
    return get_real(file)->xWrite(file, data, size, offset);
  /* A write that fails may still have reached the disk in part. */
  get_real(file)->xWrite(file, data, size / 2, offset);
  return fault.status;
}

static int
faulty_sync(sqlite3_file *file, int flags)
{
  return strikes() ? fault.status : SQLITE_OK;
}

static int
faulty_truncate(sqlite3_file *file, sqlite3_int64 size)
{
  return strikes() ? fault.status : get_real(file)->xTruncate(file, size);
}

static int
faulty_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out_flags)
{
  int status = real_vfs->xOpen(real_vfs, name, file, flags, out_flags);
  Kind *kind = kinds;

  if (status != SQLITE_OK)
    return status;
  while (kind->real != NULL && kind->real != file->pMethods)
    g_assert_true(++kind < kinds + MOST_KINDS);
  *kind = (Kind){*file->pMethods, file->pMethods};
  kind->faulty.xWrite = faulty_write;
  kind->faulty.xSync = faulty_sync;
  kind->faulty.xTruncate = faulty_truncate;
  file->pMethods = &kind->faulty;
  return SQLITE_OK;
}

static int
faulty_delete(sqlite3_vfs *vfs, const char *name, int syncs_folder)
{
  int status = strikes() ? fault.status : real_vfs->xDelete(real_vfs, name, 0);

  return status == SQLITE_OK && syncs_folder && strikes() ? fault.status : status;
}

void
hl_faulty_vfs_install(void)
{
  static sqlite3_vfs vfs;

  real_vfs = sqlite3_vfs_find(NULL);
  vfs = *real_vfs;
  vfs.zName = "faulty";
  vfs.xOpen = faulty_open;
  vfs.xDelete = faulty_delete;
  g_assert_cmpint(sqlite3_vfs_register(&vfs, TRUE), ==, SQLITE_OK);
}

void
hl_faulty_vfs_arm(guint healthy, int status, gboolean lasts)
{
  fault.is_armed = TRUE;
  fault.has_struck = FALSE;
  fault.healthy = healthy;
  fault.status = status;
  fault.lasts = lasts;
}

gboolean
hl_faulty_vfs_disarm(void)
{
  fault.is_armed = FALSE;
  return fault.has_struck;
}
