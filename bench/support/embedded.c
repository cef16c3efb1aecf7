/* Finding an embedded file by its name. */
#include "bench/support/embedded.h"

#include <string.h>

const char *embedded_text(const embedded_file *files, const char *name) {
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0)
            return files->text;
    return NULL;
}
