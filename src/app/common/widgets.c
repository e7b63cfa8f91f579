#include "app/common/widgets.h"

#define LABEL_KEY "hl-accessible-label"

void
hl_set_accessible_label(GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_object_set_data_full(G_OBJECT(widget), LABEL_KEY, g_strdup(label), g_free);
  /* The focus goes to the button inside. */
  if (GTK_IS_DROP_DOWN(widget))
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(widget)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

const char *
hl_get_accessible_label(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(widget), LABEL_KEY);
}

void
hl_add_css_classes(GtkWidget *widget, const char *classes)
{
  g_auto(GStrv) names = g_strsplit(classes != NULL ? classes : "", " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    gtk_widget_add_css_class(widget, names[i]);
}

void
hl_set_css_class(GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}

void
hl_set_margins(GtkWidget *widget, int margin)
{
  g_object_set(widget, "margin-start", margin, "margin-end", margin, "margin-top", margin,
               "margin-bottom", margin, NULL);
}

void
hl_name_by_tooltips(GtkWidget *root)
{
  gboolean wordless =
      GTK_IS_SEARCH_ENTRY(root) ||
      (GTK_IS_BUTTON(root) && gtk_button_get_icon_name(GTK_BUTTON(root)) != NULL) ||
      (GTK_IS_MENU_BUTTON(root) && gtk_menu_button_get_icon_name(GTK_MENU_BUTTON(root)) != NULL);

  if (wordless && gtk_widget_get_tooltip_text(root) != NULL)
    hl_set_accessible_label(root, gtk_widget_get_tooltip_text(root));
  for (GtkWidget *child = gtk_widget_get_first_child(root); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    hl_name_by_tooltips(child);
}

GtkWidget *
hl_icon_button_new(const char *icon, const char *label, const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_from_icon_name(icon);

  gtk_widget_set_tooltip_text(button, label);
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  hl_set_accessible_label(button, label);
  if (detailed_action != NULL)
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), detailed_action);
  return button;
}

GtkWidget *
hl_menu_button_new(const char *icon, const char *label, GMenuModel *menu)
{
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", icon, "tooltip-text", label,
                                   "menu-model", menu, "valign", GTK_ALIGN_CENTER, NULL);

  hl_set_accessible_label(button, label);
  return button;
}

/* GTK's button clicks a quarter of a second after Enter, by when a quick typist has moved on. */
G_DECLARE_FINAL_TYPE(HlButton, hl_button, HL, BUTTON, GtkButton)

struct _HlButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(HlButton, hl_button, GTK_TYPE_BUTTON)

static void
click_at_once(GtkButton *button)
{
  g_signal_emit_by_name(button, "clicked");
}

static void
hl_button_class_init(HlButtonClass *klass)
{
  GTK_BUTTON_CLASS(klass)->activate = click_at_once;
}

static void
hl_button_init(HlButton *self)
{
}

GtkWidget *
hl_button_new(const char *label, const char *classes, GCallback clicked, gpointer data)
{
  GtkWidget *button =
      g_object_new(hl_button_get_type(), "label", label, "use-underline", TRUE, NULL);

  hl_add_css_classes(button, classes);
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  if (clicked != NULL)
    g_signal_connect_swapped(button, "clicked", clicked, data);
  return button;
}

GtkWidget *
hl_label_new(const char *text, const char *classes)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  hl_add_css_classes(label, classes);
  return label;
}

GtkWidget *
hl_line_label_new(const char *text, const char *classes)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  hl_add_css_classes(label, classes);
  return label;
}

void
hl_label_show(GtkWidget *label, const char *text)
{
  gtk_label_set_text(GTK_LABEL(label), text != NULL ? text : "");
  gtk_widget_set_visible(label, text != NULL && *text != '\0');
}

GtkWidget *
hl_search_entry_new(const char *placeholder)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", placeholder, NULL);

  hl_set_accessible_label(entry, placeholder);
  return entry;
}

static void
set_up_choice(GtkListItemFactory *factory, GtkListItem *item, gpointer ellipsize)
{
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                             GPOINTER_TO_INT(ellipsize), NULL));
}

static void
show_choice(GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *
choice_factory_new(PangoEllipsizeMode ellipsize)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice), GINT_TO_POINTER(ellipsize));
  g_signal_connect(factory, "bind", G_CALLBACK(show_choice), NULL);
  return factory;
}

