/* One solve in a worker, measured with the instruments of its pass. */
#include "bench/measure/worker/worker.h"

#include "bench/measure/callgrind/worker.h"
#include "bench/measure/worker/process.h"
#include "bench/support/clock.h"
#include "bench/support/sanitizer.h"

#include <math.h>
#include <unistd.h>

/* A warm solve is disturbed if it has more page faults per nanosecond than this. At this rate, they
 * cost about 1% of its time. */
#define MOST_WARM_FAULT_RATE 1e-5

typedef struct {
    mb_solve_fn *solve;
    const mb_problem *problem;
    bool timed;
    mb_path path;
    mb_outcome outcome;
    int64_t wall_ns, cpu_ns;
} solve_call;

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

static void read_times(const solve_setting *setting, solve_call *call, worker_reading *result) {
    process_counts before = count_process_events();
    stack_call(setting->stack, call_solver, call);
    process_counts after = count_process_events();
    result->metrics.time_ns = (double)call->wall_ns;
    result->metrics.cpu_ns = (double)call->cpu_ns;
    result->metrics.page_faults = after.page_faults - before.page_faults;
    /* Time that a solver chooses to spend asleep counts as its own, and is no disturbance. */
    bool only_slept = after.waits > before.waits && after.preemptions == before.preemptions;
    double lost_ns = (double)(call->wall_ns - call->cpu_ns);
    result->disturbed = !only_slept && lost_ns > LOST_SHARE * (double)call->wall_ns;
    if (setting->request->touch_first.heap_bytes)
        result->disturbed |=
            result->metrics.page_faults > MOST_WARM_FAULT_RATE * (double)call->wall_ns;
}

/* Measures a cold solve. The stack that a solver which does nothing uses is measured first, and
 * subtracted. */
static void read_cold(const solve_setting *setting, const maze_copy *copy, solve_call *call,
                      worker_reading *result) {
    const guarded_stack *stack = setting->stack;
    stack_wipe(stack); /* Clear what the previous solve left. */
    stack_call(stack, call_solver, &(solve_call){.solve = do_nothing});
    double resident_baseline = (double)stack_resident(stack);
    double used_baseline = (double)stack_used(stack);
    stack_wipe(stack);
    cpu_clock_ns(); /* so that its code is paged in before the solve */
    page_in_code((uintptr_t)call->solve);

    read_times(setting, call, result);
    metrics *out = &result->metrics;
    out->cold_ns = out->time_ns;
    out->peak_rss_bytes = peak_rss_bytes();
    out->uses_threads = has_started_threads();
    if (!has_started_threads()) { /* We cannot read the stacks of other threads. */
        out->touched_bytes = fmax((double)stack_resident(stack) - resident_baseline, 0);
        out->stack_bytes = fmax((double)stack_used(stack) - used_baseline, 0);
    }
    out->writes_maze = !is_clean(copy);
}

typedef struct {
    const solve_setting *setting;
    mb_trace trace;
    observation watching;
    double most_written; /* bytes outside the stack */
} counting;

static void on_step(void *context, mb_tile from, mb_tile tile) {
    counting *state = context;
    uint64_t limit = state->setting->request->limits.steps;
    if (limit && state->trace.steps > limit) {
        state->setting->progress->passed_step_limit = true;
        _exit(1);
    }
    if (state->watching.on_step)
        state->watching.on_step(&state->watching, from, tile);
}

/* The traced code has larger frames, so its stack is left out; the cold pass measures the real
 * stack. */
static void note_written_memory(void *context) {
    counting *state = context;
    double stack_bytes = (double)stack_resident(state->setting->stack);
    state->most_written = fmax(state->most_written, written_bytes() - stack_bytes);
}

static void read_counts(const solve_setting *setting, solve_call *call, worker_reading *result) {
    counting state = {.setting = setting, .most_written = NAN};
    mb_problem problem = *call->problem;
    solve_call traced = {.solve = call->solve, .problem = &problem, .timed = true};
    if (setting->solver->solve_traced) {
        traced.solve = setting->solver->solve_traced;
        problem.trace = &state.trace;
        state.watching = begin_observation(&setting->request->watcher, &problem);
        state.trace.on_enter = on_step;
        state.trace.context = &state;
    }
    /* Only a first solve touches memory for the first time. */
    bool reads_memory = !SANITIZED && setting->request->maze_count == 1 && !state.watching.on_step;
    heap_count heap = {.before_release = reads_memory ? note_written_memory : NULL,
                       .context = &state};
    heap_count_into(&heap);
    stack_call(setting->stack, call_solver, &(solve_call){.solve = do_nothing, .timed = true});
    for (int i = 0; i < 2 && reads_memory; i++) /* the first reading touches its own buffers */
        note_written_memory(&state);
    double baseline = state.most_written;

    stack_call(setting->stack, call_solver, &traced);
    heap_count_into(NULL);
    end_observation(&state.watching);
    *call = traced;
    call->problem = NULL;
    metrics *out = &result->metrics;
    if (state.trace.steps > 0) {
        out->steps = (double)state.trace.steps;
        out->max_depth = (double)state.trace.max_depth;
    }
    if (!SANITIZED) {
        out->heap_bytes = (double)heap.peak_bytes;
        out->allocations = (double)heap.allocations;
    }
    if (reads_memory) {
        note_written_memory(&state);
        out->touched_bytes = state.most_written - baseline;
    }
}

/* Counts the same region that call_solver times. The harness reads the counts from Callgrind's
 * dump. */
static void call_under_callgrind(void *argument) {
    solve_call *call = argument;
    call->outcome = solve_counted(call->solve, call->problem, &call->path);
}

static run_status status_of(const solve_call *call, int64_t timeout_ns) {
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
    switch (setting->pass) {
    case PASS_ANSWER:
        stack_call(setting->stack, call_solver, &call);
        break;
    case PASS_COLD:
        read_cold(setting, copy, &call, result);
        break;
    case PASS_COUNT:
        read_counts(setting, &call, result);
        break;
    case PASS_TIMED:
        read_times(setting, &call, result);
        break;
    case PASS_CALLGRIND:
        stack_call(setting->stack, call_under_callgrind, &call);
        break;
    }
    result->status = status_of(&call, setting->request->limits.timeout_ns);
    *path = call.path;
}
