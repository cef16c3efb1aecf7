/* The solvers of one command, each under a label of its own. */
#ifndef BENCH_MEASURE_LINEUP_H
#define BENCH_MEASURE_LINEUP_H

#include "bench/measure/solver.h"

enum {
    MAX_SOLVERS = 64
};

/* It starts zeroed. Its solvers never move, and last until the program ends. */
typedef struct {
    bench_solver *items;
    size_t count;
} lineup;

/* Returns NULL if no solver has it. */
const bench_solver *find_label(const lineup *solvers, const char *label);

/* The first of NAME, NAME#2, NAME#3 and so on that is in neither lineup. */
const char *unused_label(const char *name, const lineup *one, const lineup *other);

/* Adds a solver. A second with the same label is labelled NAME#2, and so on. */
bool lineup_add(lineup *solvers, const bench_solver *solver, mb_error *error);

#endif
