#include "map/linear.h"

#include <math.h>

#define SMALLEST_PIVOT 1e-9

gboolean
hl_linear_solve(double *system, guint size, guint n_sides)
{
  gsize width = size + n_sides;

  for (guint column = 0; column < size; column++) {
    double *row = system + column * width;
    double *pivot = row;

    for (guint below = column + 1; below < size; below++)
      if (fabs(system[below * width + column]) > fabs(pivot[column]))
        pivot = system + below * width;
    double scale = pivot[column];
    if (!(fabs(scale) > SMALLEST_PIVOT))
      return FALSE;
    for (gsize i = 0; i < width; i++) {
      double value = pivot[i];

      pivot[i] = row[i];
      row[i] = value / scale;
    }
    for (guint other = 0; other < size; other++) {
      double factor = system[other * width + column];

      for (gsize i = column; other != column && i < width; i++)
        system[other * width + i] -= factor * row[i];
    }
  }
  return TRUE;
}
