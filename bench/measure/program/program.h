/* A whole program as a solver: it reads a maze, prints an answer and exits.
 *
 * Each solve is a process of its own, whatever the pass, so nothing is warm and nothing is counted.
 * A stack limit of 0 leaves the user's own, and the order of neighbours is the program's affair. */
#ifndef BENCH_MEASURE_PROGRAM_PROGRAM_H
#define BENCH_MEASURE_PROGRAM_PROGRAM_H

#include "bench/measure/program/answer.h"
#include "bench/measure/program/input.h"
#include "bench/measure/trial.h"

/* What passes between a program and mazebench. */
typedef struct {
    input_form input;
    output_form output;
    strings filter; /* the words of --input-filter, if there is one */

} program_protocol;

typedef struct program {
    program_protocol protocol;
    strings words;
    struct program *next; /* all are kept until the end, as interned strings are */
} program;

/* Fails only on a command that cannot be split. One that cannot be run fails when it is tried. */
bool load_program(const char *command, const program_protocol *protocol, bench_solver *solver,
                  mb_error *error);

/* run.c */
trial_runner run_program;

#endif
