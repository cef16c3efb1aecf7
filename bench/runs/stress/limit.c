#include "bench/runs/stress/limit.h"

#include "bench/support/clock.h"
#include "src/grid.h"

#include <math.h>
#include <string.h>

enum {
    SHORT_CORRIDOR = 1200, /* a multiple of however many levels a compiler may fold into a frame */
    LEAST_BYTES_PER_LEVEL = 8
};

/* A stack size of 0 is an ample one. */
static bool solve_corridor(const contender *solver, build_id build, uint64_t tiles,
                           size_t stack_bytes, reading *result, mb_error *error) {
    known_maze corridor = {.shortest = (int64_t)tiles - 1};
    if (mb_maze_create(1, (uint32_t)tiles, &corridor.maze, error) != MB_OK)
        return false;
    memset(row_tiles(&corridor.maze, 0), MB_OPEN, tiles);
    corridor.maze.start = mb_tile_at(&corridor.maze, 0, 0);
    trial plan = {.pass = PASS_COLD,
                  .solver = solver,
                  .limits = {.stack_bytes = stack_bytes,
                             .timeout_ns = 10 * default_timeout_ns(size_of(&corridor.maze))},
                  .place.build = build,
                  .mazes = &corridor,
                  .maze_count = 1};
    bool ok = mb_maze_add_goal(&corridor.maze, 0, (uint32_t)tiles - 1, error) == MB_OK &&
              run_once(&plan, result, NULL, error);
    mb_maze_free(&corridor.maze);
    return ok;
}

bool measure_bytes_per_level(const contender *solver, build_id build, double *bytes,
                             mb_error *error) {
    reading shorter, longer;
    if (!solve_corridor(solver, build, SHORT_CORRIDOR, 0, &shorter, error) ||
        !solve_corridor(solver, build, 2 * (uint64_t)SHORT_CORRIDOR, 0, &longer, error))
        return false;
    *bytes = (longer.metrics.stack_bytes - shorter.metrics.stack_bytes) / SHORT_CORRIDOR;
    return true;
}

/* Starts from a guess, strides away from it until the limit is bracketed, then bisects. */
bool find_limit(const contender *solver, build_id build, limit_row *row, mb_error *error) {
    if (!measure_bytes_per_level(solver, build, &row->bytes_per_level, error))
        return false;
    uint64_t longest = (uint64_t)fmin(row->stack_limit_bytes / LEAST_BYTES_PER_LEVEL, MB_MAX_TILES);
    uint64_t finishes = 0, overflows = longest + 1;
    uint64_t tiles = (uint64_t)fmax(
        1, fmin(row->stack_limit_bytes / fmax(row->bytes_per_level, 1), (double)longest));
    for (uint64_t stride = 2; finishes + 1 < overflows; stride *= 2) {
        reading result;
        if (!solve_corridor(solver, build, tiles, (size_t)row->stack_limit_bytes, &result, error))
            return false;
        row->status = result.status == STATUS_STACK_OVERFLOW ? STATUS_OK : result.status;
        if (row->status != STATUS_OK)
            return true;
        if (result.status == STATUS_OK)
            finishes = tiles;
        else
            overflows = tiles;
        uint64_t half = (overflows - finishes) / 2;
        stride = stride < half ? stride : half;
        tiles = result.status == STATUS_OK ? finishes + stride : overflows - stride;
    }
    if (overflows <= longest)
        row->max_depth = (double)finishes;
    return true;
}