GtkWidget *
hl_drop_down_new(const char *label, const char *const *items)
{
  g_autoptr(GtkStringList) model = gtk_string_list_new(items);
  g_autoptr(GtkListItemFactory) in_button = choice_factory_new(PANGO_ELLIPSIZE_END);
  g_autoptr(GtkListItemFactory) in_list = choice_factory_new(PANGO_ELLIPSIZE_NONE);
  GtkWidget *drop_down = g_object_new(GTK_TYPE_DROP_DOWN, "factory", in_button, "list-factory",
                                      in_list, "model", model, "valign", GTK_ALIGN_CENTER, NULL);

  if (label != NULL)
    hl_set_accessible_label(drop_down, label);
  return drop_down;
}

static GtkSizeRequestMode
get_lines_mode(GtkWidget *lines)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_lines(GtkWidget *lines, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = *natural = 0;
  for (GtkWidget *line = gtk_widget_get_first_child(lines); line != NULL;
       line = gtk_widget_get_next_sibling(line)) {
    int least = 0;
    int best = 0;

    gtk_widget_measure(line, orientation, is_height ? for_size : -1, &least, &best, NULL, NULL);
    *minimum = is_height ? *minimum + least : MAX(*minimum, least);
    *natural = is_height ? *natural + best : MAX(*natural, best);
  }
}

static void
allocate_lines(GtkWidget *lines, int width, int height, int baseline)
{
  GtkAllocation place = {.width = width};

  for (GtkWidget *line = gtk_widget_get_first_child(lines); line != NULL;
       line = gtk_widget_get_next_sibling(line)) {
    if (!gtk_widget_should_layout(line))
      continue;
    gtk_widget_measure(line, GTK_ORIENTATION_VERTICAL, width, &place.height, NULL, NULL, NULL);
    gtk_widget_size_allocate(line, &place, -1);
    place.y += place.height;
  }
}

/* A box asked how wide two wrapping labels must be for a height lays them out hundreds of times.
 * In a row the height follows from the width, so its title lines need not answer that. */
static void
simplify_title_layout(GtkWidget *row)
{
  GtkWidget *header = gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row));

  for (GtkWidget *part = gtk_widget_get_first_child(header); part != NULL;
       part = gtk_widget_get_next_sibling(part))
    if (gtk_widget_has_css_class(part, "title"))
      gtk_widget_set_layout_manager(
          part, gtk_custom_layout_new(get_lines_mode, measure_lines, allocate_lines));
}

GtkWidget *
hl_row_new(const char *title, const char *subtitle, const char *icon)
{
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  simplify_title_layout(row);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
  if (icon != NULL)
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name(icon));
  return row;
}

GtkWidget *
hl_boxed_list_new(void)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                 GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class(list, "boxed-list");
  return list;
}

GtkWidget *
hl_status_page_new(const char *icon, const char *title, const char *advice)
{
  g_autofree char *markup = g_markup_escape_text(advice != NULL ? advice : "", -1);
  GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title,
                                 "description", markup, "hexpand", TRUE, "vexpand", TRUE, NULL);

  gtk_widget_add_css_class(page, "compact");
  return page;
}

GtkWidget *
hl_scrolled_new(GtkWidget *child, int clamp_width)
{
  if (clamp_width > 0)
    child = g_object_new(ADW_TYPE_CLAMP, "child", child, "maximum-size", clamp_width,
                         "tightening-threshold", clamp_width, NULL);

  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

void
hl_menu_add(GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr(GString) literal = g_string_new(label);

  g_string_replace(literal, "_", "__", 0);

  g_autoptr(GMenuItem) item = g_menu_item_new(literal->str, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

void
hl_set_action(GtkWidget *actionable, const char *action, GVariant *target)
{
  if (GTK_IS_LIST_BOX_ROW(actionable))
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(actionable), TRUE);
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(actionable), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(actionable), action);
}

GtkWidget *
hl_button_for_action(const char *label, const char *classes, const char *action, GVariant *target)
{
  GtkWidget *button = hl_button_new(label, classes, NULL, NULL);

  hl_set_action(button, action, target);
  return button;
}

void
hl_remove_children(GtkWidget *container)
{
  if (GTK_IS_LIST_BOX(container)) {
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(container), 0));)
      gtk_list_box_remove(GTK_LIST_BOX(container), GTK_WIDGET(row));
    return;
  }
  for (GtkWidget *child; (child = gtk_widget_get_first_child(container)) != NULL;)
    gtk_box_remove(GTK_BOX(container), child);
}
