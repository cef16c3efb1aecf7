/* The worker's half of a trial: loading the solver, solving each maze and sending the readings.
 * worker_trial.c is the harness's half. */
#include "bench/measure/worker/worker.h"

#include "bench/measure/callgrind/worker.h"
#include "bench/measure/plugin/plugin.h"
#include "bench/measure/worker/process.h"
#include "bench/measure/worker/watch.h"
#include "bench/support/clock.h"
#include "src/grid.h"
#include "src/int_grid.h"
#include "src/problem.h"

#include <stdlib.h>
#include <string.h>

/* At this many page faults per nanosecond, the faults cost about 1% of a solve's time. */
#define COSTLY_FAULT_RATE 1e-5

enum {
    UNTIMED_TIMEOUT_FACTOR = 10, /* A plug-in's prepare or release gets this many time-outs. */
    WATCHED_STACK_FACTOR = 4     /* The frames of a watched build are not optimised. */
};

typedef struct {
    maze_copy copy;
    int_grid *grid; /* the copy that a textbook solver marks; NULL for any other */
    mb_problem problem;
} maze_slot;

typedef struct {
    trial_request request; /* a copy, safe from a solver's stray writes to the mailbox */
    mailbox *mail;
    trial_progress *progress;
    mb_solver solver;
    wrapper_code wrapper, watched;
    guarded_stack stack;
    maze_slot *mazes;
    void *maze_padding, *heap_padding;
    worker_reading *readings;
    char *moves; /* where the next path goes */
} worker;

static mb_solver open_library(const char *library, wrapper_code *wrapper) {
    opened_plugin plugin;
    const char *error = open_plugin(library, &plugin);
    if (error)
        THROW("%s: %s", library, error);
    *wrapper = (wrapper_code){.solve = plugin.solver->solve, .link = plugin.wrapper};
    return *plugin.solver;
}

static void load_solver(worker *self) {
    const trial_request *request = &self->request;
    shift_next_library(request->place.library_shifts);
    if (*request->library)
        self->solver = open_library(request->library, &self->wrapper);
    else
        self->solver = built_in_solver(request->built_in, request->place.build);
    if (*request->watched_library)
        open_library(request->watched_library, &self->watched);
}

/* An int grid is the maze in another form. Like the copy of the maze, it does not count against the
 * memory limit. */
static void make_room_for_maze(const worker *self, size_t index) {
    maze_slot *slot = &self->mazes[index];
    const maze_slot *previous = index > 0 ? slot - 1 : NULL;
    slot->copy = copy_maze(self->mail, index, previous ? &previous->copy : NULL);
    if (self->solver.prepare != prepare_int_grid)
        return;
    if (previous && slot->copy.shares_tiles) {
        slot->grid = previous->grid;
        return;
    }
    slot->grid = create_int_grid(&slot->copy.maze);
    if (!slot->grid)
        THROW(NO_ROOM_FOR_COPY);
    touch_pages(slot->grid, tile_count(&slot->copy.maze) * sizeof *slot->grid->tiles);
}

static void make_room_for_mazes(worker *self) {
    self->mazes = alloc_zeroed(self->request.maze_count, sizeof *self->mazes);
    if (self->request.place.maze_offset)
        self->maze_padding = alloc_zeroed(self->request.place.maze_offset, 1);
    for (size_t i = 0; i < self->request.maze_count; i++)
        make_room_for_maze(self, i);
    if (self->request.place.heap_offset)
        self->heap_padding = alloc_zeroed(self->request.place.heap_offset, 1);
}

static size_t largest_grid_size(const worker *self) {
    size_t largest = 0;
    for (size_t i = 0; i < self->request.maze_count; i++)
        if (mb_grid_size(&self->mazes[i].copy.maze) > largest)
            largest = mb_grid_size(&self->mazes[i].copy.maze);
    return largest;
}

/* Maps in the stack, heap and code that a solve will use. The heap keeps freed memory, so the
 * solver reuses the pages of the block that is touched here. */
static void touch_memory(const worker *self, memory_need need) {
    size_t stack_bytes = need.stack_bytes < self->stack.size ? need.stack_bytes : self->stack.size;
    touch_pages(self->stack.base + self->stack.size - stack_bytes, stack_bytes);
    void *block = malloc(need.heap_bytes);
    if (block)
        touch_pages(block, need.heap_bytes);
    free(block);
    page_in_code((uintptr_t)self->solver.solve);
}

