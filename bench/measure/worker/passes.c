/* One solve in a worker, measured with the instruments of its pass. */
#include "bench/measure/worker/worker.h"

#include "bench/measure/callgrind/worker.h"
#include "bench/measure/worker/process.h"
#include "bench/measure/worker/watch.h"
#include "bench/support/clock.h"
#include "bench/support/sanitizer.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    WATCHED_TIMEOUT_FACTOR = 5 /* A watched build is far slower than a traced one. */
};

typedef struct {
    mb_solve_fn *solve;
    const mb_problem *problem;
    bool timed;
    mb_path path;
    mb_outcome outcome;
    int64_t wall_ns, cpu_ns;
    wrapper_fault fault;
} solve_call;

/* One solve, and what its instruments have read so far. It is the context of each of them. */
typedef struct {
    const solve_setting *setting;
    solve_call *call;
    worker_reading *result;
    process_counts events_before;
    double resident_baseline, used_baseline; /* bytes of stack */
    mb_trace trace;
    observation watching;
    watch_findings findings;
    heap_count heap;
    double written_before, most_written; /* bytes outside the stack */
} measurement;

/* The timed region is the one call of the solver. It includes allocating scratch memory, searching
 * and building the path. */
static void call_solver(void *argument) {
    solve_call *call = argument;
    int64_t cpu_start = call->timed ? cpu_clock_ns() : 0;
    int64_t wall_start = call->timed ? wall_clock_ns() : 0;
    call->outcome = call->solve(call->problem, &call->path);
    call->wall_ns = call->timed ? wall_clock_ns() - wall_start : 0;
    call->cpu_ns = call->timed ? cpu_clock_ns() - cpu_start : 0;
}

static mb_outcome do_nothing(const mb_problem *problem, mb_path *path) {
    (void)problem;
    (void)path;
    return MB_NO_PATH;
}

static void start_clocks(void *context) {
    solve_call *call = ((measurement *)context)->call;
    restart_call_count();
    call->cpu_ns = cpu_clock_ns();
    call->wall_ns = wall_clock_ns();
}

static void stop_clocks(void *context) {
    measurement *self = context;
    self->call->wall_ns = wall_clock_ns() - self->call->wall_ns;
    self->call->cpu_ns = cpu_clock_ns() - self->call->cpu_ns;
    self->result->most_calls = take_most_calls();
}

static void read_nothing(void *context, const guarded_stack *stack) {
    (void)context;
    (void)stack;
}

/* Returns whether a wrapper that returned 0 means that there is no path. */
static bool zero_means_no_path(answer_form form, const mb_maze *maze) {
    if (form == ANSWER_LENGTH)
        return maze->tiles[maze->start] != MB_GOAL;
    return !is_flood_fill(form);
}

static wrapper_fault fault_of(const wrapper_call *done) {
    if (done->outcome == MB_OUT_OF_MEMORY)
        return WRAPPER_DECLINED;
    if (done->run_count == 0)
        return WRAPPER_DID_NOT_RUN;
    return done->run_count > 1 ? WRAPPER_RAN_AGAIN : WRAPPER_OK;
}

/* Runs a wrapper's plain or watched build, with an instrument around its MB_RUN. Moving the guard
 * would disturb a timed solve, and the cold pass has already held that solve to its limit. */
static void solve_wrapped(measurement *self, bool is_watched, instrument reader) {
    const solve_setting *setting = self->setting;
    const trial_request *request = setting->request;
    reader.context = self;
    wrapper_call wrapped = {
        .code = is_watched ? setting->watched : setting->wrapper,
        .stack = setting->stack,
        .search_stack_bytes = request->limits.stack_bytes + request->place.stack_offset,
        .has_guard = !is_watched && !(request->pass & (PASS_TIMED | PASS_CALLGRIND)),
        .is_watched = is_watched,
        .overflow = &setting->progress->overflow,
        .reader = reader,
        .problem = self->call->problem};
    call_wrapper(&wrapped);
    bool is_zero = wrapped.outcome == MB_FOUND && !wrapped.path.moves && wrapped.path.length == 0;
    if (is_zero && zero_means_no_path(request->answer, &wrapped.problem->maze))
        wrapped.outcome = MB_NO_PATH;
    self->call->outcome = wrapped.outcome;
    self->call->path = wrapped.path;
    self->call->fault = fault_of(&wrapped);
}

typedef void reading_step(void *context, const guarded_stack *stack);

