/* Running a compiler, or another of the system's programs, to its end. */
#ifndef BENCH_SUPPORT_TOOL_H
#define BENCH_SUPPORT_TOOL_H

#include "bench/support/support.h"

typedef struct {
    bool succeeded;
    int status;         /* from waitpid */
    const char *output; /* standard output and standard error together; interned */
} tool_result;

/* No shell sees the words. Fails only if the program cannot be started. */
bool run_tool(const strings *words, tool_result *result, mb_error *error);

/* "NAME crashed", with the stack limit if that is small enough to be the cause. NULL if the status
 * from waitpid is a success or an ordinary failure. */
const char *describe_crash(const char *name, int status);

/* Adds the words that a shell would make of `text`. Returns false if it is more than words. */
bool add_shell_words(strings *words, const char *text);

/* As sha256sum prints it; NULL if that fails. */
const char *sha256_of(const char *path);

#endif
