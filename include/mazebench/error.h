/* How library calls fail.
 *
 * The library never prints, exits or keeps mutable globals, so threads may use it at once on
 * separate mazes. A call that fails leaves nothing for the caller to free. */
#ifndef MAZEBENCH_ERROR_H
#define MAZEBENCH_ERROR_H

#include <stddef.h>

#define MB_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mb_status {
    MB_OK = 0,
    MB_ERROR_INPUT = 1,  /* a bad argument or file, or one past a limit */
    MB_ERROR_MEMORY = 2, /* an allocation failed */
    MB_ERROR_IO = 3,     /* a read or a write failed */
    MB_ERROR_WRONG = 4   /* mb_verify rejects the answer */
} mb_status;

/* A failed call fills in this struct. Every `mb_error *` argument may be NULL. */
typedef struct mb_error {
    char message[1024];  /* one line, for the user */
    size_t line, column; /* in the text being read, from 1; 0 where there is none */
} mb_error;

#ifdef __cplusplus
}
#endif
#endif
