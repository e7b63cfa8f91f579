/* Opening, writing, holding and closing rows. None of these knows about seats or the journal. */
#pragma once

#include "game/state/state.h"

/* `key` may be blank. Call hl_rows_complete() once its values are written. */
HlRow *hl_rows_open(HlState *state, const HlLog *log, HlValue key);
/* Also closes the rows that it is the key of. */
void hl_rows_close(HlState *state, HlRow *row);

/* A stored or held cell. Refuses a key that another row has. */
gboolean hl_rows_write(HlState *state, HlRow *row, const HlColumn *column, HlValue value,
                       GError **error);
/* A computed or held cell; a blank takes the override away. */
void hl_rows_override(HlState *state, HlRow *row, const HlColumn *column, HlValue value);
/* Whether what the rules give for an overridden cell has changed since it was overridden. */
gboolean hl_rows_is_stale(HlState *state, HlRow *row, const HlColumn *column);

/* Fixes the defaults and held values that rows lack: of those just opened, or of all. */
void hl_rows_complete(HlState *state);
void hl_rows_complete_all(HlState *state);
/* Computes a phase's held columns afresh. TRUE if a watched cell of a kept log has changed. */
gboolean hl_rows_refresh(HlState *state, const HlPhase *phase);

/* Removes every cell of a row, which may be one of the program's own. */
void hl_rows_erase(HlState *state, const char *log, const char *row);
void hl_rows_erase_log(HlState *state, const char *log);
/* As hl_state_apply(), first noting the names and secrets of what is about to go. */
void hl_rows_apply(HlState *state, HlEntry *entry, gboolean backwards);
