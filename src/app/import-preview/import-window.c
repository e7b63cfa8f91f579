#include "app/import-preview/import-window.h"

#include <glib/gi18n.h>

#include "app/common/compat.h"
#include "app/common/keyboard.h"
#include "app/common/progress.h"
#include "app/common/widgets.h"
#include "app/design/notices.h"
#include "app/import-preview/column-grid.h"
#include "app/import-preview/rehearsal.h"

/* What was read, and the user's choices about it. In an rc box. */
typedef struct {
  HlWorkbook *workbook;
  GPtrArray *sheets;    /* of HlRecords */
  GHashTable *left_out; /* those of them that are not ticked */
} Source;

struct _HlImportWindow {
  AdwWindow parent_instance;
  HlImporter importer;
  char *path;     /* NULL for the clipboard */
  Source *source; /* NULL until it is first read */
  gboolean updating;
  GCancellable *rehearsing;
  GtkWidget *sheet_choice, *include, *header_row, *dates, *encoding;
  GtkWidget *grid, *summary, *spinner, *notices;
};

G_DEFINE_FINAL_TYPE(HlImportWindow, hl_import_window, ADW_TYPE_WINDOW)

static const char *const encodings[] = {
    NULL,           "UTF-8",     "UTF-16LE",  "WINDOWS-1252", "WINDOWS-1250",
    "WINDOWS-1251", "MACINTOSH", "SHIFT_JIS", "GB18030",
};

static void
source_clear(gpointer data)
{
  Source *self = data;

  g_hash_table_unref(self->left_out);
  g_ptr_array_unref(self->sheets);
  hl_workbook_free(self->workbook);
}

static void
source_unref(Source *self)
{
  g_rc_box_release_full(self, source_clear);
}

static HlRecords *
get_sheet(HlImportWindow *self)
{
  guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->sheet_choice));

  return self->source->sheets->pdata[index < self->source->sheets->len ? index : 0];
}

static GPtrArray *
list_ticked(const HlImportWindow *self)
{
  GPtrArray *ticked = g_ptr_array_new();

  for (guint i = 0; i < self->source->sheets->len; i++)
    if (!g_hash_table_contains(self->source->left_out, self->source->sheets->pdata[i]))
      g_ptr_array_add(ticked, self->source->sheets->pdata[i]);
  return ticked;
}

static void
show_notices(HlImportWindow *self, const GPtrArray *notices)
{
  g_autofree char *joined = hl_notices_join(notices);
  g_autoptr(GString) text = g_string_new(joined);
  /* The window's title names the file already. */
  g_autofree char *file = g_strconcat(hl_data_table_get_file(get_sheet(self)->table), ", ", NULL);

  g_string_replace(text, file, "", 0);
  gtk_label_set_text(GTK_LABEL(self->notices), text->str);
}

static void
show_summary(HlImportWindow *self, const char *summary, const GError *failure)
{
  gtk_label_set_text(GTK_LABEL(self->summary), failure != NULL ? failure->message : summary);
  hl_set_css_class(self->summary, "error", failure != NULL);
}

/* Its references keep alive what the rehearsal borrows. */
typedef struct {
  HlImportWindow *window;
  Source *source;
  HlRehearsal *rehearsal;
} Preview;

static gboolean
rehearse(gpointer job, GCancellable *cancellable, GError **error)
{
  hl_rehearsal_run(((Preview *)job)->rehearsal, cancellable);
  return TRUE;
}

static void
show_outcome(HlImportWindow *self, const HlRehearsal *rehearsal)
{
  show_summary(self, rehearsal->summary, rehearsal->failure);
  show_notices(self, rehearsal->notices);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept",
                                rehearsal->ticked->len > 0 && rehearsal->failure == NULL);
}

static void
on_rehearsed(gpointer owner, gpointer job, const GError *error)
{
  HlImportWindow *self = owner;
  const HlRehearsal *rehearsal = ((Preview *)job)->rehearsal;

  gtk_widget_set_visible(self->spinner, FALSE);
  hl_column_grid_fill(HL_COLUMN_GRID(self->grid), rehearsal->cells);
  if (rehearsal->trial != NULL)
    show_outcome(self, rehearsal);
}

static void
preview_free(gpointer data)
{
  Preview *self = data;

  hl_rehearsal_free(self->rehearsal);
  source_unref(self->source);
  g_object_unref(self->window);
  g_free(self);
}

static void
free_on_main_thread(gpointer job)
{
  g_idle_add_once(preview_free, g_memdup2(job, sizeof(Preview)));
}

