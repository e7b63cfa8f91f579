/* Printing for people and for scripts. Users' text can never send codes to the terminal. */
#pragma once

#include <json-glib/json-glib.h>

#include "formula/value-text.h"

/* One line on standard output, or on standard error; the newline is added. */
void hl_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void hl_print_notice(const char *format, ...) G_GNUC_PRINTF(1, 2);

void hl_print_json(JsonBuilder *builder);
void hl_print_json_text(const char *text);
/* Members of the object being built. A NULL text, or an id of 0, is JSON's null. */
void hl_json_add_text(JsonBuilder *builder, const char *name, const char *text);
void hl_json_add_int(JsonBuilder *builder, const char *name, gint64 value);
void hl_json_add_id(JsonBuilder *builder, const char *name, gint64 id);
void hl_json_add_double(JsonBuilder *builder, const char *name, double value);
void hl_json_add_bool(JsonBuilder *builder, const char *name, gboolean value);
void hl_json_add_texts(JsonBuilder *builder, const char *name, const GPtrArray *texts);
void hl_json_add_value(JsonBuilder *builder, const char *name, HlValue value, HlNaming naming);
void hl_json_begin_array(JsonBuilder *builder, const char *name);
void hl_json_begin_object(JsonBuilder *builder, const char *name);

/* Columns of text, padded to line up. Cells are added left to right, row after row. */
typedef struct HlTextTable HlTextTable;

HlTextTable *hl_text_table_new(guint n_columns);
void hl_text_table_free(HlTextTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HlTextTable, hl_text_table_free)
/* Copies the text; NULL is an empty cell. */
void hl_text_table_add(HlTextTable *self, const char *cell);
void hl_text_table_print(const HlTextTable *self);
