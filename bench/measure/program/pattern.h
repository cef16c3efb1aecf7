/* Regular expressions, by PCRE2: the user's --match and --no-path, and our own. */
#ifndef BENCH_MEASURE_PROGRAM_PATTERN_H
#define BENCH_MEASURE_PROGRAM_PATTERN_H

#include "bench/support/support.h"
#include "src/formats/text.h"

typedef struct user_pattern user_pattern;

/* Gives up if the text is not a regular expression. `text` may be NULL, and gives a NULL pattern.
 * Patterns last until the program ends. */
const user_pattern *compile_pattern(const char *option, const char *text);

/* The first group of the last match, or all of it if there is no group. A NULL pattern matches
 * nothing, and an empty match is none. `group` may be NULL. Gives up if the search takes too long,
 * since that is no fault of the program that printed the text. */
bool find_last_match(const user_pattern *pattern, span text, span *group);

/* The task TASK_MATCH. */
void work_on_match(void *block);

/* The first match of one of our own expressions, which works on bytes and has no time limit.
 * `match` may be NULL. */
bool find_wording(const char *expression, span text, span *match);

#endif
