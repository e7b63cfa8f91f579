#include <locale.h>

#include "app/application.h"
#include "base/catalog.h"

int
main(int argc, char **argv)
{
  setlocale(LC_ALL, "");
  hl_catalog_bind_translations();

  g_autoptr(HlApplication) application = hl_application_new(G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
