/* A shortest path, by A* search.
 *
 * Tiles leave a binary heap in order of distance so far plus the Manhattan distance to the box
 * round the goals, which with one goal is that goal. The estimate never overstates and changes by
 * at most 1 a move, so a tile's distance is final when it leaves. Ties go to the tile furthest from
 * the start. A tile that is reached again by a shorter route is pushed again. */
#include "src/solvers/distances.h"

typedef struct {
    uint32_t total; /* distance plus estimate */
    uint32_t distance;
    mb_tile tile;
} entry;

typedef struct {
    entry *entries;
    size_t count, capacity;
} heap;

typedef struct {
    uint32_t low, high;
} range;

typedef struct {
    const mb_problem *problem;
    uint32_t *distance;
    uint8_t *marks;
    range goal_rows, goal_cols;
    heap open;
} search_state;

static bool comes_first(entry a, entry b) {
    return a.total != b.total ? a.total < b.total : a.distance > b.distance;
}

static size_t parent_of(size_t index) {
    return (index - 1) / 2;
}

static size_t left_child_of(size_t index) {
    return 2 * index + 1;
}

/* Adds an entry: a hole at the end of the heap rises until the new entry fits in it. */
static bool push(heap *open, entry added) {
    if (open->count == open->capacity) {
        size_t capacity = 2 * open->capacity + 64;
        entry *entries = realloc(open->entries, capacity * sizeof *entries);
        if (!entries)
            return false;
        open->entries = entries;
        open->capacity = capacity;
    }
    size_t hole = open->count++;
    while (hole > 0 && comes_first(added, open->entries[parent_of(hole)])) {
        open->entries[hole] = open->entries[parent_of(hole)];
        hole = parent_of(hole);
    }
    open->entries[hole] = added;
    return true;
}

/* Removes the first entry: its hole sinks until the last entry fits in it. */
static entry pop(heap *open) {
    entry *entries = open->entries;
    entry first = entries[0];
    entry last = entries[--open->count];
    size_t hole = 0;
    while (left_child_of(hole) < open->count) {
        size_t child = left_child_of(hole);
        bool right_comes_first =
            child + 1 < open->count && comes_first(entries[child + 1], entries[child]);
        child += right_comes_first;
        if (!comes_first(entries[child], last))
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return first;
}

static void extend_range(range *span, uint32_t value) {
    span->low = value < span->low ? value : span->low;
    span->high = value > span->high ? value : span->high;
}

static uint32_t distance_to_range(range span, uint32_t value) {
    if (value < span.low)
        return span.low - value;
    return value > span.high ? value - span.high : 0;
}

static bool enqueue(search_state *search, mb_tile tile, uint32_t distance) {
    const mb_maze *maze = &search->problem->maze;
    uint32_t estimate = distance_to_range(search->goal_rows, mb_row_of(maze, tile)) +
                        distance_to_range(search->goal_cols, mb_col_of(maze, tile));
    search->distance[tile] = distance;
    return push(&search->open,
                (entry){.total = distance + estimate, .distance = distance, .tile = tile});
}

static mb_outcome explore(search_state *search, mb_path *path) {
    const mb_problem *problem = search->problem;
    ON_ENTER(problem, problem->maze.start, problem->maze.start);
    while (search->open.count > 0) {
        entry here = pop(&search->open);
        ON_LEAVE(problem);
        if (here.distance > search->distance[here.tile])
            continue; /* a shorter route reached the tile after this entry was pushed */
        if (problem->maze.tiles[here.tile] == MB_GOAL)
            return retrace(problem, search->marks, here.tile, here.distance, path);
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            mb_tile next = here.tile + problem->offset[direction];
            if (here.distance + 1 >= search->distance[next])
                continue;
            search->marks[next] = entered_by(direction);
            ON_ENTER(problem, here.tile, next);
            if (!enqueue(search, next, here.distance + 1))
                return MB_OUT_OF_MEMORY;
        }
    }
    return MB_NO_PATH;
}

SOLVER(astar) {
    const mb_maze *maze = &problem->maze;
    /* The first goal replaces both bounds of the range. With no goal, the estimate is the distance
     * to row 0 and column 0. */
    range empty = {.low = maze->goal_count > 0 ? UINT32_MAX : 0, .high = 0};
    search_state search = {.problem = problem,
                           .distance = create_distances(maze),
                           .marks = malloc(mb_grid_size(maze)),
                           .goal_rows = empty,
                           .goal_cols = empty};
    for (size_t i = 0; i < maze->goal_count; i++) {
        extend_range(&search.goal_rows, mb_row_of(maze, maze->goals[i]));
        extend_range(&search.goal_cols, mb_col_of(maze, maze->goals[i]));
    }
    mb_outcome outcome = MB_OUT_OF_MEMORY;
    if (search.distance && search.marks && enqueue(&search, maze->start, 0))
        outcome = explore(&search, path);
    free(search.open.entries);
    free(search.marks);
    free(search.distance);
    return outcome;
}
