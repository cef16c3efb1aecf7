/* Printing a comparison, which `bench --from` does too. */
#ifndef CLI_COMPARE_H
#define CLI_COMPARE_H

#include "bench/runs/compare/compare.h"

/* Prints the warnings and what changed. Returns whether every answer is the same, with no new
 * failure. */
bool print_answer_changes(const comparison *changes);

#endif
