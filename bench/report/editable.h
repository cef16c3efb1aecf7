/* A report writes some files that users may edit: scripts, their data and summary.md. Each ends in
 * a comment with a checksum, by which a later report sees an edit and keeps it. */
#ifndef BENCH_REPORT_EDITABLE_H
#define BENCH_REPORT_EDITABLE_H

#include "bench/support/support.h"

/* Returns the text with its checksum, as a comment in the language that the path's ending names. */
const char *with_checksum(const char *path, const char *text);

/* Renames the file at `path` if it may have been edited, and says so in `notices`. `replacement` is
 * the text, with its checksum, that is about to be written there. */
void keep_if_edited(const char *path, const char *replacement, strings *notices);

/* Returns the contents of a text file, or an empty string if the file cannot be read. */
const char *read_text(const char *path);

#endif
