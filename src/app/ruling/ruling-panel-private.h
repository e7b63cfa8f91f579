/* What the files of HlRulingPanel share. */
#pragma once

#include "app/ruling/attempt.h"
#include "app/ruling/form.h"
#include "app/ruling/odds-view.h"
#include "app/ruling/ruling-panel.h"

struct _HlRulingPanel {
  GtkBox parent_instance;
  HlAttempt *attempt;    /* NULL while it is closed */
  HlForm *form;          /* likewise */
  gboolean shows_result; /* of a run, rather than a preview of the next */
  gboolean compact;
  gboolean busy;     /* the change to the game is this panel's own */
  char *result_text; /* for the clipboard */

  GtkBox *header;
  GtkWidget *title, *rule, *help;
  AdwBin *form_slot;
  GtkWidget *except;
  GtkWidget *objection;
  GtkWidget *dice_box, *dice_label, *dice_entry;
  GtkWidget *go, *start_over, *copy;
  AdwBin *prompt_slot, *result_slot;
  GtkScrolledWindow *answers;
  HlOddsView *odds;
};

/* ruling-panel-show.c */
/* Brings all but the form into line with the attempt. */
void hl_ruling_panel_show(HlRulingPanel *self);
void hl_ruling_panel_show_odds(HlRulingPanel *self);
void hl_ruling_panel_label_button(HlRulingPanel *self);
void hl_ruling_panel_object(HlRulingPanel *self, const char *message, gboolean overrulable);

/* ruling-panel-undo.c */
void hl_ruling_panel_init_undo(HlRulingPanel *self);
/* What was typed in the fields under `widget` has been used, and is no longer theirs to undo. */
void hl_forget_typing(GtkWidget *widget);

/* ruling-panel.c */
void hl_ruling_panel_start_over(HlRulingPanel *self);
void hl_ruling_panel_connect_prompt(HlRulingPanel *self, GtkWidget *prompt);
