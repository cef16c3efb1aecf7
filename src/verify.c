/* The verifier. It shares no search code with the solvers, and prefers plain to fast. */
#include "src/verify.h"

#include "src/fail.h"
#include "src/memory.h"

#include <inttypes.h>

/* A ring is the list of all tiles at one distance from the start. */
static bool holds_goal(const mb_maze *maze, const tile_list *ring) {
    for (size_t i = 0; i < ring->count; i++)
        if (maze->tiles[ring->items[i]] == MB_GOAL)
            return true;
    return false;
}

/* Replaces `outer` by the unseen open tiles one move from `ring`. */
static bool widen(const mb_maze *maze, const tile_list *ring, tile_list *outer, uint64_t *seen) {
    outer->count = 0;
    for (size_t i = 0; i < ring->count; i++) {
        mb_tile tile = ring->items[i];
        mb_tile around[] = {tile - maze->stride, tile + 1, tile + maze->stride, tile - 1};
        for (size_t k = 0; k < COUNT_OF(around); k++)
            if (maze->tiles[around[k]] != MB_WALL && tile_set_add(seen, around[k]) &&
                !tile_list_push(outer, around[k]))
                return false;
    }
    return true;
}

mb_status mb_shortest_length(const mb_maze *maze, int64_t *length, mb_error *error) {
    if (maze->start == MB_NO_TILE)
        return BAD_INPUT(error, "the maze has no start");
    tile_list rings[2] = {{0}};
    uint64_t *seen = tile_set_create(maze);
    bool ok = seen && tile_set_add(seen, maze->start) && tile_list_push(&rings[0], maze->start);
    *length = MB_UNREACHABLE;
    for (int64_t distance = 0; ok && rings[distance % 2].count > 0; distance++) {
        if (holds_goal(maze, &rings[distance % 2])) {
            *length = distance;
            break;
        }
        ok = widen(maze, &rings[distance % 2], &rings[1 - distance % 2], seen);
    }
    free(rings[0].items);
    free(rings[1].items);
    free(seen);
    return ok ? MB_OK : NO_MEMORY(error);
}

#define WRONG(error, ...) FAIL(error, MB_ERROR_WRONG, __VA_ARGS__)

/* Follows the path from the start, and reports its first fault. Messages number rows and columns
 * from `base`. */
static mb_status walk(const mb_maze *maze, const mb_path *path, uint32_t base, uint64_t *seen,
                      mb_error *error) {
    mb_tile tile = maze->start;
    tile_set_add(seen, tile);
    for (size_t i = 0; i < path->length; i++) {
        int32_t offset = mb_offset(maze, path->moves[i]);
        if (offset == 0)
            return WRONG(error, "move %zu is the byte %d, not one of U, R, D and L", i + 1,
                         (unsigned char)path->moves[i]);
        tile += offset;
        if (maze->tiles[tile] != MB_WALL && tile_set_add(seen, tile))
            continue;
        uint32_t row = mb_row_of(maze, tile), col = mb_col_of(maze, tile);
        if (row >= maze->rows || col >= maze->cols)
            return WRONG(error, "move %zu leaves the maze", i + 1);
        return WRONG(error, "move %zu %s %u,%u", i + 1,
                     maze->tiles[tile] == MB_WALL ? "runs into the wall at" : "comes back to",
                     base + row, base + col);
    }
    if (maze->tiles[tile] != MB_GOAL)
        return WRONG(error, "the path ends at %u,%u, which is not a goal",
                     base + mb_row_of(maze, tile), base + mb_col_of(maze, tile));
    return MB_OK;
}

mb_status verify_counting_from(uint32_t base, const mb_maze *maze, const mb_solution *solution,
                               int64_t shortest, bool must_be_shortest, mb_error *error) {
    const mb_path *path = &solution->path;
    if (!solution->found && shortest != MB_UNREACHABLE)
        return WRONG(error, "it says there is no path, but one of length %" PRId64 " exists",
                     shortest);
    if (!solution->found)
        return MB_OK;
    if (maze->start == MB_NO_TILE || (path->length > 0 && !path->moves))
        return WRONG(error, "it gives a length of %zu, but no moves from a start", path->length);
    uint64_t *seen = tile_set_create(maze);
    if (!seen)
        return NO_MEMORY(error);
    mb_status status = walk(maze, path, base, seen, error);
    free(seen);
    if (status == MB_OK && must_be_shortest && (int64_t)path->length != shortest)
        return WRONG(error, "the path has length %zu, but the shortest has %" PRId64, path->length,
                     shortest);
    return status;
}

mb_status mb_verify(const mb_maze *maze, const mb_solution *solution, int64_t shortest,
                    bool must_be_shortest, mb_error *error) {
    const uint32_t base = 0; /* the library numbers rows and columns from 0 */
    return verify_counting_from(base, maze, solution, shortest, must_be_shortest, error);
}
