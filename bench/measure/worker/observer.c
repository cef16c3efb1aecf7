/* Recording the steps of a search in a shared block, in the form that the observer asks for. */
#include "bench/measure/worker/observer.h"

#include "bench/measure/worker/shared.h"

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

static logged_step step_now(const observation *self, mb_tile from, mb_tile tile) {
    return (logged_step){.from = from,
                         .tile = tile,
                         .depth = (int32_t)self->trace->depth,
                         .value = self->findings ? self->findings->value : NO_VALUE,
                         .later_value = NO_VALUE};
}

static void record_frame(observation *self, mb_tile from, mb_tile tile) {
    film *recording = self->block;
    uint8_t *frame = recording->frames + self->frame * self->grid_size;
    if (tile < self->grid_size)
        count_entry(frame, tile);
    recording->latest[self->frame] = step_now(self, from, tile);
    bool ends_frame = self->trace->steps == recording->plan.steps[self->frame];
    if (ends_frame && self->frame + 1 < recording->plan.frame_count) {
        memcpy(frame + self->grid_size, frame, self->grid_size);
        self->frame++;
    }
}

static void record_step(observation *self, mb_tile from, mb_tile tile) {
    step_log *log = self->block;
    size_t count = log->count; /* read once: a plug-in may enter from several threads */
    if (count >= log->capacity)
        return;
    log->steps[count] = step_now(self, from, tile);
    log->count = count + 1;
    if (self->findings)
        log->findings = *self->findings;
}

observation begin_observation(const observer *watcher, const mb_problem *problem) {
    static step_handler *const handlers[] = {[OBSERVE_TILES] = record_tile,
                                             [OBSERVE_FILM] = record_frame,
                                             [OBSERVE_STEPS] = record_step};
    if (watcher->kind == OBSERVE_NOTHING)
        return (observation){0};
    return (observation){.on_step = handlers[watcher->kind],
                         .kind = watcher->kind,
                         .block = check_alloc(shared_attach(watcher->block_id)),
                         .trace = problem->trace,
                         .grid_size = mb_grid_size(&problem->maze)};
}

void observe_take_back(observation *self, uint64_t step, int32_t value) {
    step_log *log = self->block;
    if (self->kind == OBSERVE_STEPS && step < log->count)
        log->steps[step].later_value = value;
}

void end_observation(observation *self) {
    if (self->kind != OBSERVE_STEPS)
        return;
    step_log *log = self->block;
    log->final_depth = (int32_t)self->trace->depth;
    if (self->findings)
        log->findings = *self->findings;
}
