/* The solvers of one command, each under a label of its own. */
#ifndef BENCH_MEASURE_LINEUP_H
#define BENCH_MEASURE_LINEUP_H

#include "bench/measure/contender.h"

enum {
    MAX_CONTENDERS = 64
};

typedef struct {
    contender items[MAX_CONTENDERS];
    size_t count;
} lineup;

/* Adds a solver. A second of the same name is labelled NAME#2, and so on. */
bool lineup_add(lineup *solvers, const contender *solver, mb_error *error);

#endif
