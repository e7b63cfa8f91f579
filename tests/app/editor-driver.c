#include "editor-driver.h"

#include "app/common/progress.h"

HlProblemList *
hl_test_problems(GtkWidget *editor)
{
  hl_app_test_wait_until(hl_editor_window_get_problems(HL_EDITOR_WINDOW(editor)) != NULL);
  return hl_editor_window_get_problems(HL_EDITOR_WINDOW(editor));
}

int
hl_test_find_problem(GtkWidget *editor, const char *part)
{
  HlProblemList *problems = hl_test_problems(editor);

  for (guint i = 0; i < hl_problem_list_get_count(problems); i++)
    if (strstr(hl_problem_list_get_text(problems, i), part) != NULL)
      return (int)i;
  return -1;
}

GtkWindow *
hl_test_begin_work(GtkWidget *widget, const char *action)
{
  hl_progress_set_patience(0);
  g_assert_true(gtk_widget_activate_action(widget, action, NULL));
  while (!g_str_equal(gtk_widget_get_name(hl_app_test_top_window()), HL_PROGRESS_NAME))
    g_main_context_iteration(NULL, TRUE);
  return GTK_WINDOW(hl_app_test_top_window());
}

char *
hl_test_read_scratch(const char *name)
{
  g_autofree char *path = hl_test_scratch_path(name);
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}
