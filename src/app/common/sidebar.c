#include "app/common/sidebar.h"

#include "app/common/widgets.h"

#define SIDEBAR_WIDTH 280

GtkWidget *
hl_side_list_new(const char *label, const char *when_empty)
{
  GtkWidget *list = gtk_list_box_new();
  GtkWidget *placeholder = hl_label_new(when_empty, "dim-label padded");

  gtk_widget_set_valign(placeholder, GTK_ALIGN_START);
  gtk_list_box_set_placeholder(GTK_LIST_BOX(list), placeholder);
  gtk_widget_add_css_class(list, "navigation-sidebar");
  hl_set_accessible_label(list, label);
  return list;
}

GtkWidget *
hl_sidebar_new(GtkWidget *top, GtkWidget *list)
{
  GtkWidget *sidebar = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *controls = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *scrolled = hl_scrolled_new(list, 0);

  hl_set_margins(controls, 8);
  gtk_box_append(GTK_BOX(controls), top);
  gtk_box_append(GTK_BOX(sidebar), controls);
  gtk_box_append(GTK_BOX(sidebar), scrolled);
  gtk_widget_set_vexpand(scrolled, TRUE);
  gtk_widget_set_hexpand(sidebar, FALSE);
  gtk_widget_set_size_request(sidebar, SIDEBAR_WIDTH, -1);
  gtk_widget_add_css_class(sidebar, "list-sidebar");
  return sidebar;
}

GtkWidget *
hl_list_row_new(const char *title, const char *subtitle)
{
  GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", lines, NULL);
  GtkWidget *heading = hl_line_label_new(title, NULL);
  GtkWidget *detail = hl_line_label_new(NULL, "caption dim-label");

  /* So that a long name does not widen the sidebar. */
  gtk_label_set_max_width_chars(GTK_LABEL(heading), 1);
  gtk_label_set_max_width_chars(GTK_LABEL(detail), 1);
  gtk_widget_set_tooltip_text(heading, title);
  gtk_box_append(GTK_BOX(lines), heading);
  gtk_box_append(GTK_BOX(lines), detail);
  hl_set_accessible_label(row, title);
  hl_list_row_set_subtitle(row, subtitle);
  return row;
}

void
hl_list_row_set_subtitle(GtkWidget *row, const char *subtitle)
{
  hl_label_show(gtk_widget_get_last_child(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row))),
                subtitle);
}
