#include "map/transform.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/errors.h"
#include "map/linear.h"

#define MOST_UNKNOWNS 8

HlPoint
hl_transform_apply(const HlTransform *self, HlPoint point)
{
  const double *m = self->m;
  double w = m[6] * point.x + m[7] * point.y + m[8];

  return (HlPoint){(m[0] * point.x + m[1] * point.y + m[2]) / w,
                   (m[3] * point.x + m[4] * point.y + m[5]) / w};
}

gboolean
hl_transform_invert(const HlTransform *self, HlTransform *inverse)
{
  const double *m = self->m;
  HlTransform adjugate = {{
      m[4] * m[8] - m[5] * m[7],
      m[2] * m[7] - m[1] * m[8],
      m[1] * m[5] - m[2] * m[4],
      m[5] * m[6] - m[3] * m[8],
      m[0] * m[8] - m[2] * m[6],
      m[2] * m[3] - m[0] * m[5],
      m[3] * m[7] - m[4] * m[6],
      m[1] * m[6] - m[0] * m[7],
      m[0] * m[4] - m[1] * m[3],
  }};
  double determinant = m[0] * adjugate.m[0] + m[1] * adjugate.m[3] + m[2] * adjugate.m[6];

  if (!isnormal(determinant) || fabs(determinant) < 1e-14)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(adjugate.m); i++)
    inverse->m[i] = adjugate.m[i] / determinant;
  return TRUE;
}

HlTransform
hl_transform_then(const HlTransform *self, const HlTransform *next)
{
  HlTransform product = {{0}};

  for (guint row = 0; row < 3; row++)
    for (guint column = 0; column < 3; column++)
      for (guint i = 0; i < 3; i++)
        product.m[row * 3 + column] += next->m[row * 3 + i] * self->m[i * 3 + column];
  return product;
}

/* Centres the points and brings them to about unit size, which keeps the equations well behaved. */
static HlTransform
normaliser(const HlPoint *points, guint count)
{
  HlPoint mean = {0};
  double spread = 0;

  for (guint i = 0; i < count; i++)
    mean = (HlPoint){mean.x + points[i].x / count, mean.y + points[i].y / count};
  for (guint i = 0; i < count; i++)
    spread += hypot(points[i].x - mean.x, points[i].y - mean.y) / count;
  double scale = spread > 0 ? 1 / spread : 1;
  return (HlTransform){{scale, 0, -scale * mean.x, 0, scale, -scale * mean.y, 0, 0, 1}};
}

static void
add_equation(double *system, guint unknowns, const double terms[MOST_UNKNOWNS], double result)
{
  for (guint row = 0; row < unknowns; row++) {
    for (guint column = 0; column < unknowns; column++)
      system[row * (unknowns + 1) + column] += terms[row] * terms[column];
    system[row * (unknowns + 1) + unknowns] += terms[row] * result;
  }
}

gboolean
hl_transform_fit_as(HlTransformKind kind, const HlPoint *from, const HlPoint *to, guint count,
                    HlTransform *result)
{
  guint unknowns = 4 + 2 * kind;
  HlTransform source = normaliser(from, count);
  HlTransform target = normaliser(to, count);
  double system[MOST_UNKNOWNS * (MOST_UNKNOWNS + 1)] = {0};
  double u[MOST_UNKNOWNS] = {0};

  for (guint i = 0; i < count; i++) {
    HlPoint p = hl_transform_apply(&source, from[i]);
    HlPoint q = hl_transform_apply(&target, to[i]);

    if (kind == HL_TRANSFORM_SIMILAR) {
      add_equation(system, unknowns, (double[MOST_UNKNOWNS]){p.x, -p.y, 1, 0}, q.x);
      add_equation(system, unknowns, (double[MOST_UNKNOWNS]){p.y, p.x, 0, 1}, q.y);
    } else {
      add_equation(system, unknowns, (double[]){p.x, p.y, 1, 0, 0, 0, -p.x * q.x, -p.y * q.x}, q.x);
      add_equation(system, unknowns, (double[]){0, 0, 0, p.x, p.y, 1, -p.x * q.y, -p.y * q.y}, q.y);
    }
  }
  if (!hl_linear_solve(system, unknowns, 1) || !hl_transform_invert(&target, &target))
    return FALSE;
  for (guint i = 0; i < unknowns; i++)
    u[i] = system[i * (unknowns + 1) + unknowns];

  HlTransform fitted = kind == HL_TRANSFORM_SIMILAR
                           ? (HlTransform){{u[0], -u[1], u[2], u[1], u[0], u[3], 0, 0, 1}}
                           : (HlTransform){{u[0], u[1], u[2], u[3], u[4], u[5], u[6], u[7], 1}};
  HlTransform inverse;
  if (!hl_transform_invert(&fitted, &inverse))
    return FALSE;
  fitted = hl_transform_then(&source, &fitted);
  *result = hl_transform_then(&fitted, &target);
  return TRUE;
}

/* Whether four of the points could be the corners of a quadrilateral: that fails only when all,
 * or all but one, lie on one line, and then a fit would bend to mere noise. */
static gboolean
fixes_perspective(const HlPoint *from, guint count)
{
  HlTransform unused;

  return count >= 4 && hl_transform_fit_as(HL_TRANSFORM_PERSPECTIVE, from, from, count, &unused);
}

gboolean
hl_transform_fit(const HlPoint *from, const HlPoint *to, guint count, HlTransform *result,
                 GError **error)
{
  if (fixes_perspective(from, count) &&
      hl_transform_fit_as(HL_TRANSFORM_PERSPECTIVE, from, to, count, result))
    return TRUE;
  return hl_transform_fit_as(HL_TRANSFORM_AFFINE, from, to, count, result) ||
         hl_transform_fit_as(HL_TRANSFORM_SIMILAR, from, to, count, result) ||
         hl_fail(error, HL_ERROR_BAD_INPUT, _("at least two different points are needed"));
}
