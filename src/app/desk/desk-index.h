/* The desk's index: a search over every ruleset, which starts with favourites and recent ones. */
#pragma once

#include "app/common/index.h"
#include "app/desk/shelf.h"

/* Its ids are the items' keys. Borrows the shelf. */
HlIndex *hl_desk_index_new(const HlShelf *shelf);
/* A drop-down of the shelf's books, after `first` if that is not NULL. */
GtkWidget *hl_book_chooser_new(const HlShelf *shelf, const char *first);
