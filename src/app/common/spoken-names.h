/* Before 4.12, GTK gives a screen reader "_Roll Roll" for a button with a mnemonic, and a type's
 * name or nothing for an expander, a list or a row. This names each by its text as it is shown. */
#pragma once

/* Once GTK is initialized. A name from hl_set_accessible_label() is kept. */
void hl_mend_spoken_names(void);
