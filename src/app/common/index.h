/* A searchable list of named things under headings, beside the page that shows the one chosen.
 * A search lists the best first, and the arrow keys move through it while the typing goes on.
 *
 * Signals: "chosen" (const char *id) as the choice moves; "entered" () on Enter or a click. */
#pragma once

#include <gtk/gtk.h>

#define HL_TYPE_INDEX (hl_index_get_type())
G_DECLARE_FINAL_TYPE(HlIndex, hl_index, HL, INDEX, GtkBox)

/* All the text is searched. Only the id and title are required. */
typedef struct {
  const char *id; /* may come again in another group; a search finds the first */
  const char *title;
  const char *group;    /* items of one group are listed together */
  const char *detail;   /* shown dimly beside the title */
  const char *subtitle; /* and below it */
  const char *rule;     /* these two are not shown */
  const char *keywords;
  gboolean spare;    /* listed only in a search, when chosen, or on request */
  gboolean unlisted; /* listed only in a search */
} HlIndexItem;

/* gtk_widget_grab_focus() goes to the search. */
HlIndex *hl_index_new(const char *search_hint, int width);
GtkWidget *hl_index_get_search(HlIndex *self);
/* Puts a widget between the search and the list. */
void hl_index_add_control(HlIndex *self, GtkWidget *control);
/* What to say when nothing is typed and nothing is listed. Borrowed. */
void hl_index_set_advice(HlIndex *self, const char *advice);

/* Replaces the items, which are copied. The choice is kept. */
void hl_index_set_items(HlIndex *self, const HlIndexItem *items, guint count);
/* For one that changes often; it is not searched. */
void hl_index_set_subtitle(HlIndex *self, const char *id, const char *subtitle);
void hl_index_show_spare(HlIndex *self, gboolean shown);
/* Ends any search, and emits "chosen" if that is a change. An unknown id does nothing. */
void hl_index_choose(HlIndex *self, const char *id);
/* Nullable. */
const char *hl_index_get_chosen(HlIndex *self);
