#include "app/ruling/result-view.h"

#include <glib/gi18n.h>

#include "app/common/gradual.h"
#include "app/common/widgets.h"

#define MOST_LINES 300
#define MOST_RUNS 40
#define INDENT 14

static GtkBox *
column_new(int spacing)
{
  return GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing));
}

static void
append_line(GtkBox *box, GtkWidget *line, guint position)
{
  gtk_box_append(box, line);
  hl_show_in_turn(line, position);
}

static void
append_remainder(GtkBox *box, guint total, guint shown)
{
  if (total <= shown)
    return;

  g_autofree char *text =
      g_strdup_printf(ngettext("and %u more", "and %u more", total - shown), total - shown);
  gtk_box_append(box, hl_label_new(text, "dim-label"));
}

static GtkWidget *
ruled_line_new(const char *text, const char *rule)
{
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = hl_label_new(text, NULL);

  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(GTK_BOX(line), label);
  if (rule != NULL)
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", rule, "valign", GTK_ALIGN_START,
                                "css-classes", (const char *[]){"dim-label", "numeric", NULL},
                                NULL));
  return line;
}

GtkWidget *
hl_remark_new(const char *icon, const char *style, const char *text, const char *rule)
{
  GtkWidget *line = ruled_line_new(text, rule);
  GtkWidget *image =
      g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_START, "margin-top", 2,
                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  hl_add_css_classes(image, style);
  gtk_box_prepend(GTK_BOX(line), image);
  return line;
}

GtkWidget *
hl_working_view_new(const GPtrArray *lines)
{
  GtkBox *box = column_new(3);

  for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++) {
    const HlLine *line = lines->pdata[i];
    GtkWidget *shown = ruled_line_new(line->text, line->rule);

    gtk_widget_set_margin_start(shown, INDENT * MIN(line->depth, 6));
    append_line(box, shown, i);
  }
  append_remainder(box, lines->len, MOST_LINES);
  return GTK_WIDGET(box);
}

static GtkWidget *
changes_view_new(const GPtrArray *changes)
{
  static const char *const icons[] = {
      [HL_CHANGE_CELL] = "go-next-symbolic",
      [HL_CHANGE_OVERRIDE] = "document-edit-symbolic",
      [HL_CHANGE_OPENED] = "list-add-symbolic",
      [HL_CHANGE_CLOSED] = "list-remove-symbolic",
  };
  GtkBox *box = column_new(3);

  for (guint i = 0; i < MIN(changes->len, MOST_LINES); i++) {
    const HlChange *change = changes->pdata[i];
    g_autofree char *text = hl_change_describe(change);

    append_line(box, hl_remark_new(icons[change->kind], "dim-label", text, NULL), i);
  }
  append_remainder(box, changes->len, MOST_LINES);
  return GTK_WIDGET(box);
}

char *
hl_throw_describe(const HlThrow *thrown)
{
  g_auto(GStrv) faces = g_strsplit(thrown->faces, ",", -1);
  g_autofree char *joined = g_strjoinv(thrown->kind == HL_CHANCE_POOL ? " " : " + ", faces);
  gboolean has_faces = strpbrk(thrown->faces, "ht") == NULL;
  int result = (int)thrown->result;

  if (thrown->kind == HL_CHANCE_POOL) {
    g_autofree char *hits = g_strdup_printf(ngettext("%d hit", "%d hits", result), result);

    return has_faces ? g_strdup_printf("%s (%s)", hits, joined) : g_steal_pointer(&hits);
  }
  if (!has_faces)
    return g_strdup_printf("%d", result);
  return thrown->count > 1 ? g_strdup_printf("%s = %d", joined, result) : g_steal_pointer(&joined);
}

static void
append_throw(GtkBox *box, const HlThrow *thrown)
{
  g_autofree char *result = hl_throw_describe(thrown);
  g_autofree char *text = g_strdup_printf(thrown->typed ? _("%s: %s, from the table") : _("%s: %s"),
                                          thrown->name != NULL ? thrown->name : _("Dice"), result);

  gtk_box_append(box, hl_remark_new("hl-dice-symbolic", NULL, text, NULL));
}

static void
append_remarks(GtkBox *box, const GPtrArray *lines, const char *icon, const char *style)
{
  for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++) {
    const HlLine *line = lines->pdata[i];

    append_line(box, hl_remark_new(icon, style, line->text, line->rule), i);
  }
}

static const char *
find_headline(const HlRuling *ruling)
{
  const GPtrArray *outputs = ruling != NULL ? ruling->procedure->outputs : NULL;

  for (guint i = 0; outputs != NULL && i < outputs->len; i++)
    if (((const HlOutput *)outputs->pdata[i])->headline || outputs->len == 1)
      return ((const HlOutput *)outputs->pdata[i])->label.name;
  return NULL;
}

static void
append_outputs(GtkBox *box, const HlFields *outputs, const char *headline)
{
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 3, "visible",
                               outputs->length > 0, NULL);

  gtk_widget_add_css_class(GTK_WIDGET(grid), "ruling-outputs");
  for (guint i = 0; i < outputs->length; i++) {
    const HlNamedText *output = &outputs->items[i];
    gboolean leads = g_strcmp0(output->name, headline) == 0;
    GtkWidget *value =
        hl_label_new(*output->text != '\0' ? output->text : "—", leads ? "title-2" : "heading");

    gtk_widget_set_hexpand(value, TRUE);
    gtk_grid_attach(grid, hl_label_new(output->name, NULL), 0, leads ? -1 : (int)i, 1, 1);
    gtk_grid_attach(grid, value, 1, leads ? -1 : (int)i, 1, 1);
  }
  gtk_box_append(box, GTK_WIDGET(grid));
}

