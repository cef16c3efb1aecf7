/* An input form says how a maze is written for a program to read. */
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
    bool ends_are_agreed;         /* --ends puts the ends where the program expects */
} input_form;

typedef enum {
    INPUT_JUDGE,
    INPUT_TEXT,
    INPUT_MATRIX,
    INPUT_KIND_COUNT
} input_kind;

extern const char *const input_form_names[INPUT_KIND_COUNT];

/* Makes a form from --input, --symbols and --header. The last two may be NULL. */
input_form parse_input_form(input_kind kind, const char *symbols, const char *header,
                            answer_form answer);

/* These return whether a program is told where the start or the goal is, by a symbol or in the
 * header. They also return true if the program does not need to know. */
bool carries_start(const input_form *form);
bool carries_goal(const input_form *form);

/* Returns the number of the first row and column, from --base. The form is NULL for a solver that
 * is not a program, and such a solver counts from 0. */
uint32_t base_of(const input_form *form);

/* Returns a tile as "ROW,COL", counted as the solver with that form counts. */
const char *show_tile(const input_form *form, const mb_maze *maze, mb_tile tile);

/* These return where every generator puts the start and the goal, in a maze of at least 3x3. */
mb_tile usual_start(const mb_maze *maze);
mb_tile usual_goal(const mb_maze *maze);

/* Returns why a program could not know the maze's start and goals, or NULL if it could. A start or
 * goal that the form does not show must be in the usual place, though goals may also follow a rule
 * of --goal. */
const char *why_form_cannot_show(const input_form *form, const mb_maze *maze);

void write_input(FILE *stream, const input_form *form, const mb_maze *maze);

#endif
