#include "bench/runs/solve/search.h"

#include "bench/measure/child.h"

#include <string.h>

typedef struct {
    search *of;
    size_t grid_size;
    const uint64_t *frame_steps;
    uint64_t steps;
    size_t frame; /* the one being drawn on */
} watcher;

static size_t grid_size(const search *done) {
    return mb_grid_size(&done->plan.mazes->maze);
}

static void count_entry(uint8_t *entries, mb_tile tile) {
    if (entries[tile] < MAX_ENTRIES)
        entries[tile]++;
}

static void record_step(void *context, mb_tile from, mb_tile tile) {
    const watcher *watch = context;
    search *of = watch->of;
    if (tile >= watch->grid_size || from >= watch->grid_size) /* a plug-in's mistake */
        return;
    if (of->entries)
        count_entry(of->entries, tile);
    if (of->distances)
        of->distances[tile] = from == tile ? 1 : of->distances[from] + 1;
}

static void film_step(void *context, mb_tile from, mb_tile tile) {
    (void)from;
    watcher *watch = context;
    uint8_t *frame = watch->of->frames + watch->frame * watch->grid_size;
    if (tile < watch->grid_size)
        count_entry(frame, tile);
    if (++watch->steps == watch->frame_steps[watch->frame] &&
        watch->frame + 1 < watch->of->frame_count) {
        memcpy(frame + watch->grid_size, frame, watch->grid_size);
        watch->frame++;
    }
}

static bool search_again(search *done, mb_trace observer, mb_error *error) {
    trial plan = counting_pass(&done->plan, &done->result);
    plan.observer = observer;
    reading counted;
    const char *why;
    if (!run_once(&plan, &counted, &why, error))
        return false;
    done->result.steps = counted.steps;
    done->result.max_depth = counted.max_depth;
    done->result.heap_bytes = counted.heap_bytes;
    if (is_fault(counted.status)) {
        done->result.status = counted.status;
        done->why = why;
    }
    return is_finished(counted.status) || is_fault(counted.status) ||
           REFUSE(error, "the counting pass of %s ended as %s; --answer-only leaves that pass out",
                  plan.solver->name, status_name(counted.status));
}

static void mark_path(search *done) {
    const mb_maze *maze = &done->plan.mazes->maze;
    const mb_path *path = &done->result.solution.path;
    mb_tile tile = maze->start;
    done->entries[tile] |= ON_PATH;
    for (size_t i = 0; i < path->length; i++)
        done->entries[tile += mb_offset(maze, path->moves[i])] |= ON_PATH;
}

bool run_search(const trial *plan, search_wishes wishes, search *out, mb_error *error) {
    *out = (search){.plan = *plan};
    if (!run_trial(plan, &out->cold, error))
        return false;
    out->result = *last_reading(&out->cold);
    out->why = out->cold.why;
    if (!is_finished(out->result.status))
        return true;
    out->entries = wishes.entries ? map_shared(grid_size(out), error) : NULL;
    out->distances = wishes.distances ? map_shared(grid_size(out) * sizeof(uint32_t), error) : NULL;
    if ((wishes.entries && !out->entries) || (wishes.distances && !out->distances))
        return false;
    watcher watch = {out, grid_size(out)};
    mb_trace observer = {.on_enter = wishes.entries || wishes.distances ? record_step : NULL,
                         .context = &watch};
    if (wishes.counters && !search_again(out, observer, error))
        return false;
    if (out->entries && out->result.status == STATUS_OK)
        mark_path(out);
    return true;
}

bool film_search(search *done, const uint64_t *frame_steps, size_t frame_count, mb_error *error) {
    done->frame_count = frame_count;
    done->frames = map_shared(frame_count * grid_size(done), error);
    watcher watch = {done, grid_size(done), frame_steps};
    return done->frames &&
           search_again(done, (mb_trace){.on_enter = film_step, .context = &watch}, error);
}

void search_free(search *done) {
    trial_result_free(&done->cold);
    unmap_shared(done->entries, grid_size(done));
    unmap_shared(done->distances, grid_size(done) * sizeof(uint32_t));
    unmap_shared(done->frames, done->frame_count * grid_size(done));
}
