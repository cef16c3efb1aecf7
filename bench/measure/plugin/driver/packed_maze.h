/* Mazes in shared memory, for a worker or a sanitized build. An array of packed_maze is followed by
 * the goals and tiles of each maze, whose offsets count from the start of the list. */
#ifndef BENCH_MEASURE_PLUGIN_DRIVER_PACKED_MAZE_H
#define BENCH_MEASURE_PLUGIN_DRIVER_PACKED_MAZE_H

#include <mazebench/maze.h>

typedef struct {
    uint32_t rows, cols, stride;
    mb_tile start;
    size_t goal_count;
    size_t goals_offset, tiles_offset;
} packed_maze;

/* Returns a maze whose goals and tiles point into the shared memory. */
static inline mb_maze unpack_maze(packed_maze *list, size_t index) {
    mb_maze maze;
    maze.rows = list[index].rows;
    maze.cols = list[index].cols;
    maze.stride = list[index].stride;
    maze.start = list[index].start;
    maze.goal_count = list[index].goal_count;
    maze.goals = (mb_tile *)((char *)list + list[index].goals_offset);
    maze.tiles = (uint8_t *)list + list[index].tiles_offset;
    return maze;
}

#endif
