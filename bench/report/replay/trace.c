/* This file writes the events of a search as lines of text. */
#include "bench/report/replay/replay.h"

#include "bench/results/recording.h"
#include "bench/support/support.h"

#include <stdlib.h>

static void write_pop(FILE *stream, const mb_maze *maze, mb_tile tile) {
    if (tile == MB_NO_TILE)
        fputs("pop ?\n", stream);
    else
        fprintf(stream, "pop %u,%u\n", mb_row_of(maze, tile), mb_col_of(maze, tile));
}

void write_trace(FILE *stream, const recording *events) {
    const mb_maze *maze = events->maze;
    mb_tile *popped = popped_tiles(events);
    size_t pop_count = 0;
    bool has_distances = grows_from_start(events) && !events->watched.is_watched;
    /* A tile that was never reached has distance 0, like the start, so neither is reported as
     * improved. */
    uint32_t *distances = alloc_zeroed(mb_grid_size(maze), sizeof *distances);
    for (size_t i = 0; i < events->count && !ferror(stream); i++) {
        logged_step step = events->steps[i];
        fprintf(stream, "push %u,%u", mb_row_of(maze, step.tile), mb_col_of(maze, step.tile));
        if (!events->watched.depth_is_unknown)
            fprintf(stream, " depth %d", step.depth);
        uint32_t distance = i == 0 ? 0 : distances[step.from] + 1;
        if (has_distances && distance < distances[step.tile])
            fprintf(stream, " distance %u becomes %u", distances[step.tile], distance);
        if (step.value != NO_VALUE)
            fprintf(stream, " writes %d", step.value);
        fputc('\n', stream);
        distances[step.tile] = distance;
        for (uint32_t pops = pops_after(events, i); pops > 0; pops--)
            write_pop(stream, maze, popped[pop_count++]);
    }
    free(distances);
    free(popped);
}
