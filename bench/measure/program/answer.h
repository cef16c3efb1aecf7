/* Reading what a program printed. Output either has the form that was asked for, whole, or is
 * refused. Only the user's own patterns pick anything out of it. */
#ifndef BENCH_MEASURE_PROGRAM_ANSWER_H
#define BENCH_MEASURE_PROGRAM_ANSWER_H

#include "bench/measure/answer_form.h"
#include "bench/measure/program/excerpt.h"

#include <mazebench/solve.h>
#include <regex.h>

typedef struct {
    answer_form answer;
    uint32_t base;                  /* the number of the first row and column */
    const regex_t *match, *no_path; /* each may be NULL */
} output_form;

/* Where the form has no moves, the path's length is the number stated. The caller frees the answer.
 * Fails, with the fault as the message, if the output cannot be read or contradicts itself. Whether
 * it solves the maze is for the verifier to say. */
bool read_answer(const output_form *form, written_text output, const mb_maze *maze,
                 mb_solution *answer, mb_error *fault);

/* pattern.c. `text` may be NULL, and gives a NULL pattern. Patterns last until the program ends. */
bool compile_pattern(const char *option, const char *text, const regex_t **pattern,
                     mb_error *error);

/* The first group of the last match, or all of it if there is no group. A NULL pattern matches
 * nothing, and an empty match is none. `group` may be NULL. */
bool find_last_match(const regex_t *pattern, written_text text, written_text *group);

#endif
