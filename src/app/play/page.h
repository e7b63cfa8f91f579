/* A page of the game window. It is made for one game, ruleset and seat: when any of them changes
 * the window makes a new one, so nothing that one side was shown is left for the next. */
#pragma once

#include <adwaita.h>

#include "app/play/inquiry.h"

#define HL_TYPE_PAGE (hl_page_get_type())
G_DECLARE_DERIVABLE_TYPE(HlPage, hl_page, HL, PAGE, AdwBin)

struct _HlPageClass {
  AdwBinClass parent_class;

  /* All are optional. Makes the widgets, once the game is known. */
  void (*build)(HlPage *self);
  /* Called while the page is on screen, soon after the game changes. */
  void (*refresh)(HlPage *self);
  /* Goes to something: a string is an id, an int64 a row or an entry, an int32 a hex. */
  void (*reveal)(HlPage *self, GVariant *target);
  /* A target that brings the page's successor to the same place, or NULL. Floating. */
  GVariant *(*get_place)(HlPage *self);
};

HlPage *hl_page_new(GType type, HlGame *game);
/* Transfer none. */
HlGame *hl_page_get_game(gpointer self);
/* As if the game had changed. */
void hl_page_queue_refresh(gpointer self);
/* For a refresh that may be slow: a thin bar runs along the page's top until the inquiry's `done`,
 * which gets the page, calls hl_page_end_inquiry(). That also drops one that is under way. */
void hl_page_inquire(gpointer self, const HlInquiry *inquiry, gpointer job);
void hl_page_end_inquiry(gpointer self);
#define HL_INQUIRY_BAR_NAME "inquiry-bar"
/* Brings it up to date first. Consumes a floating target. */
void hl_page_reveal(HlPage *self, GVariant *target);
/* Names the entry that Ctrl+F goes to, as the page's own key does unless it has a `grab_focus`. */
void hl_page_set_search(gpointer self, GtkWidget *entry);
gboolean hl_page_focus_search(HlPage *self);
/* Its actions are "page.NAME", and get the page as their data. Transfer none. */
GActionMap *hl_page_add_actions(gpointer self, const GActionEntry *entries, int count);
