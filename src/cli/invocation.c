#include "cli/command.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "base/errors.h"
#include "base/text.h"

#define MOST_FLAGS 24

struct HlInvocation {
  const HlCommand *command;
  GStrv arguments;
  gboolean json;
  gboolean switches[MOST_FLAGS];
  GStrv values[MOST_FLAGS];
};

static const char *const nothing[] = {NULL};

static void
invocation_clear(HlInvocation *self)
{
  g_strfreev(self->arguments);
  for (guint i = 0; i < MOST_FLAGS; i++)
    g_strfreev(self->values[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HlInvocation, invocation_clear)

/* GLib's own message has no hint, and is in the user's language only if GLib's catalogue is there.
 */
static gboolean
refuse_flag(const GOptionEntry *entries, char **argv, const GError *cause, GError **error)
{
  for (; *argv != NULL && cause->code == G_OPTION_ERROR_UNKNOWN_OPTION; argv++) {
    if (!g_str_has_prefix(*argv, "--") || (*argv)[2] == '\0')
      continue;

    g_autofree char *name = g_strndup(*argv + 2, strcspn(*argv + 2, "="));
    HlNearest nearest = HL_NEAREST_INIT(name);

    for (const GOptionEntry *entry = entries; *entry->long_name != '\0'; entry++)
      hl_nearest_offer(&nearest, entry->long_name);
    if (g_strcmp0(nearest.best, name) != 0) {
      g_autofree char *hint = hl_nearest_hint(&nearest);

      return hl_fail(error, HL_ERROR_BAD_INPUT, _("there is no flag --%s%s"), name, hint);
    }
  }
  return hl_fail(error, HL_ERROR_BAD_INPUT, "%s", cause->message);
}

static gboolean
parse(HlInvocation *self, char **argv, GError **error)
{
  const HlCommand *command = self->command;
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_autoptr(GError) cause = NULL;
  g_auto(GStrv) remaining = g_strdupv(argv);
  GOptionEntry entries[MOST_FLAGS + 3] = {0};
  guint count = 0;

  /* Values are taken as file names, that is as bytes, so that UTF-8 survives the C locale. */
  for (const HlFlag *flag = command->flags; flag != NULL && flag->name != NULL; flag++, count++) {
    gboolean has_value = flag->placeholder != NULL;

    g_assert(count < MOST_FLAGS);
    entries[count] = (GOptionEntry){
        .long_name = flag->name,
        .short_name = flag->letter,
        .arg = has_value ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
        .arg_data = has_value ? (gpointer)&self->values[count] : (gpointer)&self->switches[count],
        .description = flag->help,
        .arg_description = flag->placeholder,
    };
  }
  entries[count++] = (GOptionEntry){
      "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_("Print the result as JSON"), NULL};
  entries[count] =
      (GOptionEntry){G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->arguments, NULL,
                     command->arguments};

  g_option_context_set_summary(context, _(command->summary));
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv(context, &remaining, &cause))
    return refuse_flag(entries, argv, cause, error);

  guint given = self->arguments != NULL ? g_strv_length(self->arguments) : 0;
  if (given < command->least_arguments || given > command->most_arguments)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("usage: hexledger-cli %s %s"), command->name,
                   command->arguments);
  return TRUE;
}

gboolean
hl_command_invoke(const HlCommand *command, char **argv, GError **error)
{
  g_auto(HlInvocation) call = {.command = command};
  g_autofree char *program = g_strconcat("hexledger-cli ", command->name, NULL);

  g_set_prgname(program);
  if (!parse(&call, argv, error))
    return hl_cli_point_to(error, command->name, "--help", NULL);
  /* Rows are named, and values described, by translated labels. A script must get the same words,
   * in the same order, on every machine. */
  if (call.json && !command->keeps_language) {
    setlocale(LC_ALL, "C");
    setlocale(LC_CTYPE, "C.UTF-8");
  }
  return command->run(&call, error);
}

const char *const *
hl_invocation_arguments(const HlInvocation *self, guint first)
{
  if (self->arguments == NULL || first >= g_strv_length(self->arguments))
    return nothing;
  return (const char *const *)self->arguments + first;
}

const char *
hl_invocation_argument(const HlInvocation *self, guint index)
{
  return hl_invocation_arguments(self, index)[0];
}

gboolean
hl_invocation_wants_json(const HlInvocation *self)
{
  return self->json;
}

static int
find_flag(const HlInvocation *self, const char *name)
{
  const HlFlag *flags = self->command->flags;

  for (int i = 0; flags != NULL && flags[i].name != NULL; i++)
    if (g_str_equal(flags[i].name, name))
      return i;
  return -1;
}

gboolean
hl_invocation_has(const HlInvocation *self, const char *flag)
{
  int index = find_flag(self, flag);

  return index >= 0 && (self->switches[index] || self->values[index] != NULL);
}

const char *const *
hl_invocation_values(const HlInvocation *self, const char *flag)
{
  int index = find_flag(self, flag);

  if (index < 0 || self->values[index] == NULL)
    return nothing;
  return (const char *const *)self->values[index];
}

const char *
hl_invocation_value(const HlInvocation *self, const char *flag)
{
  const char *last = NULL;

  for (const char *const *value = hl_invocation_values(self, flag); *value != NULL; value++)
    last = *value;
  return last;
}

gboolean
hl_invocation_int(const HlInvocation *self, const char *flag, gint64 least, gint64 most,
                  gint64 *value, GError **error)
{
  const char *text = hl_invocation_value(self, flag);
  gint64 parsed = 0;

  if (text == NULL)
    return TRUE;
  if (!hl_text_parse_int(text, &parsed) || parsed < least || parsed > most)
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("--%s: “%s” is not a whole number from %lld to %lld"), flag, text,
                   (long long)least, (long long)most);
  *value = parsed;
  return TRUE;
}
