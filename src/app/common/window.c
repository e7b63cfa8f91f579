#include "app/common/window.h"

#include <glib/gi18n.h>

#include "app/common/builder.h"
#include "app/common/keyboard.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "base/errors.h"

#define SIZES_KEY "window-sizes"
#define TOAST_SECONDS 4

typedef struct {
  AdwHeaderBar *header;
  AdwWindowTitle *title;
  AdwToastOverlay *overlay;
  GMenu *menu;
  AdwToast *toast;
  char *path;
} HlWindowPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(HlWindow, hl_window, ADW_TYPE_APPLICATION_WINDOW)

#define PRIVATE(self) ((HlWindowPrivate *)hl_window_get_instance_private(self))

static void
restore_size(GtkWindow *window)
{
  g_autoptr(GVariant) sizes = g_settings_get_value(hl_settings(), SIZES_KEY);
  int width = 0;
  int height = 0;
  gboolean maximized = FALSE;

  if (!g_variant_lookup(sizes, G_OBJECT_TYPE_NAME(window), "(iib)", &width, &height, &maximized))
    return;
  gtk_window_set_default_size(window, CLAMP(width, 1, G_MAXINT16), CLAMP(height, 1, G_MAXINT16));
  if (maximized)
    gtk_window_maximize(window);
}

static void
save_size(GtkWindow *window)
{
  g_autoptr(GVariant) old = g_settings_get_value(hl_settings(), SIZES_KEY);
  g_autoptr(GVariantDict) sizes = g_variant_dict_new(old);
  int width = 0;
  int height = 0;

  gtk_window_get_default_size(window, &width, &height);
  g_variant_dict_insert(sizes, G_OBJECT_TYPE_NAME(window), "(iib)", width, height,
                        gtk_window_is_maximized(window));
  g_settings_set_value(hl_settings(), SIZES_KEY, g_variant_dict_end(sizes));
}

static gboolean
open_dropped(GtkDropTarget *target, const GValue *value, double x, double y, GtkWidget *self)
{
  const char *path = g_file_peek_path(g_value_get_object(value));

  return path != NULL && gtk_widget_activate_action(self, "app.open-file", "^ay", path);
}

static GtkWidget *
build_menu_button(GMenu *own)
{
  g_autoptr(GtkBuilder) builder = hl_builder_new("main-menu.ui");
  GMenu *menu = G_MENU(gtk_builder_get_object(builder, "main-menu"));
  GtkWidget *button = hl_menu_button_new("open-menu-symbolic", _("Main Menu"), G_MENU_MODEL(menu));

  g_menu_prepend_section(menu, NULL, G_MENU_MODEL(own));
  gtk_menu_button_set_primary(GTK_MENU_BUTTON(button), TRUE);
  return button;
}

static void
hl_window_constructed(GObject *object)
{
  G_OBJECT_CLASS(hl_window_parent_class)->constructed(object);
  restore_size(GTK_WINDOW(object));
}

static void
hl_window_unmap(GtkWidget *widget)
{
  save_size(GTK_WINDOW(widget));
  GTK_WIDGET_CLASS(hl_window_parent_class)->unmap(widget);
}

static void
hl_window_finalize(GObject *object)
{
  HlWindowPrivate *priv = PRIVATE(HL_WINDOW(object));

  g_clear_weak_pointer(&priv->toast);
  g_object_unref(priv->menu);
  g_free(priv->path);
  G_OBJECT_CLASS(hl_window_parent_class)->finalize(object);
}

static void
hl_window_class_init(HlWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->constructed = hl_window_constructed;
  G_OBJECT_CLASS(klass)->finalize = hl_window_finalize;
  GTK_WIDGET_CLASS(klass)->unmap = hl_window_unmap;
}

