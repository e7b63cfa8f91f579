/* Covering a map with sheets that print the labels of a VASSAL board. */
#pragma once

#include "exchange/maps/importer.h"
#include "exchange/vassal/board.h"

/* The map's scan must already give each hex its pixel. */
void hl_vassal_number_hexes(HlMapImporter *importer, const HlVassalBoard *board);