static void provide_stack(worker *self) {
    size_t size = self->request.limits.stack_bytes + self->request.place.stack_offset;
    if (self->watched.link)
        size *= WATCHED_STACK_FACTOR;
    if (self->wrapper.link)
        size += WRAPPER_STACK_BYTES;
    self->stack = stack_create(size);
    stack_watch(&self->stack, &self->progress->overflow);
}

/* The observer's block is our memory, and so does not count against the solver's limit. */
static size_t observer_bytes(const trial_request *request) {
    bool is_observed = request->pass == PASS_COUNT && request->watcher.kind != OBSERVE_NOTHING;
    return is_observed ? shared_size(request->watcher.block_id) : 0;
}

static void set_up(void *context) {
    worker *self = context;
    const trial_request *request = &self->request;
    refuse_huge_pages();
    if (request->pass & (PASS_TIMED | PASS_CALLGRIND))
        keep_heap_warm();
    set_deadline(UNTIMED_TIMEOUT_FACTOR * request->limits.timeout_ns);
    load_solver(self);
    provide_stack(self);
    if (request->pass == PASS_CALLGRIND)
        settle_heap();
    make_room_for_mazes(self);
    if (self->watched.link)
        make_room_for_watching(largest_grid_size(self));
    heap_report_failures(&self->progress->allocation_failed);
    if (request->limits.memory_bytes)
        limit_memory(request->limits.memory_bytes + observer_bytes(request));
    if (request->touch_first.heap_bytes)
        touch_memory(self, request->touch_first);
}

static void send_reading(worker *self, const worker_reading *result, const mb_path *path) {
    worker_reading *sent = &self->readings[self->progress->reading_count];
    *sent = *result;
    if (result->status == STATUS_OK) {
        size_t most = most_moves(&self->mazes[result->maze].copy.maze);
        sent->has_moves = path->moves != NULL;
        sent->path_length = sent->has_moves && path->length > most ? most : path->length;
        if (sent->has_moves)
            self->moves = mempcpy(self->moves, path->moves, sent->path_length);
    }
    self->progress->reading_count++;
}

typedef struct {
    const mb_solver *solver;
    mb_problem *problem;
} solver_call;

static void call_prepare(void *argument) {
    solver_call *call = argument;
    call->problem->prepared = call->solver->prepare(call->problem);
}

static void call_release(void *argument) {
    solver_call *call = argument;
    call->solver->release(call->problem->prepared);
}

/* Sets up the problem, and calls the solver's `prepare`. Returns false if `prepare` ran out of
 * memory. `prepare` may recurse, so it runs on the same guarded stack as the solve. */
static bool prepare_problem(const worker *self, maze_slot *slot, worker_reading *result) {
    const char *order = *self->request.order ? self->request.order : NULL;
    slot->problem = make_problem(&self->solver, &slot->copy.maze, order);
    slot->problem.prepared = slot->grid;
    if (slot->grid || !self->solver.prepare)
        return true;
    restore_maze(&slot->copy, self->request.pass == PASS_COLD);
    stack_call(&self->stack, call_prepare, &(solver_call){&self->solver, &slot->problem});
    if (self->request.pass == PASS_COLD)
        result->prepare_stack_bytes = (double)stack_used(&self->stack);
    return slot->problem.prepared != NULL;
}

static void release(const worker *self, maze_slot *slot) {
    if (slot->problem.prepared && !slot->grid && self->solver.release)
        stack_call(&self->stack, call_release, &(solver_call){&self->solver, &slot->problem});
    slot->problem.prepared = NULL;
}

static size_t measured_count(const worker *self) {
    return self->request.maze_count - self->request.warm_up_count;
}

