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

/* Opens a path that the user named. A symbolic link there is followed. */
safe_file safe_file_open(const char *path);

/* Opens a path that we chose, in a folder that may come from anyone. A symbolic link there is
 * replaced, so that nothing outside the folder is written. */
safe_file safe_file_replace(const char *path);

/* Puts the file in place if all was written, and otherwise discards it and throws. `writing` is the
 * status of the library call that wrote the file and was given &last_error, or MB_OK if there was
 * no such call. */
void safe_file_close(const safe_file *file, mb_status writing);

/* These two are for a file that replaces nothing of the user's, and a job may call them.
 * close_written returns whether all was written. Its `stream` may be NULL, from an fopen that
 * failed. */
bool close_written(FILE *stream);
void save_text(const char *path, const char *text);

/* Throws if the path cannot be written. Call this before long work, so that the work is not lost.
 */
void check_writable(const char *path);

#endif
