/* What `resolve` and `odds` are asked: RULESET PROCEDURE [NAME=VALUE…] [--option ID=VALUE]. */
#pragma once

#include "cli/command.h"
#include "rules/ruling.h"

#define HL_OPTION_FLAG                                                                             \
  {                                                                                                \
    "option", "ID=VALUE", N_("Switch an optional rule or a reading; may be repeated")              \
  }

typedef struct {
  HlRuleset *ruleset;
  HlCharts *charts; /* the owner's */
  GArray *options;
  HlContext context;
  HlArguments *arguments;
} HlQuestion;

/* `self` starts zeroed, and is to be cleared even after a failure. */
gboolean hl_question_read(HlQuestion *self, const HlInvocation *call, GError **error);
void hl_question_clear(HlQuestion *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlQuestion, hl_question_clear)
