/* GTK 4.8 leaves the focus in a menu that was closed from a submenu, where no key reaches it. */
#pragma once

/* From now on, every menu that closes gives the focus back to where it was. */
void hl_mend_menu_focus(void);
