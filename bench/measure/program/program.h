/* A whole program as a solver: it reads a maze, prints an answer and exits.
 *
 * Each solve is a process of its own, whatever the pass, so nothing is warm and nothing is counted.
 * A stack limit of 0 leaves the user's own, and the order of neighbours is the program's affair. */
#ifndef BENCH_MEASURE_PROGRAM_PROGRAM_H
#define BENCH_MEASURE_PROGRAM_PROGRAM_H

#include "bench/measure/answer_form.h"
#include "bench/measure/program/excerpt.h"
#include "bench/measure/program/input.h"
#include "bench/measure/program/pattern.h"
#include "bench/measure/trial.h"

#include "bench/support/support.h"
#include <mazebench/solve.h>

/* answer.c: reading what a program printed. Output either has the form that was asked for, whole,
 * or is refused. Only the user's own patterns pick anything out of it. */
typedef struct {
    answer_form answer;
    uint32_t base;                       /* the number of the first row and column */
    const user_pattern *match, *no_path; /* each may be NULL */
} output_form;

/* Where the form has no moves, the path's length is the number stated. The caller frees the answer.
 * Returns the fault if the output cannot be read or contradicts itself, and otherwise NULL. Whether
 * it solves the maze is for the verifier to say. */
const char *read_answer(const output_form *form, span output, const mb_maze *maze,
                        mb_solution *answer);

/* What passes between a program and mazebench. */
typedef struct {
    input_form input;
    output_form output;
    strings filter; /* the words of --input-filter, if there is one */
} program_protocol;

typedef struct program {
    program_protocol protocol;
    strings words;
} program;

/* A command that cannot be run fails only when it is tried. */
bench_solver load_program(const char *command, const program_protocol *protocol);

/* run.c */
trial_runner run_program;

/* words.c: a command as the user typed it, and its words. */

#define PATH_PLACEHOLDER "{}"

/* Splits as a shell would, at spaces and by its quotes and backslashes, but expands nothing. Gives
 * up on an open quote, or if there is no word. */
strings split_words(const char *option, const char *command);

/* The word with `path` in place of each placeholder. */
const char *fill_in_path(const char *word, const char *path);

/* What to call a program: mine for `python3 src/mine.py`, and Maze for `java -cp out Maze`. */
const char *name_for_command(const strings *words);

/* advice.c: what to type instead, for a command that failed because it names a source file, lacks
 * its ./ or was meant for a shell. NULL if nothing of the kind is wrong. */
const char *advice_for_command(const char *option, const strings *words, bool has_started);

#endif
