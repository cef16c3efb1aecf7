#include "bench/measure/worker.h"

#include "bench/measure/child.h"
#include "bench/measure/heap.h"
#include "bench/measure/process.h"
#include "bench/measure/sanitizer.h"
#include "bench/support/clock.h"
#include "src/problem.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNTIMED_ALLOWANCE = 10 /* time-outs, for a plug-in's prepare or release */
};

typedef struct {
    mb_solve_fn *solve;
    const mb_problem *problem;
    bool timed;
    mb_path path;
    mb_outcome outcome;
    int64_t wall_ns, cpu_ns;
} solve_call;

/* The timed region is the one call in the middle: scratch memory, the search and the path. */
static void call_solver(void *argument) {
    solve_call *call = argument;
    int64_t cpu_start = call->timed ? cpu_clock_ns() : 0;
    int64_t wall_start = call->timed ? wall_clock_ns() : 0;
    call->outcome = call->solve(call->problem, &call->path);
    call->wall_ns = call->timed ? wall_clock_ns() - wall_start : 0;
    call->cpu_ns = call->timed ? cpu_clock_ns() - cpu_start : 0;
}

static mb_outcome do_nothing(const mb_problem *problem, mb_path *path) {
    (void)problem, (void)path;
    return MB_NO_PATH;
}

static void solve_cold(const guarded_stack *stack, solve_call *call, reading *out) {
    stack_call(stack, call_solver, &(solve_call){.solve = do_nothing});
    size_t floor = stack_used(stack);
    stack_wipe(stack);
    double faults_before = page_faults();
    stack_call(stack, call_solver, call);
    out->page_faults = page_faults() - faults_before;
    out->peak_rss_bytes = peak_rss_bytes();
    out->stack_bytes = fmax((double)stack_used(stack) - (double)floor, 0);
}

static void solve_counting(const work_order *order, mb_problem problem, solve_call *call,
                           reading *out) {
    mb_trace trace = order->plan->observer;
    if (order->plan->solver->solve_traced) {
        call->solve = order->plan->solver->solve_traced;
        problem.trace = &trace;
    }
    call->problem = &problem;
    heap_count heap = {0};
    heap_count_into(&heap);
    stack_call(&order->stack, call_solver, call);
    heap_count_into(NULL);
    call->problem = NULL;
    if (trace.steps > 0) {
        out->steps = (double)trace.steps;
        out->max_depth = (double)trace.max_depth;
    }
    if (!SANITIZED) {
        out->heap_bytes = (double)heap.peak_bytes;
        out->allocations = (double)heap.allocations;
    }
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

static void post_path(work_order *order, const mb_maze *maze, mb_path path, reading *out) {
    out->solution = (mb_solution){.found = true, .path.length = path.length};
    if (!path.moves)
        return;
    size_t length = path.length < most_moves(maze) ? path.length : most_moves(maze);
    out->solution.path = (mb_path){memcpy(order->moves, path.moves, length), length};
    order->moves += length;
}

static void solve_one(work_order *order, const mb_problem *problem, reading *out) {
    const trial *plan = order->plan;
    solve_call call = {.solve = plan->solver->solve, .problem = problem, .timed = true};
    order->mail->allocation_failed = false;
    set_deadline(plan->limits.timeout_ns);
    if (plan->kind == TRIAL_COLD)
        solve_cold(&order->stack, &call, out);
    else if (plan->kind == TRIAL_COUNT)
        solve_counting(order, *problem, &call, out);
    else
        stack_call(&order->stack, call_solver, &call);
    set_deadline(UNTIMED_ALLOWANCE * plan->limits.timeout_ns);
    out->status = status_of(&call, plan->limits.timeout_ns);
    out->wall_ns = (double)call.wall_ns;
    out->cpu_ns = (double)call.cpu_ns;
    if (out->status == STATUS_OK)
        post_path(order, &problem->maze, call.path, out);
    free(call.path.moves);
}

static bool prepare(const trial *plan, size_t index, mb_problem *problem) {
    *problem = pose_problem(plan->solver, &plan->mazes[index].maze, plan->order);
    if (plan->solver->prepare)
        problem->prepared = plan->solver->prepare(problem);
    return !plan->solver->prepare || problem->prepared;
}

static bool run_pass(work_order *order, mb_problem *problems, size_t pass) {
    const trial *plan = order->plan;
    for (size_t i = 0; i < plan->maze_count; i++) {
        reading *out = &order->mail->readings[order->mail->completed];
        if (pass == 0 && !prepare(plan, i, &problems[i]))
            out->status = STATUS_OUT_OF_MEMORY;
        else
            solve_one(order, &problems[i], out);
        if (pass == plan->extra_passes && problems[i].prepared && plan->solver->release)
            plan->solver->release(problems[i].prepared);
        order->mail->completed++;
        if (!is_finished(out->status))
            return false;
    }
    return true;
}

void work_through(void *context) {
    work_order *order = context;
    const trial *plan = order->plan;
    mb_problem *problems = zeroed(plan->maze_count, sizeof *problems);
    if (plan->kind == TRIAL_TIMED)
        pin_to_cpu(plan->cpu);
    keep_heap_warm();
    stack_watch(&order->stack, &order->mail->overflowed);
    heap_report_failures(&order->mail->allocation_failed);
    if (plan->limits.memory_bytes)
        limit_memory(plan->limits.memory_bytes);
    set_deadline(UNTIMED_ALLOWANCE * plan->limits.timeout_ns);
    for (size_t pass = 0; pass <= plan->extra_passes && run_pass(order, problems, pass);)
        pass++;
    if (plan->kind == TRIAL_TIMED)
        order->mail->calibration_ns = (double)calibration_ns();
    free(problems);
}
