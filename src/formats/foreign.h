/* Loads a file, unless its first bytes show a format that mazebench does not read. */
#ifndef SRC_FORMATS_FOREIGN_H
#define SRC_FORMATS_FOREIGN_H

#include "src/formats/text.h"

#include <stdio.h>

/* A message may end with a shell command for the user to run, as in "To unpack it, run: gzip ...".
 * The command is all that follows BEFORE_COMMAND, which is how the program finds it.
 *
 * The command calls the user's file FILE. The library cannot tell which names are free, so the file
 * that the command writes is NEW_FILE and an extension, for the caller to replace. */
#define BEFORE_COMMAND ", run: "
#define SUGGEST_COMMAND(command) BEFORE_COMMAND command
#define NEW_FILE "NEW_FILE"

static inline bool ends_with_command(const char *message) {
    return strstr(message, BEFORE_COMMAND) != NULL;
}

/* Only this many bytes are examined to recognise a binary format. */
enum {
    FIRST_BLOCK = 1 << 16
};

typedef struct {
    char *bytes; /* the caller frees them, after a failure too */
    size_t size, capacity;
} contents;

mb_status read_contents(FILE *stream, contents *file, mb_error *error);

bool is_png(span bytes);

mb_status refuse_binary(span bytes, mb_error *error);

/* Refuses text formats such as SVG. This check is separate from refuse_binary, because --skip-lines
 * may turn such a file into a matrix. */
mb_status refuse_foreign_text(span text, mb_error *error);

#endif
