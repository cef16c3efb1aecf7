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

/* For a path that the user named. A symbolic link there is followed. */
safe_file safe_file_open(const char *path);

/* For a path that we chose, in a folder that may come from anyone. A symbolic link there is
 * replaced, so that nothing outside the folder is written. */
safe_file safe_file_replace(const char *path);

/* Puts the file in place if all went well; otherwise discards it and gives up. `writing` is the
 * status of a library call that wrote it and was given &trouble, or else MB_OK. */
void safe_file_close(const safe_file *file, mb_status writing);

/* For a file that replaces nothing of the user's; a job may use these. close_written returns
 * whether all was written. `stream` may be NULL, from an fopen that failed. */
bool close_written(FILE *stream);
void save_text(const char *path, const char *text);

/* Gives up where safe_file_open would. Call it before some long job. */
void check_writable(const char *path);

#endif