static void
update_preview(HlImportWindow *self)
{
  static const HlWork work = {rehearse, on_rehearsed, free_on_main_thread};
  g_autoptr(GPtrArray) ticked = list_ticked(self);
  Preview *job = g_new(Preview, 1);

  *job = (Preview){g_object_ref(self), g_rc_box_acquire(self->source),
                   hl_rehearsal_new(&self->importer, get_sheet(self), ticked)};
  if (job->rehearsal->trial == NULL)
    show_outcome(self, job->rehearsal);
  else
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept", ticked->len > 0);
  gtk_widget_set_visible(self->spinner, TRUE);
  hl_work_start(&work, job, self, &self->rehearsing);
}

static void
show_sheet(HlImportWindow *self)
{
  if (self->updating)
    return;
  HlRecords *sheet = get_sheet(self);
  guint rows = hl_data_table_count_rows(sheet->table);

  self->updating = TRUE;
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->include),
                              !g_hash_table_contains(self->source->left_out, sheet));
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->header_row), 0,
                            hl_data_table_get_row_number(sheet->table, rows - 1));
  gtk_spin_button_set_value(
      GTK_SPIN_BUTTON(self->header_row),
      sheet->header >= 0 ? hl_data_table_get_row_number(sheet->table, (guint)sheet->header) : 0);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->dates), sheet->date_order);
  self->updating = FALSE;
  hl_column_grid_show(HL_COLUMN_GRID(self->grid), sheet);
  update_preview(self);
}

static void
on_settings_changed(HlImportWindow *self)
{
  if (self->updating)
    return;
  HlRecords *sheet = get_sheet(self);
  guint number = (guint)gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->header_row));
  int header = hl_data_table_find_row(sheet->table, number);

  if (header != sheet->header) {
    hl_records_set_header(sheet, header);
    hl_records_recall(sheet, self->importer.scope);
    hl_column_grid_show(HL_COLUMN_GRID(self->grid), sheet);
  }
  sheet->date_order = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->dates));
  if (gtk_check_button_get_active(GTK_CHECK_BUTTON(self->include)))
    g_hash_table_remove(self->source->left_out, sheet);
  else
    g_hash_table_add(self->source->left_out, sheet);
  update_preview(self);
}

static void
take_source(HlImportWindow *self, Source *source)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  const HlWorkbook *workbook = source->workbook;
  Source *previous = self->source;

  self->source = source;
  for (guint i = 0; i < workbook->tables->len; i++) {
    const char *name = hl_data_table_get_sheet(workbook->tables->pdata[i]);

    gtk_string_list_append(names, name != NULL ? name : "");
  }
  self->updating = TRUE;
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->sheet_choice), G_LIST_MODEL(names));
  self->updating = FALSE;
  gtk_widget_set_visible(gtk_widget_get_parent(self->sheet_choice), workbook->tables->len > 1);
  gtk_widget_set_visible(self->include, workbook->tables->len > 1);
  gtk_widget_set_visible(gtk_widget_get_parent(self->encoding),
                         self->path != NULL && workbook->separator != 0);
  show_sheet(self);
  g_clear_pointer(&previous, source_unref);
}

typedef struct {
  HlImportWindow *window; /* a reference, for its importer and path */
  char *pasted;           /* in place of the path */
  const char *encoding;
  Source *source;
} Reading;

static gboolean
read_source(gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *job = data;
  const HlImporter *importer = &job->window->importer;
  HlWorkbook *workbook = job->pasted != NULL
                             ? hl_workbook_parse_pasted(job->pasted, error)
                             : importer->load(job->window->path, job->encoding, error);

  if (workbook == NULL)
    return FALSE;
  job->source = g_rc_box_new(Source);
  *job->source =
      (Source){workbook, hl_records_list(workbook, importer->targets, importer->n_targets),
               g_hash_table_new(NULL, NULL)};
  for (guint i = 0; i < job->source->sheets->len; i++)
    hl_records_recall(job->source->sheets->pdata[i], importer->scope);
  return TRUE;
}

static void
on_read(gpointer owner, gpointer data, const GError *error)
{
  Reading *job = data;

  if (error == NULL) {
    take_source(job->window, g_steal_pointer(&job->source));
    gtk_window_present(GTK_WINDOW(job->window));
  } else if (job->window->source != NULL) {
    show_summary(job->window, NULL, error);
  } else {
    hl_alert(owner, _("Nothing could be imported"), error->message);
  }
}

/* A window whose first reading failed or was cancelled is never seen. */
static void
clear_reading(gpointer data)
{
  Reading *job = data;

  g_clear_pointer(&job->source, source_unref);
  if (job->window->source == NULL)
    gtk_window_destroy(GTK_WINDOW(job->window));
  g_object_unref(job->window);
  g_free(job->pasted);
}

