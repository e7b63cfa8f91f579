/* Small dense systems of linear equations. */
#pragma once

#include <glib.h>

/* Solves `size` equations for `n_sides` right-hand sides at once. `system` holds one equation a
 * row, size + n_sides numbers wide; the solutions replace the right-hand sides. FALSE if there
 * is no single solution. */
gboolean hl_linear_solve(double *system, guint size, guint n_sides);
