/* Recursive relaxation, step for step as the built-in `relax`. Its pair is relax_cutoff.c. */
#include <mazebench/solver.h>
#include <stdlib.h>
#include <string.h>

static const mb_problem *posed;
static uint32_t *distance; /* of the best route to each tile so far */
static char *route, *best;
static uint32_t best_length;

static void visit(mb_tile from, mb_tile tile, uint32_t depth) {
    mb_trace_enter(posed, from, tile);
    distance[tile] = depth;
    if (posed->maze.tiles[tile] != MB_GOAL) {
        for (int direction = 0; direction < 4; direction++) {
            mb_tile next = tile + posed->offset[direction];
            if (depth + 1 < distance[next]) {
                route[depth] = posed->order[direction];
                visit(tile, next, depth + 1);
            }
        }
    } else if (depth < best_length) {
        best_length = depth;
        memcpy(best, route, depth);
    }
    mb_trace_leave(posed);
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    size_t size = mb_grid_size(&problem->maze);
    posed = problem;
    distance = malloc(size * sizeof *distance);
    route = malloc(size);
    best = malloc(size);
    best_length = UINT32_MAX;
    mb_outcome outcome = MB_OUT_OF_MEMORY;
    if (distance && route && best) {
        for (size_t tile = 0; tile < size; tile++) /* no route improves on a wall's 0 */
            distance[tile] = problem->maze.tiles[tile] == MB_WALL ? 0 : UINT32_MAX;
        visit(problem->maze.start, problem->maze.start, 0);
        outcome = best_length == UINT32_MAX ? MB_NO_PATH : MB_FOUND;
    }
    free(distance);
    free(route);
    *path = (mb_path){best, outcome == MB_FOUND ? best_length : 0};
    return outcome;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "relax-plain",
                             .flags = MB_SHORTEST | MB_RECURSIVE,
                             .solve = solve,
                             .solve_traced = solve,
                             .order = "UDLR"};