static void
append_changes(GtkBox *box, const GPtrArray *changes)
{
  if (changes != NULL && changes->len > 0) {
    gtk_box_append(box, hl_label_new(_("Changes"), "caption-heading dim-label"));
    gtk_box_append(box, changes_view_new(changes));
  }
}

static void
append_news(GtkBox *box, const HlReportRun *run)
{
  for (guint i = 0; i < MIN(run->throws->len, MOST_RUNS); i++)
    append_throw(box, run->throws->pdata[i]);
  append_remainder(box, run->throws->len, MOST_RUNS);
  append_remarks(box, run->warnings, "dialog-warning-symbolic", "warning");
  append_remarks(box, run->notes, "dialog-information-symbolic", "accent");
  if (run->waits_for != NULL)
    gtk_box_append(box, hl_remark_new("dialog-question-symbolic", "accent", run->waits_for, NULL));
  if (run->is_settled)
    gtk_box_append(box, hl_remark_new("emblem-ok-symbolic", "accent",
                                      _("This is no longer open: see the later entries."), NULL));
}

static GtkWidget *
run_view_new(const HlReportRun *run, const char *headline, const GPtrArray *changes)
{
  GtkBox *box = column_new(8);

  append_outputs(box, &run->outputs, headline);
  append_news(box, run);
  append_changes(box, changes);
  if (run->lines->len > 0) {
    gtk_box_append(box, hl_label_new(_("Working"), "caption-heading dim-label"));
    gtk_box_append(box, hl_working_view_new(run->lines));
  }
  return GTK_WIDGET(box);
}

static void
free_borrowing_throw(gpointer thrown)
{
  g_free(((HlThrow *)thrown)->faces);
  g_free(thrown);
}

GtkWidget *
hl_ruling_view_new(const HlRuling *ruling, HlNaming naming)
{
  g_autoptr(GPtrArray) throws = g_ptr_array_new_with_free_func(free_borrowing_throw);
  g_auto(HlFields) outputs = {0};

  for (guint i = 0; i < ruling->outputs->len; i++) {
    const HlOutput *output = ruling->procedure->outputs->pdata[i];
    g_autofree char *text =
        hl_value_describe(g_array_index(ruling->outputs, HlValue, i), output->type, naming);

    hl_fields_set(&outputs, output->label.name, text);
  }
  for (guint i = 0; i < ruling->rolls->len; i++) {
    const HlRoll *roll = ruling->rolls->pdata[i];
    const HlThrow thrown = {(char *)roll->chance.name, roll->chance.kind, roll->chance.count,
                            .faces = hl_roll_format(roll), .result = roll->result};

    g_ptr_array_add(throws, g_memdup2(&thrown, sizeof thrown));
  }
  return run_view_new(&(HlReportRun){.outputs = outputs,
                                     .throws = throws,
                                     .lines = ruling->lines,
                                     .warnings = ruling->warnings,
                                     .notes = ruling->notes},
                      find_headline(ruling), NULL);
}

/* The details stand outside the expander, which mismeasures text that wraps. */
static void
append_folded_run(GtkBox *box, const HlReportRun *run)
{
  GtkWidget *details = hl_working_view_new(run->lines);
  GtkWidget *expander =
      g_object_new(GTK_TYPE_EXPANDER, "valign", GTK_ALIGN_START, "tooltip-text",
                   _("Show the Working"), "visible", run->lines->len > run->notes->len, NULL);
  GtkWidget *title = ruled_line_new(run->title, NULL);

  gtk_widget_add_css_class(title, "heading");
  gtk_box_append(GTK_BOX(title), expander);
  hl_set_accessible_label(expander, run->title);
  g_object_set(details, "visible", FALSE, "margin-start", INDENT, NULL);
  g_object_bind_property(expander, "expanded", details, "visible", G_BINDING_DEFAULT);
  gtk_box_append(box, title);
  append_news(box, run);
  gtk_box_append(box, details);
}

GtkWidget *
hl_report_view_new(const HlReport *report)
{
  GtkBox *box = column_new(8);
  const HlReportRun *only =
      report->runs->len == 1 && report->kind != HL_ENTRY_ADVANCE ? report->runs->pdata[0] : NULL;
  guint actions = 0;

  for (guint i = 0; i < MIN(report->notices->len, MOST_LINES); i++)
    append_line(
        box,
        hl_remark_new("dialog-information-symbolic", "accent", report->notices->pdata[i], NULL), i);
  append_remainder(box, report->notices->len, MOST_LINES);
  if (only != NULL && only->action != NULL) {
    gtk_box_append(box, run_view_new(only, find_headline(only->ruling), report->changes));
    return GTK_WIDGET(box);
  }
  for (guint i = 0; i < report->runs->len; i++) {
    const HlReportRun *run = report->runs->pdata[i];

    if (run->action != NULL && ++actions <= MOST_RUNS)
      append_folded_run(box, run);
  }
  append_remainder(box, actions, MOST_RUNS);
  append_changes(box, report->changes);
  return GTK_WIDGET(box);
}
