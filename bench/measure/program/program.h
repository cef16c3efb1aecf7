/* A program is a solver that reads a maze, prints an answer and exits.
 *
 * Each solve is a process of its own, whatever the pass, so nothing is warm and nothing is counted.
 * A stack limit of 0 leaves the user's own limit, and the program chooses its order of
 * neighbours. */
#ifndef BENCH_MEASURE_PROGRAM_PROGRAM_H
#define BENCH_MEASURE_PROGRAM_PROGRAM_H

#include "bench/measure/answer_form.h"
#include "bench/measure/program/excerpt.h"
#include "bench/measure/program/input.h"
#include "bench/measure/program/pattern.h"
#include "bench/measure/trial.h"

#include "bench/support/support.h"
#include <mazebench/solve.h>

/* answer.c reads what a program printed. The whole output must have the form that was asked for, or
 * it is refused. Only the user's own patterns may pick a part of the output. */
typedef struct {
    answer_form answer;
    uint32_t base;                       /* the number of the first row and column */
    const user_pattern *match, *no_path; /* each may be NULL */
} output_form;

/* Reads the output into `answer`, which the caller frees. If the form has no moves, the path's
 * length is the number that the program stated. Returns the fault if the output cannot be read or
 * contradicts itself, and otherwise NULL. The verifier decides whether the answer solves the
 * maze. */
const char *read_answer(const output_form *form, span output, const mb_maze *maze,
                        mb_solution *answer);

/* The protocol says how a program gets its maze and how its answer is read. */
typedef struct {
    input_form input;
    output_form output;
    strings filter; /* the words of --input-filter, if there is one */
} program_protocol;

typedef struct program {
    program_protocol protocol;
    strings words;
} program;

/* Makes a solver of a command. A command that cannot be run fails only when it is tried. */
bench_solver load_program(const char *command, const program_protocol *protocol);

/* run.c runs the trials of programs. */
trial_runner run_program;

/* words.c splits the command that the user typed, and names the program. */

#define PATH_PLACEHOLDER "{}"

/* Splits a command at spaces and obeys its quotes and backslashes, as a shell would, but expands
 * nothing. Throws if a quote is left open or there is no word. */
strings split_words(const char *option, const char *command);

/* Returns the word with `path` in place of each placeholder. */
const char *fill_in_path(const char *word, const char *path);

/* Returns a name for a program: "mine" for `python3 src/mine.py`, and "Maze" for `java -cp out
 * Maze`. */
const char *name_for_command(const strings *words);

/* Returns what to type instead, for a command that failed because it names a source file, lacks its
 * ./ or was meant for a shell. Returns NULL if nothing of that kind is wrong. See advice.c. */
const char *advice_for_command(const char *option, const strings *words, bool has_started);

#endif
