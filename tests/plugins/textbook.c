/* Recursive searches with the habits of textbooks and students. HABIT picks the one that a build
 * exports. It is built as the manual's command would build it, with every name visible. */
#include <mazebench/solver.h>
#include <stdlib.h>
#include <string.h>

#define QUOTE(name) #name
#define NAME_OF(habit) QUOTE(habit)

/* The C library has these three names too. */
int daylight = 7;

mb_tile step(const mb_problem *problem, mb_tile tile, int direction) {
    return tile + problem->offset[direction];
}

int advance(const mb_problem *problem, uint8_t *tiles, mb_tile tile, mb_path *path) {
#ifdef FRAME_BYTES
    volatile char frame[FRAME_BYTES];
    frame[0] = 1;
    __asm__ volatile("" : : "r"(frame) : "memory"); /* or clang keeps only the byte that is used */
#endif
    if (tiles[tile] != MB_OPEN)
        return tiles[tile] == MB_GOAL;
    tiles[tile] = MB_WALL;
    for (int direction = 0; direction < 4; direction++) {
        path->moves[path->length++] = problem->order[direction];
        if (advance(problem, tiles, step(problem, tile, direction), path))
            return 1;
        path->length--;
    }
    return 0;
}

static mb_outcome search(const mb_problem *problem, uint8_t *tiles, mb_path *path) {
    path->moves = malloc(mb_grid_size(&problem->maze));
    if (!path->moves || daylight != 7)
        return MB_OUT_OF_MEMORY;
    return advance(problem, tiles, problem->maze.start, path) ? MB_FOUND : MB_NO_PATH;
}

mb_outcome marks_maze(const mb_problem *problem, mb_path *path) {
    return search(problem, problem->maze.tiles, path);
}

mb_outcome copies_maze(const mb_problem *problem, mb_path *path) {
    size_t size = mb_grid_size(&problem->maze);
    uint8_t *tiles = malloc(size);
    if (!tiles)
        return MB_OUT_OF_MEMORY;
    mb_outcome outcome = search(problem, memcpy(tiles, problem->maze.tiles, size), path);
    free(tiles);
    return outcome;
}

/* Keeps its last answer, and knows the maze by its address. */
mb_outcome remembers(const mb_problem *problem, mb_path *path) {
    static const uint8_t *last_tiles;
    static mb_path last;
    if (problem->maze.tiles != last_tiles) {
        free(last.moves);
        last = (mb_path){0};
        if (copies_maze(problem, &last) != MB_FOUND)
            return MB_NO_PATH;
        last_tiles = problem->maze.tiles;
    }
    path->moves = malloc(last.length + 1);
    if (!path->moves)
        return MB_OUT_OF_MEMORY;
    path->length = last.length;
    memcpy(path->moves, last.moves, last.length);
    return MB_FOUND;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = NAME_OF(HABIT),
                             .flags = MB_RECURSIVE,
                             .solve = HABIT};