static void
start_reading(HlImportWindow *self, GtkWindow *over, const char *pasted)
{
  static const HlWork work = {read_source, on_read, clear_reading};
  Reading *job = g_new(Reading, 1);

  *job = (Reading){g_object_ref(self), g_strdup(pasted),
                   encodings[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->encoding))]};
  hl_progress_run(GTK_WIDGET(over), _("Reading the Spreadsheet"), &work, job);
}

static void
on_encoding_chosen(HlImportWindow *self)
{
  if (!self->updating)
    start_reading(self, GTK_WINDOW(self), NULL);
}

static void
accept_import(GtkWidget *widget, const char *action, GVariant *parameter)
{
  HlImportWindow *self = HL_IMPORT_WINDOW(widget);
  g_autoptr(GPtrArray) ticked = list_ticked(self);
  g_autoptr(GError) failure = NULL;

  if (!self->importer.import(ticked, self->importer.data, &failure)) {
    show_summary(self, NULL, failure);
    return;
  }
  /* If the choices cannot be kept, they are merely guessed again next time. */
  for (guint i = 0; i < ticked->len; i++)
    hl_records_remember(ticked->pdata[i], self->importer.scope, NULL);
  gtk_window_destroy(GTK_WINDOW(self));
}

static GtkWidget *
add_setting(GtkWidget *strip, const char *label, GtkWidget *control)
{
  GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  hl_set_accessible_label(control, label);
  gtk_box_append(GTK_BOX(pair), gtk_label_new(label));
  gtk_box_append(GTK_BOX(pair), control);
  gtk_box_append(GTK_BOX(strip), pair);
  return control;
}

static GtkWidget *
encoding_choice_new(void)
{
  GtkStringList *names = gtk_string_list_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
    gtk_string_list_append(names, encodings[i] != NULL ? encodings[i] : _("Automatic"));
  return gtk_drop_down_new(G_LIST_MODEL(names), NULL);
}

static GtkWidget *
build_settings(HlImportWindow *self)
{
  const char *const date_orders[] = {_("Automatic"), _("Day first"), _("Month first"), NULL};
  GtkWidget *strip = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
  GCallback changed = G_CALLBACK(on_settings_changed);

  gtk_widget_add_css_class(strip, "toolbar-strip");
  self->sheet_choice = add_setting(strip, _("Sheet"), gtk_drop_down_new(NULL, NULL));
  self->include = gtk_check_button_new_with_mnemonic(_("_Take this sheet"));
  gtk_box_append(GTK_BOX(strip), self->include);
  self->header_row = add_setting(strip, _("Header row"), gtk_spin_button_new_with_range(0, 1, 1));
  gtk_widget_set_tooltip_text(self->header_row, _("0 if there is no header"));
  self->dates = add_setting(strip, _("Dates"), gtk_drop_down_new_from_strings(date_orders));
  self->encoding = add_setting(strip, _("Encoding"), encoding_choice_new());
  g_signal_connect_swapped(self->sheet_choice, "notify::selected", G_CALLBACK(show_sheet), self);
  g_signal_connect_swapped(self->include, "toggled", changed, self);
  g_signal_connect_swapped(self->header_row, "value-changed", changed, self);
  g_signal_connect_swapped(self->dates, "notify::selected", changed, self);
  g_signal_connect_swapped(self->encoding, "notify::selected", G_CALLBACK(on_encoding_chosen),
                           self);
  return strip;
}

static GtkWidget *
build_header(HlImportWindow *self)
{
  g_autofree char *file =
      self->path != NULL ? g_filename_display_basename(self->path) : g_strdup(_("Clipboard"));
  AdwHeaderBar *header =
      g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE, "show-end-title-buttons",
                   FALSE, "title-widget", adw_window_title_new(self->importer.title, file), NULL);
  GtkWidget *accept = g_object_new(GTK_TYPE_BUTTON, "label", _("_Import"), "use-underline", TRUE,
                                   "action-name", "import.accept", NULL);

  gtk_widget_add_css_class(accept, "suggested-action");
  adw_header_bar_pack_start(header,
                            g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline",
                                         TRUE, "action-name", "window.close", NULL));
  adw_header_bar_pack_end(header, accept);
  gtk_window_set_default_widget(GTK_WINDOW(self), accept);
  return GTK_WIDGET(header);
}

