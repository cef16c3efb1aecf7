/* The verifier. It shares no search code with the solvers. */
#include "src/verify.h"

#include "src/fail.h"
#include "src/flood.h"

#include <inttypes.h>

/* Returns false if memory ran out. */
static bool find_length(flood *search, mb_tile start, int64_t *length) {
    flood_result flooded;
    if (!flood_from(search, start, UNTIL_A_GOAL, &flooded))
        return false;
    *length = flooded.met_goal ? (int64_t)flooded.distance : MB_UNREACHABLE;
    return true;
}

mb_status mb_shortest_length(const mb_maze *maze, int64_t *length, mb_error *error) {
    if (maze->start == MB_NO_TILE)
        return BAD_INPUT(error, "the maze has no start");
    flood search;
    *length = MB_UNREACHABLE;
    bool ok = create_flood(maze, &search) && find_length(&search, maze->start, length);
    free_flood(&search);
    return ok ? MB_OK : NO_MEMORY(error);
}

mb_status shortest_between(const mb_maze *map, mb_tile start, mb_tile goal, int64_t *length,
                           mb_error *error) {
    flood search;
    bool ok = create_flood(map, &search);
    if (ok) {
        for (size_t i = 0; i < map->goal_count; i++)
            search.tiles[map->goals[i]] = MB_OPEN;
        search.tiles[goal] = MB_GOAL;
        ok = find_length(&search, start, length);
    }
    free_flood(&search);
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
