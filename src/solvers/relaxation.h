/* The state that relax.c and relax_stack.c share. They differ only in how they backtrack. */
#ifndef SRC_SOLVERS_RELAXATION_H
#define SRC_SOLVERS_RELAXATION_H

#include "src/solvers/distances.h"

typedef struct {
    const mb_problem *problem;
    uint32_t *distance;
    uint8_t *route; /* the directions from the start to the current tile */
    uint8_t *best;  /* the shortest route to a goal so far */
    uint32_t best_length;
} relaxation;

static inline void keep_if_shorter(relaxation *search, uint32_t length) {
    if (length < search->best_length) {
        search->best_length = length;
        memcpy(search->best, search->route, length);
    }
}

/* Sets up, lets `explore` search from the start, and hands over the best route. */
static inline mb_outcome run_relaxation(const mb_problem *problem, mb_path *path,
                                        void (*explore)(relaxation *search)) {
    const mb_maze *maze = &problem->maze;
    relaxation search = {problem, create_distances(maze), create_route(maze), create_route(maze),
                         NO_DISTANCE};
    mb_outcome outcome = MB_OUT_OF_MEMORY;
    if (search.distance && search.route && search.best) {
        ON_ENTER(problem, maze->start, maze->start);
        explore(&search);
        outcome = search.best_length == NO_DISTANCE ? MB_NO_PATH : MB_FOUND;
    }
    free(search.distance);
    free(search.route);
    return finish_route(problem, outcome, search.best, search.best_length, path);
}

#endif
