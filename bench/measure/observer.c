#include "bench/measure/observer.h"

#include "bench/measure/shared.h"

#include <string.h>

static void count_entry(uint8_t *entries, mb_tile tile) {
    if (entries[tile] < MAX_ENTRIES)
        entries[tile]++;
}

static void record_tile(observation *self, mb_tile from, mb_tile tile) {
    if (tile >= self->grid_size || from >= self->grid_size) /* a plug-in's mistake */
        return;
    uint32_t *distances = self->block;
    distances[tile] = from == tile ? 1 : distances[from] + 1;
    count_entry(entries_in(self->block, self->grid_size), tile);
}

static void record_frame(observation *self, mb_tile from, mb_tile tile) {
    (void)from;
    film *reel = self->block;
    uint8_t *frame = reel->frames + self->frame * self->grid_size;
    if (tile < self->grid_size)
        count_entry(frame, tile);
    bool ends_frame = self->trace->steps == reel->frame_steps[self->frame];
    if (ends_frame && self->frame + 1 < reel->frame_count) {
        memcpy(frame + self->grid_size, frame, self->grid_size);
        self->frame++;
    }
}

observation begin_observation(const observer *watcher, const mb_problem *problem) {
    if (watcher->kind == OBSERVE_NOTHING)
        return (observation){0};
    return (observation){.on_step = watcher->kind == OBSERVE_FILM ? record_frame : record_tile,
                         .block = must(shared_attach(watcher->block_id)),
                         .trace = problem->trace,
                         .grid_size = mb_grid_size(&problem->maze)};
}
