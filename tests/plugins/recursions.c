/* Recursive searches that mislead a careless probe. HABIT picks the one that a build exports. */
#include <mazebench/solver.h>
#include <stdlib.h>
#include <string.h>

#define QUOTE(name) #name
#define NAME_OF(habit) QUOTE(habit)
#define REAL_CALL __attribute__((noinline))

static uint8_t *tiles;
static int32_t stride;
static mb_path *route;

static mb_outcome run(const mb_problem *problem, mb_path *path, int (*search)(mb_tile, size_t)) {
    size_t size = mb_grid_size(&problem->maze);
    tiles = memcpy(malloc(size), problem->maze.tiles, size);
    stride = (int32_t)problem->maze.stride;
    route = path;
    route->moves = malloc(size);
    int found = search(problem->maze.start, 0);
    free(tiles);
    return found ? MB_FOUND : MB_NO_PATH;
}

/* The last call is a tail call, so a step to the right takes no stack. */
static REAL_CALL int go(mb_tile tile, size_t depth) {
    if (tiles[tile] != MB_OPEN) {
        route->length = depth;
        return tiles[tile] == MB_GOAL;
    }
    tiles[tile] = MB_WALL;
    if ((route->moves[depth] = 'U', go(tile - stride, depth + 1)) ||
        (route->moves[depth] = 'D', go(tile + stride, depth + 1)) ||
        (route->moves[depth] = 'L', go(tile - 1, depth + 1)))
        return 1;
    route->moves[depth] = 'R';
    return go(tile + 1, depth + 1);
}

mb_outcome tail_call(const mb_problem *problem, mb_path *path) {
    return run(problem, path, go);
}

/* The rest share one search, which pays for a large frame only where `is_costly` says so. */
static int (*is_costly)(mb_tile tile, size_t depth);
static int visit(mb_tile tile, size_t depth);

static REAL_CALL int visit_at_a_cost(mb_tile tile, size_t depth) {
    volatile char frame[512];
    frame[0] = 1;
    __asm__ volatile("" : : "r"(frame) : "memory"); /* or clang keeps only the byte that is used */
    return visit(tile, depth) & frame[0];
}

static REAL_CALL int visit(mb_tile tile, size_t depth) {
    if (tiles[tile] == MB_GOAL) {
        route->length = depth;
        return 1;
    }
    tiles[tile] = MB_WALL;
    for (int i = 0; i < 4; i++) {
        mb_tile next = tile + (int32_t[]){-stride, 1, stride, -1}[i];
        if (tiles[next] == MB_WALL)
            continue;
        route->moves[depth] = "URDL"[i];
        if (is_costly(next, depth) ? visit_at_a_cost(next, depth + 1) : visit(next, depth + 1))
            return 1;
    }
    return 0;
}

static int is_turn(mb_tile tile, size_t depth) {
    return depth > 0 && route->moves[depth] != route->moves[depth - 1];
}

static int is_junction(mb_tile tile, size_t depth) {
    return !tiles[tile - stride] + !tiles[tile + 1] + !tiles[tile + stride] + !tiles[tile - 1] > 1;
}

static int never(mb_tile tile, size_t depth) {
    return 0;
}

/* As if its route were an array of 250, which no family with a path fills at side 21. */
static int aborts_when_deep(mb_tile tile, size_t depth) {
    if (depth > 250)
        abort();
    return 0;
}

mb_outcome costly_turns(const mb_problem *problem, mb_path *path) {
    is_costly = is_turn;
    return run(problem, path, visit);
}

mb_outcome costly_junctions(const mb_problem *problem, mb_path *path) {
    is_costly = is_junction;
    return run(problem, path, visit);
}

mb_outcome short_route(const mb_problem *problem, mb_path *path) {
    is_costly = aborts_when_deep;
    return run(problem, path, visit);
}

/* A flood fill, which gives no path. */
mb_outcome fill(const mb_problem *problem, mb_path *path) {
    is_costly = never;
    run(problem, path, visit);
    return MB_NO_PATH;
}

/* It does its work only once in a process, as one does that never clears a static array. */
mb_outcome fills_once(const mb_problem *problem, mb_path *path) {
    static int has_run;
    return has_run++ ? MB_NO_PATH : fill(problem, path);
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = NAME_OF(HABIT),
                             .flags = MB_RECURSIVE,
                             .solve = HABIT};
