/* A shortest path, by breadth-first search tuned for large grids. bfs.c is the reference
 * implementation.
 *
 * 1. If every move of a path nears the only goal, the path is shortest. Try that first (beeline.h).
 * 2. Otherwise search from the start and from the goals at once, a level at a time, expanding the
 *    smaller frontier. The first contact between the two closes a shortest path.
 * 3. Whether a neighbour is open cannot be predicted, so each is appended and marked without a
 *    branch, and contact is looked for once a level.
 * 4. A straight corridor can be predicted, so a frontier of one tile runs along it.
 *
 * A mark holds the side that reached its tile, and the direction that led there. */
#include "src/memory.h"
#include "src/solvers/beeline.h"

enum {
    FROM_GOAL = 2,
    FROM_START = 4,
    BOTH_SIDES = FROM_START | FROM_GOAL,
    WIDE = 64,       /* a frontier of more tiles than this is wide */
    LOOK_AHEAD = 24, /* how many tiles ahead to prefetch in a wide frontier */
    ROWS_AHEAD = 3,
    RUN_PERIOD = 4 /* levels between tries at a straight run, which in a maze mostly fail */
};

static inline void prefetch_rows(const uint8_t *marks, mb_tile tile, size_t reach) {
    // NOLINTBEGIN(performance-no-int-to-ptr): the rows may lie outside the grid
    __builtin_prefetch((const void *)((uintptr_t)marks + tile - reach));
    __builtin_prefetch((const void *)((uintptr_t)marks + tile + reach));
    // NOLINTEND(performance-no-int-to-ptr)
}

typedef struct {
    tile_list frontier;
    size_t distance;
    uint8_t bit; /* FROM_START or FROM_GOAL */
} side;

enum {
    START_SIDE,
    GOAL_SIDE
};

static inline unsigned other_sides_bit(const side *own) {
    return BOTH_SIDES - own->bit;
}

/* If `next` is open, marks it and appends it at `*end`. To avoid a branch, the mark and the list
 * are always written, but change only for an open tile. Returns the old mark. */
static inline unsigned mark_and_append(uint8_t *restrict marks, mb_tile next, unsigned mark,
                                       mb_tile *restrict *end) {
    unsigned old = marks[next];
    unsigned is_open = old == MB_OPEN;
    uint8_t mark_if_open = (uint8_t)(mark & -is_open);
    marks[next] = (uint8_t)(old | mark_if_open);
    **end = next;
    *end += is_open;
    return old;
}

/* Fills `found` with the next level, and returns the union of all marks seen on the way. */
static inline unsigned expand_level(const mb_problem *problem, uint8_t *restrict marks,
                                    const side *from, tile_list *found) {
    const int32_t first = problem->offset[0], second = problem->offset[1],
                  third = problem->offset[2], fourth = problem->offset[3];
    const size_t stride = problem->maze.stride;
    const mb_tile *cursor = from->frontier.items;
    const mb_tile *last = cursor + from->frontier.count;
    mb_tile *restrict end = found->items;
    unsigned seen = 0, mark = from->bit;
    const bool is_wide = from->frontier.count > WIDE;
    for (; cursor < last; cursor++) {
        /* A wide level prefetches for its own later tiles, and a narrow level for the next levels.
         */
        if (is_wide && last - cursor > LOOK_AHEAD) {
            __builtin_prefetch(marks + cursor[LOOK_AHEAD]);
            prefetch_rows(marks, cursor[LOOK_AHEAD], stride);
        } else {
            prefetch_rows(marks, *cursor, ROWS_AHEAD * stride);
        }
        mb_tile tile = *cursor;
        const mb_tile *appended = end;
        ON_LEAVE(problem);
        seen |= mark_and_append(marks, tile + first, mark, &end);
        seen |= mark_and_append(marks, tile + second, mark | 1 << DIRECTION_SHIFT, &end);
        seen |= mark_and_append(marks, tile + third, mark | 2 << DIRECTION_SHIFT, &end);
        seen |= mark_and_append(marks, tile + fourth, mark | 3 << DIRECTION_SHIFT, &end);
        ON_ENTER_ALL(problem, tile, appended, end);
    }
    found->count = end - found->items;
    return seen;
}

static char opposite(char move) {
    switch (move) {
    case 'U':
        return 'D';
    case 'R':
        return 'L';
    case 'D':
        return 'U';
    default:
        return 'R';
    }
}

/* Builds the path that crosses from `near`, on the start's side, by the move `bridge`. The two
 * halves are read in one loop, so that their cache misses overlap. */
static mb_outcome join_halves(const mb_problem *problem, const uint8_t *marks, const side *sides,
                              mb_tile near, char bridge, mb_path *path) {
    size_t before = sides[START_SIDE].distance, after = sides[GOAL_SIDE].distance;
    char *moves = malloc(before + 1 + after);
    if (!moves)
        return MB_OUT_OF_MEMORY;
    char backwards[DIRECTION_COUNT];
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++)
        backwards[direction] = opposite(problem->order[direction]);
    mb_tile far = near + mb_offset(&problem->maze, bridge);
    moves[before] = bridge;
    for (size_t i = 1; i <= before || i <= after; i++) {
        if (i <= before) {
            unsigned direction = marks[near] >> DIRECTION_SHIFT;
            moves[before - i] = problem->order[direction];
            near -= problem->offset[direction];
        }
        if (i <= after) {
            unsigned direction = marks[far] >> DIRECTION_SHIFT;
            moves[before + i] = backwards[direction];
            far -= problem->offset[direction];
        }
    }
    *path = (mb_path){.moves = moves, .length = before + 1 + after};
    return MB_FOUND;
}

