/* Taking in a file, unless its first bytes show a kind that we do not read. */
#ifndef SRC_FORMATS_FOREIGN_H
#define SRC_FORMATS_FOREIGN_H

#include "src/formats/text.h"

#include <stdio.h>

/* No more of a file than this is looked at. */
enum {
    FIRST_BLOCK = 1 << 16
};

typedef struct {
    char *bytes; /* the caller frees them, after a failure too */
    size_t size, capacity;
} contents;

mb_status read_contents(FILE *stream, contents *file, mb_error *error);

mb_status refuse_binary(span bytes, mb_error *error);

/* Apart from refuse_binary, since --skip-lines may leave a matrix of such a file. */
mb_status refuse_foreign_text(span text, mb_error *error);

#endif