/* Solves with the clocks running, and calls `before` and `after` around the timed region. */
static void solve_between(measurement *self, reading_step *before, reading_step *after) {
    if (self->setting->wrapper.link) {
        solve_wrapped(
            self, false,
            (instrument){
                .before = before, .start = start_clocks, .stop = stop_clocks, .after = after});
        return;
    }
    before(self, self->setting->stack);
    stack_call(self->setting->stack, call_solver, self->call);
    after(self, self->setting->stack);
}

static void begin_times(void *context, const guarded_stack *stack) {
    measurement *self = context;
    size_t need = self->setting->request->touch_first.stack_bytes;
    if (self->setting->wrapper.link && need > 0) { /* Only now is the place of its stack known. */
        size_t bytes = need < stack->size ? need : stack->size;
        touch_pages(stack->base + stack->size - bytes, bytes);
    }
    self->events_before = count_process_events();
}

static void read_times(void *context, const guarded_stack *stack) {
    (void)stack;
    process_counts after = count_process_events();
    const measurement *self = context;
    const solve_call *call = self->call;
    process_counts before = self->events_before;
    worker_reading *result = self->result;
    result->metrics.time_ns = (double)call->wall_ns;
    result->metrics.cpu_ns = (double)call->cpu_ns;
    result->metrics.page_faults = after.page_faults - before.page_faults;
    /* Time that a solver chooses to spend asleep counts as its own, and is no disturbance. */
    bool only_slept = after.waits > before.waits && after.preemptions == before.preemptions;
    double lost_ns = (double)(call->wall_ns - call->cpu_ns);
    result->disturbed = !only_slept && lost_ns > LOST_SHARE * (double)call->wall_ns;
}

/* Starts a cold solve. The stack that a solver which does nothing uses is measured first, and
 * subtracted later. A wrapper's search has its stack to itself, and so starts at the very top. */
static void begin_cold(void *context, const guarded_stack *stack) {
    measurement *self = context;
    stack_wipe(stack); /* Clear what the previous solve left. */
    if (self->setting->wrapper.link) {
        self->resident_baseline = getpagesize();
    } else {
        stack_call(stack, call_solver, &(solve_call){.solve = do_nothing});
        self->resident_baseline = (double)stack_resident(stack);
        self->used_baseline = (double)stack_used(stack);
        stack_wipe(stack);
    }
    cpu_clock_ns(); /* so that its code is paged in before the solve */
    page_in_code((uintptr_t)self->call->solve);
    begin_times(self, stack);
}

static void read_cold(void *context, const guarded_stack *stack) {
    read_times(context, stack);
    const measurement *self = context;
    metrics *out = &self->result->metrics;
    out->cold_ns = out->time_ns;
    out->peak_rss_bytes = peak_rss_bytes();
    out->uses_threads = has_started_threads();
    if (!has_started_threads()) { /* We cannot read the stacks of other threads. */
        out->touched_bytes = fmax((double)stack_resident(stack) - self->resident_baseline, 0);
        out->stack_bytes = fmax((double)stack_used(stack) - self->used_baseline, 0);
    }
}

static void on_step(void *context, mb_tile from, mb_tile tile) {
    measurement *self = context;
    uint64_t limit = self->setting->request->limits.steps;
    if (limit && self->trace.steps > limit) {
        self->setting->progress->passed_step_limit = true;
        _exit(1);
    }
    if (self->watching.on_step)
        self->watching.on_step(&self->watching, from, tile);
}

/* The traced code has larger frames, so its stack is left out; the cold pass measures the real
 * stack. */
static void note_written_memory(void *context) {
    measurement *self = context;
    double stack_bytes = (double)stack_resident(self->setting->stack);
    self->most_written = fmax(self->most_written, written_memory_bytes() - stack_bytes);
}

static void begin_heap(void *context, const guarded_stack *stack) {
    measurement *self = context;
    /* Only a first solve touches memory for the first time. */
    bool reads_memory =
        !SANITIZED && self->setting->request->maze_count == 1 && !self->watching.on_step;
    self->heap =
        (heap_count){.before_release = reads_memory ? note_written_memory : NULL, .context = self};
    self->most_written = NAN;
    if (self->setting->wrapper.link && reads_memory)
        malloc_trim(0); /* The search must touch anew what the set-up or the watched build freed. */
    heap_count_into(&self->heap);
    if (!self->setting->wrapper.link)
        stack_call(stack, call_solver, &(solve_call){.solve = do_nothing, .timed = true});
    for (int i = 0; i < 2 && reads_memory; i++) /* the first reading touches its own buffers */
        note_written_memory(self);
    self->written_before = self->most_written;
}

static void read_heap(void *context, const guarded_stack *stack) {
    (void)stack;
    heap_count_into(NULL);
    measurement *self = context;
    metrics *out = &self->result->metrics;
    if (!SANITIZED) {
        out->heap_bytes = (double)self->heap.peak_bytes;
        out->allocations = (double)self->heap.allocations;
    }
    if (self->heap.before_release) {
        note_written_memory(self);
        out->touched_bytes = self->most_written - self->written_before;
    }
}

