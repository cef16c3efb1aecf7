/* These functions match regular expressions with PCRE2: the user's --match and --no-path, and our
 * own. */
#ifndef BENCH_MEASURE_PROGRAM_PATTERN_H
#define BENCH_MEASURE_PROGRAM_PATTERN_H

#include "bench/support/support.h"
#include "src/formats/text.h"

typedef struct user_pattern user_pattern;

/* Compiles a pattern, which lasts until mazebench exits. Throws if the text is not a regular
 * expression. Returns NULL if `text` is NULL. */
const user_pattern *compile_pattern(const char *option, const char *text);

/* Returns whether the pattern matches. `group`, which may be NULL, gets the first group of the last
 * match, or the whole match if there is no group. A NULL pattern matches nothing, and an empty
 * match does not count. Throws if the search takes too long, since that is no fault of the program
 * that printed the text. */
bool find_last_match(const user_pattern *pattern, span text, span *group);

/* A worker calls this for TASK_MATCH. */
void work_on_match(void *block);

/* Finds the first match of one of our own expressions. The search works on bytes and has no time
 * limit. `match` may be NULL. */
bool find_own_pattern(const char *expression, span text, span *match);

#endif
