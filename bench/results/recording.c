/* Checks a solver's log of steps, and answers questions about the events in it. */
#include "bench/results/recording.h"

#include "bench/support/support.h"
#include "bench/support/units.h"

#include <stdlib.h>

static bool is_inside(const mb_maze *maze, mb_tile tile) {
    return mb_row_of(maze, tile) < maze->rows && mb_col_of(maze, tile) < maze->cols;
}

static bool can_follow(const mb_maze *maze, int32_t depth_before, logged_step step) {
    return is_inside(maze, step.from) && is_inside(maze, step.tile) && step.depth >= 1 &&
           step.depth <= depth_before + 1;
}

recording read_log(const mb_maze *maze, const step_log *log, size_t capacity, recording_end end) {
    recording events = {.maze = maze, .steps = log->steps, .end = end, .watched = log->findings};
    size_t logged = log->count < capacity ? log->count : capacity;
    int32_t depth = 0;
    while (events.count < logged && can_follow(maze, depth, log->steps[events.count]))
        depth = log->steps[events.count++].depth;
    bool ends_well = log->final_depth >= 0 && log->final_depth <= depth;
    if (events.count < logged || (end == ENDS_RETURNED && !ends_well))
        events.end = ENDS_AT_INVALID_EVENT;
    else if (end == ENDS_RETURNED)
        events.final_pops = (uint32_t)(depth - log->final_depth);
    return events;
}

uint32_t pops_after(const recording *events, size_t index) {
    if (events->watched.depth_is_unknown)
        return 0;
    if (index + 1 == events->count)
        return events->final_pops;
    return (uint32_t)(events->steps[index].depth + 1 - events->steps[index + 1].depth);
}

void cut_at_overflow(recording *events, double depth) {
    for (size_t i = 0; i < events->count; i++)
        if (events->steps[i].depth > depth) {
            events->count = i + 1;
            events->final_pops = 0;
            events->end = ENDS_AT_OVERFLOW;
            return;
        }
}

bool grows_from_start(const recording *events) {
    if (events->count == 0 || events->steps[0].tile != events->maze->start)
        return false;
    bool *reached = alloc_zeroed(mb_grid_size(events->maze), sizeof *reached);
    reached[events->maze->start] = true;
    bool grows = true;
    for (size_t i = 1; grows && i < events->count; i++) {
        logged_step step = events->steps[i];
        grows = reached[step.from] && step.from != step.tile;
        reached[step.tile] = true;
    }
    free(reached);
    return grows;
}

const char *why_incomplete(const recording *events) {
    const char *count = show_count((double)events->count);
    if (events->end == ENDS_AT_LIMIT)
        return intern_format("Only the first %s steps are shown; the search went on.", count);
    if (events->end == ENDS_AT_INVALID_EVENT)
        return intern_format("The events stop at step %s. Next the solver reports a tile outside "
                             "the maze, or leaves more tiles than it entered.",
                             count);
    return NULL;
}
