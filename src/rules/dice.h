/* Where a ruling's dice come from: first those given, then the generator if there is one. */
#pragma once

#include "formula/chance.h"

/* "18 dice, hitting on 5+". Transfer full. */
char *hl_chance_describe(const HlChance *self);
/* What it gives on average, and the variance of that. */
double hl_chance_mean(const HlChance *self);
double hl_chance_variance(const HlChance *self);

typedef struct {
  HlChance chance;
  gint64 result;
  guint *faces;   /* `count` of them; NULL if only the hits or the total were given */
  gboolean given; /* from the list, rather than the generator */
} HlRoll;

/* What hl_dice_add() reads back: "3,4", "7t" or "5h". Transfer full. */
char *hl_roll_format(const HlRoll *self);

typedef struct HlDice HlDice;

/* With none given and no generator. */
HlDice *hl_dice_new(void);
void hl_dice_free(HlDice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlDice, hl_dice_free)

/* Appends faces ("3,5"), a pool's hits ("4h" or "hits:4") or a roll's total ("7t" or "total:7"). */
gboolean hl_dice_add(HlDice *self, const char *text, GError **error);
/* Unpredictable dice, or the same ones for the same seed on every machine. */
void hl_dice_use_generator(HlDice *self);
void hl_dice_use_seed(HlDice *self, guint64 seed);
/* Fails with HL_ERROR_BAD_INPUT if some given dice were not used. Several rulings may share one
 * HlDice, so it is for their caller to ask. */
gboolean hl_dice_check_used_up(const HlDice *self, GError **error);

/* For the evaluator. Transfer full. Fails with HL_ERROR_BAD_INPUT; `*ran_out` then says why. */
HlRoll *hl_dice_take(HlDice *self, const HlChance *chance, gboolean *ran_out, GError **error);
void hl_roll_free(HlRoll *self);