static void start_watched_run(void *context) {
    measurement *self = context;
    self->heap.before_free = note_free;
    heap_count_into(&self->heap);
    start_watching();
}

static void stop_watched_run(void *context) {
    (void)context;
    stop_watching();
    heap_count_into(NULL);
}

/* Takes a wrapper's steps from its watched build. Its other figures and its answer then come from
 * the plain build. */
static void watch_steps(measurement *self) {
    const trial_request *request = self->setting->request;
    solve_call *call = self->call;
    self->watching.findings = &self->findings;
    expect_grid(&call->problem->maze);
    begin_marks(call->problem, request->style, &self->findings, &self->watching);
    set_deadline(WATCHED_TIMEOUT_FACTOR * request->limits.timeout_ns);
    solve_wrapped(self, true,
                  (instrument){.before = read_nothing,
                               .start = start_watched_run,
                               .stop = stop_watched_run,
                               .after = read_nothing});
    set_deadline(request->limits.timeout_ns);
    end_marks(call->outcome == MB_FOUND && !is_flood_fill(request->answer));
    free(call->path.moves);
    if (has_lost_grid() || has_started_threads()) /* Some of its marks were not seen. */
        self->trace.steps = 0;
}

static void read_counts(measurement *self, mb_problem *problem) {
    const solve_setting *setting = self->setting;
    if (setting->solver->solve_traced)
        self->call->solve = setting->solver->solve_traced;
    if (setting->solver->solve_traced || setting->watched.link) {
        problem->trace = &self->trace;
        self->watching = begin_observation(&setting->request->watcher, problem);
        if (setting->request->limits.steps || self->watching.on_step)
            self->trace.on_enter = on_step;
        self->trace.context = self;
    }
    if (setting->watched.link) {
        watch_steps(self);
        problem->trace = NULL;
    }
    solve_between(self, begin_heap, read_heap);
    end_observation(&self->watching);
    metrics *out = &self->result->metrics;
    if (self->trace.steps > 0) {
        out->steps = (double)self->trace.steps;
        out->max_depth = self->findings.depth_is_unknown ? NAN : (double)self->trace.max_depth;
    }
}

/* Counts the same region that call_solver times. The harness reads the counts from Callgrind's
 * dump. */
static void call_under_callgrind(void *argument) {
    solve_call *call = argument;
    call->outcome = solve_counted(call->solve, call->problem, &call->path);
}

static void solve_under_callgrind(measurement *self) {
    if (self->setting->wrapper.link)
        solve_wrapped(self, false,
                      (instrument){.before = read_nothing,
                                   .start = start_counting,
                                   .stop = stop_counting,
                                   .after = read_nothing});
    else
        stack_call(self->setting->stack, call_under_callgrind, self->call);
}

static run_status status_of(const solve_call *call, int64_t timeout_ns) {
    if (call->fault == WRAPPER_DID_NOT_RUN || call->fault == WRAPPER_RAN_AGAIN)
        return STATUS_WRONG;
    if (timeout_ns && call->wall_ns > timeout_ns)
        return STATUS_TIMEOUT;
    switch (call->outcome) {
    case MB_FOUND:
        return STATUS_OK;
    case MB_NO_PATH:
        return STATUS_NO_PATH;
    case MB_OUT_OF_MEMORY:
        return STATUS_OUT_OF_MEMORY;
    }
    return STATUS_WRONG;
}

void solve_in_pass(const solve_setting *setting, const maze_copy *copy, const mb_problem *problem,
                   mb_path *path, worker_reading *result) {
    mb_problem writable_problem = *problem; /* a solver may write to this too */
    solve_call call = {
        .solve = setting->solver->solve, .problem = &writable_problem, .timed = true};
    measurement self = {.setting = setting, .call = &call, .result = result};
    switch (setting->pass) {
    case PASS_ANSWER:
        solve_between(&self, read_nothing, read_nothing);
        break;
    case PASS_COLD:
        solve_between(&self, begin_cold, read_cold);
        result->metrics.writes_maze = !is_clean(copy);
        break;
    case PASS_COUNT:
        read_counts(&self, &writable_problem);
        break;
    case PASS_TIMED:
        solve_between(&self, begin_times, read_times);
        break;
    case PASS_CALLGRIND:
        solve_under_callgrind(&self);
        break;
    }
    result->fault = call.fault;
    result->status = status_of(&call, setting->request->limits.timeout_ns);
    *path = call.path;
}
