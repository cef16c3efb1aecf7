/* A maze as a program reads it. */
#ifndef BENCH_MEASURE_PROGRAM_INPUT_H
#define BENCH_MEASURE_PROGRAM_INPUT_H

#include "bench/measure/answer_form.h"

#include <mazebench/maze.h>
#include <stdio.h>

typedef enum {
    SYMBOL_OPEN,
    SYMBOL_WALL,
    SYMBOL_START,
    SYMBOL_GOAL,
    SYMBOL_COUNT
} input_symbol;

/* All text is interned. */
typedef struct input_form {
    const char *symbols[SYMBOL_COUNT]; /* one character each, which may take several bytes */
    const char *header;                /* a template; empty for no header */
    bool spaced;                       /* a space stands between tiles */
    bool needs_start, needs_goal; /* a flood fill has no goal, and a count of regions no start */
    uint32_t base;                /* the number of the first row and column, in the header */
    bool ends_are_agreed; /* by the --ends of `check`, which puts them where a program expects */
} input_form;

typedef enum {
    INPUT_JUDGE,
    INPUT_TEXT,
    INPUT_MATRIX,
    INPUT_KIND_COUNT
} input_kind;

extern const char *const input_form_names[INPUT_KIND_COUNT];

/* From --input, and from --symbols and --header, which may be NULL. */
input_form parse_input_form(input_kind kind, const char *symbols, const char *header,
                            answer_form answer);

/* Whether a program is told where these are, by a symbol or in the header, or need not be. */
bool carries_start(const input_form *form);
bool carries_goal(const input_form *form);

/* The number of the first row and column, from --base. The form is NULL for a solver that is not a
 * program, and that counts from 0. */
uint32_t base_of(const input_form *form);

/* A tile as "ROW,COL", counted as the solver with that form counts. */
const char *show_tile(const input_form *form, const mb_maze *maze, mb_tile tile);

/* Where every generator puts them, in a maze of at least 3x3. */
mb_tile usual_start(const mb_maze *maze);
mb_tile usual_goal(const mb_maze *maze);

/* Why a program could not know the maze's start and goals; NULL if it could. Those that the form
 * does not carry must be the usual ones or, for the goals, follow a rule of --goal. */
const char *objection_of_form(const input_form *form, const mb_maze *maze);

void write_input(FILE *stream, const input_form *form, const mb_maze *maze);

#endif
