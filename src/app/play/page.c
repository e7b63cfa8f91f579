#include "app/play/page.h"

#include <glib/gi18n.h>

#include "app/common/keyboard.h"
#include "app/common/progress.h"

typedef struct {
  HlGame *game;
  GtkWidget *search;
  gboolean stale;
  guint idle;
  GCancellable *inquiring;
  GtkWidget *bar; /* while it waits for an inquiry */
} HlPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(HlPage, hl_page, ADW_TYPE_BIN)

#define PRIVATE(self) ((HlPagePrivate *)hl_page_get_instance_private(HL_PAGE(self)))

void
hl_page_end_inquiry(gpointer self)
{
  hl_work_cancel(&PRIVATE(self)->inquiring);
  g_clear_pointer(&PRIVATE(self)->bar, gtk_widget_unparent);
}

void
hl_page_inquire(gpointer self, const HlInquiry *inquiry, gpointer job)
{
  HlPagePrivate *priv = PRIVATE(self);

  if (priv->bar == NULL) {
    priv->bar = hl_pulsing_bar_new(C_("busy", "Working"));
    g_object_set(priv->bar, "name", HL_INQUIRY_BAR_NAME, "valign", GTK_ALIGN_START, "can-target",
                 FALSE, NULL);
    gtk_widget_add_css_class(priv->bar, "osd");
    gtk_widget_set_parent(priv->bar, self);
  }
  hl_inquiry_start(priv->game, inquiry, job, self, &priv->inquiring);
}

static void
catch_up(HlPage *self)
{
  HlPagePrivate *priv = PRIVATE(self);
  gboolean stale = priv->stale;

  g_clear_handle_id(&priv->idle, g_source_remove);
  priv->stale = FALSE;
  if (stale && HL_PAGE_GET_CLASS(self)->refresh != NULL)
    HL_PAGE_GET_CLASS(self)->refresh(self);
}

static gboolean
on_idle(gpointer self)
{
  PRIVATE(self)->idle = 0;
  catch_up(self);
  return G_SOURCE_REMOVE;
}

/* Not at once, for the widget that made the change may be one that a refresh destroys. */
void
hl_page_queue_refresh(gpointer self)
{
  HlPagePrivate *priv = PRIVATE(self);

  priv->stale = TRUE;
  if (priv->idle == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
    priv->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, self, NULL);
}

static void
hl_page_map(GtkWidget *widget)
{
  catch_up(HL_PAGE(widget));
  GTK_WIDGET_CLASS(hl_page_parent_class)->map(widget);
}

static void
hl_page_unmap(GtkWidget *widget)
{
  PRIVATE(widget)->stale |= PRIVATE(widget)->bar != NULL;
  hl_page_end_inquiry(widget);
  g_clear_handle_id(&PRIVATE(widget)->idle, g_source_remove);
  GTK_WIDGET_CLASS(hl_page_parent_class)->unmap(widget);
}

static gboolean
hl_page_grab_focus(GtkWidget *widget)
{
  return hl_page_focus_search(HL_PAGE(widget));
}

static void
hl_page_dispose(GObject *object)
{
  hl_page_end_inquiry(object);
  G_OBJECT_CLASS(hl_page_parent_class)->dispose(object);
}

static void
hl_page_finalize(GObject *object)
{
  g_object_unref(PRIVATE(object)->game);
  G_OBJECT_CLASS(hl_page_parent_class)->finalize(object);
}

static void
hl_page_class_init(HlPageClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hl_page_dispose;
  G_OBJECT_CLASS(klass)->finalize = hl_page_finalize;
  GTK_WIDGET_CLASS(klass)->focus = hl_bin_focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = hl_page_grab_focus;
  GTK_WIDGET_CLASS(klass)->map = hl_page_map;
  GTK_WIDGET_CLASS(klass)->unmap = hl_page_unmap;
}

static void
hl_page_init(HlPage *self)
{
  g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

HlPage *
hl_page_new(GType type, HlGame *game)
{
  HlPage *self = g_object_new(type, NULL);

  PRIVATE(self)->game = g_object_ref(game);
  PRIVATE(self)->stale = TRUE;
  g_signal_connect_object(game, "changed", G_CALLBACK(hl_page_queue_refresh), self,
                          G_CONNECT_SWAPPED);
  if (HL_PAGE_GET_CLASS(self)->build != NULL)
    HL_PAGE_GET_CLASS(self)->build(self);
  return self;
}

HlGame *
hl_page_get_game(gpointer self)
{
  return PRIVATE(self)->game;
}

void
hl_page_reveal(HlPage *self, GVariant *target)
{
  g_autoptr(GVariant) held = g_variant_ref_sink(target);

  catch_up(self);
  if (HL_PAGE_GET_CLASS(self)->reveal != NULL)
    HL_PAGE_GET_CLASS(self)->reveal(self, held);
}

void
hl_page_set_search(gpointer self, GtkWidget *entry)
{
  PRIVATE(self)->search = entry;
}

gboolean
hl_page_focus_search(HlPage *self)
{
  return PRIVATE(self)->search != NULL && gtk_widget_grab_focus(PRIVATE(self)->search);
}

GActionMap *
hl_page_add_actions(gpointer self, const GActionEntry *entries, int count)
{
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  g_action_map_add_action_entries(G_ACTION_MAP(group), entries, count, self);
  gtk_widget_insert_action_group(self, "page", G_ACTION_GROUP(group));
  return G_ACTION_MAP(group);
}
