#include "app/map-editor/preview-dialog.h"

#include <glib/gi18n.h>

#include "app/common/background.h"
#include "app/common/dialog.h"
#include "app/common/widgets.h"

#define WIDTH 1120
#define HEIGHT 660
#define SETTINGS_WIDTH 350
#define TICK_MS 100

static gboolean
on_tick(gpointer data)
{
  HlPreviewDialog *self = data;
  int done = g_atomic_int_get(self->thousandths);

  if (done < 0)
    gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
  else
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), done / 1000.0);
  return G_SOURCE_CONTINUE;
}

static void
hold(HlPreviewDialog *self, HlMap *map, GBytes *image)
{
  g_autoptr(HlMap) old_map = self->map;
  g_autoptr(GBytes) old_image = self->image;

  self->map = map != NULL ? hl_map_ref(map) : NULL;
  self->image = image != NULL ? g_bytes_ref(image) : NULL;
  g_clear_handle_id(&self->ticker, g_source_remove);
}

void
hl_preview_dialog_offer(HlPreviewDialog *self, HlMap *map, GBytes *image)
{
  hold(self, map, image);
  gtk_widget_set_sensitive(self->accept, map != NULL);
  gtk_widget_hide(self->progress);
}

void
hl_preview_dialog_set_busy(HlPreviewDialog *self)
{
  hl_preview_dialog_offer(self, NULL, NULL);
  g_atomic_int_set(self->thousandths, -1);
  gtk_widget_show(self->progress);
  self->ticker = g_timeout_add(TICK_MS, on_tick, self);
}

static void
on_accept(HlPreviewDialog *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GtkWindow) window = g_object_ref(self->window);

  /* Taking the map may close the parent, and this dialog with it. */
  if (self->take(self->map, self->image, self->parent, &error))
    gtk_window_close(window);
  else
    hl_field_grid_remark(self->fields, error->message, TRUE);
}

static void
on_closed(HlPreviewDialog *self)
{
  hl_work_cancel(&self->running);
  hold(self, NULL, NULL);
  g_clear_pointer(&self->thousandths, g_atomic_rc_box_release);
}

void
hl_preview_dialog_init(HlPreviewDialog *self, GtkWidget *parent, const char *title,
                       const char *accept_label, HlMapTaker take, GDestroyNotify destroy)
{
  GtkWidget *body = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *pane = hl_map_pane_new();

  self->parent = parent;
  self->take = take;
  self->thousandths = g_atomic_rc_box_new0(int);
  self->fields = hl_field_grid_new();
  self->below = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
  self->canvas = hl_map_pane_get_canvas(HL_MAP_PANE(pane));
  self->progress =
      g_object_new(GTK_TYPE_PROGRESS_BAR, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                   "width-request", 280, "show-text", TRUE, "text", _("Working…"), NULL);
  hl_add_css_classes(self->progress, "map-control map-status");
  hl_set_accessible_label(self->progress, _("Progress"));
  hl_map_canvas_set_style(self->canvas, &HL_MAP_STYLE_DEFAULT);
  hl_map_pane_add_control(HL_MAP_PANE(pane), self->progress);
  gtk_box_append(self->below, GTK_WIDGET(self->fields));

  GtkWidget *settings = hl_field_grid_frame(self->fields, GTK_WIDGET(self->below));
  g_object_set(settings, "width-request", SETTINGS_WIDTH, "hexpand", FALSE, NULL);
  gtk_box_append(GTK_BOX(body), settings);
  gtk_box_append(GTK_BOX(body), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  gtk_box_append(GTK_BOX(body), pane);

  self->window = hl_dialog_new(parent, title, body, WIDTH, HEIGHT);
  self->accept = hl_dialog_add_accept(self->window, accept_label, G_CALLBACK(on_accept), self);
  /* Enter in a field must not take a map that is not yet the one wanted. */
  gtk_window_set_default_widget(self->window, NULL);
  hl_preview_dialog_offer(self, NULL, NULL);
  g_signal_connect_swapped(self->window, "unrealize", G_CALLBACK(on_closed), self);
  g_object_set_data_full(G_OBJECT(self->window), "preview-dialog", self, destroy);
}
