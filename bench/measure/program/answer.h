/* Reading what a program printed. Output either has the form that was asked for, whole, or is
 * refused: nothing is picked out of it. */
#ifndef BENCH_MEASURE_PROGRAM_ANSWER_H
#define BENCH_MEASURE_PROGRAM_ANSWER_H

#include "bench/measure/program/excerpt.h"
#include "bench/measure/answer_form.h"

#include <mazebench/maze.h>

typedef struct {
    bool found;
    size_t length; /* of its moves, or else the number that it states */
    char *moves;   /* terminated; NULL where the form gives none. The caller frees it. */
} program_answer;

/* Fails, with the fault as the message, if the output cannot be read or contradicts itself. Whether
 * its moves solve the maze is for the verifier to say. */
bool read_answer(answer_form form, written_text output, const mb_maze *maze, program_answer *answer,
                 mb_error *fault);

#endif
