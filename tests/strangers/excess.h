/* Files that go past a limit, for the tests and for the `limits` benchmark. */
#pragma once

#include <glib.h>

/* The text is `head`, `count` items, `middle`, as many closings, and `tail`. In an item, # stands
 * for its number and ^ for the next. All the texts are nullable. */
typedef struct {
  const char *name;
  const char *command; /* of hexledger-cli, run in the file's folder */
  const char *refusal; /* part of the message */
  const char *head;
  const char *item;
  gsize count;
  const char *tail;
  const char *middle;
  const char *closing;
  const char *member;   /* makes the file an archive with the text under this name */
  const char *sql;      /* makes the file a new game, changed by these statements */
  gsize padded_size;    /* makes the file this long, without using the disk */
  gboolean is_left_out; /* the command goes on without it */
} HlExcess;

/* Ends with one that has no name. */
extern const HlExcess hl_excesses[];

/* Writes it into the folder as `input`, beside the sound files that some commands need. */
void hl_excess_write(const HlExcess *self, const char *folder);
