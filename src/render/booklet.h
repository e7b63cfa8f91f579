/* A PDF of headings, paragraphs and tables that flow from page to page. All in points. */
#pragma once

#include "render/tiling.h"

typedef struct HlBooklet HlBooklet;

#define HL_PRINT_INK 0x1a1a1a
#define HL_PRINT_RULE 0x9a9a9a

/* The title stands at the foot of each page. HL_PAPER_NONE means A4. */
HlBooklet *hl_booklet_new(const char *title, HlPaper paper);
void hl_booklet_free(HlBooklet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlBooklet, hl_booklet_free)
/* Nothing may be added afterwards. Fails past HL_MAX_PAGES. */
gboolean hl_booklet_save(HlBooklet *self, const char *path, GError **error);

/* Starts a page, and says which way the following ones lie. `subtitle` is nullable. */
void hl_booklet_start_part(HlBooklet *self, const char *title, const char *subtitle,
                           gboolean landscape);
/* Adds a blank page if need be, so that the next part starts on the front of a leaf. */
void hl_booklet_finish_leaf(HlBooklet *self);
void hl_booklet_add_heading(HlBooklet *self, const char *text);
/* NULL adds nothing. */
void hl_booklet_add_text(HlBooklet *self, const char *text);
void hl_booklet_add_indented(HlBooklet *self, const char *text, double indent);
/* `cells` holds texts row after row, the header first, which is repeated on each page. Columns that
 * do not fit follow in another table, with the first one again. */
void hl_booklet_add_table(HlBooklet *self, const GPtrArray *cells, guint n_columns,
                          guint blank_rows);

/* For drawing by hand. Transfer none. */
cairo_t *hl_booklet_get_context(HlBooklet *self);
/* What is left of the page. It lies evenly between the paper's left and right edges. */
HlRect hl_booklet_get_room(const HlBooklet *self);
/* Takes a strip of that height, on a new page if this one has no room. */
HlRect hl_booklet_take(HlBooklet *self, double height);
/* Past HL_MAX_PAGES: there is no point in adding more. */
gboolean hl_booklet_is_full(const HlBooklet *self);
/* One line that is cut short at the area's width. */
void hl_booklet_show_line(HlBooklet *self, const char *text, HlRect area, double size, HlFont font);
