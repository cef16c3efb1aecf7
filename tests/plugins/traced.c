/* A depth-first search that pops a tile and pushes all its neighbours, and reports its steps. HABIT
 * picks a mistake that it makes at its third pop. */
#include <mazebench/solver.h>
#include <stdlib.h>

#define QUOTE(name) #name
#define NAME_OF(habit) QUOTE(habit)

static const enum {
    waits_on_stack, /* no mistake */
    leaves_twice,
    enters_outside,
    gives_up,
    dies_midway,
    states_its_length
} habit = HABIT;

static mb_outcome retrace(const mb_maze *maze, const char *arrival, mb_tile goal, mb_path *path) {
    for (mb_tile tile = goal; tile != maze->start; tile -= mb_offset(maze, arrival[tile]))
        path->length++;
    if (habit == states_its_length)
        return MB_FOUND;
    path->moves = malloc(path->length + 1);
    if (!path->moves)
        return MB_OUT_OF_MEMORY;
    size_t left = path->length;
    for (mb_tile tile = goal; left > 0; tile -= mb_offset(maze, arrival[tile]))
        path->moves[--left] = arrival[tile];
    return MB_FOUND;
}

/* Returns whether the search goes on. */
static int make_mistake(const mb_problem *problem, mb_tile tile) {
    if (habit == leaves_twice)
        mb_trace_leave(problem);
    if (habit == enters_outside)
        mb_trace_enter(problem, tile, UINT32_MAX);
    if (habit == dies_midway)
        abort();
    return habit != gives_up;
}

static mb_outcome search(const mb_problem *problem, mb_tile *stack, char *arrival, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    size_t height = 0;
    stack[height++] = maze->start;
    arrival[maze->start] = 'S';
    mb_trace_enter(problem, maze->start, maze->start);
    for (size_t pops = 1; height > 0; pops++) {
        mb_tile tile = stack[--height];
        mb_trace_leave(problem);
        if (pops == 3 && !make_mistake(problem, tile))
            break;
        if (maze->tiles[tile] == MB_GOAL)
            return retrace(maze, arrival, tile, path);
        for (int direction = 0; direction < 4; direction++) {
            mb_tile next = tile + problem->offset[direction];
            if (maze->tiles[next] == MB_WALL || arrival[next])
                continue;
            arrival[next] = problem->order[direction];
            stack[height++] = next;
            mb_trace_enter(problem, tile, next);
        }
    }
    return MB_NO_PATH;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    mb_tile *stack = malloc(mb_grid_size(&problem->maze) * sizeof *stack);
    char *arrival = calloc(mb_grid_size(&problem->maze), 1);
    mb_outcome outcome =
        stack && arrival ? search(problem, stack, arrival, path) : MB_OUT_OF_MEMORY;
    free(stack);
    free(arrival);
    return outcome;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = NAME_OF(HABIT),
                             .solve = solve,
                             .solve_traced = solve};
