/* Numbers as spreadsheets spell them: 1,785.5, 1.785,5, 1 785 and 1'785. */
#pragma once

#include <glib.h>

/* Flags: the readings that a text allows. */
typedef enum {
  HL_MARK_NEITHER = 0,
  HL_MARK_POINT = 1 << 0, /* the decimal mark is a point, and commas group thousands */
  HL_MARK_COMMA = 1 << 1,
  HL_MARK_EITHER = HL_MARK_POINT | HL_MARK_COMMA,
} HlDecimalMark;

HlDecimalMark hl_cell_number_list_marks(const char *text);
/* As -1785.5, keeping leading and trailing zeros. NULL if the text is no number with that mark.
 * Transfer full. */
char *hl_cell_number_read(const char *text, HlDecimalMark mark);
