/* What matters of a preloaded allocator such as jemalloc: it dies on a block that is not its own.
 */
#include <stdlib.h>

__attribute__((visibility("default"))) size_t malloc_usable_size(void *block) {
    abort();
}
