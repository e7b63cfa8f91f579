/* A searchable list of named things under headings, beside the page that shows the one chosen.
 *
 * Signals: "chosen" (const char *id) as the selection moves; "entered" () on Enter or a click. */
#pragma once

#include <gtk/gtk.h>

#define HL_TYPE_INDEX (hl_index_get_type())
G_DECLARE_FINAL_TYPE(HlIndex, hl_index, HL, INDEX, GtkBox)

typedef struct {
  const char *id;
  const char *title;
  const char *group;    /* items of one group are listed together */
  const char *detail;   /* nullable; shown dimly, and searched */
  const char *keywords; /* nullable; only searched */
  gboolean spare;       /* listed only in a search, when chosen, or on request */
} HlIndexItem;

HlIndex *hl_index_new(const char *search_hint, int width);
GtkWidget *hl_index_get_search(HlIndex *self);
/* Replaces the items, which are copied. The choice is kept if it is still there. */
void hl_index_set_items(HlIndex *self, const HlIndexItem *items, guint count);
void hl_index_show_spare(HlIndex *self, gboolean shown);
/* Emits "chosen" if that is a change. */
void hl_index_choose(HlIndex *self, const char *id);
/* Nullable. */
const char *hl_index_get_chosen(HlIndex *self);
