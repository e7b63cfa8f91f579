#include "app/forces-editor/formation-tree.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/design/controls.h"
#include "app/design/unit-rows.h"

#define INDENT 14
#define MOST_ROWS_OPEN 60
#define ITEM_KEY "hl-item"

struct _HlFormationTree {
  AdwBin parent_instance;
  HlForcesDocument *document;
  GtkStringList *ids; /* of the rows on show; "" for the root */
  GtkSingleSelection *selection;
  GHashTable *collapsed; /* of ids */
  GHashTable *bound;     /* of GtkListItem */
  char *chosen;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(HlFormationTree, hl_formation_tree, ADW_TYPE_BIN)

static HlOob *
get_forces(HlFormationTree *self)
{
  return hl_forces_document_get_forces(self->document);
}

/* The root, if it is gone. */
static HlUnit *
find_formation(HlFormationTree *self, const char *id)
{
  HlUnit *formation = hl_oob_find(get_forces(self), id);

  return formation != NULL && formation->members != NULL ? formation : get_forces(self)->root;
}

static HlUnit *
get_item_formation(HlFormationTree *self, GtkListItem *item)
{
  return find_formation(self, gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static gboolean
has_formations(const HlUnit *formation)
{
  for (guint i = 0; i < formation->members->len; i++)
    if (((const HlUnit *)formation->members->pdata[i])->members != NULL)
      return TRUE;
  return FALSE;
}

static void
show_item(HlFormationTree *self, GtkListItem *item)
{
  const HlUnit *formation = get_item_formation(self, item);
  GtkWidget *arrow = gtk_widget_get_first_child(gtk_list_item_get_child(item));
  GtkWidget *name = gtk_widget_get_next_sibling(arrow);
  gboolean is_root = formation->parent == NULL;
  gboolean opens = !is_root && has_formations(formation);
  gboolean is_closed = opens && g_hash_table_contains(self->collapsed, formation->id);
  g_autoptr(GPtrArray) units = hl_unit_list_units(formation);
  g_autofree char *count = g_strdup_printf("%u", units->len);

  gtk_widget_set_margin_start(arrow,
                              is_root ? 0 : (int)(hl_unit_get_depth(formation) - 1) * INDENT);
  gtk_widget_set_opacity(arrow, opens);
  gtk_widget_set_sensitive(arrow, opens);
  gtk_button_set_icon_name(GTK_BUTTON(arrow), is_closed ? "pan-end-symbolic" : "pan-down-symbolic");
  gtk_label_set_text(GTK_LABEL(name), is_root ? _("All units") : hl_unit_get_label(formation));
  hl_set_css_class(name, "heading", is_root);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(name)), count);
}

static void
collect_ids(HlFormationTree *self, const HlUnit *formation, GPtrArray *ids)
{
  for (guint i = 0; i < formation->members->len; i++) {
    const HlUnit *member = formation->members->pdata[i];

    if (member->members == NULL)
      continue;
    g_ptr_array_add(ids, member->id);
    if (!g_hash_table_contains(self->collapsed, member->id))
      collect_ids(self, member, ids);
  }
}

/* A large tree first shows its top level alone. */
static void
collapse_if_large(HlFormationTree *self)
{
  g_autoptr(GPtrArray) formations = hl_unit_list_formations(get_forces(self)->root);

  for (guint i = 0; formations->len > MOST_ROWS_OPEN && i < formations->len; i++)
    g_hash_table_add(self->collapsed, g_strdup(((const HlUnit *)formations->pdata[i])->id));
}

void
hl_formation_tree_refresh(HlFormationTree *self)
{
  g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  guint old_count = g_list_model_get_n_items(G_LIST_MODEL(self->ids));
  guint same = 0;
  guint position = 0;

  if (old_count <= 1)
    collapse_if_large(self);
  g_ptr_array_add(ids, (gpointer) "");
  collect_ids(self, get_forces(self)->root, ids);
  while (same < ids->len &&
         g_strcmp0(ids->pdata[same], gtk_string_list_get_string(self->ids, same)) == 0)
    same++;
  self->updating = TRUE;
  if (same < ids->len || same < old_count)
    gtk_string_list_splice(self->ids, same, old_count - same, (const char **)ids->pdata + same);
  if (!g_ptr_array_find_with_equal_func(ids, self->chosen, g_str_equal, &position))
    hl_string_replace(&self->chosen, "");
  gtk_single_selection_set_selected(self->selection, position);
  self->updating = FALSE;

  GHashTableIter bound;
  gpointer item = NULL;
  for (g_hash_table_iter_init(&bound, self->bound); g_hash_table_iter_next(&bound, &item, NULL);)
    show_item(self, item);
}

HlUnit *
hl_formation_tree_get_chosen(HlFormationTree *self)
{
  return find_formation(self, self->chosen);
}

void
hl_formation_tree_choose(HlFormationTree *self, const HlUnit *formation)
{
  hl_string_replace(&self->chosen, formation->id != NULL ? formation->id : "");
  for (const HlUnit *above = formation->parent; above && above->id != NULL; above = above->parent)
    g_hash_table_remove(self->collapsed, above->id);
  hl_formation_tree_refresh(self);
  g_signal_emit_by_name(self, "chosen");
}

static void
on_selected(HlFormationTree *self)
{
  GtkStringObject *item = gtk_single_selection_get_selected_item(self->selection);

  if (self->updating || item == NULL)
    return;
  hl_string_replace(&self->chosen, gtk_string_object_get_string(item));
  g_signal_emit_by_name(self, "chosen");
}

static void
set_collapsed(HlFormationTree *self, const HlUnit *formation, gboolean collapsed)
{
  if (formation->id == NULL)
    return;
  if (collapsed)
    g_hash_table_add(self->collapsed, g_strdup(formation->id));
  else
    g_hash_table_remove(self->collapsed, formation->id);
  hl_formation_tree_choose(self, formation);
}

static void
on_arrow_clicked(GObject *arrow, HlFormationTree *self)
{
  const HlUnit *formation = get_item_formation(self, g_object_get_data(arrow, ITEM_KEY));

  set_collapsed(self, formation, !g_hash_table_contains(self->collapsed, formation->id));
}

static gboolean
on_key(HlFormationTree *self, guint key)
{
  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;
  set_collapsed(self, hl_formation_tree_get_chosen(self), key == GDK_KEY_Left);
  return GDK_EVENT_STOP;
}

/* They keep the type, side and values that they had from their old formation. */
static gboolean
move_units(HlForcesDocument *document, const GPtrArray *units, HlUnit *formation)
{
  gboolean moved = FALSE;

  for (guint i = 0; i < units->len; i++)
    moved |= hl_oob_transfer(hl_forces_document_get_forces(document), units->pdata[i], formation);
  hl_document_commit(HL_DOCUMENT(document), _("Move to another formation"));
  return moved;
}

static gboolean
on_drop(GObject *target, const GValue *value, double x, double y, HlFormationTree *self)
{
  g_autoptr(GPtrArray) units = hl_units_from_drop(get_forces(self), value);
  HlUnit *formation = get_item_formation(self, g_object_get_data(target, ITEM_KEY));

  return move_units(self->document, units, formation);
}

static GdkContentProvider *
on_drag(GObject *source, double x, double y, HlFormationTree *self)
{
  const HlUnit *formation = get_item_formation(self, g_object_get_data(source, ITEM_KEY));
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(gint64));