/* Finds where the two sides meet, and builds the path. The side `touching` has just seen a mark of
 * the other side, whose marks that level did not change. */
static mb_outcome meet(const mb_problem *problem, const uint8_t *marks, const side *sides,
                       const side *touching, mb_path *path) {
    for (size_t i = 0; i < touching->frontier.count; i++)
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            mb_tile tile = touching->frontier.items[i], next = tile + problem->offset[direction];
            if (!(marks[next] & other_sides_bit(touching)))
                continue;
            char move = problem->order[direction];
            if (touching == &sides[START_SIDE])
                return join_halves(problem, marks, sides, tile, move, path);
            return join_halves(problem, marks, sides, next, opposite(move), path);
        }
    return MB_NO_PATH;
}

/* Returns whether the tile ahead is open, with wall to the left and right. One branch tests all
 * three tiles. */
static inline bool is_corridor(const uint8_t *marks, mb_tile tile, int32_t ahead, int32_t aside) {
    return (marks[tile + ahead] == MB_OPEN) & marks[tile + aside] & marks[tile - aside] & MB_WALL;
}

/* Moves a frontier of one tile straight on, for as long as there is wall to the left and right. */
static void run_straight(const mb_problem *problem, uint8_t *restrict marks, side *single) {
    mb_tile tile = single->frontier.items[0];
    const uint8_t mark = marks[tile];
    const int32_t ahead = problem->offset[mark >> DIRECTION_SHIFT];
    const int32_t aside = abs(ahead) == 1 ? (int32_t)problem->maze.stride : 1;
    size_t moves = 0;
    while (is_corridor(marks, tile, ahead, aside)) {
        ON_LEAVE(problem);
        ON_ENTER(problem, tile, tile + ahead);
        tile += ahead;
        marks[tile] = mark;
        moves++;
    }
    single->frontier.items[0] = tile;
    single->distance += moves;
}

static mb_outcome search(const mb_problem *problem, uint8_t *marks, side *sides, tile_list *found,
                         mb_path *path) {
    for (;;) {
        bool goal_is_smaller = sides[GOAL_SIDE].frontier.count < sides[START_SIDE].frontier.count;
        side *smaller = &sides[goal_is_smaller ? GOAL_SIDE : START_SIDE];
        if (smaller->frontier.count == 0)
            return MB_NO_PATH;
        if (smaller->frontier.count == 1 && smaller->distance % RUN_PERIOD == RUN_PERIOD - 1)
            run_straight(problem, marks, smaller);
        found->count = 0;
        if (!tile_list_reserve(found, DIRECTION_COUNT * smaller->frontier.count))
            return MB_OUT_OF_MEMORY;
        if (expand_level(problem, marks, smaller, found) & other_sides_bit(smaller))
            return meet(problem, marks, sides, smaller, path);
        tile_list old_frontier = smaller->frontier;
        smaller->frontier = *found;
        smaller->distance++;
        *found = old_frontier;
    }
}

static bool add_source(const mb_problem *problem, uint8_t *marks, side *to, mb_tile tile) {
    (void)problem;
    marks[tile] = to->bit;
    ON_ENTER(problem, tile, tile);
    return tile_list_push(&to->frontier, tile);
}

static mb_outcome from_both_ends(const mb_problem *problem, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    uint8_t *marks = allocate_large(mb_grid_size(maze));
    if (!marks)
        return MB_OUT_OF_MEMORY;
    memcpy(marks, maze->tiles, mb_grid_size(maze));
    side sides[] = {[START_SIDE] = {.bit = FROM_START}, [GOAL_SIDE] = {.bit = FROM_GOAL}};
    tile_list found = {0};
    bool ok = add_source(problem, marks, &sides[START_SIDE], maze->start);
    for (size_t i = 0; ok && i < maze->goal_count; i++)
        ok = add_source(problem, marks, &sides[GOAL_SIDE], maze->goals[i]);
    mb_outcome outcome = ok ? search(problem, marks, sides, &found, path) : MB_OUT_OF_MEMORY;
    free(sides[START_SIDE].frontier.items);
    free(sides[GOAL_SIDE].frontier.items);
    free(found.items);
    free(marks);
    return outcome;
}

SOLVER(bfs_fast) {
    const mb_maze *maze = &problem->maze;
    if (maze->tiles[maze->start] == MB_GOAL) {
        ON_ENTER(problem, maze->start, maze->start);
        return MB_FOUND;
    }
    mb_outcome outcome = maze->goal_count == 1 ? find_beeline(problem, path) : MB_NO_PATH;
    return outcome == MB_NO_PATH ? from_both_ends(problem, path) : outcome;
}
