#include "base/text.h"
#include "scenario/scenario.h"

static void
translate(const char *game, char **text)
{
  const char *translation = hl_text_translate(game, *text);

  if (translation != *text)
    hl_string_replace(text, translation);
}

void
hl_scenario_translate(HlScenario *self, const char *game)
{
  translate(game, &self->name);
  translate(game, &self->summary);
  translate(game, &self->provenance);
  translate(game, &self->notes);
  for (guint i = 0; i < self->questions->len; i++)
    translate(game, &((HlOpeningQuestion *)self->questions->pdata[i])->prompt);
  for (guint i = 0; i < self->victory->len; i++)
    translate(game, &((HlVictoryCondition *)self->victory->pdata[i])->name);
  for (guint i = 0; i < self->events->len; i++) {
    HlScenarioEvent *event = self->events->pdata[i];

    translate(game, &event->name);
    translate(game, &event->text);
  }
  for (guint i = 0; i < self->special_rules->len; i++) {
    HlSpecialRule *rule = self->special_rules->pdata[i];

    translate(game, &rule->name);
    translate(game, &rule->text);
  }
}
