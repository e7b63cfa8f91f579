/* What the files of HlGameWindow share. */
#pragma once

#include "app/play/game-window.h"
#include "app/play/page.h"

struct _HlGameWindow {
  HlWindow parent_instance;
  HlGame *game;
  HlGame *shown; /* the game, or a view of one of its past turns */
  guint watch;
  guint rebuilding;
  guint retiring;
  GHashTable *places; /* a dropped page's id -> the GVariant at which its successor opens */

  GtkStack *curtain_stack;
  GtkFlowBox *curtain_seats;
  GtkBox *column;
  GtkListBox *sidebar;
  GtkStack *pages;
  GtkWidget *tools_start, *tools_end;
  GtkWidget *seat_button, *undo_button, *redo_button;
  GtkWidget *past_banner, *past_label;
  GtkWidget *storage_banner, *storage_label;
};

typedef struct {
  const char *id;
  const char *title; /* marked with N_() */
  const char *icon;
  GType (*get_type)(void);
} HlPageInfo;

/* Ends with a NULL id. */
const HlPageInfo *hl_list_pages(void);

/* game-window.c */
/* Drops every page, and makes the one on screen afresh. */
void hl_game_window_rebuild(HlGameWindow *self);
void hl_game_window_update(HlGameWindow *self);
/* A view of a past turn, or NULL for the present. */
void hl_game_window_show_view(HlGameWindow *self, HlGame *view);

/* Each adds its actions. */
void hl_game_window_init_play(HlGameWindow *self);
void hl_game_window_init_advance(HlGameWindow *self);
void hl_game_window_init_seats(HlGameWindow *self);
void hl_game_window_init_files(HlGameWindow *self);
void hl_game_window_init_history(HlGameWindow *self);

gboolean hl_game_window_is_curtained(HlGameWindow *self);
/* A whole copy, made in any seat but the referee's, is to open behind the curtain. */
void hl_game_window_veil_copy(HlGameWindow *self, const char *path);
