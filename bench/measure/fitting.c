/* This file generates mazes that obey the rules of an assignment. */
#include "bench/measure/rules.h"

#include "src/grid.h"

#include <stdlib.h>

/* A generator's cells and the walls between them take an odd number of lines. */
static uint32_t odd_part(uint32_t lines) {
    return lines % 2 == 1 ? lines : lines - 1;
}

/* Returns which generated line, counted within the outer wall, fills line `index` of `lines`. To
 * fill an even number, the last line between cells is used twice. That lengthens the passages
 * through it, and so neither cuts a path nor makes a cycle. */
static uint32_t generated_line(uint32_t index, uint32_t lines) {
    bool follows_doubled_line = lines % 2 == 0 && index > 0 && index + 2 >= lines;
    return follows_doubled_line ? index - 1 : index;
}

static mb_maze generate_plain(const char *family, maze_size size, uint64_t seed) {
    mb_maze maze;
    check_status(mb_generate(family, size.rows, size.cols, seed, NULL, &maze, &last_error));
    return maze;
}

void wall_off_goal(mb_maze *maze) {
    for (const char *move = "URDL"; *move; move++) {
        mb_tile neighbour = maze->goals[0] + mb_offset(maze, *move);
        if (neighbour != maze->start)
            maze->tiles[neighbour] = MB_WALL;
    }
}

/* A generator's outer wall would shut the corners in, and at an even side its far wall is doubled,
 * which would shut the inner corner in. So only what lies within that wall is kept, and is
 * stretched to reach both ends. */
static mb_maze generate_between_corners(const maze_rules *rules, const char *family, maze_size size,
                                        uint64_t seed) {
    uint32_t wall = outer_wall(rules);
    maze_size inner = {.rows = size.rows - 2 * wall, .cols = size.cols - 2 * wall};
    mb_maze walled = generate_plain(
        family, (maze_size){.rows = odd_part(inner.rows) + 2, .cols = odd_part(inner.cols) + 2},
        seed);
    mb_maze maze = new_maze(size.rows, size.cols);
    for (uint32_t row = 0; row < inner.rows; row++)
        for (uint32_t col = 0; col < inner.cols; col++) {
            mb_tile source = mb_tile_at(&walled, 1 + generated_line(row, inner.rows),
                                        1 + generated_line(col, inner.cols));
            if (walled.tiles[source] != MB_WALL)
                maze.tiles[mb_tile_at(&maze, wall + row, wall + col)] = MB_OPEN;
        }
    mb_maze_free(&walled);
    place_usual_ends(rules, &maze);
    /* The point of a room is that its goal is out of reach. */
    if (same_text(family_named(family).generator->name, "room"))
        wall_off_goal(&maze);
    return maze;
}

typedef ARRAY_OF(mb_tile) tile_list;

static bool may_open(const maze_rules *rules, const mb_maze *maze, mb_tile tile) {
    bool is_in_maze = mb_row_of(maze, tile) < maze->rows && mb_col_of(maze, tile) < maze->cols;
    return is_in_maze && (rules->ends == ENDS_CORNERS || !is_on_border(maze, tile));
}

/* Searches in waves: wave N holds the tiles that can be reached by opening N walls. Returns the
 * first goal that is met, or the start if there is none. `arrivals` gets the move into each tile.
 */
static mb_tile reach_goal_through_walls(const maze_rules *rules, const mb_maze *maze,
                                        char *arrivals) {
    tile_list wave = {0};
    APPEND(&wave, maze->start);
    mb_tile goal = MB_NO_TILE;
    while (wave.count > 0 && goal == MB_NO_TILE) {
        tile_list walls = {0};
        for (size_t i = 0; i < wave.count && goal == MB_NO_TILE; i++) {
            mb_tile tile = wave.items[i];
            if (maze->tiles[tile] == MB_GOAL)
                goal = tile;
            for (const char *move = "URDL"; *move; move++) {
                mb_tile next = tile + mb_offset(maze, *move);
                if (arrivals[next] || next == maze->start)
                    continue;
                arrivals[next] = *move;
                if (maze->tiles[next] != MB_WALL)
                    APPEND(&wave, next);
                else if (may_open(rules, maze, next))
                    APPEND(&walls, next);
            }
        }
        free(wave.items);
        wave = walls;
    }
    free(wave.items);
    return goal == MB_NO_TILE ? maze->start : goal;
}

void open_a_path(const maze_rules *rules, mb_maze *maze) {
    char *arrivals = alloc_zeroed(mb_grid_size(maze), sizeof *arrivals);
    mb_tile tile = reach_goal_through_walls(rules, maze, arrivals);
    for (; tile != maze->start; tile -= mb_offset(maze, arrivals[tile]))
        if (maze->tiles[tile] == MB_WALL)
            maze->tiles[tile] = MB_OPEN;
    free(arrivals);
}

mb_maze generate_under_rules(const maze_rules *rules, const char *family, maze_size size,
                             uint64_t seed) {
    bool moves_ends = rules->ends != ENDS_ANY && has_room_for_ends(rules, size);
    mb_maze maze = moves_ends ? generate_between_corners(rules, family, size, seed)
                              : generate_plain(family, size, seed);
    if (rules->solvable)
        open_a_path(rules, &maze);
    return maze;
}

known_maze generate_known_under_rules(const maze_rules *rules, const char *family, maze_size size,
                                      uint64_t seed) {
    if (!changes_generated_mazes(rules))
        return generate_known(family, size, seed);
    return with_shortest(generate_under_rules(rules, family, size, seed));
}