static void
hl_window_init(HlWindow *self)
{
  HlWindowPrivate *priv = PRIVATE(self);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

  priv->menu = g_menu_new();
  priv->title = ADW_WINDOW_TITLE(adw_window_title_new("", ""));
  priv->header = ADW_HEADER_BAR(adw_header_bar_new());
  priv->overlay = ADW_TOAST_OVERLAY(adw_toast_overlay_new());
  adw_header_bar_set_title_widget(priv->header, GTK_WIDGET(priv->title));
  adw_header_bar_pack_end(priv->header, build_menu_button(priv->menu));
  gtk_widget_set_vexpand(GTK_WIDGET(priv->overlay), TRUE);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(priv->header));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(priv->overlay));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), box);
  gtk_window_set_default_size(GTK_WINDOW(self), 1280, 720);

  g_signal_connect(drop, "drop", G_CALLBACK(open_dropped), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}

AdwHeaderBar *
hl_window_get_header(HlWindow *self)
{
  return PRIVATE(self)->header;
}

GMenu *
hl_window_get_menu(HlWindow *self)
{
  return PRIVATE(self)->menu;
}

void
hl_window_set_body(HlWindow *self, GtkWidget *body)
{
  adw_toast_overlay_set_child(PRIVATE(self)->overlay, body);
}

void
hl_window_set_titles(HlWindow *self, const char *title, const char *subtitle)
{
  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_title(PRIVATE(self)->title, title);
  adw_window_title_set_subtitle(PRIVATE(self)->title, subtitle != NULL ? subtitle : "");
}

void
hl_window_set_path(HlWindow *self, const char *path)
{
  g_autofree char *old = PRIVATE(self)->path;

  PRIVATE(self)->path = g_strdup(path);
}

const char *
hl_window_get_path(HlWindow *self)
{
  return PRIVATE(self)->path;
}

void
hl_window_add_shortcut(HlWindow *self, const char *trigger, const char *detailed_action)
{
  hl_add_shortcut(GTK_WIDGET(self), trigger, detailed_action);
}

HlWindow *
hl_window_of(GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));

  while (window != NULL && !HL_IS_WINDOW(window))
    window = gtk_window_get_transient_for(window);
  return HL_WINDOW(window);
}

gboolean
hl_offer_rescue(GtkWidget *widget, const GError *error)
{
  return g_error_matches(error, HL_ERROR, HL_ERROR_STORAGE) && hl_window_of(widget) != NULL &&
         gtk_widget_activate_action(GTK_WIDGET(hl_window_of(widget)), "win.rescue", "s",
                                    error->message);
}

static void
forget_toast(HlWindow *self)
{
  g_clear_weak_pointer(&PRIVATE(self)->toast);
}

void
hl_window_dismiss_toast(HlWindow *self)
{
  if (PRIVATE(self)->toast != NULL)
    adw_toast_dismiss(PRIVATE(self)->toast);
}

/* The innermost on screen; NULL if there is none. */
static AdwToastOverlay *
find_toast_place(GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    AdwToastOverlay *place = gtk_widget_get_mapped(child) ? find_toast_place(child) : NULL;

    if (place != NULL)
      return place;
  }
  return ADW_IS_TOAST_OVERLAY(widget) ? ADW_TOAST_OVERLAY(widget) : NULL;
}

void
hl_toast_with_button(GtkWidget *widget, const char *text, const char *button,
                     const char *detailed_action)
{
  HlWindow *self = hl_window_of(widget);

  if (self == NULL)
    return;

  HlWindowPrivate *priv = PRIVATE(self);
  g_autofree char *markup = g_markup_escape_text(text, -1);
  AdwToast *toast = adw_toast_new(markup);

  adw_toast_set_timeout(toast, TOAST_SECONDS);
  adw_toast_set_button_label(toast, button);
  adw_toast_set_detailed_action_name(toast, detailed_action);
  hl_window_dismiss_toast(self);
  g_set_weak_pointer(&priv->toast, toast);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(find_toast_place(GTK_WIDGET(priv->overlay)), toast);
}

void
hl_toast(GtkWidget *widget, const char *format, ...)
{
  va_list args;
  va_start(args, format);
  g_autofree char *text = g_strdup_vprintf(format, args);
  va_end(args);

  hl_toast_with_button(widget, text, NULL, NULL);
}

void
hl_copy_text(GtkWidget *widget, const char *text)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  hl_toast(widget, "%s", _("Copied"));
}
