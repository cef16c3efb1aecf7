/* The shape of a maze, as a graph whose vertices are the open tiles. */
#ifndef MAZEBENCH_STATS_H
#define MAZEBENCH_STATS_H

#include <mazebench/maze.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mb_stats {
    uint64_t open_tiles;
    uint64_t components;
    uint64_t cycles;    /* independent ones: edges - open tiles + components */
    uint64_t dead_ends; /* open tiles with one open neighbour, the start and the goals aside */
    uint64_t junctions; /* open tiles with three or four */
} mb_stats;

/* Measures a maze. Needs no start or goal, and leaves nothing to free. Fails with MB_ERROR_MEMORY.
 */
MB_API mb_status mb_maze_stats(const mb_maze *maze, mb_stats *stats, mb_error *error);

#ifdef __cplusplus
}
#endif
#endif