  if (formation->id == NULL)
    return NULL;
  gint64 row = hl_unit_get_row(formation);
  return hl_units_drag(g_array_append_val(rows, row), NULL);
}

static gpointer
connect_part(HlFormationTree *self, GtkListItem *item, gpointer part, const char *signal,
             GCallback callback)
{
  g_object_set_data(part, ITEM_KEY, item);
  g_signal_connect_object(part, signal, callback, self, 0);
  return part;
}

static void
set_up_item(HlFormationTree *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *arrow = hl_icon_button_new("pan-down-symbolic", _("Open or close"), NULL);
  GtkWidget *name = hl_line_label_new("", NULL);
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_ARRAY, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  hl_add_css_classes(arrow, "flat tree-arrow");
  gtk_widget_set_focusable(arrow, FALSE);
  gtk_widget_set_hexpand(name, TRUE);
  gtk_box_append(GTK_BOX(row),
                 connect_part(self, item, arrow, "clicked", G_CALLBACK(on_arrow_clicked)));
  gtk_box_append(GTK_BOX(row), name);
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "opacity", 0.7, NULL));
  gtk_widget_add_controller(row, connect_part(self, item, target, "drop", G_CALLBACK(on_drop)));
  gtk_widget_add_controller(
      row, connect_part(self, item, gtk_drag_source_new(), "prepare", G_CALLBACK(on_drag)));
  gtk_list_item_set_child(item, row);
}

static void
bind_item(HlFormationTree *self, GtkListItem *item)
{
  g_hash_table_add(self->bound, item);
  show_item(self, item);
}

static void
unbind_item(HlFormationTree *self, GtkListItem *item)
{
  g_hash_table_remove(self->bound, item);
}

static void
on_activated(HlFormationTree *self)
{
  g_signal_emit_by_name(self, "activated");
}

static void
hl_formation_tree_finalize(GObject *object)
{
  HlFormationTree *self = HL_FORMATION_TREE(object);

  g_object_unref(self->document);
  g_hash_table_unref(self->collapsed);
  g_hash_table_unref(self->bound);
  g_free(self->chosen);
  G_OBJECT_CLASS(hl_formation_tree_parent_class)->finalize(object);
}

static void
hl_formation_tree_class_init(HlFormationTreeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hl_formation_tree_finalize;
  g_signal_new("chosen", HL_TYPE_FORMATION_TREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("activated", HL_TYPE_FORMATION_TREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
hl_formation_tree_init(HlFormationTree *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  self->ids = gtk_string_list_new(NULL);
  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->ids));
  self->collapsed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->bound = g_hash_table_new(NULL, NULL);
  self->chosen = g_strdup("");
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_selected), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);

  GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
  hl_set_accessible_label(list, _("Formations"));
  hl_add_css_classes(list, "navigation-sidebar formation-tree");
  gtk_widget_add_controller(list, keys);
  g_signal_connect_swapped(list, "activate", G_CALLBACK(on_activated), self);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand",
                                                TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

GtkWidget *
hl_formation_tree_new(HlForcesDocument *document)
{
  HlFormationTree *self = g_object_new(HL_TYPE_FORMATION_TREE, NULL);

  self->document = g_object_ref(document);
  return GTK_WIDGET(self);
}
