#include "app/design/kit-dialog.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/editing/export.h"
#include "base/text.h"
#include "render/kit/kit.h"

#define N_PARTS 5

/* In an rc box, since a cancelled thread may go on reading the set-up. */
typedef struct {
  HlSetup *setup; /* without a scenario for forces alone */
  GtkWindow *dialog;
  GtkWidget *parts[N_PARTS];
  GtkWidget *side, *paper, *size, *logs;
} KitDialog;

typedef struct {
  KitDialog *dialog;
  HlKitOptions options;
  gboolean has_file_per_side;
} Printing;

/* The choices under Sides, which the ruleset's sides follow. */
enum {
  ALL_IN_ONE,
  ONE_EACH,
  FIRST_SIDE
};

static const double counter_sizes[] = {HL_COUNTER_MM_DEFAULT, 12.7, 19.05, 25.4};

static void
kit_dialog_clear(gpointer self)
{
  hl_setup_free(((KitDialog *)self)->setup);
}

static void
kit_dialog_unref(gpointer self)
{
  g_rc_box_release_full(self, kit_dialog_clear);
}

static void
printing_free(gpointer self)
{
  kit_dialog_unref(((Printing *)self)->dialog);
  g_free(self);
}

static HlKitOptions
read_options(const KitDialog *self)
{
  guint side = hl_choice_get(self->side);
  HlKitOptions options = {
      .side =
          side >= FIRST_SIDE ? self->setup->ruleset->sides->choices[side - FIRST_SIDE].id : NULL,
      .paper = hl_choice_get(self->paper) == 0 ? HL_PAPER_A4 : HL_PAPER_LETTER,
      .counter_mm = counter_sizes[hl_choice_get(self->size)],
      .blank_logs = hl_choice_get(self->logs) == 1,
  };

  for (guint i = 0; i < N_PARTS; i++)
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(self->parts[i])))
      options.parts |= 1U << i;
  return options;
}

/* NAME-SIDE.pdf for each side that plays, so that nobody is handed the other's secrets. */
static gboolean
write_each_side(const HlSetup *setup, HlKitOptions *options, const char *path, GError **error)
{
  const HlType *sides = setup->ruleset->sides;
  int stem = (int)(strlen(path) - (g_str_has_suffix(path, ".pdf") ? strlen(".pdf") : 0));

  for (guint i = 0; i < sides->n_choices; i++) {
    g_autofree char *own = g_strdup_printf("%.*s-%s.pdf", stem, path, sides->choices[i].id);

    options->side = sides->choices[i].id;
    if ((setup->scenario->sides.length == 0 ||
         hl_fields_get(&setup->scenario->sides, options->side) != NULL) &&
        !hl_kit_write(setup, options, own, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
write_kit(gpointer data, const char *path, GCancellable *cancellable, GError **error)
{
  Printing *self = data;
  const HlSetup *setup = self->dialog->setup;

  if (setup->scenario == NULL)
    return hl_kit_write_forces(setup->forces, setup->ruleset, &self->options, path, error);
  if (self->has_file_per_side)
    return write_each_side(setup, &self->options, path, error);
  return hl_kit_write(setup, &self->options, path, error);
}

static void
on_path_chosen(const char *path, gpointer data)
{
  KitDialog *self = data;
  Printing *printing = g_new(Printing, 1);

  *printing =
      (Printing){g_rc_box_acquire(self), read_options(self), hl_choice_get(self->side) == ONE_EACH};
  hl_export_run(
      self->dialog,
      &(HlExport){_("Making the PDF"), _("Could Not Print"), write_kit, printing, printing_free},
      path);
}

static void
on_accept(KitDialog *self)
{
  const HlScenario *scenario = self->setup->scenario;
  g_autofree char *stem =
      hl_text_to_id(scenario != NULL ? scenario->name : self->setup->forces->name);
  g_autofree char *name = g_strconcat(stem, ".pdf", NULL);
  HlFileRequest request = {
      .title = _("Save as PDF"), .save_name = name, .filter_name = "PDF", .patterns = "*.pdf"};

  if (read_options(self).parts == 0)
    hl_alert(GTK_WIDGET(self->dialog), _("Nothing to Print"), _("Tick at least one part."));
  else
    hl_choose_file(GTK_WIDGET(self->dialog), &request, on_path_chosen, self);
}

static GtkWidget *
add_choice(GtkWidget *box, const char *label, const char *const *items, gboolean shown)
{
  GtkWidget *choice = hl_drop_down_new(label, items);
  GtkWidget *captioned = hl_captioned_new(label, choice);

  gtk_widget_set_visible(captioned, shown);
  gtk_box_append(GTK_BOX(box), captioned);
  return choice;
}

static GStrv
list_sides(const HlSetup *setup)
{
  g_autoptr(GStrvBuilder) items = g_strv_builder_new();
  guint count = setup->scenario != NULL ? setup->ruleset->sides->n_choices : 0;

  g_strv_builder_add(items, _("All, in one file"));
  if (count > 0)
    g_strv_builder_add(items, _("All, in a file each"));
  for (guint i = 0; i < count; i++)
    g_strv_builder_add(items, setup->ruleset->sides->choices[i].name);
  return g_strv_builder_end(items);
}

void
hl_kit_dialog_show(GtkWidget *parent, HlSetup *setup)
{
  const char *const parts[N_PARTS] = {_("Set-up sheet"), _("Order-of-battle chart"),
                                      _("Reinforcement track"), _("Counter sheets"), _("Logs")};
  const char *const sizes[] = {_("⅝ inch (15.9 mm)"), _("½ inch (12.7 mm)"), _("¾ inch (19.1 mm)"),
                               _("1 inch (25.4 mm)"), NULL};
  const char *const papers[] = {"A4", _("US Letter"), NULL};
  const char *const logs[] = {_("Filled in for the first turn"), _("Blank"), NULL};
  gboolean is_whole = setup->scenario != NULL;
  g_auto(GStrv) sides = list_sides(setup);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  KitDialog *self = g_rc_box_new0(KitDialog);

  self->setup = setup;
  gtk_widget_add_css_class(box, "page");
  for (guint i = 0; i < N_PARTS; i++) {
    gboolean applies = is_whole || ((1U << i) & (HL_KIT_FORCES | HL_KIT_COUNTERS));

    self->parts[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", parts[i], "active", applies,
                                  "visible", applies, NULL);
    gtk_box_append(GTK_BOX(box), self->parts[i]);
  }
  self->side = add_choice(box, _("Sides"), (const char *const *)sides, is_whole);
  self->logs = add_choice(box, _("Log sheets"), logs, is_whole);
  self->size = add_choice(box, _("Counter size"), sizes, TRUE);
  self->paper = add_choice(box, _("Paper"), papers, TRUE);
  self->dialog = hl_dialog_new(parent, _("Print"), box, 380, -1);
  g_object_set_data_full(G_OBJECT(self->dialog), "hl-kit", self, kit_dialog_unref);
  gtk_window_set_focus(self->dialog, hl_dialog_add_accept(self->dialog, _("_Save PDF…"),
                                                          G_CALLBACK(on_accept), self));
  gtk_window_present(self->dialog);
}

void
hl_kit_dialog_show_forces(GtkWidget *parent, const HlOob *forces, HlRuleset *ruleset)
{
  HlSetup *setup = g_new0(HlSetup, 1);

  setup->forces = hl_oob_copy(forces);
  setup->ruleset = ruleset != NULL ? hl_ruleset_ref(ruleset) : NULL;
  hl_kit_dialog_show(parent, setup);
}
