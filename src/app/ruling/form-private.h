/* What the files of HlForm share. */
#pragma once

#include "app/ruling/form.h"
#include "app/ruling/value-entry.h"

typedef struct {
  HlForm *form;
  const HlInput *input;
  GtkWidget *box;
  GtkWidget *heading; /* of its group; nullable */
  HlValueEntry *entry;
  GtkWidget *complaint;
  GtkWidget *add_button; /* nullable; opens a row with the name that was typed */
  char *problem;
  gboolean missing;
} HlFormRow;

struct _HlForm {
  GtkBox parent_instance;
  const HlProcedure *procedure;
  HlRuleset *ruleset;
  HlContext context;
  HlGame *game;
  HlFormRow *rows; /* one for each input */
  GtkWidget *expander;
  HlArguments *arguments;

  const HlInput *each; /* nullable: the input that may name several rows */
  gboolean except;
  GArray *selection; /* rows handed in, which stand while `each` is left empty */
  GArray *bulk;
};

void hl_form_edited(HlForm *self);

/* form-rows.c: inputs that name rows and hexes of a game */
void hl_form_equip_for_game(HlFormRow *row);
/* FALSE if the input is not of rows, or is to be left to its default. */
gboolean hl_form_read_rows(HlFormRow *row, const char *text, GError **error);
/* What to show in an empty entry; NULL if it is nothing special. Transfer full. */
char *hl_form_hint_rows(const HlFormRow *row);
void hl_form_offer_to_add(HlFormRow *row, gboolean offered);
