/* A textbook fault: relaxation where 0 means "not visited", which is also the start's distance. */
#include <mazebench/solver.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const mb_problem *problem;
    size_t *distance;
    char *route;
    mb_path *best;
    mb_outcome outcome;
} search;

static void visit(search *state, mb_tile tile, size_t depth) {
    const mb_problem *problem = state->problem;
    if (problem->maze.tiles[tile] == MB_GOAL) {
        if (state->outcome != MB_FOUND || depth < state->best->length)
            memcpy(state->best->moves, state->route, state->best->length = depth);
        state->outcome = MB_FOUND;
        return;
    }
    state->distance[tile] = depth;
    for (int direction = 0; direction < 4; direction++) {
        mb_tile next = tile + problem->offset[direction];
        depth = state->distance[tile]; /* for the start, this changes when it is entered again */
        state->route[depth] = problem->order[direction];
        if (problem->maze.tiles[next] != MB_WALL &&
            (state->distance[next] == 0 || depth + 1 < state->distance[next]))
            visit(state, next, depth + 1);
    }
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    size_t size = mb_grid_size(&problem->maze);
    search state = {problem, calloc(size, sizeof(size_t)), calloc(size, 1), path, MB_NO_PATH};
    path->moves = malloc(size);
    if (state.distance && state.route && path->moves)
        visit(&state, problem->maze.start, 0);
    free(state.distance);
    free(state.route);
    return state.outcome;
}

const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, "start-fault", MB_SHORTEST | MB_RECURSIVE, solve};
