/* A shortest path, by breadth-first search.
 *
 * The queue is two lists: the tiles at the current distance, and those found from them. So it
 * holds the frontier alone, not every tile seen. A tile's mark keeps the direction that led to it,
 * and the path is read backwards from the first goal to leave the queue. */
#include "src/memory.h"
#include "src/solvers/scratch.h"

static bool expand(const mb_problem *problem, uint8_t *restrict marks, mb_tile tile,
                   tile_list *found) {
    if (!tile_list_reserve(found, DIRECTION_COUNT))
        return false;
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        mb_tile next = tile + problem->offset[direction];
        if (can_enter(marks[next])) {
            marks[next] = entered_by(direction);
            found->items[found->count++] = next;
            ON_ENTER(problem, tile, next);
        }
    }
    return true;
}

static mb_outcome search(const mb_problem *problem, uint8_t *marks, tile_list *frontier,
                         tile_list *found, mb_path *path) {
    marks[problem->maze.start] = ENTERED;
    ON_ENTER(problem, problem->maze.start, problem->maze.start);
    for (size_t distance = 0; frontier->count > 0; distance++) {
        for (size_t i = 0; i < frontier->count; i++) {
            mb_tile tile = frontier->items[i];
            ON_LEAVE(problem);
            if (problem->maze.tiles[tile] == MB_GOAL)
                return retrace(problem, marks, tile, distance, path);
            if (!expand(problem, marks, tile, found))
                return MB_OUT_OF_MEMORY;
        }
        tile_list old_frontier = *frontier;
        *frontier = *found;
        *found = (tile_list){old_frontier.items, 0, old_frontier.capacity};
    }
    return MB_NO_PATH;
}

SOLVER(bfs) {
    uint8_t *marks = create_marks(&problem->maze);
    tile_list frontier = {0}, found = {0};
    mb_outcome outcome = MB_OUT_OF_MEMORY;
    if (marks && tile_list_push(&frontier, problem->maze.start))
        outcome = search(problem, marks, &frontier, &found, path);
    free(frontier.items);
    free(found.items);
    free(marks);
    return outcome;
}
