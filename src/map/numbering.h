/* Sheets, and the labels printed on their hexes. */
#pragma once

#include "map/grid.h"

/* Room for any label and its terminator. */
#define HL_LABEL_SIZE 96
#define HL_MAX_AFFIX_BYTES 16

typedef enum {
  HL_COUNT_DIGITS,
  HL_COUNT_DOUBLED_LETTERS, /* 1 is A, 26 is Z, then AA, BB, CC */
  HL_COUNT_SERIAL_LETTERS,  /* 1 is A, 26 is Z, then AA, AB, AC */
} HlCountStyle;

typedef struct {
  HlCountStyle style;
  int first;           /* the number of the sheet's top left cell */
  int digits;          /* pad with zeros to this width */
  gboolean descending; /* numbers fall to the right, or downward */
} HlCount;

/* A line is a straight column of flat-topped hexes, or a straight row of pointy-topped ones.
 * `slant` and `odd_step` adjust the count that runs along the lines. */
typedef struct {
  HlCount column;
  HlCount row;
  gboolean row_first;
  const char *separator; /* nullable */
  int slant;             /* added for every two lines: 1 or -1 for oblique numbering */
  int odd_step;          /* added on the sheet's second, fourth, sixth... line */
} HlNumbering;

/* 0101 at the top left, column first. */
#define HL_NUMBERING_DEFAULT                                                                       \
  ((HlNumbering){.column = {.first = 1, .digits = 2}, .row = {.first = 1, .digits = 2}})
/* The same, with as many digits as a sheet of that size needs. */
HlNumbering hl_numbering_for_size(int columns, int rows);

typedef struct {
  const char *prefix; /* nullable; begins every label */
  const char *name;   /* nullable */
  HlBlock block;
  HlNumbering numbering;
} HlSheet;

typedef enum {
  HL_MATCH_NONE,
  HL_MATCH_INEXACT, /* zeros or the separator were left out: 101 for 0101 */
  HL_MATCH_EXACT,   /* but for letter case and spaces */
} HlMatch;

/* The column and row numbers that are printed on a cell. */
HlCell hl_sheet_number(const HlSheet *self, HlOrientation orientation, HlCell cell);
/* Writes the label into `buffer`, and returns it. */
const char *hl_sheet_format(const HlSheet *self, HlOrientation orientation, HlCell cell,
                            char buffer[HL_LABEL_SIZE]);
/* Finds the cell of the sheet that bears a label. */
HlMatch hl_sheet_parse(const HlSheet *self, HlOrientation orientation, const char *label,
                       HlCell *cell);
/* Gives the sheet other bounds, while every cell keeps its label. */
void hl_sheet_set_block(HlSheet *self, HlOrientation orientation, HlBlock block);
