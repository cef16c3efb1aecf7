/* Writing a file so that a failure leaves the old one whole. */
#ifndef BENCH_SUPPORT_SAFE_FILE_H
#define BENCH_SUPPORT_SAFE_FILE_H

#include "bench/support/support.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *path;
    const char *target, *temporary; /* NULL for a device or a pipe, which is written directly */
} safe_file;

bool safe_file_open(safe_file *file, const char *path, mb_error *error);

/* Puts the file in place if `written` and all went well; otherwise discards it and returns false.
 * If not `written`, `error` already says why, and gains the file's name. */
bool safe_file_close(safe_file *file, bool written, mb_error *error);

/* For a file that replaces nothing of the user's; a job may use these. `stream` may be NULL, from
 * an fopen that failed. */
bool close_written(FILE *stream, const char *path, mb_error *error);
bool save_text(const char *path, const char *text, mb_error *error);

/* Whether safe_file_open would work, asked before some long job. */
bool can_write(const char *path, mb_error *error);

#endif
