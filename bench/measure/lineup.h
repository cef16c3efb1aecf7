/* What a measuring command is asked to run: solvers and sizes. */
#ifndef BENCH_MEASURE_LINEUP_H
#define BENCH_MEASURE_LINEUP_H

#include <mazebench/solver.h>

enum {
    MAX_ENTRANTS = 16,
    MAX_SIZES = 64
};

typedef struct {
    const char *label; /* interned: its name, with #2 and so on for a repeat */
    const mb_solver *solver;
} entrant;

typedef struct {
    entrant items[MAX_ENTRANTS];
    size_t count;
} lineup;

typedef struct {
    uint32_t rows, cols;
} maze_size;

/* In order of growing tiles. */
typedef struct {
    maze_size items[MAX_SIZES];
    size_t count;
} size_list;

static inline double tiles_in(maze_size size) {
    return (double)size.rows * size.cols;
}

#endif
