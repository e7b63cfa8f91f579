#include "app/design/notices.h"

#include <glib/gi18n.h>

#include "app/common/dialog.h"
#include "app/common/widgets.h"

#define MOST_LINES 300
#define MOST_ALIKE 5

static const char *
cause_of(const char *notice)
{
  const char *cause = strstr(notice, ": ");

  return cause != NULL ? cause : notice;
}

static guint
get_count(GHashTable *counts, const char *cause)
{
  return GPOINTER_TO_UINT(g_hash_table_lookup(counts, cause));
}

char *
hl_notices_join(const GPtrArray *notices)
{
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GString) text = g_string_new(NULL);
  guint untold = notices->len;

  for (guint i = 0; i < notices->len; i++) {
    const char *cause = cause_of(notices->pdata[i]);

    g_hash_table_insert(counts, (gpointer)cause, GUINT_TO_POINTER(get_count(counts, cause) + 1));
  }
  for (guint i = 0, lines = 0; i < notices->len && lines < MOST_LINES; i++) {
    const char *cause = cause_of(notices->pdata[i]);
    guint alike = get_count(counts, cause);

    if (alike == 0)
      continue;
    g_string_append(text, notices->pdata[i]);
    if (alike > MOST_ALIKE) {
      g_string_append_printf(
          text, ngettext(" (and %u more like it)", " (and %u more like it)", alike - 1), alike - 1);
      g_hash_table_remove(counts, cause);
    }
    g_string_append_c(text, '\n');
    untold -= alike > MOST_ALIKE ? alike : 1;
    lines++;
  }
  if (untold > 0)
    g_string_append_printf(text, ngettext("and %u more", "and %u more", untold), untold);
  return g_strchomp(g_utf8_make_valid(text->str, -1));
}

void
hl_show_notices(GtkWidget *parent, const char *heading, const GPtrArray *notices)
{
  g_autofree char *text = hl_notices_join(notices);
  GtkWidget *label = hl_label_new(text, "page");

  gtk_widget_set_valign(label, GTK_ALIGN_START);
  gtk_window_present(hl_dialog_new(parent, heading, hl_scrolled_new(label, 0), 560, 320));
}