static void
build(HlImportWindow *self)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *outcome = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

  self->grid = hl_column_grid_new(self->importer.keeps_unmatched);
  self->summary = hl_label_new("", "heading");
  self->notices = hl_label_new("", "import-notices");
  self->spinner = g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL);
  hl_set_accessible_label(self->spinner, _("Working…"));
  hl_set_margins(GTK_WIDGET(outcome), 12);
  gtk_box_append(outcome, self->summary);
  gtk_box_append(outcome, self->spinner);
  gtk_widget_set_valign(self->notices, GTK_ALIGN_START);
  gtk_label_set_selectable(GTK_LABEL(self->notices), TRUE);
  g_signal_connect_swapped(self->grid, "changed", G_CALLBACK(update_preview), self);
  gtk_box_append(box, build_header(self));
  gtk_box_append(box, build_settings(self));
  gtk_box_append(box, self->grid);
  gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append(box, GTK_WIDGET(outcome));
  gtk_box_append(box, hl_scrolled_new(self->notices, 0));
  adw_window_set_content(ADW_WINDOW(self), GTK_WIDGET(box));
  gtk_window_set_focus(GTK_WINDOW(self), gtk_window_get_default_widget(GTK_WINDOW(self)));
  hl_add_shortcut(GTK_WIDGET(self), "Escape", "window.close");
}

/* Not in `dispose`, which the references of unfinished work put off. */
static void
hl_import_window_unrealize(GtkWidget *widget)
{
  HlImportWindow *self = HL_IMPORT_WINDOW(widget);

  self->updating = TRUE;
  hl_work_cancel(&self->rehearsing);
  GTK_WIDGET_CLASS(hl_import_window_parent_class)->unrealize(widget);
}

static void
release_importer(const HlImporter *importer)
{
  if (importer->destroy != NULL)
    importer->destroy(importer->data);
}

static void
hl_import_window_finalize(GObject *object)
{
  HlImportWindow *self = HL_IMPORT_WINDOW(object);

  g_clear_pointer(&self->source, source_unref);
  release_importer(&self->importer);
  g_free(self->path);
  G_OBJECT_CLASS(hl_import_window_parent_class)->finalize(object);
}

static void
hl_import_window_class_init(HlImportWindowClass *klass)
{
  GTK_WIDGET_CLASS(klass)->unrealize = hl_import_window_unrealize;
  G_OBJECT_CLASS(klass)->finalize = hl_import_window_finalize;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "import.accept", NULL, accept_import);
}

static void
hl_import_window_init(HlImportWindow *self)
{
}

/* Takes the importer's data. One of `path` and `pasted` is NULL. */
static void
open_source(GtkWindow *parent, const HlImporter *importer, const char *path, const char *pasted)
{
  HlImportWindow *self = g_object_new(HL_TYPE_IMPORT_WINDOW, "title", importer->title, "modal",
                                      TRUE, "transient-for", parent, "destroy-with-parent", TRUE,
                                      "default-width", 1060, "default-height", 600, NULL);

  self->importer = *importer;
  if (importer->load == NULL)
    self->importer.load = hl_workbook_load;
  self->path = g_strdup(path);
  build(self);
  start_reading(self, parent, pasted);
}

void
hl_import_window_open_file(GtkWindow *parent, const HlImporter *importer, const char *path)
{
  open_source(parent, importer, path, NULL);
}

/* A chooser that is cancelled says nothing, so the parent holds the importer meanwhile. */
#define WAITING_KEY "hl-waiting-importer"

static void
drop_waiting(gpointer importer)
{
  release_importer(importer);
  g_free(importer);
}

static void
keep_waiting(GtkWindow *parent, const HlImporter *importer)
{
  g_object_set_data_full(G_OBJECT(parent), WAITING_KEY, g_memdup2(importer, sizeof *importer),
                         drop_waiting);
}

static void
on_file_chosen(const char *path, gpointer parent)
{
  g_autofree HlImporter *importer = g_object_steal_data(parent, WAITING_KEY);

  if (importer != NULL)
    hl_import_window_open_file(parent, importer, path);
}

void
hl_import_window_choose_file(GtkWindow *parent, const HlImporter *importer)
{
  g_autofree char *patterns =
      g_strjoin(" ", "*.csv *.tsv *.txt *.xlsx *.ods", importer->more_patterns, NULL);
  HlFileRequest request = {
      .title = importer->title, .filter_name = _("Spreadsheets"), .patterns = patterns};

  keep_waiting(parent, importer);
  hl_choose_file(GTK_WIDGET(parent), &request, on_file_chosen, parent);
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWindow) parent = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (!gtk_widget_get_visible(GTK_WIDGET(parent)))
    return;
  g_autofree HlImporter *importer = g_object_steal_data(G_OBJECT(parent), WAITING_KEY);
  if (importer != NULL)
    open_source(parent, importer, NULL, text != NULL ? text : "");
}

void
hl_import_window_paste(GtkWindow *parent, const HlImporter *importer)
{
  keep_waiting(parent, importer);
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(parent)), NULL, on_pasted,
                                g_object_ref(parent));
}
