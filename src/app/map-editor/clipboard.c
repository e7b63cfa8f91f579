/* Copying hexes. The clipboard holds a small map as text, so it works between programs too. */
#include "app/common/background.h"
#include "app/map-editor/editor-private.h"
#include "map/edit.h"
#include "map/map-file.h"

static gboolean
require_selection(HlMapEditor *self)
{
  if (self->selection.columns == 0)
    hl_toast_with_button(GTK_WIDGET(self), _("Select some hexes first"), _("Select"),
                         "win.tool::select");
  return self->selection.columns > 0;
}

void
hl_map_editor_select_all(HlMapEditor *self)
{
  hl_map_editor_use_tool(self, "select");
  hl_map_editor_select(self, (HlBlock){0, 0, self->grid.columns, self->grid.rows});
}

void
hl_map_editor_copy(HlMapEditor *self)
{
  if (!require_selection(self))
    return;

  g_autoptr(HlMap) clip = hl_map_extract(hl_map_editor_get_map(self), self->selection);
  g_autoptr(GBytes) bytes = hl_map_to_bytes(clip);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  int count = hl_map_count_hexes(clip);

  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
  hl_toast(GTK_WIDGET(self), ngettext("Copied %d hex", "Copied %d hexes", count), count);
}

void
hl_map_editor_clear_selection(HlMapEditor *self)
{
  if (!require_selection(self))
    return;

  g_autoptr(HlMap) map = hl_map_copy(hl_map_editor_get_map(self));
  g_autoptr(GArray) cells = hl_map_select_block(map, self->selection);
  for (guint i = 0; i < cells->len; i++) {
    HlNode hex = g_array_index(cells, HlNode, i);

    if (!hl_map_is_hex(map, hex))
      continue;
    for (guint feature = 0; feature < hl_map_count_features(map); feature++)
      for (guint side = 0; side < HL_DIRECTIONS; side++)
        hl_map_set_side(map, feature, hex, side, FALSE);
    /* Taking the hex away takes all else that was in it. */
    hl_map_set_hex_terrain(map, hex, HL_TERRAIN_NO_HEX);
    hl_map_set_hex_terrain(map, hex, HL_TERRAIN_UNPAINTED);
  }
  hl_map_document_replace(self->document, map, _("Clear Hexes"));
}

void
hl_map_editor_cut(HlMapEditor *self)
{
  hl_map_editor_copy(self);
  if (self->selection.columns > 0)
    hl_map_editor_clear_selection(self);
}

static gboolean
paste_text(HlMapEditor *self, const char *text, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, text != NULL ? strlen(text) : 0);
  g_autoptr(HlMap) clip = hl_map_load_bytes(bytes, "clipboard", NULL);
  g_autoptr(HlMap) map = hl_map_copy(hl_map_editor_get_map(self));
  HlCell at = {self->selection.column, self->selection.row};

  if (clip == NULL)
    return hl_fail(error, HL_ERROR_BAD_INPUT, _("The clipboard holds no hexes"));
  if (self->selection.columns == 0 && !hl_map_is_hex(map, self->inspected))
    return hl_fail(error, HL_ERROR_BAD_INPUT,
                   _("First click the hex where the top left corner should go"));
  if (self->selection.columns == 0)
    at = hl_map_get_cell(map, self->inspected);
  return hl_map_paste(map, clip, at, error) &&
         hl_map_document_try_replace(self->document, map, _("Paste"), error);
}

static void
on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_error(&error);
  if (!paste_text(self, text, &error))
    hl_toast(self, "%s", error->message);
}

void
hl_map_editor_paste(HlMapEditor *self)
{
  hl_work_cancel(&self->pasting);
  self->pasting = g_cancellable_new();
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->pasting,
                                on_clipboard_read, self);
}
