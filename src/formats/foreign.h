/* Files that we do not read, told by their first bytes and refused by name. */
#ifndef SRC_FORMATS_FOREIGN_H
#define SRC_FORMATS_FOREIGN_H

#include "src/formats/text.h"

/* No more of a file than this is looked at. */
enum {
    FIRST_BLOCK = 1 << 16
};

mb_status refuse_binary(span bytes, mb_error *error);

/* Apart from refuse_binary, since --skip-lines may leave a matrix of such a file. */
mb_status refuse_foreign_text(span text, mb_error *error);

#endif