/* Returns whether the solve finished. */
static bool solve(worker *self, size_t index, size_t repeat) {
    maze_slot *slot = &self->mazes[index];
    worker_reading result = {
        .status = STATUS_OUT_OF_MEMORY, .maze = index, .repeat = repeat, .metrics = no_metrics()};
    mb_path path = {0};
    bool is_warm_up_maze = index >= measured_count(self);
    self->progress->maze = index;
    self->progress->repeat = repeat;
    self->progress->allocation_failed = false;
    if (repeat > 0 || prepare_problem(self, slot, &result)) {
        const solve_setting setting = {.request = &self->request,
                                       .progress = self->progress,
                                       .pass = is_warm_up_maze ? PASS_ANSWER : self->request.pass,
                                       .solver = &self->solver,
                                       .wrapper = self->wrapper,
                                       .watched = self->watched,
                                       .stack = &self->stack};
        restore_maze(&slot->copy, self->request.pass == PASS_COLD);
        if (slot->grid)
            fill_int_grid(slot->grid, &slot->copy.maze);
        set_deadline(self->request.limits.timeout_ns);
        solve_in_pass(&setting, &slot->copy, &slot->problem, &path, &result);
        set_deadline(UNTIMED_TIMEOUT_FACTOR * self->request.limits.timeout_ns);
    }
    if (!self->wrapper.link) /* A wrapper's calls are counted within its MB_RUN. */
        result.most_calls = take_most_calls();
    if (!is_warm_up_maze || !is_finished(result.status))
        send_reading(self, &result, &path);
    free(path.moves);
    if (is_warm_up_maze || self->request.repeats == 0)
        release(self, slot);
    return is_finished(result.status);
}

static bool are_costly(double page_faults, const worker_reading *sample) {
    return page_faults > COSTLY_FAULT_RATE * sample->metrics.time_ns;
}

/* A solver that maps its own memory has the same page faults in every solve. They are part of its
 * time, so its first take stands, which the branch predictor cannot have learnt. */
static bool should_replace(const worker_reading *sample, const worker_reading *retake) {
    if (!sample->disturbed)
        return are_costly(sample->metrics.page_faults - retake->metrics.page_faults, sample);
    const reading again = unpack_reading(retake);
    const reading first = unpack_reading(sample);
    return is_better_take(&again, &first);
}

/* Takes each sample again that lost the processor, or that may have paid for the first touch of its
 * memory, and keeps the better of the two. One retake is enough to touch that memory. */
static bool retake_spoilt_samples(worker *self, bool is_first_retake) {
    size_t count = self->progress->reading_count;
    for (size_t i = 0; i < count; i++) {
        worker_reading *sample = &self->readings[i];
        bool is_warm_up = sample->repeat == 0 && self->request.repeats > 0;
        bool may_be_cold = is_first_retake && are_costly(sample->metrics.page_faults, sample);
        if (is_warm_up || sample->replaced || !(sample->disturbed || may_be_cold))
            continue;
        if (!solve(self, sample->maze, sample->repeat))
            return false;
        worker_reading *retake = &self->readings[self->progress->reading_count - 1];
        if (should_replace(sample, retake))
            sample->replaced = true;
        else
            retake->replaced = true;
    }
    return true;
}

static bool solve_all(worker *self) {
    size_t first = measured_count(self); /* the first warm-up maze, if there is one */
    for (size_t i = 0; i < self->request.maze_count; i++)
        if (!solve(self, (first + i) % self->request.maze_count, 0))
            return false;
    for (size_t repeat = 1; repeat <= self->request.repeats; repeat++)
        for (size_t index = 0; index < measured_count(self); index++)
            if (!solve(self, index, repeat))
                return false;
    for (int take = 0; take < MOST_RETAKES && self->request.pass == PASS_TIMED; take++)
        if (!retake_spoilt_samples(self, take == 0))
            return false;
    return true;
}

static void solve_all_simulated(void *context) {
    solve_all(context);
}

void work_on_trial(void *block) {
    static worker self; /* What this holds is freed when the process exits. */
    mailbox *mail = block;
    self = (worker){.request = mail->request,
                    .mail = mail,
                    .progress = &mail->progress,
                    .readings = in_mailbox(mail, mail->request.readings_offset),
                    .moves = in_mailbox(mail, mail->request.moves_offset)};
    if (!try_call(set_up, &self)) {
        self.progress->setup_error = last_error;
        return;
    }
    self.progress->started = true;
    if (self.request.pass == PASS_CALLGRIND) {
        simulate(solve_all_simulated, &self);
        return;
    }
    if (!solve_all(&self))
        return;
    for (size_t index = 0; index < measured_count(&self); index++) {
        self.progress->maze = index;
        release(&self, &self.mazes[index]);
    }
    if (self.request.calibrates)
        self.progress->calibration_ns = (double)calibration_ns();
}
