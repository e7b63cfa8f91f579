/* What `resolve` and `odds` are asked: RULESET PROCEDURE [NAME=VALUE…] [--option ID=VALUE]. */
#pragma once

#include "cli/ruling-io.h"

typedef struct {
  HlRuleset *ruleset;
  HlCharts *charts; /* the owner's */
  GArray *options;
  HlContext context;
  HlArguments *arguments;
} HlQuestion;

/* `self` starts zeroed, and is to be cleared even after a failure. */
gboolean hl_question_read(HlQuestion *self, const HlInvocation *call, GError **error);
/* After a failure: says where the inputs are listed, if one is lacking. Returns FALSE. */
gboolean hl_question_advise(const HlQuestion *self, const HlInvocation *call, GError **error);
void hl_question_clear(HlQuestion *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlQuestion, hl_question_clear)
