/* Reading what a program printed. Output either has the form that was asked for, whole, or is
 * refused: nothing is picked out of it. */
#ifndef BENCH_MEASURE_PROGRAM_ANSWER_H
#define BENCH_MEASURE_PROGRAM_ANSWER_H

#include "bench/measure/program/excerpt.h"

#include <mazebench/maze.h>

typedef enum {
    ANSWER_MOVES,
    ANSWER_TILES,
    ANSWER_LENGTH,
    ANSWER_YES_NO,
    ANSWER_NONE,
    ANSWER_FORM_COUNT
} answer_form;

typedef struct {
    bool found;
    size_t length; /* in moves; 0 where the form gives none */
    char *moves;   /* terminated; NULL where the form gives none. The caller frees it. */
} program_answer;

/* From --answer, which may be NULL. */
bool parse_answer_form(const char *name, answer_form *form, mb_error *error);
const char *answer_form_name(answer_form form);

/* Fails, with the fault as the message, if the output cannot be read or contradicts itself. Whether
 * its moves solve the maze is for the verifier to say. */
bool read_answer(answer_form form, written_text output, const mb_maze *maze, program_answer *answer,
                 mb_error *fault);

#endif
